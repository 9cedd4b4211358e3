//! Every run goes through here: what the solver is given, how long it may take, and what it did.

use std::rc::Rc;
use std::time::Duration;

use super::answers::{self, Place, Sample};
use super::format::Format;
use super::report::Outcome;
use super::{Ending, File, Host, Input, Job, Plan, Run};
use crate::Contraption;
use crate::workbench::Part;
use crate::workbench::mistakes::Puzzle;
use crate::workbench::mistakes::grids::{self, REAL_SIDE};

/// Unless the plan has a timeout: the time for the first run, which may compile, the least for a
/// later one, and the time for all the later ones together.
const FIRST_RUN: Duration = Duration::from_secs(120);
const LEAST: Duration = Duration::from_secs(2);
const WHOLE_CHECK: Duration = Duration::from_secs(85);
/// However late it is, a stage gets this long.
const SHORTEST_STAGE: Duration = Duration::from_secs(4);
/// How many times slower than expected a run may be.
const SLACK: f64 = 10.0;
/// No solver is too slow for a grid of this many tiles.
pub const SMALL: usize = 144;

/// The user has stopped the check, or the stage's time is up.
pub struct Stopped;

/// How grids are given to the solver.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Way {
    /// The only side that it takes.
    pub side: Option<usize>,
    pub format: Format,
}

pub struct Trial {
    pub puzzle: Puzzle,
    pub run: Run,
    pub format: Format,
    pub text: String,
    /// About how many steps a plain solver takes.
    work: f64,
}

impl Trial {
    /// The most that other work should take. It is squared, for solvers that search a list at every step.
    fn time_for(&self, work: f64) -> Duration {
        times(self.run.elapsed, (work / self.work).max(1.0).powi(2))
    }
}

pub struct Bench<'a, H> {
    host: &'a mut H,
    pub plan: &'a Plan,
    pub parts: &'static [Part],
    pub own: Option<Input>,
    pub way: Way,
    /// Where each of the parts stands in the output, once that is known.
    pub places: Option<Vec<Place>>,
    /// The latest run on each text.
    pub trials: Vec<Rc<Trial>>,
    pub runs: usize,
    run_was_stopped: bool,
    stage: &'static str,
    began: Duration,
    deadline: Duration,
}

impl<'a, H: Host> Bench<'a, H> {
    pub fn new(host: &'a mut H, plan: &'a Plan) -> Self {
        let own = host.own_input();
        Self {
            host,
            plan,
            parts: Part::selection(plan.part),
            way: Way { side: plan.side, format: format_of(own.as_ref()) },
            own,
            places: None,
            trials: Vec::new(),
            runs: 0,
            run_was_stopped: false,
            stage: "starting the solver",
            began: Duration::ZERO,
            deadline: Duration::MAX,
        }
    }

    /// The first run. Compiling doesn't count toward the check's time.
    pub async fn warm_up(&mut self, grid: &Contraption) -> Result<(), Stopped> {
        let limit = self.plan.timeout.map_or(FIRST_RUN, |timeout| times(timeout, SLACK));
        self.run(Puzzle::new(grid.clone()), self.way.format.write(grid), limit).await?;
        self.own = self.host.own_input();
        self.way.format = format_of(self.own.as_ref());
        self.began = self.host.now();
        Ok(())
    }

    /// Begins a stage of at most `seconds`. A long timeout in the plan stretches them.
    pub fn begin(&mut self, stage: &'static str, seconds: u64) {
        let stretch =
            self.plan.timeout.map_or(1.0, |timeout| timeout.div_duration_f64(LEAST).max(1.0));
        let now = self.host.now();
        let left = times(WHOLE_CHECK, stretch).saturating_sub(now.saturating_sub(self.began));
        let allowed = times(Duration::from_secs(seconds), stretch).min(left.max(SHORTEST_STAGE));
        (self.stage, self.deadline) = (stage, now.saturating_add(allowed));
    }

    pub fn is_interrupted(&self) -> bool {
        self.run_was_stopped || self.host.is_stopped()
    }

