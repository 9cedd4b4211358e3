//! A guess at what the solver does, and the search for one that fits the evidence.

use std::sync::{Arc, LazyLock};

use super::census::{Census, Roll};
use super::changes_only_starts;
use super::evidence::{Evidence, Observation};
use crate::workbench::Part;
use crate::workbench::check::Outcome;
use crate::workbench::check::bench::Stopped;
use crate::workbench::mistakes::catalogue::{VARIANTS, Variant};
use crate::workbench::mistakes::{Kept, Model, Puzzle};

/// More could be made to fit almost anything.
const MOST_VARIANTS: usize = 5;

/// The variants that a census can't stand in for.
static BEYOND_CENSUS: LazyLock<Vec<&Variant>> =
    LazyLock::new(|| VARIANTS.iter().filter(|variant| !changes_only_starts(variant)).collect());

#[derive(Clone, Default)]
pub struct Theory {
    pub variants: Vec<&'static Variant>,
    /// The starts of part 2, if they aren't the entries.
    pub census: Option<Census>,
}

/// How badly a theory fits: first its misses, and then whether it needs a census to do so well.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Misfit {
    misses: usize,
    needs_census: bool,
}

impl Misfit {
    fn next_better(self) -> Option<Self> {
        let misses = if self.needs_census { self.misses } else { self.misses.checked_sub(1)? };
        Some(Self { misses, needs_census: !self.needs_census })
    }
}

impl Theory {
    /// Climbs from a right solver, one change at a time, to one that misses nothing.
    pub fn fit(
        evidence: &Evidence,
        go_on: &dyn Fn() -> Result<(), Stopped>,
    ) -> Result<Option<Self>, Stopped> {
        let mut theory = Self::default();
        let mut best = Misfit { misses: usize::MAX, needs_census: true };
        best = theory.misfit(evidence, best).unwrap_or(best);
        let mut has_improved = true;
        while std::mem::take(&mut has_improved) {
            for neighbour in theory.neighbours(evidence) {
                go_on()?;
                let Some(to_reach) = best.next_better() else { break };
                if let Some(misfit) = neighbour.misfit(evidence, to_reach) {
                    (theory, best, has_improved) = (neighbour, misfit, true);
                }
            }
        }
        // An early change may have been made needless by later ones.
        for index in (0..theory.variants.len()).rev() {
            let simpler = theory.changed(Some(index), None);
            if simpler.misfit(evidence, best).is_some() {
                theory = simpler;
            }
        }
        Ok((best.misses == 0).then_some(theory))
    }

    pub fn has_fault(&self) -> bool {
        !self.variants.is_empty() || self.census.is_some()
    }

    pub fn model(&self) -> Model {
        let mut model = Variant::model(&self.variants);
        if let Some(Census { possible, .. }) = self.census.clone() {
            model.starts = Some(Arc::new(move |_| possible.clone()));
        }
        model
    }

    /// The parts that the theory can predict on `puzzle`. A census holds for one size only.
    pub fn parts_known(&self, evidence: &Evidence, puzzle: &Puzzle) -> &'static [Part] {
        let is_measured =
            puzzle.size().rows == evidence.side && puzzle.size().cols == evidence.side;
        if self.census.is_none() || is_measured {
            evidence.parts
        } else {
            without_part2(evidence.parts)
        }
    }

    /// Every theory with one variant fewer, another in its place, or one more.
    pub fn neighbours(&self, evidence: &Evidence) -> Vec<Self> {
        let all: Vec<&Variant> = if evidence.can_take_census() {
            BEYOND_CENSUS.clone()
        } else {
            VARIANTS.iter().collect()
        };
        let fewer = (0..self.variants.len()).map(|index| self.changed(Some(index), None));
        let may_grow = self.variants.len() < MOST_VARIANTS;
        let replaced = (0..self.variants.len()).map(Some).chain(may_grow.then_some(None));
        let others = replaced
            .flat_map(|index| all.iter().map(move |&variant| self.changed(index, Some(variant))));
        fewer.chain(others).collect()
    }

    fn changed(&self, without: Option<usize>, with: Option<&'static Variant>) -> Self {
        let kept = self.variants.iter().enumerate().filter(|&(index, _)| Some(index) != without);
        Self {
            variants: kept.map(|(_, &variant)| variant).chain(with).collect(),
            census: self.census.clone(),
        }
    }

    /// Nothing if it is worse than `worst`.
    fn misfit(&self, evidence: &Evidence, worst: Misfit) -> Option<Misfit> {
        let model = self.model();
        // All but the answers to part 2 come first, since they are cheap and no census changes them.
        let apart_from_part2 = |seen: &Observation| match seen.outcome {
            Outcome::Answered(_) => seen.misses(&model, without_part2(evidence.parts)),
            _ => seen.misses(&model, evidence.parts),
        };
        let shared = sum_up_to(evidence, worst.misses, apart_from_part2)?;
        let most = worst.misses - shared;

        let in_part2 = |seen: &Observation| match seen.outcome {
            Outcome::Answered(_) if evidence.parts.contains(&Part::Two) => {
                seen.misses(&model, &[Part::Two])
            }
            _ => 0,
        };
        let with_entries = sum_up_to(evidence, most, in_part2)
            .map(|misses| Misfit { misses: shared + misses, needs_census: false });
        let starts_stand_alone = model.tracer.kept == Kept::Nothing && model.misread.is_none();
        let at_best = Misfit { misses: shared, needs_census: true };
        let census_may_help = evidence.can_take_census()
            && starts_stand_alone
            && at_best <= with_entries.unwrap_or(worst).min(worst);
        let with_census = census_may_help.then(|| Misfit {
            misses: shared + Roll::new(evidence, model.tracer).misses(),
            ..at_best
        });
        with_entries.into_iter().chain(with_census).min().filter(|&misfit| misfit <= worst)
    }
}

fn without_part2(parts: &'static [Part]) -> &'static [Part] {
    parts.strip_suffix(&[Part::Two]).unwrap_or(parts)
}

/// The sum of `misses` over the observations, unless that passes `most`.
fn sum_up_to(
    evidence: &Evidence,
    most: usize,
    misses: impl Fn(&Observation) -> usize,
) -> Option<usize> {
    evidence
        .observations
        .iter()
        .try_fold(0, |sum, seen| Some(sum + misses(seen)).filter(|&sum| sum <= most))
}
