//! Solvers that go wrong, as models that can be run, and the small grids that show it. `explain`
//! and `check` are both built on these.

mod board;
pub mod catalogue;
mod effects;
mod finding;
mod floor;
pub mod grids;
mod marks;
mod model;
mod named;
mod open_loops;
mod rules;
mod search;
mod shrink;
mod simulator;
mod slate;
#[cfg(test)]
mod tests;
mod tracer;
mod walker;

pub use finding::{EDGES, EntriesFinding, Finding, RuleFinding, in_words};
pub use model::{Model, Puzzle, Start};
pub use named::Named;
pub use rules::Rules;
pub use search::Search;
pub use shrink::shrink;
pub use simulator::Simulator;
pub use tracer::{End, Kept, Prediction, Tracer};
