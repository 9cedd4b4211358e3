//! The user's solver, run in a copy of their project.
//!
//! | Place | Its one job |
//! |---|---|
//! | `roots`, `project` | Where the project ends, and what in it is copied |
//! | `scratch`, `copy`, `lend` | The temporary folder, the copy, and dependencies too large for it |
//! | `texts` | The text files, and other text in their place |
//! | `command`, `process` | The words and the environment, and one run of them |
//! | `guard` | What could still reach the real input |

mod command;
mod copy;
mod guard;
mod lend;
mod process;
mod project;
mod roots;
mod scratch;
#[cfg(all(test, unix))]
mod tests;
mod texts;

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use lavabeam_diagnose::check::{File, Job, Run};

use crate::failure::{Failure, Result};
use crate::signals::Interrupt;
use crate::terminal::console;
use command::Launch;
pub use command::PLACEHOLDER;
use copy::ProjectCopy;
use guard::Guard;
pub use guard::refuse_to_save_over;
use process::Runner;
use project::Project;
use scratch::Scratch;
use texts::Texts;

/// However many files a first run goes on making, it is not taken for a build after this long.
const LONGEST_BUILD: Duration = Duration::from_secs(600);

pub struct Solver {
    pub interrupt: Interrupt,
    began: Instant,
    /// This is dropped before the folder, which Windows won't remove while a process is in it.
    runner: Runner,
    launch: Launch,
    copy: ProjectCopy,
    texts: Texts,
    guard: Guard,
    scratch: Scratch,
}

impl Solver {
    /// Copies the project. `reads` is a file that the solver opens, which need not exist.
    pub fn new(words: &[OsString], reads: Option<&Path>) -> Result<Self> {
        reads.map_or(Ok(()), check_reads)?;
        let interrupt = Interrupt::catch()?;
        let solver = Self::prepare(words, reads, &interrupt).map_err(|error| {
            Failure::new(format!("can't make a place for the solver to run: {error}"))
        });
        interrupt.check().and(solver)
    }

    fn prepare(
        words: &[OsString],
        reads: Option<&Path>,
        interrupt: &Interrupt,
    ) -> io::Result<Self> {
        let project = Project::around(&dunce::canonicalize(".")?, words);
        let scratch = Scratch::new()?;
        let copy = ProjectCopy::new(&project, scratch.path(), || interrupt.check().is_ok())?;
        let lent_programs = lend::lend(&project, &copy)?;
        Ok(Self {
            interrupt: interrupt.clone(),
            began: Instant::now(),
            runner: Runner::new(interrupt.clone()),
            launch: Launch::new(words, &project.here, &copy, &scratch, lent_programs)?,
            texts: Texts::of(&project, reads),
            guard: Guard::default(),
            copy,
            scratch,
        })
    }

    /// The project's text files, the likeliest to matter first.
    pub fn files(&self) -> Vec<File> {
        self.texts.files()
    }

    /// There is no result if we are interrupted.
    pub fn run(&mut self, job: &Job) -> Result<Option<Run>> {
        self.guard.hand_out(job);
        self.texts.serve(&job.files, &self.copy)?;
        let command = self.launch.command(&job.text).map_err(|error| {
            Failure::new(format!("can't write the grid for the solver: {error}"))
        })?;
        let time_left = |elapsed: Duration| {
            let left = job.limit.saturating_sub(elapsed);
            if left.is_zero() && job.may_build && elapsed < LONGEST_BUILD {
                return job.limit.saturating_sub(self.scratch.time_since_new_file());
            }
            left
        };
        let run = self.runner.run(command, time_left).map_err(|error| self.launch.failure(&error));
        Ok(run?.map(|run| Run { stderr: self.copy.with_real_paths(&run.stderr), ..run }))
    }

    /// The time since any fixed moment.
    pub fn now(&self) -> Duration {
        self.began.elapsed()
    }

    /// Clears up, and puts back an input of the user's that has changed in spite of the copy.
    pub fn finish(self) -> Result {
        drop(self.runner);
        self.texts.originals().map(|text| self.guard.restore(text)).fold(Ok(()), Result::and)
    }
}

fn check_reads(path: &Path) -> Result {
    let trouble = if path.has_root() || path.is_absolute() {
        "only a path relative to the working folder can be stood in for"
    } else if path.file_name().is_none() || path.is_dir() {
        "the path names no file"
    } else {
        return Ok(());
    };
    Err(Failure::new(format!("--reads {}: {trouble}", console::name(path))))
}
