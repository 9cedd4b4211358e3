//! What a check found, as a value.

use std::rc::Rc;

use super::connect::{Connection, Misreading, Trouble};
use super::runs::{Runs, Stage, Trial};
use super::shrink::Twin;
use super::solver::Solver;
use super::speed::Speed;
use super::{Host, Plan, Run, search};
use crate::Part;
use crate::cause::{Cause, End, Explained, Observation, Subject, topic_of};
use crate::course::{COURSE, Case, Topic};
use crate::mistakes::{Finding, Named};

/// Up to this side, two grids and their pictures fit on the first screen of a report.
const LARGEST_SMALL: usize = 7;

pub struct Report {
    pub verdict: Verdict,
    pub seed: u64,
    pub runs: usize,
    pub is_interrupted: bool,
    /// The parts that were tested.
    pub parts: &'static [Part],
    /// The topics whose every case was right, in the order of the course.
    pub passed: Vec<Topic>,
    /// The name of the user's own input, and how the solver did on it.
    pub own: Option<(String, OwnResult)>,
    pub speed: Speed,
    /// How many grids it was right on, and one of those runs.
    pub(super) right: (usize, Option<Rc<Trial>>),
    /// The user's further grids that there was no time for.
    pub(super) untried_inputs: usize,
    pub(super) connection: Option<Connection>,
}

pub enum Verdict {
    Right {
        /// It prints only one part, and both were asked for.
        is_incomplete: bool,
        /// A failure on a shape that no real input has.
        odd_shape: Option<Box<Failure>>,
    },
    Fault(Box<Fault>),
    /// The solver gave no answers to judge.
    None {
        trouble: Trouble,
        run: Run,
    },
    /// Before any fault was found.
    Interrupted,
}

pub struct Fault {
    /// The first that fails. There is none if the solver only misreads a grid.
    pub topic: Option<Topic>,
    /// The case that showed it, unless the course was right.
    pub case: Option<&'static Case>,
    /// That case if it is small, and otherwise the smallest.
    pub(super) shown: Failure,
    pub smallest: Failure,
    pub(super) twin: Option<Twin>,
    /// A fault in reading the grid's text. The solver was given text that suits it after that.
    pub misreading: Option<Misreading>,
    /// Absent if the misreading is all that is wrong.
    pub(super) cause: Option<Cause>,
}

#[derive(Clone)]
pub struct Failure {
    pub seen: Observation,
    /// The first that is wrong or missing.
    pub part: Part,
    /// The grid is the user's own input, whose answers are not to be given away.
    pub is_own: bool,
    pub(super) trial: Rc<Trial>,
    pub(super) case: Option<&'static Case>,
    /// A second run had another outcome.
    pub(super) is_flaky: bool,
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
            parts: &[],
            passed: Vec::new(),
            own: None,
            speed: Speed::default(),
            right: (0, None),
            untried_inputs: 0,
            connection: None,
        }
    }

    pub(super) fn new(solver: &Solver<'_, impl Host>, plan: &Plan, verdict: Verdict) -> Self {
        let (connection, parts) = (solver.connection, solver.connection.parts());
        let result = |trial: Option<&Rc<Trial>>| {
            OwnResult::of(trial.map(|trial| connection.observe(trial)), parts)
        };
        let right: Vec<&Rc<Trial>> =
            solver.trials().filter(|trial| result(Some(trial)) == OwnResult::Right).collect();
        let untried = plan
            .inputs
            .iter()
            .filter(|grid| result(solver.trial_on(grid)) == OwnResult::Unfinished);
        let (speed, failed) = match &verdict {
            Verdict::Right { .. } => (Speed::of(solver, plan.seed), None),
            Verdict::Fault(fault) => (Speed::default(), Some(&**fault)),
            _ => (Speed::default(), None),
        };
        Self {
            parts,
            passed: passed(solver, failed),
            own: connection
                .own()
                .map(|own| (own.name.clone(), result(solver.trial_on_own_input()))),
            speed,
            right: (right.len(), right.get(1).copied().cloned()),
            untried_inputs: untried.count(),
            connection: Some(connection.clone()),
            ..Self::unconnected(&solver.runs, plan, verdict)
        }
    }

    pub fn fault(&self) -> Option<&Fault> {
        match &self.verdict {
            Verdict::Fault(fault) => Some(fault),
            _ => None,
        }
    }

    pub fn findings(&self) -> impl Iterator<Item = &Finding> {
        self.explained().into_iter().flat_map(|explained| &explained.findings)
    }

    pub fn mistakes(&self) -> impl Iterator<Item = &Named> {
        self.explained().into_iter().flat_map(|explained| &explained.mistakes)
    }

    fn explained(&self) -> Option<&Explained> {
        match &self.fault()?.cause {
            Some(Cause::Explained(explained)) => Some(explained),
            _ => None,
        }
    }

    /// The file in which the solver found our grids.
    pub fn reads(&self) -> Option<&str> {
        Some(&self.connection.as_ref()?.reads()?.file)
    }
}

