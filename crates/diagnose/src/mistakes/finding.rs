//! What was measured about a solver, whether or not a known mistake has a name for it.

use super::grids::is_entry;
use super::model::Start;
use super::rules::Rules;
use crate::blocks::{Block, Figure, listed};
use lavabeam::grid::Direction::{self, Down, Left, Right, Up};
use lavabeam::grid::{Directions, Point, Size};
use lavabeam::{Beam, Contraption, Tile};

/// Each edge, with the facing of its entries.
pub const EDGES: [(&str, Direction); 4] =
    [("top", Down), ("right", Left), ("bottom", Up), ("left", Right)];

pub enum Finding {
    Rule(RuleFinding),
    Entries(EntriesFinding),
}

impl Finding {
    pub fn blocks(&self) -> Vec<Block> {
        match self {
            Self::Rule(rule) => vec![Block::Text(rule.sentence())],
            Self::Entries(entries) => entries.blocks(),
        }
    }
}

/// A wrong cell in the solver's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleFinding {
    pub tile: Tile,
    pub facing: Direction,
    /// Never straight back: such light only retraces its strand, so it can't be seen.
    pub goes: Directions,
}

impl RuleFinding {
    pub fn new(tile: Tile, facing: Direction, mut goes: Directions) -> Self {
        goes.remove(facing.reverse());
        Self { tile, facing, goes }
    }

    /// The wrong cells on which all of these tables agree.
    pub fn shared_by(tables: &[Rules]) -> Vec<Self> {
        let right = Rules::right();
        let shared = |(tile, facing)| {
            let cell = |rules: &Rules| Self::new(tile, facing, rules.ways(tile, facing));
            let first = cell(tables.first()?);
            (first != cell(&right) && tables.iter().all(|rules| cell(rules) == first))
                .then_some(first)
        };
        Rules::cells().filter_map(shared).collect()
    }

    pub fn sentence(self) -> String {
        let Self { tile, facing, .. } = self;
        let should = in_words(Rules::right().ways(tile, facing));
        format!("A beam going {facing} onto {tile} should go {should}; yours {}.", self.does())
    }

    pub fn detail(self) -> String {
        format!("a beam going {} onto {} {}", self.facing, self.tile, self.does())
    }

    fn does(self) -> String {
        let should = Rules::right().ways(self.tile, self.facing);
        if self.goes.is_empty() {
            "stops there, or turns back".into()
        } else if self.goes.iter().all(|way| should.contains(way)) {
            format!("goes only {}", in_words(self.goes))
        } else {
            format!("goes {}", in_words(self.goes))
        }
    }
}

pub fn in_words(ways: Directions) -> String {
    listed([Up, Down, Left, Right].into_iter().filter(|&way| ways.contains(way)))
}

/// Where part 2 starts, on squares of one side.
#[derive(Clone)]
pub struct EntriesFinding {
    pub side: usize,
    pub starts: Vec<Start>,
    /// A grid on which a start that is no entry gave the solver's answer, and that start.
    pub witness: Option<(Contraption, Beam)>,
}

impl EntriesFinding {
    pub fn missed(&self) -> Vec<Beam> {
        self.entries().filter(|&entry| self.error(entry).is_none()).collect()
    }

    pub fn miscounted(&self) -> Vec<Beam> {
        self.entries().filter(|&entry| self.error(entry).is_some_and(|error| error != 0)).collect()
    }

    pub fn extra(&self) -> Vec<Beam> {
        let starts = self.starts.iter().map(|start| start.beam);
        starts.filter(|&start| !is_entry(self.size(), start)).collect()
    }

    pub fn has_fault(&self) -> bool {
        [self.missed(), self.miscounted(), self.extra()].iter().any(|beams| !beams.is_empty())
    }

    fn size(&self) -> Size {
        Size::new(self.side, self.side)
    }

    fn entries(&self) -> impl Iterator<Item = Beam> + use<> {
        self.size().edge_positions().map(Beam)
    }

