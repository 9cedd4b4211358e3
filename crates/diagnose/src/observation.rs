//! What a solver did with one grid, and the trait through which experiments see a solver.

use std::fmt;
use std::rc::Rc;

use lavabeam::Contraption;

use crate::Part;
use crate::mistakes::{End, Puzzle};

/// The user has stopped the check, or the time for this stage is up.
pub struct Stopped;

/// A solver, as the subject of an experiment.
// It stays on one thread, so its futures needn't be `Send`.
#[allow(async_fn_in_trait)]
pub trait Subject {
    /// The nearest thing to `grid` that the solver can be given, which for most solvers is `grid`.
    fn fit(&self, grid: &Contraption) -> Option<Contraption>;
    /// What the solver does with [`Self::fit`] of `grid`. It runs only if it hasn't had that before.
    async fn observe(&mut self, grid: &Contraption) -> Result<Option<Observation>, Stopped>;
    /// The same, but the result is that of a second run.
    async fn observe_again(&mut self, grid: &Contraption) -> Result<Option<Observation>, Stopped>;
    /// The latest observation of each grid.
    fn observations(&self) -> Vec<Observation>;
    /// The parts that it is tested on.
    fn parts(&self) -> &'static [Part];
    fn go_on(&self) -> Result<(), Stopped>;
}

#[derive(Clone)]
pub struct Observation {
    pub puzzle: Rc<Puzzle>,
    /// What it printed for each part, even if it crashed or hung afterwards.
    pub counts: [Option<Count>; 2],
    pub end: End,
}

impl Observation {
    pub fn count(&self, part: Part) -> Option<Count> {
        self.counts[part as usize]
    }

    pub fn is_right(&self, part: Part) -> bool {
        self.count(part) == Some(self.puzzle.right(part).into())
    }

    /// The first of `parts` that is wrong, or missing by the solver's own doing.
    pub fn fails(&self, parts: &[Part]) -> Option<Part> {
        let was_cut = |part| self.end == End::Cut && self.count(part).is_none();
        parts.iter().copied().find(|&part| !self.is_right(part) && !was_cut(part))
    }

    pub fn answers(&self, parts: &[Part]) -> bool {
        parts.iter().all(|&part| self.count(part).is_some())
    }
}

/// An answer as a solver printed it. A faulty one may be a fraction, or have wrapped round to 2^64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Count {
    millionths: i128,
}

impl Count {
    const PLACES: i32 = 6;
    const ONE: i128 = 1_000_000;

    /// `digits` times ten to the power `exponent`. A number that is too large becomes the largest.
    pub fn scaled(digits: i128, exponent: i32) -> Self {
        let exponent = exponent.saturating_add(Self::PLACES);
        let factor = 10_i128.saturating_pow(exponent.unsigned_abs());
        Self {
            millionths: if exponent < 0 { digits / factor } else { digits.saturating_mul(factor) },
        }
    }

    /// The number, if it is whole and of a usual size.
    pub fn whole(self) -> Option<i64> {
        let whole = i64::try_from(self.millionths / Self::ONE).ok()?;
        (self.millionths % Self::ONE == 0).then_some(whole)
    }

    /// The number without its fraction, and within the bounds of the type.
    pub fn rounded(self) -> i64 {
        (self.millionths / Self::ONE).clamp(i64::MIN.into(), i64::MAX.into()) as i64
    }
}

impl From<i64> for Count {
    fn from(whole: i64) -> Self {
        Self::scaled(whole.into(), 0)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.millionths < 0 { "-" } else { "" };
        let (whole, fraction) = (self.millionths / Self::ONE, self.millionths % Self::ONE);
        let number = format!("{}.{:06}", whole.abs(), fraction.abs());
        write!(f, "{sign}{}", number.trim_end_matches('0').trim_end_matches('.'))
    }
}
