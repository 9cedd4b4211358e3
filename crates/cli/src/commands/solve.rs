//! `lavabeam solve`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use lavabeam::unstable;
use lavabeam::{Beam, Contraption};
use lavabeam_diagnose::Part;
use serde_json::json;

use crate::commands::json;
use crate::failure::Result;
use crate::files::source::Source;
use crate::terminal::console::BOLD;
use crate::terminal::progress;

/// Print the answers (the default command)
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lavabeam input.txt
  lavabeam input.txt --part 2
  lavabeam input.txt --from 0,3,down
  lavabeam inputs/*.txt --json")]
pub struct Args {
    /// Grids to solve; - or nothing reads standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print only this part's number
    #[arg(long, value_name = "1|2")]
    part: Option<Part>,
    /// Print only the count from this start: ROW,COL,FACING, on any tile, counting from 0
    #[arg(long, value_name = "START", conflicts_with = "part", allow_hyphen_values = true)]
    from: Option<Beam>,
    /// Print a line of JSON for each file
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let mut sources: Vec<Source<'_>> = args.files.iter().map(|path| Source::at(path)).collect();
    if sources.is_empty() {
        sources.push(Source::new(None)?);
    }
    let (mut status, mut gap) = (ExitCode::SUCCESS, "");
    let mut out = anstream::stdout();
    for &source in &sources {
        let solved = source.load().and_then(|contraption| {
            progress::during(contraption.size().area(), "solving", || {
                solve(args, source, &contraption)
            })
        });
        match solved {
            Ok(text) if sources.len() > 1 && !args.json => {
                writeln!(out, "{gap}{BOLD}{}{BOLD:#}\n{text}", source.name())?;
                gap = "\n";
            }
            Ok(text) => writeln!(out, "{text}")?,
            Err(failure) => status = failure.report(),
        }
    }
    Ok(status)
}

fn solve(args: &Args, source: Source<'_>, contraption: &Contraption) -> Result<String> {
    let size = contraption.size();
    let mut object =
        json!({"file": source.path.to_string_lossy(), "rows": size.rows, "cols": size.cols});
    let too_large = |error| source.failure(error);
    let plain = if let Some(start) = args.from {
        contraption.tile(start.point()).map_err(|error| source.failure(error))?;
        let energized = unstable::try_trace(contraption, start).map_err(too_large)?.energized();
        object["start"] = json::beam(start);
        object["energized"] = energized.into();
        energized.to_string()
    } else if args.part == Some(Part::One) {
        let energized = unstable::try_part1(contraption).map_err(too_large)?;
        object[Part::One.key()] = energized.into();
        energized.to_string()
    } else {
        let answers = lavabeam::try_answers(contraption).map_err(too_large)?;
        for part in Part::selection(args.part) {
            object[part.key()] = part.of(&answers).into();
        }
        object["best"] = json::beam(answers.best);
        match args.part {
            Some(part) => part.of(&answers).to_string(),
            None => format!("Part 1: {}\nPart 2: {}", answers.part1, answers.part2),
        }
    };
    Ok(if args.json { object.to_string() } else { plain })
}
