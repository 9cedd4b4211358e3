//! What the solver did, and whether a model would have done the same.

use std::rc::Rc;

use super::theory::Theory;
use crate::Contraption;
use crate::workbench::Part;
use crate::workbench::check::bench::{Bench, SMALL, Stopped, Trial};
use crate::workbench::check::{Host, Outcome};
use crate::workbench::mistakes::grids::square;
use crate::workbench::mistakes::{Fate, Model, Puzzle};

/// A full queue crashes on the same grids as a full stack, so only the message tells them apart.
const OUT_OF_STACK: [&str; 6] = [
    "recursion",
    "stack overflow",
    "stackoverflow",
    "call stack",
    "stack level",
    "overflowed its stack",
];

pub struct Evidence {
    /// The parts that are to be explained.
    pub parts: &'static [Part],
    /// The side at which the starts are measured.
    pub side: usize,
    /// Smallest first, so that a wrong model is dismissed cheaply.
    pub observations: Vec<Observation>,
    /// A hang or a crash can't be laid at one part's door.
    has_only_answers: bool,
}

#[derive(Clone)]
pub struct Observation {
    pub trial: Rc<Trial>,
    pub outcome: Outcome,
}

impl Evidence {
    pub fn new(bench: &Bench<'_, impl Host>, only: Option<Part>, side: usize) -> Self {
        let parts = only.map_or(bench.parts, |part| Part::selection(Some(part)));
        let mut evidence =
            Self { parts, side, observations: Vec::new(), has_only_answers: only.is_some() };
        for trial in bench.relevant() {
            evidence.add(bench, trial);
        }
        evidence
    }

    /// Runs the solver on `grid`. There is no observation if that tells us nothing.
    pub async fn observe(
        &mut self,
        bench: &mut Bench<'_, impl Host>,
        grid: &Contraption,
    ) -> Result<Option<Observation>, Stopped> {
        let trial = bench.try_on(grid).await?;
        Ok(self.add(bench, &trial))
    }

    pub fn can_take_census(&self) -> bool {
        self.parts.contains(&Part::Two) && self.side >= 4 && square(self.side).area() <= SMALL
    }

    pub fn agrees_with(&self, theory: &Theory) -> bool {
        self.agrees_up_to(theory, usize::MAX)
    }

    /// The same, but quickly, by leaving out the large grids.
    pub fn may_agree_with(&self, theory: &Theory) -> bool {
        self.agrees_up_to(theory, SMALL.max(square(self.side).area()))
    }

    fn agrees_up_to(&self, theory: &Theory, tiles: usize) -> bool {
        let model = theory.model();
        let agrees = |seen: &Observation| {
            seen.misses(&model, theory.parts_known(self, &seen.trial.puzzle)) == 0
        };
        self.observations.iter().take_while(|seen| seen.puzzle().size().area() <= tiles).all(agrees)
    }

    fn add(&mut self, bench: &Bench<'_, impl Host>, trial: &Rc<Trial>) -> Option<Observation> {
        let (outcome, size) = (bench.outcome(trial), trial.puzzle.size());
        let is_telling = match outcome {
            Outcome::Answered(_) => true,
            _ if self.has_only_answers => false,
            Outcome::TimedOut => bench.is_hang(trial),
            Outcome::Crashed | Outcome::Unreadable => true,
        };
        // A solver may have troubles of its own with tiny grids, which are no fault.
        let is_modelled =
            size.area() > 4 && self.parts.iter().all(|&part| Model::can_run_on(size, part));
        let observation = (is_telling && is_modelled)
            .then(|| Observation { trial: Rc::clone(trial), outcome })?;
        if !self.observations.iter().any(|old| old.trial.text == trial.text) {
            let place = self
                .observations
                .partition_point(|old| old.trial.puzzle.size().area() <= size.area());
            self.observations.insert(place, observation.clone());
        }
        Some(observation)
    }
}

impl Observation {
    pub fn puzzle(&self) -> &Puzzle {
        &self.trial.puzzle
    }

    /// How many of its predictions for `parts` the model gets wrong.
    pub fn misses(&self, model: &Model, parts: &[Part]) -> usize {
        let mut fates = parts.iter().map(|&part| model.predict(self.puzzle(), part).fate);
        let gives = |part: Part| {
            let count = self.outcome.count(part).and_then(|count| usize::try_from(count).ok());
            count.is_some_and(|count| model.gives(self.puzzle(), part, count))
        };
        match self.outcome {
            _ if parts.is_empty() => 0,
            Outcome::Answered(_) => parts.iter().filter(|&&part| !gives(part)).count(),
            Outcome::Unreadable => 1,
            _ if model.tracer.always_finishes() => 1,
            // An endless loop may also end by running out of stack or memory.
            Outcome::Crashed if self.trial.run.says(&OUT_OF_STACK) => {
                usize::from(fates.all(|fate| fate == Fate::Finishes))
            }
            Outcome::Crashed | Outcome::TimedOut => {
                usize::from(fates.all(|fate| fate != Fate::Hangs))
            }
        }
    }
}
