//! Makes a failing grid smaller and plainer for as long as it still fails.

use std::ops::Range;

use super::grids::{build, optics};
use lavabeam::Contraption;
use lavabeam::grid::{Point, Size};

/// Which rows and columns may be dropped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cuts {
    None,
    /// As many rows as columns, down to this side: a solver that needs a square, or a few rows, must
    /// not seem to fail for that.
    Square {
        smallest: usize,
    },
    Any,
}

/// Proposes ever smaller changes to a grid. The caller tries each, which may mean waiting for a
/// run, and [keeps](Self::keep) those that still fail.
pub struct Shrinker {
    grid: Contraption,
    cuts: Cuts,
    change: Change,
    /// How many lines or optics go at once, and which of them go next.
    length: usize,
    index: usize,
    has_kept: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Change {
    Cutting,
    Blanking,
}

impl Shrinker {
    pub fn new(grid: Contraption, cuts: Cuts) -> Self {
        let mut shrinker =
            Self { grid, cuts, change: Change::Cutting, length: 0, index: 0, has_kept: false };
        shrinker.begin(Change::Cutting);
        shrinker
    }

    /// The smallest grid for which `fails` holds that these changes can reach.
    pub fn run(mut self, mut fails: impl FnMut(&Contraption) -> bool) -> Contraption {
        while let Some(smaller) = self.propose() {
            if fails(&smaller) {
                self.keep(smaller);
            }
        }
        self.grid
    }

    pub fn propose(&mut self) -> Option<Contraption> {
        loop {
            if self.length == 0 {
                match self.change {
                    Change::Cutting => self.begin(Change::Blanking),
                    Change::Blanking if std::mem::take(&mut self.has_kept) => {
                        self.begin(Change::Cutting);
                    }
                    Change::Blanking => return None,
                }
                continue;
            }
            let smaller = match self.change {
                Change::Cutting => cut(&self.grid, self.cuts, self.length, self.index),
                Change::Blanking => blanked(&self.grid, self.length, self.index),
            };
            if smaller.is_some() {
                self.index += 1;
                return smaller;
            }
            (self.length, self.index) = (self.length / 2, 0);
        }
    }

    /// Goes on from the last proposal.
    pub fn keep(&mut self, proposal: Contraption) {
        // With those lines or optics gone, the same index holds the next thing to try.
        (self.grid, self.index, self.has_kept) = (proposal, self.index - 1, true);
    }

    fn begin(&mut self, change: Change) {
        let Size { rows, cols } = self.grid.size();
        self.change = change;
        self.length = match change {
            Change::Cutting => rows.max(cols) / 2,
            Change::Blanking => optics(&self.grid).len(),
        };
    }
}

/// Without the `index`th group of `length` optics.
fn blanked(grid: &Contraption, length: usize, index: usize) -> Option<Contraption> {
    let optics = optics(grid);
    let group = optics.chunks(length).nth(index)?;
    Some(build(grid.size(), |at| {
        grid.get(at).filter(|_| group.binary_search(&at).is_err()).unwrap_or_default()
    }))
}

/// After the `index`th way of dropping `length` rows or columns, or both.
fn cut(grid: &Contraption, cuts: Cuts, length: usize, index: usize) -> Option<Contraption> {
    let size = grid.size();
    // The far end comes first, since part 1 starts at the near one.
    let bands = |side: usize| -> Vec<Range<usize>> {
        let count = if length < side { side / length } else { 0 };
        (0..count).map(|band| side - (band + 1) * length..side - band * length).collect()
    };
    let (rows, cols) = (bands(size.rows), bands(size.cols));
    let (rows, cols) = match cuts {
        Cuts::None => return None,
        Cuts::Square { smallest } if size.rows < smallest + length => return None,
        // Every pairing while they are few, and otherwise only along the diagonal.
        Cuts::Square { .. } if rows.len() <= 8 => {
            (rows.get(index.checked_div(cols.len())?)?.clone(), cols[index % cols.len()].clone())
        }
        Cuts::Square { .. } => (rows.get(index)?.clone(), cols.get(index)?.clone()),
        Cuts::Any if index < rows.len() => (rows[index].clone(), 0..0),
        Cuts::Any => (0..0, cols.get(index - rows.len())?.clone()),
    };
    let old = |index: i32, gap: &Range<usize>| {
        if (index as usize) < gap.start { index } else { index + gap.len() as i32 }
    };
    let smaller = Size::new(size.rows - rows.len(), size.cols - cols.len());
    Some(build(smaller, |at| {
        grid.get(Point::new(old(at.row, &rows), old(at.col, &cols))).unwrap_or_default()
    }))
}
