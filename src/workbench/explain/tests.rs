use super::*;
use crate::grid::{Direction, Grid, Point, Size};
use crate::workbench::Part;
use crate::workbench::blocks::Block;
use crate::workbench::mistakes::catalogue::{MISTAKES, VARIANTS, Variant};
use crate::workbench::mistakes::{Fate, Finding, Model, Named, Puzzle, grids};
use crate::{Beam, Contraption, Tile};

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
    let contraption = crate::generate(Size::new(40, 40), 0.1, 2).unwrap();
    let got = crate::answers(&contraption).part1 as i64 + 1;
    assert!(
        ids(number(&contraption, Part::Two, got).from_part1.iter()).contains(&"outside-counted")
    );
}

#[test]
fn every_mistake_that_miscounts_comes_with_a_tiny_example() {
    let only_fail_to_finish = [
        "loop-check-at-splits",
        "loop-check-on-empty-tiles",
        "last-facing-only",
        "recursion-too-deep",
    ];
    let puzzles =
        [1, 2, 3, 4, 5, 6].map(|seed| Puzzle::new(grids::random(Size::new(9, 9), 0.4, seed, 0)));
    for mistake in MISTAKES.iter().filter(|mistake| !only_fail_to_finish.contains(&mistake.id)) {
        let variants = VARIANTS.iter().filter(|variant| variant.mistake.id == mistake.id);
        let named = Named { mistake, variants: variants.collect() };
        let Some(Block::Figure { contraption, .. }) =
            number::example(&named, Part::Two).or_else(|| number::example(&named, Part::One))
        else {
            panic!("{}", mistake.id)
        };
        assert!(contraption.size().area() <= 25, "{}", mistake.id);
    }
    // Those are not tried at all, which must never hide a wrong count.
    for variant in
        VARIANTS.iter().filter(|variant| only_fail_to_finish.contains(&variant.mistake.id))
    {
        let model = Variant::model(&[variant]);
        assert!(model.tracer.only_fails_to_finish());
        for puzzle in &puzzles {
            let predicted = model.predict(puzzle, Part::Two);
            assert!(predicted.count == puzzle.answers.part2 || predicted.fate == Fate::Hangs);
        }
    }
}

#[test]
fn few_numbers_near_the_answer_get_a_name_by_chance() {
    let puzzle = Puzzle::new(include_str!("../../../samples/puzzle.txt").parse().unwrap());
    let near = (puzzle.right(Part::One) - 300..puzzle.right(Part::One) + 300).step_by(5);
    let named = near
        .clone()
        .filter(|&got| number(&puzzle.contraption, Part::One, got).named().next().is_some());
    assert!(12 * named.count() <= near.count());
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
        "\x1b[31m##\x1b[0m..\n##.|\n....",
        ".\\..\n.-.|\n....\n\n##..\n##.|\n....",
    ] {
        let found = map(&contraption, Beam::PART1, printed).expect(printed);
        assert_eq!((found.missing, found.extra), (4, 0), "{printed}");
    }
    let arrows = map(&contraption, Beam::PART1, ">\\..\n<-.|\n....").unwrap();
    assert_eq!((arrows.missing, arrows.extra), (3, 0));
}

#[test]
fn what_is_no_map_is_refused() {
    let contraption = grid(r".\.. .-.| ....");
    let refusal = |text: &str| map(&contraption, Beam::PART1, text).err();
    for text in ["", "46", "##...\n##...\n.....", "#a..\n#b..\n....", &contraption.to_string()] {
        assert_eq!(refusal(text), Some(MapError::NoMap(Size::new(3, 4))), "{text}");
    }
    assert_eq!(refusal("##..\n##..\n....\n\n##..\n###.\n...."), Some(MapError::TwoMaps(1, 5)));
}

#[test]
fn a_map_shows_the_wrong_rule_and_where_it_first_matters() {
    let contraption: Contraption = include_str!("../../../samples/puzzle.txt").parse().unwrap();
    let lit = losing_a_half().map(&contraption.to_grid(), Beam::PART1).unwrap();
    let found =
        map(&contraption, Beam::PART1, &lit.map(|&lit| if lit { '#' } else { '.' }).to_string())
            .unwrap();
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
