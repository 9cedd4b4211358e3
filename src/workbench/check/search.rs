//! Looks for a grid on which the solver fails, makes sure of it, and shrinks it.

use std::mem::discriminant;
use std::rc::Rc;

use super::bench::{Bench, Stopped, Trial};
use super::cause::{self, Cause};
use super::format::Format;
use super::report::{Failure, Outcome, Verdict};
use super::settle::{self, Grade};
use super::{Ending, Host};
use crate::Contraption;
use crate::grid::Size;
use crate::workbench::Part;
use crate::workbench::mistakes::catalogue::{VARIANTS, Variant};
use crate::workbench::mistakes::grids::{self, POOL, square};
use crate::workbench::mistakes::{Cuts, Fate, Puzzle, Shrinker};

/// A solver may need this many rows without being at fault.
const SMALLEST_SIDE: usize = 3;

pub async fn search(bench: &mut Bench<'_, impl Host>) -> Verdict {
    let mut may_change_format = bench.own.is_none();
    loop {
        let Some(mut failure) = find_failure(bench).await else { return pass(bench).await };
        let cause = if is_flaky(bench, &failure).await {
            Cause::Flaky
        } else if let Some(format) = format_that_works(bench, &failure).await {
            // With no input to go by, our guess was at fault and not the solver.
            if std::mem::take(&mut may_change_format) {
                bench.way.format = format;
                continue;
            }
            Cause::Format { fails: bench.way.format, works: format }
        } else {
            failure = shrunk(bench, failure).await;
            if is_flaky(bench, &failure).await {
                Cause::Flaky
            } else {
                cause::find(bench, &failure).await
            }
        };
        if let Some(trial) = bench.try_own_input().await {
            // Its numbers may be the first that are large enough to have their thousands grouped.
            bench.passes(&trial);
        }
        return Verdict::Fault { failure: Box::new(Failure::new(bench, &failure)), cause };
    }
}

async fn pass(bench: &mut Bench<'_, impl Host>) -> Verdict {
    let right = || bench.relevant().filter(|trial| bench.is_right(trial));
    let (grids, largest) =
        (right().count(), right().map(|trial| trial.puzzle.size()).max_by_key(|size| size.area()));
    let Some(largest) = largest.filter(|_| !bench.is_interrupted()) else {
        return Verdict::Interrupted;
    };
    let is_finished = |(_, text): &(Contraption, String)| {
        bench.trial_on(text).is_some_and(|trial| trial.run.ending != Ending::TimedOut)
    };
    let is_slow =
        !written(bench, small_grids(bench)).iter().chain(&large_grids(bench)).all(is_finished);

    bench.begin("trying other shapes", 5);
    let shapes = [(2, 3), (3, 2), (1, 4), (4, 1), (4, 9), (9, 4), (6, 15), (15, 6), (2, 2), (1, 1)];
    let odd_grids = shapes.into_iter().enumerate().filter(|_| bench.way.side.is_none());
    let odd_grids = odd_grids.map(|(index, (rows, cols))| {
        grids::random(Size::new(rows, cols), 0.25, bench.plan.seed, index)
    });
    let odd = first_failure(bench, written(bench, odd_grids)).await;
    Verdict::Pass {
        grids,
        largest,
        is_slow,
        odd_shape: odd.map(|trial| Box::new(Failure::new(bench, &trial))),
    }
}

async fn find_failure(bench: &mut Bench<'_, impl Host>) -> Option<Rc<Trial>> {
    bench.begin("trying small grids", 25);
    if let Some(failure) = first_failure(bench, written(bench, small_grids(bench))).await {
        return Some(failure);
    }
    bench.begin("trying large grids", 65);
    let failure = first_failure(bench, large_grids(bench)).await;
    // A timeout may have looked like slowness until a later grid was quick.
    failure.or_else(|| bench.relevant().find(|trial| bench.is_hang(trial)).cloned())
}

async fn first_failure(
    bench: &mut Bench<'_, impl Host>,
    grids: Vec<(Contraption, String)>,
) -> Option<Rc<Trial>> {
    for (grid, text) in grids {
        // When time is up, the runs that were made before can still show a failure.
        let Ok(mut trial) = bench.try_text(&grid, text).await else { continue };
        if bench.is_hang(&trial) {
            trial = bench.repeat(&trial).await.ok()?;
        }
        if is_failure(bench, &trial) {
            return Some(trial);
        }
    }
    None
}

fn is_failure(bench: &mut Bench<'_, impl Host>, trial: &Trial) -> bool {
    if trial.run.ending == Ending::TimedOut { bench.is_hang(trial) } else { !bench.passes(trial) }
}

fn written(
    bench: &Bench<'_, impl Host>,
    grids: impl IntoIterator<Item = Contraption>,
) -> Vec<(Contraption, String)> {
    let with_text = |grid: Contraption| {
        let text = bench.way.format.write(&grid);
        (grid, text)
    };
    grids.into_iter().map(with_text).collect()
}

/// Plain grids, loops, a grid for each known mistake, and random ones.
fn small_grids(bench: &Bench<'_, impl Host>) -> Vec<Contraption> {
    let rings =
        grids::rings().map(|ring| grids::padded(&ring, bench.way.side.unwrap_or(ring.size().rows)));
    let random =
        [4, 5, 6, 8, 10].into_iter().flat_map(|side| [side; 6]).enumerate().map(|(index, side)| {
            grids::random(square(side), [0.15, 0.3, 0.5][index % 3], bench.plan.seed, index)
        });
    let fitted = edge_cases(bench.parts)
        .into_iter()
        .chain([grids::closed_rings()])
        .chain(random)
        .map(|grid| bench.fitted(grid));
    settle::plain_grids(bench.way.side).into_iter().chain(rings).chain(fitted).collect()
}

