use std::collections::BTreeSet;

use super::compare::compare;
use super::*;
use crate::Part;
use crate::blocks::{Block, Figure};
use crate::mistakes::catalogue::{MISTAKES, VARIANTS, Variant, WRONG_TURN};
use crate::mistakes::{Finding, Model, Named, Puzzle, Search};
use lavabeam::grid::{Direction, Grid, Point, Size};
use lavabeam::{Beam, Contraption, Tile};

fn grid(rows: &str) -> Contraption {
    rows.replace(' ', "\n").parse().unwrap()
}

fn ids<'a>(named: impl Iterator<Item = &'a Named>) -> Vec<&'static str> {
    named.map(|named| named.mistake.id).collect()
}

fn losing_a_half() -> Model {
    let mut model = Model::right();
    model.tracer.rules.set(
        Tile::HorizontalSplitter,
        Direction::Down,
        [Direction::Right].into_iter().collect(),
    );
    model
}

#[test]
fn a_wrong_part_1_is_recognised_when_it_is_given_for_part_2() {
    let contraption = lavabeam::generate(Size::new(40, 40), 0.1, 2).unwrap();
    let got = lavabeam::answers(&contraption).part1 as i64 + 1;
    assert!(
        ids(number(&contraption, Part::Two, got).unwrap().from_part1.iter())
            .contains(&"outside-counted")
    );
}

#[test]
fn a_number_near_part_2_is_not_taken_for_a_wrong_part_1() {
    // Both answers are 40, so 41 is one too many for either.
    let explanation = number(&grid(&".".repeat(40)), Part::Two, 41).unwrap();
    assert!(explanation.from_part1.is_empty());
    assert!(ids(explanation.named()).contains(&"outside-counted"));
}

#[test]
fn threads_find_the_variants_that_each_give_the_number_alone() {
    let puzzle = Puzzle::new(lavabeam::generate(Size::new(110, 110), 0.1, 2).unwrap());
    // It loses some of the hub's light, so most entries light more than it does.
    let collides = |variant: &&Variant| {
        variant.form.detail == "the seen beams" && variant.mistake.id == "key-collision"
    };
    let model = Variant::model(&[number::tried(Part::Two).find(collides).unwrap()]);
    let got = model.predict(&puzzle, Part::Two).count;
    let cores = std::thread::available_parallelism().unwrap().get();
    assert!(Model::threads_for(&puzzle, Part::Two, got) >= cores.min(2));
    assert_eq!(Model::threads_for(&puzzle, Part::Two, puzzle.answers.part2), 1);

    let gives = |&variant: &&Variant| Variant::model(&[variant]).gives(&puzzle, Part::Two, got);
    let expected: Vec<&Variant> = number::tried(Part::Two).filter(gives).collect();
    let mistakes = number(&puzzle.contraption, Part::Two, got as i64).unwrap().mistakes.unwrap();
    let found = mistakes.iter().flat_map(|named| &named.variants);
    let address = |&variant: &&Variant| std::ptr::from_ref(variant);
    assert!(expected.len() > 1);
    assert_eq!(found.map(address).collect::<BTreeSet<_>>(), expected.iter().map(address).collect());
}

fn sample() -> Contraption {
    include_str!("../../../../samples/puzzle.txt").parse().unwrap()
}

fn example_grids(named: &Named, part: Part) -> Vec<Puzzle> {
    let figure = |block| match block {
        Block::Figure(Figure { contraption, .. }) => Some(Puzzle::new(contraption)),
        _ => None,
    };
    examples::examples(named, part).into_iter().filter_map(figure).collect()
}

#[test]
fn every_mistake_that_miscounts_comes_with_a_small_example() {
    for mistake in MISTAKES {
        let miscounts = |&variant: &&Variant| {
            let model = Variant::model(&[variant]);
            variant.mistake.id == mistake.id
                && (model.can_miscount(Part::One) || model.can_miscount(Part::Two))
        };
        let Some(variant) = VARIANTS.iter().find(miscounts) else { continue };
        let named = Named { mistake, variants: vec![variant] };
        let has_one = |part| !example_grids(&named, part).is_empty();
        assert!(has_one(Part::One) || has_one(Part::Two), "{}", mistake.id);
    }
}

