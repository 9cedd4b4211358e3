//! Runs the probes in one wiring, and scores how that went.

use std::rc::Rc;

use lavabeam::Contraption;

use super::answers::{self, AnswerSlots};
use super::memory::Memory;
use super::numbers::{NO_GROUPING, numbers};
use super::wiring::{Places, Wiring};
use crate::Part;
use crate::blocks::{Block, Tone};
use crate::check::host::{Ending, Host, Plan};
use crate::check::runs::{Runs, Trial};
use crate::course::Case;
use crate::mistakes::Puzzle;
use crate::mistakes::grids::{self, square};
use crate::observation::{Count, Stopped};

/// They differ in side and in both answers. Between them they leave by the right, the left and the
/// bottom, have backslashes that a string would eat, and have optics all round the rim.
const PROBES: [&str; 6] = [
    "empty-floor",
    "round-the-rim",
    "winding-paths",
    "right-middle",
    "turn-back",
    "several-splits",
];
/// After so many probes with no sign of an answer, the rest aren't tried.
pub const PATIENCE: usize = 3;

/// How the probes went in one wiring.
pub struct Attempt {
    pub wiring: Wiring,
    /// The first run on each, the empty floor first.
    pub probes: Vec<Rc<Trial>>,
    pub slots: AnswerSlots,
}

/// A wiring is better if more parts come out, or the empty floor becomes right, or every probe does.
/// A faulty solver may get one more of the other probes right by luck, so that doesn't count.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    pub parts: usize,
    floor_is_right: bool,
    all_are_right: bool,
    pub ends_well: bool,
}

impl Attempt {
    /// The parts that are asked for and printed.
    pub fn printed_parts(&self, plan: &Plan) -> Vec<Part> {
        let asked = Part::selection(plan.part).iter().copied();
        asked.filter(|&part| self.slots.has(part)).collect()
    }

    /// The parts to test. A solver that always crashes after part 1 has a part 2 that crashes.
    pub fn parts(&self, plan: &Plan) -> Vec<Part> {
        // An assertion about the real answer, or a prompt to press Enter, fails only for us.
        let has_crashed = |trial: &Rc<Trial>| {
            let run = &trial.run;
            let is_our_doing = run.refusal.is_some() || run.says(&["assert", "eoferror"]);
            matches!(run.ending, Ending::Failed(_))
                && !run.stderr.trim().is_empty()
                && !is_our_doing
        };
        if self.slots.has(Part::One) && self.probes.iter().all(has_crashed) {
            return Part::selection(plan.part).into();
        }
        self.printed_parts(plan)
    }

    pub fn score(&self, plan: &Plan) -> Score {
        let parts = self.printed_parts(plan);
        let is_right = |trial: &Rc<Trial>| {
            !parts.is_empty() && self.right_answers(trial, &parts) == parts.len()
        };
        Score {
            parts: parts.len(),
            floor_is_right: self.probes.first().is_some_and(is_right),
            all_are_right: self.probes.iter().all(is_right),
            // A solver that doesn't may be checking its example against one of our grids.
            ends_well: self.probes.iter().any(|trial| trial.has_succeeded()),
        }
    }

    /// The first probe that is wrong, or on which a crash may have kept a part from us.
    pub fn first_failure(&self, plan: &Plan) -> Option<&Rc<Trial>> {
        let parts = self.printed_parts(plan);
        self.probes.iter().find(|trial| {
            let has_all = parts == Part::selection(plan.part) || trial.has_succeeded();
            parts.is_empty() || !has_all || self.right_answers(trial, &parts) < parts.len()
        })
    }

    /// Whether it is right on all the probes of the floor's size. Then it doesn't need another size.
    pub fn is_right_at_first_size(&self, plan: &Plan) -> bool {
        let parts = self.printed_parts(plan);
        let mut alike =
            self.probes.iter().filter(|trial| trial.puzzle.size() == self.probes[0].puzzle.size());
        parts.len() == self.parts(plan).len()
            && !parts.is_empty()
            && alike.all(|trial| self.right_answers(trial, &parts) == parts.len())
    }

