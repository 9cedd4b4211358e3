//! The `lavabeam` command: arguments, files, processes and the terminal.
//!
//! `cli` parses the arguments, and hands them to one of the `commands`. That reads a grid through a
//! `files::source::Source`, calls one of the other crates, and prints through `terminal`. It stops early
//! with a `failure::Failure`. `check` also needs a `solver::Program`, which is the user's command in a
//! confined copy of their project.
//!
//! For example, `lavabeam input.txt` is `commands::solve`: `Source::load`, then `lavabeam::try_answers`,
//! and then two lines of output.

mod cli;
mod commands;
mod failure;
mod files;
mod signals;
mod solver;
mod terminal;

use std::process::ExitCode;

fn main() -> ExitCode {
    solver::serve_if_called();
    cli::run().unwrap_or_else(|failure| failure.report())
}