#[test]
fn each_wrong_turn_that_fits_shows_on_one_of_the_grids() {
    let is_likely_turn =
        |variant: &&Variant| variant.mistake.id == WRONG_TURN && !variant.form.is_rare;
    let turns: Vec<&Variant> = VARIANTS.iter().filter(is_likely_turn).step_by(5).collect();
    let puzzles = example_grids(&Named::group(&turns)[0], Part::One);
    assert!(puzzles.len() > 1 && puzzles.iter().all(|puzzle| puzzle.size().area() <= 25));
    for turn in turns {
        let model = Variant::model(&[turn]);
        let shows =
            |puzzle: &Puzzle| model.predict(puzzle, Part::One).count != puzzle.answers.part1;
        assert!(puzzles.iter().any(shows), "{}", turn.form.detail);
    }
}

#[test]
fn a_mistake_that_always_gives_the_number_comes_before_one_that_happens_to() {
    let ids = ids(number(&grid("|.| |.| ..."), Part::One, 2).unwrap().named());
    assert_eq!((ids[0], ids[ids.len() - 1]), ("last-tile-lost", WRONG_TURN), "{ids:?}");
}

#[test]
fn few_numbers_near_the_answer_get_a_name_by_chance() {
    let puzzle = Puzzle::new(sample());
    for part in [Part::One, Part::Two] {
        // That one adds a single number, and takes longer than all the rest.
        let quick = number::tried(part).filter(|variant| variant.mistake.id != "starts-inside");
        let right = part.of(&puzzle.answers);
        let mut search = Search::new(&puzzle, part, right - 300..=right + 300);
        let answer = |variant| search.answer(&Variant::model(&[variant]));
        let named: BTreeSet<usize> = quick.filter_map(answer).collect();
        let near = named.iter().filter(|&&count| count != right).count();
        assert!((1..600 / 12).contains(&near), "{near} of 600 in part {part}");
    }
}

#[test]
fn a_count_may_have_a_sign_and_marks_between_its_thousands() {
    for text in ["7728", "+7728", " 7,728\n", "7.728", "7 728", "7'728", "7_728", "07728"] {
        assert_eq!(parse_count(text), Ok(7728), "{text}");
    }
    assert_eq!(parse_count("-1,000,000"), Ok(-1_000_000));
    for text in ["", "0,8", "0,800", "7.5", "77,28", ",728", "7,", "7,+28", "8e3", &"9".repeat(19)]
    {
        assert_eq!(parse_count(text), Err(NotACount), "{text}");
    }
}

#[test]
fn a_map_is_read_as_people_print_it() {
    let contraption = grid(r".\.. .-.| ....");
    // The right map is ##.# #### ...#, and this one has lost the right half of the split.
    for printed in [
        "##..\n##..\n....\n",
        "Energized:\r\n\r\n  XX__\r\n  XX__\r\n  ____\r\n====\r\nTotal: 4\r\n",
        "1 1 0 0\n1 1 0 0\n0 0 0 0",
        "['#', '#', '.', '.']\n['#', '#', '.', '.']\n['.', '.', '.', '.']",
        "██\n██\n\n",
        "\n##\n##\n\n\n",
        "aabb\naabb\nbbbb",
        "##..\r##..\r....\r",
        "\x1b[31m##\x1b(B\x1b[m..\n#\x1b[K#..\n....",
        "#\t#\t.\t.\n#\t#\t.\t.\n.\t.\t.\t.",
        "  0123\n0 ##..\n1 ##..\n2 ....",
        " 9: 1 1 0 0\n10: 1 1 0 0\n11: 0 0 0 0",
        "1|##..\n2|##.|\n3|....",
        "[True, True, False, False]\n[True, True, False, False]\n[False, False, False, False]",
        "[[true,true,false,false],[true,true,false,false],[false,false,false,false]]",
        &("\n".repeat(50) + "##\n##\n\n"),
        &"##..\n##..\n....\n".repeat(3),
        ".\\..\n.-.|\n....\n##..\n##..\n....",
        "\x1b[31m##\x1b[0m..\n##.|\n....",
        ".\\..\n.-.|\n....\n\n##..\n##.|\n....",
    ] {
        let found = map(&contraption, Beam::PART1, printed).expect(printed);
        assert_eq!((found.missing, found.extra), (4, 0), "{printed}");
    }
    let arrows = map(&contraption, Beam::PART1, ">\\..\n<-.|\n....").unwrap();
    assert_eq!((arrows.missing, arrows.extra), (3, 0));
}