    fn error(&self, entry: Beam) -> Option<isize> {
        self.starts.iter().find(|start| start.beam == entry).map(|start| start.error)
    }

    fn blocks(&self) -> Vec<Block> {
        const LARGEST_DRAWN: usize = 10;
        const MOST_LISTED: usize = 5;
        let mut blocks: Vec<Block> = Vec::new();
        for (error, verb) in [
            (None, "never enters"),
            (Some(1), "counts one tile too many"),
            (Some(-1), "counts one tile too few"),
        ] {
            let places = self.places(|entry| self.error(entry) == error);
            blocks.extend(
                places.iter().map(|place| Block::Text(format!("Part 2 {verb} from {place}."))),
            );
        }
        let extra = self.extra();
        if !extra.is_empty() {
            let some = listed(extra.iter().take(MOST_LISTED));
            let which = if extra.len() > MOST_LISTED { "such as" } else { "at" };
            blocks.push(Block::Text(format!(
                "Part 2 starts where there is no entry, {which} {some}."
            )));
        }
        blocks.push(Block::Text(format!("That was measured on grids of {}.", self.size())));
        if self.side <= LARGEST_DRAWN && self.entries().any(|entry| self.error(entry) != Some(0)) {
            blocks.push(Block::Diagram(self.diagram()));
        }
        if let Some((contraption, start)) = self.witness.clone() {
            let caption = format!("Your part 2 counted these beams, from {start}.");
            blocks.push(Block::Figure(Figure { contraption, start, caption }));
        }
        blocks
    }

    /// The entries for which `holds`, in words: the whole edges together, and then each other edge.
    fn places(&self, holds: impl Fn(Beam) -> bool) -> Vec<String> {
        let (mut whole, mut places) = (Vec::new(), Vec::new());
        for (edge, facing) in EDGES {
            let entries = self.entries().filter(|entry| entry.facing() == facing).enumerate();
            let (these, others): (Vec<_>, Vec<_>) = entries.partition(|&(_, entry)| holds(entry));
            let at = |entries: &[(usize, Beam)]| {
                let line = if facing.is_vertical() { "column" } else { "row" };
                let plural = if entries.len() == 1 { "" } else { "s" };
                format!("at {line}{plural} {}", listed(entries.iter().map(|(index, _)| index)))
            };
            if others.is_empty() {
                whole.push(format!("the {edge}"));
            } else if others.len() < these.len() {
                places.push(format!("the {edge}, except {}", at(&others)));
            } else if !these.is_empty() {
                places.push(format!("the {edge} {}", at(&these)));
            }
        }
        (!whole.is_empty()).then(|| whole.join(" or ")).into_iter().chain(places).collect()
    }

    /// A mark for each entry, round the grid.
    fn diagram(&self) -> String {
        let side = self.side as i32;
        let mark = |at: Point| {
            let entry = self.entries().find(|entry| entry.0.step_back().point == at);
            match entry.map(|entry| self.error(entry)) {
                None if self.size().contains(at) => '.',
                None => ' ',
                Some(None) => 'x',
                Some(Some(0)) => 'o',
                Some(Some(1..)) => '+',
                Some(Some(_)) => '-',
            }
        };
        let mut lines: Vec<String> =
            vec![(0..side).fold("    ".into(), |line, col| format!("{line} {col}"))];
        for row in -1..=side {
            let number = if (0..side).contains(&row) { row.to_string() } else { " ".into() };
            let marks = (-1..=side).map(|col| mark(Point::new(row, col)));
            lines.push(marks.fold(number + " ", |line, mark| format!("{line} {mark}")));
        }
        let legend =
            [('o', "right"), ('x', "never tried"), ('+', "one too many"), ('-', "one too few")];
        let used: Vec<_> =
            legend.iter().filter(|(mark, _)| lines.concat().contains(*mark)).collect();
        let width = lines[2].len();
        for (line, (mark, meaning)) in lines[2..].iter_mut().zip(used) {
            *line = format!("{line:width$}     {mark}  {meaning}");
        }
        lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
    }
}
