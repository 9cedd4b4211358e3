//! Small grids on which someone can see for themselves whether they make a mistake.

use std::collections::BTreeSet;

use crate::Part;
use crate::blocks::{Block, Figure};
use crate::mistakes::catalogue::Variant;
use crate::mistakes::grids::{self, POOL, square};
use crate::mistakes::{End, Model, Named, Puzzle, shrink};
use lavabeam::Contraption;

/// As many grids as it takes to show each variant, since passing one must not clear a solver that
/// has another.
pub fn examples(named: &Named, part: Part) -> Vec<Block> {
    let models: Vec<Model> =
        named.variants.iter().map(|&variant| Variant::model(&[variant])).collect();
    let (mut puzzles, mut shows_all) = (Vec::new(), true);
    for model in &models {
        if puzzles.iter().all(|puzzle| wrong_count(model, puzzle, part).is_none()) {
            let puzzle = showing(model, part);
            shows_all &= puzzle.is_some();
            puzzles.extend(puzzle);
        }
    }
    let warning = match puzzles.len() {
        1.. if !shows_all => Some("Some forms of it show only on a large grid."),
        2.. => Some("No one grid shows every form of it, so try each."),
        _ => None,
    };
    let figures = puzzles.into_iter().map(|puzzle| figure(&models, puzzle, part));
    warning.map(Block::text).into_iter().chain(figures).collect()
}

fn wrong_count(model: &Model, puzzle: &Puzzle, part: Part) -> Option<usize> {
    let prediction = model.predict(puzzle, part);
    let is_wrong = prediction.end == End::Finished && prediction.count != part.of(&puzzle.answers);
    is_wrong.then_some(prediction.count)
}

fn showing(model: &Model, part: Part) -> Option<Puzzle> {
    let shows = |grid: &Contraption| wrong_count(model, &Puzzle::new(grid.clone()), part).is_some();
    // Some mistakes need rows and columns of two digits, or a long path.
    let larger = || {
        let random = (0..200).map(|index| grids::random(square(13), 0.3, 13, index));
        [grids::serpentine(13)].into_iter().chain(random).find(shows)
    };
    let small = POOL.iter().find(|puzzle| wrong_count(model, puzzle, part).is_some());
    let grid = small.map(|puzzle| puzzle.contraption.clone()).or_else(larger)?;
    Some(Puzzle::new(pollster::block_on(shrink(grid, 1, async |grid| Some(shows(grid))))))
}

fn figure(models: &[Model], puzzle: Puzzle, part: Part) -> Block {
    let counts: BTreeSet<usize> =
        models.iter().filter_map(|model| wrong_count(model, &puzzle, part)).collect();
    let wrong = counts.iter().map(usize::to_string).collect::<Vec<_>>().join(" or ");
    let (right, start) = (puzzle.right(part), puzzle.start(part));
    let caption = format!(
        "Try this grid: part {part} is {right}, from {start}, and the mistake gives {wrong}."
    );
    Block::Figure(Figure { contraption: puzzle.contraption, start, caption })
}
