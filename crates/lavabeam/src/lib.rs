//! The light-beam puzzle of [Advent of Code 2023, day 16](https://adventofcode.com/2023/day/16),
//! "The Floor Will Be Lava": a beam crosses a grid of mirrors and splitters, and we count the tiles
//! that it energizes, from one entry (part 1) and from the best one (part 2).
//!
//! # The main types
//!
//! A [`Contraption`] is the grid, a rectangle of [`Tile`]s. You get one from text with [`read`] or
//! `parse`, which give an [`InputError`] with a line and a column if the text is no grid.
//!
//! A [`Beam`] is light on one tile, with its *facing*: the direction in which it travels. An *entry*
//! is a beam that comes in from the edge. A [`Trace`] follows one beam tile by tile, and tells where
//! the light goes. [`answers`] counts much faster, and gives the [`Answers`] to both parts.
//!
//! # Example
//!
//! [`solve`] reads and counts in one call:
//!
//! ```
//! let answers = lavabeam::solve(
//!     r"\..|.
//!       .-./.
//!       \./..",
//! )?;
//! assert_eq!((answers.part1, answers.part2), (7, 8));
//! assert_eq!(answers.best.to_string(), "0,0,down");
//! # Ok::<(), lavabeam::InputError>(())
//! ```
//!
//! The same in steps, with a trace of the best entry:
//!
//! ```
//! use lavabeam::{Contraption, Trace};
//!
//! let contraption: Contraption = ".|.\n../\n".parse()?;
//! let answers = lavabeam::answers(&contraption);
//! let trace = Trace::new(&contraption, answers.best)?;
//! assert_eq!(trace.energized(), answers.part2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Where to look
//!
//! | To | Use |
//! |---|---|
//! | read a file as people save it | [`read`] |
//! | count, fast and at any size | [`answers`], [`entry_counts`] |
//! | see where the light goes, or learn the puzzle | [`Trace`], [`Beam::next_beams`] |
//! | make a grid | [`generate()`], [`Contraption::from_fn`] |
//! | solve another grid puzzle | [`grid`] |

#![deny(missing_docs)]
#![warn(clippy::missing_errors_doc, clippy::missing_panics_doc)]

mod beam;
mod contraption;
mod engine;
mod generate;
pub mod grid;
mod input;
mod memory;
mod packed;
mod pages;
mod stream;
#[cfg(test)]
mod testing;
mod threads;
mod tile;
mod trace;
#[doc(hidden)]
pub mod unstable;

pub use beam::{Beam, ParseBeamError};
pub use contraption::{Contraption, OutsideError, SizeError};
pub use engine::{Answers, EntryCount, answers, entry_counts, try_answers, try_entry_counts};
pub use generate::{GenerateError, generate};
pub use input::{InputError, InputErrorKind, MAX_INPUT_BYTES, Note, Reading, read};
pub use memory::OutOfMemory;
pub use tile::{Tile, UnknownTileError};
pub use trace::Trace;

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;

/// Parses `input` as [`read`] does, and solves both parts.
///
/// # Errors
/// If `input` is not one sound grid.
pub fn solve(input: &str) -> Result<Answers, InputError> {
    Ok(answers(&input.parse()?))
}
