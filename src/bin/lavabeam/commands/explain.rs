//! `lavabeam explain`.

use std::io::{self, Write};
use std::num::ParseIntError;
use std::path::PathBuf;

use lavabeam::workbench::Part;
use lavabeam::workbench::diagnose::{self, Example, Puzzle, Variant};
use serde_json::json;

use crate::commands::lesson;
use crate::failure::Result;
use crate::files::source::Source;
use crate::terminal::console::BOLD;
use crate::terminal::progress::Progress;

/// Say which known mistakes give your wrong number
#[derive(clap::Args)]
#[command(after_help = "\
The right answer stays hidden unless you ask for it.

Examples:
  lavabeam explain input.txt --part 1 --got 7046
  lavabeam explain input.txt --part 2 --got 7313 --reveal")]
pub struct Args {
    /// Your puzzle input; - or nothing reads standard input
    file: Option<PathBuf>,
    /// The part that the number is for
    #[arg(long, value_name = "1|2")]
    part: Part,
    /// The number that your solver gave
    #[arg(long, value_name = "NUMBER", allow_negative_numbers = true, value_parser = parse_number)]
    got: i64,
    /// Print the right answer too
    #[arg(long)]
    reveal: bool,
    /// Print a line of JSON, which includes the right answer
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result {
    let contraption = Source::new(args.file.as_deref())?.load()?;
    let progress = Progress::start("trying the known mistakes");
    let puzzle = Puzzle::new(contraption);
    let correct = args.part.of(&puzzle.answers) as i64;
    let matches = if args.got == correct {
        Some(Vec::new())
    } else {
        diagnose::giving(&puzzle, args.part, args.got)
    };
    drop(progress);

    let mut out = anstream::stdout();
    if args.json {
        let ids = lesson::ids(matches.as_deref().unwrap_or_default());
        writeln!(out, "{}", json!({"correct": correct, "mistakes": ids}))?;
        if matches.is_none() {
            crate::terminal::console::note(TOO_LARGE);
        }
    } else if args.got == correct {
        writeln!(out, "{BOLD}{correct} is right{BOLD:#} for part {}.", args.part)?;
    } else {
        tell(&mut out, args, &puzzle, matches.as_deref())?;
    }
    Ok(())
}

fn parse_number(text: &str) -> std::result::Result<i64, ParseIntError> {
    text.replace([',', '_'], "").parse()
}

const TOO_LARGE: &str = "This grid is too large to try the known mistakes on.";

fn tell(
    out: &mut impl Write,
    args: &Args,
    puzzle: &Puzzle,
    matches: Option<&[&'static Variant]>,
) -> io::Result<()> {
    let (got, part) = (args.got, args.part);
    let correct = part.of(&puzzle.answers) as i64;
    writeln!(
        out,
        "{BOLD}{got} is too {}{BOLD:#} for part {part}.",
        if got > correct { "high" } else { "low" }
    )?;
    if args.reveal {
        writeln!(out, "The right answer is {correct}.")?;
    }
    let other = if part == Part::One { Part::Two } else { Part::One };
    if got == other.of(&puzzle.answers) as i64 {
        writeln!(out, "It is the right answer to part {other}.")?;
    }

    match matches {
        None => writeln!(out, "{TOO_LARGE}")?,
        Some([]) => writeln!(out, "No known mistake gives that number.")?,
        Some(matches) => {
            writeln!(
                out,
                "What follows gives exactly {got} on your grid. That is evidence, not proof:"
            )?;
            writeln!(out, "a number can match by chance.")?;
            for variants in lesson::by_mistake(matches) {
                lesson::mistake(out, variants)?;
                if let Some(Example { puzzle, wrong }) = diagnose::example(variants, part) {
                    let right = part.of(&puzzle.answers);
                    writeln!(
                        out,
                        "  Try this grid: part {part} is {right}, and the mistake gives {wrong}."
                    )?;
                    lesson::grid(out, &puzzle, part)?;
                }
            }
        }
    }
    writeln!(
        out,
        "\nTo test your solver itself and get a tiny failing grid: lavabeam check -- YOUR COMMAND"
    )
}
