//! Finds out why somebody's solver is wrong. Plain data goes in and out: there are no files, processes
//! or clock here, so the command and the page share all of it. It may change in any release.
//!
//! - [`check::check`] tests a solver that a [`check::Host`] runs for it, and gives a [`check::Report`].
//!   It takes its grids from the [`course`], [`measure`]s what a faulty solver does, and then looks for a
//!   [`cause`].
//! - [`explain`] works from a wrong number or a printed map alone.
//! - Both name [`mistakes`], each of which is a model of a faulty solver that can be run.
//! - Both put what they found into [`blocks::Block`]s of words, which a front end lays out.
//!
//! ```
//! use lavabeam_diagnose::{Part, explain};
//!
//! // The first tile turns the beam down, so the answer is 2. A solver that skips that tile gets 3.
//! let grid = "\\..\n...\n".parse()?;
//! let explanation = explain::number(&grid, Part::One, 3)?;
//! assert!(explanation.named().any(|named| named.mistake.id == "first-tile-skipped"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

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
