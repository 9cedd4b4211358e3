//! The `lavabeam` command: arguments, files, processes and the terminal.

mod cli;
mod console;
mod entries;
mod failure;
mod generate;
mod json;
mod part;
mod progress;
mod solve;
mod source;

use std::process::ExitCode;

fn main() -> ExitCode {
    cli::run().unwrap_or_else(|failure| failure.report())
}
