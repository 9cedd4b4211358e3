//! Decides which numbers in a solver's output are its answers.
//!
//! **Among the numbers that change with the grid, a part's answer is the one labelled as that part, or
//! else one that is always right, or else the last.**
//!
//! A number that is neither labelled nor always right needs a guess at its part. Some probes have nothing
//! in the way of part 1 and much for part 2 to find, so they tell the parts apart however badly the solver
//! traces. Such a number counts as part 2 only on that evidence.

use std::rc::Rc;

use lavabeam::Tile;

use super::series::Series;
use super::slot::{Position, Slot};
use crate::Part;
use crate::check::host::{Plan, Run};
use crate::check::runs::Trial;
use crate::observation::Count;

/// How far a slip in counting may take the answer on a straight path.
const SLIP: u64 = 2;

/// Where each part's answer is, if it is printed.
#[derive(Clone, Default)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, serde::Serialize))]
pub struct AnswerSlots {
    slots: [Option<Slot>; 2],
    guesses: [bool; 2],
}

impl AnswerSlots {
    pub fn has(&self, part: Part) -> bool {
        self.slots[part as usize].is_some()
    }

    pub fn is_empty(&self) -> bool {
        !self.has(Part::One) && !self.has(Part::Two)
    }

    pub fn is_guess(&self, part: Part) -> bool {
        self.guesses[part as usize]
    }

    pub fn read(&self, run: &Run) -> [Option<Count>; 2] {
        self.slots.each_ref().map(|slot| slot.as_ref()?.read(run))
    }

    pub fn quote(&self, run: &Run, part: Part) -> Option<String> {
        self.slots[part as usize].as_ref()?.quote(run)
    }
}

/// Where the answers are in these `runs` of the probes.
pub fn learn(runs: &[Rc<Trial>], plan: &Plan) -> AnswerSlots {
    let wanted = Part::selection(plan.part);
    let marked =
        |mark: &str| Series::after(mark, runs).into_iter().rfind(Series::changes_with_the_grid);
    let slot_of = |series: Series<'_>| series.slot;
    let told = |marks: [Option<&String>; 2]| AnswerSlots {
        slots: marks.map(|mark| marked(mark?).map(slot_of)),
        guesses: [false; 2],
    };
    let candidates = match (&plan.answer_marks[..], plan.part) {
        ([one, two], _) => return told([Some(one), Some(two)]),
        ([mark], Some(Part::One)) => return told([Some(mark), None]),
        ([mark], Some(Part::Two)) => return told([None, Some(mark)]),
        ([mark], None) => marked(mark).into_iter().collect(),
        _ => candidates(runs),
    };

    let best = |part: Part| {
        let of_part =
            (0..candidates.len()).filter(|&index| part_of(&candidates, index) == Some(part));
        of_part.map(|index| &candidates[index]).max_by_key(|series| rank(series, part))
    };
    let mut found = [best(Part::One), best(Part::Two)];
    // Beside an answer, the grid's side is a debug line. Alone, it may be a beam that never turns.
    if found[1].is_some() {
        found[0].take_if(|one| one.is_a_measure() && !is_labelled(one));
    }
    // With no sign of any part that is asked for, the best of the rest is the first of those.
    if wanted.iter().all(|&part| found[part as usize].is_none()) {
        let part = wanted[0];
        let could_be = |series: &&Series<'_>| {
            ![series.always_right(), series.label].contains(&Some(part.other()))
        };
        found[part as usize] =
            candidates.iter().filter(could_be).max_by_key(|series| rank(series, part));
    }
    // Of two wrong counts that are printed alike, the first is part 1.
    if let [Some(last), None] = found
        && !is_labelled(last)
        && last.always_right().is_none()
        && let Some(first) = candidates.iter().find(|first| may_be_pair(first, last))
    {
        found[0] = Some(first);
    }
    let (is_pair, has_no_rival) =
        (found.iter().all(Option::is_some), candidates.len() == found.iter().flatten().count());
    let is_guess = |part: Part| {
        found[part as usize].is_some_and(|series| {
            let has_shown_its_part = is_pair
                || plan.part.is_some()
                || series.times_right(part) > series.times_right(part.other())
                    && neighbours(series).is_none_or(|around| around == [0, 0]);
            !(series.label.is_some()
                || series.always_right().is_some()
                || has_shown_its_part && has_no_rival)
        })
    };
    AnswerSlots {
        slots: found.map(|series| Some(series?.slot.clone())),
        guesses: [is_guess(Part::One), is_guess(Part::Two)],
    }
}

/// The numbers that might be answers, in the order of printing.
fn candidates(runs: &[Rc<Trial>]) -> Vec<Series<'_>> {
    // A number that changes by itself is no answer, unless it is so likely to be one that the solver
    // must be flaky.
    let is_likely = |series: &Series<'_>| {
        let is_mostly_right = |part| 2 * series.times_right(part) > series.values.len();
        series.label.is_some() && series.is_whole()
            || is_mostly_right(Part::One)
            || is_mostly_right(Part::Two)
    };
    let mut all = Series::all_in(runs);
    // Among many of those, as in a set that is printed, some number will repeat by chance.
    let is_noisy = all.iter().filter(|series| series.is_whole() && !series.repeats()).count() > 2;
    let stands_out = |series: &Series<'_>| {
        let is_last_of_lead =
            matches!(series.slot.position, Position::Among { from_end: Some(0), .. });
        !is_noisy || is_last_of_lead || series.is_announced
    };
    all.retain(|series| {
        series.changes_with_the_grid()
            && (series.repeats() && stands_out(series) || is_likely(series))
    });

    // Nor is one of a debug line's many numbers, unless nothing comes after it.
    let is_counted_from_end = |series: &Series<'_>| {
        matches!(series.slot.position, Position::Among { from_end: Some(_), .. })
    };
    let last = all.iter().rposition(is_counted_from_end);
    let is_plausible = |(index, series): &(usize, Series<'_>)| {
        series.is_steady
            || is_labelled(series)
            || series.always_right().is_some()
            || Some(*index) == last
    };
    all.into_iter().enumerate().filter(is_plausible).map(|(_, series)| series).collect()
}

