//! What part 2 makes of each entry, as a diagram and in words.

use lavabeam::Beam;
use lavabeam::grid::{Point, Size};

use crate::blocks::{Block, listed};
use crate::measure::{Entries, Standing};
use crate::mistakes::grids::optics;
use crate::mistakes::{EDGES, Puzzle};

/// Each standing, with its mark, its legend, and what part 2 does.
const WORDS: [(Standing, char, &str, &str); 5] = [
    (Standing::Right, 'o', "right", ""),
    (Standing::Missed, 'x', "missed", "misses the best entry when that is"),
    (Standing::TooLow, '-', "too low", "is too low when the best entry is"),
    (Standing::TooHigh, '+', "too high", "is too high when the best entry is"),
    (Standing::NoAnswer, '!', "no answer", "gives no answer when the best entry is"),
];

impl Entries {
    /// With the `failing` grid beside the diagram, if there is one of its size.
    pub(super) fn blocks(&self, failing: Option<&Puzzle>) -> Vec<Block> {
        let mut sentences = Vec::new();
        for (standing, _, _, does) in &WORDS[1..] {
            let places = self.places(*standing);
            if !places.is_empty() {
                sentences.push(format!("Part 2 {does} from {}.", places.join("; or from ")));
            }
        }
        if sentences.is_empty() {
            sentences.push(format!("On a nearly empty grid of {0} × {0}, part 2 finds the best entry wherever that is.", self.side));
        }
        let mut lines = self.diagram();
        if let Some(puzzle) = failing {
            let rows = format!("grid\n\n{}\n", puzzle.contraption);
            for (line, row) in lines.iter_mut().zip(rows.lines()) {
                *line = format!("{row:width$}    {line}", width = self.side);
            }
            // On an empty floor, every entry is as good as any other.
            if !optics(&puzzle.contraption).is_empty() {
                sentences
                    .insert(0, format!("The best entry of that grid is {}.", puzzle.answers.best));
            }
        }
        vec![Block::Diagram(lines.join("\n")), Block::Text(sentences.join(" "))]
    }

    /// The entries with this standing, in words: the whole edges together, and then each other edge.
    fn places(&self, standing: Standing) -> Vec<String> {
        let (mut whole, mut places) = (Vec::new(), Vec::new());
        for (edge, facing) in EDGES {
            let on_edge = self.standings.iter().filter(|(entry, _)| entry.facing() == facing);
            let has_it: Vec<bool> = on_edge.map(|&(_, its)| its == standing).collect();
            let (these, others): (Vec<usize>, Vec<usize>) =
                (0..self.side).partition(|&index| has_it[index]);
            let at = |indices: &[usize]| {
                let line = if facing.is_vertical() { "column" } else { "row" };
                let plural = if indices.len() == 1 { "" } else { "s" };
                format!("at {line}{plural} {}", listed(indices.iter()))
            };
            if others.is_empty() {
                whole.push(format!("the {edge}"));
            } else if others.len() < these.len() {
                places.push(format!("the {edge}, except {}", at(&others)));
            } else if !these.is_empty() {
                places.push(format!("the {edge} {}", at(&these)));
            }
        }
        match whole.len() {
            0 => {}
            4 => places.push("any edge".into()),
            _ => places.insert(0, whole.join(" or ")),
        }
        places
    }

    /// A mark for each entry, round the grid.
    fn diagram(&self) -> Vec<String> {
        let (side, grid) = (self.side as i32, Size::new(self.side, self.side));
        let mark = |at: Point| {
            let entry = grid.edge_positions().find(|entry| entry.step_back().point == at);
            let standing = entry.and_then(|entry| self.of(Beam(entry)));
            let floor = if grid.contains(at) { '.' } else { ' ' };
            WORDS.iter().find(|words| Some(words.0) == standing).map_or(floor, |words| words.1)
        };
        let used = WORDS
            .iter()
            .filter(|words| self.standings.iter().any(|&(_, standing)| standing == words.0));
        let mut legend = used.map(|(_, mark, meaning, _)| format!("     {mark}  {meaning}"));
        let mut lines =
            vec![(0..side).fold("    ".to_owned(), |line, col| format!("{line} {col}"))];
        for row in -1..=side {
            let is_inside = (0..side).contains(&row);
            let number = if is_inside { format!("{row} ") } else { "  ".into() };
            let line = (-1..=side)
                .fold(number, |line, col| format!("{line} {}", mark(Point::new(row, col))));
            let key = if is_inside { legend.next() } else { None };
            lines.push((line + &key.unwrap_or_default()).trim_end().into());
        }
        lines
    }
}
