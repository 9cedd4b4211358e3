//! Finds where the grid goes and where the answers come out, before anything is held against a solver.
//!
//! A few cases of the course serve as **probes**. They go to one set of the project's `places`
//! after another, until some `answers` follow them. If those aren't all right, the solver may need
//! the real size or another `format`, and a way in which it does better is kept.

mod answers;
mod connection;
mod format;
mod numbers;
mod places;
mod project;
mod trouble;

use std::rc::Rc;

use super::report::Verdict;
use super::runs::{Runs, Stage, Trial};
use super::{Ending, Host, Plan};
use crate::Part;
use crate::cause::Stopped;
use crate::course::Case;
use crate::mistakes::Puzzle;
use crate::mistakes::grids::{self, REAL_SIDE, square};
use answers::Reading;
pub use connection::{Connection, Misreading};
use format::Twist;
use lavabeam::Contraption;
pub use numbers::lines;
use project::{Project, Wiring};
pub use trouble::{Clue, Source, Trouble};

/// They differ in side and in both answers. Between them they leave by the bottom, have backslashes
/// that a string would eat, and have optics in the first and last rows and columns.
const PROBES: [&str; 6] = [
    "empty-floor",
    "winding-paths",
    "turn-back",
    "right-middle",
    "several-splits",
    "round-the-rim",
];
/// After so many with no sign of an answer, the rest aren't tried.
const PATIENCE: usize = 3;

/// How the probes went in one way.
struct Attempt {
    wiring: Wiring,
    probes: Vec<Rc<Trial>>,
    reading: Reading,
}

pub async fn connect(runs: &mut Runs<'_, impl Host>, plan: &Plan) -> Result<Connection, Verdict> {
    let project = Rc::new(Project::new(plan));
    let mut prober = Prober { runs, project: &project, plan };
    let interrupted = |Stopped| Verdict::Interrupted;
    let usual = prober.find_serving().await.map_err(interrupted)?;
    let suited = prober.suit(&usual).await.map_err(interrupted)?;
    let best = suited.as_ref().unwrap_or(&usual);
    if best.parts(plan).is_empty() {
        let (trouble, run) = Trouble::of(&usual.probes, &usual.reading, &plan.files);
        return Err(Verdict::None { trouble, run });
    }
    let reads = prober.find_place(best).await.map_err(interrupted)?;
    Ok(Connection::new(Rc::clone(&project), plan, best, reads, &usual))
}

struct Prober<'p, 'a, H> {
    runs: &'p mut Runs<'a, H>,
    project: &'p Project,
    plan: &'p Plan,
}

impl<H: Host> Prober<'_, '_, H> {
    /// The first set of places that the answers follow. One in which the solver also ends well is
    /// better, since it may be checking its example. Failing all, the first.
    async fn find_serving(&mut self) -> Result<Attempt, Stopped> {
        let wiring = |served| Wiring { served, only_side: self.plan.side, twists: Vec::new() };
        let wirings: Vec<Wiring> = self.project.servings().into_iter().map(wiring).collect();
        // The first run has long to finish, so it must meet no grid of the user's, on which it may hang.
        let everywhere = wiring(self.project.indices(|_| true));
        self.run(&everywhere, &probe_grids(self.plan.side)[0]).await?;

        let mut best = self.attempt(wirings[0].clone()).await?;
        for wiring in wirings.into_iter().skip(1) {
            if best.promise(self.plan) == (true, true) || self.is_hopeless() {
                break;
            }
            let next = self.attempt(wiring).await?;
            if next.promise(self.plan).0 && next.promise(self.plan) > best.promise(self.plan) {
                best = next;
            }
        }
        Ok(best)
    }

    /// A way in which the solver does better than in the `usual` one, if there is any.
    async fn suit(&mut self, usual: &Attempt) -> Result<Option<Attempt>, Stopped> {
        let mut suited: Option<Attempt> = None;
        let mut changes = self.changes(usual).into_iter();
        while let Some(change) = changes.next().filter(|_| !self.is_hopeless()) {
            let best = suited.as_ref().unwrap_or(usual);
            let wiring = change.applied_to(&best.wiring);
            if !best.is_right(self.plan)
                && wiring != best.wiring
                && self.may_gain(best, &wiring).await?
            {
                let next = self.attempt(wiring).await?;
                suited = if next.beats(best, self.plan) { Some(next) } else { suited };
            }
        }
        Ok(suited)
    }

