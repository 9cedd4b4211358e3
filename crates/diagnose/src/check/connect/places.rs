//! The grids in a project, in files of their own or in the source. Ours can go in any of them.

use std::ops::Range;

use super::format::{Format, Twist};
use crate::check::host::{File, Input};
use crate::mistakes::grids::optics;
use lavabeam::unstable::locate_grids;
use lavabeam::{Contraption, Tile};

const EXAMPLE_SIDE: usize = 10;
/// A narrower row, in the middle of other text, is likelier to be punctuation.
const SMALLEST_LITERAL: usize = 3;
const LONGEST_GAP: usize = 80;

#[derive(Clone)]
pub struct Place {
    pub file: String,
    /// What the user has there, unless that is no grid.
    pub grid: Option<Contraption>,
    pub format: Format,
    /// Absent if the grid is the whole file.
    pub literal: Option<Literal>,
}

/// Rows in the middle of other text, such as one long string or a list of strings.
#[derive(Clone)]
pub struct Literal {
    /// From the first tile to the last.
    pub span: Range<usize>,
    pub line: usize,
    /// What stands between one row and the next.
    gap: String,
    /// A quote follows the last row, or every row, and a backslash there might escape it.
    quoted: Quoted,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Quoted {
    None,
    Last,
    Every,
}

impl Place {
    pub fn all_in(file: &File) -> Vec<Self> {
        let is_bare = file.text.chars().all(|c| is_tile(c) || c.is_whitespace() || c == '\u{FEFF}');
        if !is_bare {
            return literals(file);
        }
        let place = Self::whole(file);
        let is_grid =
            place.grid.as_ref().is_some_and(|grid| grid.size().rows > 1 && grid.size().cols > 1);
        // An input that is yet to be pasted in.
        let awaits_one = file.text.trim().is_empty() && file.name.to_lowercase().contains("input");
        (is_grid || awaits_one).then_some(place).into_iter().collect()
    }

    pub fn whole(file: &File) -> Self {
        let grid: Option<Contraption> = file.text.parse().ok();
        let format = if grid.is_some() { Format::of(&file.text) } else { Format::USUAL };
        Self { file: file.name.clone(), grid, format, literal: None }
    }

    /// Whether its grid may be somebody's real input. A large one that we have shrunk and saved is
    /// nearly empty.
    pub fn holds_input(&self) -> bool {
        self.grid.as_ref().is_some_and(|grid| {
            let size = grid.size();
            size.rows.min(size.cols) > EXAMPLE_SIDE && 50 * optics(grid).len() >= size.area()
        })
    }

    /// Its grid as an input, where `text` is that of its file.
    pub fn input(&self, text: &str) -> Option<Input> {
        let contraption = self.grid.clone().filter(|_| self.holds_input())?;
        let text =
            if self.literal.is_some() { Format::USUAL.file(&contraption) } else { text.into() };
        Some(Input { name: self.file.clone(), text, contraption })
    }

    /// What stands here for `grid`, unless that would break the source round it.
    pub fn text_for(&self, grid: &Contraption, twists: &[Twist]) -> Option<String> {
        let format = self.format.twisted(twists);
        let Some(Literal { gap, quoted, .. }) = &self.literal else {
            return Some(format.file(grid));
        };
        let rows = format.rows(grid);
        let before_a_quote = match quoted {
            Quoted::None => &[],
            Quoted::Last => &rows[rows.len() - 1..],
            Quoted::Every => &rows[..],
        };
        let is_safe =
            format.doubles_backslashes || !before_a_quote.iter().any(|row| row.ends_with('\\'));
        is_safe.then(|| rows.join(gap))
    }
}

/// The grids in the middle of other text.
fn literals(file: &File) -> Vec<Place> {
    let blocks = locate_grids(&file.text, SMALLEST_LITERAL);
    blocks.iter().filter_map(|rows| literal(file, rows)).collect()
}

fn literal(file: &File, rows: &[Range<usize>]) -> Option<Place> {
    let (text, [first, second, .., last]) = (&file.text, rows) else { return None };
    let (gap, span) = (&text[first.end..second.start], first.start..last.end);
    // We repeat the first gap between our own rows, which would break numbered ones.
    let digits = |gap: &str| gap.matches(char::is_numeric).collect::<String>();
    if gap.len() > LONGEST_GAP || digits(gap) != digits(&text[second.end..rows[2].start]) {
        return None;
    }
    let written: Vec<&str> = rows.iter().map(|row| &text[row.clone()]).collect();
    let (grid, doubles_backslashes) = grid_of(&written)?;

    // If the user has a backslash before such a quote, the language doesn't mind it.
    let is_quote = |after: &str| after.starts_with(['"', '\'', '`']);
    let is_open =
        |rows: &[&str]| doubles_backslashes || !rows.iter().any(|row| row.ends_with('\\'));
    let quoted = if is_quote(gap) {
        if is_open(&written) { Quoted::Every } else { Quoted::None }
    } else if is_quote(&text[span.end..]) && is_open(&written[written.len() - 1..]) {
        Quoted::Last
    } else {
        Quoted::None
    };
    let line = text[..span.start].matches('\n').count() + 1;
    Some(Place {
        file: file.name.clone(),
        grid: Some(grid),
        format: Format { doubles_backslashes, ..Format::USUAL },
        literal: Some(Literal { span, line, gap: gap.into(), quoted }),
    })
}

/// The grid that these rows stand for, and whether its backslashes are doubled.
fn grid_of(written: &[&str]) -> Option<(Contraption, bool)> {
    let as_grid = |rows: Vec<String>| {
        let is_even = rows.iter().all(|row| row.len() == rows[0].len() && row.chars().all(is_tile));
        let text = rows.join("\n");
        let kinds = Tile::OPTICS.iter().filter(|optic| text.contains(optic.symbol())).count();
        text.parse().ok().filter(|_| is_even && text.contains('.') && kinds > 1)
    };
    let all = written.join("\n");
    let is_doubled = all.contains('\\') && !all.replace(r"\\", "").contains('\\');
    let halved = as_grid(written.iter().map(|row| row.replace(r"\\", r"\")).collect())
        .filter(|_| is_doubled);
    let as_written = || as_grid(written.iter().map(|&row| row.into()).collect());
    halved.map(|grid| (grid, true)).or_else(|| as_written().map(|grid| (grid, false)))
}

fn is_tile(character: char) -> bool {
    Tile::try_from(character).is_ok()
}
