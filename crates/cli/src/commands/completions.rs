//! `lavabeam completions`.

use std::io::{self, Write};

use clap::{Arg, Command};
use clap_complete::Shell;

use crate::failure::Result;

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(lavabeam completions bash)")]
pub struct Args {
    /// The shell that will run the script
    shell: Shell,
}

pub fn run(args: &Args, cli: Command) -> Result {
    // The generator knows nothing of a default command, so its options are copied to the top.
    let default = cli.find_subcommand("solve").into_iter().flat_map(Command::get_arguments);
    let options: Vec<Arg> = default.filter(|arg| !arg.is_positional()).cloned().collect();
    let mut cli = cli.args(options);
    // Into a buffer, because the generator panics if a write fails.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut cli, "lavabeam", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
