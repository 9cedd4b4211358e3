//! The log of runs, which only grows, and how long each run may take.
//!
//! Every grid has an **allowance**: far more time than this solver, on this machine as it is now,
//! should need for it. A run that uses that up has hung. One that a stage's budget stops sooner is
//! **cut**, which is a result of its own and never a failure.

use std::rc::Rc;
use std::time::Duration;

use super::host::{Ending, File, Host, Job, Run};
use crate::blocks::Block;
use crate::mistakes::Puzzle;
use crate::observation::Stopped;

const SECOND: Duration = Duration::from_secs(1);
/// The first run may compile. We wait this long, and start again whenever a new file appears.
const FIRST_RUN: Duration = Duration::from_secs(30);
/// For later runs, as long as none has ended.
const WHILE_NONE_ENDS: Duration = Duration::from_secs(5);
/// No stage with a budget takes longer, however slow the solver is to start.
const LONGEST_STAGE: Duration = Duration::from_secs(75);
/// How many times longer than expected the work on a grid may take.
const SLACK: f64 = 5.0;
/// Up to this much work, a run's time is all spent on starting.
const LITTLE_WORK: f64 = 1000.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Connecting,
    OwnInputEarly,
    Course,
    RandomGrids,
    LargeGrids,
    OwnInput,
    Shrinking,
    Measuring,
    Cause,
}

enum Budget {
    /// The verdict rests on these runs, so no clock may cut them.
    Unlimited,
    /// So many seconds more than a small grid gets.
    EachRun(u64),
    /// So many seconds, and the time that the solver takes to start so many times.
    InAll { seconds: u64, starts: u32 },
}

impl Stage {
    fn words_and_budget(self) -> (&'static str, Budget) {
        use Budget::{EachRun, InAll, Unlimited};
        match self {
            Self::Connecting => ("finding its grid and its answers", EachRun(10)),
            Self::OwnInputEarly => ("trying your input", EachRun(3)),
            Self::Course => ("running the course", Unlimited),
            Self::RandomGrids => ("trying random grids", Unlimited),
            Self::LargeGrids => ("trying large grids", InAll { seconds: 20, starts: 6 }),
            Self::OwnInput => ("trying your input", InAll { seconds: 25, starts: 3 }),
            Self::Shrinking => ("shrinking the grid", InAll { seconds: 10, starts: 20 }),
            Self::Measuring => ("measuring what it does", InAll { seconds: 20, starts: 80 }),
            Self::Cause => ("looking for the cause", InAll { seconds: 25, starts: 100 }),
        }
    }
}

/// All that a solver is given for one run.
#[derive(Clone, PartialEq, Eq)]
pub struct Handout {
    pub text: String,
    pub files: Vec<File>,
}

pub struct Trial {
    pub puzzle: Rc<Puzzle>,
    pub handout: Handout,
    pub run: Run,
    pub was_cut: bool,
    work: f64,
}

impl Trial {
    pub fn has_succeeded(&self) -> bool {
        self.run.ending == Ending::Succeeded
    }
}

pub struct Runs<'a, H> {
    host: &'a mut H,
    timeout: Option<Duration>,
    log: Vec<Rc<Trial>>,
    stage: Stage,
    /// When the budget of that stage is used up.
    deadline: Duration,
    run_was_stopped: bool,
}

impl<'a, H: Host> Runs<'a, H> {
    pub fn new(host: &'a mut H, timeout: Option<Duration>) -> Self {
        Self {
            host,
            timeout,
            log: Vec::new(),
            stage: Stage::Connecting,
            deadline: Duration::MAX,
            run_was_stopped: false,
        }
    }

    pub fn log(&self) -> &[Rc<Trial>] {
        &self.log
    }

    /// The runs that had their full time on `handout`, the earliest first.
    pub fn of(&self, handout: &Handout) -> impl Iterator<Item = &Rc<Trial>> {
        self.log.iter().filter(move |trial| trial.handout == *handout && !trial.was_cut)
    }

    pub fn latest(&self, handout: &Handout) -> Option<&Rc<Trial>> {
        self.log.iter().rfind(|trial| trial.handout == *handout)
    }

    pub fn tell_news(&mut self, news: Block) {
        self.host.tell_news(news);
    }

    pub fn tell_lead(&mut self, lead: Vec<Block>) {
        self.host.tell_lead(lead);
    }

    pub fn is_interrupted(&self) -> bool {
        self.run_was_stopped || self.host.is_stopped()
    }

    /// A long timeout in the plan stretches every budget.
    pub fn begin(&mut self, stage: Stage) {
        (self.stage, self.deadline) = (stage, Duration::MAX);
        if let Budget::InAll { seconds, starts } = stage.words_and_budget().1 {
            let budget =
                Duration::from_secs(seconds).saturating_add(self.start_up().saturating_mul(starts));
            let stretch =
                self.timeout.map_or(1.0, |timeout| (timeout.as_secs_f64() / 2.0).max(1.0));
            self.deadline =
                self.host.now().saturating_add(times(budget.min(LONGEST_STAGE), stretch));
        }
    }

    pub fn time_left(&self) -> Result<Duration, Stopped> {
        let left = self.deadline.saturating_sub(self.host.now());
        if left.is_zero() || self.is_interrupted() { Err(Stopped) } else { Ok(left) }
    }

