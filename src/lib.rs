//! The light-beam puzzle of Advent of Code 2023, day 16.

mod beam;
mod contraption;
mod generate;
pub mod grid;
mod input;
mod packed;
#[cfg(test)]
mod testing;
mod tile;
mod trace;

pub use beam::{Beam, ParseBeamError};
pub use contraption::{Contraption, OutsideError, SizeError};
pub use generate::{GenerateError, generate};
pub use input::{InputError, InputErrorKind, MAX_INPUT_BYTES, Note, Reading, read};
pub use tile::{Tile, UnknownTileError};
pub use trace::Trace;
