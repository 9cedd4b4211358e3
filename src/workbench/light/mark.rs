//! What is known of one facing on one tile. It fits a byte, since a grid may have 2^30 of them.
//!
//! ```text
//! bit  7 6 5 4   3 2      1 0
//!      shade     before   stage
//! ```

use crate::grid::Direction;

/// Lava cools as it flows, in this many shades. Few shades make for few sprites and paths.
pub const SHADES: u8 = 12;

#[derive(Clone, Copy)]
pub struct Mark {
    pub stage: Stage,
    /// The facing that the first light to come here had on the tile before.
    pub before: Direction,
    /// From 0 for the first light to one less than [`SHADES`] for the last.
    pub shade: u8,
}

/// Where the light is at this step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// Zero, so that the dark parts of a grid need never be written.
    Never = 0,
    Coming = 1,
    Head = 2,
    Passed = 3,
}

impl Mark {
    pub fn unpack(byte: u8) -> Self {
        const STAGES: [Stage; 4] = [Stage::Never, Stage::Coming, Stage::Head, Stage::Passed];
        Self {
            stage: STAGES[usize::from(byte & 0b11)],
            before: Direction::ALL[usize::from(byte >> 2 & 0b11)],
            shade: byte >> 4,
        }
    }

    pub fn pack(self) -> u8 {
        self.shade << 4 | (self.before as u8) << 2 | self.stage as u8
    }

    pub fn is_lit(self) -> bool {
        matches!(self.stage, Stage::Head | Stage::Passed)
    }
}
