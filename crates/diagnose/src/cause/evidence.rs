//! The observations that one explanation has to account for.

use super::observation::{End, Observation};
use super::theory::Theory;
use super::{Stopped, Subject};
use crate::Part;
use crate::course::Topic;
use crate::mistakes::Model;
use lavabeam::Contraption;

/// Up to these sides, it costs little to trace every start, and to run a model.
const CENSUS_SIDE: usize = 12;
const CHEAP_SIDE: usize = 40;

/// How much of a solver is to be explained.
#[derive(Clone, Copy)]
pub struct Scope {
    pub parts: &'static [Part],
    /// Grids that need a later topic are left out.
    pub up_to: Topic,
    /// The side at which the starts of part 2 are measured.
    pub side: usize,
}

pub struct Evidence {
    pub scope: Scope,
    /// Smallest first, so that a wrong model is dismissed cheaply.
    pub observations: Vec<Observation>,
    only_side: Option<usize>,
    /// A run with no answer at all may have failed in a part that is out of scope.
    needs_answers: bool,
}

impl Evidence {
    pub fn new(subject: &impl Subject, scope: Scope) -> Self {
        let (only_side, needs_answers) = (subject.only_side(), scope.parts != subject.parts());
        let mut evidence = Self { scope, observations: Vec::new(), only_side, needs_answers };
        for seen in subject.observations() {
            evidence.add(&seen);
        }
        evidence
    }

    /// Has the solver run on `grid`. There is no observation if that tells us nothing.
    pub async fn observe(
        &mut self,
        subject: &mut impl Subject,
        grid: &Contraption,
    ) -> Result<Option<Observation>, Stopped> {
        Ok(subject.observe(grid).await?.filter(|seen| self.add(seen)))
    }

    pub fn covers(&self, grid: &Contraption) -> bool {
        self.scope.up_to >= Topic::Size || topic_of(grid, self.only_side) <= self.scope.up_to
    }

    pub fn has(&self, grid: &Contraption) -> bool {
        self.observations.iter().any(|seen| seen.puzzle.contraption == *grid)
    }

    pub fn can_take_census(&self) -> bool {
        self.scope.parts.contains(&Part::Two) && (4..=CENSUS_SIDE).contains(&self.scope.side)
    }

    pub fn agrees_with(&self, theory: &Theory) -> bool {
        self.agrees_up_to(theory, usize::MAX)
    }

    /// The same, but quickly, by leaving out the large grids.
    pub fn may_agree_with(&self, theory: &Theory) -> bool {
        self.agrees_up_to(theory, CHEAP_SIDE.max(self.scope.side))
    }

    fn agrees_up_to(&self, theory: &Theory, side: usize) -> bool {
        let model = theory.model();
        let mut small = self.observations.iter().take_while(|seen| seen.puzzle.size().rows <= side);
        small.all(|seen| theory.predicts(&model, self.scope, seen))
    }

    /// Whether `seen` is evidence.
    fn add(&mut self, seen: &Observation) -> bool {
        let (size, parts) = (seen.puzzle.size(), self.scope.parts);
        let is_telling = seen.answers(parts) || !self.needs_answers && seen.outcome.end != End::Cut;
        // A solver may have troubles of its own with tiny grids, which are no fault.
        let is_modelled =
            size.area() > 4 && parts.iter().all(|&part| Model::can_run_on(size, part));
        let is_evidence = is_telling && is_modelled && self.covers(&seen.puzzle.contraption);
        if is_evidence && !self.has(&seen.puzzle.contraption) {
            let is_smaller = |old: &Observation| old.puzzle.size().area() <= size.area();
            self.observations.insert(self.observations.partition_point(is_smaller), seen.clone());
        }
        is_evidence
    }
}

/// The last topic that part 1 of `grid` needs. Size is nothing new to a solver that takes only one.
pub fn topic_of(grid: &Contraption, only_side: Option<usize>) -> Topic {
    let is_large = only_side.is_none() && grid.size().rows > Topic::LARGEST_SMALL;
    if is_large { Topic::Size } else { Topic::of_light(grid) }
}
