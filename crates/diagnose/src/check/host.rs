//! What passes between a check and its host, which is the command or the page.

use std::time::Duration;

use lavabeam::Contraption;
#[cfg(feature = "page")]
use serde_with::{As, DisplayFromStr, DurationMilliSecondsWithFrac as Millis};

use crate::Part;
use crate::blocks::Block;

/// Whoever can run the solver and tell the time.
// A host and its check stay on one thread, so their futures needn't be `Send`.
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

    /// Takes the news of how the solver does on the grid that failed last time.
    fn tell_news(&mut self, _news: Block) {}

    /// Takes the first blocks of the report, which are sure while the rest is still being worked out.
    fn tell_lead(&mut self, _lead: Vec<Block>) {}
}

/// What is to be checked, and how.
#[derive(Default)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, tsify::Tsify), serde(default))]
pub struct Plan {
    pub seed: u64,
    /// The only part that is asked for.
    pub part: Option<Part>,
    /// The only side that the solver takes, if the user knows of one.
    pub side: Option<usize>,
    /// The time for a small grid, in place of one that adapts to the solver.
    #[cfg_attr(feature = "page", serde(with = "As::<Option<Millis>>"), tsify(type = "number"))]
    pub timeout: Option<Duration>,
    /// The text that comes before the answer, or before each part's answer, if the user has said.
    #[cfg_attr(feature = "page", serde(skip))]
    pub answer_marks: Vec<String>,
    /// The text files of the solver's project, its own first and then the nearest.
    pub files: Vec<File>,
    /// The file that it opens, if the user has said.
    pub reads: Option<File>,
    /// The user's input, if that is not among the files.
    pub own: Option<Input>,
    /// Further grids to try.
    #[cfg_attr(feature = "page", serde(skip))]
    pub inputs: Vec<Contraption>,
    /// The report is to say where to look, and not what is wrong there.
    pub is_hint: bool,
}

/// A text file of the solver's project.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, serde::Serialize, tsify::Tsify))]
pub struct File {
    /// Its path from the working folder, with `/` between the steps.
    pub name: String,
    pub text: String,
}

/// The user's own puzzle input.
#[derive(Clone)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, tsify::Tsify))]
pub struct Input {
    pub name: String,
    /// Exactly as it is saved.
    pub text: String,
    #[cfg_attr(feature = "page", serde(with = "As::<DisplayFromStr>"), tsify(type = "string"))]
    pub contraption: Contraption,
}

/// One run that the host is to make.
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
pub struct Job {
    /// The grid, for standard input and for a file that the solver is handed by name.
    pub text: String,
    /// The files that hold other text for this run. All the rest are as the user has them.
    pub files: Vec<File>,
    #[cfg_attr(feature = "page", serde(with = "As::<Millis>"), tsify(type = "number"))]
    pub limit: Duration,
    /// The solver may have to be built first. The limit starts anew at each sign of that.
    pub may_build: bool,
    /// What the check is doing, for a person who waits.
    pub progress: String,
}

/// What came of a [`Job`].
#[derive(Clone)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, tsify::Tsify))]
pub struct Run {
    pub ending: Ending,
    #[cfg_attr(feature = "page", serde(with = "As::<Millis>"), tsify(type = "number"))]
    pub elapsed: Duration,
    /// Of a long stream, the start and the end.
    pub stdout: String,
    pub stderr: String,
    /// The line of its output, if any, which shows that the host stopped it from writing or sending.
    #[cfg_attr(feature = "page", serde(skip))]
    pub refusal: Option<String>,
}

impl Run {
    /// Whether either stream holds one of these phrases, which are in lower case.
    pub(super) fn says(&self, phrases: &[&str]) -> bool {
        let streams = [self.stdout.to_lowercase(), self.stderr.to_lowercase()];
        phrases.iter().any(|phrase| streams.iter().any(|stream| stream.contains(phrase)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(tag = "kind", content = "how", rename_all = "camelCase"))]
pub enum Ending {
    Succeeded,
    /// With what, such as `exit status: 1`.
    Failed(String),
    TimedOut,
}
