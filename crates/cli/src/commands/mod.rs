//! A file or folder for each command: arguments in, a library call, text out.

pub mod cases;
pub mod check;
pub mod completions;
pub mod entries;
pub mod explain;
pub mod explore;
pub mod generate;
pub mod show;
pub mod solve;

// What several commands share.
mod blocks;
mod json;
mod start;