/// The greater is the better answer to `part`. Of equals, the last is taken.
fn rank(series: &Series<'_>, part: Part) -> impl Ord + use<> {
    // Right on every probe but for a flaky run or two.
    let is_right = series.is_steady
        && (series.always_right() == Some(part)
            || !series.repeats() && series.times_right(part) > 2);
    (
        series.label == Some(part),
        series.is_announced,
        is_right,
        series.repeats(),
        !series.is_a_measure() && series.is_whole() && is_a_count(series),
    )
}

/// The part that a candidate is about, if anything shows that.
fn part_of(candidates: &[Series<'_>], index: usize) -> Option<Part> {
    let series = &candidates[index];
    // A label may have been copied with its line, so being right comes first.
    if let Some(part) = series.always_right().or(series.label) {
        return Some(part);
    }
    let part1_before = candidates[..index].last().filter(|before| {
        before.is_steady
            && series.is_steady
            && goes_straight(before, has_clear_path)
            && !before.is_a_measure()
    });
    let is_part2 = match part1_before {
        Some(one) => {
            let is_twin = lead(one) == lead(series);
            let may_be_count =
                is_twin && is_a_count(series) || goes_straight(series, is_empty_floor);
            may_be_count && finds_more(series, has_clear_top)
                || is_twin && counts_other_entries(series, one)
        }
        None => goes_straight(series, is_empty_floor) && finds_more(series, has_clear_path),
    };
    if is_part2 {
        Some(Part::Two)
    } else {
        goes_straight(series, has_clear_path).then_some(Part::One)
    }
}

/// Whether just these two numbers are printed alike, and the first is a count that is never the greater.
fn may_be_pair(one: &Series<'_>, two: &Series<'_>) -> bool {
    let is_in_order = neighbours(one) == Some([0, 1]) && neighbours(two) == Some([1, 0]);
    let is_never_greater = one.values.iter().zip(&two.values).all(|(one, two)| one.1 <= two.1);
    let is_alike = one.slot.is_stdout == two.slot.is_stdout && lead(one) == lead(two);
    is_alike
        && is_in_order
        && is_never_greater
        && one.repeats()
        && is_a_count(one)
        && !one.is_a_measure()
}

/// How many numbers are printed like it, before it and after it, if that is the same on every grid.
fn neighbours(series: &Series<'_>) -> Option<[usize; 2]> {
    match series.slot.position {
        Position::Among { from_start: Some(before), from_end: Some(after), .. } => {
            Some([before, after])
        }
        _ => None,
    }
}

fn is_labelled(series: &Series<'_>) -> bool {
    series.label.is_some() || series.is_announced
}

fn lead<'a>(series: &'a Series<'_>) -> &'a str {
    let (Position::After(lead) | Position::Among { lead, .. }) = &series.slot.position;
    lead
}

/// Whether it is of a size to be a count of tiles, or of tiles and facings.
fn is_a_count(series: &Series<'_>) -> bool {
    series
        .values
        .iter()
        .all(|(trial, value)| (-1..=4 * side(trial).pow(2)).contains(&value.rounded()))
}

/// Whether it is about the length of a straight path, on the probes of some kind.
fn goes_straight(series: &Series<'_>, is_of_kind: fn(&Trial) -> bool) -> bool {
    let mut of_kind = series.values.iter().filter(|(trial, _)| is_of_kind(trial)).peekable();
    of_kind.peek().is_some()
        && of_kind.all(|(trial, value)| value.rounded().abs_diff(side(trial)) <= SLIP)
}

/// Whether it is well above part 1 on a probe of some kind, where only another entry finds more.
fn finds_more(series: &Series<'_>, is_of_kind: fn(&Trial) -> bool) -> bool {
    let mut telling =
        series.values.iter().filter(|(trial, _)| is_of_kind(trial) && !is_empty_floor(trial));
    telling.any(|(trial, value)| value.rounded() > side(trial) + SLIP as i64)
}

/// Whether it is always the count from some entry, and not just `part1` over again.
fn counts_other_entries(series: &Series<'_>, part1: &Series<'_>) -> bool {
    let is_of_an_entry = |&(trial, value): &(&Trial, Count)| {
        lavabeam::entry_counts(&trial.puzzle.contraption)
            .any(|count| value == (count.energized as i64).into())
    };
    let differs = series.values.iter().zip(&part1.values).any(|(this, that)| this.1 != that.1);
    differs && !series.is_a_measure() && series.values.iter().all(is_of_an_entry)
}

/// Whether part 1 meets no optic, even if it starts downwards or has rows and columns exchanged.
fn has_clear_path(trial: &Trial) -> bool {
    trial.puzzle.tiles.iter().all(|(at, &tile)| tile == Tile::Empty || at.row > 0 && at.col > 0)
}

fn has_clear_top(trial: &Trial) -> bool {
    trial.puzzle.right(Part::One) == side(trial)
}

fn is_empty_floor(trial: &Trial) -> bool {
    trial.puzzle.right(Part::Two) == side(trial)
}

fn side(trial: &Trial) -> i64 {
    trial.puzzle.size().rows as i64
}
