//! Solvers that go wrong, as models that can be run, and the small grids that show it. `explain`
//! and `check` are both built on these.

pub mod catalogue;
mod effects;
mod finding;
pub mod grids;
mod marks;
mod model;
mod named;
mod open_loops;
mod rules;
mod shrink;
mod simulator;
#[cfg(test)]
mod tests;
mod tracer;

pub use finding::{EDGES, EntriesFinding, Finding, RuleFinding, in_words};
pub use model::{Model, Puzzle, Start};
pub use named::Named;
pub use rules::Rules;
pub use shrink::shrink;
pub use simulator::Simulator;
pub use tracer::{End, Kept, Prediction, Tracer};
