//! What a check found, as a value.

use std::rc::Rc;

use lavabeam::Contraption;
use lavabeam::grid::Size;

use super::connect::{Connection, Memory, Trouble};
use super::fault::Fault;
use super::host::{Host, Plan, Run};
use super::runs::{Runs, Trial};
use super::search;
use super::solver::{Counterexample, Solver};
use super::speed::Speed;
use crate::Part;
use crate::cause::{Cause, Explained};
use crate::course::{COURSE, Topic};
use crate::mistakes::{Finding, Named};
use crate::observation::{Observation, Subject};

pub struct Report {
    pub verdict: Verdict,
    pub seed: u64,
    pub runs: usize,
    pub is_interrupted: bool,
    /// It is to say where to look, and not what is wrong there.
    pub is_hint: bool,
    /// The parts that were tested.
    pub parts: &'static [Part],
    /// The topics whose every case was right, in the order of the course.
    pub passed: Vec<Topic>,
    /// The name of the user's own input, and how the solver did on it.
    pub own: Option<(String, OwnResult)>,
    pub speed: Speed,
    /// The runs in which it was right, one for each grid.
    pub(super) right: Vec<Rc<Trial>>,
    /// The sizes of the grids that a pass had no time for.
    pub(super) skipped: Vec<Size>,
    pub(super) connection: Option<Connection>,
}

pub enum Verdict {
    Right {
        /// We found only one part, and both were asked for.
        is_incomplete: bool,
        /// A failure on a shape that no real input has.
        odd_shape: Option<Box<Counterexample>>,
    },
    Fault(Box<Fault>),
    /// A failure, and a run on the same grid that had another result.
    Flaky(Box<(Counterexample, Observation)>),
    /// The solver gave no answers to judge.
    None {
        trouble: Trouble,
        run: Run,
    },
    /// Before any fault was found.
    Interrupted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OwnResult {
    Right,
    Fails(Part),
    Unfinished,
}

impl Report {
    pub(super) fn unconnected(runs: &Runs<'_, impl Host>, plan: &Plan, verdict: Verdict) -> Self {
        Self {
            verdict,
            seed: plan.seed,
            runs: runs.log().len(),
            is_interrupted: runs.is_interrupted(),
            is_hint: plan.is_hint,
            parts: &[],
            passed: Vec::new(),
            own: None,
            speed: Speed::default(),
            right: Vec::new(),
            skipped: Vec::new(),
            connection: None,
        }
    }

    pub(super) fn new(solver: &Solver<'_, impl Host>, plan: &Plan, verdict: Verdict) -> Self {
        let mut report = Self {
            parts: solver.parts(),
            right: solver
                .trials()
                .filter(|trial| result(solver, Some(trial)) == OwnResult::Right)
                .cloned()
                .collect(),
            connection: Some(solver.connection.clone()),
            ..Self::unconnected(&solver.runs, plan, verdict)
        };
        match &report.verdict {
            Verdict::Flaky(_) => return report,
            Verdict::Right { .. } => {
                (report.speed, report.skipped) = (Speed::of(solver), skipped(solver, plan));
            }
            _ => {}
        }
        report.passed = passed(solver, report.fault());
        let own_result = result(solver, solver.trial_on_own_input());
        report.own = solver.connection.own().map(|own| (own.name.clone(), own_result));
        report
    }

    pub fn fault(&self) -> Option<&Fault> {
        match &self.verdict {
            Verdict::Fault(fault) => Some(fault),
            _ => None,
        }
    }

    /// The failing run that the report shows.
    pub fn counterexample(&self) -> Option<&Counterexample> {
        match &self.verdict {
            Verdict::Fault(fault) => Some(&fault.shown),
            Verdict::Flaky(both) => Some(&both.0),
            _ => None,
        }
    }

