//! The project round the working folder: what is in it, and which of its files are puzzle inputs.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use lavabeam::workbench::mistakes::grids::{REAL_SIDE, optics};
use lavabeam::{Contraption, Note, Tile};
use walkdir::WalkDir;

const VERSION_CONTROL: [&str; 3] = [".git", ".hg", ".jj"];
const MANIFESTS: [&str; 10] = [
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
/// Installed dependencies: too large to copy, and none of the user's work.
const SHARED: [&str; 4] = ["node_modules", "vendor", ".venv", "venv"];

/// How much is looked at and copied: of a folder that is marked as a project, and of one that only
/// lies above ours.
const MARKED: Bounds = Bounds { entries: 50_000, bytes: 2 << 30 };
const UNMARKED: Bounds = Bounds { entries: 2_000, bytes: 32 << 20 };
const MOST_UNMARKED_LEVELS: usize = 2;

const EXAMPLE_SIDE: usize = 10;
const LARGEST_INPUT: u64 = 4 << 20;
const MOST_INPUTS: usize = 32;

pub struct Project {
    pub root: PathBuf,
    /// Each folder comes before what it holds. Absent if even the working folder is too large.
    pub entries: Option<Vec<Entry>>,
    /// The likeliest first.
    pub inputs: Vec<InputFile>,
    /// The project's real root, if that was too large.
    pub too_large: Option<PathBuf>,
}

pub struct Entry {
    /// From the root.
    pub path: PathBuf,
    pub kind: Kind,
}

pub enum Kind {
    Folder,
    /// Or a link to a file outside the project.
    File {
        bytes: u64,
    },
    /// To this path from the root.
    Link(PathBuf),
    Shared,
    VersionControl,
}

pub struct InputFile {
    /// From the root.
    pub path: PathBuf,
    pub text: String,
    pub contraption: Contraption,
}

#[derive(Clone, Copy)]
struct Bounds {
    entries: usize,
    bytes: u64,
}

impl Project {
    /// The widest project that holds `here` and isn't too large. Its root is `lowest_root` or above.
    pub fn around(here: &Path, lowest_root: &Path) -> Self {
        let mut too_large = None;
        for (root, bounds) in roots(here, lowest_root) {
            let (entries, is_whole) = list(root, bounds);
            if !is_whole && (is_marked(root) || root == lowest_root) {
                too_large.get_or_insert_with(|| root.to_owned());
            }
            if is_whole || root == lowest_root {
                let inputs = inputs(root, &entries, here);
                return Self {
                    root: root.into(),
                    entries: is_whole.then_some(entries),
                    inputs,
                    too_large,
                };
            }
        }
        unreachable!("the last of the roots is the lowest")
    }
}

/// The grid in the file at `path`, if that is bare and larger than the puzzle's example.
pub fn read_input(path: &Path) -> Option<(String, Contraption)> {
    fs::metadata(path).ok().filter(|file| file.is_file() && file.len() <= LARGEST_INPUT)?;
    let mut start = [0; 2 * EXAMPLE_SIDE];
    File::open(path).ok()?.read_exact(&mut start).ok()?;
    // Enough to pass over nearly all other files unread, and to allow for a byte order mark or UTF-16.
    if start
        .iter()
        .any(|&byte| byte.is_ascii_graphic() && Tile::try_from(char::from(byte)).is_err())
    {
        return None;
    }
    let bytes = fs::read(path).ok()?;
    let reading = lavabeam::read(&bytes).ok()?;
    let size = reading.contraption.size();
    let is_bare = reading.notes.iter().all(|note| !is_wrapping(*note));
    let text = String::from_utf8(bytes).unwrap_or_else(|_| reading.contraption.to_string());
    // A large grid that `check` has shrunk and saved is nearly empty.
    let is_furnished = 50 * optics(&reading.contraption).len() >= size.area();
    (is_bare && is_furnished && size.rows.min(size.cols) > EXAMPLE_SIDE)
        .then_some((text, reading.contraption))
}

fn is_wrapping(note: Note) -> bool {
    matches!(note, Note::TextAbove { .. } | Note::TextBelow { .. })
}

/// The folders that might be the root, widest first. A home folder is nobody's project.
fn roots<'a>(here: &'a Path, lowest_root: &'a Path) -> Vec<(&'a Path, Bounds)> {
    let too_wide =
        [std::env::home_dir(), Some(std::env::temp_dir())].map(|path| path?.canonicalize().ok());
    let is_too_wide = |folder: &Path| {
        folder.parent().is_none()
            || too_wide
                .iter()
                .flatten()
                .any(|wide| folder.canonicalize().is_ok_and(|folder| wide.starts_with(folder)))
    };
    let mut above: Vec<&Path> =
        here.ancestors().take_while(|folder| !is_too_wide(folder)).collect();
    let top = above.iter().rposition(|folder| holds_any(folder, &VERSION_CONTROL));
    above.truncate(top.map_or(usize::MAX, |top| top + 1));

    let bounds = |(level, &folder): (usize, &&'a Path)| {
        let is_near = level <= MOST_UNMARKED_LEVELS;
        (is_marked(folder).then_some(MARKED).or(is_near.then_some(UNMARKED)))
            .map(|bounds| (folder, bounds))
    };
    let wider = above.iter().enumerate().rev().filter_map(bounds);
    wider
        .filter(|(folder, _)| !folder.starts_with(lowest_root))
        .chain([(lowest_root, MARKED)])
        .collect()
}

