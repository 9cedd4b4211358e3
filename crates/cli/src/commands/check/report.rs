//! What `check` tells the user, in words or as JSON.

use std::io::{self, Write};

use lavabeam_diagnose::Part;
use lavabeam_diagnose::blocks::Block;
use lavabeam_diagnose::cause::End;
use lavabeam_diagnose::check::{OwnResult, Report, Trouble, Verdict};
use serde_json::{Map, Value, json};

use crate::commands::{blocks, json};
use crate::solver::OutsidePath;

/// The report, but for what was `told` early, and then what only the command line can add.
pub fn write(
    out: &mut impl Write,
    report: &Report,
    told: &[Block],
    outside: Option<&OutsidePath>,
) -> io::Result<()> {
    let mut blocks = report.blocks();
    blocks.extend(hint(report, outside).map(Block::Text));
    let rest = blocks.strip_prefix(told).unwrap_or(&blocks);
    if !told.is_empty() {
        writeln!(out)?;
    }
    blocks::write(out, rest)
}

/// The option that would help.
fn hint(report: &Report, outside: Option<&OutsidePath>) -> Option<String> {
    const GIVING_THE_GRID: &str = "If it takes a file name, put \"{}\" in its place. If it opens a fixed path, name \
        that with --reads PATH.";
    match &report.verdict {
        Verdict::None { trouble, .. } => match trouble {
            Trouble::PrintsOnly(part) => Some(format!("To test that part, use --part {part}.")),
            Trouble::Blocked(_) => {
                Some("If that does no harm when it happens sixty times, add --unconfined.".into())
            }
            Trouble::NeverEnds(None)
            | Trouble::MissingFile
            | Trouble::IgnoresGrid(None)
            | Trouble::Crashes
            | Trouble::NoAnswers => Some(match outside {
                Some(OutsidePath { file, line, .. }) => format!(
                    "Line {line} of {file} has an absolute path outside your project. We can't put a grid \
                     there, so if that is your input, move it into the project. {GIVING_THE_GRID}"
                ),
                None => GIVING_THE_GRID.into(),
            }),
            _ => None,
        },
        Verdict::Right { is_incomplete: true, .. } => {
            Some(format!("For a pass with that part alone, add --part {}.", report.parts[0]))
        }
        Verdict::Fault(fault) if fault.case.is_none() && fault.misreading.is_none() => {
            Some(format!(
                "For the same grids again, add --seed {}; to keep this one, --save FILE.",
                report.seed
            ))
        }
        _ => None,
    }
}

pub fn json(report: &Report) -> Value {
    let by_part = |count: &dyn Fn(Part) -> Option<i64>| -> Map<String, Value> {
        report.parts.iter().filter_map(|&part| Some((part.key(), count(part)?.into()))).collect()
    };
    let failure = report.fault().map(|fault| &fault.smallest);
    let rows =
        failure.map(|failure| failure.seen.puzzle.contraption.to_string()).unwrap_or_default();
    let expected = failure.filter(|failure| !failure.is_own).map(|failure| &failure.seen.puzzle);
    let answered = failure.filter(|failure| failure.seen.answers(&[failure.part]));
    let own = report.own.as_ref().map(|(file, result)| {
        json!({"file": file, "right": (*result != OwnResult::Unfinished).then_some(*result == OwnResult::Right)})
    });
    let timings = report
        .speed
        .timings
        .iter()
        .map(|(side, time)| json!({"side": side, "seconds": time.as_secs_f64()}));
    json!({
        "verdict": verdict(report),
        "grid": rows.lines().collect::<Value>(),
        "mistakes": json::mistakes(report.mistakes()),
        "expected": expected.map(|puzzle| by_part(&|part| Some(puzzle.right(part)))),
        "reported": answered.map(|failure| by_part(&|part| failure.seen.outcome.count(part))),
        "seed": report.seed,
        "runs": report.runs,
        "remark": Some(report.remarks().join(" ")).filter(|remark| !remark.is_empty()),
        "findings": json::findings(report.findings()),
        "input": own,
        "topics": {
            "passed": report.passed.iter().map(|topic| topic.name()).collect::<Value>(),
            "failed": report.fault().iter().filter_map(|fault| Some(fault.topic?.name())).collect::<Value>(),
        },
        "parts": report.parts.iter().map(|&part| part as usize + 1).collect::<Value>(),
        "reads": report.reads(),
        "timings": timings.collect::<Value>(),
        "estimate": report.speed.estimate.map(|time| time.as_secs_f64()),
    })
}

fn verdict(report: &Report) -> &'static str {
    match &report.verdict {
        Verdict::Fault(fault) => match fault.smallest.end() {
            End::Finished => "wrong",
            End::Crashed | End::Overflowed => "crash",
            End::Hung | End::Cut => "timeout",
        },
        Verdict::Right { is_incomplete: false, .. } => "pass",
        _ => "incomplete",
    }
}
