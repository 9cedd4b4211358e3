//! Prints a report, with what only the command line can add.

use std::io::{self, Write};

use lavabeam_diagnose::blocks::Block;
use lavabeam_diagnose::check::{Report, Trouble, Verdict};

use super::args::Args;
use super::json;
use crate::commands::blocks;
use crate::failure::Result;
use crate::solver::{OutsidePath, Program};

/// A verdict goes to standard output, and the lack of one to standard error. What was `told` early is
/// left out.
pub fn print(args: &Args, report: &Report, told: &[Block], program: &Program) -> Result {
    let mut blocks = report.blocks();
    blocks.extend(advice(args, report, program).map(Block::Text));
    let rest = blocks.strip_prefix(told).unwrap_or(&blocks);
    match report.verdict {
        Verdict::None { .. } | Verdict::Interrupted => blocks::write(&mut anstream::stderr(), rest),
        _ if args.json => writeln!(io::stdout(), "{}", json::of(report)),
        _ => blocks::write(&mut anstream::stdout(), rest),
    }?;
    Ok(())
}

/// The option that would help.
fn advice(args: &Args, report: &Report, program: &Program) -> Option<String> {
    const GIVING_THE_GRID: &str = "If it takes a file name, put \"{}\" in its place. If it opens a fixed path, name \
        that with --reads PATH.";
    match &report.verdict {
        Verdict::None { .. } if args.command.iter().any(|word| word.to_string_lossy().ends_with("jupyter")) => {
            Some("To check a notebook, name it alone, as in: lavabeam check day16.ipynb".into())
        }
        Verdict::Fault(_) if args.hint => None,
        Verdict::None { trouble, .. } => match trouble {
            Trouble::PrintsOnly(part) => Some(format!("To test that part, use --part {part}.")),
            Trouble::Asks(_) => Some("Give the answer with --stdin, as in --stdin 16. If it asks for a file, use --stdin \"{}\".".into()),
            Trouble::Blocked(_) => {
                Some("If that does no harm when it happens seventy times, add --unconfined.".into())
            }
            Trouble::NeverEnds(None)
            | Trouble::MissingFile(_)
            | Trouble::IgnoresGrid(None)
            | Trouble::Crashes
            | Trouble::NoAnswers => Some(match program.outside_path() {
                Some(OutsidePath { file, line, .. }) => format!(
                    "Line {line} of {file} has an absolute path outside your project. If that is your input, \
                     name it with --reads PATH. If the solver takes a file name, put \"{{}}\" in its place."
                ),
                None => GIVING_THE_GRID.into(),
            }),
            _ => None,
        },
        Verdict::Right { is_incomplete: true, .. } => {
            let (part, other) = (report.parts[0], report.parts[0].other());
            Some(format!(
                "For a pass with that part alone, add --part {part}. If it does print part {other}, add --part {other}, \
                 or name the text before each answer with --answer TEXT."
            ))
        }
        Verdict::Fault(_) if report.rests_on_a_guess() => {
            Some("If we guessed wrong, use --part or --answer TEXT.".into())
        }
        Verdict::Fault(fault) if !fault.shown.is_from_course() && fault.misreading.is_none() => {
            Some(format!("For the same grids again, add --seed {}; to keep this one, --save FILE.", report.seed))
        }
        _ => None,
    }
}