    /// Whether the count on the empty floor is less than all its tiles, which one long row would give.
    pub fn finds_the_rows(&self) -> bool {
        let area = |floor: &Trial| Count::from(floor.puzzle.size().area() as i64);
        self.probes.first().is_some_and(|floor| {
            self.slots
                .read(&floor.run)
                .into_iter()
                .flatten()
                .next()
                .is_some_and(|count| count < area(floor))
        })
    }

    fn right_answers(&self, trial: &Trial, parts: &[Part]) -> usize {
        let counts = self.slots.read(&trial.run);
        parts
            .iter()
            .filter(|&&part| counts[part as usize] == Some(trial.puzzle.right(part).into()))
            .count()
    }
}

pub struct Prober<'p, 'a, H> {
    pub runs: &'p mut Runs<'a, H>,
    pub places: &'p Places,
    pub plan: &'p Plan,
}

impl<H: Host> Prober<'_, '_, H> {
    pub async fn warm_up(&mut self, wiring: &Wiring) -> Result<(), Stopped> {
        self.run(wiring, &probe_grids(wiring)[0]).await.map(drop)
    }

    /// Tells how the solver does now on the grid that failed last time.
    pub async fn retry(&mut self, wiring: &Wiring, memory: &Memory) -> Result<(), Stopped> {
        let Some((grid, part)) = &memory.failure else { return Ok(()) };
        let Some(trial) = self.run(wiring, grid).await? else { return Ok(()) };
        let (tone, result) = match memory.slots.read(&trial.run)[*part as usize] {
            Some(count) if count == trial.puzzle.right(*part).into() => {
                (Tone::Good, "is now right on the grid of last time".into())
            }
            Some(count) => {
                (Tone::Bad, format!("still fails on the grid of last time: it gives {count}"))
            }
            // Its output may only have changed its form, which the probes will show.
            None if trial.has_succeeded() || trial.was_cut => return Ok(()),
            None if trial.run.ending == Ending::TimedOut => {
                (Tone::Bad, "still fails on the grid of last time: it doesn't end".into())
            }
            None => (Tone::Bad, "still fails on the grid of last time: it crashes".into()),
        };
        self.runs.tell_news(Block::Verdict(tone, format!("Part {part} {result}.")));
        Ok(())
    }

    pub async fn attempt(&mut self, wiring: Wiring) -> Result<Attempt, Stopped> {
        let mut attempt = Attempt { wiring, probes: Vec::new(), slots: AnswerSlots::default() };
        for grid in probe_grids(&attempt.wiring) {
            let Some(mut trial) = self.run(&attempt.wiring, &grid).await? else { continue };
            // After a run that ended, a timeout may only mean that the machine has become busy.
            if trial.run.ending == Ending::TimedOut && !attempt.probes.is_empty() {
                trial = self.runs.repeat(&trial, 2).await?;
            }
            attempt.probes.push(trial);
            attempt.slots = answers::learn(&attempt.probes, self.plan);
            let has_hung = attempt.probes.iter().all(|trial| trial.run.ending == Ending::TimedOut);
            // One that prints 0 may count only when its beam splits, which the next probe allows.
            let patience =
                PATIENCE + usize::from(attempt.probes.iter().all(|trial| prints_zero(trial)));
            let is_silent = attempt.slots.is_empty() && attempt.probes.len() >= patience;
            if is_silent || has_hung {
                return Ok(attempt);
            }
        }
        // A number that is wrong may be one that changes by itself, as a time or the order of a set does.
        let mut all_runs = attempt.probes.clone();
        for probe in &attempt.probes {
            let parts = attempt.printed_parts(self.plan);
            let answers = parts
                .iter()
                .filter(|&&part| attempt.slots.read(&probe.run)[part as usize].is_some());
            if attempt.right_answers(probe, &parts) < answers.count() {
                all_runs.push(self.runs.repeat(probe, 2).await?);
                attempt.slots = answers::learn(&all_runs, self.plan);
            }
        }
        Ok(attempt)
    }

