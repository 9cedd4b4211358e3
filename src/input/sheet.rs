//! The text being cleaned, which remembers where its bytes stood in the file.
//!
//! Lines, rows and literals are all plain slices of that text, called pieces. A piece's address
//! tells where it stands, so no step counts offsets. To change the text, a step marks up a [`Draft`].

use std::iter;
use std::ops::Range;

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

/// A copy of a sheet's text, in which whole characters may be overwritten.
pub struct Draft {
    /// The address of that text.
    origin: usize,
    bytes: Vec<u8>,
}

impl Draft {
    pub fn at(&mut self, piece: &str) -> &mut [u8] {
        &mut self.bytes[piece.as_ptr().addr() - self.origin..][..piece.len()]
    }

    pub fn erase(&mut self, piece: &str) {
        self.at(piece).fill(ERASED);
    }
}

/// The lines that are not blank. Unlike a split, it passes a run of blank ones in one go.
pub fn lines(mut text: &str) -> impl Iterator<Item = &str> {
    iter::from_fn(move || {
        let rest = text.trim_ascii_start();
        let line = rest.split('\n').next()?;
        text = &rest[line.len()..];
        (!line.is_empty()).then_some(line)
    })
}

pub fn last_line(text: &str) -> Option<&str> {
    text.trim_ascii_end().rsplit('\n').next().filter(|line| !line.is_empty())
}

impl<'a> Sheet<'a> {
    pub fn new(source: &'a [u8]) -> Self {
        let mut bytes = Vec::with_capacity(source.len());
        for chunk in source.utf8_chunks() {
            bytes.extend(chunk.valid().as_bytes());
            bytes.extend(chunk.invalid().iter().map(|_| STRAY));
        }
        let kept = vec![u64::MAX; source.len().div_ceil(WORD)];
        let mut sheet = Self { source, text: String::new(), kept };
        sheet.adopt(Draft { origin: 0, bytes });
        sheet
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn lines(&self) -> impl Iterator<Item = &str> {
        lines(&self.text)
    }

    fn range(&self, piece: &str) -> Range<usize> {
        let start = piece.as_ptr().addr() - self.text.as_ptr().addr();
        start..start + piece.len()
    }

    pub fn before(&self, piece: &str) -> &str {
        &self.text[..self.range(piece).start]
    }

    pub fn after(&self, piece: &str) -> &str {
        &self.text[self.range(piece).end..]
    }

    pub fn between(&self, left: &str, right: &str) -> &str {
        &self.text[self.range(left).end..self.range(right).start]
    }

    pub fn breaks_after(&self, piece: &str) -> usize {
        self.after(piece).bytes().take_while(|&byte| byte == b'\n').count()
    }

    /// The shortest piece that holds both.
    pub fn cover(&self, one: &str, other: &str) -> &str {
        let (one, other) = (self.range(one), self.range(other));
        &self.text[one.start.min(other.start)..one.end.max(other.end)]
    }

    /// Where the `piece` starts in the user's file.
    pub fn place(&self, piece: &str) -> Place {
        let mut before = self.range(piece).start;
        for (index, &word) in self.kept.iter().enumerate() {
            let count = word.count_ones() as usize;
            if before < count {
                return Place::new(self.source, index * WORD + ones(word).nth(before).unwrap_or(0));
            }
            before -= count;
        }
        Place::new(self.source, self.source.len())
    }

    pub fn draft(&self) -> Draft {
        Draft { origin: self.text.as_ptr().addr(), bytes: self.text.clone().into_bytes() }
    }

    pub fn without<'p>(&self, pieces: impl IntoIterator<Item = &'p str>) -> Draft {
        let mut draft = self.draft();
        pieces.into_iter().for_each(|piece| draft.erase(piece));
        draft
    }

    /// Tidies the draft up, and makes it the text.
    pub fn adopt(&mut self, Draft { mut bytes, .. }: Draft) {
        self.compact(&mut bytes);
        if bytes.contains(&b'\r') {
            end_lines_in_lf(&mut bytes);
        }
        bytes.split_mut(|&byte| byte == b'\n').for_each(trim);
        self.compact(&mut bytes);
        self.text = String::from_utf8(bytes).expect("steps erase whole characters");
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
