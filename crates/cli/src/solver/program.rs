//! The user's command, with its copy of the project and its sandbox.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use lavabeam_diagnose::check::{File, Job, Run};
use lavabeam_diagnose::notebook;
use path_clean::PathClean;

use super::command::{self, Launch, PLACEHOLDER};
use super::confine::{self, Sandbox};
use super::copy::{self, ProjectCopy};
use super::environment::{self, Environment};
use super::paths::{self, OutsidePath};
use super::process::{Group, Runner};
use super::project::Project;
use super::roots::{self, MANIFESTS};
use super::scratch::Scratch;
use super::texts::Texts;
use super::{caches, lend};
use crate::failure::{Failure, Result};
use crate::files::text;
use crate::signals::Interrupt;
use crate::terminal::console;

/// However many files a first run goes on making, it is not taken for a build after this long.
const LONGEST_BUILD: Duration = Duration::from_secs(600);

/// What the user has asked for.
#[derive(Clone)]
pub struct Options {
    pub words: Vec<OsString>,
    /// A file that the solver opens, which need not exist.
    pub reads: Option<PathBuf>,
    /// Lines for standard input, in place of the grid.
    pub stdin: Vec<String>,
    pub is_confined: bool,
}

pub struct Program {
    options: Options,
    interrupt: Interrupt,
    /// There is none if the system can't confine, or the user has asked it not to.
    sandbox: Option<Sandbox>,
    /// This is dropped before the folder, which Windows won't remove while a process is in it.
    runner: Runner,
    launch: Launch,
    project: Project,
    copy: ProjectCopy,
    texts: Texts,
    scratch: Scratch,
}

impl Program {
    /// Copies the project.
    pub fn new(options: Options, interrupt: &Interrupt) -> Result<Self> {
        command::refuse_to_submit(&options.words)?;
        let program = Self::prepare(options, interrupt).map_err(no_place);
        let mut program = interrupt.check().and(program)?;
        program.project.note_gaps();
        program.read_texts()?;
        Ok(program)
    }

    fn prepare(options: Options, interrupt: &Interrupt) -> io::Result<Self> {
        let words = command::notebook_in(&options.words)
            .map_or_else(|| options.words.clone(), command::for_notebook);
        let project =
            Project::around(&dunce::canonicalize(".")?, &options.words, options.reads.as_deref());
        let scratch = Scratch::new()?;
        let runner = Runner::new(interrupt.clone(), scratch.path())?;
        let mut copy = ProjectCopy::new(scratch.path());
        copy.update(&project, || interrupt.check().is_ok())?;

        let mut environment = Environment::new(&project.here, &copy, &scratch)?;
        for programs in lend::lend(&project, &copy)? {
            environment.search_first("PATH", programs);
        }
        if let Some(target) = &project.cargo_target {
            environment.set("CARGO_TARGET_DIR", copy.of(target));
        }
        environment.activate_packages_of(&words[0], &copy);
        environment.import_from_copy(&copy);
        let sandbox = if options.is_confined {
            confine(&project, &copy, &scratch, &mut environment)?
        } else {
            None
        };

        let launch = Launch::new(&words, &project.here, &copy, &scratch.grid(), environment);
        let (interrupt, texts) = (interrupt.clone(), Texts::default());
        Ok(Self { options, interrupt, sandbox, runner, launch, project, copy, texts, scratch })
    }

    /// Brings the user's edits into the copy.
    pub fn refresh(&mut self) -> Result {
        self.texts.serve(&[], &mut self.copy)?;
        self.project =
            Project::around(&self.project.here, &self.options.words, self.options.reads.as_deref());
        self.copy.update(&self.project, || self.interrupt.check().is_ok()).map_err(no_place)?;
        self.read_texts()
    }

    /// Starts afresh, with another idea of the file that the solver opens.
    pub fn restart(&mut self, reads: Option<PathBuf>) -> Result {
        *self = Self::new(Options { reads, ..self.options.clone() }, &self.interrupt)?;
        Ok(())
    }

    /// The project's text files, the likeliest to matter first.
    pub fn files(&self) -> Vec<File> {
        self.texts.files()
    }

    pub fn file_that_it_reads(&self) -> Option<File> {
        self.options.reads.as_ref().and_then(|_| self.files().into_iter().next())
    }

    /// Not every text file, since our own output may be going to one.
    pub fn files_to_watch(&self) -> Vec<PathBuf> {
        let matters = |(path, text): &(&Path, String)| {
            let is_input =
                text.parse::<lavabeam::Contraption>().is_ok_and(|grid| grid.size().rows > 10);
            paths::is_source(path) || roots::is_named(path, &MANIFESTS) || is_input
        };
        let texts = self.texts.originals().filter(matters).map(|(path, _)| path.into());
        texts.chain(self.project.named.iter().filter(|path| path.is_file()).cloned()).collect()
    }

    pub fn outside_path(&self) -> Option<OutsidePath> {
        OutsidePath::find(&self.files(), &self.project.spellings())
    }

    /// There is no result if we are interrupted.
    pub fn run(&mut self, job: &Job) -> Result<Option<Run>> {
        self.texts.serve(&job.files, &mut self.copy)?;
        let stdin = self.write_grid(&job.text).map_err(|error| {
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

    pub fn is_stopped(&self) -> bool {
        self.interrupt.is_raised()
    }

    fn read_texts(&mut self) -> Result {
        self.texts = Texts::of(&self.project, self.options.reads.as_deref());
        if let Some(path) = command::notebook_in(&self.options.words) {
            let naming = |error: &dyn std::fmt::Display| {
                Failure::new(format!("{}: {error}", console::name(path)))
            };
            let json = text::decode(&fs::read(path).map_err(|error| naming(&error))?);
            let python = notebook::as_python(&json).map_err(|error| naming(&error))?;
            self.texts.stand_in(&self.project.here, self.project.here.join(path).clean(), python);
        }
        let is_unprotected = self.options.is_confined && self.sandbox.is_none();
        let Some(OutsidePath { file, line, path }) =
            is_unprotected.then(|| self.outside_path()).flatten()
        else {
            return Ok(());
        };
        Err(Failure::new(format!(
            "line {line} of {file} has the path {}, outside your project, and this system can't keep the \
             solver from writing there\n  hint: make the path relative, or add --unconfined if nothing is \
             written there",
            console::name(&path)
        )))
    }

    /// Returns the solver's standard input.
    fn write_grid(&self, text: &str) -> io::Result<fs::File> {
        let (grid, typed) = (self.scratch.grid(), self.scratch.path().join("typed.txt"));
        copy::write_anew(&grid, text.as_bytes())?;
        if self.options.stdin.is_empty() {
            return fs::File::open(grid);
        }
        let lines =
            self.options.stdin.join("\n").replace(PLACEHOLDER, &grid.to_string_lossy()) + "\n";
        copy::write_anew(&typed, lines.as_bytes())?;
        fs::File::open(typed)
    }

    /// `run`, without the traces of our copy, which is gone when the user reads of it.
    fn for_the_user(&self, run: Run) -> Run {
        let stdout = self.copy.with_real_paths(&run.stdout);
        let stderr = self.copy.with_real_paths(&environment::without_java_notice(&run.stderr));
        let refusal = confine::refusal_in(&stdout, &stderr);
        let refusal =
            if self.options.is_confined { refusal.map(|line| line.trim().into()) } else { None };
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

#[expect(clippy::needless_pass_by_value, reason = "it is for `map_err`")]
fn no_place(error: io::Error) -> Failure {
    Failure::new(format!("can't make a place for the solver to run: {error}"))
}