    /// What may be worth changing, the likeliest first.
    fn changes(&self, usual: &Attempt) -> Vec<Change> {
        let places = &self.project.places;
        let mut changes = vec![Change::Twist(&[Twist::FinalNewline])];
        if usual.wiring.served.iter().any(|&index| places[index].literal.is_some()) {
            changes.push(Change::Twist(&[Twist::Backslashes]));
        }
        // A `\r` on every row would hide a bound that is one column short, so we add those only for
        // a solver that can't find the rows.
        let has_crlf = self.project.piped_format().has_crlf
            || places.iter().any(|place| place.format.has_crlf);
        let on_floor =
            usual.parts(self.plan).first().and_then(|&part| usual.count(&usual.probes[0], part));
        if has_crlf
            || on_floor.is_none_or(|count| count >= usual.probes[0].puzzle.size().area() as i64)
        {
            changes.push(Change::Twist(&[Twist::LineEndings]));
            changes.push(Change::Twist(&[Twist::LineEndings, Twist::FinalNewline]));
        }

        let grids = places.iter().filter_map(|place| place.grid.as_ref());
        let grids = self.project.unread_input.iter().map(|own| &own.contraption).chain(grids);
        let mut sides: Vec<usize> = Vec::new();
        for side in
            grids.map(|grid| grid.size().rows).filter(|&side| side >= 7).take(3).chain([REAL_SIDE])
        {
            sides.extend((!sides.contains(&side) && self.plan.side.is_none()).then_some(side));
        }
        changes.extend(sides.into_iter().map(Change::Side));
        // With no answers so far, we don't know which places are the right ones either.
        if usual.parts(self.plan).is_empty() {
            let inputs = self.project.indices(places::Place::holds_input);
            let side = inputs.first().and_then(|&index| places[index].grid.as_ref());
            changes.extend(side.map(|grid| Change::Serving(inputs.clone(), grid.size().rows)));
        }
        changes
    }

