//! Every refusal: where, why, and what to do.

use std::borrow::Cow;
use std::fmt;

use InputErrorKind as Kind;

use super::place::{Place, escaped};

/// Why an input was refused. It displays the cause, the place with a caret, and a hint, on lines
/// that are short and free of control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    kind: InputErrorKind,
    cause: Cow<'static, str>,
    place: Option<Box<Place>>,
    hint: Option<&'static str>,
}

/// The kinds of [`InputError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InputErrorKind {
    /// There are no rows.
    Empty,
    /// A row is not as wide as the others.
    Ragged,
    /// A character in the grid is no tile.
    UnknownCharacter,
    /// More rows follow a gap.
    TwoGrids,
    /// The text is the puzzle site's request to log in.
    LogInPage,
    /// The input is not text.
    Binary,
    /// There are too many bytes or tiles.
    TooLarge,
    /// The file is something else, such as a program, though a few of its lines may be tiles.
    NoGrid,
    /// The text can be read as two different grids.
    Ambiguous,
}

impl InputError {
    /// The kind of fault.
    pub const fn kind(&self) -> InputErrorKind {
        self.kind
    }

    /// The line of the input that is at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.line)
    }

    /// The character on that line, counted from 1.
    pub fn column(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.column)
    }

    /// What is wrong, in one sentence without the place.
    ///
    /// ```
    /// let error = lavabeam::read(b".|.\n.L/\n").unwrap_err();
    /// assert_eq!(error.reason(), "'L' is not a tile");
    /// assert_eq!(error.quoted_line(), Some((".", "L/")));
    /// assert!(error.hint().unwrap().contains("backslash"));
    /// ```
    pub fn reason(&self) -> &str {
        &self.cause
    }

    /// What to do about it, if there is any advice.
    pub fn hint(&self) -> Option<&str> {
        self.hint
    }

    /// The line at fault in two parts: what stands before the place, and what stands from there on.
    /// Long parts are cut with `…`, and all but plain characters are escaped, as in `\u{1b}`.
    pub fn quoted_line(&self) -> Option<(&str, &str)> {
        self.place.as_ref().map(|place| (place.before.as_str(), place.after.as_str()))
    }

    pub(super) fn at(self, place: Place) -> Self {
        Self { place: Some(Box::new(place)), ..self }
    }

    pub(super) fn moved_down(mut self, lines: usize) -> Self {
        if let Some(place) = &mut self.place {
            place.line += lines;
        }
        self
    }

    pub(super) fn instead_of(self, other: Self) -> Self {
        Self { place: other.place, ..self }
    }

    /// Whether the fault is that one of these `marks` is no tile.
    pub(super) fn is_at_one_of(&self, marks: &[u8]) -> bool {
        let found = self.place.as_ref().and_then(|place| u8::try_from(place.found).ok());
        self.kind == Kind::UnknownCharacter && found.is_some_and(|at| marks.contains(&at))
    }

    pub(super) fn ragged(place: Place, found: usize, expected: usize, hint: &'static str) -> Self {
        let cause = format!("this row's width is {found}, but the grid's is {expected}").into();
        Self { cause, ..refusal(Kind::Ragged, "", hint) }.at(place)
    }

    pub(super) fn unknown_character(place: Place, is_text_between_rows: bool) -> Self {
        let name = match place.found {
            plain @ ' '..='~' => format!("'{plain}'"),
            char::REPLACEMENT_CHARACTER => "a character that is not UTF-8".into(),
            other => format!("'{}' (U+{:04X})", escaped(other), u32::from(other)),
        };
        let hint = match place.found {
            _ if is_text_between_rows => {
                "text can't stand between rows; a second grid needs a file of its own"
            }
            'L' | '#' | '¥' | '₩' => r"this may stand for a backslash: replace each one with \",
            '‐'..='―' | '−' => {
                "an editor may have turned - or -- into a typographic dash: copy the input again"
            }
            char::REPLACEMENT_CHARACTER => {
                "an editor may have put in a typographic dash or an ellipsis: copy the input again"
            }
            '…' => "an editor may have turned ... into an ellipsis: copy the input again",
            _ => r"a row holds only the tiles . / \ | -",
        };
        let cause = format!("{name} is not a tile").into();
        Self { kind: Kind::UnknownCharacter, cause, place: None, hint: Some(hint) }.at(place)
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.place {
            Some(place) => {
                write!(f, "line {}, column {}: {}\n{place}", place.line, place.column, self.cause)?;
            }
            None => f.write_str(&self.cause)?,
        }
        self.hint.map_or(Ok(()), |hint| write!(f, "\n  hint: {hint}"))
    }
}

