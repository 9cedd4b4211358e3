//! What `--save` may replace.

use std::fs;
use std::path::{Path, PathBuf};

use lavabeam::Note;

use crate::failure::{Failure, Result};
use crate::files::save::is_descriptor;
use crate::files::text;
use crate::terminal::console;

/// That of the puzzle's example. A larger grid may be somebody's input.
const LARGEST_SIDE: usize = 10;

/// Fails unless `path` is free, empty or a small bare grid, and is none of the `named` files.
pub fn refuse_to_replace(path: &Path, named: &[PathBuf]) -> Result {
    // A device, even one that leads to a file, is only written to.
    if !path.is_file() || is_descriptor(path) {
        return Ok(());
    }
    let is_named =
        named.iter().any(|other| fs::canonicalize(other).ok() == fs::canonicalize(path).ok());
    if !is_named
        && text::read(path).is_some_and(|bytes| bytes.is_empty() || is_small_bare_grid(&bytes))
    {
        return Ok(());
    }
    Err(Failure::new(format!(
        "--save would overwrite {}; choose another name, or delete that file first",
        console::name(path)
    )))
}

fn is_small_bare_grid(bytes: &[u8]) -> bool {
    lavabeam::read(bytes).is_ok_and(|reading| {
        let size = reading.contraption.size();
        let is_bare = reading.notes.iter().all(|note| matches!(note, Note::NotSquare { .. }));
        is_bare && size.rows.max(size.cols) <= LARGEST_SIDE
    })
}
