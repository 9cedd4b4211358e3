//! Finds the answers in whatever a solver prints, by what the numbers do.
//!
//! An answer is the number whose place in the output follows the right answer from grid to grid.
//! Headings, the example's answers and debug lines don't, so nothing has to know what they look like.

use std::collections::{BTreeMap, BTreeSet};

use super::numbers::{Number, lines, numbers};
use crate::workbench::Part;
use crate::workbench::mistakes::Puzzle;

/// How many numbers from each end of the output, and of each kind of line, might be answers.
const DEPTH: usize = 12;
/// From this mean ratio on, a number is much like the right answer.
const NEAR: f64 = 0.75;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    grouped: bool,
    /// Counting only the numbers with this lead, or else all of them.
    lead: Option<String>,
    index: Index,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Index {
    FromStart(usize),
    FromEnd(usize),
}

impl Place {
    /// The number at this place, and its line.
    pub fn read(&self, output: &str) -> Option<(i64, String)> {
        let mut numbers = numbers(output, self.grouped);
        numbers.retain(|number| self.lead.as_ref().is_none_or(|lead| *lead == number.lead));
        let number = match self.index {
            Index::FromStart(index) => numbers.get(index),
            Index::FromEnd(index) => numbers.iter().nth_back(index),
        }?;
        Some((number.value, lines(output).swap_remove(number.line)))
    }
}

/// A grid, and what the solver printed for it.
pub type Sample<'a> = (&'a Puzzle, &'a str);

/// What stood at one place in each sample.
struct Series {
    place: Place,
    values: Vec<Option<i64>>,
    /// As in the first sample that has it, and how many numbers came before it there.
    number: Number,
    order: usize,
}

impl Series {
    /// A beam that never gets going energizes the same few tiles on every grid.
    fn is_stuck(&self) -> bool {
        self.number.is_last && self.values.iter().all(|value| matches!(value, Some(-1..=2)))
    }

    fn moves(&self) -> bool {
        self.values.iter().any(|value| *value != self.values[0])
    }
}

