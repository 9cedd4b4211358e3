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
mod rig;
mod rules;
mod shrink;
#[cfg(test)]
mod tests;
mod tracer;

pub use finding::{EntriesFinding, Finding, RuleFinding, in_words};
pub use model::{Model, Puzzle, Start};
pub use named::Named;
pub use rig::Rig;
pub use rules::Rules;
pub use shrink::{Cuts, Shrinker};
pub use tracer::{Fate, Kept, Prediction, Tracer};
