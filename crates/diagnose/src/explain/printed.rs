//! Finds a map of energized tiles in what a solver printed: in any two characters or drawn over the
//! grid, with other lines round it.

use super::rows::{Layout, Line, lines};
use crate::escapes::without_escapes;
use lavabeam::grid::{Grid, Point, Size};
use lavabeam::{OutOfMemory, OutsideError, Tile};

/// For each tile, whether it is energized, unless the map doesn't say.
pub type Printed = Grid<Option<bool>>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MapError {
    #[error(transparent)]
    Start(#[from] OutsideError),
    #[error(transparent)]
    Memory(#[from] OutOfMemory),
    #[error(
        "found no map of the {0} grid: expected a line for each row and a mark for each tile, \
         in two characters such as # and . or drawn over the grid"
    )]
    NoMap(Size),
    #[error(
        "the map is one column wider than the {0} grid: does your solver keep the newline at the \
         end of each row? Strip it as you read the line"
    )]
    TooWide(Size),
    #[error("there are two different maps, from line {0} and from line {1}; keep one")]
    TwoMaps(usize, usize),
}

/// What stands for dark and for lit, the surest first.
const DARK_MARKS: &str = ". 0_·-░□";
const LIT_MARKS: &str = "#1X*█■";
/// How many lines that only look like rows may stand right above a map.
const MOST_SKIPPED: usize = 8;
/// An animation that has stood still for this many frames is taken to be over.
const MOST_COPIES: usize = 100;

/// What a map is looked for by.
pub struct Sought<'a> {
    pub tiles: &'a Grid<Tile>,
    pub right: &'a Grid<bool>,
    pub start: Point,
}

impl Sought<'_> {
    pub fn find(&self, text: &str) -> Result<Printed, MapError> {
        let size = self.tiles.size();
        let text = without_escapes(text.trim_start_matches('\u{FEFF}'));
        let lines = lines(&text);
        for layout in Layout::ALL {
            let rows = layout.rows(&lines, size.cols);
            let mut maps = self.maps(&lines, &rows).take(MOST_COPIES);
            let Some((line, map)) = maps.next() else { continue };
            return match maps.find(|(_, other)| *other != map) {
                Some((other_line, _)) => Err(MapError::TwoMaps(line, other_line)),
                None => Ok(map),
            };
        }
        let is_too_wide = |layout: Layout| {
            let mut rows = layout.rows(&lines, size.cols + 1);
            rows.iter_mut().flatten().for_each(|marks| marks.truncate(size.cols));
            self.maps(&lines, &rows).next().is_some()
        };
        let too_wide = Layout::ALL.into_iter().any(is_too_wide);
        Err(if too_wide { MapError::TooWide(size) } else { MapError::NoMap(size) })
    }

    /// The maps one after another, each with the number of its first line.
    fn maps(
        &self,
        lines: &[Line],
        rows: &[Option<Vec<char>>],
    ) -> impl Iterator<Item = (usize, Printed)> {
        let (height, mut next) = (self.tiles.size().rows, 0);
        let dark_rows = self.right.rows().take_while(|row| !row.contains(&true)).count();
        std::iter::from_fn(move || {
            while next < rows.len() {
                // Where dark is a space, any number of blank lines look like rows.
                let blank =
                    rows[next..].iter().take_while(|row| row.as_ref().is_some_and(Vec::is_empty));
                next += blank.count().saturating_sub(dark_rows + MOST_SKIPPED / 2);
                let run = rows[next..].iter().map_while(Option::as_deref);
                let run: Vec<&[char]> = run.take(height + MOST_SKIPPED).collect();
                let Some((skipped, map)) = self.first_map(&run) else {
                    next += run.len().saturating_sub(MOST_SKIPPED).max(1);
                    continue;
                };
                let line = lines[next + skipped].number;
                next += skipped + height;
                // Many solvers print the grid itself, which says nothing.
                if map.values().iter().any(Option::is_some) {
                    return Some((line, map));
                }
            }
            None
        })
    }

    /// The map at the top of a `run` of rows, and how many it skips. A line of one mark may be a row
    /// or a rule above the map, and then the solver gets the benefit of the doubt.
    fn first_map(&self, run: &[&[char]]) -> Option<(usize, Printed)> {
        let mut readings = Vec::new();
        for (skipped, rows) in run.windows(self.tiles.size().rows).enumerate() {
            let Some(map) = self.over_the_grid(rows).or_else(|| self.in_two_marks(rows)) else {
                continue;
            };
            readings.push((skipped, map));
            if rows[0].iter().any(|&mark| mark != rows[0][0]) {
                break;
            }
        }
        readings.into_iter().min_by_key(|(_, map)| {
            let tiles = map.values().iter().zip(self.right.values());
            tiles.filter(|&(&shown, &right)| shown == Some(!right)).count()
        })
    }

    /// A tile is lit where something covers it. If no optic is covered they are all left showing,
    /// lit or not, as in the puzzle's diagram of arrows.
    fn over_the_grid(&self, rows: &[&[char]]) -> Option<Printed> {
        const ARROWS: &str = "^>v<234#";
        let Self { tiles, .. } = *self;
        let is_covered = |at: Point| mark(rows, at) != tiles[at].symbol();
        let mut covers =
            tiles.size().points().filter(|&at| is_covered(at)).map(|at| mark(rows, at));
        let Some(first) = covers.next() else { return Some(tiles.map(|_| None)) };
        let is_cover = Tile::try_from(first).is_err() && !first.is_whitespace();
        let goes_with_first =
            |mark| mark == first || ARROWS.contains(mark) && ARROWS.contains(first);
        if !is_cover || !covers.all(goes_with_first) {
            return None;
        }
        let covers_optics = tiles.iter().any(|(at, &tile)| tile != Tile::Empty && is_covered(at));
        let is_shown = |at: Point| covers_optics || tiles[at] == Tile::Empty;
        Some(Grid::from_fn(tiles.size(), |at| is_shown(at).then(|| is_covered(at))))
    }

    fn in_two_marks(&self, rows: &[&[char]]) -> Option<Printed> {
        let size = self.tiles.size();
        let mut used = Vec::new();
        for row in rows {
            for &mark in row.iter().chain((row.len() < size.cols).then_some(&' ')) {
                if !used.contains(&mark) {
                    used.push(mark);
                }
                if used.len() > 2 {
                    return None;
                }
            }
        }
        let first_used = |marks: &str| marks.chars().find(|mark| used.contains(mark));
        let (dark, lit) = (first_used(DARK_MARKS), first_used(LIT_MARKS));
        // With marks that we don't know, the start at least should be lit.
        let is_lit = |shown: char| match (dark, lit) {
            (Some(dark), _) => shown != dark,
            (None, Some(lit)) => shown == lit,
            (None, None) => shown == mark(rows, self.start),
        };
        (used != [' ']).then(|| Grid::from_fn(size, |at| Some(is_lit(mark(rows, at)))))
    }
}

fn mark(rows: &[&[char]], at: Point) -> char {
    rows[at.row as usize].get(at.col as usize).copied().unwrap_or(' ')
}
