//! A copy of the user's project, in which nothing leads back to a file of theirs.
//!
//! Each file keeps its whole path, below a folder of ours. So `..` and the names of the folders above
//! mean what they did, and a path is turned into the other by adding or dropping a prefix.

use std::fs::{self, File};
use std::io;
use std::path::{Component, Path, PathBuf};

use super::project::{Entry, Kind, Project};
use super::roots::{self, PYTHON_PACKAGES};
use crate::terminal::console;

pub struct ProjectCopy {
    /// Stands for the root of the file system.
    pub base: PathBuf,
    real_roots: Vec<PathBuf>,
}

impl ProjectCopy {
    /// Copies for as long as it may `go_on`.
    pub fn new(project: &Project, scratch: &Path, go_on: impl Fn() -> bool) -> io::Result<Self> {
        let copy = Self { base: scratch.join("copy"), real_roots: project.roots.clone() };
        fs::create_dir_all(copy.of(&project.here))?;
        let naming = |entry: &Entry, error| {
            io::Error::other(format!("{}: {error}", console::name(&entry.path)))
        };
        for entry in project.entries.iter().take_while(|_| go_on()) {
            copy.add(entry).map_err(|error| naming(entry, error))?;
        }
        for entry in project.entries.iter().filter(|entry| points_at_its_project(entry)) {
            copy.redirect_file(&entry.path).map_err(|error| naming(entry, error))?;
        }
        Ok(copy)
    }

    /// What stands for the absolute path `real`, whether or not that was copied.
    pub fn of(&self, real: &Path) -> PathBuf {
        let real = roots::tidied(real);
        let steps = real.components().filter(|step| matches!(step, Component::Normal(_)));
        self.base.join(steps.collect::<PathBuf>())
    }

    /// `text`, with its absolute paths into the project leading to the copy. One to something that
    /// was not copied stays.
    pub fn redirected(&self, text: &str) -> String {
        let roots = self.real_roots.iter().filter_map(|root| root.to_str());
        roots.fold(text.into(), |text, root| self.redirected_from(root, &text))
    }

    fn redirected_from(&self, root: &str, mut text: &str) -> String {
        let ends_path = |letter: char| letter.is_whitespace() || "\"':;=<>|&()!,".contains(letter);
        let mut done = String::new();
        while let Some((before, after)) = text.split_once(root) {
            let (tail, rest) = after.split_at(after.find(ends_path).unwrap_or(after.len()));
            let real = PathBuf::from(format!("{root}{tail}"));
            let starts_path = before.chars().next_back().is_none_or(ends_path);
            let is_left_out = real.exists() && !self.of(&real).exists();
            done.push_str(before);
            if starts_path && real.starts_with(root) && !is_left_out {
                done.push_str(&self.of(root.as_ref()).to_string_lossy());
            } else {
                done.push_str(root);
            }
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

    fn add(&self, Entry { path, kind }: &Entry) -> io::Result<()> {
        let to = self.of(path);
        fs::create_dir_all(to.parent().unwrap_or(&self.base))?;
        match kind {
            // An installer fills the nearest such folder, and so must not look further up.
            Kind::Folder | Kind::Lent => fs::create_dir_all(to)?,
            // The solver couldn't have read such a file either.
            Kind::File { .. } if File::open(path).is_err() => {}
            Kind::File { .. } => copy_file(path, &to)?,
            Kind::Link(target) => link(&self.of(target), &to),
            Kind::Interpreter(target) => link(target, &to),
            Kind::VersionControl => mark_root(&to)?,
        }
        Ok(())
    }

    fn redirect_file(&self, real: &Path) -> io::Result<()> {
        let file = self.of(real);
        let Ok(text) = fs::read_to_string(&file) else { return Ok(()) };
        let permissions = fs::metadata(&file)?.permissions();
        write_anew(&file, self.redirected(&text).as_bytes())?.set_permissions(permissions)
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
fn points_at_its_project(Entry { path, kind }: &Entry) -> bool {
    let sets_up_imports = path.parent().is_some_and(|folder| folder.ends_with(PYTHON_PACKAGES));
    matches!(kind, Kind::File { .. }) && (sets_up_imports || roots::is_environment_program(path))
}

/// With its time, by which `make` tells what is stale. A file system that can clone a file does.
fn copy_file(from: &Path, to: &Path) -> io::Result<()> {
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
