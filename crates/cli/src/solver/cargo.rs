//! Where Cargo builds, and whether a program that it built is older than its source.

use std::path::{Path, PathBuf};
use std::{env, fs};

use path_clean::PathClean;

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

/// Cargo lists a program's sources in a file beside it, as `program: source source`.
pub fn is_stale(program: &Path) -> bool {
    let time = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    let is_program = program.extension().is_none_or(|extension| extension == "exe");
    let listing = is_program.then(|| fs::read_to_string(program.with_extension("d")).ok());
    let text = listing.flatten().unwrap_or_default();
    let Some((_, sources)) = text.lines().next().and_then(|line| line.split_once(": ")) else {
        return false;
    };
    // A space within a name has a backslash before it.
    let sources = sources.replace("\\ ", "\0");
    let mut sources = sources.split(' ').map(|source| source.replace('\0', " "));
    sources.any(|source| time(source.as_ref()) > time(program))
}
