//! What is copied: the project round the working folder, nearest first, for as long as there is room.

use std::collections::{HashSet, VecDeque};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::roots::{
    self, MANIFESTS, NODE_PACKAGES, PYTHON_PACKAGES, Room, VERSION_CONTROL, is_named,
};
use super::texts;
use crate::terminal::console;

/// What can be copied in a few seconds: in all, of one file, and of a folder of installed packages.
const WHOLE: Room = Room { entries: 20_000, bytes: 1 << 30 };
const LARGEST_FILE: u64 = 256 << 20;
const PACKAGES: Room = Room { entries: 5_000, bytes: 128 << 20 };

/// All its paths are absolute.
pub struct Project {
    pub here: PathBuf,
    /// Its own root, and those of the projects that it depends on.
    pub roots: Vec<PathBuf>,
    /// What the words of the command name.
    pub named: Vec<PathBuf>,
    pub entries: Vec<Entry>,
    seen: HashSet<PathBuf>,
    room: Room,
    first_left_out: Option<PathBuf>,
}

pub struct Entry {
    pub path: PathBuf,
    pub kind: Kind,
}

pub enum Kind {
    Folder,
    /// Or a link to a file outside the project. It `is_own` unless it was installed or built.
    File {
        is_own: bool,
    },
    /// To this place in the project.
    Link(PathBuf),
    /// A virtual environment's link to Python, which works only where it was installed.
    Interpreter(PathBuf),
    /// Installed packages, too many to copy.
    Lent,
    VersionControl,
}

/// How a folder's contents are taken.
#[derive(Clone, Copy)]
struct Scope {
    is_own: bool,
    /// How many more levels of folders are entered.
    depth: usize,
}

impl Scope {
    const OWN: Self = Self { is_own: true, depth: usize::MAX };
    const INSTALLED: Self = Self { is_own: false, depth: usize::MAX };
    /// Enough for `target/release/day16`, and too little for a build to look fresh.
    const BUILT: Self = Self { is_own: false, depth: 1 };
    /// The files that set up Python's search path.
    const LENT: Self = Self { is_own: false, depth: 0 };
}

impl Project {
    pub fn around(here: &Path, words: &[OsString]) -> Self {
        let named = words.iter().map(|word| roots::tidied(&here.join(word)));
        let mut project = Self {
            named: named.filter(|path| path.exists()).collect(),
            here: here.into(),
            roots: Vec::new(),
            entries: Vec::new(),
            seen: HashSet::new(),
            room: WHOLE,
            first_left_out: None,
        };
        if roots::is_too_wide(here) {
            project.add_plainly_needed();
        } else {
            project.add_project(here);
        }
        project.add_named_files();
        if let Some(path) = &project.first_left_out {
            console::note(&format!(
                "the project is too large to copy whole, so the solver runs without {} and \
                 perhaps more",
                console::name(path)
            ));
        }
        project
    }

    /// In the home folder: the text files that lie in plain sight, and the projects that are named.
    fn add_plainly_needed(&mut self) {
        let here = self.here.clone();
        let is_in_sight = |path: &PathBuf| {
            let is_hidden = |step: &std::ffi::OsStr| step.as_encoded_bytes().starts_with(b".");
            path.strip_prefix(&here).is_ok_and(|steps| !steps.iter().any(is_hidden))
        };
        for path in self.named.clone().into_iter().filter(is_in_sight) {
            let beside_script = path.parent().filter(|_| texts::is_text(&path));
            let folder = if path.is_dir() { Some(&*path) } else { beside_script };
            // What is in a `bin` was installed, and runs where it is.
            if let Some(folder) = folder.filter(|folder| !folder.ends_with("bin")) {
                self.add_project(folder);
            }
        }
        for path in children(&here).into_iter().filter(is_in_sight) {
            if texts::is_text(&path) {
                self.add(path, Scope::OWN);
            }
        }
        console::note(&format!(
            "{} is no project, so the solver gets only the text files directly in it, and what \
             the command or --reads names",
            console::name(&here)
        ));
    }

    fn add_project(&mut self, folder: &Path) {
        if self.is_inside(folder) {
            return;
        }
        let (levels, first) = (roots::up_to_root(folder), self.entries.len());
        self.roots.extend(levels.last().map(PathBuf::from));
        for level in levels {
            self.add_tree(level);
        }
        let manifests = self.entries[first..].iter().filter(|entry| {
            matches!(entry.kind, Kind::File { is_own: true }) && is_named(&entry.path, &MANIFESTS)
        });
        let dependencies: Vec<PathBuf> =
            manifests.flat_map(|manifest| roots::path_dependencies(&manifest.path)).collect();
        for dependency in dependencies {
            self.add_project(&dependency);
        }
    }

