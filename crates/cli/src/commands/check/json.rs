//! A report as JSON.

use lavabeam::grid::Grid;
use lavabeam_diagnose::Part;
use lavabeam_diagnose::check::{Counterexample, OwnResult, Report, Verdict};
use lavabeam_diagnose::measure::OwnBeam;
use lavabeam_diagnose::mistakes::End;
use serde_json::{Map, Value, json};

use crate::commands::json;

pub fn of(report: &Report) -> Value {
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
        "beam": report.fault().and_then(|fault| fault.beam.as_ref()).filter(|_| !report.is_hint).map(|(own, _)| beam(own)),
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
