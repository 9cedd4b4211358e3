//! Writing a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use crate::failure::{Failure, Result};
use crate::signals::Interrupt;
use crate::terminal::console;

/// Writes `bytes` to `path`. If that fails, a file that was there is as it was.
pub fn save(path: &Path, bytes: &[u8]) -> Result {
    let failure = |error: io::Error| {
        let cause = match error.kind() {
            io::ErrorKind::NotFound => "no such folder".into(),
            kind => kind.to_string(),
        };
        Failure::new(format!("can't write {}: {cause}", console::name(path)))
    };
    if let Some(mut stream) = stream_at(path).map_err(failure)? {
        return io::stdout().flush().and_then(|()| stream.write_all(bytes)).map_err(failure);
    }
    // A signal waits until no draft is left. A stream may block, so it can't wait for that.
    let interrupt = Interrupt::catch()?;
    replace(path, bytes).map_err(failure)?;
    interrupt.check()
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = dunce::canonicalize(path).unwrap_or_else(|_| path.into());
    let folder = path.parent().unwrap_or(&path);
    // The draft isn't named after the file, whose name may be as long as a name can be.
    let mut draft = tempfile::Builder::new()
        .prefix(".lavabeam-")
        .make_in(folder, |draft| File::create_new(draft))?;
    #[cfg(unix)]
    if let Ok(old) = fs::metadata(&path) {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away, but the group may be one of ours.
        let _ = fchown(&draft, None, Some(old.gid()));
        let _ = fchown(&draft, Some(old.uid()), None);
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}

/// A device, a pipe, or a file that our caller has open, and may have written to already.
fn stream_at(path: &Path) -> io::Result<Option<File>> {
    #[cfg(unix)]
    if let Some(stream) = own_stream(path) {
        return Ok(Some(stream));
    }
    if !path.exists() && !path.is_symlink() {
        return Ok(None);
    }
    // Unlike a rename, this respects a read-only file, and gives a dangling link its target.
    let file = File::options().append(true).create(true).open(path)?;
    Ok((is_descriptor(path) || !file.metadata()?.is_file()).then_some(file))
}

/// Whether `path` is the name of a stream that our caller has opened, or a link to that.
pub fn is_descriptor(path: &Path) -> bool {
    let is_one = |path: &Path| {
        ["/dev/fd", "/dev/stdout", "/dev/stderr"].iter().any(|it| path.starts_with(it))
    };
    is_one(path) || fs::read_link(path).is_ok_and(|target| is_one(&target))
}

/// Our standard output or error, if that is the file at `path`. Opened anew, it would keep a
/// position of its own, and what is printed next would overwrite it.
#[cfg(unix)]
fn own_stream(path: &Path) -> Option<File> {
    use std::os::fd::AsFd;
    use std::os::unix::fs::MetadataExt;

    let identity = |file: fs::Metadata| (file.dev(), file.ino());
    let wanted = identity(fs::metadata(path).ok()?);
    let streams = [io::stdout().as_fd(), io::stderr().as_fd()].map(|fd| fd.try_clone_to_owned());
    let mut streams = streams.into_iter().flatten().map(File::from);
    streams.find(|stream| stream.metadata().is_ok_and(|file| identity(file) == wanted))
}
