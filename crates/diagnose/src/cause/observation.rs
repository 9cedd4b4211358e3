//! What a solver did with one grid, and whether a model would have done the same.

use std::rc::Rc;

use crate::Part;
use crate::mistakes::{Fate, Model, Puzzle};

#[derive(Clone)]
pub struct Observation {
    pub puzzle: Rc<Puzzle>,
    pub outcome: Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// What it printed for each part, even if it crashed or hung afterwards.
    pub counts: [Option<i64>; 2],
    pub end: End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Finished,
    Crashed,
    /// A crash whose message speaks of the stack.
    Overflowed,
    /// It had far more time than it should need.
    Hung,
    /// We stopped it sooner than that, which says nothing against it.
    Cut,
}

impl Outcome {
    pub fn count(self, part: Part) -> Option<i64> {
        self.counts[part as usize]
    }
}

impl Observation {
    pub fn is_right(&self, part: Part) -> bool {
        self.outcome.count(part) == Some(self.puzzle.right(part))
    }

    /// The first of `parts` that is wrong, or missing by the solver's own doing.
    pub fn fails(&self, parts: &[Part]) -> Option<Part> {
        let was_cut = |part| self.outcome.end == End::Cut && self.outcome.count(part).is_none();
        parts.iter().copied().find(|&part| !self.is_right(part) && !was_cut(part))
    }

    pub fn answers(&self, parts: &[Part]) -> bool {
        parts.iter().all(|&part| self.outcome.count(part).is_some())
    }

    /// How many of the counts that were printed for `parts` the model doesn't give.
    pub(super) fn wrong_counts(&self, model: &Model, parts: &[Part]) -> usize {
        let is_missed = |&&part: &&Part| match self.outcome.count(part).map(usize::try_from) {
            Some(Ok(count)) => !model.gives(&self.puzzle, part, count),
            Some(Err(_negative)) => true,
            None => false,
        };
        parts.iter().filter(is_missed).count()
    }

    /// Whether the model ends as the solver did, where that left some of `parts` unanswered.
    pub(super) fn ends_like(&self, model: &Model, parts: &[Part]) -> bool {
        // An endless loop may also end by running out of stack or memory.
        let fates: &[Fate] = match self.outcome.end {
            _ if self.answers(parts) => return true,
            End::Cut => return true,
            End::Finished => return false,
            End::Crashed => &[Fate::Crashes, Fate::Hangs],
            End::Overflowed => &[Fate::MayOverflow, Fate::Overflows, Fate::Hangs],
            End::Hung => &[Fate::Hangs],
        };
        let mut unanswered = parts.iter().filter(|&&part| self.outcome.count(part).is_none());
        !model.tracer.always_finishes()
            && unanswered.any(|&part| fates.contains(&model.predict(&self.puzzle, part).fate))
    }
}
