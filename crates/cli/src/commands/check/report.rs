//! What `check` tells the user, in words or as JSON.

use std::io::{self, Write};

use lavabeam::grid::Grid;
use lavabeam_diagnose::Part;
use lavabeam_diagnose::blocks::Block;
use lavabeam_diagnose::check::{Counterexample, OwnResult, Report, Trouble, Verdict};
use lavabeam_diagnose::measure::OwnBeam;
use lavabeam_diagnose::mistakes::End;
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
            let (part, other) = (report.parts[0], report.parts[0].other());
            Some(format!(
                "For a pass with that part alone, add --part {part}. If it does print part {other}, add --part {other}, \
                 or name the text before each answer with --answer TEXT."
            ))
        }
        Verdict::Fault(_) if report.rests_on_a_guess() => {
            Some("If that guess is wrong, add --part 1 or 2, or name the text before the answer with --answer TEXT.".into())
        }
        Verdict::Fault(fault) if !fault.shown.is_from_course() && fault.misreading.is_none() => {
            Some(format!("For the same grids again, add --seed {}; to keep this one, --save FILE.", report.seed))
        }
        _ => None,
    }
}

pub fn json(report: &Report) -> Value {
    let by_part = |count: &dyn Fn(Part) -> Option<Value>| -> Map<String, Value> {
        report.parts.iter().filter_map(|&part| Some((part.key(), count(part)?))).collect()
    };
    let failure = report.counterexample();
    let expected = failure.filter(|failure| !failure.is_own).map(|failure| &failure.seen.puzzle);
    let answered = failure.filter(|failure| failure.has_answer());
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
        "grid": failure.map_or(json!([]), |failure| rows(&failure.seen.puzzle.contraption)),
        "mistakes": json::mistakes(report.mistakes()),
        "expected": expected.map(|puzzle| by_part(&|part| Some(puzzle.right(part).into()))),
        "reported": answered.map(|failure| by_part(&|part| failure.seen.count(part)?.to_string().parse().ok())),
        "seed": report.seed,
        "runs": report.runs,
        "remark": Some(report.remarks().join(" ")).filter(|remark| !remark.is_empty()),
        "findings": json::findings(report.findings()),
        "beam": report.fault().and_then(|fault| fault.beam.as_ref()).map(|(own, _)| beam(own)),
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
    match (&report.verdict, report.counterexample().map(Counterexample::end)) {
        (_, Some(End::Finished)) => "wrong",
        (_, Some(End::Hung | End::Cut)) => "timeout",
        (_, Some(_)) => "crash",
        (Verdict::Right { is_incomplete: false, .. }, _) => "pass",
        _ => "incomplete",
    }
}

fn beam(own: &OwnBeam) -> Value {
    let puzzle = &own.seen.puzzle;
    let reached =
        Grid::from_fn(puzzle.size(), |at| if own.reached.contains(&at) { '#' } else { '.' });
    json!({"grid": rows(&puzzle.contraption), "reached": rows(&reached)})
}

fn rows(grid: &impl ToString) -> Value {
    grid.to_string().lines().collect()
}