fn is_marked(folder: &Path) -> bool {
    holds_any(folder, &VERSION_CONTROL) || holds_any(folder, &MANIFESTS)
}

fn holds_any(folder: &Path, names: &[&str]) -> bool {
    names.iter().any(|name| folder.join(name).exists())
}

/// What is under `root`, and whether that is all of it. Links that leave the project are followed,
/// so that nothing in a copy leads to the user's files.
fn list(root: &Path, bounds: Bounds) -> (Vec<Entry>, bool) {
    let real_root = root.canonicalize().unwrap_or_else(|_| root.into());
    let (mut entries, mut bytes) = (Vec::new(), 0);
    let mut walk = WalkDir::new(root).min_depth(1).follow_links(true).into_iter();
    while let Some(found) = walk.next() {
        // What can't be read, or is a link to nothing, is left out.
        let Ok(found) = found else { continue };
        let kind = kind_of(&found, &real_root);
        if found.file_type().is_dir() && !matches!(kind, Some(Kind::Folder)) {
            walk.skip_current_dir();
        }
        let (Some(kind), Ok(path)) = (kind, found.path().strip_prefix(root)) else { continue };
        if let Kind::File { bytes: length } = kind {
            bytes += length;
        }
        entries.push(Entry { path: path.into(), kind });
        if entries.len() > bounds.entries || bytes > bounds.bytes {
            return (entries, false);
        }
    }
    (entries, true)
}

fn kind_of(found: &walkdir::DirEntry, real_root: &Path) -> Option<Kind> {
    let is_named = |names: &[&str]| names.iter().any(|name| found.file_name() == *name);
    let target =
        || Some(found.path().canonicalize().ok()?.strip_prefix(real_root).ok()?.to_owned());
    // On Windows a link needs a privilege, so there it is followed like any other.
    let inner_link = (cfg!(unix) && found.path_is_symlink()).then(target).flatten();
    if is_named(&VERSION_CONTROL) {
        Some(Kind::VersionControl)
    } else if let Some(target) = inner_link {
        Some(Kind::Link(target))
    } else if !found.file_type().is_dir() {
        found
            .metadata()
            .ok()
            .filter(fs::Metadata::is_file)
            .map(|file| Kind::File { bytes: file.len() })
    } else if is_named(&SHARED) {
        Some(Kind::Shared)
    } else {
        // Cargo's `target` and other caches say so themselves, and can be made again.
        (!found.path().join("CACHEDIR.TAG").exists()).then_some(Kind::Folder)
    }
}

fn inputs(root: &Path, entries: &[Entry], here: &Path) -> Vec<InputFile> {
    let mut files: Vec<&PathBuf> = entries
        .iter()
        .filter(|entry| matches!(entry.kind, Kind::File { .. }))
        .map(|entry| &entry.path)
        .collect();
    let here = here.strip_prefix(root).unwrap_or(here);
    files.sort_by_cached_key(|&path| {
        let climbs = here.ancestors().position(|folder| path.starts_with(folder));
        let lacks = |word| !path.to_string_lossy().to_lowercase().contains(word);
        (climbs, lacks("16"), lacks("input"), path)
    });
    let read = |path: &PathBuf| {
        let (text, contraption) = read_input(&root.join(path))?;
        Some(InputFile { path: path.clone(), text, contraption })
    };
    let mut inputs: Vec<InputFile> = files.into_iter().filter_map(read).take(MOST_INPUTS).collect();
    inputs.sort_by_key(|input| input.contraption.size().cols != REAL_SIDE);
    inputs
}
