//! Tests a solver that somebody else runs, and says where to look if it fails.
//!
//! | Stage | Question |
//! |---|---|
//! | `connect` | Where does the grid go, and where do the answers come out? |
//! | `search` | Does it fail on the course, on a random grid, or on a large one? |
//! | `shrink` | How small can that grid be, and is it right on one that is nearly the same? |
//! | [`cause`](super::cause) | Is there a model that predicts what it does? |
//!
//! Every run goes to the log in `runs`, which also sets its limit. What `connect` finds never
//! changes, so a run means the same to every later stage.

mod connect;
mod report;
mod runs;
mod search;
mod shrink;
mod solver;
mod speed;
#[cfg(test)]
mod tests;
mod wording;

use std::time::Duration;

use super::Part;
use super::blocks::Block;
use super::cause::{self, Cause, Stopped};
pub use connect::{Misreading, Trouble};
use lavabeam::Contraption;
pub use report::{Failure, Fault, OwnResult, Report, Verdict};
use runs::{Runs, Stage};
use solver::Solver;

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

    /// Takes news for a person who waits, such as the first blocks of a report that is sure.
    fn tell(&mut self, _news: Vec<Block>) {}
}

#[derive(Default)]
pub struct Plan {
    pub seed: u64,
    /// The only part that is asked for.
    pub part: Option<Part>,
    /// The only side that the solver takes, if the user knows of one.
    pub side: Option<usize>,
    /// The time for a small grid, in place of one that adapts to the solver.
    pub timeout: Option<Duration>,
    /// The text files of the solver's project, its own first and then the nearest.
    pub files: Vec<File>,
    /// The file that it opens, if the user has said.
    pub reads: Option<File>,
    /// The user's input, if that is not among the files.
    pub own: Option<Input>,
    /// Further grids to try.
    pub inputs: Vec<Contraption>,
    /// The grid that failed last time, for news of it before anything else.
    pub retry: Option<Contraption>,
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
    /// The line of its output, if any, which shows that the host stopped it from writing or sending.
    pub refusal: Option<String>,
}

impl Run {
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
    let mut runs = Runs::new(host, plan.timeout);
    let connection = match connect::connect(&mut runs, plan).await {
        Ok(connection) => connection,
        Err(verdict) => return Report::unconnected(&runs, plan, verdict),
    };
    let mut solver = Solver { runs, connection: &connection };
    let found = search::search(&mut solver, plan).await;
    if let Some(verdict) = blocked(&solver, plan, &found) {
        return Report::new(&solver, plan, verdict);
    }
    let verdict = match found {
        Ok(Some(failure)) => Verdict::Fault(Box::new(examine(&mut solver, plan, failure).await)),
        Ok(None) => {
            let odd_shape = search::odd_shape(&mut solver, plan).await.map(Box::new);
            let is_incomplete = plan.part.is_none() && connection.parts().len() == 1;
            Verdict::Right { is_incomplete, odd_shape }
        }
        Err(Stopped) => Verdict::Interrupted,
    };
    Report::new(&solver, plan, verdict)
}

/// An answer that is missing because the host stopped the solver is no fault of the solver's.
fn blocked(
    solver: &Solver<'_, impl Host>,
    plan: &Plan,
    found: &Result<Option<Failure>, Stopped>,
) -> Option<Verdict> {
    let run = match found {
        Ok(Some(failure)) if !failure.seen.answers(&[failure.part]) => &failure.trial.run,
        Ok(None) if solver.connection.parts() != Part::selection(plan.part) => {
            &solver.trials().last()?.run
        }
        _ => return None,
    };
    Some(Verdict::None { trouble: Trouble::Blocked(run.refusal.clone()?), run: run.clone() })
}

/// Finds out what can be said about a failure, and tells what is sure before the slow part.
async fn examine(solver: &mut Solver<'_, impl Host>, plan: &Plan, failure: Failure) -> Fault {
    if let Some(fault) = Fault::without_model(solver, &failure).await {
        return fault;
    }
    let (case, is_plain) = (failure.case, failure.is_plain());
    let shown = if is_plain { failure } else { shrink::shrunk(solver, failure).await };
    let twin = shrink::twin(solver, &shown).await;
    let mut fault = Fault::new(solver, case, shown, twin);
    let lead = Report::new(solver, plan, Verdict::Interrupted).lead(&fault);
    solver.runs.tell(lead);

    if is_plain {
        fault.smallest = shrink::shrunk(solver, fault.shown.clone()).await;
    }
    let Failure { seen, part, .. } = &fault.shown;
    fault.cause = Some(cause::find(&mut solver.during(Stage::Cause), seen, *part).await);
    // A solver that hangs would most likely use up all the time on its input too.
    if !solver.has_hung() && !matches!(fault.cause, Some(Cause::Unfinished)) {
        let _ = solver.during(Stage::OwnInput).own_input().await;
    }
    fault
}
