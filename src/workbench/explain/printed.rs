//! Reads a map of energized tiles as people print it: in any two characters or drawn over the grid,
//! with or without spaces between the tiles, and with other lines round it.

use std::collections::BTreeSet;

use crate::grid::{Grid, Point, Size};
use crate::workbench::escapes::without_escapes;
use crate::{OutsideError, Tile};

/// For each tile, whether it is energized, unless the map doesn't say.
pub type Printed = Grid<Option<bool>>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MapError {
    #[error(transparent)]
    Start(#[from] OutsideError),
    #[error(
        "found no map of the {0} grid: expected a line for each row and a mark for each tile, \
         in two characters such as # and . or drawn over the grid"
    )]
    NoMap(Size),
    #[error("there are two different maps, from line {0} and from line {1}; keep one")]
    TwoMaps(usize, usize),
}

/// What stands for dark and for lit, the surest first.
const DARK_MARKS: &str = ". 0_·-░□";
const LIT_MARKS: &str = "#1X*█■";

pub fn read(text: &str, tiles: &Grid<Tile>, start: Point) -> Result<Printed, MapError> {
    let size = tiles.size();
    let text = without_escapes(text.trim_start_matches('\u{FEFF}'));
    for marks_in in [parted_marks, bare_marks, padded_marks] {
        let rows: Vec<Option<Vec<char>>> =
            text.lines().map(|line| marks_in(line, size.cols)).collect();
        let maps = (1..).zip(rows.windows(size.rows)).filter_map(|(line, rows)| {
            let rows: Vec<&[char]> = rows.iter().map(Option::as_deref).collect::<Option<_>>()?;
            let marks = Grid::from_vec(size, rows.concat()).ok()?;
            Some((
                line,
                over_the_grid(&marks, tiles).or_else(|| in_two_marks(&marks, tiles, start))?,
            ))
        });
        let maps: Vec<(usize, Printed)> = maps.collect();
        // Where dark is a space, blank lines look like rows, and the map seems to start on several.
        let fit = |(_, map): &&(usize, Printed)| {
            (map.find_all(&Some(true)).count(), map[start] != Some(false))
        };
        if let Some((line, map)) = maps.iter().max_by_key(fit) {
            let is_another = |(other_line, other): &&(usize, Printed)| {
                other_line.abs_diff(*line) >= size.rows && other != map
            };
            return match maps.iter().find(is_another) {
                Some(&(other, _)) => Err(MapError::TwoMaps(other.min(*line), other.max(*line))),
                None => Ok(map.clone()),
            };
        }
    }
    Err(MapError::NoMap(size))
}

/// `# . #`, or a printed list such as `['#', '.', '#']`.
fn parted_marks(line: &str, cols: usize) -> Option<Vec<char>> {
    let words = line.split(|c: char| c.is_whitespace() || "[],'\"".contains(c));
    let marks = words.filter(|word| !word.is_empty()).map(|word| word.parse().ok());
    marks.collect::<Option<Vec<char>>>().filter(|marks| marks.len() == cols)
}

fn bare_marks(line: &str, cols: usize) -> Option<Vec<char>> {
    Some(line.trim().chars().collect::<Vec<_>>()).filter(|marks| marks.len() == cols)
}

/// Where dark is a space, the end of a line may be gone.
fn padded_marks(line: &str, cols: usize) -> Option<Vec<char>> {
    let marks = line.trim_end().chars();
    (marks.clone().count() <= cols)
        .then(|| marks.chain(std::iter::repeat(' ')).take(cols).collect())
}

/// A tile is lit where something covers it. If no optic is covered they are all left showing, lit
/// or not, as in the puzzle's diagram of arrows.
fn over_the_grid(marks: &Grid<char>, tiles: &Grid<Tile>) -> Option<Printed> {
    let is_covered = |at: Point| marks[at] != tiles[at].symbol();
    let covers: BTreeSet<char> =
        marks.iter().filter(|&(at, _)| is_covered(at)).map(|(_, &mark)| mark).collect();
    let is_cover = |&mark: &char| Tile::try_from(mark).is_err() && !mark.is_whitespace();
    let are_arrows = covers.iter().all(|&mark| "^>v<234#".contains(mark));
    if covers.is_empty() || !covers.iter().all(is_cover) || covers.len() > 1 && !are_arrows {
        return None;
    }
    let covers_optics = tiles.iter().any(|(at, &tile)| tile != Tile::Empty && is_covered(at));
    let is_shown = |at: Point| covers_optics || tiles[at] == Tile::Empty;
    Some(Grid::from_fn(tiles.size(), |at| is_shown(at).then(|| is_covered(at))))
}

fn in_two_marks(marks: &Grid<char>, tiles: &Grid<Tile>, start: Point) -> Option<Printed> {
    let used: BTreeSet<char> = marks.values().iter().copied().collect();
    let is_the_grid = marks.iter().all(|(at, &mark)| mark == tiles[at].symbol());
    if used.len() > 2 || is_the_grid || used == BTreeSet::from([' ']) {
        return None;
    }
    let first_used = |marks: &str| marks.chars().find(|mark| used.contains(mark));
    // With marks that we don't know, the start at least should be lit.
    let is_lit = |mark: char| match (first_used(DARK_MARKS), first_used(LIT_MARKS)) {
        (Some(dark), _) => mark != dark,
        (None, Some(lit)) => mark == lit,
        (None, None) => mark == marks[start],
    };
    Some(marks.map(|&mark| Some(is_lit(mark))))
}
