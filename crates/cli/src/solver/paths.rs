//! The paths that a command or a source file mentions.

use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};

use lavabeam_diagnose::check::File;
use path_clean::PathClean;

use crate::files::text::is_text;

const SOURCE_EXTENSIONS: &str = "bat c cc clj cmd cpp cs dart ex exs fs go h hpp hs java jl js kt \
    kts lua mjs ml nim php pl ps1 py r rb rs scala sh swift ts zig";

/// Whether a path in the middle of other text stops at this character.
pub fn ends_path(letter: char) -> bool {
    letter.is_whitespace() || "\"'`:;=<>|&()[]{}!,".contains(letter)
}

/// The paths in a command that is run in `here`: as each is written, and where that is. A word such
/// as `--out=a.txt` or a shell's script has them in its middle. A file that is yet to be made counts.
pub fn mentioned_in(words: &[OsString], here: &Path) -> Vec<(PathBuf, PathBuf)> {
    let mut written: Vec<&Path> = Vec::new();
    for word in words {
        match word.to_str() {
            Some(text) if !here.join(word).exists() => {
                written.extend(text.split(ends_path).map(Path::new));
            }
            _ => written.push(word.as_ref()),
        }
    }
    let locate = |written: &Path| {
        let path = here.join(written).clean();
        let folder = dunce::canonicalize(path.parent()?).ok()?;
        let is_path = path.exists() || written.is_absolute() && folder.parent().is_some();
        is_path.then_some((written.into(), folder.join(path.file_name()?)))
    };
    written.into_iter().filter(|path| !path.as_os_str().is_empty()).filter_map(locate).collect()
}

/// Whether `path`, which is among those `named` by the command, needs no copy. A compiled program that
/// is named twice may be built by the command too.
pub fn runs_where_it_is(path: &Path, named: &[PathBuf]) -> bool {
    let is_only_run = named.iter().filter(|other| *other == path).count() == 1;
    is_installed(path) || is_only_run && !is_text(path) && which::which(path).is_ok()
}

/// Whether an absolute `path` is the system's or an installed tool's. Those work where they are.
fn is_installed(path: &Path) -> bool {
    const SYSTEM: &str = "Applications,Library,Program Files,Program Files (x86),ProgramData,System,\
        Windows,bin,dev,etc,lib,nix,opt,proc,snap,sys,usr";
    let mut steps = path.components().filter(|step| matches!(step, Component::Normal(_)));
    let is_system =
        steps.next().is_none_or(|top| SYSTEM.split(',').any(|name| top.as_os_str() == name));
    is_system
        || path
            .parent()
            .is_some_and(|folder| folder.ends_with("bin") || folder.ends_with("Scripts"))
}

/// An absolute path in a solver's source, which leads out of its project.
pub struct OutsidePath {
    pub file: String,
    pub line: usize,
    pub path: PathBuf,
}

impl OutsidePath {
    /// The first in `files`. `roots` are the folders of the project.
    pub fn find(files: &[File], roots: &[PathBuf]) -> Option<Self> {
        let leads_outside = |path: &PathBuf| {
            // A tail such as "/input.txt" doesn't start in a folder that exists.
            let top = path.ancestors().filter(|above| above.parent().is_some()).last();
            path.is_absolute()
                && top.is_some_and(Path::is_dir)
                && !is_installed(path)
                && !roots.iter().any(|root| path.starts_with(root))
        };
        for file in files.iter().filter(|file| is_source(file.name.as_ref())) {
            for (line, text) in (1..).zip(file.text.lines()) {
                if let Some(path) = paths_in(text).into_iter().find(leads_outside) {
                    return Some(Self { file: file.name.clone(), line, path });
                }
            }
        }
        None
    }
}

pub fn is_source(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    SOURCE_EXTENSIONS.split(' ').any(|known| extension.eq_ignore_ascii_case(known))
}

/// What a line of source has in quotes, and its bare words, as a shell's script has them.
fn paths_in(line: &str) -> Vec<PathBuf> {
    if ["#", "//", "*", "--"].iter().any(|comment| line.trim_start().starts_with(comment)) {
        return Vec::new();
    }
    let mut paths = Vec::new();
    for (index, stretch) in line.split(['"', '\'', '`']).enumerate() {
        if index % 2 == 1 {
            paths.push(Path::new(stretch).clean());
        } else {
            let words = stretch.split([' ', '\t', '=', '<', '>', ';']);
            paths.extend(words.map(|word| Path::new(word).clean()));
        }
    }
    paths
}
