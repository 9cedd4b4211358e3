//! A solver that is connected: grids go in, and observations come out.

use std::rc::Rc;

use lavabeam::Contraption;

use super::connect::Connection;
use super::host::{Ending, Host};
use super::runs::{Handout, Runs, Trial};
use crate::Part;
use crate::course::Case;
use crate::mistakes::{End, Puzzle};
use crate::observation::{Observation, Stopped, Subject};

pub struct Solver<'a, H> {
    pub runs: Runs<'a, H>,
    pub connection: Connection,
}

/// A run in which the solver failed.
#[derive(Clone)]
pub struct Counterexample {
    pub seen: Observation,
    /// The first that is wrong or missing.
    pub part: Part,
    /// The grid is the user's own input, whose answers are not to be given away.
    pub is_own: bool,
    pub(super) trial: Rc<Trial>,
    /// The case of the course that the grid is, or was shrunk from.
    pub(super) case: Option<&'static Case>,
}

impl Counterexample {
    pub fn has_answer(&self) -> bool {
        self.seen.answers(&[self.part])
    }

    pub fn is_from_course(&self) -> bool {
        self.case.is_some()
    }

    /// How it fails. A wrong count comes before whatever happened after that was printed.
    pub fn end(&self) -> End {
        if self.has_answer() { End::Finished } else { self.seen.end }
    }
}

impl<H: Host> Solver<'_, H> {
    /// The latest run on `grid`, if there has been one.
    pub fn trial_on(&self, grid: &Contraption) -> Option<&Rc<Trial>> {
        self.runs.latest(&self.connection.handout(grid)?.1)
    }

    pub fn trial_on_own_input(&self) -> Option<&Rc<Trial>> {
        self.runs.latest(&self.connection.own_handout()?.1)
    }

    /// The latest run on each grid, leaving out those by which we found the connection.
    pub fn trials(&self) -> impl Iterator<Item = &Rc<Trial>> {
        let is_latest = |trial: &&Rc<Trial>| {
            self.trial_on(&trial.puzzle.contraption).is_some_and(|latest| Rc::ptr_eq(latest, trial))
        };
        self.runs.log().iter().filter(is_latest)
    }

    /// Runs the solver on `grid`, unless that can't be written where it reads.
    pub async fn trial(&mut self, grid: &Contraption) -> Result<Option<Rc<Trial>>, Stopped> {
        self.run(self.connection.handout(grid)).await
    }

    /// Runs it on the user's own input as that is saved, if there is one.
    pub async fn own_input(&mut self) -> Result<Option<Rc<Trial>>, Stopped> {
        self.run(self.connection.own_handout()).await
    }

    pub async fn test(
        &mut self,
        grid: &Contraption,
        parts: &[Part],
    ) -> Result<Option<Counterexample>, Stopped> {
        let trial = self.trial(grid).await?;
        self.judge(trial, parts).await
    }

    /// How a `trial` fails in one of `parts`, if it does. Nothing is held against a solver until it
    /// has had a second run.
    pub async fn judge(
        &mut self,
        trial: Option<Rc<Trial>>,
        parts: &[Part],
    ) -> Result<Option<Counterexample>, Stopped> {
        let Some(first) = trial.and_then(|trial| self.failure_in(&trial, parts)) else {
            return Ok(None);
        };
        let second = self.runs.repeat(&first.trial, 2).await?;
        Ok(if first.trial.run.ending == Ending::TimedOut {
            self.failure_in(&second, parts)
        } else {
            Some(first)
        })
    }

    pub fn failure_in(&self, trial: &Rc<Trial>, parts: &[Part]) -> Option<Counterexample> {
        let seen = self.connection.observe(trial);
        let is_own =
            self.connection.own().is_some_and(|own| own.contraption == trial.puzzle.contraption);
        Some(Counterexample {
            part: seen.fails(parts)?,
            seen,
            is_own,
            trial: Rc::clone(trial),
            case: None,
        })
    }

    /// A failure and another run of just the same, whose answers differ. A timeout may be the machine's
    /// doing, so it doesn't count.
    pub fn contradiction(&self) -> Option<(Counterexample, Observation)> {
        let has_ended = |trial: &&Rc<Trial>| trial.run.ending != Ending::TimedOut;
        let judged =
            self.trials().chain(self.trial_on_own_input()).chain(self.connection.misread_trial());
        for trial in judged.filter(|trial| self.runs.of(&trial.handout).count() > 1) {
            let runs: Vec<&Rc<Trial>> = self.runs.of(&trial.handout).filter(has_ended).collect();
            let Some(failure) = runs.iter().find_map(|run| self.failure_in(run, self.parts()))
            else {
                continue;
            };
            let differs =
                |other: &Observation| other.count(failure.part) != failure.seen.count(failure.part);
            if let Some(other) = runs.iter().map(|run| self.connection.observe(run)).find(differs) {
                return Some((failure, other));
            }
        }
        None
    }

    /// What a `trial` shows about the solver: nothing, if the host stopped it before it had answered.
    pub fn evidence_in(&self, trial: &Trial) -> Option<Observation> {
        let seen = self.connection.observe(trial);
        (trial.run.refusal.is_none() || seen.answers(self.parts())).then_some(seen)
    }

    async fn run(
        &mut self,
        given: Option<(Contraption, Handout)>,
    ) -> Result<Option<Rc<Trial>>, Stopped> {
        let Some((grid, handout)) = given else { return Ok(None) };
        self.runs.once(Rc::new(Puzzle::new(grid)), handout).await.map(Some)
    }
}

impl<H: Host> Subject for Solver<'_, H> {
    fn fit(&self, grid: &Contraption) -> Option<Contraption> {
        Some(self.connection.handout(grid)?.0)
    }

    async fn observe(&mut self, grid: &Contraption) -> Result<Option<Observation>, Stopped> {
        Ok(self.trial(grid).await?.and_then(|trial| self.evidence_in(&trial)))
    }

    async fn observe_again(&mut self, grid: &Contraption) -> Result<Option<Observation>, Stopped> {
        let Some(first) = self.trial(grid).await? else { return Ok(None) };
        let second = self.runs.repeat(&first, 2).await?;
        Ok(self.evidence_in(&second))
    }

    fn observations(&self) -> Vec<Observation> {
        self.trials().filter_map(|trial| self.evidence_in(trial)).collect()
    }

    fn parts(&self) -> &'static [Part] {
        self.connection.parts()
    }

    fn go_on(&self) -> Result<(), Stopped> {
        self.runs.time_left().map(drop)
    }
}
