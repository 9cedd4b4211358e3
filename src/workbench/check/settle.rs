//! Finds the way in which a solver works, before anything is held against it.
//!
//! It gets plain grids: no loops, and at most a few optics. If it fails on one, it gets them again
//! at the size of a real input and with other line endings, and the way that goes best is kept.

use super::answers::{self, Place};
use super::bench::{Bench, Stopped, Way};
use super::format::Format;
use super::numbers::numbers;
use super::report::{Trouble, Verdict};
use super::{Ending, Host};
use crate::workbench::Part;
use crate::workbench::mistakes::Puzzle;
use crate::workbench::mistakes::grids::{self, square};
use crate::{Beam, Contraption, Tile};

/// The side of the plain grids that try the entries, and of the first grid of all.
const SIDE: usize = 5;
/// The grids that have to show where the answers are, and those after which we give up on a solver
/// that shows no sign of life.
const TELLING: usize = 7;
const PATIENCE: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// No answers can be read.
    Silent,
    FailsOnEmptyFloor,
    FailsOnSome,
    Right,
}

/// How one way went.
struct Attempt {
    way: Way,
    places: Option<Vec<Place>>,
    grade: Grade,
    /// The index of the plain grid that it failed on.
    failed_at: usize,
}

/// Sets the bench's way and places, or says why there can be no verdict.
pub async fn settle(bench: &mut Bench<'_, impl Host>) -> Result<(), Verdict> {
    let first = bench.fitted(grids::empty(square(SIDE)));
    bench.warm_up(&first).await.map_err(|Stopped| Verdict::Interrupted)?;
    bench.begin("finding its answers", 45);
    let usual = bench.way;
    let mut best = attempt(bench, 0).await;

    // No other size or line ending brings back a module or a file.
    let lacks_something = bench.trials.iter().all(|trial| {
        trial.run.ending != Ending::Succeeded
            && matches!(
                Trouble::of_failed(&trial.run),
                Trouble::MissingModule | Trouble::MissingFile
            )
    });
    bench.begin("trying other sizes and line endings", if best.places.is_some() { 12 } else { 30 });
    let sides = [usual.side, Some(bench.real_side())];
    let ways =
        formats_to_try(bench).into_iter().flat_map(|format| sides.map(|side| Way { side, format }));
    for way in ways.filter(|&way| way != usual && !lacks_something) {
        if best.grade == Grade::Right {
            break;
        }
        // Places are trusted once they have given a right answer.
        bench.places = best.places.clone().filter(|_| best.grade == Grade::FailsOnSome);
        bench.way = way;
        let next = attempt(bench, best.failed_at).await;
        if next.grade > best.grade {
            best = next;
        }
    }

    (bench.way, bench.places) = (best.way, best.places);
    // If its own input's format is not one that it works with, the search will say so.
    if bench.own.is_some() {
        bench.way.format = usual.format;
    }
    if bench.places.is_some() {
        return Ok(());
    }
    Err(trouble(bench).await)
}

async fn attempt(bench: &mut Bench<'_, impl Host>, likeliest: usize) -> Attempt {
    let (grade, failed_at) = grade(bench, likeliest).await;
    Attempt { way: bench.way, places: bench.places.clone(), grade, failed_at }
}

/// The present format, and those that might be what the solver needs. A `\r` on every row would hide
/// a bound that is one column short, so we add those only for a solver that can't find the rows.
pub fn formats_to_try(bench: &Bench<'_, impl Host>) -> Vec<Format> {
    let Way { side, format } = bench.way;
    let floor = grids::empty(square(side.unwrap_or(SIDE)));
    let outcome = bench.trial_on(&format.write(&floor)).map(|trial| bench.outcome(&trial));
    let count = outcome.and_then(|outcome| outcome.count(bench.parts[0]));
    let finds_rows = count.is_some_and(|count| count < floor.size().area() as i64);
    let adds_returns = |other: &Format| other.has_crlf && !format.has_crlf;
    format.and_others().into_iter().filter(|other| !(finds_rows && adds_returns(other))).collect()
}

