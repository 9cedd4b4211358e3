use std::collections::{BTreeSet, HashMap, VecDeque};
use std::sync::Arc;

use super::catalogue::{MISTAKES, VARIANTS, Variant, WRONG_TURN};
use super::grids::{POOL, square};
use super::marks::Key;
use super::tracer::Beyond;
use super::*;
use crate::Part;
use lavabeam::grid::{Direction, Point, Size};
use lavabeam::{Beam, Contraption, Tile, Trace};

fn puzzle(rows: &str) -> Puzzle {
    Puzzle::new(rows.replace(' ', "\n").parse().unwrap())
}

fn models(id: &str) -> Vec<Model> {
    let variants = VARIANTS.iter().filter(|variant| variant.mistake.id == id);
    variants.map(|variant| Variant::model(&[variant])).collect()
}

/// The first variant with this `detail`.
fn model(id: &str, detail: &str) -> Model {
    let is_meant = |variant: &&Variant| variant.mistake.id == id && variant.form.detail == detail;
    Variant::model(&[VARIANTS.iter().find(is_meant).unwrap_or_else(|| panic!("{id}: {detail}"))])
}

#[test]
fn released_ids_stay() {
    let released = "no-loop-check loop-check-at-splits loop-check-on-empty-tiles last-facing-only \
        seen-without-facing used-splitter-ignored key-collision recursion-too-deep wrong-turn \
        wrong-step axes-swapped first-tile-skipped first-turn-assumed edge-tested-early \
        bounds-off-by-one negative-index new-beam-overwritten newline-counted backslashes-doubled \
        states-counted optics-not-counted first-tile-lost last-tile-lost outside-counted \
        self-crossing-counted edge-missing entry-axes-swapped corners-one-way starts-inside \
        state-kept cached-inside-loop";
    let ids: BTreeSet<&str> = MISTAKES.iter().map(|mistake| mistake.id).collect();
    assert_eq!(ids, released.split(' ').collect());
}

#[test]
fn the_manual_lists_every_mistake() {
    let manual = include_str!("../../../../docs/mistakes.md");
    assert!(MISTAKES.iter().all(|mistake| manual.contains(&format!("`{}`", mistake.id))));
}

#[test]
fn with_no_knob_turned_the_tracer_is_the_plain_trace() {
    let wide = Puzzle::new(grids::random(Size::new(4, 30), 0.3, 1, 1));
    for puzzle in POOL.iter().chain([&wide]) {
        let mut simulator = Simulator::new(Tracer::right(), &puzzle.tiles);
        for entry in puzzle.contraption.entries() {
            let count = Trace::new(&puzzle.contraption, entry).unwrap().energized();
            assert_eq!(simulator.trace(entry), Prediction { count, end: End::Finished });
        }
    }
}

#[test]
fn the_models_give_the_numbers_worked_out_on_paper() {
    use Part::{One, Two};
    let by_hand = "it is handled by hand, without /";
    let goes_left = "a beam going down onto - goes only left";
    for (id, detail, rows, part, right, wrong) in [
        ("first-tile-skipped", "", r"\.. ...", One, 2, 3),
        ("first-tile-skipped", "only in part 1", r"\.. ...", One, 2, 3),
        ("first-tile-skipped", "only in part 2", r"\.. ...", One, 2, 2),
        ("first-tile-skipped", "only in part 2", r"/\ \/", Two, 1, 4),
        ("first-tile-skipped", by_hand, "/.. ...", One, 1, 3),
        ("first-tile-skipped", by_hand, r"\.. ...", One, 2, 2),
        ("first-turn-assumed", "", "... ...", One, 3, 2),
        ("wrong-step", "after a step right the beam faces up", "... ...", One, 3, 2),
        ("outside-counted", "", "..", One, 2, 3),
        ("first-tile-lost", "", r".|. .\.", One, 4, 3),
        ("last-tile-lost", "", r".\. .-.", One, 5, 3),
        ("optics-not-counted", "", r".\ ./", One, 4, 2),
        ("newline-counted", "", "... ...", One, 3, 4),
        ("axes-swapped", "", r".\. ... ...", One, 4, 3),
        ("negative-index", "it wraps round at all four edges", "./ ..", One, 2, 3),
        ("bounds-off-by-one", "the last column counts as outside", "... ...", One, 3, 2),
        ("edge-tested-early", "", r".\ ..", One, 3, 2),
        ("edge-tested-early", "only on the tile after a turn", r".\ ./", One, 4, 3),
        ("edge-tested-early", "only on the tile after a turn", r".\ ..", One, 3, 3),
        ("wrong-turn", r"/ and \ are exchanged", "./ ..", One, 2, 3),
        ("wrong-turn", goes_left, r".\. .-.", One, 5, 4),
        ("backslashes-doubled", "", r".\ .-", One, 4, 5),
        ("states-counted", "", r"..\ .\/", One, 5, 6),
        ("self-crossing-counted", "", r"..\ .\/", One, 5, 6),
        ("seen-without-facing", "", r"\.. \.\ .\/", One, 7, 6),
        // The half that goes down comes round to the splitter again, and passes on to the right.
        ("used-splitter-ignored", "", r"-|. \/.", One, 4, 5),
        ("new-beam-overwritten", "", r"..\.. .|-|. .....", One, 9, 8),
        ("edge-missing", "the right edge", "... |.. ...", Two, 5, 3),
        ("edge-missing", "all but the bottom edge", "... |.. ...", Two, 5, 3),
        ("entry-axes-swapped", "the right edge", "... |.. ...", Two, 5, 3),
        ("corners-one-way", "the ends of the right edge", "|.. ... ...", Two, 5, 3),
        ("starts-inside", "", r"/.\ ... \./", Two, 3, 8),
        // The second entry goes round the loop, and leaves only half of it stored for the best.
        ("cached-inside-loop", "", r"/-\ --/ .\.", Two, 8, 7),
        ("state-kept", "the energized tiles", ".. ..", Two, 2, 4),
        // The entry in column 0 has been along the bottom row and up the last column already.
        ("state-kept", "the seen beams, along the top edge", r"... ... \-/", Two, 9, 7),
        (
            "first-tile-skipped",
            "in part 2, where it isn't counted either",
            "... ... ...",
            Two,
            3,
            2,
        ),
        ("first-tile-skipped", "it isn't counted either", r"\... ....", One, 2, 3),
        (
            "optics-not-counted",
            "only those that the beam reaches over empty floor",
            r".\ ./",
            One,
            4,
            3,
        ),
        ("no-loop-check", "each beam stops after 10 steps", "..............", One, 14, 11),
        (
            "wrong-turn",
            r"/ always turns a beam to its left, and \ to its right",
            r".\.. ./..",
            One,
            4,
            5,
        ),
    ] {
        let puzzle = puzzle(rows);
        let predicted = model(id, detail).predict(&puzzle, part);
        let expected = Prediction { count: wrong, end: End::Finished };
        assert_eq!((puzzle.right(part), predicted), (right, expected), "{id}, {detail}, on {rows}");
    }
}

