//! A theory that fits the runs so far has to predict runs that it hasn't seen.

use std::sync::LazyLock;

use super::evidence::{Evidence, Scope};
use super::theory::Theory;
use crate::mistakes::grids::{self, POOL, square};
use crate::mistakes::{End, Model, Prediction, Puzzle};
use crate::observation::{Stopped, Subject};
use lavabeam::{Contraption, Tile};

/// The fresh grids that each piece of a theory should be needed on. A hang costs a whole timeout,
/// so it counts for several.
const PROOFS: usize = 6;
const HANG: usize = 2;
/// The further ones that the theory has to predict.
const OTHERS: usize = 12;
/// How far into the stock we look for a grid that would only refine a theory. To say that no grid
/// tells two mistakes apart, we look through all of it.
const GLANCE: usize = 150;

/// Every kind of grid that a theory may be tried on, the plainest first. Some have only mirrors, for
/// the early topics, and some are large, for a fault that only a long path shows.
static STOCK: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let small = (0..1500).map(|index| {
        let side = [5, 6, 5, 7, 5, 8, 4, 10][index % 8];
        let grid = grids::random(square(side), [0.2, 0.35, 0.5][index % 3], 3, index);
        if index % 5 == 0 { only_mirrors(&grid) } else { grid }
    });
    let large = (0..48).map(|index| grids::random(square(12 + index / 2), 0.25, 3, index));
    let long = [40, 60, 80].map(grids::serpentine);
    let pool = POOL.iter().filter(|puzzle| puzzle.size().area() > 4).cloned();
    small.map(Puzzle::new).chain(pool).chain(large.chain(long).map(Puzzle::new)).collect()
});

/// If the theory holds, the rivals that no grid tells from it.
pub async fn challenge(
    subject: &mut impl Subject,
    evidence: &mut Evidence,
    theory: &Theory,
) -> Result<Option<Vec<Theory>>, Stopped> {
    let mut challenge = Challenge::new(evidence, theory);
    let Some(mut alike) = challenge.meet_rivals(subject).await? else { return Ok(None) };
    for without_a_piece in theory.simpler() {
        if !challenge.beats(subject, &without_a_piece).await? {
            return Ok(None);
        }
    }
    if !challenge.predicts_others(subject).await? {
        return Ok(None);
    }
    alike.retain(|rival| rival.agrees_with(evidence));
    Ok(Some(alike))
}

struct Challenge<'a> {
    evidence: &'a mut Evidence,
    theory: &'a Theory,
    /// The grids in scope, each with the theory's forecast. Those that it finishes come first.
    stock: Vec<(&'static Puzzle, Vec<Prediction>)>,
}

impl<'a> Challenge<'a> {
    fn new(evidence: &'a mut Evidence, theory: &'a Theory) -> Self {
        let (model, scope) = (theory.model(), evidence.scope);
        let mut stock = Vec::new();
        for puzzle in STOCK.iter().filter(|puzzle| scope.covers(&puzzle.contraption)) {
            let forecast = forecast(theory, &model, scope, puzzle);
            if !forecast.is_empty() {
                stock.push((puzzle, forecast));
            }
        }
        stock.sort_by_key(|(_, forecast)| forecast.iter().any(|part| part.end == End::Hung));
        Self { evidence, theory, stock }
    }

    /// Runs a grid that parts the theory from each neighbour that fits as well. That is also how a
    /// second fault comes to light.
    async fn meet_rivals(
        &mut self,
        subject: &mut impl Subject,
    ) -> Result<Option<Vec<Theory>>, Stopped> {
        let mut alike = Vec::new();
        for rival in self.theory.neighbours(self.evidence) {
            subject.go_on()?;
            if !rival.may_agree_with(self.evidence) {
                continue;
            }
            let is_as_simple = rival.variants.len() <= self.theory.variants.len();
            let is_another_cause = is_as_simple && rival.ids() != self.theory.ids();
            let depth = if is_another_cause { usize::MAX } else { GLANCE };
            if let Some(grid) = self.parting(&rival, depth, 1).pop()
                && self.is_refuted_by(subject, &grid).await?
            {
                return Ok(None);
            }
            alike.extend(is_as_simple.then_some(rival));
        }
        Ok(Some(alike))
    }

    /// Whether fresh grids side with the theory against a `simpler` one. A piece that merely
    /// absorbed some misfit has no such grids.
    async fn beats(
        &mut self,
        subject: &mut impl Subject,
        simpler: &Theory,
    ) -> Result<bool, Stopped> {
        let (model, scope) = (simpler.model(), self.evidence.scope);
        let mut proofs = 0;
        for grid in self.parting(simpler, usize::MAX, 2 * PROOFS) {
            if self.is_refuted_by(subject, &grid).await? {
                return Ok(false);
            }
            let seen = self.evidence.observe(subject, &grid).await?;
            if let Some(seen) = seen.filter(|seen| !simpler.predicts(&model, scope, seen)) {
                proofs += if seen.end == End::Hung { HANG } else { 1 };
            }
            if proofs >= PROOFS {
                break;
            }
        }
        Ok(proofs > 0)
    }

    async fn predicts_others(&mut self, subject: &mut impl Subject) -> Result<bool, Stopped> {
        // On a short path, any theory is right.
        let is_telling = |puzzle: &Puzzle| puzzle.answers.part1 > puzzle.size().rows;
        let others =
            self.stock.iter().map(|(puzzle, _)| puzzle).filter(|puzzle| is_telling(puzzle));
        let fresh =
            others.map(|puzzle| &puzzle.contraption).filter(|grid| !self.evidence.has(grid));
        for grid in fresh.take(OTHERS).cloned().collect::<Vec<_>>() {
            if self.is_refuted_by(subject, &grid).await? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// At `most` so many fresh grids on which the theory and `other` differ, down to a `depth` in the stock.
    fn parting(&self, other: &Theory, depth: usize, most: usize) -> Vec<Contraption> {
        let model = other.model();
        let differs = |(puzzle, ours): &&(&Puzzle, Vec<Prediction>)| {
            forecast(self.theory, &model, self.evidence.scope, puzzle) != *ours
        };
        let grids =
            self.stock.iter().take(depth).filter(differs).map(|(puzzle, _)| &puzzle.contraption);
        grids.filter(|grid| !self.evidence.has(grid)).take(most).cloned().collect()
    }

    async fn is_refuted_by(
        &mut self,
        subject: &mut impl Subject,
        grid: &Contraption,
    ) -> Result<bool, Stopped> {
        let seen = self.evidence.observe(subject, grid).await?;
        let (model, scope) = (self.theory.model(), self.evidence.scope);
        Ok(seen.is_some_and(|seen| !self.theory.predicts(&model, scope, &seen)))
    }
}

/// What `model` does in each part that `theory` speaks of. A run that doesn't finish has no count.
fn forecast(theory: &Theory, model: &Model, scope: Scope, puzzle: &Puzzle) -> Vec<Prediction> {
    let predict = |&part| match model.predict(puzzle, part) {
        Prediction { end, .. } if end >= End::Overflowed => Prediction { count: 0, end },
        finishing => finishing,
    };
    theory.parts_known(scope, puzzle).iter().map(predict).collect()
}

fn only_mirrors(grid: &Contraption) -> Contraption {
    grids::build(grid.size(), |at| match grid.get(at).unwrap_or_default() {
        Tile::VerticalSplitter => Tile::ForwardMirror,
        Tile::HorizontalSplitter => Tile::BackMirror,
        tile => tile,
    })
}