/// How the solver does on the plain grids in the present way, and the index of the one that it
/// fails on. To save runs, it begins with the `likeliest` to fail. A grade that time cuts short is
/// the worst that is still possible.
pub async fn grade(bench: &mut Bench<'_, impl Host>, likeliest: usize) -> (Grade, usize) {
    let grids = plain_grids(bench.way.side);
    if bench.places.is_none() {
        let _ = learn_places(bench, &grids).await;
        bench.places = answers::learn(&bench.samples(), bench.parts);
    }
    if bench.places.is_none() {
        return (Grade::Silent, 0);
    }
    for index in [0, likeliest].into_iter().chain(1..grids.len()) {
        let Some(grid) = grids.get(index) else { continue };
        if !bench.try_on(grid).await.is_ok_and(|trial| bench.passes(&trial)) {
            return (if index == 0 { Grade::FailsOnEmptyFloor } else { Grade::FailsOnSome }, index);
        }
    }
    (Grade::Right, 0)
}

async fn learn_places(
    bench: &mut Bench<'_, impl Host>,
    grids: &[Contraption],
) -> Result<(), Stopped> {
    for (done, grid) in (1..).zip(grids) {
        bench.try_on(grid).await?;
        let samples = bench.samples();
        let is_hopeless = samples.is_empty() || samples.len() == done && prints_the_same(bench);
        if done == PATIENCE && is_hopeless
            || done == TELLING && answers::learn(&samples, bench.parts).is_some()
        {
            break;
        }
    }
    Ok(())
}

fn prints_the_same(bench: &Bench<'_, impl Host>) -> bool {
    let values =
        |output| numbers(output, false).iter().map(|number| number.value).collect::<Vec<_>>();
    bench.samples().windows(2).all(|pair| values(pair[0].1) == values(pair[1].1))
}

/// An empty floor; some mirrors, with answers that differ from each other and from the side; and for
/// each edge, grids that are won from its ends and its middle.
pub fn plain_grids(only_side: Option<usize>) -> Vec<Contraption> {
    let side = only_side.unwrap_or(SIDE);
    let with_mirrors = |small_side: usize| {
        let mirrors = |index| {
            let random = grids::random(square(small_side), 0.2, 0, index);
            let is_mirror = |tile: &Tile| matches!(tile, Tile::ForwardMirror | Tile::BackMirror);
            let grid = grids::build(random.size(), |at| {
                random.get(at).filter(is_mirror).unwrap_or_default()
            });
            Puzzle::new(grids::stretched(&grid, only_side.unwrap_or(small_side)))
        };
        let is_telling = |puzzle: &Puzzle| {
            let [one, two] = [Part::One, Part::Two].map(|part| part.of(&puzzle.answers));
            one > 2 && one != two && one != puzzle.size().rows
        };
        (0..50).map(mirrors).find(is_telling).map(|puzzle| puzzle.contraption)
    };
    let is_sampled = |entry: &Beam| {
        let point = entry.point();
        let along = if entry.facing().is_vertical() { point.col } else { point.row };
        [0, side / 2, side - 1].contains(&(along as usize))
    };
    let entries = square(side).edge_positions().map(Beam).filter(is_sampled);
    [grids::empty(square(side))]
        .into_iter()
        .chain((SIDE + 1..SIDE + TELLING).filter_map(with_mirrors))
        .chain(entries.map(|entry| grids::won_by(side, entry)))
        .collect()
}

/// Why no answers could be read, from the runs in the usual way.
async fn trouble(bench: &mut Bench<'_, impl Host>) -> Verdict {
    let ended_well = bench.relevant().filter(|trial| trial.run.ending == Ending::Succeeded).last();
    let Some(shown) =
        ended_well.or(bench.trials.first()).cloned().filter(|_| !bench.is_interrupted())
    else {
        return Verdict::Interrupted;
    };
    let trouble = match shown.run.ending {
        Ending::TimedOut => Trouble::NeverEnds,
        Ending::Failed(_) => {
            let on_own = bench.try_own_input().await;
            if on_own.is_some_and(|trial| trial.run.ending == Ending::Succeeded) {
                Trouble::AssertsAnswer
            } else {
                Trouble::of_failed(&shown.run)
            }
        }
        Ending::Succeeded if numbers(shown.run.printed(), false).is_empty() => Trouble::NoAnswers,
        Ending::Succeeded if prints_the_same(bench) => Trouble::IgnoresGrid,
        Ending::Succeeded => {
            answers::only_part(&bench.samples()).map_or(Trouble::NoAnswers, Trouble::PrintsOnly)
        }
    };
    Verdict::None { trouble, run: shown.run.clone() }
}