/// The topics that were finished and right. After a case has failed, later ones are run only to
/// find its cause.
pub(super) fn passed(solver: &Solver<'_, impl Host>, fault: Option<&Fault>) -> Vec<Topic> {
    let connection = solver.connection;
    let is_passed = |&(topic, part): &(Topic, Part)| {
        COURSE.iter().filter(|case| case.topic == topic).all(|case| {
            let trial = connection.grid_of(case).and_then(|grid| solver.trial_on(&grid));
            trial.is_some_and(|trial| connection.observe(trial).is_right(part))
        })
    };
    let first_failed = fault.and_then(|fault| fault.case).map(|case| case.topic);
    let tried = search::topics(connection.parts())
        .into_iter()
        .take_while(|&(topic, _)| Some(topic) != first_failed);
    let mut passed: Vec<Topic> = tried.filter(is_passed).map(|(topic, _)| topic).collect();
    passed.retain(|&topic| fault.is_none_or(|fault| fault.topic != Some(topic)));
    passed.sort_unstable();
    passed
}

impl Fault {
    pub(super) fn new(
        solver: &Solver<'_, impl Host>,
        case: Option<&'static Case>,
        shown: Failure,
        twin: Option<Twin>,
    ) -> Self {
        let topic = match case {
            Some(case) => case.topic,
            None if shown.part == Part::Two => Topic::Entries,
            None => topic_of(&shown.seen.puzzle.contraption, solver.connection.only_side()),
        };
        let misreading = solver.connection.misreading();
        Self {
            topic: Some(topic),
            case,
            smallest: shown.clone(),
            shown,
            twin,
            misreading,
            cause: None,
        }
    }

    /// The whole fault, if it is one that no model of tracing could explain.
    pub(super) async fn without_model(
        solver: &mut Solver<'_, impl Host>,
        failure: &Failure,
    ) -> Option<Self> {
        let fault = Self::new(solver, failure.case, failure.clone(), None);
        if failure.is_flaky {
            return Some(Self { cause: Some(Cause::Flaky), ..fault });
        }
        // Only these two were not written in the way that suits the solver.
        let is_probe = solver
            .connection
            .misread_trial()
            .is_some_and(|trial| Rc::ptr_eq(trial, &failure.trial));
        if is_probe {
            return Some(Self { topic: None, ..fault });
        }
        let grid = Some(&failure.seen.puzzle.contraption).filter(|_| failure.is_own)?;
        let plainly = solver.during(Stage::OwnInput).observe(grid).await.ok()??;
        plainly.is_right(failure.part).then_some(Self {
            topic: None,
            misreading: Some(Misreading::OwnFile),
            ..fault
        })
    }
}

impl Failure {
    pub(super) fn of(connection: &Connection, trial: &Rc<Trial>, parts: &[Part]) -> Option<Self> {
        let seen = connection.observe(trial);
        let is_own =
            connection.own().is_some_and(|own| own.contraption == trial.puzzle.contraption);
        Some(Self {
            part: seen.fails(parts)?,
            seen,
            is_own,
            trial: Rc::clone(trial),
            case: None,
            is_flaky: false,
        })
    }

    /// How it fails, where a wrong count comes before whatever happened after that was printed.
    pub fn end(&self) -> End {
        if self.seen.answers(&[self.part]) { End::Finished } else { self.seen.outcome.end }
    }

    pub(super) fn is_small(&self) -> bool {
        let size = self.seen.puzzle.size();
        size.rows.max(size.cols) <= LARGEST_SMALL && !self.is_own
    }

    /// Whether it is clear enough as it is.
    pub(super) fn is_plain(&self) -> bool {
        self.case.is_some() && self.is_small()
    }
}

impl OwnResult {
    fn of(seen: Option<Observation>, parts: &[Part]) -> Self {
        let Some(seen) = seen else { return Self::Unfinished };
        let otherwise = if seen.answers(parts) { Self::Right } else { Self::Unfinished };
        seen.fails(parts).map_or(otherwise, Self::Fails)
    }
}