/// A place for each of `parts`, unless the samples leave doubt.
pub fn learn(samples: &[Sample<'_>], parts: &[Part]) -> Option<Vec<Place>> {
    let all = series(samples);
    let candidates = Candidates { samples, all: &all };
    let mut found = [Part::One, Part::Two]
        .map(|part| candidates.announced(part).or_else(|| candidates.follower(part)));
    // Twice, so that part 1 can lean on what is found for part 2.
    for &part in parts.iter().chain(parts) {
        if found[part as usize].is_none() {
            found[part as usize] = candidates.wrong_answer(part, found[part.other() as usize]);
        }
    }
    parts.iter().map(|&part| Some(found[part as usize]?.place.clone())).collect()
}

/// The part whose answer the samples hold, if they hold just one.
pub fn only_part(samples: &[Sample<'_>]) -> Option<Part> {
    let all = series(samples);
    let candidates = Candidates { samples, all: &all };
    let printed: Vec<Part> = [Part::One, Part::Two]
        .into_iter()
        .filter(|&part| candidates.follower(part).is_some())
        .collect();
    printed.first().copied().filter(|_| printed.len() == 1)
}

fn series(samples: &[Sample<'_>]) -> Vec<Series> {
    let mut all: BTreeMap<Place, Series> = BTreeMap::new();
    for (sample, grouped) in (0..samples.len()).flat_map(|sample| [(sample, false), (sample, true)])
    {
        let numbers = numbers(samples[sample].1, grouped);
        let mut by_lead: BTreeMap<Option<&String>, Vec<(usize, &Number)>> = BTreeMap::new();
        for (order, number) in numbers.iter().enumerate() {
            for lead in [None, Some(&number.lead)] {
                by_lead.entry(lead).or_default().push((order, number));
            }
        }
        for (lead, numbers) in by_lead {
            let first = (0..DEPTH).map(Index::FromStart).zip(&numbers);
            let last = (0..DEPTH).map(Index::FromEnd).zip(numbers.iter().rev());
            for (index, &(order, number)) in first.chain(last) {
                let place = Place { grouped, lead: lead.cloned(), index };
                let series = all.entry(place.clone()).or_insert_with(|| Series {
                    place,
                    values: vec![None; samples.len()],
                    number: number.clone(),
                    order,
                });
                series.values[sample] = Some(number.value);
            }
        }
    }
    all.into_values().collect()
}

struct Candidates<'a> {
    samples: &'a [Sample<'a>],
    all: &'a [Series],
}

impl<'a> Candidates<'a> {
    /// What the solver itself calls the answer, if that is anything like it. A debug line may follow
    /// the right answer better than a wrong answer does.
    fn announced(&self, part: Part) -> Option<&'a Series> {
        let is_announced =
            |series: &&Series| series.number.is_announced && series.number.label == Some(part);
        let best =
            self.best(self.all.iter().filter(is_announced).filter(|series| series.moves()), part)?;
        let (hits, other_hits) = (self.hits(best, part).len(), self.hits(best, part.other()).len());
        let is_like_it = 4 * hits >= self.samples.len() || self.nearness(best, part) > NEAR;
        (is_like_it && hits >= other_hits && !self.is_a_measure(best)).then_some(best)
    }

    /// The place that has the right answer at least half the time, and more often than the other part's.
    fn follower(&self, part: Part) -> Option<&'a Series> {
        let different: BTreeSet<i64> =
            self.samples.iter().map(|(puzzle, _)| puzzle.right(part)).collect();
        let follows = |series: &&Series| {
            let hits = self.hits(series, part);
            let is_varied =
                hits.iter().collect::<BTreeSet<_>>().len() >= different.len().clamp(1, 3);
            2 * hits.len() >= self.samples.len()
                && is_varied
                && hits.len() >= self.hits(series, part.other()).len()
        };
        self.best(self.all.iter().filter(follows), part)
    }

    /// The place of an answer that is seldom right. To take a debug line for it would be a false
    /// accusation, so there has to be some other sign.
    fn wrong_answer(&self, part: Part, other: Option<&'a Series>) -> Option<&'a Series> {
        let is_free = |series: &&Series| {
            other.is_none_or(|other| other.values != series.values)
                && !series.values.contains(&None)
                && !self.is_a_measure(series)
        };
        let free = || self.all.iter().filter(is_free);
        let moving = || free().filter(|series| series.moves());
        let kinds: BTreeSet<&Vec<Option<i64>>> = moving().map(|series| &series.values).collect();
        let is_like_other =
            |series: &Series| other.is_some_and(|other| other.number.lead == series.number.lead);

        let labelled = moving().filter(|series| series.number.label == Some(part));
        // With nothing else that moves, or only a second number like it, order is enough.
        let in_order = moving().filter(|series| {
            let is_partner = |rest: &&Series| {
                (rest.moves() || rest.is_stuck())
                    && rest.values != series.values
                    && rest.number.lead == series.number.lead
            };
            match (kinds.len(), other, free().find(is_partner)) {
                (1, Some(_), _) => is_like_other(series),
                (1 | 2, None, Some(partner)) => {
                    (series.order < partner.order) == (part == Part::One)
                }
                (1, None, None) => series.number.label.is_none_or(|label| label == part),
                _ => false,
            }
        });
        let near = moving().filter(|series| {
            self.nearness(series, part) > self.nearness(series, part.other()).max(NEAR)
        });
        let stuck = free().filter(|series| {
            series.is_stuck()
                && is_like_other(series)
                && series.number.label.is_none_or(|label| label == part)
        });
        (self.best(labelled, part))
            .or_else(|| self.best(in_order, part))
            .or_else(|| self.best(near, part))
            .or_else(|| self.best(stuck, part))
    }

    /// Of equals, the last, which has a lead and counts from the end: the steadiest kind of place.
    fn best(&self, among: impl Iterator<Item = &'a Series>, part: Part) -> Option<&'a Series> {
        among.max_by_key(|series| {
            let nearness = (self.nearness(series, part) * 1e6) as u32;
            (
                self.hits(series, part).len(),
                nearness,
                series.number.label == Some(part),
                series.order,
            )
        })
    }

    /// The right answers that the series has.
    fn hits(&self, series: &Series, part: Part) -> Vec<i64> {
        let rights = self.samples.iter().map(|(puzzle, _)| puzzle.right(part));
        rights
            .zip(&series.values)
            .filter(|&(right, &value)| value == Some(right))
            .map(|(right, _)| right)
            .collect()
    }

    /// The mean ratio of the smaller to the larger, of its value and the right answer.
    fn nearness(&self, series: &Series, part: Part) -> f64 {
        let ratio = |((puzzle, _), value): (&Sample<'_>, &Option<i64>)| {
            let (right, value) = (puzzle.right(part), value.unwrap_or(0).max(0));
            right.min(value) as f64 / right.max(value) as f64
        };
        self.samples.iter().zip(&series.values).map(ratio).sum::<f64>() / self.samples.len() as f64
    }

    /// Whether it is the grid's side, or the index of its last row.
    fn is_a_measure(&self, series: &Series) -> bool {
        [0, 1].into_iter().any(|less| {
            let sides =
                self.samples.iter().map(|(puzzle, _)| Some(puzzle.size().rows as i64 - less));
            sides.eq(series.values.iter().copied())
        })
    }
}
