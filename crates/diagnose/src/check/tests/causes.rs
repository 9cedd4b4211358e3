use super::*;
use crate::mistakes::catalogue::{MISTAKES, VARIANTS, Variant};
use crate::mistakes::{End, Finding, Prediction, Puzzle, grids};
use lavabeam::grid::Direction::{self, Down, Left, Right, Up};
use lavabeam::grid::Position;

fn findings(report: &Report) -> Vec<String> {
    let sentence = |finding: &Finding| match finding {
        Finding::Rule(rule) => rule.sentence(),
        Finding::Entries(entries) => {
            let counts =
                [entries.missed(), entries.miscounted(), entries.extra()].map(|beams| beams.len());
            format!("missed, miscounted and extra: {counts:?}")
        }
    };
    report.findings().map(sentence).collect()
}

pub fn turning(beam: Beam, tile: Tile, cell: (Tile, Direction), ways: &[Direction]) -> Vec<Beam> {
    let going = |&way: &Direction| Beam(Position::new(beam.point(), way).step());
    if (tile, beam.facing()) == cell {
        ways.iter().map(going).collect()
    } else {
        (RIGHT.turn)(beam, tile)
    }
}

fn entering(grid: &Contraption, change: fn(Beam) -> Option<(Beam, usize)>) -> Vec<(Beam, usize)> {
    grid.entries().filter_map(change).collect()
}

const LOSES_A_HALF: Player = Player {
    turn: |beam, tile| turning(beam, tile, (Tile::HorizontalSplitter, Down), &[Left]),
    ..RIGHT
};
const HALF_LOST: &str = "A beam going down onto - should go left and right; yours goes only left.";

const BOTTOM_IN_ONE_COLUMN: Player = Player {
    starts: |grid| {
        entering(grid, |entry| {
            (entry.facing() != Up || entry.point().col == 0).then_some((entry, 0))
        })
    },
    ..RIGHT
};
const ONE_COLUMN: &str = "missed, miscounted and extra: [4, 0, 0]";

#[test]
fn wrong_entries_are_measured_and_drawn() {
    let report = BOTTOM_IN_ONE_COLUMN.check(None, 1);
    assert_eq!((findings(&report), ids(&report)), (vec![ONE_COLUMN.into()], vec![]));
    let drawn = "
grid          0 1 2 3 4
              o o o o o
..-..    0  o . . . . . o     o  right
.....    1  o . . . . . o     x  missed
.....    2  o . . . . . o
.....    3  o . . . . . o
.....    4  o . . . . . o
              o x x x x
The best entry of that grid is 4,2,up. Part 2 misses the best entry when that is from the bottom, except at column 0.";
    assert!(words(&report).contains(drawn), "{}", words(&report));
}

#[test]
fn an_edge_that_counts_one_too_many_is_not_a_missing_one() {
    let player = Player {
        starts: |grid| entering(grid, |entry| Some((entry, usize::from(entry.facing() == Left)))),
        ..RIGHT
    };
    assert_eq!(
        findings(&player.check(Some(Part::Two), 1)),
        ["missed, miscounted and extra: [0, 5, 0]"]
    );
}

#[test]
fn a_start_too_many_is_found_and_drawn() {
    let player = Player {
        starts: |grid| {
            [(RIGHT.starts)(grid), vec![(Beam::new(Point::new(1, 2), Right), 0)]].concat()
        },
        ..RIGHT
    };
    let report = player.check(None, 1);
    assert_fails_saying(&report, "part 2 starts where there is no entry, at 1,2,right.");
}

#[test]
fn a_wrong_cell_is_found_from_either_part_on_any_seed() {
    for (part, seed) in [(None, 1), (Some(Part::One), 2), (Some(Part::Two), 3)] {
        let report = LOSES_A_HALF.check(part, seed);
        assert_eq!((findings(&report), ids(&report)), (vec![HALF_LOST.into()], vec!["wrong-turn"]));
    }
}

#[test]
fn two_faults_at_once_are_both_found() {
    let rule_and_entries = Player { starts: BOTTOM_IN_ONE_COLUMN.starts, ..LOSES_A_HALF };
    for part in [None, Some(Part::Two)] {
        assert_eq!(findings(&rule_and_entries.check(part, 1)), [HALF_LOST, ONE_COLUMN]);
    }

    let two_rules = Player {
        turn: |beam, tile| match tile {
            Tile::ForwardMirror => turning(beam, tile, (tile, Left), &[Up]),
            _ => (LOSES_A_HALF.turn)(beam, tile),
        },
        ..RIGHT
    };
    let wrong_turn = "A beam going left onto / should go down; yours goes up.";
    assert_eq!(findings(&two_rules.check(None, 1)), [wrong_turn, HALF_LOST]);

    let hang_and_entries = Player {
        remembers: |seen, beam, tile| tile == Tile::Empty && seen.contains(&beam),
        ..BOTTOM_IN_ONE_COLUMN
    };
    let report = hang_and_entries.check(None, 1);
    assert_eq!(
        (findings(&report), ids(&report)),
        (vec![ONE_COLUMN.into()], vec!["loop-check-on-empty-tiles"])
    );
}

