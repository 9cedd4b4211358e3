//! The two ways round the copy: our own `--save`, and an absolute path in the solver.

use std::collections::HashSet;
use std::fs;
use std::hash::BuildHasher;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use lavabeam::{Note, Tile};
use lavabeam_diagnose::check::Job;
use lavabeam_diagnose::mistakes::grids::optics;

use super::texts::{self, Text};
use crate::failure::{Failure, Result};
use crate::files::save::save;
use crate::terminal::console;

const EXAMPLE_SIDE: usize = 10;

/// Fails if `path` is one of the `named` files, or looks like a puzzle input.
pub fn refuse_to_save_over(
    path: &Path,
    named: impl IntoIterator<Item = impl AsRef<Path>>,
) -> Result {
    let Ok(target) = path.canonicalize() else { return Ok(()) };
    let is_named = named.into_iter().any(|it| fs::canonicalize(it).is_ok_and(|it| it == target));
    if is_named || texts::read(path).is_some_and(|bytes| may_be_input(&bytes)) {
        return Err(Failure::new(format!(
            "--save would overwrite {}, which may be your input or your solver; choose another name",
            console::name(path)
        )));
    }
    Ok(())
}

/// A grid that `--save` wrote is bare, and has been shrunk until it is small or nearly empty.
fn may_be_input(bytes: &[u8]) -> bool {
    let Ok(reading) = lavabeam::read(bytes) else {
        // A damaged input is still the user's.
        let is_row = |word: &&str| {
            word.len() > EXAMPLE_SIDE && word.chars().all(|it| Tile::try_from(it).is_ok())
        };
        return texts::decode(bytes).split_whitespace().filter(is_row).count() > EXAMPLE_SIDE;
    };
    let size = reading.contraption.size();
    let is_bare = reading.notes.iter().all(|note| matches!(note, Note::NotSquare { .. }));
    let is_small = size.rows.min(size.cols) <= EXAMPLE_SIDE;
    let is_nearly_empty = 50 * optics(&reading.contraption).len() < size.area();
    !(is_bare && (is_small || is_nearly_empty))
}

/// Puts back an input that has changed during the check, and any file that has got a grid of ours.
#[derive(Default)]
pub struct Guard {
    /// The hashes of what the solver was given. A file that holds such a text holds no edit.
    handed_out: HashSet<u64>,
}

impl Guard {
    pub fn hand_out(&mut self, job: &Job) {
        for text in job.files.iter().map(|file| &file.text).chain([&job.text]) {
            self.handed_out.insert(self.hash(text));
        }
    }

    pub fn restore(&self, text: &Text) -> Result {
        let Some(before) = &text.bytes else { return Ok(()) };
        let now = text.real.is_file().then(|| fs::read(&text.real).ok()).flatten();
        if now.as_ref() == Some(before) {
            return Ok(());
        }
        let is_ours = now
            .as_ref()
            .is_some_and(|now| self.handed_out.contains(&self.hash(&texts::decode(now))));
        if !is_ours && !is_plain_input(before) {
            return Ok(());
        }
        let name = console::printable(&text.name);
        let failure = |error| {
            Failure::new(format!("{name} changed during the check, and can't be put back: {error}"))
        };
        let edit = now.filter(|_| !is_ours);
        let aside = edit.map(|edit| keep_aside(&text.real, &edit)).transpose().map_err(failure)?;
        fs::create_dir_all(text.real.with_file_name("")).map_err(failure)?;
        save(&text.real, before)?;
        let kept = aside.map(|path| format!("; the changed text is in {}", console::name(&path)));
        console::note(&format!(
            "{name} changed during the check, perhaps through an absolute path in the solver, and \
             has been put back{}",
            kept.unwrap_or_default()
        ));
        Ok(())
    }

    fn hash(&self, text: &str) -> u64 {
        self.handed_out.hasher().hash_one(text)
    }
}

/// People go on editing their code and their small examples while a check runs.
fn is_plain_input(bytes: &[u8]) -> bool {
    const TITLE_AND_ANSWERS: usize = 4;
    lavabeam::read(bytes).is_ok_and(|reading| {
        let rows = reading.contraption.size().rows;
        let lines = texts::decode(bytes).trim().lines().count();
        let is_source = reading.notes.contains(&Note::Strings) || lines > rows + TITLE_AND_ANSWERS;
        rows > EXAMPLE_SIDE && !is_source
    })
}

fn keep_aside(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let mut prefix = path.file_name().unwrap_or_default().to_owned();
    prefix.push(".changed-");
    let mut aside = tempfile::NamedTempFile::with_prefix_in(prefix, path.with_file_name(""))?;
    aside.write_all(bytes)?;
    Ok(aside.keep()?.1)
}
