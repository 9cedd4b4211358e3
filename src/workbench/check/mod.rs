//! Tests a solver that somebody else runs, and finds out why it fails.
//!
//! | Step | Question |
//! |---|---|
//! | `settle` | At what size and in what `format` does it work, and where in its output are the `answers`? |
//! | `search` | Is there a grid on which it fails, again and again? How small can that be? |
//! | `cause` | Is there a model that predicts all that it does? |
//!
//! Every run goes through the `bench`, which keeps the results and the time.

mod answers;
mod bench;
mod cause;
mod format;
mod numbers;
mod report;
mod search;
mod settle;
#[cfg(test)]
mod tests;
mod wording;

use std::time::Duration;

use super::Part;
use crate::Contraption;
use bench::Bench;
pub use cause::{Cause, Explained};
pub use report::{Failure, Outcome, OwnResult, Report, Trouble, Verdict};

/// Whoever can run the solver and tell the time.
// A host and its search stay on one thread, so their futures needn't be `Send`.
#[allow(async_fn_in_trait)]
pub trait Host {
    /// Runs the solver afresh. There is no result if the user has stopped the check.
    async fn run(&mut self, job: Job) -> Option<Run>;

    /// The time since any fixed moment.
    fn now(&self) -> Duration;

    /// Whether the user has stopped the check. This is asked during long work between runs.
    fn is_stopped(&self) -> bool {
        false
    }

    /// The user's own puzzle input. This is asked again after the first run, which may have shown
    /// which of several files the solver reads.
    fn own_input(&self) -> Option<Input> {
        None
    }
}

#[derive(Default)]
pub struct Plan {
    pub seed: u64,
    /// The only part that the solver prints.
    pub part: Option<Part>,
    /// The only side that it takes, if the user knows of one.
    pub side: Option<usize>,
    /// The time for a small grid, in place of one that adapts to the solver.
    pub timeout: Option<Duration>,
    /// Further grids to try.
    pub inputs: Vec<Contraption>,
    /// The text files of the solver's project, the nearest first.
    pub files: Vec<File>,
}

/// A text file of the solver's project.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// Its path from the working folder, with `/` between the steps.
    pub name: String,
    pub text: String,
}

#[derive(Clone)]
pub struct Input {
    pub name: String,
    /// Exactly as it is saved.
    pub text: String,
    pub contraption: Contraption,
}

pub struct Job {
    /// The grid, for standard input and for a file that the solver is handed by name.
    pub text: String,
    /// The files that hold other text for this run. All the rest are as the user has them.
    pub files: Vec<File>,
    pub limit: Duration,
    /// The solver may have to be built first. The limit starts anew at each sign of that.
    pub may_build: bool,
    /// What the check is doing, for a person who waits.
    pub progress: String,
}

#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    pub elapsed: Duration,
    /// Of a long stream, the start and the end.
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// Where to look for answers. Some logging functions write to standard error.
    fn printed(&self) -> &str {
        if self.stdout.trim().is_empty() { &self.stderr } else { &self.stdout }
    }

    /// Whether either stream holds one of these phrases, which are in lower case.
    fn says(&self, phrases: &[&str]) -> bool {
        let streams = [self.stdout.to_lowercase(), self.stderr.to_lowercase()];
        phrases.iter().any(|phrase| streams.iter().any(|stream| stream.contains(phrase)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Succeeded,
    /// With what, such as `exit status: 1`.
    Failed(String),
    TimedOut,
}

pub async fn check(host: &mut impl Host, plan: &Plan) -> Report {
    let mut bench = Bench::new(host, plan);
    let verdict = match settle::settle(&mut bench).await {
        Ok(()) => search::search(&mut bench).await,
        Err(verdict) => verdict,
    };
    Report::new(&bench, verdict)
}
