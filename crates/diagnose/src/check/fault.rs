//! From a grid that fails to all that can be measured about it.

use lavabeam::Contraption;

use super::connect::Misreading;
use super::host::Host;
use super::runs::Stage;
use super::solver::{Counterexample, Solver};
use crate::Part;
use crate::cause::{self, Cause, Symptom};
use crate::course::Topic;
use crate::measure::{self, Entries, OwnBeam, Parting, Turn};
use crate::mistakes::{End, grids, shrink};
use crate::observation::{Observation, Stopped, Subject};

/// That of most cases. A smaller grid is no easier to read, and a solver may need a few rows.
const SMALL_SIDE: usize = 5;
/// A solver that is wrong one time in ten fails this many times in a row once in a thousand checks.
const RUNS_TO_BE_SURE: usize = 4;

pub struct Fault {
    /// The plainest failing run that we found. The report, its JSON and the saved grid all have this one.
    pub shown: Counterexample,
    /// Where to look. There is none if the solver only misreads a grid's text.
    pub topic: Option<Topic>,
    /// For part 1: the solver's own beam, and where it parts from the right one.
    pub beam: Option<(OwnBeam, Parting)>,
    /// All eight, if the beam parts on a mirror.
    pub turns: Vec<Turn>,
    /// For part 2.
    pub entries: Option<Entries>,
    /// A fault in reading the grid's text. The solver was given text that suits it after that.
    pub misreading: Option<Misreading>,
    /// Absent if none was looked for.
    pub cause: Option<Cause>,
}

impl Fault {
    pub(super) async fn measure(solver: &mut Solver<'_, impl Host>, found: Counterexample) -> Self {
        let mut fault = Self {
            misreading: solver.connection.misreading(),
            shown: found,
            topic: None,
            beam: None,
            turns: Vec::new(),
            entries: None,
            cause: None,
        };
        // Only the user's file, and a probe that is written like it, were not in the form that suits the solver.
        let is_misread_probe = solver
            .connection
            .misread_trial()
            .is_some_and(|trial| trial.handout == fault.shown.trial.handout);
        if fault.shown.is_own && is_right_when_saved_plainly(solver, &fault.shown).await {
            fault.misreading = Some(Misreading::OwnFile);
        } else if !is_misread_probe {
            solver.runs.begin(Stage::Shrinking);
            fault.shown = plainest(solver, fault.shown).await;
            fault.topic = Some(topic_of(&fault.shown, usual_side(solver)));
        }
        solver.runs.begin(Stage::Measuring);
        // If time runs out, the report has what was measured by then.
        let _ = fault.take_measurements(solver).await;
        fault
    }

    pub(super) async fn find_cause(&mut self, solver: &mut Solver<'_, impl Host>) {
        solver.runs.begin(Stage::Cause);
        let beam = self.beam.as_ref().map(|(beam, _)| beam);
        let symptom = Symptom {
            failure: &self.shown.seen,
            part: self.shown.part,
            beam,
            error: &self.shown.trial.run.stderr,
            side: usual_side(solver),
        };
        if self.topic.is_some() {
            self.cause = Some(cause::find(solver, &symptom).await);
        }

        // A solver that hangs would most likely use up all the time on its input too.
        if solver.observations().iter().all(|seen| seen.end != End::Hung) {
            solver.runs.begin(Stage::OwnInput);
            if let Ok(trial) = solver.own_input().await {
                let _ = solver.judge(trial, solver.parts()).await;
            }
        }
    }

    async fn take_measurements(
        &mut self,
        solver: &mut Solver<'_, impl Host>,
    ) -> Result<(), Stopped> {
        let Counterexample { seen, part, is_own, trial, .. } = &self.shown;
        if seen.end != End::Hung && !is_own {
            solver.runs.repeat(trial, RUNS_TO_BE_SURE).await?;
        }
        if self.topic.is_none() || solver.contradiction().is_some() {
            return Ok(());
        }
        if *part == Part::Two {
            self.entries = Entries::measure(solver, usual_side(solver)).await?;
        } else if !is_own && let Some(beam) = OwnBeam::measure(solver, seen).await? {
            if solver.connection.is_guess(Part::One) && beam.looks_like_part2() {
                return Ok(());
            }
            let parting = Parting::find(solver, &beam).await?;
            self.topic = self.topic.map(|meant| parting.topic(&beam, meant));
            let is_about_turns = parting.is_at_mirror(&beam) && self.topic == Some(Topic::Mirrors);
            self.beam = Some((beam, parting));
            if is_about_turns {
                self.turns = measure::turns(solver).await?;
            }
        }
        Ok(())
    }
}

async fn is_right_when_saved_plainly(
    solver: &mut Solver<'_, impl Host>,
    found: &Counterexample,
) -> bool {
    solver.runs.begin(Stage::OwnInput);
    let seen = solver.observe(&found.seen.puzzle.contraption).await;
    seen.ok().flatten().is_some_and(|seen| seen.is_right(found.part))
}

/// The empty floor of the same size, if that fails alike, and then the smallest grid that does.
async fn plainest(solver: &mut Solver<'_, impl Host>, found: Counterexample) -> Counterexample {
    let (size, part) = (found.seen.puzzle.size(), found.part);
    let kind = |seen: &Observation| (seen.is_right(part), seen.answers(&[part]), seen.end);
    let least_side = usual_side(solver);
    let mut fails_alike = async |grid: &Contraption| {
        // On a grid that needs a later topic, it might fail for another reason.
        let is_as_simple = found.case.is_none_or(|case| Topic::of_light(grid) <= case.topic);
        let fits = is_as_simple && solver.fit(grid).as_ref() == Some(grid);
        Some(
            fits && solver
                .observe(grid)
                .await
                .ok()?
                .is_some_and(|seen| kind(&seen) == kind(&found.seen)),
        )
    };
    let mut grid = found.seen.puzzle.contraption.clone();
    if fails_alike(&grids::empty(size)).await == Some(true) {
        grid = grids::empty(size);
    }
    // A small case is plain enough, unless it had to be stretched. Each step toward a plainer hang would
    // cost a timeout.
    let is_small_case = found.case.is_some_and(|case| case.puzzle.size().rows <= SMALL_SIDE);
    if !is_small_case || size.rows > SMALL_SIDE && found.seen.end != End::Hung {
        grid = shrink(grid, least_side, fails_alike).await;
    }
    if grid == found.seen.puzzle.contraption {
        return found;
    }
    // On a busy machine one run may stall on an innocent grid.
    solver.runs.begin(Stage::Shrinking);
    match solver.test(&grid, &[part]).await {
        Ok(Some(confirmed)) => Counterexample { case: found.case, ..confirmed },
        _ => found,
    }
}

/// That of the case, unless shrinking has shown that the fault needs less than the case has.
fn topic_of(shown: &Counterexample, usual_side: usize) -> Topic {
    let grid = &shown.seen.puzzle.contraption;
    match shown.case {
        Some(case) if case.topic >= Topic::Size => case.topic,
        None if shown.part == Part::Two => Topic::Entries,
        _ if grids::optics(grid).is_empty() && grid.size().rows > usual_side => Topic::Size,
        Some(case) if shown.part == Part::Two => case.topic,
        _ => Topic::of_grid(grid, usual_side),
    }
}

fn usual_side(solver: &Solver<'_, impl Host>) -> usize {
    solver.connection.only_side().unwrap_or(SMALL_SIDE)
}
