//! Hands the crates `diagnose` and `draw` to the page. No rule of the puzzle is here.
//!
//! The page calls `check` to test a solver, `explainNumber` and `explainMap` to explain a wrong
//! result, and makes an `Explorer` for each grid that it shows. A function that refuses throws a
//! `Problem`. The TypeScript type of each value is derived where the value's Rust type is defined.
//!
//! ```js
//! const explorer = new Explorer(".|.\n...");
//! explorer.act("startAtBest");
//! console.log(explorer.status().energized);
//! ```

#![expect(clippy::needless_pass_by_value, reason = "what comes from JavaScript comes by value")]

mod check;
mod download;
mod explain;
mod explorer;
mod problem;
mod screen;
