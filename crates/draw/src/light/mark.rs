//! What is known of one facing on one tile. It fits a byte, since a grid may have 2^30 of them.
//!
//! ```text
//! bit  7 6     5 4 3 2      1 0
//!      stage   15 - shade   before
//! ```
//!
//! With this layout, the greatest of a tile's four bytes belongs to its hottest light.

use lavabeam::grid::Direction;

/// Lava cools as it flows, in this many shades. Few shades make for few sprites and paths.
pub const SHADES: u8 = 12;

#[derive(Clone, Copy)]
pub struct Mark {
    pub stage: Stage,
    /// The facing that the first light to come here had on the tile before.
    pub before: Direction,
    /// From 0 for the first light to one less than `SHADES` for the last.
    pub shade: u8,
}

/// Whether the light has come here yet. A head is the front of a beam: light that came in this step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Never = 0,
    Coming = 1,
    Passed = 2,
    Head = 3,
}

impl Mark {
    #[inline]
    pub fn unpack(byte: u8) -> Self {
        const STAGES: [Stage; 4] = [Stage::Never, Stage::Coming, Stage::Passed, Stage::Head];
        Self {
            stage: STAGES[usize::from(byte >> 6)],
            shade: 15 - (byte >> 2 & 0b1111),
            before: Direction::ALL[usize::from(byte & 0b11)],
        }
    }

    pub fn pack(self) -> u8 {
        (self.stage as u8) << 6 | (15 - self.shade) << 2 | self.before as u8
    }

    /// Picks the mark of a head if the tile has one, and otherwise the mark of its earliest light.
    #[inline]
    pub fn hottest(marks: [u8; 4]) -> Self {
        Self::unpack(marks.into_iter().fold(0, u8::max))
    }

    /// Whether none of a tile's marks is lit, which the top bit of each says.
    #[inline]
    pub fn are_all_dark(marks: [u8; 4]) -> bool {
        u32::from_ne_bytes(marks) & 0x8080_8080 == 0
    }

    pub fn is_lit(self) -> bool {
        matches!(self.stage, Stage::Head | Stage::Passed)
    }

    /// From 0 for the first light to under 1 for the last.
    pub fn lateness(self) -> f32 {
        f32::from(self.shade) / f32::from(SHADES)
    }
}
