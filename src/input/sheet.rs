//! The text being cleaned. Steps erase from it, and it remembers where the rest stood in the file.

use std::ops::Range;

use super::looks::is_tile;
use super::place::Place;
use crate::packed::{WORD, ones};

/// What a step writes over a byte to remove it. UTF-8 never contains it.
pub const ERASED: u8 = 0xFF;

/// Stands in for a byte that is not UTF-8.
const STRAY: u8 = 0x1A;

pub struct Sheet<'a> {
    source: &'a [u8],
    /// Its lines end in LF and have no white space at either end.
    text: String,
    /// A bit for each byte of the source, set if that byte is still in the text.
    kept: Vec<u64>,
}

/// A line that is not blank.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub offset: usize,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn end(self) -> usize {
        self.offset + self.text.len()
    }

    /// The number of line breaks up to the `next` line that is not blank.
    pub fn breaks_before(self, next: Self) -> usize {
        next.offset - self.end()
    }

    /// Whether the line is tiles and nothing else.
    pub fn is_row(self) -> bool {
        self.text.bytes().all(is_tile)
    }
}

/// The lines of what is left of a text. Unlike a split, it passes a run of blank ones in one go.
#[derive(Clone)]
pub struct Lines<'a>(Line<'a>);

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let blank = self.0.text.bytes().position(|byte| byte != b'\n')?;
        let (offset, rest) = (self.0.offset + blank, &self.0.text[blank..]);
        let (text, rest) = rest.split_at(rest.find('\n').unwrap_or(rest.len()));
        self.0 = Line { offset: offset + text.len(), text: rest };
        Some(Line { offset, text })
    }
}

impl DoubleEndedIterator for Lines<'_> {
    fn next_back(&mut self) -> Option<Self::Item> {
        let rest = &self.0.text[..=self.0.text.bytes().rposition(|byte| byte != b'\n')?];
        let (rest, text) = rest.split_at(rest.rfind('\n').map_or(0, |at| at + 1));
        self.0.text = rest;
        Some(Line { offset: self.0.offset + rest.len(), text })
    }
}

impl<'a> Sheet<'a> {
    pub fn new(source: &'a [u8]) -> Self {
        let mut text = String::with_capacity(source.len());
        for chunk in source.utf8_chunks() {
            text.push_str(chunk.valid());
            text.extend(chunk.invalid().iter().map(|_| char::from(STRAY)));
        }
        let mut sheet = Self { source, text, kept: vec![u64::MAX; source.len().div_ceil(WORD)] };
        sheet.edit(|_| ());
        sheet
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn lines(&self) -> Lines<'_> {
        Lines(Line { offset: 0, text: &self.text })
    }

    /// Where the byte at `offset` of the text stands in the user's file.
    pub fn place(&self, offset: usize) -> Place {
        let mut before = offset;
        for (index, &word) in self.kept.iter().enumerate() {
            let count = word.count_ones() as usize;
            if before < count {
                return Place::new(self.source, index * WORD + ones(word).nth(before).unwrap_or(0));
            }
            before -= count;
        }
        Place::new(self.source, self.source.len())
    }

    /// Lets `step` overwrite whole characters, mostly with [`ERASED`], and then tidies up.
    pub fn edit(&mut self, step: impl FnOnce(&mut [u8])) {
        let mut bytes = std::mem::take(&mut self.text).into_bytes();
        step(&mut bytes);
        self.compact(&mut bytes);
        if bytes.contains(&b'\r') {
            end_lines_in_lf(&mut bytes);
        }
        bytes.split_mut(|&byte| byte == b'\n').for_each(trim);
        self.compact(&mut bytes);
        self.text = String::from_utf8(bytes).expect("steps erase whole characters");
    }

    pub fn edit_lines(&mut self, step: impl FnMut(&mut [u8])) {
        self.edit(|bytes| bytes.split_mut(|&byte| byte == b'\n').for_each(step));
    }

    pub fn erase(&mut self, ranges: impl IntoIterator<Item = Range<usize>>) {
        self.edit(|bytes| ranges.into_iter().for_each(|range| bytes[range].fill(ERASED)));
    }

    /// Closes the gaps that erased bytes leave, and clears their bits. The set bits of `kept` pair
    /// off in order with the bytes of the text.
    fn compact(&mut self, bytes: &mut Vec<u8>) {
        if !bytes.contains(&ERASED) {
            return;
        }
        let (mut from, mut to) = (0, 0);
        for word in &mut self.kept {
            let piece = from..bytes.len().min(from + word.count_ones() as usize);
            from = piece.end;
            if bytes[piece.clone()].contains(&ERASED) {
                for (bit, index) in ones(*word).zip(piece) {
                    let byte = bytes[index];
                    bytes[to] = byte;
                    to += usize::from(byte != ERASED);
                    *word ^= u64::from(byte == ERASED) << bit;
                }
            } else {
                bytes.copy_within(piece.clone(), to);
                to += piece.len();
            }
        }
        bytes.truncate(to);
    }
}

/// The CR of a CRLF is left for [`trim`].
fn end_lines_in_lf(bytes: &mut [u8]) {
    for index in 0..bytes.len() {
        if bytes[index] == b'\r' && bytes.get(index + 1) != Some(&b'\n') {
            bytes[index] = b'\n';
        }
    }
}

fn trim(line: &mut [u8]) {
    if line.first().is_none_or(u8::is_ascii_graphic) && line.last().is_none_or(u8::is_ascii_graphic)
    {
        return;
    }
    // A byte order mark turns up inside a file when files are joined, and is as invisible.
    let blank =
        |character: char| character.is_whitespace() || matches!(character, '\u{FEFF}' | '\u{200B}');
    let Ok(text) = str::from_utf8(line) else { return };
    let text = text.trim_end_matches(blank);
    let (start, end) = (text.len() - text.trim_start_matches(blank).len(), text.len());
    line[..start].fill(ERASED);
    line[end..].fill(ERASED);
}
