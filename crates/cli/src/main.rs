//! The `lavabeam` command: arguments, files, processes and the terminal.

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
