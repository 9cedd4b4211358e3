//! Looks for a grid on which the solver fails: in the course, by chance, and at the real size.

use lavabeam::grid::Size;
use lavabeam::{Beam, Contraption, Trace};

use super::connect::Connection;
use super::host::{Host, Plan};
use super::runs::Stage;
use super::solver::{Counterexample, Solver};
use crate::Part;
use crate::course::{COURSE, Topic};
use crate::mistakes::End;
use crate::mistakes::grids::{self, REAL_SIDE, square};
use crate::observation::{Stopped, Subject};

const RANDOM_GRIDS: usize = 5;
/// The sides on the way up to the real one.
const LADDER: [usize; 3] = [16, 28, 48];
/// A wide grid and a tall one. In both, the beam gets into every corner but one.
const ODD_SHAPES: [&str; 2] =
    [r".\..... .-....\ ....... \.....-", r".\.. .|.. .... .-.\ .... .... \..-"];

pub async fn search(
    solver: &mut Solver<'_, impl Host>,
    plan: &Plan,
) -> Result<Option<Counterexample>, Stopped> {
    solver.runs.begin(Stage::OwnInputEarly);
    solver.own_input().await?;
    if let Some(found) = course(solver).await? {
        return Ok(Some(found));
    }
    if let Some(trial) = solver.connection.misread_trial().cloned() {
        return solver.judge(Some(trial), solver.parts()).await;
    }
    if let Some(found) = random_grids(solver, plan.seed).await? {
        return Ok(Some(found));
    }
    let found = large_grids(solver, plan).await;
    if found.is_none() && solver.runs.is_interrupted() { Err(Stopped) } else { Ok(found) }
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
pub async fn odd_shape(solver: &mut Solver<'_, impl Host>) -> Option<Counterexample> {
    solver.runs.begin(Stage::RandomGrids);
    for grid in ODD_SHAPES.map(grids::drawn) {
        if solver.fit(&grid).as_ref() == Some(&grid)
            && let Some(found) = solver.test(&grid, solver.parts()).await.ok()?
        {
            return Some(found);
        }
    }
    None
}

/// The grids of growing size, and then the user's input or one like it. They are the same for every seed.
pub fn ladder(connection: &Connection) -> Vec<Contraption> {
    let side = connection.only_side();
    let rungs = LADDER.into_iter().filter(|_| side.is_none()).map(like_real);
    let own = connection.own().map(|own| own.contraption.clone());
    rungs.chain([own.unwrap_or_else(|| like_real(side.unwrap_or(REAL_SIDE)))]).collect()
}

async fn course(solver: &mut Solver<'_, impl Host>) -> Result<Option<Counterexample>, Stopped> {
    solver.runs.begin(Stage::Course);
    let mut passed = Vec::new();
    for (topic, part) in topics(solver.parts()) {
        for case in COURSE.iter().filter(|case| case.topic == topic && !case.is_large()) {
            if let Some(found) = solver.test(&case.puzzle.contraption, &[part]).await? {
                return Ok(Some(Counterexample { case: Some(case), ..found }));
            }
            passed.push(&case.puzzle.contraption);
        }
    }
    // Those runs have the other part's answers too.
    for grid in passed {
        if let Some(found) = solver.test(grid, solver.parts()).await? {
            return Ok(Some(found));
        }
    }
    Ok(None)
}

async fn random_grids(
    solver: &mut Solver<'_, impl Host>,
    seed: u64,
) -> Result<Option<Counterexample>, Stopped> {
    solver.runs.begin(Stage::RandomGrids);
    // With one part there are fewer cases, which leaves runs to spare.
    let count = if solver.parts() == [Part::One] { 4 * RANDOM_GRIDS } else { RANDOM_GRIDS };
    for index in 0..count {
        let (side, density) = [(10, 0.3), (7, 0.5), (12, 0.2), (8, 0.4), (9, 0.6)][index % 5];
        let side = solver.connection.only_side().map_or(side, |only| only.min(side));
        let grid = lively(square(side), density, seed, index);
        if let Some(found) = solver.test(&grid, solver.parts()).await? {
            return Ok(Some(found));
        }
    }
    Ok(None)
}

/// Each of these stages has a budget. What that leaves out is in the report.
async fn large_grids(solver: &mut Solver<'_, impl Host>, plan: &Plan) -> Option<Counterexample> {
    let parts = solver.parts();
    solver.runs.begin(Stage::OwnInput);
    for grid in &plan.inputs {
        if let Ok(Some(found)) = solver.test(grid, parts).await {
            return Some(found);
        }
    }

    let mut rungs = ladder(&solver.connection);
    let real = rungs.pop()?;
    solver.runs.begin(Stage::LargeGrids);
    for grid in rungs {
        if let Ok(Some(found)) = solver.test(&grid, parts).await {
            return Some(found);
        }
    }

    solver.runs.begin(Stage::LargeGrids);
    for case in COURSE.iter().filter(|case| case.is_large() && parts.contains(&Part::Two)) {
        let Ok(trial) = solver.trial(&case.puzzle.contraption).await else { break };
        // These grids have no loop, so a solver that doesn't finish one is only slow.
        if trial.as_ref().is_some_and(|trial| solver.connection.observe(trial).end >= End::Hung) {
            break;
        }
        if let Ok(Some(found)) = solver.judge(trial, parts).await {
            return Some(Counterexample { case: Some(case), ..found });
        }
    }

    solver.runs.begin(Stage::OwnInput);
    let trial = match solver.connection.own() {
        Some(_) => solver.own_input().await,
        None => solver.trial(&real).await,
    };
    solver.judge(trial.ok()?, parts).await.ok()?
}

/// A grid whose light spreads as it does on a real input, which has 11 optics in a row.
fn like_real(side: usize) -> Contraption {
    lively(square(side), (11.0 / side as f64).min(0.35), 1, side)
}

/// Of a few random grids, the one on which part 1 gets furthest. On most it soon leaves.
fn lively(size: Size, density: f64, seed: u64, index: usize) -> Contraption {
    const TRIES: usize = 12;
    let tries = (0..TRIES).map(|turn| grids::random(size, density, seed, TRIES * index + turn));
    let energized =
        |grid: &Contraption| Trace::new(grid, Beam::PART1).map(|trace| trace.energized()).ok();
    tries.max_by_key(energized).expect("there are some tries")
}