    /// Breadth first, but straight on toward what the command names.
    fn add_tree(&mut self, top: &Path) {
        self.seen.insert(top.into());
        let mut queue = VecDeque::from([(top.to_owned(), Scope::OWN)]);
        while let Some((folder, scope)) = queue.pop_front() {
            let children = children(&folder);
            if children.len() > self.room.entries {
                self.first_left_out.get_or_insert_with(|| folder.join("*"));
                continue;
            }
            for child in children {
                let Some(scope) = self.add(child.clone(), scope) else { continue };
                if self.named.iter().any(|named| named.starts_with(&child)) {
                    queue.push_front((child, scope));
                } else {
                    queue.push_back((child, scope));
                }
            }
        }
    }

    /// However large they are or deep they lie, unless they are reached in another way.
    fn add_named_files(&mut self) {
        for path in self.named.clone() {
            let leads_there = |entry: &Entry| match entry.kind {
                Kind::Folder => false,
                _ => path.starts_with(&entry.path),
            };
            let is_ours = self.is_inside(&path) || path.parent() == Some(&self.here);
            if is_ours && path.is_file() && !self.entries.iter().any(leads_there) {
                self.entries.push(Entry { path, kind: Kind::File { is_own: true } });
            }
        }
    }

    /// Adds one entry of a folder, and says how to go on inside it. What can't be read is left out.
    fn add(&mut self, path: PathBuf, scope: Scope) -> Option<Scope> {
        let found = fs::metadata(&path).ok().filter(|_| self.seen.insert(path.clone()))?;
        let target = path.is_symlink().then(|| dunce::canonicalize(&path).ok()).flatten();
        // On Windows a link to a file needs a privilege.
        let can_link = cfg!(unix) || found.is_dir();
        let (kind, inside) = match target {
            _ if is_named(&path, &VERSION_CONTROL) => (Kind::VersionControl, None),
            Some(target) if can_link && self.is_inside(&target) => (Kind::Link(target), None),
            Some(target) if can_link && found.is_file() && roots::is_environment_program(&path) => {
                (Kind::Interpreter(target), None)
            }
            // Any other link is followed, so that nothing in the copy leads to the user's files.
            Some(target) if roots::is_too_wide(&target) || is_loop(&path, &target) => return None,
            _ if found.is_file() => (Kind::File { is_own: scope.is_own }, None),
            _ if found.is_dir() && scope.depth > 0 => folder(&path, scope),
            _ => return None,
        };
        let bytes = if matches!(kind, Kind::File { .. }) { found.len() } else { 0 };
        let Some(room) = self.room.after(bytes).filter(|_| bytes <= LARGEST_FILE) else {
            self.first_left_out.get_or_insert(path);
            return None;
        };
        self.room = room;
        self.entries.push(Entry { path, kind });
        inside
    }

    fn is_inside(&self, path: &Path) -> bool {
        self.roots.iter().any(|root| path.starts_with(root))
    }
}

fn folder(path: &Path, around: Scope) -> (Kind, Option<Scope>) {
    let is_packages = is_named(path, &[NODE_PACKAGES, PYTHON_PACKAGES]);
    if is_packages && !PACKAGES.holds(WalkDir::new(path)) {
        return (Kind::Lent, path.ends_with(PYTHON_PACKAGES).then_some(Scope::LENT));
    }
    let inside = if is_packages || path.ends_with("vendor") || roots::is_virtual_environment(path) {
        Scope::INSTALLED
    } else if roots::is_cache(path) {
        Scope::BUILT
    } else {
        Scope { depth: around.depth - 1, ..around }
    };
    (Kind::Folder, Some(inside))
}

/// Whether the way to `link` has already passed through its `target`.
fn is_loop(link: &Path, target: &Path) -> bool {
    link.ancestors().skip(1).any(|above| dunce::canonicalize(above).is_ok_and(|it| it == target))
}

fn children(folder: &Path) -> Vec<PathBuf> {
    let listed = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut children: Vec<PathBuf> = listed.map(|child| child.path()).collect();
    children.sort();
    children
}
