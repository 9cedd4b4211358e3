use std::collections::{BTreeSet, HashMap};

use super::catalogue::{MISTAKES, VARIANTS, Variant};
use super::grids::{POOL, square};
use super::*;
use crate::grid::{Point, Size};
use crate::workbench::Part;
use crate::{Beam, Contraption, Tile, Trace};

fn puzzle(rows: &str) -> Puzzle {
    Puzzle::new(rows.replace(' ', "\n").parse().unwrap())
}

fn models(id: &str) -> Vec<Model> {
    let variants = VARIANTS.iter().filter(|variant| variant.mistake.id == id);
    variants.map(|variant| Variant::model(&[variant])).collect()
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

#[test]
fn the_manual_lists_every_mistake() {
    let manual = include_str!("../../../docs/mistakes.md");
    assert!(MISTAKES.iter().all(|mistake| manual.contains(&format!("`{}`", mistake.id))));
}

#[test]
fn with_no_knob_turned_the_tracer_is_the_plain_trace() {
    let wide = Puzzle::new(grids::random(Size::new(4, 30), 0.3, 1, 1));
    for puzzle in POOL.iter().chain([&wide]) {
        let mut floor = Floor::new(Tracer::right(), &puzzle.tiles);
        for entry in puzzle.contraption.entries() {
            let count = Trace::new(&puzzle.contraption, entry).unwrap().energized();
            assert_eq!(floor.trace(entry), Prediction { count, fate: Fate::Finishes });
        }
    }
}

#[test]
fn the_models_give_the_numbers_worked_out_on_paper() {
    for (id, rows, part, right, wrong) in [
        ("first-tile-skipped", r"\.. ...", Part::One, 2, 3),
        ("first-turn-assumed", "... ...", Part::One, 3, 2),
        ("wrong-step", "... ...", Part::One, 3, 2),
        ("outside-counted", "..", Part::One, 2, 3),
        ("bounds-off-by-one", "... ...", Part::One, 3, 2),
        ("edge-tested-early", r".\ ..", Part::One, 3, 2),
        ("wrong-turn", "./ ..", Part::One, 2, 3),
        ("wrong-turn", r".\. .-.", Part::One, 5, 4),
        ("backslashes-doubled", r".\ .-", Part::One, 4, 5),
        ("states-counted", r"..\ .\/", Part::One, 5, 6),
        ("self-crossing-counted", r"..\ .\/", Part::One, 5, 6),
        ("seen-without-facing", r"\.. \.\ .\/", Part::One, 7, 6),
        ("new-beam-overwritten", r"..\.. .|-|. .....", Part::One, 9, 8),
        ("edge-missing", "... |.. ...", Part::Two, 5, 3),
        ("entry-axes-swapped", "... |.. ...", Part::Two, 5, 3),
        ("corners-one-way", "|.. ... ...", Part::Two, 5, 3),
        ("starts-inside", r"/.\ ... \./", Part::Two, 3, 8),
        // The second entry goes round the loop, and leaves only half of it stored for the best.
        ("cached-inside-loop", r"/-\ --/ .\.", Part::Two, 8, 7),
        ("state-kept", ".. ..", Part::Two, 2, 4),
    ] {
        let puzzle = puzzle(rows);
        assert_eq!(puzzle.right(part), right, "{id} on {rows}");
        assert!(
            models(id).iter().any(|model| model.predict(&puzzle, part).count == wrong),
            "{id} on {rows}"
        );
    }
}

#[test]
fn a_cap_on_steps_or_splits_cuts_the_light_there() {
    let row = Puzzle::new(grids::empty(Size::new(1, 150)));
    let counts = |puzzle: &Puzzle| -> BTreeSet<usize> {
        models("no-loop-check").iter().map(|model| model.predict(puzzle, Part::One).count).collect()
    };
    assert_eq!(counts(&row), BTreeSet::from([100, 101, 150]));
    // A staircase with a split at every step. The beam that has split n times is on tile n + 1.
    let step = |at: Point| match at.col - at.row {
        0 => Tile::VerticalSplitter,
        -1 => Tile::HorizontalSplitter,
        _ => Tile::ForwardMirror,
    };
    let stairs = Puzzle::new(grids::build(square(8), step));
    assert!(counts(&stairs).first().unwrap() < &stairs.answers.part1);
}

#[test]
fn each_poor_memory_hangs_on_its_own_kind_of_loop() {
    // Passed end-on; with no empty tile; split at every turn, and so seen there.
    let loops = [r".\. /-\ \./", r".\. /-\ \-/", r".|- .-|"].map(puzzle);
    for (id, expected) in [
        ("no-loop-check", [true, true, true]),
        ("loop-check-at-splits", [true, true, false]),
        ("loop-check-on-empty-tiles", [false, true, true]),
    ] {
        let hangs = loops
            .each_ref()
            .map(|puzzle| models(id)[0].predict(puzzle, Part::One).fate == Fate::Hangs);
        assert_eq!(hangs, expected, "{id}");
    }
    let hangs = |model: &Model| model.predict(&loops[0], Part::One).fate == Fate::Hangs;
    assert!(models("last-facing-only").iter().any(hangs));
}

#[test]
fn a_stack_overflows_on_a_path_far_longer_than_it() {
    let fates = |side| {
        let path = Puzzle::new(grids::serpentine(side));
        assert_eq!(path.answers.part1, side * side);
        models("recursion-too-deep")
            .iter()
            .map(|model| model.predict(&path, Part::One).fate)
            .collect::<Vec<_>>()
    };
    assert_eq!(fates(11), [Fate::Finishes; 4]);
    assert_eq!(fates(30), [Fate::Overflows, Fate::MayOverflow, Fate::Finishes, Fate::Finishes]);
}

/// Part 2 as people write it with a cache, following the upper or left half of a split first.
fn cached_part2(grid: &Contraption) -> usize {
    fn light(
        grid: &Contraption,
        beam: Beam,
        cache: &mut HashMap<Beam, BTreeSet<Point>>,
    ) -> BTreeSet<Point> {
        let Some(tile) = grid.get(beam.point()) else { return BTreeSet::new() };
        if let Some(known) = cache.get(&beam) {
            return known.clone();
        }
        cache.insert(beam, BTreeSet::new());
        let mut lit = BTreeSet::from([beam.point()]);
        for next in beam.next_beams(tile) {
            lit.extend(light(grid, next, cache));
        }
        cache.insert(beam, lit.clone());
        lit
    }
    let mut cache = HashMap::new();
    grid.entries().map(|entry| light(grid, entry, &mut cache).len()).max().unwrap()
}

#[test]
fn the_model_of_a_cache_agrees_with_a_real_one() {
    let model = &models("cached-inside-loop")[0];
    for puzzle in POOL.iter() {
        assert_eq!(model.predict(puzzle, Part::Two).count, cached_part2(&puzzle.contraption));
    }
}

#[test]
fn the_shortcut_for_large_grids_gives_what_tracing_every_start_does() {
    for (seed, density) in [(1, 0.1), (2, 0.3)] {
        let puzzle = Puzzle::new(grids::random(Size::new(24, 29), density, seed, 0));
        for variant in VARIANTS.iter().filter(|variant| !variant.form.is_rare) {
            let model = Variant::model(&[variant]);
            let Prediction { count, fate } = model.predict(&puzzle, Part::Two);
            if fate == Fate::Finishes {
                let given = [count - 1, count, count + 1]
                    .map(|count| model.gives(&puzzle, Part::Two, count));
                assert_eq!(
                    given,
                    [false, true, false],
                    "{} {}",
                    variant.mistake.id,
                    variant.form.detail
                );
            }
        }
    }
}

#[test]
fn a_seed_means_the_same_grid_everywhere() {
    assert_eq!(grids::random(Size::new(2, 9), 0.5, 16, 3).to_string(), "../\\.-..|\n/.|\\.....\n");
}

#[test]
fn an_entry_beats_every_other_start_on_its_own_grid() {
    for entry in square(4).edge_positions().map(Beam) {
        let grid = grids::won_by(4, entry);
        let count = |start| Trace::new(&grid, start).unwrap().energized();
        assert!(
            grids::every_start(square(4))
                .all(|start| start == entry || count(start) < count(entry))
        );
    }
}

#[test]
fn shrinking_keeps_to_the_allowed_cuts() {
    let has_pair = |grid: &Contraption| grid.to_string().contains("|-");
    let shrunk = |cuts| Shrinker::new(grids::random(square(20), 0.5, 1, 1), cuts).run(has_pair);
    assert_eq!(shrunk(Cuts::Any).to_string(), "|-\n");
    assert_eq!(shrunk(Cuts::Square { smallest: 1 }).size(), square(2));
    assert_eq!(shrunk(Cuts::Square { smallest: 3 }).size(), square(3));
    let blanked = shrunk(Cuts::None);
    assert_eq!((blanked.size(), grids::optics(&blanked).len()), (square(20), 2));
}
