//! Why a result is wrong, without running the solver: from its number, or from its map.

mod compare;
mod count;
mod examples;
mod map;
mod number;
mod parting;
mod printed;
mod rows;
#[cfg(test)]
mod tests;

pub use count::{NotACount, parse_count};
pub use lavabeam::unstable::is_refused_as_map;
pub use map::{MapExplanation, map};
pub use number::{NumberExplanation, NumberVerdict, TOO_LARGE, number};
pub use printed::MapError;
