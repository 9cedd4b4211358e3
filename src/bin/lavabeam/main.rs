//! The `lavabeam` command: arguments, files, processes and the terminal.

mod check;
mod cli;
mod console;
mod diagnose;
mod entries;
mod explain;
mod explore;
mod failure;
mod generate;
mod interrupt;
mod json;
mod lesson;
mod part;
mod picture;
mod progress;
mod save;
mod show;
mod solve;
mod source;
mod start;

use std::process::ExitCode;

fn main() -> ExitCode {
    cli::run().unwrap_or_else(|failure| failure.report())
}
