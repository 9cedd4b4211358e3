//! Bytes to text: byte order marks, UTF-16, and files that are no text at all.

use std::borrow::Cow;

use super::error::{self, InputError};

/// How much of a file decides whether it is text.
const HEAD: usize = 512;

/// The text as UTF-8 without a byte order mark. Stray bytes stay, to be reported with their place.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, [u8]>, InputError> {
    let text: Cow<'_, [u8]> = match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] => rest.into(),
        [0xFF, 0xFE, rest @ ..] => from_utf16(rest, u16::from_le_bytes).into(),
        [0xFE, 0xFF, rest @ ..] => from_utf16(rest, u16::from_be_bytes).into(),
        _ => bytes.into(),
    };
    let head = &text[..text.len().min(HEAD)];
    let controls =
        head.iter().filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace());
    let strays: usize = head.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
    if head.starts_with(b"\0GITCRYPT") {
        Err(error::GIT_CRYPT)
    } else if head.contains(&0) || (strays > 0 && controls.count() > 2) {
        Err(error::BINARY)
    } else {
        Ok(text)
    }
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Vec<u8> {
    let (pairs, odd) = bytes.as_chunks::<2>();
    let characters = char::decode_utf16(pairs.iter().copied().map(unit))
        .map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER))
        .chain(odd.iter().map(|_| char::REPLACEMENT_CHARACTER));
    characters.collect::<String>().into_bytes()
}
