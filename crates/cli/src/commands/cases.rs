//! `lavabeam cases`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use lavabeam_diagnose::course::{self, COURSE, Case};
use serde_json::{Value, json};

use crate::failure::{Failure, Result};
use crate::files::save::save;
use crate::terminal::console;

/// List or export the small grids that `check` tries, with their answers
#[derive(clap::Args)]
#[command(after_help = "\
A case uses only its own topic and those before it, so the first that fails says where to look.

Examples:
  lavabeam cases
  lavabeam cases tests/day16
  lavabeam cases --json")]
pub struct Args {
    /// Write NAME.txt for each case here, and answers.csv; no file that differs is replaced
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
    /// Print a line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result {
    if let Some(folder) = &args.folder {
        export(folder)?;
        let (count, folder) = (COURSE.len(), console::name(folder));
        console::note(&format!("{folder} has the {count} cases, and their answers in answers.csv"));
    }
    let mut out = io::stdout().lock();
    if args.json {
        writeln!(out, "{}", COURSE.iter().map(as_json).collect::<Value>())?;
    } else if args.folder.is_none() {
        COURSE.iter().try_for_each(|case| list(&mut out, case))?;
    }
    Ok(())
}

fn list(out: &mut impl Write, case: &Case) -> io::Result<()> {
    let (grid, answers) = (&case.puzzle.contraption, case.puzzle.answers);
    writeln!(out, "{}/{}: {}", case.topic, case.name, case.when)?;
    writeln!(out, "{grid}Part 1: {}, Part 2: {}\n", answers.part1, answers.part2)
}

fn as_json(case: &Case) -> Value {
    json!({
        "name": case.name,
        "topic": case.topic.name(),
        "about": case.about(),
        "grid": case.puzzle.contraption.to_string().lines().collect::<Value>(),
        "part1": case.puzzle.answers.part1,
        "part2": case.puzzle.answers.part2,
    })
}

/// Writes nothing unless it can write everything.
fn export(folder: &Path) -> Result {
    let mut missing = Vec::new();
    for (name, text) in course::files() {
        let path = folder.join(name);
        if path.symlink_metadata().is_err() {
            missing.push((path, text));
        } else if !holds(&path, &text) {
            let name = console::name(&path);
            return Err(Failure::new(format!(
                "{name} is there already, and differs; move it, or name another folder"
            )));
        }
    }
    fs::create_dir_all(folder)
        .map_err(|error| Failure::new(format!("can't make {}: {error}", console::name(folder))))?;
    missing.iter().try_for_each(|(path, text)| save(path, text.as_bytes()))
}

/// Git may have changed the line endings since.
fn holds(path: &Path, text: &str) -> bool {
    path.is_file() && fs::read_to_string(path).is_ok_and(|old| old.lines().eq(text.lines()))
}
