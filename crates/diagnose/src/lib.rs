//! Finds out why somebody's solver is wrong.

pub mod blocks;
pub mod cause;
pub mod check;
pub mod course;
mod escapes;
pub mod explain;
pub mod mistakes;
mod part;

pub use part::Part;
