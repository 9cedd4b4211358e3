//! The text being cleaned, which remembers where its bytes stood in the file.
//!
//! Steps look at it through [`Piece`]s. To change it, a step marks up a [`Draft`].

use super::piece::Piece;
use super::place::Place;
use crate::packed::{WORD, ones};

/// What a step writes over a byte to remove it. UTF-8 never contains it.
pub const ERASED: u8 = 0xFF;

pub struct Sheet<'a> {
    source: &'a str,
    /// Its lines end in LF and have no white space at either end.
    text: String,
    /// A bit for each byte of the source, set if that byte is still in the text.
    kept: Vec<u64>,
}

/// A copy of a sheet's text, in which whole characters may be overwritten.
pub struct Draft(Vec<u8>);

impl Draft {
    pub fn at(&mut self, piece: Piece<'_>) -> &mut [u8] {
        &mut self.0[piece.range()]
    }

    pub fn erase(&mut self, piece: Piece<'_>) {
        self.at(piece).fill(ERASED);
    }
}

impl<'a> Sheet<'a> {
    pub fn new(source: &'a str) -> Self {
        let kept = vec![u64::MAX; source.len().div_ceil(WORD)];
        let mut sheet = Self { source, text: String::new(), kept };
        sheet.adopt(Draft(source.into()));
        sheet
    }

    pub fn text(&self) -> Piece<'_> {
        Piece::all_of(&self.text)
    }

    pub fn lines(&self) -> impl Iterator<Item = Piece<'_>> {
        self.text().lines()
    }

    /// Where the `piece` starts in the user's file.
    pub fn place(&self, piece: Piece<'_>) -> Place {
        let mut before = piece.range().start;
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
        Draft(self.text.clone().into_bytes())
    }

    pub fn without<'p>(&self, pieces: impl IntoIterator<Item = Piece<'p>>) -> Draft {
        let mut draft = self.draft();
        pieces.into_iter().for_each(|piece| draft.erase(piece));
        draft
    }

    /// Tidies the draft up, and makes it the text.
    pub fn adopt(&mut self, Draft(mut bytes): Draft) {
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
