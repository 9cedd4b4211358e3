//! A frame is whatever neighbouring lines repeat round their rows, numbers apart:
//!
//! ```text
//!  9: .|..<br>        // .|..        [INFO] row 1: .|..
//! 10: ..\.<br>        // ..\.        [INFO] row 2: ..\.
//! ```

use super::looks::{count_tiles, kinds_of_tile, runs};
use super::sheet::{ERASED, Sheet};

/// Narrower rows can't be told from the punctuation of any list or sum.
const MIN_WIDTH: usize = 3;
/// Every line is held against the frame, so a made-up one must not be long.
const MAX_LENGTH: usize = 100;

/// Erases the frame of the largest block of lines that share one, and says whether it did.
pub fn strip(sheet: &mut Sheet<'_>, bare: usize) -> bool {
    let Some(frame) = largest_frame(sheet, bare) else { return false };
    let (head, tail) = (frame.head.as_bytes().to_vec(), frame.tail.as_bytes().to_vec());
    let mut next_number = None;
    sheet.edit_lines(|line| {
        let Some(start) = matched(head.iter(), line.iter()) else {
            next_number = None;
            return;
        };
        let end = line.len() - matched(tail.iter().rev(), line[start..].iter().rev()).unwrap_or(0);
        let number = first_number(&line[..start]);
        line[..start].fill(ERASED);
        line[end..].fill(ERASED);
        // Where line numbers jump, rows are missing or another grid starts. That must show as a gap.
        if number.is_some() && next_number.is_some() && number != next_number {
            line[0] = b'\n';
        }
        next_number = number.map(|number| number.wrapping_add(1));
    });
    true
}

#[derive(Clone, Copy)]
struct Framed<'a> {
    head: &'a str,
    row: &'a str,
    tail: &'a str,
}

impl<'a> Framed<'a> {
    /// The line's longest run of tiles, if what stands round it is set apart and is no more tiles.
    fn of(line: &'a str) -> Option<Self> {
        let run = runs(line).max_by_key(ExactSizeIterator::len)?;
        let (head, row, tail) = (&line[..run.start], &line[run.clone()], &line[run.end..]);
        let is_set_apart = head.bytes().next_back().is_none_or(|byte| b" \t,;:>[(".contains(&byte))
            && tail.bytes().next().is_none_or(|byte| b" \t,;$<])".contains(&byte));
        // Comment marks, bullets, gutters and closing tags are made of tiles too.
        let marks_only = runs(head).all(|run| kinds_of_tile(&head[run]) == 1)
            && !head.starts_with('.')
            && !head.contains("..")
            && count_tiles(tail) == tail.matches("</").count();
        let is_framed =
            row.len() >= MIN_WIDTH && (1..=MAX_LENGTH).contains(&(head.len() + tail.len()));
        (is_framed && is_set_apart && marks_only).then_some(Self { head, row, tail })
    }

    fn is_like(self, other: Self) -> bool {
        let alike =
            |a: &str, b: &str| matched(a.as_bytes().iter(), b.as_bytes().iter()) == Some(b.len());
        alike(self.head, other.head) && alike(self.tail, other.tail)
    }
}

fn largest_frame<'a>(sheet: &'a Sheet<'_>, bare: usize) -> Option<Framed<'a>> {
    let (mut largest, mut most) = (None, bare);
    let mut lines = sheet
        .lines()
        .filter(|line| !line.is_row())
        .filter_map(|line| Framed::of(line.text))
        .peekable();
    while let Some(first) = lines.next() {
        // Rows of one tile over and over are the dots or dashes of a log.
        let is_varied = |row: &str| row.bytes().any(|tile| tile != first.row.as_bytes()[0]);
        let (mut tiles, mut varied) = (first.row.len(), is_varied(first.row));
        while let Some(next) = lines.next_if(|&next| next.is_like(first)) {
            tiles += next.row.len();
            varied |= is_varied(next.row);
            if varied && tiles > most {
                (largest, most) = (Some(first), tiles);
            }
        }
    }
    largest
}

/// How many bytes of `text` match `pattern`, where any number matches any other, and so does any
/// white space. A line with nothing in its frame has lost its last space.
fn matched<'a>(
    pattern: impl Iterator<Item = &'a u8>,
    text: impl Iterator<Item = &'a u8>,
) -> Option<usize> {
    let class = |byte: &u8| match byte {
        b'0'..=b'9' => b'0',
        b'\t' => b' ',
        other => *other,
    };
    let (mut pattern, mut text) = (pattern.map(class).peekable(), text.map(class).peekable());
    let mut length = 0;
    while let Some(wanted) = pattern.next() {
        if wanted == b' ' && text.peek().is_none() {
            continue;
        }
        text.next_if_eq(&wanted)?;
        length += 1;
        if matches!(wanted, b'0' | b' ') {
            while pattern.next_if_eq(&wanted).is_some() {}
            length += std::iter::from_fn(|| text.next_if_eq(&wanted)).count();
        }
    }
    Some(length)
}

fn first_number(head: &[u8]) -> Option<u64> {
    let digits = head.split(|byte| !byte.is_ascii_digit()).find(|digits| !digits.is_empty())?;
    str::from_utf8(digits).ok()?.parse().ok()
}
