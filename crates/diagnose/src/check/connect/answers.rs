//! Finds the answers in whatever a solver prints.
//!
//! **A part's answer is the number labelled as that, or else one that is always right, or else the
//! last one, among the numbers that change with the grid.** An unlabelled number counts as part 2
//! only on evidence: some probes have nothing in the way of part 1 and much for part 2 to find, so
//! they tell the parts apart however badly the solver traces.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::numbers::{Number, lines, numbers};
use crate::Part;
use crate::check::runs::Trial;
use crate::check::{Ending, Run};

/// How many numbers from each end, of those with one lead, might be answers.
const DEPTH: usize = 12;
/// How far a slip in counting may take the answer on a straight path.
const SLIP: i64 = 2;

/// Where each part's answer is, if it is printed.
pub type Reading = [Option<Slot>; 2];

/// A place in the output, among the numbers that have one lead.
#[derive(Clone, PartialEq, Eq)]
pub struct Slot {
    is_stdout: bool,
    lead: String,
    is_grouped: bool,
    /// Debug lines tend to come before an answer, so the end is the safer side to count from. But a
    /// run that broke off has no end.
    from_end: Option<usize>,
    from_start: Option<usize>,
}

impl Slot {
    pub fn read(&self, run: &Run) -> Option<i64> {
        Some(self.pick(&numbers(self.stream(run), self.is_grouped), run)?.value)
    }

    /// The line that the number is on. It is marked there, unless it is the only one.
    pub fn quote(&self, run: &Run) -> Option<String> {
        let numbers = numbers(self.stream(run), self.is_grouped);
        let Number { line, span, .. } = self.pick(&numbers, run)?;
        let mut text = lines(self.stream(run)).swap_remove(*line);
        // The 1 of "Part 1:" is no rival.
        let is_rival = |other: &Number| {
            other.line == *line && other.span != *span && !text[other.span.end..].starts_with(':')
        };
        if numbers.iter().any(is_rival) {
            text.insert(span.end, '»');
            text.insert(span.start, '«');
        }
        Some(text)
    }

    fn stream<'a>(&self, run: &'a Run) -> &'a str {
        if self.is_stdout { &run.stdout } else { &run.stderr }
    }

    fn pick<'a>(&self, numbers: &'a [Number], run: &Run) -> Option<&'a Number> {
        let mut led = numbers.iter().filter(|number| number.lead == self.lead);
        match self.from_end.filter(|_| run.ending == Ending::Succeeded) {
            Some(index) => led.nth_back(index),
            None => led.nth(self.from_start?),
        }
    }
}

/// Where the answers are in the runs on these `probes`, for the part that is `asked` for or for both.
pub fn learn(probes: &[Rc<Trial>], asked: Option<Part>) -> Reading {
    let mut all: Vec<Series<'_>> =
        [false, true].into_iter().flat_map(|is_stdout| series(probes, is_stdout)).collect();
    all.retain(Series::follows_the_grid);
    let last = all.iter().rposition(|series| series.slot.from_end.is_some() || series.is_steady);
    // One of a debug line's many numbers is no answer, unless nothing comes after it.
    let is_plausible = |&index: &usize| {
        let series = &all[index];
        series.is_steady
            || series.is_labelled()
            || series.always_right().is_some()
            || Some(index) == last
    };
    let candidates: Vec<&Series<'_>> =
        (0..all.len()).filter(is_plausible).map(|index| &all[index]).collect();

    let best = |part: Part| {
        let of_part =
            (0..candidates.len()).filter(|&index| part_of(&candidates, index) == Some(part));
        of_part.map(|index| candidates[index]).max_by_key(|series| series.rank(part))
    };
    let mut found = [best(Part::One), best(Part::Two)];
    // Beside an answer, the grid's side is a debug line. Alone, it may be a beam that never turns.
    if found[1].is_some() {
        found[0].take_if(|one| one.is_a_measure() && !one.is_labelled());
    }
    let wanted = Part::selection(asked);
    if wanted.iter().all(|&part| found[part as usize].is_none()) {
        let part = wanted[0];
        let could_be = |series: &&&Series<'_>| {
            series.is_a_count()
                && series.always_right() != Some(part.other())
                && series.number.label != Some(part.other())
        };
        found[part as usize] =
            candidates.iter().filter(could_be).max_by_key(|series| series.rank(part)).copied();
    }
    found.map(|series| series.map(|series| series.slot.clone()))
}

