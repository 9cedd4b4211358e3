//! A way to trace, with a knob wherever people go wrong. [`Tracer::right`] has them all set
//! correctly, and a [`Simulator`](super::Simulator) runs any setting.

use super::marks::{Counting, Memory, Watches};
use super::rules::{FirstHalf, Rules};
use lavabeam::Tile;
use lavabeam::grid::{Direction, Point};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Tracer {
    pub rules: Rules,
    pub first_half: FirstHalf,
    /// The half that is followed second starts on the splitter, and not on the tile after it.
    pub half_starts_on_splitter: bool,
    pub first_tile: FirstTile,
    /// A tile is looked up by column and then by row.
    pub swaps_axes: bool,
    /// A splitter that has split is empty floor from then on.
    pub splits_once: bool,
    pub misstep: Option<Misstep>,
    pub bounds: Bounds,
    pub memory: Memory,
    pub pace: Pace,
    pub cap: Cap,
    /// About how many nested calls the stack holds, with a call for each step.
    pub stack: u32,
    pub kept: Kept,
    pub counting: Counting,
}

/// What the tile under the start does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FirstTile {
    Acts,
    Skipped,
    /// It is skipped, and not energized either.
    SteppedOver,
    /// It is skipped if it is this optic.
    Forgets(Tile),
    /// It is empty floor even to light that comes back.
    Overwritten,
    /// The beam leaves this way, whatever lies there.
    Sends(Direction),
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
    pub tested_early: Early,
    pub beyond: Beyond,
}

/// When a beam that faces the edge ends there, before its tile can turn it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Early {
    #[default]
    Never,
    AfterTurning,
    Always,
}

/// What becomes of a beam that steps over the edge.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Beyond {
    #[default]
    Ends,
    /// As in Python, an index below 0 counts from the far end, and is an error once it runs out.
    NegativeIndex {
        is_caught: bool,
    },
    WrapsRound,
    /// It is taken to be inside still below the last row, or right of the last column, and that is an error.
    Crashes {
        below: bool,
        right: bool,
    },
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

impl Pace {
    pub fn is_in_rounds(self) -> bool {
        matches!(self, Self::Rounds | Self::RoundsWithOneSlot)
    }
}

/// When the solver gives up on a beam.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cap {
    Never,
    /// Rounds that energize nothing new.
    IdleRounds(u32),
    Steps(u32),
    /// Steps since the beam split off.
    OwnSteps(u32),
    Splits(u32),
    /// Beams taken from the queue, inside the grid or not.
    Pops(u32),
}

/// What carries over from one start to the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kept {
    Nothing,
    EnergizedTiles,
    SeenBeams,
    /// Only between the entries of one edge: that with this facing, or else each edge.
    SeenBeamsOnEdge(Option<Direction>),
    /// A result for each beam, stored even while a loop through that beam was still open.
    Results,
}

/// How a run of a solver or of a model ends, from best to worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum End {
    #[default]
    Finished,
    /// A model is too near its stack's limit to say, since that depends on the order of the calls.
    NearOverflow,
    /// It ran out of stack.
    Overflowed,
    /// Of something other than the stack, such as an index out of range.
    Crashed,
    /// It had far more time than it should need.
    Hung,
    /// We stopped a solver sooner than that, which says nothing against it.
    Cut,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Prediction {
    pub count: usize,
    pub end: End,
}

impl Tracer {
    pub fn right() -> Self {
        Self {
            rules: Rules::right(),
            first_half: FirstHalf::UP_OR_LEFT,
            half_starts_on_splitter: false,
            first_tile: FirstTile::Acts,
            swaps_axes: false,
            splits_once: false,
            misstep: None,
            bounds: Bounds::default(),
            memory: Memory::default(),
            pace: Pace::DepthFirst,
            cap: Cap::Never,
            stack: u32::MAX,
            kept: Kept::Nothing,
            counting: Counting::default(),
        }
    }

    /// Whether its only mistakes are to split once at each splitter and not to look for loops.
    pub fn relies_on_used_splitters(&self) -> bool {
        let memory = Memory { watches: Watches::Nothing, ..Memory::default() };
        let Self { pace, first_half, .. } = *self;
        *self == Self { splits_once: true, memory, pace, first_half, ..Self::right() }
    }

    pub fn end_at(&self, depth: u32) -> End {
        if depth < self.stack / 2 {
            End::Finished
        } else if depth / 3 < self.stack {
            End::NearOverflow
        } else {
            End::Overflowed
        }
    }
}
