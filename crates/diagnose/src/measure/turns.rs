//! Tries each of the eight turns on a grid of its own, by way of turns that have proved right.

use lavabeam::grid::Direction::{self, Down, Left, Right, Up};
use lavabeam::grid::Point;
use lavabeam::{Contraption, Tile};

use super::probe;
use crate::Part;
use crate::mistakes::grids::{self, square};
use crate::observation::{Stopped, Subject};

/// Each route is the facings that follow the start's. It tests its last turn.
const ROUTES: [&[Direction]; 10] = [
    &[Down],
    &[Down, Left],
    &[Down, Right],
    &[Down, Left, Down],
    &[Down, Left, Up],
    &[Down, Right, Up],
    &[Down, Left, Up, Left],
    &[Down, Right, Up, Left],
    &[Down, Left, Up, Right],
    &[Down, Right, Up, Right],
];
/// The steps before each turn. With these, no wrong way on from a mirror gives the right count.
const LEGS: [i32; 4] = [3, 5, 2, 2];
const SIDE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub from: Direction,
    pub to: Direction,
    /// Unknown if only a wrong turn leads to it.
    pub is_right: Option<bool>,
}

impl Turn {
    pub fn mirror(self) -> Tile {
        mirror(self.from, self.to)
    }
}

/// All eight, in the order in which they were tried.
pub async fn turns(subject: &mut impl Subject) -> Result<Vec<Turn>, Stopped> {
    let mut turns: Vec<Turn> = Vec::new();
    for route in ROUTES {
        let facings = [&[Right], route].concat();
        let pairs: Vec<(Direction, Direction)> =
            facings.windows(2).map(|pair| (pair[0], pair[1])).collect();
        let (&(from, to), way_there) = pairs.split_last().expect("a route has a turn");
        let result = |pair: &(Direction, Direction)| {
            turns.iter().find(|turn| (turn.from, turn.to) == *pair).and_then(|turn| turn.is_right)
        };
        if result(&(from, to)).is_some() {
            continue;
        }
        let can_get_there = way_there.iter().all(|pair| result(pair) == Some(true));
        let is_right = if can_get_there { ends_rightly(subject, &pairs).await? } else { None };
        turns.retain(|turn| (turn.from, turn.to) != (from, to));
        turns.push(Turn { from, to, is_right });
    }
    Ok(turns)
}

/// A wrong count may come of another slip, so a turn is wrong only if the beam doesn't get past it.
async fn ends_rightly(
    subject: &mut impl Subject,
    turns: &[(Direction, Direction)],
) -> Result<Option<bool>, Stopped> {
    let (grid, after) = course_of(turns);
    let side = subject.fit(&grid).map_or(SIDE, |fitted| fitted.size().rows);
    let Some(seen) = subject.observe(&grids::padded(&grid, side)).await? else { return Ok(None) };
    if !seen.answers(&[Part::One]) {
        return Ok(None);
    }
    // At another side, two ways on may give the same count.
    let has_right_count = side == SIDE && seen.is_right(Part::One);
    Ok(Some(has_right_count || probe::reaches(subject, &seen, after).await?.is_some()))
}

/// The grid for these turns, and the tile that follows the last of them.
fn course_of(turns: &[(Direction, Direction)]) -> (Contraption, Point) {
    let (mut grid, mut at, mut after) = (grids::empty(square(SIDE)), Point::ORIGIN, Point::ORIGIN);
    for (&(from, to), leg) in turns.iter().zip(LEGS) {
        at += from.offset() * leg;
        grid = grids::with_tile(&grid, at, mirror(from, to));
        after = at + to;
    }
    (grid, after)
}

fn mirror(from: Direction, to: Direction) -> Tile {
    let is_forward = |way: Direction| matches!(way, Right | Down);
    if is_forward(from) == is_forward(to) { Tile::BackMirror } else { Tile::ForwardMirror }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_right_turn_gives_the_right_count() {
        for route in ROUTES {
            let facings = [&[Right], route].concat();
            let pairs: Vec<_> = facings.windows(2).map(|pair| (pair[0], pair[1])).collect();
            let (grid, after) = course_of(&pairs);
            let last = after + route[route.len() - 1].reverse();
            let count = |tile| lavabeam::answers(&grids::with_tile(&grid, last, tile)).part1;
            let right = grid.get(last).unwrap();
            for wrong in [Tile::Empty, Tile::BackMirror, Tile::ForwardMirror] {
                assert_eq!(count(wrong) == count(right), wrong == right, "{grid}");
            }
        }
    }
}
