//! Where the solver finds the grid.
//!
//! A solver that reads a fixed path runs in a stand-in for the working folder, in which that one
//! path is our grid. The user's own file is never opened for writing, so there is nothing to put
//! back, however we end.

use std::fs;
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

/// Files and folders are copied while they are small. A link would let a script that resolves its own
/// location find the real input, and would pass its writes through.
const LARGEST_FILE: u64 = 1 << 20;
const LARGEST_FOLDER: usize = 300;
const MOST_COPIED: u64 = 64 << 20;

pub struct Stage {
    /// The solver's working folder, if not the user's.
    folder: Option<PathBuf>,
    pub grid: PathBuf,
    root: TempDir,
}

impl Stage {
    pub fn new(fixed_path: Option<&Path>) -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        // It may hold copies of private files.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let root = builder.prefix("lavabeam-").tempdir()?;
        let Some(path) = fixed_path else {
            return Ok(Self { folder: None, grid: root.path().join("input.txt"), root });
        };

        // The stand-in starts as high up as the path climbs.
        let here = std::env::current_dir()?;
        let climbs = path.components().filter(|part| *part == Component::ParentDir).count();
        let top = here
            .ancestors()
            .nth(climbs)
            .ok_or_else(|| io::Error::other("the path climbs too high"))?;
        let mut mirror = Mirror { copied: 0 };
        let mut at = root.path().join("work");
        mirror.fill(top, &at)?;
        for part in here.strip_prefix(top).map_err(io::Error::other)?.components() {
            at = mirror.enter(at, part)?;
        }
        let folder = Some(at.clone());
        for part in path.parent().into_iter().flat_map(Path::components) {
            at = mirror.enter(at, part)?;
        }
        let name = path.file_name().ok_or_else(|| io::Error::other("the path names no file"))?;
        Ok(Self { folder, grid: at.join(name), root })
    }

    pub fn apply(&self, command: &mut Command) {
        if let Some(folder) = &self.folder {
            command.current_dir(folder).env("PWD", folder);
            // Otherwise `include_str!` would leave our grid in a build that Cargo thinks is fresh.
            command.env("CARGO_TARGET_DIR", self.root.path().join("target"));
        }
    }

    pub fn put(&self, grid: &str) -> io::Result<()> {
        // What is there may be a link to the user's file, so it is removed and never written to.
        let _ = fs::remove_file(&self.grid);
        fs::File::create_new(&self.grid)?.write_all(grid.as_bytes())
    }
}

struct Mirror {
    copied: u64,
}

impl Mirror {
    /// Takes one step from `at`, and makes sure that it ends in a real folder of ours.
    fn enter(&mut self, mut at: PathBuf, step: Component<'_>) -> io::Result<PathBuf> {
        match step {
            Component::CurDir => {}
            Component::ParentDir => drop(at.pop()),
            Component::Normal(name) => {
                at.push(name);
                if let Ok(real) = fs::read_link(&at) {
                    fs::remove_file(&at).or_else(|_| fs::remove_dir(&at))?;
                    self.fill(&real, &at)?;
                }
                fs::create_dir_all(&at)?;
            }
            Component::RootDir | Component::Prefix(_) => {
                return Err(io::Error::other(
                    "only a path relative to the working folder can be stood in for",
                ));
            }
        }
        Ok(at)
    }

    fn fill(&mut self, real: &Path, stand_in: &Path) -> io::Result<()> {
        fs::create_dir(stand_in)?;
        for entry in fs::read_dir(real)? {
            let entry = entry?;
            let (from, to) = (entry.path(), stand_in.join(entry.file_name()));
            let kind = entry.metadata().ok().filter(|_| self.copied < MOST_COPIED);
            match kind {
                Some(kind)
                    if kind.is_dir()
                        && count_down(&from, LARGEST_FOLDER).is_some()
                        && !to.starts_with(&from) =>
                {
                    self.fill(&from, &to)?;
                }
                Some(kind)
                    if kind.is_file()
                        && kind.len() <= LARGEST_FILE
                        && fs::copy(&from, &to).is_ok() =>
                {
                    // A file takes at least a block.
                    self.copied += kind.len().max(4096);
                }
                _ => link(&from, &to)?,
            }
        }
        Ok(())
    }
}

/// What is left of `allowed` after one for everything under `folder`, if it can all be read.
fn count_down(folder: &Path, allowed: usize) -> Option<usize> {
    fs::read_dir(folder).ok()?.try_fold(allowed, |allowed, entry| {
        let (entry, allowed) = (entry.ok()?, allowed.checked_sub(1)?);
        if entry.file_type().ok()?.is_dir() {
            count_down(&entry.path(), allowed)
        } else {
            Some(allowed)
        }
    })
}

#[cfg(unix)]
fn link(from: &Path, to: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(from, to)
}

#[cfg(windows)]
fn link(from: &Path, to: &Path) -> io::Result<()> {
    use std::os::windows::fs::{symlink_dir, symlink_file};
    if from.is_dir() { symlink_dir(from, to) } else { symlink_file(from, to) }
}
