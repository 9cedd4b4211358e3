//! The course: a fixed list of small cases, the same for every solver and seed.
//!
//! A case uses only its own [`Topic`] and those before it, so the first that fails says where to
//! look. The cases are drawn in `cases.txt`, each under a line `topic/name: what happens in it`.

#[cfg(test)]
mod tests;
mod topic;

use std::sync::LazyLock;

use super::mistakes::{Puzzle, grids};
use lavabeam::Contraption;
pub use topic::Topic;

pub static COURSE: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let lines: Vec<&str> = include_str!("cases.txt").lines().collect();
    let cases: Option<_> = lines.split(|line| line.is_empty()).map(Case::drawn).collect();
    cases.expect("the drawn cases are sound")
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

    /// Its grid, for a solver that may take `only_side`. There is none if that is too small.
    pub fn grid(&self, only_side: Option<usize>) -> Option<Contraption> {
        let grid = &self.puzzle.contraption;
        let Some(side) = only_side else { return Some(grid.clone()) };
        // Stretching keeps what is on the rim there, and padding keeps neighbours together.
        let is_about_distances = matches!(self.topic, Topic::Loops | Topic::Size);
        let fitted = if is_about_distances { grids::padded } else { grids::stretched };
        (grid.size().rows <= side).then(|| fitted(grid, side))
    }

    fn drawn(lines: &[&'static str]) -> Option<Self> {
        let (heading, rows) = lines.split_first()?;
        let (path, when) = heading.split_once(": ")?;
        let (topic, name) = path.split_once('/')?;
        let topic = Topic::ALL.into_iter().find(|known| known.name() == topic)?;
        Some(Self { name, topic, when, puzzle: Puzzle::new(rows.join("\n").parse().ok()?) })
    }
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
