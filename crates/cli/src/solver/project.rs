//! What is copied: the project round the working folder, nearest first, for as long as there is room.

use std::collections::{HashSet, VecDeque};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use path_clean::PathClean;
use walkdir::WalkDir;

use super::roots::{
    self, MANIFESTS, NODE_PACKAGES, PYTHON_PACKAGES, Room, VERSION_CONTROL, is_named,
};
use super::{builds, paths};
use crate::files::text::is_text;
use crate::terminal::console;

/// What can be copied in a few seconds: in all, of one file, and of a folder of installed packages.
const WHOLE: Room = Room { entries: 20_000, bytes: 1 << 30 };
const LARGEST_FILE: u64 = 256 << 20;
const PACKAGES: Room = Room { entries: 5_000, bytes: 128 << 20 };

/// All its paths are absolute.
pub struct Project {
    pub here: PathBuf,
    /// The folders and single files that the copy stands for.
    pub roots: Vec<PathBuf>,
    /// Other paths to a place in the project, by way of a link: each with the place.
    pub aliases: Vec<(PathBuf, PathBuf)>,
    /// What the command names.
    pub named: Vec<PathBuf>,
    pub cargo_target: Option<PathBuf>,
    pub entries: Vec<Entry>,
    /// What there was no room for.
    pub left_out: Vec<PathBuf>,
    seen: HashSet<PathBuf>,
    room: Room,
}

pub struct Entry {
    pub path: PathBuf,
    pub kind: Kind,
}

pub enum Kind {
    Folder,
    /// Or a link to a file outside the project.
    File(Origin),
    /// A program that was built before its source last changed.
    StaleProgram,
    /// To this place in the project.
    Link(PathBuf),
    /// A virtual environment's link to Python, which works only where it was installed.
    Interpreter(PathBuf),
    /// Installed packages, too many to copy.
    Lent,
    VersionControl,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Own,
    /// Or built.
    Installed,
    /// By `cmake`, which writes the project's path into its files.
    Configured,
}

/// How a folder's contents are taken.
#[derive(Clone, Copy)]
struct Taking {
    origin: Origin,
    /// How many more levels of folders are entered.
    depth: usize,
}

impl Taking {
    const OWN: Self = Self { origin: Origin::Own, depth: usize::MAX };
    const INSTALLED: Self = Self { origin: Origin::Installed, depth: usize::MAX };
    const CONFIGURED: Self = Self { origin: Origin::Configured, depth: usize::MAX };
    /// Enough for `target/release/day16`, and too little for a build to look fresh.
    const BUILT: Self = Self { origin: Origin::Installed, depth: 1 };
    /// The files that set up Python's search path.
    const LENT: Self = Self { origin: Origin::Installed, depth: 0 };
}

impl Project {
    /// `reads` is a file that the solver opens, which need not exist.
    pub fn around(here: &Path, words: &[OsString], reads: Option<&Path>) -> Self {
        let mentioned = paths::mentioned_in(words, here);
        let mut project = Self {
            here: here.into(),
            roots: Vec::new(),
            aliases: Vec::new(),
            named: mentioned.iter().map(|(_, real)| real.clone()).collect(),
            cargo_target: builds::moved_target(here),
            entries: Vec::new(),
            left_out: Vec::new(),
            seen: HashSet::new(),
            room: WHOLE,
        };
        project.add_project(here);
        project.roots.extend(project.cargo_target.clone());
        for path in project.named.clone() {
            project.add_named(&path);
        }
        if let Some(path) =
            reads.map(|path| here.join(path).clean()).filter(|path| !project.is_inside(path))
        {
            project.roots.push(path);
        }

        // A shell knows the working folder, and so those above it, by the links that led there.
        let as_typed = PathBuf::from(env::var_os("PWD").unwrap_or_default());
        let above =
            as_typed.ancestors().filter_map(|it| Some((it.into(), dunce::canonicalize(it).ok()?)));
        let is_alias = |(written, real): &(PathBuf, PathBuf)| {
            written.is_absolute() && written != real && project.is_inside(real)
        };
        project.aliases = above.chain(mentioned).filter(is_alias).collect();

        project
    }

    /// Tells the user what the solver has to do without.
    pub fn note_gaps(&self) {
        if roots::is_too_wide(&self.here) {
            console::note(&format!(
                "{} is no project, so the solver gets only the text files directly in it, and what \
                 the command or --reads names",
                console::name(&self.here)
            ));
        }
        if let Some(path) = self.left_out.first() {
            console::note(&format!(
                "the project is too large to copy whole, so the solver runs without {} and \
                 perhaps more",
                console::name(path)
            ));
        }
    }