    /// A wiring can score higher only if it does better on the first probe that fails, so one run rules
    /// most of them out. With no answers so far, we can't tell from one run.
    pub async fn may_beat(&mut self, best: &Attempt, wiring: &Wiring) -> Result<bool, Stopped> {
        let parts = best.printed_parts(self.plan);
        let Some(old) = best.first_failure(self.plan).filter(|_| !parts.is_empty()) else {
            return Ok(true);
        };
        let is_same_probe = |grid: &Contraption| {
            best.wiring.resized(grid).as_ref() == Some(&old.puzzle.contraption)
        };
        let index = probe_grids(&best.wiring).iter().position(is_same_probe).unwrap_or(0);
        let Some(new) = self.run(wiring, &probe_grids(wiring)[index]).await? else {
            return Ok(false);
        };
        let grade = |trial: &Trial| (best.right_answers(trial, &parts), trial.has_succeeded());
        Ok(grade(&new) > grade(old))
    }

    /// The first of the places that the answers follow, unless standard input is enough. The places
    /// before some point get one probe and the rest another, and that point is found by halving.
    pub async fn find_place(&mut self, attempt: &Attempt) -> Result<Option<usize>, Stopped> {
        let wiring = &attempt.wiring;
        let first_answer =
            |trial: &Trial| attempt.slots.read(&trial.run).into_iter().flatten().next();
        let answers = attempt.probes.iter().filter_map(|trial| Some((first_answer(trial)?, trial)));
        let Some((answer, telling)) = answers.max_by_key(|&(answer, _)| answer) else {
            return Ok(None);
        };
        // Anywhere in the output, since it may print the answers for several of the places.
        let echoes = |trial: &Trial| {
            let numbers =
                numbers(&format!("{}\n{}", trial.run.stdout, trial.run.stderr), NO_GROUPING);
            numbers.iter().filter(|number| number.value == answer).count()
        };
        let decoy = attempt.probes.iter().min_by_key(|trial| echoes(trial)).unwrap_or(telling);

        let (mut too_few, mut enough) = (0, wiring.served.len());
        while too_few < enough {
            let middle = too_few.midpoint(enough);
            let handout = self.places.handout_of(wiring, telling.handout.text.clone(), |index| {
                let probe = if wiring.served[..middle].contains(&index) { telling } else { decoy };
                self.places.all[index].text_for(&probe.puzzle.contraption, &wiring.twists)
            });
            let Some(handout) = handout else { break };
            let trial = self.runs.once(Rc::clone(&telling.puzzle), handout).await?;
            if echoes(&trial) > echoes(decoy) { enough = middle } else { too_few = middle + 1 }
        }
        Ok(enough.checked_sub(1).map(|index| wiring.served[index]))
    }

    async fn run(
        &mut self,
        wiring: &Wiring,
        grid: &Contraption,
    ) -> Result<Option<Rc<Trial>>, Stopped> {
        let Some((grid, handout)) = self.places.handout(wiring, grid) else { return Ok(None) };
        self.runs.once(Rc::new(Puzzle::new(grid)), handout).await.map(Some)
    }
}

fn prints_zero(trial: &Trial) -> bool {
    numbers(&trial.run.stdout, NO_GROUPING).iter().any(|number| number.value == 0.into())
}

/// A solver that takes only a size smaller than a probe gets a random grid in place of that one.
fn probe_grids(wiring: &Wiring) -> Vec<Contraption> {
    let probe = |(index, name): (usize, &&str)| {
        let grid = &Case::named(name).puzzle.contraption;
        match wiring.only_side {
            Some(side) if side < grid.size().rows => {
                grids::random(square(side), 0.1 * index as f64, 0, index)
            }
            _ => grid.clone(),
        }
    };
    PROBES.iter().enumerate().map(probe).collect()
}
