//! A guess at what the solver does, and the search for one that fits the evidence.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use super::census::{Census, Tally};
use super::evidence::{Evidence, Scope, ends_alike, wrong_counts};
use crate::Part;
use crate::course::Topic;
use crate::mistakes::catalogue::{VARIANTS, Variant};
use crate::mistakes::grids::square;
use crate::mistakes::{Kept, Model, Puzzle, Tracer};
use crate::observation::{Observation, Stopped};

/// More could be made to fit almost anything, and sooner if only some topics have to fit.
const MOST_VARIANTS: usize = 5;
const MOST_FOR_SOME_TOPICS: usize = 2;

/// The variants that a census can stand in for, and the rest.
pub static ONLY_OF_STARTS: LazyLock<Vec<&Variant>> =
    LazyLock::new(|| VARIANTS.iter().filter(|variant| changes_only_starts(variant)).collect());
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

    pub fn ids(&self) -> BTreeSet<&'static str> {
        self.variants.iter().map(|variant| variant.mistake.id).collect()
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

    pub fn is_simple_enough_for(&self, scope: Scope) -> bool {
        // The rare variants are so many that one of them fits almost any few grids.
        let is_likely = self.variants.iter().all(|variant| !variant.form.is_rare);
        scope.up_to >= Topic::Size || is_likely && self.variants.len() <= MOST_FOR_SOME_TOPICS
    }

    pub fn agrees_with(&self, evidence: &Evidence) -> bool {
        self.agrees_up_to(evidence, usize::MAX)
    }

    /// The same, but quickly, by leaving out the large grids.
    pub fn may_agree_with(&self, evidence: &Evidence) -> bool {
        const CHEAP_SIDE: usize = 40;
        self.agrees_up_to(evidence, CHEAP_SIDE.max(evidence.scope.side))
    }

    fn agrees_up_to(&self, evidence: &Evidence, side: usize) -> bool {
        let model = self.model();
        let mut small =
            evidence.observations.iter().take_while(|seen| seen.puzzle.size().rows <= side);
        small.all(|seen| self.predicts(&model, evidence.scope, seen))
    }

    /// Whether the theory, whose `model` this is, does what was `seen`.
    pub fn predicts(&self, model: &Model, scope: Scope, seen: &Observation) -> bool {
        let parts = self.parts_known(scope, &seen.puzzle);
        let is_end_known = parts == scope.parts;
        wrong_counts(seen, model, parts) == 0 && (!is_end_known || ends_alike(seen, model, scope))
    }

    /// The parts that the theory can predict on `puzzle`. A census holds for one size only.
    pub fn parts_known(&self, scope: Scope, puzzle: &Puzzle) -> &'static [Part] {
        let is_known = self.census.is_none() || puzzle.size() == square(scope.side);
        if is_known { scope.parts } else { without_part2(scope.parts) }
    }

    /// Every theory with one piece fewer.
    pub fn simpler(&self) -> impl Iterator<Item = Self> {
        let no_census = self.census.as_ref().map(|_| Self { census: None, ..self.clone() });
        (0..self.variants.len()).map(|index| self.changed(Some(index), None)).chain(no_census)
    }

    /// Every theory with one variant fewer, another in its place, or one more.
    pub fn neighbours(&self, evidence: &Evidence) -> Vec<Self> {
        let of_starts = ONLY_OF_STARTS.iter().filter(|_| !evidence.scope.can_take_census());
        let all: Vec<&Variant> = BEYOND_CENSUS.iter().chain(of_starts).copied().collect();

        let indices = 0..self.variants.len();
        let fewer = indices.clone().map(|index| self.changed(Some(index), None));
        let replaced =
            indices.map(Some).chain((self.variants.len() < MOST_VARIANTS).then_some(None));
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

    /// Nothing if it is worse than `worst`, which for most theories shows after a grid or two.
    fn misfit(&self, evidence: &Evidence, worst: Misfit) -> Option<Misfit> {
        let (model, parts) = (self.model(), evidence.scope.parts);
        // No census changes part 1, or how a run ends.
        let in_tracing = sum_up_to(worst.misses, evidence, |seen| {
            wrong_counts(seen, &model, without_part2(parts))
                + usize::from(!ends_alike(seen, &model, evidence.scope))
        })?;
        let in_part2 = misfit_in_part2(
            &model,
            evidence,
            Misfit { misses: worst.misses - in_tracing, ..worst },
        )?;
        Some(Misfit { misses: in_tracing + in_part2.misses, ..in_part2 })
    }
}

/// From the model's own starts, or else from those that suit it best.
fn misfit_in_part2(model: &Model, evidence: &Evidence, worst: Misfit) -> Option<Misfit> {
    let part2 = &evidence.scope.parts[without_part2(evidence.scope.parts).len()..];
    let from_its_starts =
        sum_up_to(worst.misses, evidence, |seen| wrong_counts(seen, model, part2))
            .map(|misses| Misfit { misses, needs_census: false });

    let starts_stand_alone = model.tracer.kept == Kept::Nothing && model.misread.is_none();
    let to_beat = from_its_starts.unwrap_or(worst);
    let most =
        if to_beat.needs_census { Some(to_beat.misses) } else { to_beat.misses.checked_sub(1) };
    let from_a_census = match most {
        Some(most) if starts_stand_alone && evidence.scope.can_take_census() => {
            Tally::new(evidence, model.tracer, most)
                .map(|tally| Misfit { misses: tally.misses(), needs_census: true })
        }
        _ => None,
    };
    from_its_starts.into_iter().chain(from_a_census).min().filter(|&misfit| misfit <= worst)
}

fn changes_only_starts(variant: &Variant) -> bool {
    let model = Variant::model(&[variant]);
    model.starts.is_some() && model.tracer == Tracer::right()
}

fn without_part2(parts: &'static [Part]) -> &'static [Part] {
    parts.strip_suffix(&[Part::Two]).unwrap_or(parts)
}

/// The sum of `misses` over the observations, unless that passes `most`.
fn sum_up_to(
    most: usize,
    evidence: &Evidence,
    misses: impl Fn(&Observation) -> usize,
) -> Option<usize> {
    let add = |sum, seen| Some(sum + misses(seen)).filter(|&sum| sum <= most);
    evidence.observations.iter().try_fold(0, add)
}
