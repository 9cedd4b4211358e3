//! What stood in one slot on each probe, and what that shows about the slot.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::numbers::{GROUPING, NO_GROUPING, Number, label, numbers};
use super::slot::{Position, Slot, readable};
use crate::Part;
use crate::check::runs::Trial;
use crate::observation::Count;

/// How many numbers from each end, of those with one lead, might be answers.
const DEPTH: usize = 12;

pub struct Series<'a> {
    pub slot: Slot,
    pub label: Option<Part>,
    /// It follows a word such as "answer".
    pub is_announced: bool,
    /// Its lead comes equally often on every grid, unlike that of a debug line in a loop.
    pub is_steady: bool,
    /// For each run that has it. A probe that was run twice is here twice.
    pub values: Vec<(&'a Trial, Count)>,
    /// Some probes broke off before it.
    has_gaps: bool,
}

/// One stream of one run.
struct Output<'a> {
    trial: &'a Trial,
    text: String,
    numbers: Vec<Number>,
}

impl<'a> Series<'a> {
    /// Every slot that might hold an answer, in the order of printing. Standard output comes last.
    pub fn all_in(runs: &'a [Rc<Trial>]) -> Vec<Self> {
        let any_succeeded = runs.iter().any(|trial| trial.has_succeeded());
        let mut all = Vec::new();
        for is_stdout in [false, true] {
            let outputs = outputs(runs, is_stdout);
            // A run that broke off has only some of its numbers, so it is a model only for want of others.
            let is_model = |output: &&Output<'_>| {
                if any_succeeded {
                    output.trial.has_succeeded()
                } else {
                    !output.numbers.is_empty()
                }
            };
            let models: Vec<&Output<'_>> = outputs.iter().filter(is_model).collect();
            for (position, is_steady, number) in positions(&models) {
                let series = Self {
                    is_steady,
                    is_announced: number.is_announced,
                    ..Self::at(position, number.label, &outputs, is_stdout)
                };
                let is_in_every_success =
                    series.values.iter().filter(|(trial, _)| trial.has_succeeded()).count()
                        == runs.iter().filter(|trial| trial.has_succeeded()).count();
                // What a solver prints on its way to a crash is mostly a trace of its work.
                let is_trusted = any_succeeded
                    || series.label.is_some()
                    || is_stdout && is_steady && !series.is_a_measure();
                if is_in_every_success && is_trusted {
                    all.push(series);
                }
            }
        }
        all
    }

    /// The number after the user's `mark`, on either stream.
    pub fn after(mark: &str, runs: &'a [Rc<Trial>]) -> [Self; 2] {
        [false, true].map(|is_stdout| {
            Self::at(
                Position::After(mark.into()),
                label(mark),
                &outputs(runs, is_stdout),
                is_stdout,
            )
        })
    }

    fn at(
        position: Position,
        label: Option<Part>,
        outputs: &[Output<'a>],
        is_stdout: bool,
    ) -> Self {
        let mut slot = Slot { is_stdout, grouping: GROUPING.into(), position };
        let mut values = Vec::new();
        for Output { trial, text, numbers } in outputs {
            if let Some(number) = slot.pick(text, numbers, &trial.run) {
                values.push((*trial, number.value));
                slot.grouping.retain(|mark| !number.joints.contains(mark));
            }
        }
        Self {
            slot,
            label,
            is_announced: false,
            is_steady: true,
            has_gaps: values.len() < outputs.len(),
            values,
        }
    }

    /// Whether it differs from grid to grid. A number that the solver got as far as on only one grid
    /// has no way to show that.
    pub fn changes_with_the_grid(&self) -> bool {
        let values: BTreeSet<Count> = self.values.iter().map(|&(_, value)| value).collect();
        let is_lone = self.has_gaps && self.grids() == 1 && self.values[0].1 > 2.into();
        values.len() > 1 && self.grids() > 1 || is_lone
    }

    /// Whether a second run on a grid always gave what the first did.
    pub fn repeats(&self) -> bool {
        let results: BTreeSet<(&str, Count)> = self
            .values
            .iter()
            .map(|(trial, value)| (trial.handout.text.as_str(), *value))
            .collect();
        results.len() == self.grids()
    }

    /// On how many runs it is the answer to `part`.
    pub fn times_right(&self, part: Part) -> usize {
        self.values
            .iter()
            .filter(|(trial, value)| *value == trial.puzzle.right(part).into())
            .count()
    }

    /// The one part whose answer it is on every run.
    pub fn always_right(&self) -> Option<Part> {
        match [Part::One, Part::Two].map(|part| self.times_right(part) == self.values.len()) {
            [true, false] => Some(Part::One),
            [false, true] => Some(Part::Two),
            _ => None,
        }
    }

    pub fn is_whole(&self) -> bool {
        self.values.iter().all(|(_, value)| value.whole().is_some())
    }

    /// Whether it is the grid's side, or the index of its last row.
    pub fn is_a_measure(&self) -> bool {
        let is_side_less = |less: i64| {
            self.values
                .iter()
                .all(|(trial, value)| *value == (trial.puzzle.size().rows as i64 - less).into())
        };
        is_side_less(0) || is_side_less(1)
    }

    fn grids(&self) -> usize {
        self.values.iter().map(|(trial, _)| &trial.handout.text).collect::<BTreeSet<_>>().len()
    }
}

