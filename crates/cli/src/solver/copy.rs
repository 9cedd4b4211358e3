//! A copy of the user's project, in which nothing leads back to a file of theirs.
//!
//! Each file keeps its whole path, below a folder of ours. So `..` and the names of the folders above
//! mean what they did, and a path is turned into the other by adding or dropping a prefix.

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io;
use std::path::{Component, Path, PathBuf};
use std::string::FromUtf8Error;
use std::time::{Duration, SystemTime};

use path_clean::PathClean;

use super::paths::ends_path;
use super::project::{Entry, Kind, Origin, Project};
use super::roots::{self, PYTHON_PACKAGES};
use crate::files::text;
use crate::terminal::console;

/// Stands in for a stale program, until a build replaces it.
const STALE_PROGRAM: &str = "#!/bin/sh
echo \"$0 was built before its source last changed. Build it again.\" >&2
exit 1
";

pub struct ProjectCopy {
    /// Stands for the root of the file system.
    pub base: PathBuf,
    redirections: Vec<Redirection>,
    /// A path to one of these goes on leading to the real one.
    not_copied: Vec<PathBuf>,
    /// What has been copied, with the time and the length that each file had then.
    copied: HashMap<PathBuf, Option<(SystemTime, u64)>>,
    /// The time that each file that we have changed was last given.
    stamps: HashMap<PathBuf, SystemTime>,
}

/// One way in which a text may name a place in the project, and what to write instead.
struct Redirection {
    written: String,
    real: PathBuf,
    instead: String,
}

impl ProjectCopy {
    /// It is empty until its first update.
    pub fn new(scratch: &Path) -> Self {
        let (copied, stamps) = Default::default();
        Self {
            base: scratch.join("copy"),
            redirections: Vec::new(),
            not_copied: Vec::new(),
            copied,
            stamps,
        }
    }

    /// Copies what is new or has changed, for as long as it may `go_on`, and removes what has gone. What
    /// the solver has built stays.
    pub fn update(&mut self, project: &Project, go_on: impl Fn() -> bool) -> io::Result<()> {
        let lent = project.entries.iter().filter(|entry| matches!(entry.kind, Kind::Lent));
        self.not_copied = lent.map(|entry| &entry.path).chain(&project.left_out).cloned().collect();
        self.redirections.clear();
        for root in &project.roots {
            self.add_redirections(root, root);
            self.make_way_to(root)?;
        }
        for (alias, real) in &project.aliases {
            self.add_redirections(alias, real);
        }
        self.make_way_to(&project.here.join("any file"))?;

        let mut before = std::mem::take(&mut self.copied);
        let is_first = before.is_empty();
        for entry in project.entries.iter().take_while(|_| go_on()) {
            let found =
                fs::metadata(&entry.path).ok().filter(|_| matches!(entry.kind, Kind::File(_)));
            let version = found.and_then(|file| Some((file.modified().ok()?, file.len())));
            let naming =
                |error| io::Error::other(format!("{}: {error}", console::name(&entry.path)));
            match before.remove(&entry.path) {
                None if is_first => self.add(entry).map_err(naming)?,
                Some(old) if old == version => {}
                Some(_) if version.is_some() => {
                    self.replace(&entry.path, fs::read(&entry.path).ok()).map_err(naming)?;
                }
                _ => self.clear_way_for(entry).and_then(|()| self.add(entry)).map_err(naming)?,
            }
            self.copied.insert(entry.path.clone(), version);
        }
        before.keys().try_for_each(|gone| remove(&self.make_way_to(gone)?))
    }

