//! Where a grid comes from: a file or standard input. Every command loads through here.

use std::fmt::Display;
use std::fs::{File, Metadata};
use std::io::{self, BufReader, IsTerminal, Read};
use std::path::Path;

use lavabeam::unstable;
use lavabeam::{Contraption, MAX_INPUT_BYTES, OutOfMemory, Reading};
use lavabeam_diagnose::explain;

use crate::failure::{Failure, Result};
use crate::terminal::{console, progress};

const SAMPLE: &str = include_str!("../../../../samples/puzzle.txt");

#[derive(Clone, Copy)]
pub struct Source<'a> {
    /// `-` for standard input.
    pub path: &'a Path,
    /// Our sample stands in for standard input.
    is_sample: bool,
}

impl<'a> Source<'a> {
    pub fn new(file: Option<&'a Path>) -> Result<Self> {
        let source = Self::or_sample(file);
        if source.is_sample {
            return Err(Failure::new("no input: name a FILE, or pipe a grid in"));
        }
        Ok(source)
    }

    pub fn at(path: &'a Path) -> Self {
        Self { path, is_sample: false }
    }

    pub fn or_sample(file: Option<&'a Path>) -> Self {
        let unnamed = || Self { path: Path::new("-"), is_sample: io::stdin().is_terminal() };
        file.map_or_else(unnamed, Self::at)
    }

    pub fn is_stdin(self) -> bool {
        self.path.as_os_str() == "-"
    }

    pub fn name(self) -> String {
        if self.is_sample {
            "the sample".into()
        } else if self.is_stdin() {
            "standard input".into()
        } else {
            console::name(self.path)
        }
    }

    pub fn failure(self, cause: impl Display) -> Failure {
        Failure::new(format!("{}: {cause}", self.name()))
    }

    /// Reads the grid, and passes on the reader's notes.
    pub fn load(self) -> Result<Contraption> {
        Ok(self.load_with_note()?.0)
    }

    /// The same, for a command that will hide standard error.
    pub fn load_with_note(self) -> Result<(Contraption, Option<String>)> {
        if self.is_sample {
            const NOTE: &str = "this is our sample; name a FILE to see your own grid";
            console::note(NOTE);
            return Ok((SAMPLE.parse().map_err(|error| self.failure(error))?, Some(NOTE.into())));
        }
        let reading = self.stream().map_or_else(|| self.read(), Ok)?;
        let notes: Vec<String> = reading.notes.iter().map(ToString::to_string).collect();
        let note = (!notes.is_empty()).then(|| notes.join("; "));
        if let Some(note) = &note {
            console::note(&format!("{}: {note}", self.name()));
        }
        Ok((reading.contraption, note))
    }

    pub fn bytes(self) -> Result<Vec<u8>> {
        let bytes = self.bounded().map_err(|error| match error.kind() {
            io::ErrorKind::OutOfMemory => self.failure(OutOfMemory::default()),
            io::ErrorKind::NotFound => self.failure("no such file"),
            _ if self.path.is_dir() => self.failure("this is a folder; name a file in it"),
            _ => self.failure(error),
        })?;
        if bytes.len() > MAX_INPUT_BYTES {
            let limit = MAX_INPUT_BYTES >> 20;
            return Err(self.failure(format!("the input is larger than the limit of {limit} MiB")));
        }
        Ok(bytes)
    }

    fn read(self) -> Result<Reading> {
        let bytes = self.bytes()?;
        let reading = progress::during(bytes.len(), "reading the grid", || lavabeam::read(&bytes));
        reading.map_err(|error| {
            const TO_COMPARE: &str =
                "to compare a map with the right one: lavabeam explain INPUT --map MAP";
            if explain::is_refused_as_map(&error) {
                return self.failure(format!("{error}\n  hint: {TO_COMPARE}"));
            }
            self.failure(error)
        })
    }

    /// The quick way, for a large file that holds a clean grid. It may give up halfway, so it
    /// isn't tried on a pipe, which can't be read a second time.
    fn stream(self) -> Option<Reading> {
        const LARGE: u64 = 1 << 16;
        if self.is_stdin() {
            return None;
        }
        let len = self.path.metadata().ok().filter(Metadata::is_file)?.len();
        if len < LARGE {
            return None;
        }
        let file = BufReader::new(File::open(self.path).ok()?);
        progress::during(len as usize, "reading the grid", || unstable::read_clean(file, len))
    }

    /// At most one byte more than the limit, so that an endless pipe ends in an error.
    fn bounded(self) -> io::Result<Vec<u8>> {
        let most = MAX_INPUT_BYTES as u64 + 1;
        let mut bytes = Vec::new();
        if self.is_stdin() {
            io::stdin().lock().take(most).read_to_end(&mut bytes)?;
        } else {
            let file = File::open(self.path)?;
            bytes.try_reserve_exact(file.metadata()?.len().min(most) as usize)?;
            file.take(most).read_to_end(&mut bytes)?;
        }
        bytes.shrink_to_fit();
        Ok(bytes)
    }
}
