//! A solver that is connected: grids go in, and observations come out.

use std::rc::Rc;

use super::connect::Connection;
use super::report::Failure;
use super::runs::{Handout, Runs, Stage, Trial, Turn};
use super::{Ending, Host};
use crate::Part;
use crate::cause::{End, Observation, Stopped, Subject};
use crate::mistakes::Puzzle;
use lavabeam::Contraption;

pub struct Solver<'a, H> {
    pub runs: Runs<'a, H>,
    pub connection: &'a Connection,
}

/// A solver for the length of one stage.
pub struct During<'s, 'a, H> {
    solver: &'s mut Solver<'a, H>,
    turn: Turn,
}

impl<'a, H: Host> Solver<'a, H> {
    pub fn during<'s>(&'s mut self, stage: Stage) -> During<'s, 'a, H> {
        During { turn: self.runs.begin(stage), solver: self }
    }

    /// The latest run on `grid`, if there has been one.
    pub fn trial_on(&self, grid: &Contraption) -> Option<&Rc<Trial>> {
        self.runs.latest(&self.connection.handout(grid)?)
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

    pub fn has_hung(&self) -> bool {
        self.trials().any(|trial| self.connection.observe(trial).outcome.end == End::Hung)
    }
}

impl<H: Host> During<'_, '_, H> {
    pub fn connection(&self) -> &Connection {
        self.solver.connection
    }

    /// Runs the solver on `grid`, unless that can't be written where it reads.
    pub async fn trial(&mut self, grid: &Contraption) -> Result<Option<Rc<Trial>>, Stopped> {
        let handout = self.connection().handout(grid);
        self.run(handout.map(|handout| (grid.clone(), handout))).await
    }

    /// Runs it on the user's own input as that is saved, if there is one.
    pub async fn own_input(&mut self) -> Result<Option<Rc<Trial>>, Stopped> {
        self.run(self.connection().own_handout()).await
    }

    /// How a `trial` fails in one of `parts`, if it does. Nothing is held against a solver until it
    /// has had a second run.
    pub async fn judge(
        &mut self,
        trial: Option<Rc<Trial>>,
        parts: &[Part],
    ) -> Result<Option<Failure>, Stopped> {
        let connection = self.solver.connection;
        let failure_of = |trial: &Rc<Trial>| Failure::of(connection, trial, parts);
        let Some(first) = trial.as_ref().and_then(failure_of) else { return Ok(None) };
        let again = self.solver.runs.again(self.turn, &first.trial).await?;
        if first.trial.run.ending == Ending::TimedOut {
            return Ok(failure_of(&again));
        }
        let differs = connection.observe(&again).outcome != first.seen.outcome;
        Ok(Some(Failure { is_flaky: differs && again.run.ending != Ending::TimedOut, ..first }))
    }

    pub async fn test(
        &mut self,
        grid: &Contraption,
        parts: &[Part],
    ) -> Result<Option<Failure>, Stopped> {
        let trial = self.trial(grid).await?;
        self.judge(trial, parts).await
    }

    async fn run(
        &mut self,
        given: Option<(Contraption, Handout)>,
    ) -> Result<Option<Rc<Trial>>, Stopped> {
        let Some((grid, handout)) = given else { return Ok(None) };
        self.solver.runs.once(self.turn, Rc::new(Puzzle::new(grid)), handout).await.map(Some)
    }
}

impl<H: Host> Subject for During<'_, '_, H> {
    async fn observe(&mut self, grid: &Contraption) -> Result<Option<Observation>, Stopped> {
        Ok(self.trial(grid).await?.map(|trial| self.connection().observe(&trial)))
    }

    fn observations(&self) -> Vec<Observation> {
        self.solver.trials().map(|trial| self.connection().observe(trial)).collect()
    }

    fn parts(&self) -> &'static [Part] {
        self.connection().parts()
    }

    fn only_side(&self) -> Option<usize> {
        self.connection().only_side()
    }

    fn go_on(&self) -> Result<(), Stopped> {
        self.solver.runs.time_left(self.turn).map(drop)
    }
}
