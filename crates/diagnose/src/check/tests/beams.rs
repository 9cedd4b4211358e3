//! A solver's own beam, and what is said of it.

use super::causes::turning;
use super::*;
use lavabeam::grid::Direction::{Down, Left, Right, Up};
use lavabeam::grid::{Direction, Position};

/// Checks a part 1 that counts as `count` says, as far as the measurements.
fn measured(count: impl Fn(&Contraption) -> Option<usize>) -> Report {
    let solver = |text: &str| {
        count(&text.parse().unwrap())
            .map_or_else(|| crashes("IndexError"), |count| prints(count.to_string()))
    };
    Made::new(solver).verdict()
}

fn of_player(turn: fn(Beam, Tile) -> Vec<Beam>) -> Report {
    measured(|grid| Player { turn, ..RIGHT }.count(grid, Beam::PART1))
}

#[test]
fn a_beam_that_stops_is_drawn_beside_the_right_one() {
    let report = of_player(|beam, tile| turning(beam, tile, (Tile::ForwardMirror, Down), &[]));
    let expected = r"
    grid     right    yours
    01234    01234    01234
 0  ...\.    ####.    ####.
 1  .....    ...#.    ...#.
 2  ././.    .###.    ...#.
 3  .....    .#...    .....
 4  .....    .#...    .....
Your beam reaches the / at 2,3 going down. It should turn left there, but it doesn't get to 2,2.";
    assert_fails_saying(&report, expected);
    assert!(report.runs < 60, "{}", report.runs);
}

#[test]
fn each_wrong_turn_is_the_only_one_that_is_marked_wrong() {
    for mirror in [Tile::ForwardMirror, Tile::BackMirror] {
        for facing in Direction::ALL {
            let report = measured(|grid| {
                let (mut beams, mut seen) = (vec![Beam::PART1], HashSet::new());
                while let Some(beam) = beams.pop() {
                    if let Some(tile) = grid.get(beam.point())
                        && seen.insert(beam)
                    {
                        beams.extend(turning(beam, tile, (mirror, facing), &[facing]));
                    }
                }
                Some(seen.iter().map(|beam| beam.point()).collect::<HashSet<_>>().len())
            });
            let turns = &report.fault().unwrap().turns;
            let wrong = turns.iter().filter(|turn| turn.is_right != Some(true));
            let wrong: Vec<_> = wrong.map(|turn| (turn.mirror(), turn.from)).collect();
            assert_eq!((turns.len(), wrong), (8, vec![(mirror, facing)]), "{}", words(&report));
            assert_fails_saying(&report, &format!("Your beam reaches the {mirror} at"));
        }
    }
}

#[test]
fn a_beam_that_starts_downwards_fails_the_first_topic() {
    let report = measured(|grid| RIGHT.count(grid, Beam::new(Point::ORIGIN, Down)));
    assert_eq!((failed_topic(&report), &report.passed), (Some(Topic::Straight), &vec![]));
    assert_fails_saying(&report, "It should go straight on there, but it goes down.");
}

#[test]
fn a_beam_that_wraps_round_is_sent_to_the_edges_and_not_to_its_turns() {
    let report = of_player(|beam, tile| {
        let wrapped = |next: Beam| Beam::new(Size::new(5, 5).wrap(next.point()), next.facing());
        beam.next_beams(tile).map(wrapped).collect()
    });
    assert_eq!(failed_topic(&report), Some(Topic::Edges));
    assert_fails_saying(&report, "It should leave the grid there, but it doesn't end at the edge");
}

