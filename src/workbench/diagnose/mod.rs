//! Known mistakes as models that can be run, and the search for small grids. No I/O.

mod catalogue;
pub mod grids;
mod model;
pub mod reported;
mod shrink;
mod suspects;
#[cfg(test)]
mod tests;
mod tracer;

pub use catalogue::Variant;
pub use model::Puzzle;
pub use shrink::{Cuts, shrink};
pub use suspects::{Example, Outcome, Suspects, edge_cases, example, giving};