/// The part that a candidate is about, if anything shows that.
fn part_of(candidates: &[&Series<'_>], index: usize) -> Option<Part> {
    let series = candidates[index];
    let part1_before = candidates[..index].last().filter(|before| {
        let is_pair = before.is_steady && series.is_steady && before.slot.lead == series.slot.lead;
        is_pair && before.is_straight_on(Series::has_clear_path) && !before.is_a_measure()
    });
    let is_like_part2 = series.is_straight_on(Series::is_empty_floor)
        || part1_before.is_some() && series.is_a_count();
    let is_of_another_entry = part1_before.is_some_and(|one| series.counts_other_entries_than(one));
    let by_behaviour = if is_like_part2 && series.finds_more() || is_of_another_entry {
        Some(Part::Two)
    } else {
        series.is_straight_on(Series::has_clear_path).then_some(Part::One)
    };
    // A label may have been copied with its line.
    series.always_right().or(series.number.label).or(by_behaviour)
}

/// What stood in one slot on each probe.
struct Series<'a> {
    slot: Slot,
    /// As in the run that the slot was taken from.
    number: Number,
    /// Its lead comes equally often on every grid, unlike that of a debug line in a loop.
    is_steady: bool,
    values: Vec<(&'a Trial, i64)>,
    /// Some probes broke off before it.
    has_gaps: bool,
}

/// Those of one stream, in the order of printing.
fn series(probes: &[Rc<Trial>], is_stdout: bool) -> Vec<Series<'_>> {
    let ended_well = |trial: &Trial| trial.run.ending == Ending::Succeeded;
    let any_ended_well = probes.iter().any(|trial| ended_well(trial));
    let printed = |trial: &Trial| {
        numbers(if is_stdout { &trial.run.stdout } else { &trial.run.stderr }, false)
    };
    let outputs: Vec<(&Trial, Vec<Number>)> =
        probes.iter().map(|trial| (&**trial, printed(trial))).collect();
    let whole: Vec<&Vec<Number>> = outputs
        .iter()
        .filter(|(trial, _)| ended_well(trial) || !any_ended_well)
        .map(|(_, numbers)| numbers)
        .collect();
    let tallies: Vec<BTreeMap<&str, usize>> = whole.iter().map(|numbers| tally(numbers)).collect();

    let rises = |lead: &&str| {
        whole.iter().all(|numbers| {
            let led = numbers.iter().filter(|number| number.lead == *lead);
            led.map(|number| number.value).is_sorted_by(|earlier, later| earlier < later)
        })
    };
    let leads = tallies.iter().take(1).flat_map(|tally| tally.keys().copied());
    let rising: BTreeSet<&str> = leads.filter(|lead| !lead.is_empty()).filter(rises).collect();

    let mut so_far: BTreeMap<&str, usize> = BTreeMap::new();
    let mut all = Vec::new();
    for number in whole.first().copied().into_iter().flatten() {
        let lead = number.lead.as_str();
        let index = *so_far.entry(lead).and_modify(|index| *index += 1).or_default();
        let back = tallies[0][lead] - 1 - index;
        let is_steady = tallies.iter().all(|tally| tally.get(lead) == tallies[0].get(lead));
        let ways = if is_steady {
            vec![(Some(back), Some(index))]
        } else if rising.contains(lead) {
            // A running count, or a best so far, is an answer only at its end.
            if back == 0 { vec![(Some(0), None)] } else { Vec::new() }
        } else {
            vec![(None, Some(index)), (Some(back), None)]
        };
        for (from_end, from_start) in ways
            .into_iter()
            .filter(|&(end, start)| [end, start].iter().flatten().any(|&index| index < DEPTH))
        {
            let slot = Slot {
                is_stdout,
                lead: lead.into(),
                is_grouped: !number.is_listed,
                from_end,
                from_start,
            };
            let value = |(trial, numbers): &(&Trial, Vec<Number>)| {
                slot.pick(numbers, &trial.run).map(|number| number.value)
            };
            let values: Vec<(&Trial, i64)> =
                outputs.iter().filter_map(|output| Some((output.0, value(output)?))).collect();
            let is_in_every_whole =
                values.iter().filter(|(trial, _)| ended_well(trial) || !any_ended_well).count()
                    == whole.len();
            let has_gaps = values.len() < probes.len();
            let series = Series { slot, number: number.clone(), is_steady, values, has_gaps };
            // What a solver prints on its way to a crash is mostly a trace of it.
            let is_trusted = any_ended_well
                || series.number.label.is_some()
                || is_stdout && !series.is_a_measure();
            all.extend((is_in_every_whole && is_trusted).then_some(series));
        }
    }
    all
}