    /// Whether some probe that isn't right goes better in `wiring`. It is cheap to rule a way out so.
    async fn may_gain(&mut self, best: &Attempt, wiring: &Wiring) -> Result<bool, Stopped> {
        if best.parts(self.plan).is_empty() {
            // Other line endings don't help a solver that ends well and takes no notice of ours.
            return Ok(wiring.only_side != best.wiring.only_side || !best.promise(self.plan).1);
        }
        for (old, grid) in best.probes.iter().zip(probe_grids(wiring.only_side)) {
            let score = best.score(old, self.plan);
            if score < Score::Right
                && self
                    .run(wiring, &grid)
                    .await?
                    .is_some_and(|new| best.score(&new, self.plan) > score)
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    async fn attempt(&mut self, wiring: Wiring) -> Result<Attempt, Stopped> {
        let mut attempt = Attempt { wiring, probes: Vec::new(), reading: Reading::default() };
        for grid in probe_grids(attempt.wiring.only_side) {
            attempt.probes.extend(self.run(&attempt.wiring, &grid).await?);
            attempt.reading = answers::learn(&attempt.probes, self.plan.part);
            let has_hung = attempt.probes.iter().all(|trial| trial.run.ending == Ending::TimedOut);
            let is_silent =
                attempt.reading == Reading::default() && attempt.probes.len() >= PATIENCE;
            if is_silent || has_hung && !attempt.probes.is_empty() {
                return Ok(attempt);
            }
        }
        // A number that is wrong may be one that changes by itself, as a time does.
        let answered =
            attempt.probes.iter().find(|trial| attempt.score(trial, self.plan) > Score::Silent);
        if let Some(answered) = answered.filter(|_| !attempt.is_right(self.plan)) {
            let again = self.runs.again(self.runs.begin(Stage::Connecting), answered).await?;
            attempt.reading =
                answers::learn(&[&attempt.probes[..], &[again]].concat(), self.plan.part);
        }
        Ok(attempt)
    }

    /// The first of the places that the answers follow, unless standard input is enough. The places
    /// before some point get one probe and the rest another, and that point is found by halving.
    async fn find_place(&mut self, attempt: &Attempt) -> Result<Option<usize>, Stopped> {
        let (wiring, part) = (&attempt.wiring, attempt.parts(self.plan)[0]);
        let answers =
            attempt.probes.iter().filter_map(|trial| Some((attempt.count(trial, part)?, trial)));
        let Some((answer, telling)) = answers.max_by_key(|&(answer, _)| answer) else {
            return Ok(None);
        };
        // Anywhere in the output, since it may print the answers for several of the places.
        let echoes = |trial: &Trial| {
            let numbers =
                numbers::numbers(&format!("{}\n{}", trial.run.stdout, trial.run.stderr), false);
            numbers.iter().filter(|number| number.value == answer).count()
        };
        let decoy = attempt.probes.iter().min_by_key(|trial| echoes(trial)).unwrap_or(telling);

        let (mut too_few, mut enough) = (0, wiring.served.len());
        while too_few < enough {
            let middle = too_few.midpoint(enough);
            let handout = self.project.handout_of(wiring, telling.handout.text.clone(), |index| {
                let probe = if wiring.served[..middle].contains(&index) { telling } else { decoy };
                self.project.places[index].text_for(&probe.puzzle.contraption, &wiring.twists)
            });
            let Some(handout) = handout else { break };
            let trial = self
                .runs
                .once(self.runs.begin(Stage::Connecting), Rc::clone(&telling.puzzle), handout)
                .await?;
            if echoes(&trial) > echoes(decoy) { enough = middle } else { too_few = middle + 1 }
        }
        Ok(enough.checked_sub(1).map(|index| wiring.served[index]))
    }

    async fn run(
        &mut self,
        wiring: &Wiring,
        grid: &Contraption,
    ) -> Result<Option<Rc<Trial>>, Stopped> {
        let Some(handout) = self.project.handout(wiring, grid) else { return Ok(None) };
        let turn = self.runs.begin(Stage::Connecting);
        self.runs.once(turn, Rc::new(Puzzle::new(grid.clone())), handout).await.map(Some)
    }

    /// Whether the solver lacks a module, or has had its chances to end at all.
    fn is_hopeless(&self) -> bool {
        let log = self.runs.log();
        let never_ends = log.iter().all(|trial| trial.run.ending == Ending::TimedOut);
        never_ends && log.len() >= PATIENCE
            || log.iter().all(|trial| Trouble::is_beyond_us(&trial.run))
    }
}

enum Change {
    Twist(&'static [Twist]),
    Side(usize),
    Serving(Vec<usize>, usize),
}

impl Change {
    fn applied_to(self, wiring: &Wiring) -> Wiring {
        let wiring = wiring.clone();
        match self {
            Self::Twist(twists) => {
                let new = twists.iter().filter(|twist| !wiring.twists.contains(twist));
                Wiring { twists: wiring.twists.iter().chain(new).copied().collect(), ..wiring }
            }
            Self::Side(side) => Wiring { only_side: Some(side), ..wiring },
            Self::Serving(served, side) => Wiring { served, only_side: Some(side), ..wiring },
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Score {
    Silent,
    Wrong,
    Right,
}

impl Attempt {
    /// The parts that are asked for and printed.
    fn parts(&self, plan: &Plan) -> Vec<Part> {
        let asked = Part::selection(plan.part).iter().copied();
        asked.filter(|&part| self.reading[part as usize].is_some()).collect()
    }

    fn count(&self, trial: &Trial, part: Part) -> Option<i64> {
        self.reading[part as usize].as_ref()?.read(&trial.run)
    }

    /// That of the worse part.
    fn score(&self, trial: &Trial, plan: &Plan) -> Score {
        let score = |part| match self.count(trial, part) {
            Some(count) if count == trial.puzzle.right(part) => Score::Right,
            Some(_) => Score::Wrong,
            None => Score::Silent,
        };
        self.parts(plan).into_iter().map(score).min().unwrap_or(Score::Silent)
    }

    fn scores(&self, plan: &Plan) -> Vec<Score> {
        self.probes.iter().map(|trial| self.score(trial, plan)).collect()
    }

    /// Whether every probe is right, and no crash has kept a part from us.
    fn is_right(&self, plan: &Plan) -> bool {
        let has_all = self.parts(plan) == Part::selection(plan.part)
            || self.probes.iter().all(|trial| trial.run.ending == Ending::Succeeded);
        has_all && self.scores(plan).iter().all(|&score| score == Score::Right)
    }

    /// Whether answers were found, and whether any run ended well.
    fn promise(&self, plan: &Plan) -> (bool, bool) {
        let ends_well = self.probes.iter().any(|trial| trial.run.ending == Ending::Succeeded);
        (!self.parts(plan).is_empty(), ends_well)
    }

    /// Another format has to gain something and lose nothing. Another size can change a faulty
    /// solver's luck, so it has to mend the empty floor, or everything.
    fn beats(&self, old: &Self, plan: &Plan) -> bool {
        let (parts, old_parts) = (self.parts(plan).len(), old.parts(plan).len());
        if parts != old_parts || parts == 0 {
            return parts > old_parts;
        }
        let (scores, old_scores) = (self.scores(plan), old.scores(plan));
        if self.wiring.only_side == old.wiring.only_side {
            scores != old_scores && scores.iter().zip(&old_scores).all(|(new, old)| new >= old)
        } else {
            self.is_right(plan) || scores[0] == Score::Right && old_scores[0] != Score::Right
        }
    }
}

/// Those that fit. A solver of tiny grids gets random ones, since no case does.
fn probe_grids(only_side: Option<usize>) -> Vec<Contraption> {
    let fitted = |(index, name): (usize, &&str)| {
        let tiny = || grids::random(square(only_side.unwrap_or(1)), 0.1 * index as f64, 0, index);
        Case::named(name).grid(only_side).unwrap_or_else(tiny)
    };
    PROBES.iter().enumerate().map(fitted).collect()
}
