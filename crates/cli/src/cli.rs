//! The command line, and which command serves it.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::commands::{
    cases, check, completions, entries, explain, explore, generate, show, solve,
};
use crate::failure::{Failure, Result};

/// Solve, watch and debug Advent of Code 2023, day 16, "The Floor Will Be Lava"
#[derive(Parser)]
#[command(
    version,
    arg_required_else_help = true,
    override_usage = "lavabeam [solve] [FILE]...\n       lavabeam <COMMAND> [OPTIONS]",
    after_help = "\
Examples:
  lavabeam input.txt                    Both answers
  lavabeam generate | lavabeam          The answers for a made-up grid
  lavabeam show input.txt -o lava.png   A picture of the beams
  lavabeam explore input.txt            Play with them
  lavabeam explain input.txt --part 1 --got 7046
                                        Why is my number wrong?
  lavabeam check -- python3 day16.py    Where does my solver fail?

Exit status: 0 done, 1 check found a fault, 2 bad usage or input."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    color: colorchoice_clap::Color,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Entries(entries::Args),
    Generate(generate::Args),
    Show(show::Args),
    Explore(explore::Args),
    Explain(explain::Args),
    Check(check::Args),
    Cases(cases::Args),
    Completions(completions::Args),
}

pub fn run() -> Result<ExitCode> {
    let words = with_command(std::env::args_os().collect());
    let cli = Cli::try_parse_from(&words).map_err(|error| {
        // The parser quotes arguments as they are, which a terminal might obey.
        if words.iter().any(|word| word.to_string_lossy().contains(char::is_control)) {
            Failure::new(error.to_string().trim_start_matches("error: ").trim_end())
        } else {
            error.exit()
        }
    })?;
    cli.color.write_global();
    match cli.command {
        Command::Solve(args) => return solve::run(&args),
        Command::Entries(args) => entries::run(&args)?,
        Command::Generate(args) => generate::run(&args)?,
        Command::Show(args) => show::run(&args)?,
        Command::Explore(args) => explore::run(&args)?,
        Command::Explain(args) => explain::run(&args)?,
        Command::Check(args) => return check::run(&args),
        Command::Cases(args) => cases::run(&args)?,
        Command::Completions(args) => completions::run(&args, Cli::command())?,
    }
    Ok(ExitCode::SUCCESS)
}

/// Puts `solve` in where the command is left out.
fn with_command(mut words: Vec<OsString>) -> Vec<OsString> {
    let after_colour = match words.get(1).and_then(|word| word.to_str()) {
        Some("--color") => 3,
        Some(word) if word.starts_with("--color=") => 2,
        _ => 1,
    };
    let is_command = |word: &str| {
        Command::has_subcommand(word) || ["help", "-h", "--help", "-V", "--version"].contains(&word)
    };
    let needs_command = match words.get(after_colour) {
        Some(word) => !word.to_str().is_some_and(is_command),
        // With no grid piped in, a bare `lavabeam` asks for help.
        None => !io::stdin().is_terminal(),
    };
    if needs_command {
        words.insert(words.len().min(1), "solve".into());
    }
    words
}
