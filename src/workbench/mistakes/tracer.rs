//! A way to trace, with a knob wherever people go wrong. [`Tracer::right`] has them all set
//! correctly, and a [`Floor`](super::Floor) runs any setting.

use super::rules::{FirstHalf, Rules};
use crate::grid::{Direction, Point};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Tracer {
    pub rules: Rules,
    pub first_half: FirstHalf,
    pub first_tile_acts: bool,
    pub misstep: Option<Misstep>,
    pub bounds: Bounds,
    pub memory: Memory,
    pub pace: Pace,
    pub cap: Cap,
    /// About how many nested calls the stack holds, with a call for each step.
    pub stack: u32,
    pub kept: Kept,
    pub tally: Tally,
}

/// What becomes of a beam that ought to take a step this `way`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Misstep {
    pub way: Direction,
    pub moves_by: Point,
    pub then_faces: Direction,
    /// Going straight on often has code of its own.
    pub only_after_turning: bool,
}

/// Where the grid is taken to end.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Bounds {
    /// The rows and columns that count as outside, at the top left and at the bottom right.
    pub lost_first: Point,
    pub lost_last: Point,
    pub start_may_be_outside: bool,
    /// A beam that faces the edge ends there, before its tile can turn it.
    pub tested_early: bool,
}

/// What stops a beam from going round again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Memory {
    TileAndFacing,
    Tile,
    LastFacing,
    OnlyAtSplits,
    OnlyOnEmptyTiles,
    Nothing,
}

/// The order in which beams move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// One beam to its end, and then the half that split off last.
    DepthFirst,
    /// One beam to its next split, and then the beam that has waited longest.
    SplitBySplit,
    /// Every beam one step a round.
    Rounds,
    /// The same, but of the halves that split off in a round only the last survives.
    RoundsWithOneSlot,
}

/// When the solver gives up on a beam.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cap {
    Never,
    /// Rounds that energize nothing new.
    IdleRounds(u32),
    Steps(u32),
    Splits(u32),
}

/// What carries over from one start to the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kept {
    Nothing,
    EnergizedTiles,
    SeenBeams,
    /// A result for each beam, stored even while a loop through that beam was still open.
    Results,
}

/// What is counted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tally {
    Tiles,
    TilesAndFacings,
    TilesAndOneOutside,
    /// Until then every step counts, whether its tile is new or not.
    StepsUntilSplit,
    StepsUntilSplitter,
}

/// How a run ends, from best to worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    #[default]
    Finishes,
    /// Too near the stack's limit to say: that depends on the order of the calls.
    MayOverflow,
    Overflows,
    Hangs,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Prediction {
    pub count: usize,
    pub fate: Fate,
}

impl Tracer {
    pub fn right() -> Self {
        Self {
            rules: Rules::right(),
            first_half: FirstHalf::ALL[0],
            first_tile_acts: true,
            misstep: None,
            bounds: Bounds::default(),
            memory: Memory::TileAndFacing,
            pace: Pace::DepthFirst,
            cap: Cap::Never,
            stack: u32::MAX,
            kept: Kept::Nothing,
            tally: Tally::Tiles,
        }
    }

    /// A tracer that counts no less than this one and whose count doesn't depend on any order, if
    /// there is one.
    pub fn relaxed(self) -> Option<Self> {
        // Past a splitter a path can join light that is held on, which would hide its crossings.
        let counts_extra =
            self.kept == Kept::EnergizedTiles || self.tally == Tally::StepsUntilSplit;
        let Self { rules, first_tile_acts, misstep, bounds, tally, .. } = self;
        (!counts_extra).then(|| Self {
            rules,
            first_tile_acts,
            misstep,
            bounds,
            tally,
            ..Self::right()
        })
    }

    /// Whether the count is right whenever there is one, because all that is wrong is a hang or a crash.
    pub fn only_fails_to_finish(self) -> bool {
        let Self { memory, first_half, stack, pace, .. } = self;
        let loses_light = memory == Memory::Tile || pace == Pace::RoundsWithOneSlot;
        !loses_light && self == Self { first_half, memory, pace, stack, ..Self::right() }
    }

    pub fn always_finishes(&self) -> bool {
        matches!(self.memory, Memory::TileAndFacing | Memory::Tile) && self.stack == u32::MAX
    }

    pub fn fate_at(&self, depth: u32) -> Fate {
        if depth < self.stack / 2 {
            Fate::Finishes
        } else if depth / 3 < self.stack {
            Fate::MayOverflow
        } else {
            Fate::Overflows
        }
    }
}