    /// Puts other `bytes` in what stands for `real`, or removes that.
    pub fn replace(&mut self, real: &Path, bytes: Option<Vec<u8>>) -> io::Result<()> {
        let path = self.make_way_to(real)?;
        let Some(bytes) = bytes.map(|bytes| self.redirected_bytes(bytes)) else {
            return remove(&path);
        };
        // A file that is left alone needs no new build.
        if !path.is_symlink() && text::read(&path).as_ref() == Some(&bytes) {
            return Ok(());
        }
        let file = write_anew(&path, &bytes)?;
        // Python and some `make`s go by whole seconds, so this is in a later one than all before it.
        let stamp = self.stamps.entry(real.into()).or_insert(SystemTime::UNIX_EPOCH);
        *stamp = SystemTime::now().max(*stamp) + Duration::from_secs(1);
        file.set_modified(*stamp)?;
        fs::metadata(real).map_or(Ok(()), |real| file.set_permissions(real.permissions()))
    }

    /// What stands for the absolute path `real`, whether or not that was copied.
    pub fn of(&self, real: &Path) -> PathBuf {
        let real = real.clean();
        let steps = real.components().filter(|step| matches!(step, Component::Normal(_)));
        self.base.join(steps.collect::<PathBuf>())
    }

    /// `text`, with its absolute paths into the project leading to the copy.
    pub fn redirected(&self, text: &str) -> String {
        self.redirections
            .iter()
            .fold(text.into(), |text, redirection| self.apply(redirection, &text))
    }

    pub fn redirected_os(&self, text: &OsStr) -> OsString {
        text.to_str().map_or_else(|| text.into(), |text| self.redirected(text).into())
    }

    fn redirected_bytes(&self, bytes: Vec<u8>) -> Vec<u8> {
        String::from_utf8(bytes)
            .map_or_else(FromUtf8Error::into_bytes, |text| self.redirected(&text).into())
    }