#[test]
fn light_that_comes_back_tells_an_overwritten_first_tile_from_a_skipped_one() {
    // The light returns along the top row, and a | that is still there sends it down.
    let puzzle = puzzle(r"|.-\ ..\/");
    let count = |detail| model("first-tile-skipped", detail).predict(&puzzle, Part::One).count;
    assert_eq!([count(""), count("it is overwritten by a mark")], [7, 6]);
}

#[test]
fn an_index_that_runs_out_is_a_crash_unless_it_is_caught() {
    // The beam goes up the last column, whose second tile is row 1 and also row -1.
    let (beam, tiles) = (Beam::new(Point::new(1, 1), Direction::Up), puzzle(".. ..").tiles);
    let predict = |is_caught, key| {
        let mut tracer = Tracer::right();
        (tracer.bounds.beyond, tracer.counting.key) = (Beyond::NegativeIndex { is_caught }, key);
        Simulator::new(tracer, &tiles).trace(beam)
    };
    assert_eq!(predict(false, Key::Pair).end, End::Crashed);
    assert_eq!(predict(true, Key::Pair), Prediction { count: 4, end: End::Finished });
    assert_eq!(predict(true, Key::Index), Prediction { count: 2, end: End::Finished });
    assert_eq!(model("axes-swapped", "").predict(&puzzle("... ..."), Part::One).end, End::Crashed);
}

#[test]
fn tiles_are_filed_together_just_when_their_digits_are_the_same() {
    let size = Size::new(125, 1030);
    let mut firsts = HashMap::new();
    for at in size.points() {
        let first = *firsts.entry(format!("{}{}", at.row, at.col)).or_insert(at);
        assert_eq!(Key::RowThenCol.filed_under(at, size), first);
        let swapped = |at: Point| Point::new(at.col, at.row);
        assert_eq!(Key::ColThenRow.filed_under(swapped(at), Size::new(1030, 125)), swapped(first));
    }
}

#[test]
fn a_cap_on_pops_agrees_with_a_real_queue() {
    let model = model("no-loop-check", "it stops after taking 100 beams from its queue");
    for puzzle in POOL.iter() {
        let (mut queue, mut lit) = (VecDeque::from([Beam::PART1]), BTreeSet::new());
        for _ in 0..100 {
            let Some(beam) = queue.pop_front() else { break };
            if let Some(tile) = puzzle.contraption.get(beam.point()) {
                lit.insert(beam.point());
                queue.extend(beam.next_beams(tile));
            }
        }
        assert_eq!(
            model.predict(puzzle, Part::One),
            Prediction { count: lit.len(), end: End::Finished }
        );
    }
}

