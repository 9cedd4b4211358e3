//! What a wrong setting of each knob can do to a run. The searches take their shortcuts from this.
//!
//! The patterns here have no `..`, so a new knob doesn't compile until it has been weighed.

use super::marks::{Counting, Key, Memory, Notes, Omits, Repeats, Watches};
use super::model::Model;
use super::tracer::{Beyond, Bounds, Cap, Early, FirstTile, Kept, Pace, Tracer};
use crate::Part;

pub struct Effects {
    pub may_miscount: bool,
    pub may_hang_or_crash: bool,
    /// A tracer that counts no less, and whose light doesn't depend on any order or on the start
    /// that it came from, if there is one.
    pub ceiling: Option<Tracer>,
}

impl Tracer {
    pub fn effects(&self) -> Effects {
        let Self {
            rules,
            first_half: _,
            half_starts_on_splitter: _,
            first_tile,
            swaps_axes,
            splits_once,
            misstep,
            bounds:
                bounds @ Bounds {
                    lost_first: _,
                    lost_last: _,
                    start_may_be_outside: _,
                    tested_early,
                    beyond,
                },
            memory: Memory { watches, notes, key },
            pace,
            cap,
            stack,
            kept,
            counting: counting @ Counting { key: _, omits, repeats, counts_first: _, surplus: _ },
        } = *self;

        // These send the light elsewhere or count it differently, and do so in any order.
        let mut ceiling =
            Self { rules, first_tile, swaps_axes, misstep, bounds, counting, ..Self::right() };
        ceiling.counting.counts_first = false;
        // These depend on the way that a beam came, but a tracer counts no less without them.
        if tested_early == Early::AfterTurning {
            ceiling.bounds.tested_early = Early::Never;
        }
        if matches!(omits, Omits::FirstTile | Omits::OpticsAfterFloor) {
            ceiling.counting.omits = Omits::Nothing;
        }
        if let Beyond::Crashes { .. } = beyond {
            ceiling.bounds.beyond = Beyond::Ends;
        }
        if first_tile == FirstTile::SteppedOver {
            ceiling.first_tile = FirstTile::Skipped;
        }
        // These only lose some of that light.
        let loses_light = notes == Notes::Tile
            || key != Key::Pair
            || tested_early != Early::Never
            || omits != Omits::Nothing
            || pace == Pace::RoundsWithOneSlot
            || cap != Cap::Never
            || matches!(kept, Kept::SeenBeams | Kept::SeenBeamsOnEdge(_) | Kept::Results);
        // With these, what a beam does or counts depends on what came before it.
        let has_history = splits_once
            || first_tile == FirstTile::Overwritten
            || repeats == Repeats::UntilSplit
            || kept == Kept::EnergizedTiles;
        let ends_loops = watches == Watches::Everything
            && matches!(notes, Notes::EveryFacing | Notes::Axis | Notes::Tile)
            || matches!(cap, Cap::Pops(_));
        let is_crash_beyond =
            matches!(beyond, Beyond::NegativeIndex { is_caught: false } | Beyond::Crashes { .. });
        let may_crash = stack != u32::MAX || swaps_axes || is_crash_beyond;

        Effects {
            may_miscount: ceiling != Self::right() || loses_light || has_history,
            may_hang_or_crash: !ends_loops || may_crash,
            ceiling: (!has_history).then_some(ceiling),
        }
    }

    /// Whether the count is right whenever there is one.
    pub fn only_fails_to_finish(self) -> bool {
        !self.effects().may_miscount
    }

    /// Whether each of its traces is the beginning of the `other`'s, cut short by a lower cap.
    pub fn stops_sooner_than(&self, other: &Self) -> bool {
        let is_lower = match (self.cap, other.cap) {
            (Cap::Steps(cap), Cap::Steps(higher)) | (Cap::Pops(cap), Cap::Pops(higher)) => {
                cap < higher
            }
            _ => false,
        };
        is_lower
            && self.pace == Pace::Rounds
            && self.kept == Kept::Nothing
            && *other == Self { cap: other.cap, ..*self }
    }

    pub fn always_finishes(&self) -> bool {
        !self.effects().may_hang_or_crash
    }
}

impl Model {
    pub fn can_miscount(&self, part: Part) -> bool {
        let Self { misread, starts, tracer, first_tile_of_part1 } = self;
        let (has_own_slip, tracer) = match part {
            // It has one start, so nothing carries over.
            Part::One => (first_tile_of_part1.is_some(), Tracer { kept: Kept::Nothing, ..*tracer }),
            Part::Two => (starts.is_some(), *tracer),
        };
        has_own_slip || misread.is_some() || tracer.effects().may_miscount
    }
}
