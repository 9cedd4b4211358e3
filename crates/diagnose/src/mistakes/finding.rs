//! What was measured about a solver, whether or not a known mistake has a name for it.

use super::grids::is_entry;
use super::model::Start;
use super::rules::Rules;
use crate::blocks::{Block, listed};
use lavabeam::grid::Direction::{self, Down, Left, Right, Up};
use lavabeam::grid::{Directions, Size};
use lavabeam::{Beam, Tile};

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
            Self::Entries(entries) => entries.sentence().map(Block::Text).into_iter().collect(),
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

    /// The starts that are no entries. A report has the entries themselves from its own measurement.
    fn sentence(&self) -> Option<String> {
        const MOST_LISTED: usize = 5;
        let extra = self.extra();
        let which = if extra.len() > MOST_LISTED { "such as" } else { "at" };
        let (size, some) = (self.size(), listed(extra.iter().take(MOST_LISTED)));
        (!extra.is_empty()).then(|| {
            format!("On grids of {size}, part 2 starts where there is no entry, {which} {some}.")
        })
    }
}
