//! Files that people take for their input, refused by name.

use super::error::{self, InputError};
use super::looks::{is_tile, lines};
use super::place::Place;
use super::text::Text;

pub fn check_is_text(source: &str) -> Result<(), InputError> {
    let head = || source.chars().take(512);
    let controls = head().filter(|c| c.is_ascii_control() && !c.is_ascii_whitespace()).count();
    let has_strays = head().any(|c| c == char::REPLACEMENT_CHARACTER);
    if source.starts_with("\0GITCRYPT") {
        Err(error::GIT_CRYPT)
    } else if head().any(|c| c == '\0') || (has_strays && controls > 2) {
        Err(error::BINARY)
    } else if source.starts_with(r"{\rtf") {
        Err(error::RICH_TEXT.at(Place::new(source, 0)))
    } else {
        Ok(())
    }
}

/// A diff must be caught before it is read, as its `-` is a tile.
pub fn check_is_no_diff(text: &Text<'_>) -> Result<(), InputError> {
    let is_hunk = |line: &&str| {
        line.starts_with("@@ -")
            || line.starts_with("diff --git ")
            || (line.starts_with("+++ ") && !line.ends_with('+'))
    };
    let in_fence = text.blanked.split_once("```diff").map(|(_, rest)| rest.trim_start());
    let fenced = in_fence.filter(|rest| rest.starts_with('-'));
    let hunk = lines(&text.blanked).find(is_hunk).or(fenced);
    hunk.map_or(Ok(()), |hunk| Err(error::DIFF.at(text.place(hunk))))
}

/// Gives a refusal of the `source` a better cause, if what the source is explains it.
pub fn name(source: &[u8], error: InputError) -> InputError {
    const LOG_IN: &[u8] = b"log in to get your puzzle input";
    let head = &source[..source.len().min(1 << 16)];
    let lines = || head.split(|byte| b"\r\n".contains(byte)).map(<[u8]>::trim_ascii);
    let is_drawn_with = |marks: &[u8], is_floor: fn(u8) -> bool| {
        let is_drawn =
            |line: &&[u8]| line.iter().all(|&byte| is_floor(byte) || marks.contains(&byte));
        let drawn = || lines().filter(is_drawn).flatten();
        error.is_at_one_of(marks)
            && 2 * drawn().count() >= lines().flatten().count()
            // A single mark is a typo.
            && drawn().filter(|byte| marks.contains(byte)).count() > 1
    };
    if head.windows(LOG_IN.len()).any(|words| words == LOG_IN) {
        error::LOG_IN_PAGE
    } else if is_drawn_with(b"#", |byte| byte == b'.') {
        error::ENERGIZED_MAP.instead_of(error)
    } else if is_drawn_with(b"^>v<234", is_tile) && head.iter().any(|byte| br"/\|-".contains(byte))
    {
        error::ARROWS.instead_of(error)
    } else {
        error
    }
}
