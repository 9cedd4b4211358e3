//! Makes a failing grid smaller and plainer for as long as it still fails.

use std::ops::Range;

use super::grids::{build, optics};
use lavabeam::Contraption;
use lavabeam::grid::{Point, Size};

/// The rows and the columns that one step drops.
type Cut = (Range<usize>, Range<usize>);

/// Drops rows, columns and optics, many at a time at first, until no single one can go. No side gets
/// shorter than `least_side`. If `fails` has no answer, the grid that has been reached will do.
pub async fn shrink(
    mut grid: Contraption,
    least_side: usize,
    mut fails: impl AsyncFnMut(&Contraption) -> Option<bool>,
) -> Contraption {
    let (mut next, mut has_shrunk) = (0, false);
    loop {
        let Some(simpler) = nth_simpler(&grid, least_side, next) else {
            if !has_shrunk {
                return grid;
            }
            (next, has_shrunk) = (0, false);
            continue;
        };
        match fails(&simpler).await {
            // The same index now holds a step that is about as large.
            Some(true) => (grid, has_shrunk) = (simpler, true),
            Some(false) => next += 1,
            None => return grid,
        }
    }
}

/// The cuts come first, and then each group of optics is blanked.
fn nth_simpler(grid: &Contraption, least_side: usize, index: usize) -> Option<Contraption> {
    let cuts = cuts(grid.size(), least_side);
    if let Some(cut) = cuts.get(index) {
        return Some(without_lines(grid, cut));
    }
    let optics = optics(grid);
    let group =
        halvings(optics.len()).flat_map(|length| optics.chunks(length)).nth(index - cuts.len())?;
    let tile_at = |at| grid.get(at).filter(|_| group.binary_search(&at).is_err());
    Some(build(grid.size(), |at| tile_at(at).unwrap_or_default()))
}

/// `length`, half of that, and so on down to 1.
fn halvings(length: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(length), |length| Some(length / 2)).take_while(|&length| length > 0)
}

/// A square stays square, since a solver may need that without being at fault.
fn cuts(size: Size, least_side: usize) -> Vec<Cut> {
    const FEW: usize = 8;
    let mut cuts = Vec::new();
    for length in halvings(size.rows.max(size.cols) / 2) {
        // The far end comes first, since part 1 starts at the near one.
        let bands = |side: usize| -> Vec<Range<usize>> {
            let count = if side >= least_side + length { side / length } else { 0 };
            (0..count).map(|band| side - (band + 1) * length..side - band * length).collect()
        };
        let (rows, cols) = (bands(size.rows), bands(size.cols));
        if size.rows != size.cols {
            cuts.extend(rows.into_iter().map(|rows| (rows, 0..0)));
            cuts.extend(cols.into_iter().map(|cols| (0..0, cols)));
        } else if rows.len() <= FEW {
            for rows in rows {
                cuts.extend(cols.iter().map(|cols| (rows.clone(), cols.clone())));
            }
        } else {
            cuts.extend(rows.into_iter().zip(cols));
        }
    }
    cuts
}

fn without_lines(grid: &Contraption, (rows, cols): &Cut) -> Contraption {
    let old = |index: i32, gap: &Range<usize>| {
        if (index as usize) < gap.start { index } else { index + gap.len() as i32 }
    };
    let size = Size::new(grid.size().rows - rows.len(), grid.size().cols - cols.len());
    build(size, |at| grid.get(Point::new(old(at.row, rows), old(at.col, cols))).unwrap_or_default())
}
