//! The course: a fixed list of cases, the same for every solver and seed.
//!
//! A case uses only its own [`Topic`] and those before it, so the first that fails says where to
//! look. The cases are drawn in `cases.txt`, each under a line `topic/name: what happens in it`.
//! To add one, draw it there. A test says if it needs a later topic.

#[cfg(test)]
mod tests;
mod topic;

use std::sync::LazyLock;

use lavabeam::Beam;
use lavabeam::grid::Direction::{Down, Left, Right, Up};
use lavabeam::grid::Point;

use crate::mistakes::Puzzle;
use crate::mistakes::grids::{self, REAL_SIDE};
pub use topic::Topic;

pub static COURSE: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let lines: Vec<&str> = include_str!("cases.txt").lines().collect();
    let drawn: Option<Vec<Case>> = lines.split(|line| line.is_empty()).map(Case::drawn).collect();
    drawn.expect("the drawn cases are sound").into_iter().chain(at_the_real_size()).collect()
});

pub struct Case {
    pub name: &'static str,
    pub topic: Topic,
    /// What happens in it, as a clause that can follow "when".
    pub when: &'static str,
    pub puzzle: Puzzle,
}

impl Case {
    pub fn named(name: &str) -> &'static Self {
        COURSE.iter().find(|case| case.name == name).expect("the course has that case")
    }

    /// What happens in it, as a sentence.
    pub fn about(&self) -> String {
        let (initial, rest) = self.when.split_at(1);
        format!("{}{rest}.", initial.to_uppercase())
    }

    /// Whether it is as large as a real input, and so may take a slow solver long.
    pub fn is_large(&self) -> bool {
        self.puzzle.size().rows >= REAL_SIDE
    }

    fn drawn(lines: &[&'static str]) -> Option<Self> {
        let (heading, rows) = lines.split_first()?;
        let (path, when) = heading.split_once(": ")?;
        let (topic, name) = path.split_once('/')?;
        let topic = Topic::ALL.into_iter().find(|known| known.name() == topic)?;
        Some(Self { name, topic, when, puzzle: Puzzle::new(rows.join("\n").parse().ok()?) })
    }
}

/// For a solver that tries only so many entries of an edge. These grids are nearly empty, so even
/// brute force is quick on them.
fn at_the_real_size() -> [Case; 4] {
    let corner = Point::new(REAL_SIDE as i32 - 1, REAL_SIDE as i32 - 1);
    let (top_right, bottom_left) = (Point { row: 0, ..corner }, Point { col: 0, ..corner });
    [
        ("top-far", "the best entry is the last of 110 from the top", top_right, Down),
        ("right-far", "the best entry is the last of 110 from the right", corner, Left),
        ("bottom-far", "the best entry is the last of 110 from the bottom", corner, Up),
        ("left-far", "the best entry is the last of 110 from the left", bottom_left, Right),
    ]
    .map(|(name, when, at, facing)| {
        let puzzle = Puzzle::new(grids::won_by(REAL_SIDE, Beam::new(at, facing)));
        Case { name, topic: Topic::Entries, when, puzzle }
    })
}

/// The course as files, by name and text: a grid for each case, and a table of their answers.
pub fn files() -> Vec<(String, String)> {
    let grid = |case: &Case| (format!("{}.txt", case.name), case.puzzle.contraption.to_string());
    let mut table = String::from("name,topic,part1,part2,about\n");
    table.extend(COURSE.iter().map(|case| {
        let Case { name, topic, puzzle: Puzzle { answers, .. }, .. } = case;
        format!("{name},{topic},{},{},\"{}\"\n", answers.part1, answers.part2, case.about())
    }));
    COURSE.iter().map(grid).chain([("answers.csv".into(), table)]).collect()
}
