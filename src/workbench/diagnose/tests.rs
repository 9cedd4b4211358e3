use super::catalogue::{MISTAKES, VARIANTS};
use super::tracer::{Fate, Tracer};
use super::*;
use crate::grid::Size;
use crate::workbench::Part;
use crate::{Beam, Contraption, Tile, Trace};

const BOTH: &[Part] = &[Part::One, Part::Two];

fn puzzle(rows: &str) -> Puzzle {
    Puzzle::new(rows.replace(' ', "\n").parse().unwrap())
}

#[test]
fn with_no_knob_turned_the_tracer_is_the_plain_trace() {
    for grid in grids::pool().chain([grids::random(Size::new(4, 30), 0.3, 1, 1)]) {
        let tiles = grid.to_grid();
        let mut trace = Tracer::right().on(&tiles);
        for entry in grid.entries() {
            let prediction = trace(entry);
            assert_eq!(
                (prediction.count, prediction.fate),
                (Trace::new(&grid, entry).unwrap().energized(), Fate::Finishes)
            );
        }
    }
}

#[test]
fn the_models_give_the_numbers_worked_out_on_paper() {
    for (id, rows, part, got) in [
        ("first-tile-skipped", r"\.. ...", Part::One, 3),
        ("outside-counted", "..", Part::One, 3),
        ("bounds-off-by-one", "... ...", Part::One, 2),
        ("wrong-turn", "./ ..", Part::One, 3),
        ("backslashes-doubled", r".\ .-", Part::One, 5),
        ("states-counted", r"..\ .\/", Part::One, 6),
        ("self-crossing-counted", r"..\ .\/", Part::One, 6),
        ("seen-without-facing", r"\.. \.\ .\/", Part::One, 6),
        ("edge-missing", "... |.. ...", Part::Two, 3),
        ("state-kept", ".. ..", Part::Two, 4),
    ] {
        let matches = giving(&puzzle(rows), part, got).unwrap();
        assert!(matches.iter().any(|variant| variant.mistake.id == id), "{id}");
    }
}

#[test]
fn the_planned_grids_expose_every_mistake() {
    let mut grids = edge_cases(BOTH);
    grids.push(grids::serpentine(40));
    let puzzles: Vec<Puzzle> = grids.into_iter().map(Puzzle::new).collect();
    for mistake in &MISTAKES {
        let mut suspects = Suspects::all(BOTH);
        suspects.variants.retain(|variant| variant.mistake.id == mistake.id);
        assert!(puzzles.iter().any(|puzzle| suspects.fail_on(puzzle)), "{}", mistake.id);
    }
}

#[test]
fn every_mistake_that_gives_a_number_has_a_tiny_example() {
    for mistake in MISTAKES
        .iter()
        .filter(|mistake| !["loop-check-at-splits", "recursion-too-deep"].contains(&mistake.id))
    {
        let variants: Vec<_> =
            VARIANTS.iter().filter(|variant| variant.mistake.id == mistake.id).collect();
        let Example { puzzle, wrong } = example(&variants, Part::Two).expect(mistake.id);
        assert!(puzzle.size().area() <= 25 && wrong != puzzle.answers.part2, "{}", mistake.id);
    }
}

#[test]
fn the_serpentine_lights_every_tile() {
    assert_eq!(Trace::new(&grids::serpentine(9), Beam::PART1).unwrap().energized(), 81);
}

#[test]
fn shrinking_keeps_to_the_allowed_cuts() {
    let has_pair = |grid: &Contraption| Some(grid.to_string().contains("|-"));
    let shrunk = |cuts| shrink(grids::random(Size::new(20, 20), 0.5, 1, 1), cuts, has_pair);
    assert_eq!(shrunk(Cuts::Any).to_string(), "|-\n");
    assert_eq!(shrunk(Cuts::Square).size(), Size::new(2, 2));
    let blanked = shrunk(Cuts::None).to_grid();
    assert_eq!(
        (
            blanked.size().area(),
            blanked.values().iter().filter(|&&tile| tile != Tile::Empty).count()
        ),
        (400, 2)
    );
}

#[test]
fn answers_are_found_among_headings_and_timings() {
    for output in [
        "16\n2023\n",
        "16 2023",
        "(16, 2023)",
        "16,2023",
        "Part 1: 16\nPart 2: 2,023",
        "Part 2: 2023\nPart 1: 16",
        "--- Day 16: The Floor Will Be Lava ---\nPart One\n16\n\nPart Two\n2023\n",
        "Advent of Code 2023, day 16\n16\n2023\nDone in 0.25 s",
        "2023/16 part1=16 (1.2ms) part2=2023 (310 µs)\nTime: 12",
        "AoC 2023 Day 16 (110x110)\n1) 16\n2) 2023\ntook 3 seconds",
        "\x1b[1mp1\x1b[0m \x1b[32m16\x1b[0m\r\np2 2023.0\r\n",
        "{\"part_1\": 16, \"part_2\": 2023}",
        "16 (part 1)\n2023 (part 2)",
        "example\nPart 1: 46\nPart 2: 51\nmine\nPart 1: 16\nPart 2: 2023",
        "Day 16 Part A: 16\nDay 16 Part B: 2023\n0:00:01.20",
        "Part 1: 16\nPart 2: best entry (0, 3) gives 2023",
        "Part 1\nGrid has 9 rows\nAnswer: 16\nPart 2\nAnswer: 2023",
        "Part 1: 16\nPart 1 time (ms): 0\nPart 2: 2023\nPart 2 time (ms): 1",
        "Answer 1: 16\nAnswer 2: 2023",
    ] {
        assert_eq!(reported::answers(output, BOTH), Some(vec![16, 2023]), "{output}");
    }
}

#[test]
fn doubtful_output_is_not_guessed_at() {
    for output in ["", "46", "1 2 3", "Part 1: 46\nPart 1: 51"] {
        assert_eq!(reported::answers(output, BOTH), None, "{output}");
    }
    assert_eq!(reported::answers("Part 1: 46", &[Part::Two]), None);
    assert_eq!(reported::answers("Day 16\nanswer: -1", &[Part::Two]), Some(vec![-1]));
    assert_eq!(reported::answers("98,120", BOTH), Some(vec![98, 120]));
}

#[test]
fn released_ids_stay() {
    let released = "no-loop-check loop-check-at-splits edge-missing entry-axes-swapped \
        corners-one-way first-tile-skipped recursion-too-deep state-kept wrong-turn \
        backslashes-doubled cached-inside-loop seen-without-facing states-counted \
        bounds-off-by-one outside-counted self-crossing-counted";
    for id in released.split(' ') {
        assert!(MISTAKES.iter().any(|mistake| mistake.id == id), "{id}");
    }
}
