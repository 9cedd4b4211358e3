//! `--save`, and what it may replace.

use std::fs;
use std::path::Path;

use lavabeam::Note;
use lavabeam_diagnose::check::Report;

use super::args::Args;
use crate::failure::{Failure, Result};
use crate::files::save::{is_descriptor, save};
use crate::files::text;
use crate::terminal::console;

/// That of the puzzle's example. A larger grid may be somebody's input.
const LARGEST_SIDE: usize = 10;

/// `earlier` is what we have saved there ourselves, in an earlier round of `--watch`.
pub fn save_grid(args: &Args, report: &Report, earlier: &mut Option<Vec<u8>>) -> Result {
    let Some((path, shown)) = args.save.as_ref().zip(report.counterexample()) else {
        return Ok(());
    };
    // The user may have made that file in the meantime.
    if earlier.is_none() || *earlier != text::read(path) {
        refuse_to_replace(args, report.reads())?;
    }
    save(path, earlier.insert(shown.seen.puzzle.contraption.to_string().into()))?;
    console::note(&format!("saved the grid as {}", console::name(path)));
    Ok(())
}

/// Fails unless the file to save is free, empty or a small bare grid, and is neither one that another
/// argument names nor the one that the solver `reads`.
pub fn refuse_to_replace(args: &Args, reads: Option<&str>) -> Result {
    let Some(path) = &args.save else { return Ok(()) };
    // A stream, even one that leads to a file, is only written to.
    if !path.is_file() || is_descriptor(path) {
        return Ok(());
    }
    let options = args.input.iter().chain(&args.reads).map(AsRef::as_ref);
    let mut named = args.command.iter().map(Path::new).chain(options).chain(reads.map(Path::new));
    let is_named = named.any(|other| fs::canonicalize(other).ok() == fs::canonicalize(path).ok());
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
