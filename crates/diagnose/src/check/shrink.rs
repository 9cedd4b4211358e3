//! Makes a failure easier to see: on a smaller grid, and beside one that is right.

use super::Host;
use super::report::Failure;
use super::runs::Stage;
use super::solver::{During, Solver};
use crate::cause::{End, Observation, Stopped, Subject};
use crate::mistakes::grids::{self, square};
use crate::mistakes::{Cuts, Shrinker};
use lavabeam::grid::Point;
use lavabeam::{Contraption, Tile};

/// A solver may need this many rows without being at fault.
const SMALLEST_SIDE: usize = 3;
/// Each step toward a smaller hang costs a timeout, which isn't worth it below this many tiles.
const SMALL_ENOUGH_HANG: usize = 25;
const MOST_TWINS: usize = 4;

/// A grid that the solver gets right, and that is the failing one but for the optic `without`.
pub struct Twin {
    pub seen: Observation,
    pub without: Point,
}

pub async fn shrunk(solver: &mut Solver<'_, impl Host>, failure: Failure) -> Failure {
    let has_hung = failure.seen.outcome.end == End::Hung;
    if has_hung && failure.seen.puzzle.size().area() <= SMALL_ENOUGH_HANG {
        return failure;
    }
    let mut smallest = None;
    // If time runs out, what has been reached by then will do.
    let _ = shrink(&mut solver.during(Stage::Shrinking), &failure, &mut smallest).await;
    let Some(smallest) = smallest else { return failure };
    // On a busy machine one run may stall on an innocent grid.
    let confirmed = solver.during(Stage::Shrinking).test(&smallest, &[failure.part]).await;
    confirmed.ok().flatten().filter(|confirmed| !confirmed.is_flaky).unwrap_or(failure)
}

pub async fn twin(solver: &mut Solver<'_, impl Host>, failure: &Failure) -> Option<Twin> {
    let (mut solver, grid) = (solver.during(Stage::Shrinking), &failure.seen.puzzle.contraption);
    for without in
        grids::optics(grid).into_iter().rev().take(MOST_TWINS).filter(|_| failure.is_small())
    {
        let mut twin = grid.clone();
        twin.set(without, Tile::Empty).ok()?;
        if let Some(seen) =
            solver.observe(&twin).await.ok()?.filter(|seen| seen.is_right(failure.part))
        {
            return Some(Twin { seen, without });
        }
    }
    None
}

async fn shrink(
    solver: &mut During<'_, '_, impl Host>,
    failure: &Failure,
    smallest: &mut Option<Contraption>,
) -> Result<(), Stopped> {
    let (size, part) = (failure.seen.puzzle.size(), failure.part);
    let kind = |seen: &Observation| (seen.is_right(part), seen.answers(&[part]), seen.outcome.end);
    let cuts = if solver.only_side().is_some() {
        Cuts::None
    } else if size.rows != size.cols {
        Cuts::Any
    } else {
        // It may go down to one tile, unless the solver treats a tiny floor unlike a small one.
        let mut kinds = Vec::new();
        for side in 1..=SMALLEST_SIDE {
            kinds.push(solver.observe(&grids::empty(square(side))).await?.as_ref().map(kind));
        }
        let is_alike = kinds.iter().all(|kind| *kind == kinds[0]);
        Cuts::Square { smallest: if is_alike { 1 } else { SMALLEST_SIDE } }
    };

    let mut shrinker = Shrinker::new(failure.seen.puzzle.contraption.clone(), cuts);
    while let Some(smaller) = shrinker.propose() {
        if solver.observe(&smaller).await?.is_some_and(|seen| kind(&seen) == kind(&failure.seen)) {
            *smallest = Some(smaller.clone());
            shrinker.keep(smaller);
        }
    }
    Ok(())
}
