//! `lavabeam check`.

mod host;
mod report;
mod saving;
mod words;

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use lavabeam::Contraption;
use lavabeam::grid::Size;
use lavabeam_diagnose::Part;
use lavabeam_diagnose::blocks::Block;
use lavabeam_diagnose::check::{Plan, Report, Verdict, check};

use crate::failure::{BAD_USAGE_OR_INPUT, FAULT_FOUND, Failure, Result};
use crate::files::save::save;
use crate::files::source::Source;
use crate::solver::{Options, OutsidePath, Solver};
use crate::terminal::console;
use host::Command;

/// Test your solver, in any language, and find out why it fails
#[derive(clap::Args)]
#[command(
    after_help = r#"Run it where you run your solver. The solver runs in a copy of your project, and is kept from your
other files and from the web. It gets our grids on standard input, and in place of the grid that it opens
or has in its source. If it takes a file name, put "{}" there.
No shell is involved. The solver needn't be finished: one part and debug lines are fine.
The exit status is 1 if a fault is found, and 2 if a part is missing or there is no verdict.

Examples:
  lavabeam check -- python3 day16.py
  lavabeam check --part 2 -- cargo run --release -- "{}"
  lavabeam check --save failing.txt -- node day16.js"#
)]
pub struct Args {
    /// Test only this part
    #[arg(long, value_name = "1|2")]
    part: Option<Part>,
    /// The answer is the number after the last TEXT; give it twice for the two parts [default: found out]
    #[arg(long, value_name = "TEXT", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    answer: Vec<String>,
    /// The relative path that the solver opens [default: found out]
    #[arg(long, value_name = "PATH")]
    reads: Option<PathBuf>,
    /// The solver takes only N × N grids [default: found out]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=2000))]
    size: Option<u16>,
    /// Try this grid of your own too; may be repeated
    #[arg(long, value_name = "FILE")]
    input: Vec<PathBuf>,
    /// The time for a small grid; larger ones get more [default: adapts to the solver]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    timeout: Option<Duration>,
    /// Picks the random grids [default: new each time]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Write the failing grid to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Let the solver write anywhere and use the network
    #[arg(long)]
    unconfined: bool,
    /// Print a line of JSON
    #[arg(long)]
    json: bool,
    /// The solver's command and its arguments
    #[arg(value_name = "CMD", required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    if args.answer.len() > 2 {
        return Err(Failure::new("--answer may be given twice at most: once for each part"));
    }
    let words = args.command.iter().map(PathBuf::from);
    let named: Vec<PathBuf> = args.input.iter().chain(&args.reads).cloned().chain(words).collect();
    if let Some(path) = &args.save {
        saving::refuse_to_replace(path, &named)?;
    }
    let inputs = args.input.iter().map(|path| load(Source::at(path), args.size));
    let inputs = inputs.collect::<Result<_>>()?;
    let mut solver = Solver::new(&Options {
        words: &words::without_powershell(&args.command),
        reads: args.reads.as_deref(),
        is_confined: !args.unconfined,
    })?;
    let outside_path = solver.outside_path.take();
    let files = solver.files();
    let plan = Plan {
        seed: args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 100_000),
        part: args.part,
        side: args.size.map(usize::from),
        timeout: args.timeout,
        answer_marks: args.answer.clone(),
        inputs,
        reads: args.reads.as_ref().and(files.first().cloned()),
        files,
        ..Plan::default()
    };
    let interrupt = solver.interrupt.clone();
    let mut host = Command::new(solver, !args.json && io::stdout().is_terminal());
    let report = pollster::block_on(check(&mut host, &plan));
    let early = host.finish()?;

    // A reader that has gone away changes neither the verdict nor the need to save.
    let told = match tell(args, &report, &early, outside_path.as_ref()) {
        Err(Failure::ClosedPipe) => Ok(()),
        told => told,
    };
    if let Some((path, shown)) = args.save.as_ref().zip(report.counterexample()) {
        // The user may have made that file in the meantime.
        saving::refuse_to_replace(path, &named)?;
        save(path, shown.seen.puzzle.contraption.to_string().as_bytes())?;
        console::note(&format!("saved the grid as {}", console::name(path)));
    }
    interrupt.check().and(told)?;
    Ok(match report.verdict {
        Verdict::Right { is_incomplete: false, .. } => ExitCode::SUCCESS,
        Verdict::Fault(_) | Verdict::Flaky(_) => FAULT_FOUND.into(),
        _ => BAD_USAGE_OR_INPUT.into(),
    })
}

/// A verdict goes to standard output, and the lack of one to standard error.
fn tell(args: &Args, report: &Report, early: &[Block], outside: Option<&OutsidePath>) -> Result {
    match report.verdict {
        Verdict::None { .. } | Verdict::Interrupted => {
            report::write(&mut anstream::stderr(), report, early, outside)
        }
        _ if args.json => writeln!(anstream::stdout(), "{}", report::json(report)),
        _ => report::write(&mut anstream::stdout(), report, early, outside),
    }?;
    Ok(())
}

fn load(source: Source<'_>, side: Option<u16>) -> Result<Contraption> {
    let grid = source.load()?;
    match side.filter(|&side| grid.size() != Size::new(side.into(), side.into())) {
        Some(side) => {
            Err(source.failure(format!("the grid is {}, but --size is {side}", grid.size())))
        }
        None => Ok(grid),
    }
}

fn parse_seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds: &f64| seconds.is_finite() && *seconds > 0.0);
    let seconds = seconds.ok_or("expected a number of seconds above 0")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}
