//! The observations that one explanation has to account for.

use lavabeam::Contraption;

use crate::Part;
use crate::course::Topic;
use crate::mistakes::{End, Model};
use crate::observation::{Observation, Stopped, Subject};

/// Up to this side, it costs little to trace every start.
const CENSUS_SIDE: usize = 12;

/// How much of a solver is to be explained.
#[derive(Clone, Copy)]
pub struct Scope {
    pub parts: &'static [Part],
    /// Grids that need a later topic are left out.
    pub up_to: Topic,
    /// The side of the small grids that the solver gets. The starts of part 2 are measured on those.
    pub side: usize,
    /// The solver prints part 1 before it starts on part 2, so a run shows which part it failed in.
    pub prints_as_it_goes: bool,
}

impl Scope {
    pub fn covers(self, grid: &Contraption) -> bool {
        self.up_to >= Topic::Size || Topic::of_grid(grid, self.side) <= self.up_to
    }

    pub fn can_take_census(self) -> bool {
        self.parts.contains(&Part::Two) && (4..=CENSUS_SIDE).contains(&self.side)
    }
}

pub struct Evidence {
    pub scope: Scope,
    /// Smallest first, so that a wrong model is dismissed cheaply.
    pub observations: Vec<Observation>,
    /// A run with no answer at all may have failed in a part that is out of scope.
    needs_answers: bool,
}

impl Evidence {
    pub fn new(subject: &impl Subject, scope: Scope) -> Self {
        let needs_answers = scope.parts != subject.parts()
            && !(scope.prints_as_it_goes && scope.parts == [Part::One]);
        let mut evidence = Self { scope, observations: Vec::new(), needs_answers };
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
        let seen = subject.observe(grid).await?;
        Ok(seen.filter(|seen| self.add(seen)))
    }

    pub fn has(&self, grid: &Contraption) -> bool {
        self.observations.iter().any(|seen| seen.puzzle.contraption == *grid)
    }

    /// Returns whether `seen` is evidence.
    fn add(&mut self, seen: &Observation) -> bool {
        let (size, parts) = (seen.puzzle.size(), self.scope.parts);
        let is_telling = seen.answers(parts) || !self.needs_answers && seen.end != End::Cut;
        // A solver may have troubles of its own with tiny grids, which are no fault.
        let is_modelled =
            size.area() > 4 && parts.iter().all(|&part| Model::can_run_on(size, part));
        let is_evidence = is_telling && is_modelled && self.scope.covers(&seen.puzzle.contraption);
        if is_evidence && !self.has(&seen.puzzle.contraption) {
            let is_smaller = |old: &Observation| old.puzzle.size().area() <= size.area();
            self.observations.insert(self.observations.partition_point(is_smaller), seen.clone());
        }
        is_evidence
    }
}

/// How many of the counts that were `seen` for `parts` the model doesn't give.
pub fn wrong_counts(seen: &Observation, model: &Model, parts: &[Part]) -> usize {
    let is_missed = |&&part: &&Part| {
        seen.count(part).is_some_and(|count| {
            let tiles = count.whole().and_then(|whole| usize::try_from(whole).ok());
            tiles.is_none_or(|tiles| !model.gives(&seen.puzzle, part, tiles))
        })
    };
    parts.iter().filter(is_missed).count()
}

/// Whether the model ends as the solver did, where that left some part in `scope` unanswered.
pub fn ends_alike(seen: &Observation, model: &Model, scope: Scope) -> bool {
    let parts = scope.parts;
    // An endless loop may also end by running out of stack or memory.
    let ends: &[End] = match seen.end {
        _ if seen.answers(parts) => return true,
        End::Cut => return true,
        End::Finished => return false,
        End::Crashed => &[End::Crashed, End::Hung],
        End::NearOverflow | End::Overflowed => &[End::NearOverflow, End::Overflowed, End::Hung],
        End::Hung => &[End::Hung],
    };
    let unanswered = parts.iter().filter(|&&part| seen.count(part).is_none());
    let mut suspects = unanswered.take(if scope.prints_as_it_goes { 1 } else { 2 });
    !model.tracer.always_finishes()
        && suspects.any(|&part| ends.contains(&model.predict(&seen.puzzle, part).end))
}
