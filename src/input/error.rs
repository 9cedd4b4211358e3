//! Every refusal: where, why, and what to do.

use std::fmt;

use super::place::{Place, escaped};

const ONLY_THE_GRID: &str = "name your puzzle input, or put the grid in a file of its own";

/// Why an input was refused. It displays the cause, the place with a caret, and a hint, on lines
/// that are short and free of control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    kind: InputErrorKind,
    cause: String,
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

    fn new(kind: InputErrorKind, cause: impl Into<String>, hint: Option<&'static str>) -> Self {
        Self { kind, cause: cause.into(), place: None, hint }
    }

    fn at(self, place: Place) -> Self {
        Self { place: Some(Box::new(place)), ..self }
    }

    pub(super) fn empty() -> Self {
        let hint = "check that the file was saved, or that the download worked";
        Self::new(InputErrorKind::Empty, "the input is empty", Some(hint))
    }

    pub(super) fn log_in_page() -> Self {
        let cause = "this is the puzzle site asking you to log in, not a grid";
        let hint = "download the input again, in your browser or with a fresh session cookie";
        Self::new(InputErrorKind::LogInPage, cause, Some(hint))
    }

    pub(super) fn git_crypt() -> Self {
        let hint = "run `git-crypt unlock` in its repository";
        Self::new(InputErrorKind::Binary, "the file is encrypted with git-crypt", Some(hint))
    }

    pub(super) fn binary() -> Self {
        let hint = "unpack it, or save it as UTF-8; UTF-16 needs a byte order mark";
        Self::new(InputErrorKind::Binary, "this is a binary file, not text", Some(hint))
    }

    pub(super) fn too_many_bytes() -> Self {
        Self::new(InputErrorKind::TooLarge, "the input is larger than the limit of 512 MiB", None)
    }

    pub(super) fn too_many_tiles() -> Self {
        Self::new(
            InputErrorKind::TooLarge,
            "the grid is larger than the limit of 2^28 (268,435,456) tiles",
            None,
        )
    }

    pub(super) fn out_of_memory() -> Self {
        Self::new(InputErrorKind::TooLarge, "the grid is too large for the memory available", None)
    }

    pub(super) fn two_grids(place: Place) -> Self {
        let cause = "a second grid seems to start here: the spacing of the rows changes";
        let hint = "give each grid a file of its own; if this is one grid, close the gap";
        Self::new(InputErrorKind::TwoGrids, cause, Some(hint)).at(place)
    }

    pub(super) fn grid_after_text(place: Place) -> Self {
        let hint = "give each grid a file of its own; if this is one grid, remove the text in it";
        Self::new(InputErrorKind::TwoGrids, "a second grid seems to start here", Some(hint))
            .at(place)
    }

    pub(super) fn no_grid() -> Self {
        let cause =
            "this looks like source code or other text, with no grid that is plainly its point";
        Self::new(InputErrorKind::NoGrid, cause, Some(ONLY_THE_GRID))
    }

    pub(super) fn mere_punctuation(place: Place) -> Self {
        let cause = "this looks like the punctuation of some text or source code, not a grid";
        Self::new(InputErrorKind::NoGrid, cause, Some(ONLY_THE_GRID)).at(place)
    }

    pub(super) fn diff(place: Place) -> Self {
        let hint = "use the file that it was made from";
        Self::new(InputErrorKind::NoGrid, "this is part of a diff, not of a grid", Some(hint))
            .at(place)
    }

    pub(super) fn rich_text(place: Place) -> Self {
        let hint = "save it as plain text; in TextEdit, choose Format, Make Plain Text";
        Self::new(InputErrorKind::NoGrid, "this is rich text (RTF)", Some(hint)).at(place)
    }

    pub(super) fn rule_or_row(place: Place) -> Self {
        let cause = "this may be a rule that sets text apart, or a row";
        let hint = "if it is a rule, delete it; if it is a row, delete the text beside it";
        Self::new(InputErrorKind::Ambiguous, cause, Some(hint)).at(place)
    }

    pub(super) fn escape_or_mirrors(place: Place) -> Self {
        let cause = r"\/ may be two mirrors or JSON's escape for /, and both give a grid";
        let hint = "for two mirrors, remove the quotes; for one, remove the backslashes";
        Self::new(InputErrorKind::Ambiguous, cause, Some(hint)).at(place)
    }

    /// Whether the fault is that one of these `marks` is no tile.
    pub(super) fn is_at_one_of(&self, marks: &[u8]) -> bool {
        let found = self.place.as_ref().and_then(|place| u8::try_from(place.found.ok()?).ok());
        self.kind == InputErrorKind::UnknownCharacter && found.is_some_and(|at| marks.contains(&at))
    }

    pub(super) fn into_energized_map(self) -> Self {
        let cause = "this looks like a map of energized tiles, or another day's input".into();
        let hint = "to compare your map with the right one: lavabeam explain INPUT --map MAP";
        Self { cause, hint: Some(hint), ..self }
    }

    pub(super) fn into_arrows(self) -> Self {
        let cause = "this looks like a diagram with the beams drawn in as arrows".into();
        Self { cause, hint: Some("use the grid that it was drawn on"), ..self }
    }

    pub(super) fn ragged(
        place: Place,
        found: usize,
        expected: usize,
        hint: Option<&'static str>,
    ) -> Self {
        let cause = format!("this row's width is {found}, but the grid's is {expected}");
        Self::new(InputErrorKind::Ragged, cause, hint).at(place)
    }

    pub(super) fn unknown_character(place: Place, is_text_between_rows: bool) -> Self {
        let name = match place.found {
            Ok(plain @ ' '..='~') => format!("'{plain}'"),
            Ok(other) => format!("'{}' (U+{:04X})", escaped(place.found), u32::from(other)),
            Err(byte) => format!("the byte 0x{byte:02X}, which is not UTF-8,"),
        };
        // The bytes are the same characters in Windows-1252.
        let hint = match place.found {
            _ if is_text_between_rows => {
                "text can't stand between rows; a second grid needs a file of its own"
            }
            Ok('L' | '¥' | '₩') => r"this may stand for a backslash: replace each one with \",
            Ok('‐'..='―' | '−') | Err(0x96 | 0x97) => {
                "an editor may have turned - or -- into a typographic dash: copy the input again"
            }
            Ok('…') | Err(0x85) => {
                "an editor may have turned ... into an ellipsis: copy the input again"
            }
            _ => r"a row holds only the tiles . / \ | -",
        };
        Self::new(InputErrorKind::UnknownCharacter, format!("{name} is not a tile"), Some(hint))
            .at(place)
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
