//! Writing a file whole or not at all.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::Path;

use crate::failure::{Failure, Result};
use crate::terminal::console;

/// Writes `bytes` to `path`. If that fails, a file that was there is as it was.
pub fn save(path: &Path, bytes: &[u8]) -> Result {
    replace(path, bytes).map_err(|error| {
        // The error's own text would name the temporary file.
        let cause = match error.kind() {
            io::ErrorKind::NotFound => "no such folder".into(),
            kind => kind.to_string(),
        };
        Failure::new(format!("can't write {}: {cause}", console::name(path)))
    })
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Through a link to its target, so that the link survives.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let old = fs::metadata(&path).ok();
    if let Some(old) = &old {
        // A rename would get past a read-only file, and would replace a device or a pipe.
        let mut file = OpenOptions::new().write(true).open(&path)?;
        if !old.is_file() {
            return file.write_all(bytes);
        }
    }
    let create = |path: &Path| OpenOptions::new().write(true).create_new(true).open(path);
    let mut file =
        tempfile::Builder::new().make_in(path.parent().unwrap_or(Path::new(".")), create)?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(&path)?;
    Ok(())
}
