//! Matching models against what a solver did.

use super::catalogue::{VARIANTS, Variant};
use super::grids;
use super::model::{Model, Puzzle};
use super::shrink::{Cuts, shrink};
use super::tracer::{Fate, Prediction};
use crate::Contraption;
use crate::workbench::Part;

/// What a solver did with one grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A number for each part that was asked for.
    Answered(Vec<i64>),
    /// It ended well, but its output holds no answers.
    Unreadable,
    Crashed,
    TimedOut,
}

impl Outcome {
    pub fn right(puzzle: &Puzzle, parts: &[Part]) -> Self {
        Self::Answered(parts.iter().map(|part| part.of(&puzzle.answers) as i64).collect())
    }
}

/// The variants that give exactly `count` for `part`. There is no answer if the grid is too large.
pub fn giving(puzzle: &Puzzle, part: Part, count: i64) -> Option<Vec<&'static Variant>> {
    let outcome = Outcome::Answered(vec![count]);
    let matches =
        VARIANTS.iter().filter(|variant| agrees(&variant.model, puzzle, &[part], &outcome));
    (puzzle.work(part) <= Model::MAX_WORK).then(|| matches.collect())
}

/// A tiny grid on which a variant gives a wrong number.
pub struct Example {
    pub puzzle: Puzzle,
    pub wrong: usize,
}

/// An example from the first of `variants` that has one.
pub fn example(variants: &[&Variant], part: Part) -> Option<Example> {
    variants.iter().find_map(|variant| {
        let shown_by = |grid: &Contraption| {
            let puzzle = Puzzle::new(grid.clone());
            let Prediction { count, fate } = variant.model.predict(&puzzle, part, usize::MAX);
            (fate == Fate::Finishes && count != part.of(&puzzle.answers))
                .then_some(Example { puzzle, wrong: count })
        };
        let grid = grids::pool().find(|grid| shown_by(grid).is_some())?;
        shown_by(&shrink(grid, Cuts::Square, |grid| Some(shown_by(grid).is_some())))
    })
}

/// The first grid of the pool to expose each variant, so that a new mistake brings its own test.
pub fn edge_cases(parts: &[Part]) -> Vec<Contraption> {
    let pool: Vec<Puzzle> = grids::pool().map(Puzzle::new).collect();
    let exposing = |variant: &Variant| {
        pool.iter().position(|puzzle| {
            !agrees(&variant.model, puzzle, parts, &Outcome::right(puzzle, parts))
        })
    };
    let mut chosen: Vec<usize> = VARIANTS.iter().filter_map(exposing).collect();
    chosen.sort_unstable();
    chosen.dedup();
    chosen.into_iter().map(|index| pool[index].contraption.clone()).collect()
}

/// The variants that have agreed with a solver on every grid so far.
pub struct Suspects {
    pub variants: Vec<&'static Variant>,
    parts: &'static [Part],
}

impl Suspects {
    pub fn all(parts: &'static [Part]) -> Self {
        Self { variants: VARIANTS.iter().collect(), parts }
    }

    /// A grid too large to model clears them all, since none is then known to agree.
    pub fn observe(&mut self, puzzle: &Puzzle, outcome: &Outcome) {
        let is_modelled = self.parts.iter().all(|&part| puzzle.work(part) <= Model::MAX_WORK);
        let stays =
            |variant: &&Variant| is_modelled && agrees(&variant.model, puzzle, self.parts, outcome);
        self.variants = self.variants.iter().copied().filter(stays).collect();
    }

    /// Whether the suspects would not all do the same with `puzzle`.
    pub fn differ_on(&self, puzzle: &Puzzle) -> bool {
        let mut outcomes =
            self.variants.iter().map(|variant| likely_outcome(&variant.model, puzzle, self.parts));
        outcomes.next().is_some_and(|first| outcomes.any(|other| other != first))
    }

    /// Whether some suspect would get `puzzle` wrong.
    pub fn fail_on(&self, puzzle: &Puzzle) -> bool {
        let right = Outcome::right(puzzle, self.parts);
        self.variants.iter().any(|variant| !agrees(&variant.model, puzzle, self.parts, &right))
    }
}

fn agrees(model: &Model, puzzle: &Puzzle, parts: &[Part], outcome: &Outcome) -> bool {
    let mut fates = parts.iter().map(|&part| model.predict(puzzle, part, usize::MAX).fate);
    match outcome {
        Outcome::Answered(counts) => parts.iter().zip(counts).all(|(&part, &count)| {
            let Ok(count) = usize::try_from(count) else { return false };
            let prediction = model.predict(puzzle, part, count);
            prediction.count == count && prediction.fate < Fate::Overflows
        }),
        Outcome::Unreadable => false,
        // An endless loop may also end by running out of stack or memory.
        Outcome::Crashed => fates.any(|fate| fate != Fate::Finishes),
        Outcome::TimedOut => fates.any(|fate| fate == Fate::Hangs),
    }
}

fn likely_outcome(model: &Model, puzzle: &Puzzle, parts: &[Part]) -> Outcome {
    let predictions: Vec<Prediction> =
        parts.iter().map(|&part| model.predict(puzzle, part, usize::MAX)).collect();
    match predictions.iter().map(|prediction| prediction.fate).max() {
        Some(Fate::Hangs) => Outcome::TimedOut,
        Some(Fate::Overflows) => Outcome::Crashed,
        _ => Outcome::Answered(
            predictions.iter().map(|prediction| prediction.count as i64).collect(),
        ),
    }
}
