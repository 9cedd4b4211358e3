//! `lavabeam check`.

mod args;
mod host;
mod json;
mod powershell;
mod report;
mod saving;
mod watch;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};
use std::process::ExitCode;

use lavabeam::Contraption;
use lavabeam::grid::Size;
use lavabeam_diagnose::blocks::Block;
use lavabeam_diagnose::check::{Memory, Plan, Report, Trouble, Verdict, check};

use crate::failure::{BAD_USAGE_OR_INPUT, FAULT_FOUND, Failure, Result};
use crate::files::source::Source;
use crate::signals::Interrupt;
use crate::solver::{Options, Program};
use crate::terminal::console;
pub use args::Args;
use host::CommandLine;
use watch::Watcher;

pub fn run(args: &Args) -> Result<ExitCode> {
    refuse_bad_options(args)?;
    let inputs = args.input.iter().map(|path| load(Source::at(path), args.size));
    let plan = Plan {
        seed: args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 100_000),
        part: args.part,
        side: args.size.map(usize::from),
        timeout: args.timeout,
        answer_marks: args.answer.clone(),
        inputs: inputs.collect::<Result<_>>()?,
        is_hint: args.hint,
        ..Plan::default()
    };
    let options = Options {
        words: powershell::as_typed(&args.command),
        reads: args.reads.clone(),
        stdin: args.stdin.clone(),
        is_confined: !args.unconfined,
    };
    let interrupt = Interrupt::catch()?;
    let mut session = Session {
        args,
        plan,
        program: Program::new(options, &interrupt)?,
        memory: None,
        saved: None,
    };
    if args.watch {
        return session.watch(&interrupt);
    }
    let (report, told) = session.check()?;
    let result = session.conclude(&report, &told);
    interrupt.check().and(result)?;
    Ok(match report.verdict {
        Verdict::Right { is_incomplete: false, .. } => ExitCode::SUCCESS,
        Verdict::Fault(_) | Verdict::Flaky(_) => FAULT_FOUND.into(),
        _ => BAD_USAGE_OR_INPUT.into(),
    })
}

/// One check, or under `--watch` one for each save.
struct Session<'a> {
    args: &'a Args,
    plan: Plan,
    program: Program,
    memory: Option<Memory>,
    /// What `--save` last wrote.
    saved: Option<Vec<u8>>,
}

impl Session<'_> {
    /// The report, and those of its blocks that have been printed already.
    fn check(&mut self) -> Result<(Report, Vec<Block>)> {
        self.plan.files = self.program.files();
        self.plan.reads = self.program.file_that_it_reads();
        let is_waited_for = self.args.watch || io::stdout().is_terminal();
        let mut host = CommandLine::new(&mut self.program, is_waited_for && !self.args.json);
        let report = pollster::block_on(check(&mut host, &self.plan, self.memory.as_ref()));
        let told = host.finish()?;

        if let Verdict::None { trouble: Trouble::MissingFile(Some(path)), .. } = &report.verdict
            && self.plan.reads.is_none()
        {
            console::note(&format!(
                "the solver opens {}, which is missing, so it gets our grids there",
                console::printable(path)
            ));
            self.program.restart(Some(path.into()))?;
            return self.check();
        }
        self.memory = report.memory().or(self.memory.take());
        Ok((report, told))
    }

    fn conclude(&mut self, report: &Report, told: &[Block]) -> Result {
        // A reader that has gone away changes neither the verdict nor the need to save.
        let printed = match report::print(self.args, report, told, &self.program) {
            Err(Failure::ClosedPipe) if !self.args.watch => Ok(()),
            printed => printed,
        };
        saving::save_grid(self.args, report, &mut self.saved).and(printed)
    }

    /// Ends only by a signal or a failure.
    fn watch(&mut self, interrupt: &Interrupt) -> Result<ExitCode> {
        let mut watcher = Watcher::new(interrupt.clone())?;
        let mut is_first = true;
        loop {
            match self.round(&mut watcher, std::mem::take(&mut is_first)) {
                // The next save may well mend it.
                Err(Failure::Message(message)) => console::error(&message),
                ended => ended?,
            }
            if !interrupt.is_raised() {
                console::note("waiting for you to save; Ctrl-C ends this");
            }
            watcher.wait_for_save()?;
            console::note("saved, so checking again");
        }
    }

    fn round(&mut self, watcher: &mut Watcher, is_first: bool) -> Result {
        if !is_first {
            self.program.refresh()?;
        }
        watcher.follow(self.program.files_to_watch());
        let had_guessed_its_file = self.plan.reads.is_some() && self.args.reads.is_none();
        let (mut report, mut told) = self.check()?;
        if had_guessed_its_file && matches!(report.verdict, Verdict::None { .. }) {
            self.program.restart(None)?;
            (report, told) = self.check()?;
        }
        // A report on code that has changed since would only mislead.
        if self.program.is_stopped() { Ok(()) } else { self.conclude(&report, &told) }
    }
}

fn refuse_bad_options(args: &Args) -> Result {
    if let Some(option) = args.misplaced_option() {
        return Err(Failure::new(format!(
            "{option} comes after the solver's command, so it may be meant for either of us\n  hint: put our \
             options first, then --, and then the command"
        )));
    }
    if args.answer.len() > 2 {
        return Err(Failure::new("--answer may be given twice at most: once for each part"));
    }
    if let Some(path) = &args.reads
        && (path.file_name().is_none() || path.is_dir())
    {
        return Err(Failure::new(format!(
            "--reads {}: the path names no file",
            console::name(path)
        )));
    }
    saving::refuse_to_replace(args, None)
}

fn load(source: Source<'_>, side: Option<u16>) -> Result<Contraption> {
    let grid = source.load()?;
    match side {
        Some(side) if grid.size() != Size::new(side.into(), side.into()) => {
            Err(source.failure(format!("the grid is {}, but --size is {side}", grid.size())))
        }
        _ => Ok(grid),
    }
}