    /// Runs the solver, unless it has had its full time on this `handout` before.
    pub async fn once(
        &mut self,
        puzzle: Rc<Puzzle>,
        handout: Handout,
    ) -> Result<Rc<Trial>, Stopped> {
        if let Some(trial) = self.latest(&handout).filter(|trial| !trial.was_cut) {
            return Ok(Rc::clone(trial));
        }
        let allowance = self.allowance(work(&puzzle));
        self.run(puzzle, handout, allowance).await
    }

    /// Runs a trial again until it has been run `count` times, and gives the last run.
    pub async fn repeat(&mut self, trial: &Rc<Trial>, count: usize) -> Result<Rc<Trial>, Stopped> {
        for _ in self.of(&trial.handout).count()..count {
            // The machine may have become busy. A run that is known to end brings the allowance up to date.
            if trial.run.ending == Ending::TimedOut
                && let Some(control) =
                    self.ended().min_by(|one, other| one.work.total_cmp(&other.work)).cloned()
            {
                let allowance = FIRST_RUN.max(self.allowance(control.work));
                self.run(Rc::clone(&control.puzzle), control.handout.clone(), allowance).await?;
            }
            let allowance = times(self.allowance(trial.work), 2.0).saturating_add(SECOND);
            self.run(Rc::clone(&trial.puzzle), trial.handout.clone(), allowance).await?;
        }
        Ok(Rc::clone(self.latest(&trial.handout).unwrap_or(trial)))
    }

    /// The time of a run with no work to do.
    pub fn start_up(&self) -> Duration {
        self.ended().map(|trial| trial.run.elapsed).min().unwrap_or_default()
    }

    /// The runs that show how fast the solver is. A crash may come early, so those count only for
    /// want of others.
    fn ended(&self) -> impl DoubleEndedIterator<Item = &Rc<Trial>> {
        let any_succeeded = self.log.iter().any(|trial| trial.has_succeeded());
        self.log.iter().filter(move |trial| match trial.run.ending {
            Ending::Succeeded => true,
            Ending::Failed(_) => !any_succeeded,
            Ending::TimedOut => false,
        })
    }

    fn allowance(&self, work: f64) -> Duration {
        if self.log.is_empty() {
            return self.timeout.map_or(FIRST_RUN, |timeout| times(timeout, 10.0));
        }
        // Squared, for solvers that search a list at every step.
        let scaled = |trial: &Rc<Trial>| {
            let start_up = self.start_up();
            let noise = start_up / 10 + Duration::from_millis(2);
            let working = trial.run.elapsed.saturating_sub(start_up).saturating_add(noise);
            times(working, (work / trial.work).max(1.0).powi(2))
        };
        let working = self.ended().map(scaled).min().unwrap_or_default();
        self.for_small_grid().saturating_add(times(working, SLACK))
    }

    /// The last few runs show how busy the machine is now.
    fn for_small_grid(&self) -> Duration {
        let recent = self.ended().rev().filter(|trial| trial.work <= LITTLE_WORK).take(3);
        let usual = recent.map(|trial| trial.run.elapsed).max();
        let usual = usual.or_else(|| self.ended().next_back().map(|trial| trial.run.elapsed));
        let adapted =
            usual.map_or(WHILE_NONE_ENDS, |usual| times(usual, 2.0).saturating_add(SECOND));
        self.timeout.unwrap_or(adapted)
    }

    async fn run(
        &mut self,
        puzzle: Rc<Puzzle>,
        handout: Handout,
        allowance: Duration,
    ) -> Result<Rc<Trial>, Stopped> {
        let ((words, budget), left) = (self.stage.words_and_budget(), self.time_left()?);
        let limit = match budget {
            Budget::EachRun(seconds) if !self.log.is_empty() => {
                allowance.min(self.for_small_grid().saturating_add(Duration::from_secs(seconds)))
            }
            _ => allowance.min(left),
        };
        // To put a source file back as it was is to change it, which may call for a build.
        let names = |handout: &Handout| {
            handout.files.iter().map(|file| file.name.clone()).collect::<Vec<_>>()
        };
        let may_build = self.log.last().is_none_or(|last| names(&last.handout) != names(&handout));
        let first_build =
            self.log.first().filter(|first| may_build && first.run.ending != Ending::TimedOut);
        let job = Job {
            text: handout.text.clone(),
            files: handout.files.clone(),
            limit: limit
                .saturating_add(first_build.map_or(Duration::ZERO, |first| first.run.elapsed)),
            may_build,
            progress: format!("{words}: run {}, {}", self.log.len() + 1, puzzle.size()),
        };
        let Some(run) = self.host.run(job).await else {
            self.run_was_stopped = true;
            return Err(Stopped);
        };
        let was_cut = run.ending == Ending::TimedOut && limit < allowance;
        let trial = Rc::new(Trial { work: work(&puzzle), puzzle, handout, run, was_cut });
        self.log.push(Rc::clone(&trial));
        Ok(trial)
    }
}

/// About how many steps a plain solver takes. Even one that prints only part 1 may work out part 2,
/// and it clears its marks for each entry.
pub fn work(puzzle: &Puzzle) -> f64 {
    let clearing = puzzle.size().area() as f64 / 32.0;
    lavabeam::entry_counts(&puzzle.contraption).map(|count| count.energized as f64 + clearing).sum()
}

pub fn times(duration: Duration, factor: f64) -> Duration {
    Duration::try_from_secs_f64(duration.as_secs_f64() * factor).unwrap_or(Duration::MAX)
}
