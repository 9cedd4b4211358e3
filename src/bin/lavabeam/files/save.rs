//! Writing a file whole or not at all, and changing nothing about it but its contents.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::failure::{Failure, Result};
use crate::signals::Interrupt;
use crate::terminal::console;

/// Writes `bytes` to `path`. If that fails, a file that was there is as it was.
pub fn save(path: &Path, bytes: &[u8]) -> Result {
    let failure = |error: io::Error| {
        // The error's own text would name the temporary file.
        let cause = match error.kind() {
            io::ErrorKind::NotFound => "no such folder".into(),
            kind => kind.to_string(),
        };
        Failure::new(format!("can't write {}: {cause}", console::name(path)))
    };
    match open(path).map_err(failure)? {
        Destination::Stream(mut stream) => stream.write_all(bytes).map_err(failure),
        Destination::File { target, old } => {
            // A signal waits until no draft is left. A stream may block, so it can't wait for that.
            let interrupt = Interrupt::catch()?;
            replace(&target, old, bytes).map_err(failure)?;
            interrupt.check()
        }
    }
}

enum Destination {
    Stream(File),
    File { target: PathBuf, old: Option<File> },
}

fn open(path: &Path) -> io::Result<Destination> {
    if let Some(stream) = system::own_stream(path) {
        io::stdout().flush()?;
        return Ok(Destination::Stream(stream));
    }
    // Opening comes first, because a rename would get past a read-only file.
    let old = match OpenOptions::new().write(true).open(path) {
        Ok(file) => Some(file),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    Ok(match (old, follow_links(path)) {
        (Some(device), _) if !device.metadata()?.is_file() => Destination::Stream(device),
        (old, Some(target)) => Destination::File { target, old },
        (_, None) => Destination::Stream(OpenOptions::new().append(true).open(path)?),
    })
}

/// Where symbolic links lead, whether or not a file is there yet. `None` if they lead to a
/// descriptor, such as `/dev/fd/3`: whoever opened that may have written to it already.
fn follow_links(path: &Path) -> Option<PathBuf> {
    /// More than any system follows, so a loop has already failed to open.
    const MOST_LINKS: usize = 64;
    let descriptors = fs::canonicalize("/dev/fd").ok();
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        if descriptors.is_some() && fs::canonicalize(folder_of(&path)).ok() == descriptors {
            return None;
        }
        let Ok(target) = fs::read_link(&path) else { break };
        path = folder_of(&path).join(target);
    }
    Some(path)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new("."))
}

/// Writes a draft beside `path`, and only then touches the `old` file.
fn replace(path: &Path, old: Option<File>, bytes: &[u8]) -> io::Result<()> {
    let create = |path: &Path| OpenOptions::new().write(true).create_new(true).open(path);
    let mut draft = tempfile::Builder::new().make_in(folder_of(path), create)?;
    let mut irreplaceable = None;
    if let Some(old) = old {
        let identity = old.metadata()?;
        irreplaceable = (!system::can_stand_in(draft.as_file(), &identity)).then_some(old);
        draft.as_file().set_permissions(identity.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;

    let Some(mut old) = irreplaceable else { return Ok(draft.persist(path).map(drop)?) };
    // The draft has shown that there is room, and now gives that room up.
    draft.close()?;
    old.write_all(bytes)?;
    old.set_len(bytes.len() as u64)?;
    old.sync_all()
}

#[cfg(unix)]
mod system {
    use std::os::fd::AsFd;
    use std::os::unix::fs::{MetadataExt, fchown};

    use super::{File, Metadata, Path, fs, io};

    /// Our standard output or error, if that is the file at `path`. Opened anew, it would be written
    /// from its beginning.
    pub fn own_stream(path: &Path) -> Option<File> {
        let identity = |file: Metadata| (file.dev(), file.ino());
        let wanted = identity(fs::metadata(path).ok()?);
        let streams =
            [io::stdout().as_fd(), io::stderr().as_fd()].map(|fd| fd.try_clone_to_owned());
        let mut streams = streams.into_iter().flatten().map(File::from);
        streams.find(|stream| stream.metadata().is_ok_and(|file| identity(file) == wanted))
    }

    /// Gives `draft` the owner of `old`, and says whether a rename would now lose nothing.
    pub fn can_stand_in(draft: &File, old: &Metadata) -> bool {
        old.nlink() == 1 && fchown(draft, Some(old.uid()), Some(old.gid())).is_ok()
    }
}

#[cfg(not(unix))]
mod system {
    use super::{File, Metadata, Path};

    pub fn own_stream(_: &Path) -> Option<File> {
        None
    }

    /// There is no stable way to ask for a file's links or its owner.
    pub fn can_stand_in(_: &File, _: &Metadata) -> bool {
        false
    }
}