#[test]
fn no_variant_does_worse_than_its_knobs_were_weighed() {
    for variant in VARIANTS.iter() {
        let model = Variant::model(&[variant]);
        for (puzzle, part) in
            POOL.iter().step_by(7).flat_map(|puzzle| [(puzzle, Part::One), (puzzle, Part::Two)])
        {
            let Prediction { count, end } = model.predict(puzzle, part);
            let is_foreseen = if end == End::Finished {
                count == part.of(&puzzle.answers) || model.can_miscount(part)
            } else {
                !model.tracer.always_finishes()
            };
            assert!(
                is_foreseen,
                "{} {} on\n{}",
                variant.mistake.id, variant.form.detail, puzzle.contraption
            );
        }
    }
}

#[test]
fn a_cap_on_steps_or_splits_cuts_the_light_there() {
    let row = Puzzle::new(grids::empty(Size::new(1, 150)));
    let counts = |puzzle: &Puzzle| -> BTreeSet<usize> {
        models("no-loop-check").iter().map(|model| model.predict(puzzle, Part::One).count).collect()
    };
    assert_eq!(
        counts(&row),
        BTreeSet::from([10, 11, 12, 20, 21, 22, 30, 31, 32, 50, 51, 52, 100, 101, 102, 150])
    );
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
            .map(|puzzle| models(id)[0].predict(puzzle, Part::One).end == End::Hung);
        assert_eq!(hangs, expected, "{id}");
    }
    let hangs = |model: &Model| model.predict(&loops[0], Part::One).end == End::Hung;
    assert!(models("last-facing-only").iter().any(hangs));
}

#[test]
fn a_stack_overflows_on_a_path_far_longer_than_it() {
    let ends = |side| {
        let path = Puzzle::new(grids::serpentine(side));
        assert_eq!(path.answers.part1, side * side);
        models("recursion-too-deep")
            .iter()
            .map(|model| model.predict(&path, Part::One).end)
            .collect::<Vec<_>>()
    };
    assert_eq!(ends(11), [End::Finished; 4]);
    assert_eq!(ends(30), [End::Overflowed, End::NearOverflow, End::Finished, End::Finished]);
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
    let (small, large) = (Size::new(24, 29), Size::new(100, 104));
    for (size, density, seed, part) in
        [(small, 0.1, 1, Part::Two), (small, 0.3, 2, Part::Two), (large, 0.1, 1, Part::One)]
    {
        let puzzle = Puzzle::new(grids::random(size, density, seed, 0));
        // This one keeps its bounds from model to model.
        let near = part.of(&puzzle.answers) * 9 / 10..=part.of(&puzzle.answers) * 11 / 10;
        let mut search = Search::new(&puzzle, part, near.clone());
        for variant in VARIANTS.iter().rev().filter(|variant| !variant.form.is_rare) {
            let model = Variant::model(&[variant]);
            let Prediction { count, end } = model.predict(&puzzle, part);
            if end == End::Finished && count > 0 {
                let name = format!("{} {}", variant.mistake.id, variant.form.detail);
                let given =
                    [count - 1, count, count + 1].map(|count| model.gives(&puzzle, part, count));
                assert_eq!(given, [false, true, false], "{name}");
                assert_eq!(search.answer(&model), near.contains(&count).then_some(count), "{name}");
            }
        }
    }
}

#[test]
fn striding_gives_what_entering_every_tile_does() {
    let is_likely = |variant: &&Variant| !variant.form.is_rare && variant.mistake.id != WRONG_TURN;
    let likely: Vec<&Variant> = VARIANTS.iter().filter(is_likely).collect();
    for seed in 0..4 {
        let tiles = Arc::new(grids::random(Size::new(14, 17), 0.2, 3, seed).to_grid());
        for (index, &variant) in likely.iter().enumerate() {
            let other = likely[(31 * index + 7 * seed) % likely.len()];
            for variants in [&[variant][..], &[variant, other]] {
                let tracer = Variant::model(variants).tracer;
                let mut quick = Simulator::new(tracer, &tiles);
                let mut plain = Simulator::new(tracer, &tiles).without_strides();
                let entries = tiles.size().edge_positions().map(Beam);
                for start in entries.chain(grids::every_start(tiles.size()).step_by(41)) {
                    let (given, expected) = (quick.trace(start), plain.trace(start));
                    let ids = (variant.mistake.id, other.mistake.id);
                    assert_eq!(given.end, expected.end, "{ids:?} from {start}");
                    if expected.end >= End::Crashed {
                        break;
                    }
                    assert_eq!(given.count, expected.count, "{ids:?} from {start}");
                }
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
    let shrunk = |size, least_side| {
        let grid = grids::random(size, 0.5, 1, 1);
        pollster::block_on(shrink(grid, least_side, async |grid| Some(has_pair(grid))))
    };
    assert_eq!(shrunk(Size::new(1, 200), 1).to_string(), "|-\n");
    assert_eq!(shrunk(square(20), 1).size(), square(2));
    assert_eq!(shrunk(square(20), 3).size(), square(3));
    let blanked = shrunk(square(20), 20);
    assert_eq!((blanked.size(), grids::optics(&blanked).len()), (square(20), 2));
}