#[test]
fn a_fault_that_no_model_has_gets_no_cause_but_a_topic() {
    let halted_by_a_corner = Player {
        remembers: |seen, beam, _| {
            seen.contains(&beam) || beam == Beam::new(Point::new(2, 2), Down)
        },
        ..RIGHT
    };
    let forgets_long_loops =
        Player { remembers: |seen, beam, _| seen.contains(&beam) && beam.point().row < 1, ..RIGHT };
    for player in [halted_by_a_corner, forgets_long_loops] {
        let report = player.check(None, 1);
        assert_fails_saying(&report, "No known mistake predicts");
    }
    let report = checked(|text| {
        let answers = lavabeam::solve(text).unwrap();
        prints(format!("{}\n{}", answers.part1, answers.part2.min(12)))
    });
    assert_fails_saying(&report, "part 2 finds the best entry wherever that is");
    assert_eq!((failed_topic(&report), ids(&report)), (Some(Topic::Entries), vec![]));
}

#[test]
fn a_second_slip_that_has_no_model_does_not_hide_the_first() {
    let report = checked(|text| {
        let grid: Contraption = text.parse().unwrap();
        let count = NO_FACING.count(&grid, Beam::PART1).unwrap();
        prints(format!("{}", if side(text) > 10 { 3 * count } else { count }))
    });
    assert_eq!(
        (failed_topic(&report), ids(&report)),
        (Some(Topic::Crossings), vec!["seen-without-facing"])
    );
    assert_fails_saying(&report, "More may follow once it is fixed.");
}

#[test]
fn an_overwritten_first_tile_is_named_and_nothing_else() {
    let report = checked(|text| {
        prints(lavabeam::solve(&format!(".{}", &text[1..])).unwrap().part1.to_string())
    });
    assert_eq!(ids(&report), ["first-tile-skipped"], "{}", words(&report));
}

#[test]
fn a_full_stack_is_told_even_where_no_model_fits() {
    let report = checked(|text| {
        let count = lavabeam::solve(text).unwrap().part1;
        if count == 13 { crashes("RecursionError") } else { prints(count.to_string()) }
    });
    assert_fails_saying(&report, "It runs out of stack");
}

#[test]
fn of_two_mistakes_the_one_on_the_shown_grid_comes_first() {
    let report = checked(|text| {
        let grid = format!(".{}", &text[1..]).parse().unwrap();
        NO_LOOP_CHECK
            .count(&grid, Beam::PART1)
            .map_or_else(hangs, |count| prints(count.to_string()))
    });
    assert_eq!(ids(&report), ["first-tile-skipped", "no-loop-check"], "{}", words(&report));
}

#[test]
fn every_known_mistake_is_caught_and_named_alone() {
    for mistake in MISTAKES {
        let mut variants = VARIANTS.iter().filter(|variant| variant.mistake.id == mistake.id);
        let model = Variant::model(&[variants.next().unwrap()]);
        let report = checked(|text| {
            let puzzle = Puzzle::new(text.parse().unwrap());
            let [one, two] = [Part::One, Part::Two].map(|part| model.predict(&puzzle, part));
            match one.end.max(two.end) {
                End::Hung => hangs(),
                End::Overflowed => crashes("RecursionError"),
                End::Crashed => crashes("IndexError"),
                _ => prints(format!("{}\n{}\n", one.count, two.count)),
            }
        });
        assert_eq!(ids(&report), [mistake.id], "{}", words(&report));
        let smallest = &report.fault().unwrap().shown.seen.puzzle.contraption;
        assert!(
            mistake.id == "recursion-too-deep" || grids::optics(smallest).len() <= 9,
            "{smallest}"
        );
    }
}

#[test]
fn the_error_tells_a_kept_newline_from_a_bound_that_is_one_too_far() {
    let variant = VARIANTS
        .iter()
        .find(|variant| variant.form.detail == "the column after the last counts as inside");
    let model = Variant::model(&[variant.unwrap()]);
    for (error, expected) in [
        (r"KeyError: '\n'", &["newline-counted"][..]),
        ("  rows = text.split('\\n')\nIndexError: list index out of range", &["bounds-off-by-one"]),
        ("ValueError: what?", &["newline-counted", "bounds-off-by-one"]),
    ] {
        let report =
            checked(|text| match model.predict(&Puzzle::new(text.parse().unwrap()), Part::One) {
                Prediction { count, end: End::Finished } => prints(count.to_string()),
                _ => crashes(error),
            });
        assert_eq!(ids(&report), expected, "{}", words(&report));
    }
}
