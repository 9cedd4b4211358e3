//! What a check found, as a value.

use std::cmp::Ordering;

use super::bench::{Bench, Trial};
use super::cause::{Cause, Explained};
use super::format::Format;
use super::{Host, Run};
use crate::grid::Size;
use crate::workbench::Part;
use crate::workbench::mistakes::{Finding, Named, Puzzle};

pub struct Report {
    pub verdict: Verdict,
    pub seed: u64,
    pub parts: &'static [Part],
    pub runs: usize,
    pub is_interrupted: bool,
    /// The name of the user's own input, and how the solver did on it.
    pub own: Option<(String, OwnResult)>,
    /// For each part, on how many grids the answer was right, too low and too high.
    pub(super) scores: Vec<Score>,
    /// The lines that the answers were taken from, on one of our grids.
    pub(super) answer_lines: Vec<String>,
    /// What the solver turned out to need, that nobody told us.
    pub(super) needs_side: Option<usize>,
    pub(super) needs_format: Option<Format>,
}

pub enum Verdict {
    Pass {
        grids: usize,
        largest: Size,
        /// Some grids were left untried, or unfinished, for lack of time.
        is_slow: bool,
        /// A failure on a shape that no real input has.
        odd_shape: Option<Box<Failure>>,
    },
    Fault {
        failure: Box<Failure>,
        cause: Cause,
    },
    /// The solver gave no answers to judge.
    None {
        trouble: Trouble,
        run: Run,
    },
    /// Before any fault was found.
    Interrupted,
}

pub struct Failure {
    pub puzzle: Puzzle,
    pub outcome: Outcome,
    pub run: Run,
    /// The grid is the user's own input, whose answers are not to be given away.
    pub is_own: bool,
    pub(super) answer_lines: Vec<String>,
}

/// What a solver did with one grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Answered(Vec<(Part, i64)>),
    /// It ended well, but its answers are not where they usually are.
    Unreadable,
    Crashed,
    TimedOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OwnResult {
    Right,
    /// In this part, and the other is right or wasn't asked for.
    WrongIn(Part),
    Fails,
    Unfinished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    NeverEnds,
    MissingModule,
    MissingFile,
    AssertsAnswer,
    /// For a reason that we don't know.
    Crashes,
    IgnoresGrid,
    PrintsOnly(Part),
    NoAnswers,
}

#[derive(Default)]
pub(super) struct Score {
    pub right: usize,
    pub low: usize,
    pub high: usize,
}

impl Report {
    pub(super) fn new(bench: &Bench<'_, impl Host>, verdict: Verdict) -> Self {
        let is_ours = |trial: &Trial| !is_own(bench, trial) && bench.is_right(trial);
        let sample = bench.relevant().filter(|trial| is_ours(trial)).nth(1);
        let own = bench.own.as_ref().map(|own| {
            let result = bench.trial_on(&own.text).map(|trial| OwnResult::of(bench, &trial));
            (own.name.clone(), result.unwrap_or(OwnResult::Unfinished))
        });
        Self {
            verdict,
            seed: bench.plan.seed,
            parts: bench.parts,
            runs: bench.runs,
            is_interrupted: bench.is_interrupted(),
            scores: bench.parts.iter().map(|&part| Score::of(bench, part)).collect(),
            answer_lines: sample.map(|trial| answer_lines(bench, trial)).unwrap_or_default(),
            needs_side: bench.way.side.filter(|_| bench.plan.side.is_none()),
            needs_format: Some(bench.way.format)
                .filter(|&format| own.is_none() && format != Format::USUAL),
            own,
        }
    }

    pub fn failure(&self) -> Option<&Failure> {
        match &self.verdict {
            Verdict::Fault { failure, .. } => Some(failure),
            _ => None,
        }
    }

    pub fn findings(&self) -> impl Iterator<Item = &Finding> {
        self.explained().iter().flat_map(|explained| &explained.findings)
    }

    pub fn mistakes(&self) -> impl Iterator<Item = &Named> {
        self.explained().iter().flat_map(|explained| &explained.mistakes)
    }

    fn explained(&self) -> &[Explained] {
        match &self.verdict {
            Verdict::Fault { cause: Cause::Explained(explained), .. } => explained,
            _ => &[],
        }
    }
}

impl Failure {
    pub(super) fn new(bench: &Bench<'_, impl Host>, trial: &Trial) -> Self {
        Self {
            puzzle: trial.puzzle.clone(),
            outcome: bench.outcome(trial),
            run: trial.run.clone(),
            is_own: is_own(bench, trial),
            answer_lines: answer_lines(bench, trial),
        }
    }
}

impl Outcome {
    pub fn right(puzzle: &Puzzle, parts: &[Part]) -> Self {
        Self::Answered(parts.iter().map(|&part| (part, puzzle.right(part))).collect())
    }

    pub fn count(&self, part: Part) -> Option<i64> {
        let Self::Answered(counts) = self else { return None };
        counts.iter().find(|(answered, _)| *answered == part).map(|&(_, count)| count)
    }
}

impl OwnResult {
    fn of(bench: &Bench<'_, impl Host>, trial: &Trial) -> Self {
        let outcome = bench.outcome(trial);
        let is_wrong = |&part: &Part| outcome.count(part) != Some(trial.puzzle.right(part));
        let wrong: Vec<Part> = bench.parts.iter().copied().filter(is_wrong).collect();
        match (&outcome, &wrong[..]) {
            (_, []) => Self::Right,
            (Outcome::Answered(_), &[part]) => Self::WrongIn(part),
            (Outcome::TimedOut, _) if !bench.is_hang(trial) => Self::Unfinished,
            _ => Self::Fails,
        }
    }
}

impl Trouble {
    /// What the message of a solver that never ends well says is wrong.
    pub(super) fn of_failed(run: &Run) -> Self {
        const MODULE: [&str; 8] = [
            "no module named",
            "cannot find module",
            "cannot find package",
            "no required module",
            "cannot load such file",
            "classnotfound",
            "unresolved import",
            "can't locate",
        ];
        const FILE: [&str; 5] = [
            "no such file",
            "filenotfound",
            "enoent",
            "cannot find the file",
            "cannot find the path",
        ];

        if run.says(&MODULE) {
            Self::MissingModule
        } else if run.says(&FILE) {
            Self::MissingFile
        } else if run.says(&["assert"]) {
            Self::AssertsAnswer
        } else {
            Self::Crashes
        }
    }
}

impl Score {
    fn of(bench: &Bench<'_, impl Host>, part: Part) -> Self {
        let mut score = Self::default();
        for trial in bench.relevant() {
            match bench.outcome(trial).count(part).map(|count| count.cmp(&trial.puzzle.right(part)))
            {
                Some(Ordering::Less) => score.low += 1,
                Some(Ordering::Equal) => score.right += 1,
                Some(Ordering::Greater) => score.high += 1,
                None => {}
            }
        }
        score
    }
}

fn is_own(bench: &Bench<'_, impl Host>, trial: &Trial) -> bool {
    bench.own.as_ref().is_some_and(|own| own.contraption == trial.puzzle.contraption)
}

fn answer_lines(bench: &Bench<'_, impl Host>, trial: &Trial) -> Vec<String> {
    let places = bench.places.iter().flatten();
    let mut lines: Vec<String> =
        places.filter_map(|place| Some(place.read(trial.run.printed())?.1)).collect();
    lines.dedup();
    lines
}