fn outputs(runs: &[Rc<Trial>], is_stdout: bool) -> Vec<Output<'_>> {
    let texts = runs.iter().map(|trial| (&**trial, readable(&trial.run, is_stdout)));
    texts
        .map(|(trial, text)| Output { trial, numbers: numbers(&text, NO_GROUPING), text })
        .collect()
}

/// The ways to find each number of one of the `models` again, with whether its lead is steady.
fn positions<'a>(models: &[&'a Output<'_>]) -> Vec<(Position, bool, &'a Number)> {
    let by_lead: Vec<BTreeMap<&str, Vec<Count>>> =
        models.iter().map(|output| by_lead(&output.numbers)).collect();
    // The one that got furthest, if they all broke off.
    let fullest = (0..models.len()).rev().max_by_key(|&index| {
        if models[index].trial.has_succeeded() { 0 } else { by_lead[index].len() }
    });
    let Some(fullest) = fullest else { return Vec::new() };

    let mut so_far: BTreeMap<&str, usize> = BTreeMap::new();
    let mut positions = Vec::new();
    for number in &models[fullest].numbers {
        let (lead, total) = (number.lead.as_str(), by_lead[fullest][number.lead.as_str()].len());
        let index = *so_far.entry(lead).and_modify(|index| *index += 1).or_default();
        let back = total - 1 - index;
        if index >= DEPTH && back >= DEPTH {
            continue;
        }
        let on_each = || by_lead.iter().map(|leads| leads.get(lead).map_or(&[][..], Vec::as_slice));
        let is_steady = on_each().all(|values| values.len() == total);
        // A running count, or a best so far, is an answer only at its end.
        let rises = !lead.is_empty()
            && on_each().all(|values| values.is_sorted_by(|earlier, later| earlier < later));
        let ways = match (is_steady, rises) {
            (true, _) => vec![(Some(back), Some(index))],
            (false, true) if back == 0 => vec![(Some(0), None)],
            (false, true) => Vec::new(),
            (false, false) => vec![(None, Some(index)), (Some(back), None)],
        };
        for (from_end, from_start) in ways {
            if [from_end, from_start].iter().flatten().any(|&steps| steps < DEPTH) {
                positions.push((
                    Position::Among { lead: lead.into(), from_end, from_start },
                    is_steady,
                    number,
                ));
            }
        }
    }
    positions
}

fn by_lead(numbers: &[Number]) -> BTreeMap<&str, Vec<Count>> {
    let mut leads: BTreeMap<&str, Vec<Count>> = BTreeMap::new();
    for number in numbers {
        leads.entry(&number.lead).or_default().push(number.value);
    }
    leads
}
