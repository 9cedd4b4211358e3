//! `lavabeam explain`.

use std::io::Write;
use std::path::{Path, PathBuf};

use lavabeam::unstable;
use lavabeam::{Beam, Contraption};
use lavabeam_diagnose::Part;
use lavabeam_diagnose::blocks::Block;
use lavabeam_diagnose::explain::{self, MapError, NumberVerdict, TOO_LARGE};
use serde_json::{Value, json};

use super::{blocks, json};
use crate::failure::{Failure, Result};
use crate::files::source::Source;
use crate::terminal::{console, progress};

/// Say why your number, or your map of energized tiles, is wrong
#[derive(clap::Args)]
#[command(after_help = "\
The right answer stays hidden unless you ask for it.

Examples:
  lavabeam explain input.txt --part 1 --got 7046
  lavabeam explain input.txt --part 2 --got 7313 --reveal
  python3 day16.py | lavabeam explain input.txt --map -")]
pub struct Args {
    /// Your puzzle input; - or nothing reads standard input
    file: Option<PathBuf>,
    /// The part that the number is for
    #[arg(long, value_name = "1|2", required_unless_present = "map")]
    part: Option<Part>,
    /// The number that your solver gave
    #[arg(long, value_name = "NUMBER", allow_negative_numbers = true, value_parser = explain::parse_count, required_unless_present = "map")]
    got: Option<i64>,
    /// A file with the energized tiles as your solver prints them; - reads standard input
    #[arg(long, conflicts_with_all = ["part", "got"])]
    map: Option<PathBuf>,
    /// Where the map's light starts, if not as in part 1: ROW,COL,FACING, counting from 0
    #[arg(long, value_name = "START", allow_hyphen_values = true, conflicts_with_all = ["part", "got"])]
    from: Option<Beam>,
    /// Print the right answer too
    #[arg(long)]
    reveal: bool,
    /// Print a line of JSON, which for a number includes the right answer
    #[arg(long)]
    json: bool,
}

/// What is left to print of an explanation, in both of its forms.
struct Told {
    blocks: Vec<Block>,
    json: Value,
    is_right: bool,
    is_too_large: bool,
}

pub fn run(args: &Args) -> Result {
    let source = Source::new(args.file.as_deref())?;
    if source.is_stdin() && args.map.as_deref().is_some_and(|path| Source::at(path).is_stdin()) {
        return Err(Failure::new("the grid and the map can't both come from standard input"));
    }
    let contraption = source.load()?;
    let mut told = match (&args.map, args.part.zip(args.got)) {
        (Some(map), _) => from_map(args, &contraption, map)?,
        (None, Some((part, got))) => from_number(args, &contraption, part, got)?,
        (None, None) => return Err(Failure::new("give --part and --got, or --map")),
    };

    let mut out = anstream::stdout();
    if args.json {
        if told.is_too_large {
            console::note(TOO_LARGE);
        }
        return Ok(writeln!(out, "{}", told.json)?);
    }
    if !told.is_right {
        told.blocks.push(Block::text("To test your solver itself: lavabeam check -- YOUR COMMAND"));
    }
    Ok(blocks::write(&mut out, &told.blocks)?)
}

fn from_number(args: &Args, contraption: &Contraption, part: Part, got: i64) -> Result<Told> {
    let verdict = NumberVerdict::new(contraption, part, got).map_err(Failure::new)?;
    // Trying the mistakes takes seconds on a large grid, and the verdict needn't wait for that.
    if !args.json {
        let mut out = anstream::stdout();
        blocks::write(&mut out, &verdict.blocks(args.reveal))?;
        if !verdict.is_right() {
            writeln!(out)?;
        }
    }
    let found =
        progress::during(usize::MAX, "trying the known mistakes", || verdict.explain(contraption));
    Ok(Told {
        blocks: if args.json { Vec::new() } else { found.reasons() },
        json: json!({"correct": verdict.correct(), "mistakes": json::mistakes(found.named())}),
        is_right: verdict.is_right(),
        is_too_large: found.mistakes.is_none(),
    })
}

fn from_map(args: &Args, contraption: &Contraption, path: &Path) -> Result<Told> {
    let (source, start) = (Source::at(path), args.from.unwrap_or(Beam::PART1));
    let bytes = source.bytes()?;
    // A byte that is no text becomes three.
    unstable::ensure_room(3 * bytes.len()).map_err(|error| source.failure(error))?;
    // A byte order mark overrides the encoding, and PowerShell's `>` writes UTF-16.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let found = progress::during(usize::MAX, "trying the known mistakes", || {
        explain::map(contraption, start, &text)
    });
    let found = found.map_err(|error| match error {
        MapError::Start(outside) => Failure::new(outside),
        _ => source.failure(error),
    })?;
    Ok(Told {
        blocks: found.blocks(args.reveal),
        json: json!({
            "missing": found.missing,
            "extra": found.extra,
            "mistakes": json::mistakes(found.named()),
            "findings": json::findings(found.findings.iter()),
        }),
        is_right: found.is_right(),
        is_too_large: found.mistakes.is_none(),
    })
}
