//! Makes a failing grid smaller and plainer for as long as it still fails.

use std::ops::Range;

use super::grids::build;
use crate::grid::{Point, Size};
use crate::{Contraption, Tile};

/// Which rows and columns may be dropped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cuts {
    None,
    /// As many rows as columns: a solver that needs a square must not seem to fail for that.
    Square,
    Any,
}

/// Tries ever smaller changes, and keeps each for which `fails` holds. If `fails` gives no answer,
/// time is up.
pub fn shrink(
    mut grid: Contraption,
    cuts: Cuts,
    mut fails: impl FnMut(&Contraption) -> Option<bool>,
) -> Contraption {
    let mut is_settled = false;
    while !is_settled {
        is_settled = true;
        for blanking in [false, true] {
            let amount = |grid: &Contraption| {
                if blanking {
                    optics(grid).len()
                } else {
                    grid.size().rows.max(grid.size().cols) / 2
                }
            };
            let mut length = amount(&grid);
            while length > 0 {
                // After a success the same index holds the next thing to try.
                let mut index = 0;
                while let Some(smaller) = if blanking {
                    blanked(&grid, length, index)
                } else {
                    cut(&grid, cuts, length, index)
                } {
                    match fails(&smaller) {
                        None => return grid,
                        Some(true) => (grid, is_settled) = (smaller, false),
                        Some(false) => index += 1,
                    }
                }
                length /= 2;
            }
        }
    }
    grid
}

fn optics(grid: &Contraption) -> Vec<Point> {
    grid.size().points().filter(|&at| grid.get(at) != Some(Tile::Empty)).collect()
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
        // Every pairing while they are few, and otherwise only along the diagonal.
        Cuts::Square if rows.len() <= 8 => {
            (rows.get(index.checked_div(cols.len())?)?.clone(), cols[index % cols.len()].clone())
        }
        Cuts::Square => (rows.get(index)?.clone(), cols.get(index)?.clone()),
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
