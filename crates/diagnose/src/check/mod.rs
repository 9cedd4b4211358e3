//! Tests a solver that somebody else runs, and says what it saw.
//!
//! | Stage | Question |
//! |---|---|
//! | `connect` | Where does the grid go, and where do the answers come out? |
//! | `search` | Does it fail on the course, on a random grid, or on a large one? |
//! | `fault` | What is the plainest grid that fails, and what does the solver do there? See [`measure`](crate::measure) |
//! | [`cause`](crate::cause) | Is there a known mistake that predicts all that? |
//!
//! Every run goes to the log in `runs`, which also sets its limit. What `connect` finds never
//! changes, so a run means the same to every later stage.

mod connect;
mod fault;
mod host;
mod report;
mod runs;
mod search;
mod solver;
mod speed;
#[cfg(test)]
mod tests;
mod wording;

pub use connect::{Memory, Misreading, Trouble};
pub use fault::Fault;
pub use host::{Ending, File, Host, Input, Job, Plan, Run};
pub use report::{OwnResult, Report, Verdict};
pub use solver::Counterexample;

use crate::Part;
use crate::observation::{Stopped, Subject};
use connect::Unconnected;
use runs::Runs;
use solver::Solver;

/// `memory` is that of the last report, if the solver has been checked before.
pub async fn check(host: &mut impl Host, plan: &Plan, memory: Option<&Memory>) -> Report {
    let mut runs = Runs::new(host, plan.timeout);
    let connection = match connect::connect(&mut runs, plan, memory).await {
        Ok(connection) => connection,
        Err(Unconnected::Interrupted) => {
            return Report::unconnected(&runs, plan, Verdict::Interrupted);
        }
        Err(Unconnected::Trouble(trouble, run)) => {
            return Report::unconnected(&runs, plan, Verdict::None { trouble, run });
        }
    };
    let mut solver = Solver { runs, connection };
    let verdict = match search::search(&mut solver, plan).await {
        Ok(Some(found)) => when_failing(&mut solver, plan, found).await,
        Ok(None) => when_right(&mut solver, plan).await,
        Err(Stopped) => Verdict::Interrupted,
    };
    // If one grid has had two results, no run shows anything else.
    let verdict = solver.contradiction().map_or(verdict, |both| Verdict::Flaky(Box::new(both)));
    Report::new(&solver, plan, verdict)
}

async fn when_right(solver: &mut Solver<'_, impl Host>, plan: &Plan) -> Verdict {
    let is_incomplete = solver.parts() != Part::selection(plan.part);
    if is_incomplete
        && let Some(blocked) = solver.trials().last().and_then(|trial| blocked(&trial.run))
    {
        return blocked;
    }
    Verdict::Right { is_incomplete, odd_shape: search::odd_shape(solver).await.map(Box::new) }
}

/// Measures, tells what is sure, and only then looks for a name.
async fn when_failing(
    solver: &mut Solver<'_, impl Host>,
    plan: &Plan,
    found: Counterexample,
) -> Verdict {
    if !found.has_answer()
        && let Some(blocked) = blocked(&found.trial.run)
    {
        return blocked;
    }
    let mut fault = Fault::measure(solver, found).await;
    if solver.contradiction().is_none() && !plan.is_hint {
        solver.runs.tell_lead(fault.lead(solver.parts()));
        fault.find_cause(solver).await;
    }
    Verdict::Fault(Box::new(fault))
}

/// An answer that is missing because the host stopped the solver is no fault of the solver's.
fn blocked(run: &Run) -> Option<Verdict> {
    Some(Verdict::None { trouble: Trouble::Blocked(run.refusal.clone()?), run: run.clone() })
}
