//! Finds out why somebody's solver is wrong.

pub mod blocks;
pub mod cause;
pub mod check;
pub mod course;
mod escapes;
pub mod explain;
pub mod measure;
pub mod mistakes;
pub mod notebook;
pub mod observation;
mod part;

pub use part::Part;
