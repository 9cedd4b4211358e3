//! A copy of the user's project, in which a solver can be given our grids under its input's name.
//!
//! The user's own files are never opened for writing, so there is nothing to put back, however we end.

use std::fs::{self, File};
use std::io;
use std::path::{Component, Path, PathBuf};

use super::project::{Entry, Kind};

pub struct StandIn {
    real_root: PathBuf,
    pub root: PathBuf,
}

impl StandIn {
    /// Copies `entries` to a new folder in `scratch`, for as long as it may `go_on`.
    pub fn new(
        real_root: &Path,
        entries: &[Entry],
        scratch: &Path,
        go_on: impl Fn() -> bool,
    ) -> io::Result<Self> {
        // Some solvers take the year or the day from their folder's name.
        let root = scratch.join("project").join(real_root.file_name().unwrap_or_default());
        fs::create_dir_all(&root)?;
        for Entry { path, kind } in entries.iter().take_while(|_| go_on()) {
            let (from, to) = (real_root.join(path), root.join(path));
            let copied = match kind {
                Kind::Folder => fs::create_dir(&to),
                Kind::File { .. } => copy(&from, &to),
                Kind::Link(target) => link(&root.join(target), &to),
                Kind::Shared => link(&from, &to),
                Kind::VersionControl => mark_root(&to),
            };
            // The solver couldn't have read such a file either.
            let is_unreadable = || matches!(kind, Kind::File { .. }) && File::open(&from).is_err();
            if let Some(error) = copied.err().filter(|_| !is_unreadable()) {
                return Err(io::Error::other(format!("{}: {error}", from.display())));
            }
        }
        Ok(Self { real_root: real_root.into(), root })
    }

    /// What stands in for the absolute path `real`, if that is in the project.
    pub fn of(&self, real: &Path) -> Option<PathBuf> {
        Some(self.root.join(tidied(real).strip_prefix(&self.real_root).ok()?))
    }

    /// Makes the folders for a `file` of the stand-in, and makes sure that they are ours.
    pub fn make_room_for(&self, file: &Path) -> io::Result<()> {
        let folder = file.parent().unwrap_or(file);
        let existing =
            folder.ancestors().find_map(|folder| folder.canonicalize().ok()).unwrap_or_default();
        if !existing.starts_with(self.root.canonicalize()?) {
            return Err(io::Error::other(
                "it is in a folder of dependencies, which is shared and not copied",
            ));
        }
        fs::create_dir_all(folder)
    }
}

/// Without `.` and `..`.
fn tidied(path: &Path) -> PathBuf {
    path.components().fold(PathBuf::new(), |mut tidy, step| {
        if step == Component::ParentDir {
            tidy.pop();
        } else {
            tidy.push(step);
        }
        tidy
    })
}

/// With its time, by which `make` tells what is stale.
fn copy(from: &Path, to: &Path) -> io::Result<()> {
    fs::copy(from, to)?;
    // Windows has kept it already.
    if cfg!(unix) {
        File::open(to)?.set_modified(fs::metadata(from)?.modified()?)?;
    }
    Ok(())
}

/// An empty repository, for solvers that find their root by looking for one.
fn mark_root(folder: &Path) -> io::Result<()> {
    ["objects", "refs"].iter().try_for_each(|name| fs::create_dir_all(folder.join(name)))?;
    fs::write(folder.join("HEAD"), "ref: refs/heads/main\n")
}

#[cfg(unix)]
fn link(target: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(target, link)
}

/// A junction, which unlike a symbolic link needs no privilege.
#[cfg(windows)]
fn link(target: &Path, link: &Path) -> io::Result<()> {
    junction::create(target, link)
}
