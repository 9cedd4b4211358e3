//! Looks for a grid on which the solver fails: in the course, by chance, and at the real size.

use super::report::Failure;
use super::runs::Stage;
use super::solver::Solver;
use super::speed::Speed;
use super::{Host, Plan};
use crate::Part;
use crate::blocks::Block;
use crate::cause::{Stopped, Subject};
use crate::course::{COURSE, Topic};
use crate::mistakes::grids::{self, square};
use lavabeam::grid::Size;
use lavabeam::{Beam, Contraption, Trace};

/// Random grids bring a pass up to this many runs, before the large grids and the odd shape.
const SMALL_RUNS: usize = 54;
const FEWEST_RANDOM: usize = 3;
/// The sides on the way up to the real one.
const LADDER: [usize; 3] = [16, 28, 48];

pub async fn search(
    solver: &mut Solver<'_, impl Host>,
    plan: &Plan,
) -> Result<Option<Failure>, Stopped> {
    if let Some(grid) = &plan.retry {
        retry(solver, grid).await?;
    }
    solver.during(Stage::OwnInputEarly).own_input().await?;
    if let Some(failure) = course(solver).await? {
        return Ok(Some(failure));
    }
    if let Some(trial) = solver.connection.misread_trial() {
        return Ok(Failure::of(solver.connection, trial, solver.connection.parts()));
    }
    if let Some(failure) = random_grids(solver, plan.seed).await? {
        return Ok(Some(failure));
    }
    let failure = large_grids(solver, plan).await;
    if failure.is_none() && solver.runs.is_interrupted() { Err(Stopped) } else { Ok(failure) }
}

/// The topics in the order in which they are tried, each with the part that it is judged by. With
/// only part 2 to go by, a wrong entry would fail any topic, so the entries come first.
pub fn topics(parts: &[Part]) -> Vec<(Topic, Part)> {
    let of_tracing = Topic::ALL.into_iter().filter(|&topic| topic != Topic::Entries);
    let mut topics: Vec<(Topic, Part)> = of_tracing.map(|topic| (topic, parts[0])).collect();
    if let Some(index) = parts.iter().position(|&part| part == Part::Two) {
        topics.insert(if index == 0 { 0 } else { topics.len() }, (Topic::Entries, Part::Two));
    }
    topics
}

/// A failure on a shape that no real input has.
pub async fn odd_shape(solver: &mut Solver<'_, impl Host>, plan: &Plan) -> Option<Failure> {
    let (parts, only_side) = (solver.connection.parts(), solver.connection.only_side());
    let grid = only_side.is_none().then(|| lively(Size::new(4, 7), 0.3, plan.seed, 0))?;
    solver.during(Stage::RandomGrids).test(&grid, parts).await.ok()?
}

async fn retry(solver: &mut Solver<'_, impl Host>, grid: &Contraption) -> Result<(), Stopped> {
    let mut solver_now = solver.during(Stage::OwnInputEarly);
    let seen = solver_now.observe(grid).await?;
    let parts = solver_now.parts();
    let news = match seen {
        Some(seen) if seen.fails(parts).is_some() => "It still fails on the grid of last time.",
        Some(seen) if seen.answers(parts) => "It is now right on the grid of last time.",
        _ => return Ok(()),
    };
    solver.runs.tell(vec![Block::text(news)]);
    Ok(())
}

async fn course(solver: &mut Solver<'_, impl Host>) -> Result<Option<Failure>, Stopped> {
    let mut solver = solver.during(Stage::Course);
    let mut passed: Vec<Contraption> = Vec::new();
    for (topic, part) in topics(solver.parts()) {
        for case in COURSE.iter().filter(|case| case.topic == topic) {
            let Some(grid) = solver.connection().grid_of(case) else { continue };
            if let Some(failure) = solver.test(&grid, &[part]).await? {
                return Ok(Some(Failure { case: Some(case), ..failure }));
            }
            passed.push(grid);
        }
    }
    // Those runs have the other part's answers too.
    for grid in passed {
        if let Some(failure) = solver.test(&grid, solver.parts()).await? {
            return Ok(Some(failure));
        }
    }
    Ok(None)
}

async fn random_grids(
    solver: &mut Solver<'_, impl Host>,
    seed: u64,
) -> Result<Option<Failure>, Stopped> {
    // A run that was repeated doesn't count, since that depends on the machine.
    let log = solver.runs.log();
    let is_first =
        |&index: &usize| log[..index].iter().all(|old| old.handout != log[index].handout);
    let count = SMALL_RUNS.saturating_sub((0..log.len()).filter(is_first).count());

    let mut solver = solver.during(Stage::RandomGrids);
    for index in 0..count.max(FEWEST_RANDOM) {
        let (side, density) = [(10, 0.3), (7, 0.5), (12, 0.2), (8, 0.4), (9, 0.6)][index % 5];
        let grid = match solver.only_side() {
            Some(only) => {
                grids::stretched(&lively(square(side.min(only)), density, seed, index), only)
            }
            None => lively(square(side), density, seed, index),
        };
        if let Some(failure) = solver.test(&grid, solver.parts()).await? {
            return Ok(Some(failure));
        }
    }
    Ok(None)
}

/// The user's further grids, a ladder of sizes, and then their own input or one like it.
async fn large_grids(solver: &mut Solver<'_, impl Host>, plan: &Plan) -> Option<Failure> {
    let connection = solver.connection;
    let parts = connection.parts();
    let mut further = solver.during(Stage::OwnInput);
    for grid in &plan.inputs {
        if let Ok(Some(failure)) = further.test(grid, parts).await {
            return Some(failure);
        }
    }
    let mut climbing = solver.during(Stage::LargeGrids);
    for grid in ladder(connection.only_side(), plan.seed) {
        if let Ok(Some(failure)) = climbing.test(&grid, parts).await {
            return Some(failure);
        }
    }

    let mut solver = solver.during(Stage::OwnInput);
    let trial = match connection.own() {
        Some(_) => solver.own_input().await,
        None => solver.trial(&Speed::real_grid(connection, plan.seed)).await,
    };
    solver.judge(trial.ok()?, parts).await.ok()?
}

pub fn ladder(only_side: Option<usize>, seed: u64) -> impl Iterator<Item = Contraption> {
    let sides = LADDER.into_iter().filter(move |_| only_side.is_none());
    sides.map(move |side| like_real(side, seed))
}

/// A grid whose light spreads as it does on a real input, which has 11 optics in a row.
pub fn like_real(side: usize, seed: u64) -> Contraption {
    lively(square(side), (11.0 / side as f64).min(0.35), seed, side)
}

/// Of a few random grids, the one on which part 1 gets furthest. On most it soon leaves.
fn lively(size: Size, density: f64, seed: u64, index: usize) -> Contraption {
    const TRIES: usize = 12;
    let tries = (0..TRIES).map(|turn| grids::random(size, density, seed, TRIES * index + turn));
    let energized =
        |grid: &Contraption| Trace::new(grid, Beam::PART1).map(|trace| trace.energized()).ok();
    tries.max_by_key(energized).expect("there are some tries")
}
