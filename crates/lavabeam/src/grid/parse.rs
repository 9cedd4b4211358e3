use std::convert::Infallible;
use std::str::FromStr;

use super::{Grid, Size};

/// Why a text is no [`Grid`]. Lines and columns count from 1, as editors do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGridError<E> {
    /// The text has no characters but line endings.
    #[error("the grid is empty")]
    Empty,
    /// A row is not as wide as the first.
    #[error("line {line}, column {column}: the row is {found} wide, but the first is {expected}")]
    #[non_exhaustive]
    Ragged {
        /// The row's line.
        line: usize,
        /// The first column that is missing or too many.
        column: usize,
        /// The width of the first row.
        expected: usize,
        /// The width of this row.
        found: usize,
    },
    /// The function refused a character.
    #[error("line {line}, column {column}: {cause}")]
    #[non_exhaustive]
    Cell {
        /// The character's line.
        line: usize,
        /// The character's column.
        column: usize,
        /// What the function said.
        cause: E,
    },
    /// There are more than `i32::MAX` rows or columns.
    #[error("the grid has a side too long for a point to reach its end")]
    TooLarge,
}

impl<T> Grid<T> {
    /// Reads a row from each line of `text`, and a value from each character through `value_of`.
    /// Lines end in LF or CRLF; empty lines at the end are no rows.
    ///
    /// ```
    /// use lavabeam::grid::{Grid, Point};
    ///
    /// let digit = |c: char| c.to_digit(10).ok_or("not a digit");
    /// assert_eq!(Grid::parse("123\n456\n", digit).unwrap()[Point::new(1, 0)], 4);
    ///
    /// let error = Grid::parse("123\n45x\n", digit).unwrap_err();
    /// assert_eq!(error.to_string(), "line 2, column 3: not a digit");
    /// ```
    ///
    /// # Errors
    /// If there are no rows, if they differ in width, if a side is too long, or if `value_of` fails.
    pub fn parse<E>(
        text: &str,
        mut value_of: impl FnMut(char) -> Result<T, E>,
    ) -> Result<Self, ParseGridError<E>> {
        let mut lines = text.trim_end_matches(['\r', '\n']).lines().peekable();
        let expected = lines.peek().ok_or(ParseGridError::Empty)?.chars().count();
        let mut grid = Self { size: Size::new(0, expected), cells: Vec::new() };
        for (line, row) in (1..).zip(lines) {
            if !Size::new(line, expected).is_reachable() {
                return Err(ParseGridError::TooLarge);
            }
            for (column, character) in (1..).zip(row.chars()) {
                let located = |cause| ParseGridError::Cell { line, column, cause };
                grid.cells.push(value_of(character).map_err(located)?);
            }
            let found = grid.cells.len() - grid.size.area();
            if found != expected {
                let column = found.min(expected) + 1;
                return Err(ParseGridError::Ragged { line, column, expected, found });
            }
            grid.size.rows = line;
        }
        Ok(grid)
    }
}

impl Grid<char> {
    /// Reads the characters as they are.
    ///
    /// ```
    /// # use lavabeam::grid::{Grid, Point};
    /// assert_eq!(Grid::parse_chars("┌─┐\n└─┘\n").unwrap()[Point::new(1, 2)], '┘');
    /// ```
    ///
    /// # Errors
    /// If the text is no rectangle, as for [`Grid::parse`].
    pub fn parse_chars(text: &str) -> Result<Self, ParseGridError<Infallible>> {
        Self::parse(text, Ok)
    }
}

/// Does what [`Grid::parse_chars`] does.
impl FromStr for Grid<char> {
    type Err = ParseGridError<Infallible>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse_chars(text)
    }
}

impl Grid<u8> {
    /// Reads ASCII characters as their bytes.
    ///
    /// ```
    /// # use lavabeam::grid::{Grid, Point};
    /// assert_eq!(Grid::parse_bytes("123\n456\n").unwrap()[Point::new(1, 2)], b'6');
    /// ```
    ///
    /// # Errors
    /// If the text is no rectangle, as for [`Grid::parse`], or is not ASCII.
    pub fn parse_bytes(text: &str) -> Result<Self, ParseGridError<NotAsciiError>> {
        let byte = |symbol: char| symbol.is_ascii().then_some(symbol as u8);
        Self::parse(text, |symbol| byte(symbol).ok_or(NotAsciiError { symbol }))
    }
}

/// A character that [`Grid::parse_bytes`] can't keep in one byte.
///
/// ```
/// # use lavabeam::grid::Grid;
/// let error = Grid::parse_bytes("café").unwrap_err();
/// assert_eq!(error.to_string(), "line 1, column 4: 'é' is not ASCII");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{symbol:?} is not ASCII")]
#[non_exhaustive]
pub struct NotAsciiError {
    /// The character.
    pub symbol: char,
}
