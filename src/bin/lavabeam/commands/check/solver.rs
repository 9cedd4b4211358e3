//! The user's command, as the host of a check.

use std::path::PathBuf;
use std::time::Duration;

use lavabeam::workbench::check::{Host, Input, Job, Run};

use super::stage::Stage;
use crate::failure::{Failure, Result};
use crate::process::Runner;
use crate::terminal::console;
use crate::terminal::progress::Progress;

pub struct Solver {
    program: PathBuf,
    stage: Stage,
    runner: Runner,
    progress: Progress,
    /// The user's file that the solver was seen to read.
    file_read: Option<PathBuf>,
    /// What kept us from running it.
    failure: Option<Failure>,
}

impl Solver {
    pub fn new(program: PathBuf, stage: Stage, runner: Runner) -> Self {
        let progress = Progress::start("choosing grids");
        Self { program, stage, runner, progress, file_read: None, failure: None }
    }

    /// Clears up, and says which of the user's files the solver reads.
    pub fn finish(self) -> Result<Option<PathBuf>> {
        self.failure.map_or(Ok(self.file_read), Err)
    }

    fn try_run(&mut self, job: &Job) -> Result<Option<Run>> {
        (self.stage.put(&job.text)).map_err(|error| {
            Failure::new(format!("can't write the grid for the solver: {error}"))
        })?;
        self.runner.run(|| self.stage.command(), job.limit).map_err(|error| {
            Failure::new(format!(
                "can't run {}: {error}\n  hint: no shell is involved, so give each word of the command separately",
                console::name(&self.program)
            ))
        })
    }
}

impl Host for Solver {
    async fn run(&mut self, job: Job) -> Option<Run> {
        self.progress.say(format!("{}, up to {} s", job.progress, job.limit.as_secs()));
        let run = self.try_run(&job).map_err(|failure| self.failure = Some(failure)).ok()?;
        self.file_read = self.stage.file_read().map(PathBuf::from).or(self.file_read.take());
        run
    }

    fn now(&self) -> Duration {
        self.runner.now()
    }

    fn is_stopped(&self) -> bool {
        self.runner.interrupt.check().is_err()
    }

    fn own_input(&self) -> Option<Input> {
        self.stage.own_input()
    }
}
