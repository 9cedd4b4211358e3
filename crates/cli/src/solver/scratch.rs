//! A private temporary folder that goes away, whatever a solver leaves in it.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io};

use tempfile::TempDir;
use walkdir::WalkDir;

use crate::terminal::console;

pub struct Scratch(TempDir);

impl Scratch {
    /// In the usual place, unless that is mounted so that no program can run from it.
    pub fn new() -> io::Result<Self> {
        let usual = Self::within(&env::temp_dir())?;
        if usual.can_execute() {
            return Ok(usual);
        }
        let others = [Some("/var/tmp".into()), env::home_dir().map(|home| home.join(".cache"))];
        let mut others = others.iter().flatten().filter_map(|place| Self::within(place).ok());
        Ok(others.find(Self::can_execute).unwrap_or_else(|| {
            console::note(
                "no program can run from the temporary folder; if the solver is one, set TMPDIR \
                 to another folder",
            );
            usual
        }))
    }

    fn within(place: &Path) -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        // It holds copies of private files.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let naming = |error| io::Error::other(format!("{}: {error}", console::name(place)));
        let place = dunce::canonicalize(place).map_err(naming)?;
        builder.prefix("lavabeam-").tempdir_in(place).map(Self)
    }

    /// With no link on the way to it.
    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Makes the solver's own temporary folder.
    pub fn for_solver(&self) -> io::Result<PathBuf> {
        let folder = self.path().join("tmp");
        fs::create_dir(&folder).map(|()| folder)
    }

    /// A folder's time moves when a file appears in it, and not when one only grows, as a log does.
    pub fn time_since_new_file(&self) -> Duration {
        let entries = WalkDir::new(self.path()).into_iter().flatten();
        let age =
            |folder: walkdir::DirEntry| folder.metadata().ok()?.modified().ok()?.elapsed().ok();
        let ages = entries.filter(|entry| entry.file_type().is_dir()).filter_map(age);
        ages.min().unwrap_or(Duration::MAX)
    }

    #[cfg(unix)]
    fn can_execute(&self) -> bool {
        use rustix::fs::{Access, access};
        let mode = std::os::unix::fs::PermissionsExt::from_mode(0o700);
        let program = tempfile::Builder::new().permissions(mode).tempfile_in(self.path());
        program.is_ok_and(|program| access(program.path(), Access::EXEC_OK).is_ok())
    }

    #[cfg(not(unix))]
    #[expect(clippy::unused_self)]
    fn can_execute(&self) -> bool {
        true
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        if fs::remove_dir_all(self.path()).is_err() {
            // The folder then has another try, as it is dropped.
            let _ = unlock(self.path());
        }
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
