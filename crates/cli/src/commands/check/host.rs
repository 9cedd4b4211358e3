//! The user's command, as the host of a check.

use std::time::Duration;

use indicatif::ProgressBar;
use lavabeam_diagnose::blocks::Block;
use lavabeam_diagnose::check::{Host, Job, Run};

use crate::commands::blocks;
use crate::failure::{Failure, Result};
use crate::solver::Solver;
use crate::terminal::progress;

pub struct Command {
    solver: Solver,
    spinner: ProgressBar,
    /// A person is watching, so news is printed as it comes.
    is_watched: bool,
    told: Vec<Block>,
    /// What kept us from running it.
    failure: Option<Failure>,
}

impl Command {
    pub fn new(solver: Solver, is_watched: bool) -> Self {
        Self { solver, spinner: progress::spinner(""), is_watched, told: Vec::new(), failure: None }
    }

    /// The blocks that have been printed already.
    pub fn finish(self) -> Result<Vec<Block>> {
        drop(self.spinner);
        self.failure.map_or(Ok(self.told), Err)
    }
}

impl Host for Command {
    async fn run(&mut self, job: Job) -> Option<Run> {
        self.spinner.set_message(format!("{}, up to {} s", job.progress, job.limit.as_secs()));
        self.solver.run(&job).map_err(|failure| self.failure = Some(failure)).ok()?
    }

    fn now(&self) -> Duration {
        self.solver.now()
    }

    fn is_stopped(&self) -> bool {
        self.solver.interrupt.check().is_err()
    }

    fn tell(&mut self, news: Vec<Block>) {
        if self.is_watched {
            // If this can't be written, nor can the rest of the report, which says so.
            let _ = self.spinner.suspend(|| blocks::write(&mut anstream::stdout(), &news));
            self.told = news;
        }
    }
}
