//! A theory that fits the runs so far has to predict runs that it hasn't seen.

use super::evidence::{Evidence, Observation};
use super::theory::Theory;
use crate::Contraption;
use crate::workbench::check::bench::{Bench, Stopped};
use crate::workbench::check::{Host, Outcome};
use crate::workbench::mistakes::grids::{self, POOL, square};
use crate::workbench::mistakes::{Fate, Model, Puzzle};

/// The fresh grids on which the theory has to predict a failure, and a right answer. A hang costs a
/// whole timeout, so it counts for several.
const FAILURES: usize = 9;
const HANG: usize = 3;
const SUCCESSES: usize = 16;

/// What a model does with a grid: its counts, or nothing if it never gets that far.
type Forecast = Option<Vec<usize>>;

/// If the theory holds, the rivals that no grid tells from it.
pub async fn challenge(
    bench: &mut Bench<'_, impl Host>,
    evidence: &mut Evidence,
    theory: &Theory,
) -> Result<Option<Vec<Theory>>, Stopped> {
    let Some(alike) = meet_rivals(bench, evidence, theory).await? else { return Ok(None) };
    let holds = predicts_fresh_grids(bench, evidence, theory).await?;
    Ok(holds.then(|| alike.into_iter().filter(|rival| evidence.agrees_with(rival)).collect()))
}

/// Runs a grid that parts the theory from each neighbour that fits as well. That is also how a
/// second fault comes to light.
async fn meet_rivals(
    bench: &mut Bench<'_, impl Host>,
    evidence: &mut Evidence,
    theory: &Theory,
) -> Result<Option<Vec<Theory>>, Stopped> {
    let model = theory.model();
    let with_forecast = |puzzle: Puzzle| (forecast(evidence, theory, &model, &puzzle), puzzle);
    let mut stock: Vec<(Forecast, Puzzle)> =
        stock(bench, evidence.side).into_iter().map(with_forecast).collect();
    stock.sort_by_key(|(forecast, _)| forecast.is_none());

    let mut alike = Vec::new();
    for rival in theory.neighbours(evidence) {
        bench.go_on()?;
        if !evidence.may_agree_with(&rival) {
            continue;
        }
        let its_model = rival.model();
        let differs = |(ours, puzzle): &&(Forecast, Puzzle)| {
            forecast(evidence, &rival, &its_model, puzzle) != *ours
        };
        if let Some((_, puzzle)) = stock.iter().find(differs) {
            let seen = evidence.observe(bench, &puzzle.contraption).await?;
            if seen.is_some_and(|seen| is_surprise(evidence, theory, &seen)) {
                return Ok(None);
            }
        } else if rival.variants.len() <= theory.variants.len() {
            alike.push(rival);
        }
    }
    Ok(Some(alike))
}

async fn predicts_fresh_grids(
    bench: &mut Bench<'_, impl Host>,
    evidence: &mut Evidence,
    theory: &Theory,
) -> Result<bool, Stopped> {
    let model = theory.model();
    let (mut failures, mut successes) = (0, 0);
    for (grid, is_large) in fresh_grids(bench, evidence, theory) {
        if bench.trial_on(&bench.way.format.write(&grid)).is_some() || is_large && failures > 0 {
            continue;
        }
        let puzzle = Puzzle::new(grid);
        let parts = theory.parts_known(evidence, &puzzle);
        let right = Some(parts.iter().map(|part| part.of(&puzzle.answers)).collect());
        let expects_success = !is_large && forecast(evidence, theory, &model, &puzzle) == right;
        let has_enough =
            if expects_success { successes >= SUCCESSES } else { failures >= FAILURES };
        if has_enough {
            continue;
        }
        let Some(seen) = evidence.observe(bench, &puzzle.contraption).await? else { continue };
        if is_surprise(evidence, theory, &seen) {
            return Ok(false);
        } else if parts.iter().all(|&part| seen.outcome.count(part) == Some(puzzle.right(part))) {
            successes += 1;
        } else {
            failures += if seen.outcome == Outcome::TimedOut { HANG } else { 1 };
        }
    }
    Ok(failures > 0)
}

fn is_surprise(evidence: &Evidence, theory: &Theory, seen: &Observation) -> bool {
    seen.misses(&theory.model(), theory.parts_known(evidence, seen.puzzle())) > 0
}

fn forecast(evidence: &Evidence, theory: &Theory, model: &Model, puzzle: &Puzzle) -> Forecast {
    let count = |&part| {
        let prediction = model.predict(puzzle, part);
        (prediction.fate < Fate::Overflows).then_some(prediction.count)
    };
    theory.parts_known(evidence, puzzle).iter().map(count).collect()
}

/// The grids from which one is picked to part two theories.
fn stock(bench: &Bench<'_, impl Host>, side: usize) -> Vec<Puzzle> {
    let pool = POOL.iter().filter(|puzzle| puzzle.size().area() > 4);
    let Some(only_side) = bench.way.side else {
        let measured =
            (0..300).map(|index| grids::random(square(side), [0.3, 0.55][index % 2], 2, index));
        return pool.cloned().chain(measured.map(Puzzle::new)).collect();
    };
    // Large grids are slow to model, so there are fewer.
    let rings = grids::rings().map(|ring| grids::padded(&ring, only_side));
    rings
        .chain(pool.step_by(8).map(|puzzle| bench.fitted(puzzle.contraption.clone())))
        .map(Puzzle::new)
        .collect()
}

/// Random grids, and then large ones for a fault that only a long path shows.
fn fresh_grids(
    bench: &Bench<'_, impl Host>,
    evidence: &Evidence,
    theory: &Theory,
) -> Vec<(Contraption, bool)> {
    let small = (0..if bench.way.side.is_none() { 3000 } else { 200 }).map(|index| {
        let side = if theory.census.is_some() { evidence.side } else { 5 + index % 6 };
        (bench.fitted(grids::random(square(side), [0.25, 0.5][index / 6 % 2], 3, index)), false)
    });
    let sides = bench.way.side.map_or_else(|| vec![40, bench.real_side() - 1], |side| vec![side]);
    let large = sides
        .into_iter()
        .flat_map(|side| [grids::serpentine(side), grids::random(square(side), 0.1, 3, 0)]);
    small.chain(large.map(|grid| (grid, true))).collect()
}
