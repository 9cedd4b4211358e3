//! Diagnosing and drawing, handed to the page. No rule, count, cause or reader is here: this crate carries
//! values across, and lays the sprites on the screen.

#![expect(clippy::needless_pass_by_value, reason = "what comes from JavaScript comes by value")]

mod blocks;
mod check;
mod download;
mod explain;
mod explorer;
mod problem;
mod screen;
mod wire;