fn drawn(lit: &Grid<bool>) -> String {
    lit.map(|&lit| if lit { '#' } else { '.' }).to_string()
}

#[test]
fn a_right_map_is_right_whatever_touches_it() {
    let contraption = sample();
    let right = drawn(&Model::right().map(&contraption.to_grid().into(), Beam::PART1).unwrap());
    let rule = "#".repeat(110) + "\n";
    for printed in [
        format!("{right}{rule}"),
        format!("{rule}{right}{rule}"),
        format!("{contraption}{right}"),
        right.repeat(3),
        format!("{rule}{right}").repeat(20),
    ] {
        let found = compare(&contraption, Beam::PART1, &printed).unwrap();
        assert_eq!((found.missing, found.extra), (0, 0));
    }
}

#[test]
fn an_empty_floor_that_is_printed_back_is_no_map() {
    for printed in ["\n...\n...\n...\n\n3\n", "=====\n...\n...\n...\n=====\n"] {
        let refusal = compare(&grid("... ... ..."), Beam::PART1, printed).err();
        assert_eq!(refusal, Some(MapError::NoMap(Size::new(3, 3))), "{printed}");
    }
}

#[test]
fn a_large_map_is_compared_without_modelling() {
    let contraption = lavabeam::generate(Size::new(501, 500), 0.1, 1).unwrap();
    let lit = losing_a_half().map(&contraption.to_grid().into(), Beam::PART1).unwrap();
    let found = map(&contraption, Beam::PART1, &drawn(&lit)).unwrap();
    assert!(found.missing > 0 && found.mistakes.is_none());
    assert!(format!("{:?}", found.blocks(false)).contains("first goes wrong"));
}

#[test]
fn what_is_no_map_is_refused() {
    let contraption = grid(r".\.. .-.| ....");
    let refusal = |text: &str| map(&contraption, Beam::PART1, text).err();
    for text in ["", "46", "#a..\n#b..\n....", &contraption.to_string()] {
        assert_eq!(refusal(text), Some(MapError::NoMap(Size::new(3, 4))), "{text}");
    }
    for text in ["##...\n##...\n.....", "1 1 0 0 0\n1 1 0 0 0\n0 0 0 0 0"] {
        assert_eq!(refusal(text), Some(MapError::TooWide(Size::new(3, 4))), "{text}");
    }
    assert_eq!(refusal("##..\n##..\n....\n##..\n###.\n...."), Some(MapError::TwoMaps(1, 4)));
    assert_eq!(refusal("##..\n##..\n....\n\n##..\n###.\n...."), Some(MapError::TwoMaps(1, 5)));
}

#[test]
fn a_map_shows_the_wrong_rule_and_where_it_first_matters() {
    let contraption = sample();
    let lit = losing_a_half().map(&contraption.to_grid().into(), Beam::PART1).unwrap();
    let found = map(&contraption, Beam::PART1, &drawn(&lit)).unwrap();
    let [Finding::Rule(rule)] = found.findings[..] else { panic!("one rule") };
    assert_eq!(
        rule.sentence(),
        "A beam going down onto - should go left and right; yours goes only right."
    );
    let words = format!("{:?}", found.blocks(false));
    assert!(words.contains("a beam going down meets -") && !words.contains("7066"), "{words}");
    assert!(format!("{:?}", found.blocks(true)).contains("7066"));
}