    /// What the next check of this solver can start from. There is none without a verdict.
    pub fn memory(&self) -> Option<Memory> {
        let has_verdict = !matches!(self.verdict, Verdict::None { .. } | Verdict::Interrupted);
        let failure =
            self.counterexample().map(|shown| (shown.seen.puzzle.contraption.clone(), shown.part));
        has_verdict.then(|| Some(self.connection.as_ref()?.memory(failure)))?
    }

    pub fn findings(&self) -> impl Iterator<Item = &Finding> {
        self.explained().into_iter().flat_map(|explained| &explained.findings)
    }

    pub fn mistakes(&self) -> impl Iterator<Item = &Named> {
        self.explained().into_iter().flat_map(|explained| &explained.mistakes)
    }

    /// The file in which the solver found our grids.
    pub fn reads(&self) -> Option<&str> {
        Some(&self.connection.as_ref()?.reads()?.file)
    }

    /// Whether nothing made sure which number is the answer, or which part that is for.
    pub fn rests_on_a_guess(&self) -> bool {
        let connection = self.connection.as_ref();
        self.fault().zip(connection).is_some_and(|(fault, connection)| {
            fault.shown.has_answer() && connection.is_guess(fault.shown.part)
        })
    }

    fn explained(&self) -> Option<&Explained> {
        match &self.fault()?.cause {
            Some(Cause::Explained(explained)) => Some(explained),
            _ => None,
        }
    }
}

/// A failure counts only if it was seen twice.
fn result(solver: &Solver<'_, impl Host>, trial: Option<&Rc<Trial>>) -> OwnResult {
    let Some(trial) = trial else { return OwnResult::Unfinished };
    let Some(seen) = solver.evidence_in(trial) else { return OwnResult::Unfinished };
    match seen.fails(solver.parts()) {
        Some(part) if solver.runs.of(&trial.handout).count() > 1 => OwnResult::Fails(part),
        None if seen.answers(solver.parts()) => OwnResult::Right,
        _ => OwnResult::Unfinished,
    }
}

/// Our own grids and those of `--input`. The user's input has a sentence of its own.
fn skipped(solver: &Solver<'_, impl Host>, plan: &Plan) -> Vec<Size> {
    let has_part2 = solver.parts().contains(&Part::Two);
    let cases = COURSE
        .iter()
        .filter(|case| case.is_large() && has_part2)
        .map(|case| &case.puzzle.contraption);
    let ladder = search::ladder(&solver.connection);
    let is_skipped = |grid: &&Contraption| {
        let is_own = solver.connection.own().is_some_and(|own| own.contraption == **grid);
        !is_own
            && solver.fit(grid).is_some()
            && result(solver, solver.trial_on(grid)) != OwnResult::Right
    };
    let grids = ladder.iter().chain(cases).chain(&plan.inputs);
    let mut sizes: Vec<Size> = grids.filter(is_skipped).map(Contraption::size).collect();
    sizes.dedup();
    sizes
}

/// The topics that were finished and right. After a case has failed, later ones are run only to find
/// its cause.
fn passed(solver: &Solver<'_, impl Host>, fault: Option<&Fault>) -> Vec<Topic> {
    let is_passed = |&(topic, part): &(Topic, Part)| {
        let cases = COURSE.iter().filter(|case| case.topic == topic && !case.is_large());
        let mut grids = cases.filter_map(|case| solver.fit(&case.puzzle.contraption)).peekable();
        let is_right = |grid| {
            solver
                .trial_on(&grid)
                .is_some_and(|trial| solver.connection.observe(trial).is_right(part))
        };
        grids.peek().is_some() && grids.all(is_right)
    };
    let first_failed = fault
        .and_then(|fault| fault.shown.case)
        .filter(|case| !case.is_large())
        .map(|case| case.topic);
    let tried = search::topics(solver.parts())
        .into_iter()
        .take_while(|&(topic, _)| Some(topic) != first_failed);
    let mut passed: Vec<Topic> = tried.filter(is_passed).map(|(topic, _)| topic).collect();
    passed.retain(|&topic| fault.is_none_or(|fault| fault.topic != Some(topic)));
    passed.sort_unstable();
    passed
}