    pub fn go_on(&self) -> Result<(), Stopped> {
        if self.is_interrupted() || self.host.now() >= self.deadline {
            Err(Stopped)
        } else {
            Ok(())
        }
    }

    /// The side of the grids that the solver was written for.
    pub fn real_side(&self) -> usize {
        let own = self.own.as_ref().map(|own| own.contraption.size());
        let own = own.filter(|size| size.rows == size.cols).map(|size| size.rows);
        self.plan.side.or(own).unwrap_or(REAL_SIDE)
    }

    /// A small grid at a size that the solver takes.
    pub fn fitted(&self, grid: Contraption) -> Contraption {
        self.way.side.map(|side| grids::stretched(&grid, side)).unwrap_or(grid)
    }

    /// Runs the solver on `grid`, unless it has run on that before.
    pub async fn try_on(&mut self, grid: &Contraption) -> Result<Rc<Trial>, Stopped> {
        self.try_text(grid, self.way.format.write(grid)).await
    }

    /// The same, with the grid written as `text`.
    pub async fn try_text(
        &mut self,
        grid: &Contraption,
        text: String,
    ) -> Result<Rc<Trial>, Stopped> {
        if let Some(trial) = self.trial_on(&text) {
            return Ok(trial);
        }
        self.go_on()?;
        let puzzle = Puzzle::new(grid.clone());
        let limit = self.limit(&puzzle);
        self.run(puzzle, text, limit).await
    }

    /// Runs a trial again, with a good deal more time than it took.
    pub async fn repeat(&mut self, trial: &Trial) -> Result<Rc<Trial>, Stopped> {
        let more = times(trial.run.elapsed, 2.0).min(Duration::from_secs(15));
        let limit = self.limit(&trial.puzzle).max(trial.run.elapsed.saturating_add(more));
        self.run(trial.puzzle.clone(), trial.text.clone(), limit).await
    }

    /// Runs the solver on the user's own input as it is saved, if there is one and there is time.
    pub async fn try_own_input(&mut self) -> Option<Rc<Trial>> {
        let own = self.own.clone()?;
        self.begin("trying your input", 25);
        self.try_text(&own.contraption, own.text).await.ok()
    }

    pub fn trial_on(&self, text: &str) -> Option<Rc<Trial>> {
        self.trials.iter().find(|trial| trial.text == text).cloned()
    }

    /// The trials in the present way.
    pub fn relevant(&self) -> impl Iterator<Item = &Rc<Trial>> {
        let Way { side, format } = self.way;
        let fits =
            move |trial: &Trial| side.is_none_or(|side| trial.puzzle.size() == grids::square(side));
        self.trials.iter().filter(move |trial| trial.format == format && fits(trial))
    }

