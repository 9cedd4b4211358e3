//! The user's command, as the host of a check.

use std::time::Duration;

use lavabeam::workbench::check::{Host, Job, Run};

use crate::failure::{Failure, Result};
use crate::solver::Solver;
use crate::terminal::progress::Progress;

pub struct Command {
    solver: Solver,
    progress: Progress,
    /// What kept us from running it.
    failure: Option<Failure>,
}

impl Command {
    pub fn new(solver: Solver) -> Self {
        Self { solver, progress: Progress::start("choosing grids"), failure: None }
    }

    pub fn finish(self) -> Result {
        drop(self.progress);
        self.solver.finish()?;
        self.failure.map_or(Ok(()), Err)
    }
}

impl Host for Command {
    async fn run(&mut self, job: Job) -> Option<Run> {
        self.progress.say(format!("{}, up to {} s", job.progress, job.limit.as_secs()));
        self.solver.run(&job).map_err(|failure| self.failure = Some(failure)).ok()?
    }

    fn now(&self) -> Duration {
        self.solver.now()
    }

    fn is_stopped(&self) -> bool {
        self.solver.interrupt.check().is_err()
    }
}
