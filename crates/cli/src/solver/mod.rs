//! The user's solver, run in a copy of their project, where it can do no harm.
//!
//! | Place | Its one job |
//! |---|---|
//! | `roots`, `paths`, `project` | Where the project ends, what the command names, and what is copied |
//! | `scratch`, `copy`, `lend` | The temporary folder, the copy, and packages too large for it |
//! | `cargo`, `caches` | Cargo's builds, and the build tools' own folders |
//! | `texts` | The text files, and other text in their place |
//! | `command`, `environment` | The words and the variables that the solver gets |
//! | `confine`, `process` | The sandbox, and one run in it |

mod caches;
mod cargo;
mod command;
mod confine;
mod copy;
mod environment;
mod lend;
mod paths;
mod process;
mod project;
mod roots;
mod scratch;
#[cfg(all(test, unix))]
mod tests;
mod texts;

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use lavabeam_diagnose::check::{File, Job, Run};

use crate::failure::{Failure, Result};
use crate::signals::Interrupt;
use crate::terminal::console;
use command::Launch;
pub use command::PLACEHOLDER;
use confine::Sandbox;
use copy::ProjectCopy;
use environment::Environment;
pub use paths::OutsidePath;
pub use process::serve_if_called;
use process::{Group, Runner};
use project::Project;
use scratch::Scratch;
use texts::Texts;

/// However many files a first run goes on making, it is not taken for a build after this long.
const LONGEST_BUILD: Duration = Duration::from_secs(600);

/// What the user has asked for.
pub struct Options<'a> {
    pub words: &'a [OsString],
    /// A file that the solver opens, which need not exist.
    pub reads: Option<&'a Path>,
    pub is_confined: bool,
}

pub struct Solver {
    pub interrupt: Interrupt,
    pub outside_path: Option<OutsidePath>,
    is_confined: bool,
    /// There is none if the system can't confine, or the user has asked it not to.
    sandbox: Option<Sandbox>,
    /// This is dropped before the folder, which Windows won't remove while a process is in it.
    runner: Runner,
    launch: Launch,
    copy: ProjectCopy,
    texts: Texts,
    scratch: Scratch,
}

impl Solver {
    /// Copies the project.
    pub fn new(options: &Options<'_>) -> Result<Self> {
        command::refuse_to_submit(options.words)?;
        options.reads.map_or(Ok(()), check_reads)?;
        let interrupt = Interrupt::catch()?;
        let solver = Self::prepare(options, &interrupt).map_err(|error| {
            Failure::new(format!("can't make a place for the solver to run: {error}"))
        });
        let solver = interrupt.check().and(solver)?;
        match &solver.outside_path {
            Some(OutsidePath { file, line, path })
                if solver.is_confined && solver.sandbox.is_none() =>
            {
                Err(Failure::new(format!(
                    "line {line} of {file} has the path {}, outside your project, and this system \
                     can't keep the solver from writing there\n  hint: make the path relative, or \
                     add --unconfined if nothing is written there",
                    console::name(path)
                )))
            }
            _ => Ok(solver),
        }
    }

    fn prepare(options: &Options<'_>, interrupt: &Interrupt) -> io::Result<Self> {
        let Options { words, reads, is_confined } = *options;
        let project = Project::around(&dunce::canonicalize(".")?, words);
        let scratch = Scratch::new()?;
        let runner = Runner::new(interrupt.clone(), scratch.path())?;
        let copy = ProjectCopy::new(&project, scratch.path(), || interrupt.check().is_ok())?;
        let texts = Texts::of(&project, reads);

        let mut environment = Environment::new(&project.here, &copy, &scratch)?;
        for programs in lend::lend(&project, &copy)? {
            environment.search_first("PATH", programs);
        }
        if let Some(target) = &project.cargo_target {
            environment.set("CARGO_TARGET_DIR", copy.of(target));
        }
        environment.activate_packages_of(&words[0], &copy);
        environment.import_from_copy(&copy);
        let sandbox =
            if is_confined { confine(&project, &copy, &scratch, &mut environment)? } else { None };

        Ok(Self {
            interrupt: interrupt.clone(),
            outside_path: OutsidePath::find(&texts.files(), &project.spellings()),
            launch: Launch::new(words, &project.here, &copy, &scratch.grid(), environment),
            is_confined,
            sandbox,
            runner,
            copy,
            texts,
            scratch,
        })
    }

    /// The project's text files, the likeliest to matter first.
    pub fn files(&self) -> Vec<File> {
        self.texts.files()
    }

    /// There is no result if we are interrupted.
    pub fn run(&mut self, job: &Job) -> Result<Option<Run>> {
        self.texts.serve(&job.files, &self.copy)?;
        let grid = self.scratch.grid();
        let stdin = copy::write_anew(&grid, job.text.as_bytes())
            .and_then(|_| fs::File::open(&grid))
            .map_err(|error| {
                Failure::new(format!("can't write the grid for the solver: {error}"))
            })?;
        let group = match &self.sandbox {
            Some(sandbox) => sandbox.start(self.launch.command(), stdin),
            None => Group::start(self.launch.command(), stdin),
        };
        let time_left = |elapsed: Duration| {
            let left = job.limit.saturating_sub(elapsed);
            if left.is_zero() && job.may_build && elapsed < LONGEST_BUILD {
                return job.limit.saturating_sub(self.scratch.time_since_new_file());
            }
            left
        };
        let run = group.and_then(|group| self.runner.wait(group, time_left));
        Ok(run.map_err(|error| self.launch.failure(&error))?.map(|run| self.for_the_user(run)))
    }

    /// The time since any fixed moment.
    pub fn now(&self) -> Duration {
        self.runner.clock.now()
    }

    /// `run`, without the traces of our copy, which is gone when the user reads of it.
    fn for_the_user(&self, run: Run) -> Run {
        let stdout = self.copy.with_real_paths(&run.stdout);
        let stderr = self.copy.with_real_paths(&environment::without_java_notice(&run.stderr));
        let refusal = confine::refusal_in(&stderr).or_else(|| confine::refusal_in(&stdout));
        let refusal = if self.is_confined { refusal.map(|line| line.trim().into()) } else { None };
        Run { stdout, stderr, refusal, ..run }
    }
}

/// The sandbox, if this system has one, and the environment that goes with it or makes up for it.
fn confine(
    project: &Project,
    copy: &ProjectCopy,
    scratch: &Scratch,
    environment: &mut Environment,
) -> io::Result<Option<Sandbox>> {
    environment.lead_proxies_nowhere();
    let (mut writable, missing) =
        caches::find(&[&project.roots[..], std::slice::from_ref(&project.here)].concat());
    writable.push(scratch.path().into());
    let sandbox = Sandbox::new(&writable);
    if sandbox.is_some() {
        // A tool couldn't make its cache in the usual place.
        for variable in missing {
            environment.set(variable, scratch.folder(&format!("caches/{variable}"))?);
        }
    } else {
        environment.move_home(copy)?;
    }
    Ok(sandbox)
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
