//! Tries each of the eight turns on a grid of its own. The beam gets there by turns that have proved
//! right, or else by splitters.

use lavabeam::grid::Direction::{self, Down, Left, Right, Up};
use lavabeam::grid::Point;
use lavabeam::{Contraption, Tile};

use super::probe;
use crate::Part;
use crate::mistakes::grids::{self, square};
use crate::observation::{Stopped, Subject};

/// Each route is the beam's facings in order. It tests its last turn.
const ROUTES: [&[Direction]; 8] = [
    &[Right, Down],
    &[Right, Down, Left],
    &[Right, Down, Right],
    &[Right, Down, Left, Down],
    &[Right, Down, Left, Up],
    &[Right, Down, Right, Up],
    &[Right, Down, Left, Up, Left],
    &[Right, Down, Right, Up, Right],
];
/// The steps before each turn. With these, no wrong way on from a mirror gives the right count.
const LEGS: [i32; 4] = [3, 5, 2, 2];
const SIDE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub from: Direction,
    pub to: Direction,
    /// Unknown if we couldn't get the beam there, or if it turns and yet the count is wrong.
    pub is_right: Option<bool>,
}

impl Turn {
    pub fn mirror(self) -> Tile {
        let is_forward = |way: Direction| matches!(way, Right | Down);
        if is_forward(self.from) == is_forward(self.to) {
            Tile::BackMirror
        } else {
            Tile::ForwardMirror
        }
    }

    fn splitter(self) -> Tile {
        if self.to.is_vertical() { Tile::VerticalSplitter } else { Tile::HorizontalSplitter }
    }
}

/// All eight, in the order in which they were tried.
pub async fn turns(subject: &mut impl Subject) -> Result<Vec<Turn>, Stopped> {
    let mut turns: Vec<Turn> = Vec::new();
    for route in ROUTES {
        let is_trusted = |turn: Turn| turns.contains(&Turn { is_right: Some(true), ..turn });
        let (grid, at, turn) = lay_out(route, is_trusted);
        turns.push(Turn { is_right: is_right(subject, &grid, at, turn.to).await?, ..turn });
    }
    Ok(turns)
}

/// Whether the mirror `at` sends the beam `to` that side. The count alone can't tell: a diagonal gives the
/// right one, and another slip a wrong one. So the turn is right only if the beam is also seen on that
/// side, and wrong only if the beam gets to the mirror and not past it.
async fn is_right(
    subject: &mut impl Subject,
    grid: &Contraption,
    at: Point,
    to: Direction,
) -> Result<Option<bool>, Stopped> {
    let side = subject.fit(grid).map_or(SIDE, |fitted| fitted.size().rows);
    let Some(seen) = subject.observe(&grids::padded(grid, side)).await? else { return Ok(None) };
    if !seen.answers(&[Part::One]) {
        return Ok(None);
    }
    if probe::reaches(subject, &seen, at + to).await?.is_some() {
        return Ok(seen.is_right(Part::One).then_some(true));
    }
    Ok(probe::reaches(subject, &seen, at).await?.map(|_| false))
}

/// The grid for a `route`, with the place of its last turn, and that turn.
fn lay_out(route: &[Direction], is_trusted: impl Fn(Turn) -> bool) -> (Contraption, Point, Turn) {
    let turns: Vec<Turn> =
        route.windows(2).map(|pair| Turn { from: pair[0], to: pair[1], is_right: None }).collect();
    let (mut grid, mut at, last) =
        (grids::empty(square(SIDE)), Point::ORIGIN, turns[turns.len() - 1]);
    for (&turn, leg) in turns.iter().zip(LEGS) {
        at += turn.from.offset() * leg;
        let optic = if turn == last || is_trusted(turn) { turn.mirror() } else { turn.splitter() };
        grid = grids::with_tile(&grid, at, optic);
    }
    (grid, at, last)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_right_turn_gives_the_right_count() {
        for (route, is_trusted) in
            ROUTES.into_iter().flat_map(|route| [(route, false), (route, true)])
        {
            let (grid, at, turn) = lay_out(route, |_| is_trusted);
            let count = |tile| lavabeam::answers(&grids::with_tile(&grid, at, tile)).part1;
            for tile in [Tile::Empty, Tile::BackMirror, Tile::ForwardMirror] {
                assert_eq!(count(tile) == count(turn.mirror()), tile == turn.mirror(), "{grid}");
            }
        }
    }
}