/// The user's further grids, a ladder of sizes, their own input, one like it, and the longest path.
fn large_grids(bench: &Bench<'_, impl Host>) -> Vec<(Contraption, String)> {
    let (seed, real) = (bench.plan.seed, bench.real_side());
    let ladder = [12, 16, 20, 24, 32, 48, 72].into_iter().filter(|_| bench.way.side.is_none());
    let ladder = ladder
        .enumerate()
        .map(|(index, side)| grids::random(square(side), [0.15, 0.3, 0.5][index % 3], seed, index));
    let like_real = crate::generate(square(real), 0.1, seed).into_iter();
    let dense = bench.way.side.map(|side| grids::random(square(side), 0.3, seed, 0));

    let mut grids = written(bench, bench.plan.inputs.iter().cloned().chain(ladder));
    grids.extend(bench.own.clone().map(|own| (own.contraption, own.text)));
    grids.extend(written(bench, like_real.chain(dense).chain([grids::serpentine(real)])));
    grids
}

/// A few grids of the pool that between them expose every variant that a small grid can, so that a
/// new mistake brings its own test.
pub fn edge_cases(parts: &[Part]) -> Vec<Contraption> {
    let mut chosen: Vec<&Puzzle> = Vec::new();
    for variant in VARIANTS.iter().filter(|variant| !variant.form.is_rare) {
        let model = Variant::model(&[variant]);
        let exposes = |puzzle: &&Puzzle| {
            parts.iter().any(|&part| {
                let prediction = model.predict(puzzle, part);
                prediction.count != part.of(&puzzle.answers) || prediction.fate >= Fate::Overflows
            })
        };
        if !chosen.iter().any(exposes) {
            chosen.extend(
                POOL.iter().filter(|puzzle| puzzle.size().rows >= SMALLEST_SIDE).find(exposes),
            );
        }
    }
    chosen.into_iter().map(|puzzle| puzzle.contraption.clone()).collect()
}

/// Whether the same grid gets another outcome. A timeout was repeated when it was found.
async fn is_flaky(bench: &mut Bench<'_, impl Host>, failure: &Trial) -> bool {
    bench.begin("making sure", 10);
    for _ in 0..2 {
        if failure.run.ending == Ending::TimedOut || bench.go_on().is_err() {
            break;
        }
        let Ok(again) = bench.repeat(failure).await else { break };
        if again.run.ending != Ending::TimedOut && bench.outcome(&again) != bench.outcome(failure) {
            return true;
        }
    }
    false
}

/// A format in which the solver gets the failing grid right, and the plain ones too. That may be the
/// present one, if the failure was on the user's own file and something else in it is odd.
async fn format_that_works(bench: &mut Bench<'_, impl Host>, failure: &Trial) -> Option<Format> {
    bench.begin("trying other line endings", 15);
    let (present, places) = (bench.way.format, bench.places.clone());
    let mut working = None;
    for format in settle::formats_to_try(bench) {
        bench.way.format = format;
        let is_new = format.write(&failure.puzzle.contraption) != failure.text;
        if is_new
            && bench
                .try_on(&failure.puzzle.contraption)
                .await
                .is_ok_and(|trial| bench.is_right(&trial))
            && settle::grade(bench, 0).await.0 == Grade::Right
        {
            working = Some(format);
            break;
        }
    }
    (bench.way.format, bench.places) = (present, places);
    working
}

async fn shrunk(bench: &mut Bench<'_, impl Host>, failure: Rc<Trial>) -> Rc<Trial> {
    let mut smallest = Rc::clone(&failure);
    // If time runs out, what has been reached by then will do.
    let _ = shrink(bench, &mut smallest).await;
    let is_new_timeout =
        smallest.run.ending == Ending::TimedOut && !Rc::ptr_eq(&smallest, &failure);
    // On a busy machine one run may stall on an innocent grid.
    if is_new_timeout && !bench.repeat(&smallest).await.is_ok_and(|again| bench.is_hang(&again)) {
        return failure;
    }
    smallest
}

async fn shrink(bench: &mut Bench<'_, impl Host>, smallest: &mut Rc<Trial>) -> Result<(), Stopped> {
    bench.begin("shrinking the grid", 20);
    let size = smallest.puzzle.size();
    let cuts = match bench.way.side {
        Some(_) => Cuts::None,
        None if size.rows == size.cols => Cuts::Square { smallest: smallest_side(bench).await? },
        None => Cuts::Any,
    };
    let kind = discriminant(&bench.outcome(smallest));
    let mut shrinker = Shrinker::new(smallest.puzzle.contraption.clone(), cuts);
    while let Some(smaller) = shrinker.propose() {
        let trial = bench.try_on(&smaller).await?;
        let outcome = bench.outcome(&trial);
        // The places stay as they are: tiny grids are poor evidence for them.
        let fails = if outcome == Outcome::TimedOut {
            bench.is_hang(&trial)
        } else {
            !bench.is_right(&trial)
        };
        if fails && discriminant(&outcome) == kind {
            shrinker.keep(smaller);
            *smallest = trial;
        }
    }
    Ok(())
}

/// One, unless the solver treats a tiny empty floor differently from a small one.
async fn smallest_side(bench: &mut Bench<'_, impl Host>) -> Result<usize, Stopped> {
    let mut kinds = Vec::new();
    for side in 1..=SMALLEST_SIDE {
        let trial = bench.try_on(&grids::empty(square(side))).await?;
        kinds.push((discriminant(&bench.outcome(&trial)), bench.is_right(&trial)));
    }
    Ok(if kinds.iter().all(|kind| *kind == kinds[0]) { 1 } else { SMALLEST_SIDE })
}