#[test]
fn a_right_beam_with_a_wrong_count_is_about_counting() {
    let report = measured(|grid| {
        let lit = RIGHT.lit(grid, Beam::PART1)?;
        Some(lit.len() + lit.iter().filter(|&&at| grid.get(at) != Some(Tile::Empty)).count())
    });
    assert_fails_saying(
        &report,
        "the counting is not: your beam reaches the right 7 tiles, but it counts 8.",
    );
    assert_fails_saying(&report, r#"("counting", Bad), ("mirrors", Neutral)"#);
}

#[test]
fn a_tile_that_the_count_hides_is_not_said_to_be_unreached() {
    let report = measured(|grid| {
        let columns: HashSet<i32> = RIGHT.lit(grid, Beam::PART1)?.iter().map(|at| at.col).collect();
        Some(columns.len() * grid.size().rows)
    });
    assert_fails_saying(
        &report,
        "Your solver counts 25, but we found only 4 tiles (#) with any effect",
    );
}

#[test]
fn a_crash_is_traced_to_the_last_tile_before_it() {
    let report = measured(|grid| {
        let trace = lavabeam::Trace::new(grid, Beam::PART1).unwrap();
        let mut beams = trace
            .directions()
            .iter()
            .flat_map(|(at, ways)| ways.iter().map(move |way| Beam::new(at, way)));
        let leaves_below = |beam: Beam| {
            beam.next_beams(grid.get(beam.point()).unwrap())
                .any(|next| next.point().row == grid.size().rows as i32)
        };
        (!beams.any(leaves_below)).then_some(trace.energized())
    });
    assert_eq!(failed_topic(&report), Some(Topic::Edges));
    assert_fails_saying(
        &report,
        "The last of them is 4,2, which the beam reaches going down. It should leave the grid there.",
    );
}

#[test]
fn a_splitter_that_splits_end_on_and_a_diagonal_step_are_told_as_they_are() {
    let report = of_player(|beam, tile| {
        turning(beam, tile, (Tile::HorizontalSplitter, Right), &[Right, Up, Down])
    });
    assert_fails_saying(&report, "the - at");
    let report = of_player(|beam, tile| match (tile, beam.facing()) {
        (Tile::ForwardMirror, Down) => vec![Beam(Position::new(beam.point() + Down + Left, Down))],
        _ => (RIGHT.turn)(beam, tile),
    });
    assert_fails_saying(&report, "It should turn left there, but it goes diagonally, to 3,2.");
}

#[test]
fn the_entries_are_drawn_though_no_model_fits() {
    let report = checked(|text| {
        let counts = lavabeam::entry_counts(&text.parse().unwrap());
        let from_top = |count: lavabeam::EntryCount| {
            count.energized
                * (1 + usize::from(count.entry.facing() == Down && count.energized == 9))
        };
        prints(format!("Part 2: {}", counts.map(from_top).max().unwrap()))
    });
    assert_fails_saying(&report, "Part 2 is too high when the best entry is from the top.");
    assert!(ids(&report).is_empty() && words(&report).contains("+ + + + +"));
}

#[test]
fn a_diagonal_as_long_as_the_right_way_is_no_right_turn() {
    let report = measured(|grid| {
        let (mut at, mut step, mut seen) = (Point::ORIGIN, Right.offset(), HashSet::new());
        while let Some(tile) = grid.get(at)
            && seen.insert((at, step))
        {
            step = match tile {
                Tile::ForwardMirror => Point::new(-step.col, -step.row),
                Tile::BackMirror if step == Up.offset() => Point::new(-1, -1),
                Tile::BackMirror if step == Down.offset() => Point::new(1, 1),
                Tile::BackMirror => Point::new(step.col, step.row),
                Tile::HorizontalSplitter if step.row != 0 => Right.offset(),
                _ => step,
            };
            at += step;
        }
        Some(seen.iter().map(|&(at, _)| at).collect::<HashSet<_>>().len())
    });
    let turns = &report.fault().unwrap().turns;
    let wrong = turns.iter().filter(|turn| turn.is_right == Some(false));
    assert_eq!(wrong.map(|turn| turn.from).collect::<Vec<_>>(), [Down, Up], "{}", words(&report));
}

#[test]
fn of_two_counts_that_are_both_far_off_the_first_is_measured() {
    let solver = |text: &str| {
        let grid: Contraption = text.parse().unwrap();
        let count = |start| {
            let lit = RIGHT.lit(&grid, start).unwrap();
            lit.iter().map(|at| at.col).collect::<HashSet<_>>().len() * grid.size().rows
        };
        prints(format!("{}\n{}", count(Beam::PART1), grid.entries().map(count).max().unwrap()))
    };
    assert_fails_saying(&Made::new(solver).verdict(), "Your solver counts 25, but we found only 4");
}
