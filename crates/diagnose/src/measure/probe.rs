//! The one experiment behind the beam and the turns. An answer depends on just the tiles that the
//! beam reaches, so if a change to a tile changes the answer, the beam was there.

use std::cmp::Reverse;

use lavabeam::grid::Point;
use lavabeam::{Contraption, Tile};

use crate::Part;
use crate::mistakes::{End, Puzzle, grids};
use crate::observation::{Observation, Stopped, Subject};

/// Mirrors come first, since a draft may not handle splitters yet.
pub const TILES: [Tile; 5] = [
    Tile::BackMirror,
    Tile::ForwardMirror,
    Tile::Empty,
    Tile::VerticalSplitter,
    Tile::HorizontalSplitter,
];

/// Whether part 1 gets to `at` on the grid of `base`. If so, the changed grid that shows it.
pub async fn reaches(
    subject: &mut impl Subject,
    base: &Observation,
    at: Point,
) -> Result<Option<Contraption>, Stopped> {
    let Puzzle { contraption, answers, tiles } = &*base.puzzle;
    let others = TILES.into_iter().filter(|&tile| tile != tiles[at]);
    let mut changes: Vec<Puzzle> =
        others.map(|tile| Puzzle::new(grids::with_tile(contraption, at, tile))).collect();
    // A loop may hang the solver, which costs a timeout and tells nothing.
    changes.sort_by_cached_key(|changed| {
        (changed.has_loop(), Reverse(changed.answers.part1 != answers.part1))
    });
    for changed in changes {
        if differs(subject, base, &changed.contraption).await? {
            return Ok(Some(changed.contraption));
        }
    }
    Ok(None)
}

/// Whether part 1 has another result on `changed` than in `base`.
pub async fn differs(
    subject: &mut impl Subject,
    base: &Observation,
    changed: &Contraption,
) -> Result<bool, Stopped> {
    if subject.fit(changed).as_ref() != Some(changed) {
        return Ok(false);
    }
    let Some(seen) = subject.observe(changed).await? else { return Ok(false) };
    Ok(match (seen.count(Part::One), seen.end) {
        (None, End::Cut) => return Err(Stopped),
        (None, End::Hung) => false,
        (None, _) => base.answers(&[Part::One]) && shows_part1_alone(subject),
        (count, _) => count != base.count(Part::One),
    })
}

/// Whether a run with no answer at all must have failed in part 1. A solver that works out both parts
/// before it prints either may have failed on any entry.
pub fn shows_part1_alone(subject: &impl Subject) -> bool {
    let stops_between =
        |seen: &Observation| seen.answers(&[Part::One]) && !seen.answers(&[Part::Two]);
    subject.parts() == [Part::One] || subject.observations().iter().any(stops_between)
}
