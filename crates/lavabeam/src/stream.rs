//! Packs a clean grid while it is read, so that its text is never in memory all at once. Fresh
//! pages for the text of a large grid would cost more than reading and packing it together.

use std::io::{BufRead, Read};

use crate::contraption::{Contraption, SizeError};
use crate::grid::Size;
use crate::input::{MAX_INPUT_BYTES, Note, Reading};
use crate::memory;

/// The longest row that is worth it.
const LONGEST_ROW: u64 = 1 << 20;
/// About so many bytes are read at a time.
const BLOCK: usize = 1 << 16;

/// The grid in the `len` bytes of `text`, if those are equal rows of tiles that end all in LF or
/// all in CRLF. On anything else it gives up, and [`read`](crate::read) must be given all the bytes.
pub fn read_clean(text: impl BufRead, len: u64) -> Option<Reading> {
    let contraption = read_in_blocks(text, len, BLOCK)?;
    Some(Reading { notes: Note::on_size(contraption.size()).into_iter().collect(), contraption })
}

fn read_in_blocks(mut text: impl BufRead, len: u64, bytes_at_once: usize) -> Option<Contraption> {
    let len = usize::try_from(len).ok().filter(|&len| len <= MAX_INPUT_BYTES)?;
    let mut first_line = Vec::new();
    let line = text.by_ref().take(LONGEST_ROW).read_until(b'\n', &mut first_line).ok()?;
    let ending = [&b"\r\n"[..], b"\n"].into_iter().find(|ending| first_line.ends_with(ending))?;
    let size = Size::new(len.div_ceil(line), line - ending.len());
    SizeError::check(size).ok()?;
    let mut contraption = Contraption::empty(size).ok()?;

    // The last row need have no ending.
    let missing = if len.is_multiple_of(line) { &[] } else { ending };
    let mut text = first_line.as_slice().chain(text).chain(missing);
    let rows_at_once = bytes_at_once.div_ceil(line).min(size.rows);
    let mut block = memory::filled(rows_at_once * line, 0).ok()?;
    for first in (0..size.rows).step_by(rows_at_once) {
        let block = &mut block[..rows_at_once.min(size.rows - first) * line];
        text.read_exact(block).ok()?;
        let lines = block.chunks(line);
        let ends_well = |line: &[u8]| line[size.cols..].iter().zip(ending).all(|(a, b)| a == b);
        let rows = lines.clone().map(|line| &line[..size.cols]);
        if !lines.clone().all(ends_well) || !contraption.packed_mut().fill_rows(first, rows) {
            return None;
        }
    }
    // The file may have grown since it was measured.
    text.fill_buf().ok()?.is_empty().then_some(contraption)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{contraptions, seeded};

    fn streamed(text: &[u8], block: usize) -> Option<Contraption> {
        read_in_blocks(text, text.len() as u64, block)
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_clean_grid_is_read(
            contraption in contraptions(),
            ending in prop::sample::select(&["\n", "\r\n"][..]),
            block in 1..500usize,
        ) {
            let text = contraption.to_string().replace('\n', ending);
            prop_assert_eq!(streamed(text.as_bytes(), block), Some(contraption.clone()));
            if contraption.size().rows > 1 {
                prop_assert_eq!(streamed(text.trim_end().as_bytes(), block), Some(contraption));
            }
        }

        #[test]
        fn a_changed_text_is_refused_or_read_as_the_reader_reads_it(
            contraption in contraptions(),
            place: prop::sample::Index,
            removed in 0..3usize,
            added in prop::collection::vec(prop::sample::select(&b"./\r\n x"[..]), 0..3),
            block in 1..500usize,
        ) {
            let mut text = contraption.to_string().into_bytes();
            let place = place.index(text.len());
            text.splice(place..text.len().min(place + removed), added);
            if let Some(contraption) = streamed(&text, block) {
                prop_assert_eq!(crate::read(&text).unwrap().contraption, contraption);
            }
        }
    }

    #[test]
    fn the_notes_are_the_readers() {
        let text = format!("{}\n", ".".repeat(110)).repeat(220).into_bytes();
        let reading = read_clean(&text[..], text.len() as u64).unwrap();
        assert_eq!((reading.notes.len(), &reading), (1, &crate::read(&text).unwrap()));
    }

    #[test]
    fn a_file_that_changed_its_length_is_refused() {
        for len in [2, 3, 5, 6, 12] {
            assert_eq!(read_clean(&b"..\n..\n..\n"[..], len), None, "{len}");
        }
    }
}
