//! Finds where the grid goes and where the answers come out, before anything is held against a solver.
//!
//! A **wiring** is one way to hand the solver a grid: in which of the project's `places`, at which size
//! and in which `format`. A few cases of the course serve as **probes**. We start with the usual wiring,
//! try those that differ from it in one respect, in a fixed order, and keep any that has a higher
//! [`Score`](attempt::Score). We stop as soon as every probe is right.

mod answers;
mod attempt;
mod connection;
mod format;
mod memory;
mod numbers;
mod places;
mod series;
mod slot;
mod trouble;
mod wiring;

use std::rc::Rc;

use super::host::{Ending, Host, Plan, Run};
use super::runs::{Runs, Trial};
use crate::mistakes::grids::REAL_SIDE;
use crate::observation::Stopped;
use attempt::{Attempt, PATIENCE, Prober};
pub use connection::{Connection, Misreading};
use format::Twist;
pub use memory::Memory;
pub use numbers::lines;
use places::Place;
pub use trouble::{Clue, Source, Trouble};
use wiring::{Places, Wiring};

pub enum Unconnected {
    /// With a run that shows it.
    Trouble(Trouble, Run),
    Interrupted,
}

impl From<Stopped> for Unconnected {
    fn from(_: Stopped) -> Self {
        Self::Interrupted
    }
}

pub async fn connect(
    runs: &mut Runs<'_, impl Host>,
    plan: &Plan,
    memory: Option<&Memory>,
) -> Result<Connection, Unconnected> {
    let places = Rc::new(Places::new(plan));
    let mut prober = Prober { runs, places: &places, plan };
    let mut usual =
        Wiring { served: places.servings().remove(0), only_side: plan.side, twists: Vec::new() };
    let known = memory.and_then(|memory| memory.wiring(&places));
    if let Some((memory, known)) = memory.zip(known.as_ref()) {
        prober.warm_up(known).await?;
        prober.retry(known, memory).await?;
        // An edit may have ended the need for a size or a format, so those have to prove it again.
        usual.served.clone_from(&known.served);
    } else {
        // The first run has long to finish, so it must meet no grid of the user's, on which it may hang.
        prober.warm_up(&Wiring { served: places.indices(|_| true), ..usual.clone() }).await?;
    }

    let mut tried = vec![usual.clone()];
    let mut best = prober.attempt(usual).await?;
    let mut misread = None;
    while let Some(failed) = best.first_failure(plan).cloned()
        && !is_hopeless(prober.runs.log())
        && let Some(wiring) = known
            .clone()
            .into_iter()
            .chain(alternatives(&best, &places, plan))
            .find(|it| !tried.contains(it))
    {
        tried.push(wiring.clone());
        if !prober.may_beat(&best, &wiring).await? {
            continue;
        }
        let next = prober.attempt(wiring).await?;
        if next.score(plan) > best.score(plan) {
            // The control: the old wiring must still fail, or else the solver is only flaky.
            if !best.slots.is_empty()
                && best.slots.read(&prober.runs.repeat(&failed, 3).await?.run)
                    != best.slots.read(&failed.run)
            {
                break;
            }
            misread = (next.wiring.twists != best.wiring.twists
                && next.wiring.only_side == best.wiring.only_side)
                .then_some(failed);
            best = next;
        }
    }

    if best.parts(plan).is_empty() {
        let (trouble, run) = Trouble::of(&best, &plan.files);
        return Err(Unconnected::Trouble(trouble, run));
    }
    let reads = prober.find_place(&best).await?;
    Ok(Connection::new(Rc::clone(&places), plan, best, reads, misread))
}

/// The wirings that differ from the `best` in one respect, the likeliest first.
fn alternatives(best: &Attempt, places: &Places, plan: &Plan) -> Vec<Wiring> {
    let (now, score) = (&best.wiring, best.score(plan));
    let mut wirings = Vec::new();
    // A solver that answers and ends well has found our grid.
    if score.parts == 0 || !score.ends_well {
        wirings
            .extend(places.servings().into_iter().map(|served| Wiring { served, ..now.clone() }));
    }
    // One that ends well and takes no notice of our grid would take none of another format.
    if score.parts > 0 || !score.ends_well {
        wirings.extend(
            twists(best, places).into_iter().map(|twists| Wiring { twists, ..now.clone() }),
        );
    }
    if plan.side.is_none() && !best.is_right_at_first_size(plan) {
        let sides = places.sides().into_iter().chain([REAL_SIDE]);
        wirings.extend(sides.map(|side| Wiring { only_side: Some(side), ..now.clone() }));
        // It may check its example first, and also need the size of its input.
        let served = places.indices(Place::holds_input);
        if score.parts == 0
            && let Some(&side) = places.sides().first()
            && !served.is_empty()
        {
            wirings.push(Wiring { served, only_side: Some(side), ..now.clone() });
        }
    }
    wirings
}

fn twists(best: &Attempt, places: &Places) -> Vec<Vec<Twist>> {
    let mut twists = vec![vec![Twist::FinalNewline]];
    if best.wiring.served.iter().any(|&index| places.all[index].literal.is_some()) {
        twists.push(vec![Twist::Backslashes]);
    }
    // A `\r` on every row would hide a bound that is one column short, so we add those only for a
    // solver that can't find the rows.
    if places.has_crlf() || !best.finds_the_rows() {
        twists.extend([vec![Twist::LineEndings], vec![Twist::LineEndings, Twist::FinalNewline]]);
    }
    twists
}

/// Whether the solver can't start, or has had its chances to end at all.
fn is_hopeless(log: &[Rc<Trial>]) -> bool {
    let never_ends = log.iter().all(|trial| trial.run.ending == Ending::TimedOut);
    never_ends && log.len() >= PATIENCE || log.iter().all(|trial| trouble::is_beyond_us(&trial.run))
}
