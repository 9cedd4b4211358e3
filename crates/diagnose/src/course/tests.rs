use std::collections::BTreeSet;

use super::*;
use crate::Part;
use crate::mistakes::End;
use crate::mistakes::catalogue::{MISTAKES, VARIANTS, Variant};
use lavabeam::grid::Point;
use lavabeam::{Contraption, Tile, Trace};

#[test]
fn the_cases_are_square_in_order_and_named_apart() {
    assert!(COURSE.is_sorted_by_key(|case| case.topic));
    assert!(COURSE.iter().all(|case| case.puzzle.size().rows == case.puzzle.size().cols));
    let topics: BTreeSet<Topic> = COURSE.iter().map(|case| case.topic).collect();
    let names: BTreeSet<&str> = COURSE.iter().map(|case| case.name).collect();
    assert_eq!((topics.len(), names.len()), (Topic::ALL.len(), COURSE.len()));
}

#[test]
fn a_case_needs_its_own_topic_and_no_later_one() {
    for case in COURSE.iter().filter(|case| case.topic < Topic::Size) {
        let grid = &case.puzzle.contraption;
        for grid in [grid, &grids::resized(grid, 30).unwrap()] {
            assert_eq!(Topic::of_light(grid), case.topic, "{}", case.name);
        }
        assert!(case.puzzle.size().rows <= Topic::LARGEST_SMALL);
    }
}

/// A solver that prints both parts at its end would hang there, and the wrong topic be blamed.
#[test]
fn no_entry_finds_a_loop_before_that_topic() {
    for case in COURSE.iter().filter(|case| case.topic < Topic::Loops) {
        assert!(!case.puzzle.has_loop(), "{}", case.name);
    }
}

/// It would escape the closing quote of a raw string in Python.
#[test]
fn no_case_ends_in_a_backslash() {
    assert!(COURSE.iter().all(|case| !case.puzzle.contraption.to_string().ends_with("\\\n")));
}

#[test]
fn each_edge_is_the_only_winner_at_its_ends_and_its_middle() {
    let sole_winner = |case: &Case| {
        let (grid, answers) = (&case.puzzle.contraption, case.puzzle.answers);
        let winners = lavabeam::entry_counts(grid).filter(|count| count.energized == answers.part2);
        (winners.count() == 1).then_some(answers.best)
    };
    let winners: BTreeSet<_> = COURSE.iter().filter_map(sole_winner).collect();
    for entry in Case::named("empty-floor").puzzle.contraption.entries() {
        let Point { row, col } = entry.point();
        assert!(winners.contains(&entry) || row % 2 == 1 || col % 2 == 1, "{entry}");
    }
    for name in ["entry-on-a-mirror", "entry-on-a-splitter"] {
        let case = Case::named(name);
        assert_ne!(case.puzzle.tiles[sole_winner(case).unwrap().point()], Tile::Empty);
    }
}

#[test]
fn the_course_catches_every_known_mistake_and_every_likely_wrong_turn() {
    let is_caught = |variant: &Variant| {
        let model = Variant::model(&[variant]);
        COURSE.iter().any(|case| {
            [Part::One, Part::Two].into_iter().any(|part| {
                let predicted = model.predict(&case.puzzle, part);
                predicted.end >= End::Overflowed || predicted.count != part.of(&case.puzzle.answers)
            })
        })
    };
    for mistake in MISTAKES {
        let mut variants = VARIANTS.iter().filter(|variant| variant.mistake.id == mistake.id);
        assert!(variants.any(is_caught), "{}", mistake.id);
    }
    let must_be_caught = |variant: &&Variant| {
        variant.mistake.id == "state-kept"
            || variant.form.detail.starts_with("it stops after")
                && !variant.form.detail.contains("splits")
                && !variant.form.detail.contains("queue")
    };
    for variant in VARIANTS.iter().filter(must_be_caught) {
        assert!(is_caught(variant), "{}", variant.form.detail);
    }
    let wrong_turns = VARIANTS.iter().filter(|variant| variant.mistake.id == "wrong-turn");
    for variant in wrong_turns.filter(|variant| !variant.form.is_rare) {
        // Light that is sent straight back can't be seen.
        let is_seen = !variant.form.detail.contains("turns back");
        assert!(is_caught(variant) || !is_seen, "{}", variant.form.detail);
    }
}

#[test]
fn the_table_has_the_answers_of_the_plain_trace() {
    let mut files = files();
    let (name, table) = files.pop().unwrap();
    assert_eq!((name.as_str(), table.lines().count()), ("answers.csv", files.len() + 1));
    for ((name, text), line) in files.iter().zip(table.lines().skip(1)) {
        let grid: Contraption = text.parse().unwrap();
        let count = |start| Trace::new(&grid, start).unwrap().energized();
        let answers = [count(lavabeam::Beam::PART1), grid.entries().map(count).max().unwrap()];
        let fields: Vec<&str> = line.split(',').collect();
        assert_eq!(format!("{}.txt", fields[0]), *name);
        assert_eq!(fields[2..4], answers.map(|count| count.to_string()));
    }
}
