//! Where Cargo builds, and whether a compiled program is older than its source.

use std::path::{Path, PathBuf};
use std::{env, fs};

use path_clean::PathClean;

use crate::files::text::is_text;

/// The folder that the user has told Cargo to build in, if they have.
pub fn moved_target(here: &Path) -> Option<PathBuf> {
    let from_variable = ["CARGO_TARGET_DIR", "CARGO_BUILD_TARGET_DIR"].iter().find_map(env::var_os);
    if let Some(folder) = from_variable {
        return Some(here.join(folder).clean());
    }
    let home = env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or(env::home_dir().map(|home| home.join(".cargo")));
    here.ancestors().map(|folder| folder.join(".cargo")).chain(home).find_map(|settings| {
        let text = fs::read_to_string(settings.join("config.toml")).ok()?;
        let line = text.lines().find(|line| line.trim_start().starts_with("target-dir"))?;
        Some(settings.parent()?.join(line.split(['"', '\'']).nth(1)?).clean())
    })
}

pub fn is_stale(program: &Path) -> bool {
    let time = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    let may_be_program =
        program.extension().is_none_or(|extension| extension == "exe" || extension == "out");
    may_be_program && sources(program).iter().any(|source| time(source) > time(program))
}

/// Those that Cargo lists in a file beside the program, or else its namesake, or the one source beside it.
fn sources(program: &Path) -> Vec<PathBuf> {
    const COMPILED: [&str; 8] = ["c", "cc", "cpp", "go", "hs", "nim", "rs", "zig"];
    let listing = fs::read_to_string(program.with_extension("d")).unwrap_or_default();
    if let Some((_, sources)) = listing.lines().next().and_then(|line| line.split_once(": ")) {
        // A space within a name has a backslash before it.
        return sources
            .replace("\\ ", "\0")
            .split(' ')
            .map(|source| source.replace('\0', " ").into())
            .collect();
    }
    if which::which(program).is_err() || is_text(program) {
        return Vec::new();
    }
    let beside = fs::read_dir(program.with_file_name(""))
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    let mut sources: Vec<PathBuf> = beside
        .filter(|path| {
            COMPILED.iter().any(|extension| path.extension() == Some(extension.as_ref()))
        })
        .collect();
    if sources.len() > 1 {
        sources.retain(|source| source.file_stem() == program.file_stem());
    }
    sources
}
