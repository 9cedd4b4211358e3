//! A frame is whatever the lines repeat round their rows, numbers apart:
//!
//! ```text
//!  9: .|..<br>        // .|..        [INFO] row 1: .|..
//! 10: ..\.<br>        // ..\.        [INFO] row 2: ..\.
//! ```

use super::looks::{count_tiles, is_row, kinds_of_tile};
use super::piece::Piece;
use super::sheet::{Draft, Sheet};

/// Narrower rows can't be told from the punctuation of any list or sum.
const MIN_WIDTH: usize = 3;
/// Every line is held against the frame, so a made-up one must not be long.
const MAX_LENGTH: usize = 100;
/// From this many rows on, a first column of one splitter is more likely a border or a diff's.
const MANY_ROWS: usize = 6;

/// Takes a frame off every line that has it, if most rows have.
pub fn strip(sheet: &Sheet<'_>, bare: usize) -> Option<Draft> {
    let framed = || sheet.lines().filter(|line| !is_row(line)).filter_map(Framed::of);
    // If most of these lines are rows, the middle one is, as rows stand together.
    let frame = framed().nth(framed().count() / 2)?;
    let is_whole = |line: &Framed<'_>| line.tail.is_empty() == frame.tail.is_empty();
    let fitting = || sheet.lines().filter_map(|line| frame.fit(line)).filter(is_whole);
    let rows = || fitting().map(|line| line.row).filter(|row| is_row(row));
    let (count, tiles) = rows().fold((0, 0), |(count, tiles), row| (count + 1, tiles + row.len()));
    let has_border = count >= MANY_ROWS
        && ['|', '-'].into_iter().any(|mark| rows().all(|row| row.starts_with(mark)));
    if count < 2 || tiles <= bare || has_border {
        return None;
    }

    let (mut draft, mut expected) = (sheet.draft(), None);
    for line in sheet.lines() {
        let Some(Framed { head, tail, .. }) = frame.fit(line) else {
            expected = None;
            continue;
        };
        draft.erase(head);
        draft.erase(tail);
        // Where line numbers jump, rows are missing or another grid starts. That must show as a gap.
        let number = head.split(|c: char| !c.is_ascii_digit()).find_map(|n| n.parse::<u64>().ok());
        if number.is_some() && expected.is_some() && number != expected {
            draft.at(head)[0] = b'\n';
        }
        expected = number.map(|number| number.wrapping_add(1));
    }
    Some(draft)
}

#[derive(Clone, Copy)]
struct Framed<'a> {
    head: Piece<'a>,
    row: Piece<'a>,
    tail: Piece<'a>,
}

impl<'a> Framed<'a> {
    /// The line's longest run of tiles, if what stands round it is set apart and is no more tiles.
    fn of(line: Piece<'a>) -> Option<Self> {
        // One tile over and over is the dots or dashes of a log.
        let row = line.runs().max_by_key(|run| run.len()).filter(|run| kinds_of_tile(run) > 1)?;
        let start = row.range().start - line.range().start;
        let (head, tail) = (line.take(start), line.skip(start + row.len()));
        let is_set_apart = head.bytes().next_back().is_none_or(|byte| b" \t,;:>[(".contains(&byte))
            && tail.bytes().next().is_none_or(|byte| b" \t,;$<])".contains(&byte));
        // Comment marks, bullets, gutters and closing tags are made of tiles too.
        let marks_only = head.runs().all(|run| kinds_of_tile(&run) == 1 && !run.starts_with(".."))
            && !head.starts_with('.')
            && count_tiles(&tail) == tail.matches("</").count();
        let fits = row.len() >= MIN_WIDTH && head.len() + tail.len() <= MAX_LENGTH;
        (fits && is_set_apart && marks_only).then_some(Self { head, row, tail })
    }

    /// Splits a `line` that has this head, whatever it holds. Its tail may be missing.
    fn fit(self, line: Piece<'a>) -> Option<Self> {
        let head = line.take(matched(tokens(&self.head), tokens(&line))?);
        let rest = line.skip(head.len());
        let tail = matched(tokens(&self.tail).rev(), tokens(&rest).rev()).unwrap_or(0);
        let row = rest.take(rest.len() - tail);
        Some(Self { head, row, tail: rest.skip(row.len()) })
    }
}

/// The kind and length of each number, each stretch of white space, and each other byte.
fn tokens(text: &str) -> impl DoubleEndedIterator<Item = (u8, usize)> {
    let kind = |byte: u8| match byte {
        b'0'..=b'9' => b'0',
        b'\t' => b' ',
        other => other,
    };
    let go_together = move |&a: &u8, &b: &u8| kind(a) == kind(b) && matches!(kind(a), b'0' | b' ');
    text.as_bytes().chunk_by(go_together).map(move |token| (kind(token[0]), token.len()))
}

/// How many bytes of `text` match the `frame`. A line with nothing in it has lost its last space.
fn matched(
    frame: impl Iterator<Item = (u8, usize)>,
    mut text: impl Iterator<Item = (u8, usize)>,
) -> Option<usize> {
    let found = frame.map(|(wanted, _)| (wanted, text.next().unwrap_or((b' ', 0))));
    found.map(|(wanted, (kind, length))| (kind == wanted).then_some(length)).sum()
}
