//! Nine tiles in ten are empty floor, which most faulty solvers handle rightly. This says where a
//! simulated beam may stride over such plain tiles in one tight loop, with the same result as if it
//! entered each.

use super::board::{Board, Place};
use super::marks::{Notes, Omits, Repeats, Watches};
use super::slate::{Crossing, ENERGIZED, Marks, PLAIN, SEEN, seen};
use super::tracer::{Beyond, Cap, Early, Kept, Pace, Tracer};
use lavabeam::Tile;
use lavabeam::grid::Direction;

/// What a stride crosses, for each facing. Absent if the `tracer` has to enter every tile.
pub fn crossings(tracer: &Tracer) -> Option<[Crossing; 4]> {
    let Tracer { rules, bounds, memory, pace, cap, kept, .. } = *tracer;
    let goes_straight = |way| rules.ways(Tile::Empty, way).iter().eq([way]);
    let minds_edge =
        bounds.tested_early != Early::Never || tracer.counting.omits == Omits::LastTile;
    let is_right =
        Direction::ALL.into_iter().all(goes_straight) && tracer.misstep.is_none() && !minds_edge;
    let is_watched =
        !matches!(memory.watches, Watches::Splits | Watches::Mirrors | Watches::Nothing);
    let notes_all = memory.notes == Notes::EveryFacing;
    // In rounds a stride marks tiles before their time, so beams must not affect each other there.
    let suits_pace = !pace.is_in_rounds() || notes_all && tracer.counting.repeats == Repeats::Never;
    let suits_cap = match cap {
        Cap::Never | Cap::Steps(_) | Cap::Splits(_) => true,
        Cap::Pops(_) => pace.is_in_rounds() && !is_watched,
        Cap::IdleRounds(_) | Cap::OwnSteps(_) => false,
    };
    let suits_cache = kept != Kept::Results
        || pace == Pace::DepthFirst && bounds.beyond == Beyond::Ends && is_watched;
    if !(is_right && suits_pace && suits_cap && suits_cache) {
        return None;
    }
    Some(Direction::ALL.map(|facing| {
        let leaves = ENERGIZED | seen(facing);
        let (mask, wanted) = match cap {
            // This cap may end the beam on any tile, so it strides only where it changes nothing.
            Cap::Pops(_) => (leaves, leaves),
            _ if !notes_all => (SEEN, 0),
            _ if is_watched => (seen(facing), 0),
            _ => (0, 0),
        };
        Crossing { mask: mask | PLAIN, wanted: wanted | PLAIN, leaves }
    }))
}

/// Blank marks, with [`PLAIN`] on each empty tile that the board files under itself.
pub fn plain_floor(tracer: &Tracer, board: &Board) -> Vec<Marks> {
    let blank = |&place| if matches!(place, Place::Tile(Tile::Empty)) { PLAIN } else { 0 };
    let mut floor: Vec<Marks> = board.places().iter().map(blank).collect();
    for filing in [&board.seen_filing, &board.lit_filing] {
        for (at, &filed_under) in filing.iter().enumerate() {
            if filed_under as usize != at {
                floor[at] = 0;
                // In rounds, it matters which of two tiles with one key is reached first.
                if tracer.pace.is_in_rounds() {
                    floor[filed_under as usize] = 0;
                }
            }
        }
    }
    floor
}
