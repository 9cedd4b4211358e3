//! `lavabeam check`.

mod process;
mod report;
mod search;
mod solver;
mod stage;

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::process::ExitCode;

use lavabeam::Contraption;
use lavabeam::grid::Size;
use lavabeam::workbench::Part;
use lavabeam::workbench::diagnose::Outcome;

use crate::failure::{FAULT_FOUND, Failure, Result};
use crate::files::save::save;
use crate::files::source::Source;
use crate::terminal::console;
use report::Report;
use search::{Finding, Plan};
use solver::Solver;

/// Test your solver, in any language, and get a tiny grid on which it fails
#[derive(clap::Args)]
#[command(after_help = "\
The grid goes to the command's standard input, and to a file that {} in an argument stands for.
No shell is involved. The exit status is 1 if a fault is found.

Examples:
  lavabeam check -- python3 day16.py
  lavabeam check --part 2 -- cargo run --release -- {}
  lavabeam check --reads input.txt --save failing.txt -- node day16.js")]
pub struct Args {
    /// The solver prints only this part
    #[arg(long, value_name = "1|2")]
    part: Option<Part>,
    /// The solver reads this fixed, relative path; your own file there is never changed
    #[arg(long, value_name = "PATH")]
    reads: Option<PathBuf>,
    /// The solver takes only N × N grids
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=2000))]
    size: Option<u16>,
    /// Try this grid of your own too; may be repeated
    #[arg(long, value_name = "FILE")]
    input: Vec<PathBuf>,
    /// The time for a small grid; larger ones get more [default: adapts to the solver]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    timeout: Option<f64>,
    /// Picks the random grids [default: new each time]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Write the failing grid to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print a line of JSON
    #[arg(long)]
    json: bool,
    /// The solver's command and its arguments
    #[arg(value_name = "CMD", required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    refuse_to_save_over_inputs(args)?;
    let plan = Plan {
        seed: args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 100_000),
        side: args.size.map(usize::from),
        inputs: args
            .input
            .iter()
            .map(|path| load(Source { path }, args.size))
            .collect::<Result<_>>()?,
    };
    let mut solver = Solver::new(args)?;
    let finding = search::search(&mut solver, &plan)?;
    let ever_answered =
        solver.trials.iter().any(|trial| matches!(trial.outcome, Outcome::Answered(_)));
    let signal = solver.interrupt.check();
    let report = Report {
        args,
        seed: plan.seed,
        runs: solver.trials.len(),
        ever_answered,
        interrupted: signal.is_err(),
    };
    drop(solver);

    let mut out = anstream::stdout();
    match finding {
        Finding::Pass { rectangle } => {
            report.pass(&mut out, rectangle.as_ref())?;
            Ok(ExitCode::SUCCESS)
        }
        Finding::Fault { trial, mistakes } => {
            // A reader that has gone away changes neither the verdict nor the need to save.
            match report.fault(&mut out, &trial, &mistakes).map_err(Failure::from) {
                Ok(()) | Err(Failure::ClosedPipe) => {}
                Err(failure) => return Err(failure),
            }
            if let Some(path) = &args.save {
                save(path, trial.puzzle.contraption.to_string().as_bytes())?;
                console::note(&format!("saved the grid as {}", console::name(path)));
            }
            signal.map(|()| ExitCode::from(FAULT_FOUND))
        }
        Finding::Unreadable(trial) => Err(report.unreadable(&trial)),
        Finding::GridIgnored(trial) => Err(report.grid_ignored(&trial)),
    }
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

fn refuse_to_save_over_inputs(args: &Args) -> Result {
    let Some(target) = args.save.as_ref().and_then(|path| path.canonicalize().ok()) else {
        return Ok(());
    };
    let words = args.command.iter().map(PathBuf::from);
    let mut files = args.input.iter().chain(&args.reads).cloned().chain(words);
    match files.find(|path| path.canonicalize().is_ok_and(|path| path == target)) {
        Some(path) => Err(Failure::new(format!(
            "--save would overwrite {}; choose another name",
            console::name(&path)
        ))),
        None => Ok(()),
    }
}

fn parse_seconds(text: &str) -> std::result::Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|seconds: &f64| seconds.is_finite() && *seconds > 0.0)
        .ok_or("expected a number of seconds above 0")
}
