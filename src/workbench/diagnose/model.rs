//! A whole solver: how it reads the grid, which entries it tries, and how it traces.

use std::collections::HashMap;

use super::tracer::{Fate, Prediction, Tracer};
use crate::grid::{Grid, Size};
use crate::workbench::Part;
use crate::{Answers, Beam, Contraption, Tile};

/// A grid with its right answers.
#[derive(Clone)]
pub struct Puzzle {
    pub contraption: Contraption,
    pub answers: Answers,
}

impl Puzzle {
    pub fn new(contraption: Contraption) -> Self {
        Self { answers: crate::answers(&contraption), contraption }
    }

    pub fn size(&self) -> Size {
        self.contraption.size()
    }

    /// About how many steps a plain solver takes for `part`. Reading the grid outweighs one trace.
    pub fn work(&self, part: Part) -> f64 {
        let size = self.size();
        size.area() as f64
            * if part == Part::One { 10.0 } else { 2.0 * (size.rows + size.cols) as f64 }
    }
}

type Misread = fn(&Grid<Tile>) -> Grid<Tile>;
type Entries = Box<dyn Fn(Size) -> Vec<Beam> + Send + Sync>;

pub struct Model {
    pub misread: Option<Misread>,
    pub entries: Entries,
    pub tracer: Tracer,
}

impl Model {
    /// Past this much [work](Puzzle::work), running all the models takes minutes.
    pub const MAX_WORK: f64 = 1e8;

    pub fn right() -> Self {
        Self {
            misread: None,
            entries: Box::new(|size| size.edge_positions().map(Beam).collect()),
            tracer: Tracer::right(),
        }
    }

    /// What this solver makes of `part`. Once the count is past `ceiling` it stops looking.
    pub fn predict(&self, puzzle: &Puzzle, part: Part, ceiling: usize) -> Prediction {
        let tiles = puzzle.contraption.to_grid();
        let tiles = self.misread.map(|misread| misread(&tiles)).unwrap_or(tiles);
        let mut trace = self.tracer.on(&tiles);
        if part == Part::One {
            return trace(Beam::PART1);
        }

        // Where only the choice of entries is wrong, the engine has most of the counts.
        let mut known: HashMap<Beam, usize> = HashMap::new();
        if self.misread.is_none() && self.tracer == Tracer::right() {
            known.extend(
                crate::entry_counts(&puzzle.contraption)
                    .map(|count| (count.entry, count.energized)),
            );
        }
        let mut best = Prediction::default();
        for entry in (self.entries)(tiles.size()) {
            let next = known
                .get(&entry)
                .map_or_else(|| trace(entry), |&count| Prediction { count, fate: Fate::Finishes });
            best = Prediction { count: best.count.max(next.count), fate: best.fate.max(next.fate) };
            if best.count > ceiling || best.fate >= Fate::Overflows {
                break;
            }
        }
        best
    }
}