fn tally(numbers: &[Number]) -> BTreeMap<&str, usize> {
    let mut tally = BTreeMap::new();
    for number in numbers {
        *tally.entry(number.lead.as_str()).or_default() += 1;
    }
    tally
}

impl Series<'_> {
    /// It changes with the grid, and with nothing else. A number that the solver got as far as on
    /// only one grid has no way to show that.
    fn follows_the_grid(&self) -> bool {
        let values: BTreeSet<i64> = self.values.iter().map(|&(_, value)| value).collect();
        let on_each_grid: BTreeSet<(&str, i64)> = self
            .values
            .iter()
            .map(|(trial, value)| (trial.handout.text.as_str(), *value))
            .collect();
        let grids: BTreeSet<&str> = on_each_grid.iter().map(|&(grid, _)| grid).collect();
        let is_lone = self.has_gaps && grids.len() == 1 && self.values[0].1 > SLIP;
        on_each_grid.len() == grids.len() && (values.len() > 1 || is_lone)
    }

    /// The greater is the better answer to `part`. Of equals, the last is taken.
    fn rank(&self, part: Part) -> impl Ord + use<> {
        let is_right = self.always_right() == Some(part);
        (
            self.number.label == Some(part),
            self.number.is_announced,
            is_right && self.is_steady,
            !self.is_a_measure(),
        )
    }

    fn is_labelled(&self) -> bool {
        self.number.label.is_some() || self.number.is_announced
    }

    /// The one part whose answer it is on every probe.
    fn always_right(&self) -> Option<Part> {
        let is_right =
            |part| self.values.iter().all(|(trial, value)| trial.puzzle.right(part) == *value);
        match (is_right(Part::One), is_right(Part::Two)) {
            (true, false) => Some(Part::One),
            (false, true) => Some(Part::Two),
            _ => None,
        }
    }

    /// Whether it is the grid's side, or the index of its last row.
    fn is_a_measure(&self) -> bool {
        [0, 1]
            .into_iter()
            .any(|less| self.values.iter().all(|(trial, value)| *value == side(trial) - less))
    }

    /// Whether it is of a size to be a count of tiles, or of tiles and facings.
    fn is_a_count(&self) -> bool {
        self.values.iter().all(|(trial, value)| (-1..=4 * side(trial).pow(2)).contains(value))
    }

    /// Whether it is about the length of a straight path on the probes of some kind.
    fn is_straight_on(&self, is_of_kind: fn(&Trial) -> bool) -> bool {
        let mut of_kind = self.values.iter().filter(|(trial, _)| is_of_kind(trial)).peekable();
        of_kind.peek().is_some()
            && of_kind.all(|(trial, value)| value.abs_diff(side(trial)) <= SLIP.unsigned_abs())
    }

    /// Whether it is well above part 1 where only another entry finds more.
    fn finds_more(&self) -> bool {
        let mut clear = self
            .values
            .iter()
            .filter(|(trial, _)| Self::has_clear_path(trial) && !Self::is_empty_floor(trial));
        clear.any(|(trial, value)| *value > side(trial) + SLIP)
    }

    /// Whether it is always the count from some entry, and not just `part1` over again.
    fn counts_other_entries_than(&self, part1: &Self) -> bool {
        let is_of_an_entry = |&(trial, value): &(&Trial, i64)| {
            lavabeam::entry_counts(&trial.puzzle.contraption)
                .any(|count| count.energized as i64 == value)
        };
        let differs = self.values.iter().zip(&part1.values).any(|(this, that)| this.1 != that.1);
        differs && !self.is_a_measure() && self.values.iter().all(is_of_an_entry)
    }

    fn has_clear_path(trial: &Trial) -> bool {
        trial.puzzle.right(Part::One) == side(trial)
    }

    fn is_empty_floor(trial: &Trial) -> bool {
        trial.puzzle.right(Part::Two) == side(trial)
    }
}

fn side(trial: &Trial) -> i64 {
    trial.puzzle.size().rows as i64
}