#[test]
fn a_wrong_tile_far_along_the_beam_is_drawn() {
    let found = map(&grid("........... ..........."), Beam::PART1, "######.....\n...........");
    let words = format!("{:?}", found.unwrap().blocks(false));
    assert!(words.contains("0,6 is dark") && words.contains("[M]"), "{words}");
}

#[test]
fn extra_light_is_traced_to_where_it_strays() {
    let contraption = grid(r"..\. .... ....");
    let printed = Grid::from_fn(
        Size::new(3, 4),
        |Point { row, col }| if row == 0 || col == 2 { '#' } else { '.' },
    );
    let blocks = map(&contraption, Beam::PART1, &printed.to_string()).unwrap().blocks(false);
    assert!(
        matches!(&blocks[1], Block::Text(text) if text.contains("after 0,2") && text.contains("0,3 is lit")),
        "{blocks:?}"
    );
}

#[test]
fn the_blamed_tile_is_one_where_the_named_rule_applies() {
    let contraption = lively();
    let turns =
        VARIANTS.iter().filter(|variant| variant.mistake.id == WRONG_TURN && !variant.form.is_rare);
    let mut with_a_rule = 0;
    for variant in turns {
        let lit =
            Variant::model(&[variant]).map(&contraption.to_grid().into(), Beam::PART1).unwrap();
        let found = map(&contraption, Beam::PART1, &drawn(&lit)).unwrap();
        if let [Finding::Rule(rule)] = found.findings[..] {
            let words = format!("{:?}", found.blocks(false)).replace(r"\\", r"\");
            let blamed = format!("where a beam going {} meets {} ", rule.facing, rule.tile);
            assert!(words.contains(&blamed), "{words}");
            with_a_rule += 1;
        }
    }
    assert!(with_a_rule > 30, "{with_a_rule}");
}

#[test]
fn the_right_count_does_not_follow_from_the_words() {
    let dark = format!("{}\n", ".".repeat(110)).repeat(110);
    let found = map(&sample(), Beam::PART1, &dark).unwrap();
    let (hidden, shown) =
        (format!("{:?}", found.blocks(false)), format!("{:?}", found.blocks(true)));
    assert!(
        found.missing == 7066 && !hidden.contains("7066") && shown.contains("7066 tiles missing")
    );
}

#[test]
fn a_first_tile_that_is_stepped_over_does_not_hide_a_second_slip() {
    let contraption = lively();
    let variant =
        |detail: &str| VARIANTS.iter().find(|variant| variant.form.detail == detail).unwrap();
    let model = Variant::model(&[variant("it isn't counted either"), variant("- acts like .")]);
    let lit = model.map(&contraption.to_grid().into(), Beam::PART1).unwrap();
    let found = map(&contraption, Beam::PART1, &drawn(&lit)).unwrap();
    assert_eq!(ids(found.named()), ["first-tile-skipped", WRONG_TURN]);
}

#[test]
fn a_number_one_away_from_a_known_mistake_gets_both_names() {
    let puzzle = Puzzle::new(sample());
    let states = VARIANTS.iter().find(|variant| variant.mistake.id == "states-counted").unwrap();
    let count = Variant::model(&[states]).predict(&puzzle, Part::One).count as i64;
    for (got, slip) in [(count + 1, "outside-counted"), (count - 1, "first-tile-lost")] {
        assert_eq!(
            ids(number(&puzzle.contraption, Part::One, got).unwrap().named()),
            ["states-counted", slip]
        );
    }
}

/// A small grid on which part 1 meets every optic from every side.
fn lively() -> Contraption {
    let grids = (0..50).map(|seed| lavabeam::generate(Size::new(24, 24), 0.25, seed).unwrap());
    grids.max_by_key(|grid| lavabeam::answers(grid).part1).unwrap()
}
