//! Finds a failure, shrinks it, and looks for its cause.

use std::mem::discriminant;
use std::time::{Duration, Instant};

use lavabeam::Contraption;
use lavabeam::grid::Size;
use lavabeam::workbench::diagnose::grids::{self, REAL_SIDE};
use lavabeam::workbench::diagnose::{self, Cuts, Outcome, Puzzle, Suspects, Variant};

use super::solver::{Solver, Trial};
use crate::failure::{Failure, Result};

/// The time for shrinking, and then for naming the mistake.
const SHRINKING: Duration = Duration::from_secs(30);
const NAMING: Duration = Duration::from_secs(20);

/// The further failures that a model is asked to foretell, where small grids can show them.
const CONFIRMATIONS: usize = 6;

pub struct Plan {
    pub seed: u64,
    /// The one side that the solver accepts, if it has one.
    pub side: Option<usize>,
    pub inputs: Vec<Contraption>,
}

pub enum Finding {
    /// With a grid that is not square, if one failed.
    Pass {
        rectangle: Option<Trial>,
    },
    Fault {
        trial: Trial,
        mistakes: Vec<&'static Variant>,
    },
    /// The output never held answers.
    Unreadable(Trial),
    /// The answers didn't depend on the grid.
    GridIgnored(Trial),
}

pub fn search(solver: &mut Solver<'_>, plan: &Plan) -> Result<Finding> {
    let Some(failure) = first_failure(solver, plan.grids(solver))? else {
        let rectangles = plan.rectangles().filter(|_| plan.side.is_none());
        return Ok(Finding::Pass { rectangle: first_failure(solver, rectangles)? });
    };
    if solver.trials.len() == 1 && failure.outcome == Outcome::TimedOut {
        return Ok(Finding::Fault { trial: failure, mistakes: Vec::new() });
    }
    if !solver.trials.iter().any(|trial| trial.passed) && always_the_same(solver, plan, &failure)? {
        return Ok(match failure.outcome {
            Outcome::Unreadable => Finding::Unreadable(failure),
            Outcome::Answered(_) => Finding::GridIgnored(failure),
            _ => Finding::Fault { trial: failure, mistakes: Vec::new() },
        });
    }
    let mut trial = failure;
    match shrink(solver, plan, &mut trial).and_then(|()| name(solver, plan, &trial)) {
        Ok(mistakes) => Ok(Finding::Fault { trial, mistakes }),
        // What is known by now is still worth reporting.
        Err(Failure::Signal(_)) => Ok(Finding::Fault { trial, mistakes: Vec::new() }),
        Err(failure) => Err(failure),
    }
}

impl Plan {
    /// Square grids from small to large, and then the user's own.
    fn grids(&self, solver: &Solver<'_>) -> Vec<Contraption> {
        let square = |side: usize| Size::new(side, side);
        let chosen = [grids::empty(square(3)), grids::empty(square(1))]
            .into_iter()
            .chain(diagnose::edge_cases(solver.parts));
        let largest = self.side.unwrap_or(REAL_SIDE);
        let sides = match self.side {
            Some(side) => vec![side; 3],
            None => {
                [4, 5, 6, 8, 10].repeat(6).into_iter().chain([12, 14, 16, 20, 24, 32, 48]).collect()
            }
        };
        let density = |index: usize| [0.15, 0.3, 0.5][index % 3];
        let mut random: Vec<Contraption> = sides
            .into_iter()
            .enumerate()
            .map(|(index, side)| grids::random(square(side), density(index), self.seed, index))
            .collect();
        random.sort_by_key(|grid| grid.size().area());
        let real = lavabeam::generate(square(largest), 0.1, self.seed)
            .into_iter()
            .chain([grids::serpentine(largest)]);
        let chosen = chosen.map(|grid| grids::fitted(grid, self.side));
        chosen.chain(random).chain(real).chain(self.inputs.iter().cloned()).collect()
    }

    fn rectangles(&self) -> impl Iterator<Item = Contraption> {
        let sizes = [(2, 3), (3, 2), (1, 4), (4, 1), (4, 9), (9, 4), (6, 15), (15, 6)];
        sizes.into_iter().enumerate().map(|(index, (rows, cols))| {
            grids::random(Size::new(rows, cols), 0.25, self.seed, index)
        })
    }
}

fn first_failure(
    solver: &mut Solver<'_>,
    grids: impl IntoIterator<Item = Contraption>,
) -> Result<Option<Trial>> {
    for grid in grids {
        let trial = solver.try_on(&grid, "testing")?;
        if !trial.passed {
            return Ok(Some(trial));
        }
    }
    Ok(None)
}

/// Whether two quite different grids get just what `failure` got.
fn always_the_same(solver: &mut Solver<'_>, plan: &Plan, failure: &Trial) -> Result<bool> {
    for grid in [grids::empty(Size::new(2, 2)), grids::serpentine(plan.side.unwrap_or(6))] {
        if solver.try_on(&grids::fitted(grid, plan.side), "testing")?.outcome != failure.outcome {
            return Ok(false);
        }
    }
    Ok(true)
}

fn shrink(solver: &mut Solver<'_>, plan: &Plan, smallest: &mut Trial) -> Result {
    let (size, began) = (smallest.puzzle.size(), Instant::now());
    let cuts = match plan.side {
        Some(_) => Cuts::None,
        None if size.rows == size.cols => Cuts::Square,
        None => Cuts::Any,
    };
    let mut stopped = Ok(());
    diagnose::shrink(smallest.puzzle.contraption.clone(), cuts, |grid| {
        if began.elapsed() + smallest.process.elapsed > SHRINKING {
            return None;
        }
        let trial =
            solver.try_on(grid, "shrinking").map_err(|failure| stopped = Err(failure)).ok()?;
        let fails =
            !trial.passed && discriminant(&trial.outcome) == discriminant(&smallest.outcome);
        if fails {
            *smallest = trial;
        }
        Some(fails)
    });
    stopped
}

/// The variants that agree with every run, after runs chosen to part them and to catch them out.
fn name(solver: &mut Solver<'_>, plan: &Plan, failure: &Trial) -> Result<Vec<&'static Variant>> {
    const PURPOSE: &str = "looking for the cause";
    // An empty floor tells a path that is too long from a grid that is too large.
    solver.try_on(&grids::empty(failure.puzzle.size()), PURPOSE)?;
    let mut suspects = Suspects::all(solver.parts);
    let mut trials: Vec<&Trial> = solver.trials.iter().collect();
    trials.sort_by_key(|trial| (trial.passed, trial.puzzle.size().area()));
    for trial in trials {
        suspects.observe(&trial.puzzle, &trial.outcome);
    }

    // Grids that nothing was shrunk to, so that agreeing on them means something.
    let fresh = (0..300).map(|index| {
        let side = 5 + index % 6;
        grids::random(Size::new(side, side), [0.25, 0.5][index / 6 % 2], !plan.seed, index)
    });
    let (began, mut confirmations) = (Instant::now(), 0);
    for grid in fresh.chain(grids::pool()) {
        if suspects.variants.is_empty() || began.elapsed() > NAMING {
            break;
        }
        let puzzle = Puzzle::new(grids::fitted(grid, plan.side));
        let confirms = confirmations < CONFIRMATIONS && suspects.fail_on(&puzzle);
        if confirms || suspects.differ_on(&puzzle) {
            suspects.observe(&puzzle, &solver.try_on(&puzzle.contraption, PURPOSE)?.outcome);
            confirmations += usize::from(confirms);
        }
    }
    Ok(suspects.variants)
}
