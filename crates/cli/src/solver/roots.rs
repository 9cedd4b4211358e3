//! Where a project ends, and what kinds of folder are in it.

use std::path::{Path, PathBuf};
use std::{env, fs};

use path_clean::PathClean;
use walkdir::{DirEntry, WalkDir};

pub const VERSION_CONTROL: [&str; 3] = [".git", ".hg", ".jj"];
pub const MANIFESTS: [&str; 10] = [
    "Cargo.toml",
    "go.mod",
    "package.json",
    "pyproject.toml",
    "Gemfile",
    "Makefile",
    "CMakeLists.txt",
    "pom.xml",
    "settings.gradle.kts",
    "mix.exs",
];
pub const NODE_PACKAGES: &str = "node_modules";
pub const PYTHON_PACKAGES: &str = "site-packages";

/// A folder that nothing marks as a project counts as one if it is this near and this small.
const MOST_UNMARKED_LEVELS: usize = 2;
const UNMARKED: Room = Room { entries: 2_000, bytes: 32 << 20 };

#[derive(Clone, Copy)]
pub struct Room {
    pub entries: usize,
    pub bytes: u64,
}

impl Room {
    /// What is left after one more entry, if that fits.
    pub fn after(self, bytes: u64) -> Option<Self> {
        Some(Self { entries: self.entries.checked_sub(1)?, bytes: self.bytes.checked_sub(bytes)? })
    }

    pub fn holds(self, walk: impl IntoIterator<Item = walkdir::Result<DirEntry>>) -> bool {
        let mut files = walk.into_iter().filter_map(|entry| entry.ok()?.metadata().ok());
        files.try_fold(self, |room, file| room.after(file.len())).is_some()
    }
}

/// `folder` and those above it, up to the root of its project. There are none if it is too wide.
pub fn up_to_root(folder: &Path) -> Vec<&Path> {
    let mut levels: Vec<&Path> =
        folder.ancestors().take_while(|level| !is_too_wide(level)).collect();
    let repository = levels.iter().rposition(|level| holds_any(level, &VERSION_CONTROL));
    let may_be_root = |&height: &usize| {
        let level = levels[height];
        holds_any(level, &MANIFESTS) || height <= MOST_UNMARKED_LEVELS && is_small(level)
    };
    let root = repository.or_else(|| (1..levels.len()).rfind(may_be_root));
    levels.truncate(root.unwrap_or(0) + 1);
    levels
}

/// The home folder, those above it and the temporary folder are nobody's project. Under WSL there
/// is a second home folder, which its keys give away.
pub fn is_too_wide(folder: &Path) -> bool {
    let home = env::home_dir().and_then(|home| dunce::canonicalize(home).ok());
    folder.parent().is_none()
        || folder.join(".ssh").is_dir()
        || home.is_some_and(|home| home.starts_with(folder))
        || dunce::canonicalize(env::temp_dir()).is_ok_and(|temporary| temporary == folder)
}

/// The projects that a manifest names by a path such as `../helpers`, in whatever syntax.
pub fn path_dependencies(manifest: &Path) -> Vec<PathBuf> {
    let text = fs::read_to_string(manifest).unwrap_or_default();
    let quoted = text.split(['"', '\'']);
    let bare = text.split(|letter: char| letter.is_whitespace() || "\"':".contains(letter));
    let paths = quoted.chain(bare).filter(|word| word.starts_with(".."));
    let folders = paths.map(|path| manifest.with_file_name(path).clean());
    folders.filter(|folder| holds_any(folder, &MANIFESTS)).collect()
}

pub fn is_named(path: &Path, names: &[&str]) -> bool {
    names.iter().any(|name| path.ends_with(name))
}

pub fn is_virtual_environment(folder: &Path) -> bool {
    folder.join("pyvenv.cfg").exists()
}

/// Whether this is in the `bin` or `Scripts` of a virtual environment.
pub fn is_environment_program(file: &Path) -> bool {
    file.ancestors().nth(2).is_some_and(is_virtual_environment)
}

/// Cargo's `target` and other caches say so themselves.
pub fn is_cache(folder: &Path) -> bool {
    folder.join("CACHEDIR.TAG").exists()
}

/// Whether `folder` is marked as a project, or is small enough to be copied anyway.
pub fn may_be_project(folder: &Path) -> bool {
    !is_too_wide(folder) && (holds_any(folder, &MANIFESTS) || is_small(folder))
}

fn is_small(folder: &Path) -> bool {
    let is_counted = |path: &Path| {
        let is_packages = is_named(path, &[NODE_PACKAGES, PYTHON_PACKAGES]);
        !(is_packages || is_named(path, &VERSION_CONTROL) || is_cache(path))
    };
    UNMARKED.holds(WalkDir::new(folder).into_iter().filter_entry(|entry| is_counted(entry.path())))
}

fn holds_any(folder: &Path, names: &[&str]) -> bool {
    names.iter().any(|name| folder.join(name).exists())
}
