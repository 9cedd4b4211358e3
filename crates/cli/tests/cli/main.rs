//! The binary, as a user meets it.

mod cases;
#[cfg(unix)]
mod check;
#[cfg(unix)]
mod completions;
mod explain;
#[cfg(target_os = "linux")]
mod explore;
#[cfg(target_os = "linux")]
mod pty;
#[cfg(unix)]
mod save;
mod show;
mod solve;
mod stable;

use snapbox::Assert;
use snapbox::cmd::{Command, OutputAssert};

/// Part 1 is 7. Part 2 is 8, from 0,0,down.
const GRID: &str = "\\..|.\n.-./.\n\\./..\n";

fn command(args: &str) -> Command {
    Command::new(env!("CARGO_BIN_EXE_lavabeam"))
        .args(args.split_whitespace())
        .env_remove("CLICOLOR_FORCE")
        // Backslashes are tiles here, not path separators.
        .with_assert(Assert::new().normalize_paths(false))
}

fn lavabeam(args: &str, stdin: &str) -> OutputAssert {
    command(args).stdin(stdin).assert()
}

fn stdout(done: &OutputAssert) -> String {
    String::from_utf8(done.get_output().stdout.clone()).unwrap()
}
