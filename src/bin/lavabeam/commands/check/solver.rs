//! The user's solver: how it is given a grid, how long it may take, and what it did.

use std::ffi::OsString;
use std::fs::File;
use std::process::Command;
use std::time::Duration;

use lavabeam::Contraption;
use lavabeam::workbench::Part;
use lavabeam::workbench::diagnose::{Outcome, Puzzle, reported};

use super::Args;
use super::process::{self, Finished};
use super::stage::Stage;
use crate::failure::{Failure, Result};
use crate::signals::Interrupt;
use crate::terminal::console;
use crate::terminal::progress::Progress;

/// The work that adds one more small grid's allowance. A real input gets 54 of them.
const SMALL_WORK: f64 = 100_000.0;
/// Without `--timeout`: the seconds for the first run, and the fewest for a later one.
const FIRST_SECONDS: f64 = 120.0;
const LEAST_SECONDS: f64 = 2.0;
/// How many times slower than so far a run may be, and than `--timeout` the first, which may compile.
const SLACK: f64 = 10.0;

#[derive(Clone)]
pub struct Trial {
    pub puzzle: Puzzle,
    pub outcome: Outcome,
    pub passed: bool,
    pub process: Finished,
}

pub struct Solver<'a> {
    args: &'a Args,
    pub parts: &'static [Part],
    /// Every run so far, in order.
    pub trials: Vec<Trial>,
    stage: Stage,
    pub interrupt: Interrupt,
    progress: Progress,
}

impl<'a> Solver<'a> {
    pub fn new(args: &'a Args) -> Result<Self> {
        let interrupt = Interrupt::catch()?;
        let stage = Stage::new(args.reads.as_deref()).map_err(|error| match &args.reads {
            Some(path) => Failure::new(format!("--reads {}: {error}", console::name(path))),
            None => Failure::new(format!("can't make a temporary folder: {error}")),
        })?;
        let (parts, progress) = (Part::selection(args.part), Progress::start("choosing grids"));
        Ok(Self { args, parts, trials: Vec::new(), stage, interrupt, progress })
    }

    /// Runs the solver on `grid` for the given `purpose`, unless it has run on that grid before.
    pub fn try_on(&mut self, grid: &Contraption, purpose: &str) -> Result<Trial> {
        if let Some(trial) = self.trials.iter().find(|trial| trial.puzzle.contraption == *grid) {
            return Ok(trial.clone());
        }
        let puzzle = Puzzle::new(grid.clone());
        let limit = self.limit(&puzzle);
        self.progress.say(format!(
            "{purpose}: run {}, {}, up to {} s",
            self.trials.len() + 1,
            grid.size(),
            limit.as_secs()
        ));
        let process = process::run(self.command(grid)?, limit, &self.interrupt).map_err(|error| {
            let program = console::name(self.args.command[0].as_ref());
            Failure::new(format!("can't run {program}: {error}\n  hint: no shell is involved, so give each word of the command separately"))
        })?;
        self.interrupt.check()?;

        let outcome = match process.status {
            None => Outcome::TimedOut,
            Some(status) if !status.success() => Outcome::Crashed,
            Some(_) => reported::answers(&process.stdout, self.parts)
                .map_or(Outcome::Unreadable, Outcome::Answered),
        };
        let trial = Trial {
            passed: outcome == Outcome::right(&puzzle, self.parts),
            puzzle,
            outcome,
            process,
        };

        self.trials.push(trial.clone());
        Ok(trial)
    }

    fn command(&self, grid: &Contraption) -> Result<Command> {
        let input = self.stage.put(&grid.to_string()).and_then(|()| File::open(&self.stage.grid));
        let input = input.map_err(|error| {
            Failure::new(format!("can't write the grid for the solver: {error}"))
        })?;
        let with_path = |word: &OsString| match word.to_str() {
            Some(word) => word.replace("{}", &self.stage.grid.to_string_lossy()).into(),
            None => word.clone(),
        };
        let mut command = Command::new(&self.args.command[0]);
        command.args(self.args.command[1..].iter().map(with_path)).stdin(input);
        self.stage.apply(&mut command);
        Ok(command)
    }

    fn limit(&self, puzzle: &Puzzle) -> Duration {
        // Even a solver that prints only part 1 may work out part 2.
        let growth = |puzzle: &Puzzle| 1.0 + puzzle.work(Part::Two) / SMALL_WORK;
        let seconds = match (self.args.timeout, self.trials.as_slice()) {
            (Some(given), []) => given * SLACK,
            (Some(given), _) => given,
            (None, []) => FIRST_SECONDS,
            (None, trials) => {
                let since_compiling = trials.iter().skip(usize::from(trials.len() > 1));
                let ended = since_compiling.filter(|trial| trial.process.status.is_some());
                let paces =
                    ended.map(|trial| trial.process.elapsed.as_secs_f64() / growth(&trial.puzzle));
                paces.map(|pace| pace * SLACK).fold(LEAST_SECONDS, f64::max)
            }
        };
        Duration::try_from_secs_f64(seconds * growth(puzzle)).unwrap_or(Duration::MAX)
    }
}