    pub fn samples(&self) -> Vec<Sample<'_>> {
        let ended_well = self.relevant().filter(|trial| trial.run.ending == Ending::Succeeded);
        ended_well.map(|trial| (&trial.puzzle, trial.run.printed())).collect()
    }

    pub fn outcome(&self, trial: &Trial) -> Outcome {
        let read =
            |(&part, place): (&Part, &Place)| Some((part, place.read(trial.run.printed())?.0));
        match (&trial.run.ending, &self.places) {
            (Ending::TimedOut, _) => Outcome::TimedOut,
            (Ending::Failed(_), _) => Outcome::Crashed,
            (Ending::Succeeded, None) => Outcome::Unreadable,
            (Ending::Succeeded, Some(places)) => {
                let counts: Option<Vec<_>> = self.parts.iter().zip(places).map(read).collect();
                counts.map_or(Outcome::Unreadable, Outcome::Answered)
            }
        }
    }

    pub fn is_right(&self, trial: &Trial) -> bool {
        self.outcome(trial) == Outcome::right(&trial.puzzle, self.parts)
    }

    /// Whether the solver is right. Before it is blamed, we make sure that no other place in its
    /// output has followed the answers better.
    pub fn passes(&mut self, trial: &Trial) -> bool {
        if !self.is_right(trial) && trial.run.ending == Ending::Succeeded {
            let learned = answers::learn(&self.samples(), self.parts);
            let known = self.places.clone();
            let was_right = self.times_right();
            self.places = learned;
            if self.times_right() <= was_right {
                self.places = known;
            }
        }
        self.is_right(trial)
    }

    /// Whether the trial timed out for good, and not just because the solver is slow: the grid is
    /// small, or the solver was far quicker on work of that order.
    pub fn is_hang(&self, trial: &Trial) -> bool {
        let was_quicker = |other: &Trial| {
            8.0 * other.work >= trial.work
                && times(other.time_for(trial.work), SLACK) <= trial.run.elapsed
        };
        let tiles = trial.puzzle.size().area();
        // One path through every tile is slow for a right solver that looks at the whole grid each step.
        let is_comparable = trial.puzzle.answers.part1 < tiles;
        trial.run.ending == Ending::TimedOut
            && (tiles <= SMALL || is_comparable && self.finished().any(was_quicker))
    }

    fn times_right(&self) -> usize {
        self.relevant().filter(|trial| self.is_right(trial)).count()
    }

    fn finished(&self) -> impl Iterator<Item = &Trial> {
        self.trials.iter().map(Rc::as_ref).filter(|trial| trial.run.ending == Ending::Succeeded)
    }

    fn limit(&self, puzzle: &Puzzle) -> Duration {
        let (size, work) = (puzzle.size(), work(puzzle));
        let is_small = size.area() <= SMALL;
        // A timeout grows with entries × tiles, to 54 times as much for a real input.
        let growth = 1.0 + (2 * (size.rows + size.cols) * size.area()) as f64 / 100_000.0;
        let least = match self.plan.timeout {
            Some(timeout) if is_small => return times(timeout, growth),
            Some(timeout) => times(timeout, growth),
            None => LEAST,
        };
        let scaled = |trial: &Trial| trial.time_for(work);
        let expected = self.finished().map(scaled).min().unwrap_or(if is_small {
            LEAST
        } else {
            Duration::MAX
        });
        let left = self.deadline.saturating_sub(self.host.now());
        let most = if is_small { FIRST_RUN } else { left };
        times(expected, SLACK).min(most).max(least)
    }

    async fn run(
        &mut self,
        puzzle: Puzzle,
        text: String,
        limit: Duration,
    ) -> Result<Rc<Trial>, Stopped> {
        if self.is_interrupted() {
            return Err(Stopped);
        }
        let progress = format!("{}: run {}, {}", self.stage, self.runs + 1, puzzle.size());
        let holds_grid =
            |file: &&File| file.text.is_empty() || file.text.parse::<Contraption>().is_ok();
        let served = |file: &File| File { name: file.name.clone(), text: text.clone() };
        let files = self.plan.files.iter().filter(holds_grid).map(served).collect();
        let job = Job { text: text.clone(), files, limit, may_build: self.runs == 0, progress };
        let Some(run) = self.host.run(job).await else {
            self.run_was_stopped = true;
            return Err(Stopped);
        };
        self.runs += 1;
        self.trials.retain(|trial| trial.text != text);
        let trial =
            Rc::new(Trial { work: work(&puzzle), puzzle, run, format: self.way.format, text });
        self.trials.push(Rc::clone(&trial));
        Ok(trial)
    }
}

fn format_of(own: Option<&Input>) -> Format {
    own.map_or(Format::USUAL, |own| Format::of(&own.text))
}

/// Even a solver that prints only part 1 may work out part 2, and it clears its marks for each entry.
fn work(puzzle: &Puzzle) -> f64 {
    let clearing = puzzle.size().area() as f64 / 32.0;
    crate::entry_counts(&puzzle.contraption).map(|count| count.energized as f64 + clearing).sum()
}

fn times(duration: Duration, factor: f64) -> Duration {
    Duration::try_from_secs_f64(duration.as_secs_f64() * factor).unwrap_or(Duration::MAX)
}
