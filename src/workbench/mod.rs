//! What the command line and the browser page share. Plain data goes in and out: there is no
//! terminal, file, process or clock here.
//!
//! This module is outside the promise of stability, and may change in any release.

// Only our own front ends call these, so an item has a comment where it needs one.
#![allow(missing_docs, clippy::missing_errors_doc, clippy::missing_panics_doc)]

pub mod blocks;
pub mod cause;
pub mod check;
pub mod course;
pub mod entries;
mod escapes;
pub mod explain;
pub mod explorer;
pub mod frugal;
pub mod light;
pub mod mistakes;
mod part;
pub mod picture;

pub use part::Part;