impl std::error::Error for InputError {}

const fn refusal(kind: Kind, cause: &'static str, hint: &'static str) -> InputError {
    let hint = if hint.is_empty() { None } else { Some(hint) };
    InputError { kind, cause: Cow::Borrowed(cause), place: None, hint }
}

pub const EMPTY: InputError = refusal(
    Kind::Empty,
    "the input is empty",
    "check that the file was saved, or that the download worked",
);
pub const LOG_IN_PAGE: InputError = refusal(
    Kind::LogInPage,
    "this is the puzzle site asking you to log in, not a grid",
    "download the input again, in your browser or with a fresh session cookie",
);
pub const GIT_CRYPT: InputError = refusal(
    Kind::Binary,
    "the file is encrypted with git-crypt",
    "unlock its repository with git-crypt first",
);
pub const BINARY: InputError = refusal(
    Kind::Binary,
    "this is a binary file, not text",
    "unpack it, or save it as UTF-8; UTF-16 needs a byte order mark",
);
pub const TOO_MANY_BYTES: InputError =
    refusal(Kind::TooLarge, "the input is larger than the limit of 512 MiB", "");
pub const TOO_MANY_TILES: InputError =
    refusal(Kind::TooLarge, "the grid is larger than the limit of 2^28 (268,435,456) tiles", "");
pub const OUT_OF_MEMORY: InputError =
    refusal(Kind::TooLarge, "the grid is too large for the memory available", "");
pub const TWO_GRIDS: InputError = refusal(
    Kind::TwoGrids,
    "a second grid seems to start here: the spacing of the rows changes",
    "give each grid a file of its own; if this is one grid, close the gap",
);
pub const GRID_AFTER_TEXT: InputError = refusal(
    Kind::TwoGrids,
    "a second grid seems to start here",
    "give each grid a file of its own; if this is one grid, remove the text in it",
);
pub const NO_GRID: InputError = refusal(
    Kind::NoGrid,
    "this looks like source code or other text, with no grid that is plainly its point",
    "name your puzzle input, or put the grid in a file of its own",
);
pub const DIFF: InputError = refusal(
    Kind::NoGrid,
    "this is part of a diff, not of a grid",
    "use the file that it was made from",
);
pub const RICH_TEXT: InputError = refusal(
    Kind::NoGrid,
    "this is rich text (RTF)",
    "save it as plain text; in TextEdit, choose Format, Make Plain Text",
);
pub const ENERGIZED_MAP: InputError = refusal(
    Kind::UnknownCharacter,
    "this looks like a map of energized tiles, or another day's input",
    "use the grid of mirrors and splitters that the map was made from",
);
pub const ARROWS: InputError = refusal(
    Kind::UnknownCharacter,
    "this looks like a diagram with the beams drawn in as arrows",
    "use the grid that it was drawn on",
);
pub const RULE_OR_ROW: InputError = refusal(
    Kind::Ambiguous,
    "this may be a rule that sets text apart, or a row",
    "if it is a rule, delete it; if it is a row, delete the text beside it",
);
pub const ESCAPE_OR_MIRRORS: InputError = refusal(
    Kind::Ambiguous,
    r"\/ may be two mirrors or JSON's escape for /, and both give a grid",
    "for two mirrors, remove the quotes; for one, remove the backslashes",
);
