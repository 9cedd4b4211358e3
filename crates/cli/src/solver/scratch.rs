//! A private temporary folder that goes away, whatever a solver leaves in it.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io};

use walkdir::WalkDir;

/// The variable that holds the path of [`Scratch::grid`]. It also marks a process as the solver's.
pub const MARK: &str = "LAVABEAM_GRID";

pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        // It holds copies of private files.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let place = env::temp_dir();
        let naming = |error| io::Error::other(format!("{}: {error}", place.display()));
        let folder =
            builder.prefix("lavabeam-").tempdir_in(dunce::canonicalize(&place).map_err(naming)?)?;
        Ok(Self(folder.keep()))
    }

    /// With no link on the way to it.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The file that holds the grid of each run.
    pub fn grid(&self) -> PathBuf {
        self.0.join("input.txt")
    }

    /// Makes a folder in it.
    pub fn folder(&self, name: &str) -> io::Result<PathBuf> {
        let folder = self.0.join(name);
        fs::create_dir_all(&folder).map(|()| folder)
    }

    /// A folder's time moves when a file appears in it, and not when one only grows, as a log does.
    pub fn time_since_new_file(&self) -> Duration {
        let entries = WalkDir::new(self.path()).into_iter().flatten();
        let age =
            |folder: walkdir::DirEntry| folder.metadata().ok()?.modified().ok()?.elapsed().ok();
        let ages = entries.filter(|entry| entry.file_type().is_dir()).filter_map(age);
        ages.min().unwrap_or(Duration::MAX)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        remove(&self.0);
    }
}

/// Removes `folder`, even if the solver has made some of it read-only.
pub fn remove(folder: &Path) {
    if fs::remove_dir_all(folder).is_err() {
        // Nothing more can be done if this fails too.
        let _ = unlock(folder).and_then(|()| fs::remove_dir_all(folder));
    }
}

/// Makes all under `path` writable. Links are not followed.
fn unlock(path: &Path) -> io::Result<()> {
    let found = fs::symlink_metadata(path)?;
    #[cfg(unix)]
    if found.is_dir() {
        fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    }
    #[cfg(windows)]
    if !found.is_symlink() {
        let mut permissions = found.permissions();
        permissions.set_readonly(false);
        fs::set_permissions(path, permissions)?;
    }
    if found.is_dir() {
        fs::read_dir(path)?.try_for_each(|entry| unlock(&entry?.path()))?;
    }
    Ok(())
}
