//! `lavabeam completions`.
//!
//! The generated scripts know nothing of a default command. So the options of `solve` are copied to
//! the top level, and the scripts are told that a file may stand where a command does.

use std::io::{self, Write};

use clap::{Arg, Command};
use clap_complete::Shell;

use crate::failure::Result;

const DEFAULT: &str = "solve";

/// Without this, Bash offers files only when no command or option matches. `$2` is the word so far,
/// and `$3` is the one before it, which may be an option with values of its own.
const BASH_FILES: &str = r#"
_lavabeam_and_files() {
    _lavabeam "$@"
    if [[ $2 != -* && ($3 != --* || ${COMPREPLY[0]} == -*) ]]; then
        local file
        while IFS= read -r file; do COMPREPLY+=("$file"); done < <(compgen -f -- "$2")
    fi
}
complete -F _lavabeam_and_files -o filenames -o bashdefault -o default lavabeam
"#;

const FISH_FILES: &str = "complete -c lavabeam -n __fish_lavabeam_needs_command --force-files\n";

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(lavabeam completions bash)")]
pub struct Args {
    /// The shell that will run the script
    shell: Shell,
}

pub fn run(args: &Args, cli: Command) -> Result {
    let default = cli.find_subcommand(DEFAULT).into_iter().flat_map(Command::get_arguments);
    let options: Vec<Arg> = default.filter(|arg| !arg.is_positional()).cloned().collect();
    let mut cli = cli.args(options);
    // Into a buffer, because the generator panics if a write fails.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut cli, "lavabeam", &mut script);

    let others = cli.get_subcommands().map(Command::get_name).filter(|&name| name != DEFAULT);
    let script =
        with_files(args.shell, &String::from_utf8_lossy(&script), &others.collect::<Vec<_>>());
    Ok(io::stdout().write_all(script.as_bytes())?)
}

/// Offers files as the first word, and takes any first word but the `others` for the default command.
fn with_files(shell: Shell, script: &str, others: &[&str]) -> String {
    match shell {
        Shell::Bash => format!("{script}{BASH_FILES}"),
        Shell::Zsh => script
            .replacen(":: :_lavabeam_commands", ":: :{_lavabeam_commands; _files}", 1)
            .replacen(&format!("({DEFAULT})\n"), &format!("(^({}))\n", others.join("|")), 1),
        Shell::Fish => {
            let using = "__fish_lavabeam_using_subcommand";
            let no_other = format!("not {using} {}", others.join(" "));
            script.replace(&format!("{using} {DEFAULT}"), &no_other) + FISH_FILES
        }
        _ => script.to_owned(),
    }
}