    fn add_redirections(&mut self, written: &Path, real: &Path) {
        // Source on Windows has a path in any of three ways.
        let separators: &[&str] = if cfg!(windows) { &[r"\", r"\\", "/"] } else { &[r"\"] };
        for separator in separators {
            let spell = |path: &Path| path.to_string_lossy().replace('\\', separator);
            let (written, instead) = (spell(written), spell(&self.of(real)));
            self.redirections.push(Redirection { written, real: real.into(), instead });
        }
    }

    fn apply(
        &self,
        Redirection { written, real, instead }: &Redirection,
        mut text: &str,
    ) -> String {
        let mut done = String::new();
        while let Some((before, after)) = text.split_once(written) {
            let (tail, rest) = after.split_at(after.find(ends_path).unwrap_or(after.len()));
            // An option such as `-I`, or the slashes of `file://`, may stand right before a path.
            let head = before.rsplit(ends_path).next().unwrap_or_default();
            let starts_here =
                ["", "//"].contains(&head) || head.starts_with('-') && !head.contains('/');
            let is_below = tail.is_empty() || tail.starts_with(['/', '\\']);
            let place = real.join(tail.trim_start_matches(['/', '\\']));
            let is_copied = !self.not_copied.iter().any(|path| place.starts_with(path));
            done.push_str(before);
            done.push_str(if starts_here && is_below && is_copied { instead } else { written });
            done.push_str(tail);
            text = rest;
        }
        done + text
    }

    /// For an error that the user will read when the copy is gone.
    pub fn with_real_paths(&self, text: &str) -> String {
        text.replace(&*self.base.to_string_lossy(), "")
    }

    /// Makes the folders for what stands for `real`. The solver may have put a link in place of one
    /// of them, and if that leads out of the copy, it goes.
    pub fn make_way_to(&self, real: &Path) -> io::Result<PathBuf> {
        let file = self.of(real);
        let folders = file.ancestors().skip(1).take_while(|it| it.starts_with(&self.base));
        for folder in folders.collect::<Vec<_>>().into_iter().rev() {
            let is_ours = dunce::canonicalize(folder).is_ok_and(|it| it.starts_with(&self.base));
            if !(is_ours && folder.is_dir()) {
                remove(folder)?;
                fs::create_dir(folder)?;
            }
        }
        Ok(file)
    }

    /// The solver may have left a link where `entry` is to go. A folder that it has made can stay.
    fn clear_way_for(&self, entry: &Entry) -> io::Result<()> {
        let path = self.make_way_to(&entry.path)?;
        let stays = entry.path.is_dir() && path.is_dir() && !path.is_symlink();
        if stays { Ok(()) } else { remove(&path) }
    }

    fn add(&self, Entry { path, kind }: &Entry) -> io::Result<()> {
        let to = self.of(path);
        fs::create_dir_all(to.parent().unwrap_or(&self.base))?;
        match kind {
            // An installer fills the nearest such folder, and so must not look further up.
            Kind::Folder | Kind::Lent => fs::create_dir_all(to)?,
            // The solver couldn't have read such a file either.
            Kind::File(_) if File::open(path).is_err() => {}
            Kind::File(origin) => self.add_file(path, *origin)?,
            Kind::StaleProgram => {
                let (stub, real) =
                    (write_anew(&to, STALE_PROGRAM.as_bytes())?, fs::metadata(path)?);
                // With the old time, so that `make` sees that it is stale.
                stub.set_modified(real.modified()?)?;
                stub.set_permissions(real.permissions())?;
            }
            Kind::Link(target) => link(&self.of(target), &to),
            Kind::Interpreter(target) => link(target, &to),
            Kind::VersionControl => mark_root(&to)?,
        }
        Ok(())
    }

    /// A file keeps its time, by which `make` tells what is stale, unless it is a source that we change.
    fn add_file(&self, real: &Path, origin: Origin) -> io::Result<()> {
        let (to, found) = (self.of(real), fs::metadata(real)?);
        let may_name_project = origin != Origin::Installed || points_at_its_project(real);
        if let Some(bytes) = may_name_project.then(|| text::read(real)).flatten() {
            let redirected = self.redirected_bytes(bytes.clone());
            let file = write_anew(&to, &redirected)?;
            if redirected == bytes || origin != Origin::Own {
                file.set_modified(found.modified()?)?;
            }
            return file.set_permissions(found.permissions());
        }
        // A file system that can clone a file does. Windows keeps the time by itself.
        fs::copy(real, &to)?;
        if cfg!(unix) {
            File::open(to)?.set_modified(found.modified()?)?;
        }
        Ok(())
    }
}

/// Writes to a new file at `path`, since what is there may be a link.
pub fn write_anew(path: &Path, bytes: &[u8]) -> io::Result<File> {
    remove(path)?;
    let mut file = File::create_new(path)?;
    io::Write::write_all(&mut file, bytes)?;
    Ok(file)
}

/// Whatever is at `path`, if anything. A link is not followed.
pub fn remove(path: &Path) -> io::Result<()> {
    match fs::symlink_metadata(path) {
        Ok(found) if found.is_dir() => fs::remove_dir_all(path),
        // To Windows, a link to a folder is a folder.
        Ok(_) => fs::remove_file(path).or_else(|_| fs::remove_dir(path)),
        Err(_) => Ok(()),
    }
}

/// Not every file system has links, and most solvers don't need them.
pub fn link(target: &Path, link: &Path) {
    #[cfg(unix)]
    let made = std::os::unix::fs::symlink(target, link);
    // Unlike a symbolic link, a junction needs no privilege.
    #[cfg(windows)]
    let made = junction::create(target, link);
    if let Err(error) = made {
        let name = console::name(link.file_name().unwrap_or_default().as_ref());
        console::note(&format!("the solver runs without {name}, as it can't be linked: {error}"));
    }
}

/// A virtual environment names its own place in its scripts, and the project's in an editable install.
fn points_at_its_project(file: &Path) -> bool {
    let sets_up_imports = file.parent().is_some_and(|folder| folder.ends_with(PYTHON_PACKAGES));
    sets_up_imports || roots::is_environment_program(file)
}

/// An empty repository, for solvers that find their root by looking for one.
fn mark_root(folder: &Path) -> io::Result<()> {
    ["objects", "refs"].iter().try_for_each(|name| fs::create_dir_all(folder.join(name)))?;
    fs::write(folder.join("HEAD"), "ref: refs/heads/main\n")
}
