//! Telling text files from the rest, and reading them.

use std::fs;
use std::io::Read;
use std::path::Path;

const LARGEST: u64 = 4 << 20;

/// Whether this is a plain file of text, and not too large.
pub fn is_text(path: &Path) -> bool {
    const HEAD: u64 = 1024;
    let mut head = Vec::new();
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() <= LARGEST)
        && fs::File::open(path).and_then(|file| file.take(HEAD).read_to_end(&mut head)).is_ok()
        && !decode(&head).contains('\0')
}

/// The bytes of a file that [`is_text`].
pub fn read(path: &Path) -> Option<Vec<u8>> {
    is_text(path).then(|| fs::read(path).ok())?
}

/// As UTF-8, unless a byte order mark says otherwise.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}