    /// Every absolute path by which a root is known.
    pub fn spellings(&self) -> Vec<PathBuf> {
        self.roots.iter().chain(self.aliases.iter().map(|(alias, _)| alias)).cloned().collect()
    }

    /// A script comes with its project. A file is copied however large it is or deep it lies.
    fn add_named(&mut self, path: &Path) {
        if !self.is_inside(path) {
            if paths::runs_where_it_is(path, &self.named) {
                return;
            } else if path.is_dir() && roots::may_be_project(path) {
                self.add_project(path);
            } else if path.is_file() && paths::is_source(path) {
                self.add_project(&path.with_file_name("").clean());
            }
        }
        if path.is_dir() {
            return;
        }
        if !self.is_inside(path) {
            self.roots.push(path.into());
        }
        let leads_there =
            |entry: &Entry| !matches!(entry.kind, Kind::Folder) && path.starts_with(&entry.path);
        if path.is_file() && !self.entries.iter().any(leads_there) {
            self.left_out.retain(|left_out| left_out != path);
            self.entries.push(Entry { path: path.into(), kind: file(path, Origin::Own) });
        }
    }

    /// Of a folder such as home, only the text files that lie in plain sight.
    fn add_loose_files(&mut self, folder: &Path) {
        let is_hidden = |path: &Path| {
            path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
        };
        for path in children(folder) {
            if !is_hidden(&path) && is_text(&path) {
                self.add(path.clone(), Taking::OWN);
                self.roots.push(path);
            }
        }
    }

    fn add_project(&mut self, folder: &Path) {
        if self.is_inside(folder) {
            return;
        } else if roots::is_too_wide(folder) {
            return self.add_loose_files(folder);
        }
        let (levels, first) = (roots::up_to_root(folder), self.entries.len());
        self.roots.extend(levels.last().map(PathBuf::from));
        for level in levels {
            self.add_tree(level);
        }
        let manifests = self.entries[first..].iter().filter(|entry| {
            matches!(entry.kind, Kind::File(Origin::Own)) && is_named(&entry.path, &MANIFESTS)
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
        let mut queue = VecDeque::from([(top.to_owned(), Taking::OWN)]);
        while let Some((folder, taking)) = queue.pop_front() {
            let children = children(&folder);
            if children.len() > self.room.entries {
                self.left_out.push(folder);
                continue;
            }
            for child in children {
                let Some(taking) = self.add(child.clone(), taking) else { continue };
                if self.named.iter().any(|named| named.starts_with(&child)) {
                    queue.push_front((child, taking));
                } else {
                    queue.push_back((child, taking));
                }
            }
        }
    }

    /// Adds one entry of a folder, and says how to go on inside it. What can't be read is left out.
    fn add(&mut self, path: PathBuf, taking: Taking) -> Option<Taking> {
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
            // An object file may have the project's path compiled into it.
            _ if taking.origin == Origin::Configured && is_object_file(&path) => return None,
            _ if found.is_file() => (file(&path, taking.origin), None),
            _ if found.is_dir() && taking.depth > 0 => folder(&path, taking),
            _ => return None,
        };
        let bytes = if matches!(kind, Kind::File(_)) { found.len() } else { 0 };
        let Some(room) = self.room.after(bytes).filter(|_| bytes <= LARGEST_FILE) else {
            self.left_out.push(path);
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

fn file(path: &Path, origin: Origin) -> Kind {
    if builds::is_stale(path) { Kind::StaleProgram } else { Kind::File(origin) }
}

fn is_object_file(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "o" || extension == "obj")
}

fn folder(path: &Path, around: Taking) -> (Kind, Option<Taking>) {
    let is_packages = is_named(path, &[NODE_PACKAGES, PYTHON_PACKAGES]);
    if is_packages && !PACKAGES.holds(WalkDir::new(path)) {
        return (Kind::Lent, path.ends_with(PYTHON_PACKAGES).then_some(Taking::LENT));
    }
    let inside = if is_packages || path.ends_with("vendor") || roots::is_virtual_environment(path) {
        Taking::INSTALLED
    } else if path.join("CMakeCache.txt").exists() && !path.join("CMakeLists.txt").exists() {
        Taking::CONFIGURED
    } else if roots::is_cache(path) {
        Taking::BUILT
    } else {
        Taking { depth: around.depth - 1, ..around }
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
