//! What `check` tells the user, in words or as JSON.

use std::io::{self, Write};

use lavabeam::workbench::blocks::Block;
use lavabeam::workbench::check::{Failure, Outcome, OwnResult, Report, Trouble, Verdict};
use serde_json::{Map, Value, json};

use super::words::to_run_again;
use crate::commands::{blocks, json};

/// The report, and then what only the command line can add.
pub fn write(out: &mut impl Write, report: &Report, seed_was_given: bool) -> io::Result<()> {
    let mut blocks = report.blocks();
    if let Verdict::None { trouble, .. } = report.verdict {
        blocks.extend(hint(trouble).map(Block::Text));
    }
    blocks::write(out, &blocks)?;
    if report.failure().is_some() {
        let line = to_run_again(Some(report.seed).filter(|_| !seed_was_given));
        writeln!(out, "\nTo run this again, with --save FILE to keep the grid:\n  {line}")?;
    }
    Ok(())
}

/// The option that would help.
fn hint(trouble: Trouble) -> Option<String> {
    const GIVING_THE_GRID: &str = "If it takes a file name, put \"{}\" in its place. If it opens a fixed path, name \
        that with --reads PATH. We can't replace a file at an absolute path, or a grid in the code.";
    match trouble {
        Trouble::PrintsOnly(part) => {
            Some(format!("If it solves only part {part}, add --part {part}."))
        }
        Trouble::NeverEnds | Trouble::MissingFile | Trouble::IgnoresGrid | Trouble::NoAnswers => {
            Some(GIVING_THE_GRID.into())
        }
        _ => None,
    }
}

pub fn json(report: &Report) -> Value {
    let by_part = |outcome: &Outcome| match outcome {
        Outcome::Answered(counts) => counts
            .iter()
            .map(|&(part, count)| (part.key(), count.into()))
            .collect::<Map<_, _>>()
            .into(),
        _ => Value::Null,
    };
    let failure = report.failure();
    let rows = failure.map(|failure| failure.puzzle.contraption.to_string()).unwrap_or_default();
    let expected = failure
        .filter(|failure| !failure.is_own)
        .map(|failure| Outcome::right(&failure.puzzle, report.parts));
    let own = report.own.as_ref().map(|(file, result)| {
        json!({"file": file, "right": (*result != OwnResult::Unfinished).then_some(*result == OwnResult::Right)})
    });
    json!({
        "verdict": failure.map_or("pass", verdict),
        "grid": rows.lines().collect::<Vec<_>>(),
        "mistakes": json::mistakes(report.mistakes()),
        "expected": expected.as_ref().map(by_part),
        "reported": failure.map(|failure| by_part(&failure.outcome)),
        "seed": report.seed,
        "runs": report.runs,
        "remark": Some(report.remarks().join(" ")).filter(|remark| !remark.is_empty()),
        "findings": json::findings(report.findings()),
        "input": own,
    })
}

fn verdict(failure: &Failure) -> &'static str {
    match failure.outcome {
        Outcome::Answered(_) | Outcome::Unreadable => "wrong",
        Outcome::Crashed => "crash",
        Outcome::TimedOut => "timeout",
    }
}
