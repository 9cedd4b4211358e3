//! The build tools' own folders, which a solver may use although they are outside the copy.

use std::env;
use std::path::{Path, PathBuf};

use super::roots;

/// Each tool's folder below the home folder, and the variable that moves it, if it has one.
/// `%` stands for the system's folder of caches.
const WRITTEN: [(&str, &str); 19] = [
    (".cargo", "CARGO_HOME"),
    ("%/go-build", "GOCACHE"),
    ("go/pkg/mod", ""),
    (".m2", ""),
    (".gradle", "GRADLE_USER_HOME"),
    (".sbt", ""),
    ("%/coursier", "COURSIER_CACHE"),
    (".npm", "npm_config_cache"),
    ("%/deno", "DENO_DIR"),
    (".bun/install/cache", "BUN_INSTALL_CACHE_DIR"),
    ("%/uv", "UV_CACHE_DIR"),
    (".dotnet", ""),
    (".nuget", ""),
    ("%/ccache", "CCACHE_DIR"),
    ("%/zig", "ZIG_GLOBAL_CACHE_DIR"),
    ("%/nim", ""),
    (".stack", "STACK_ROOT"),
    (".cabal", ""),
    (".julia", ""),
];
/// Where tools are installed. A scratch home folder has to lead to these too.
const ONLY_READ: [&str; 9] = [
    ".rustup",
    ".pyenv",
    ".asdf",
    ".tool-versions",
    ".volta",
    ".local/lib",
    ".local/share/uv",
    ".local/share/mise",
    "Library/Python",
];
const SYSTEM_CACHES: [&str; 3] = [".cache", "Library/Caches", "AppData/Local"];

/// The caches that exist, and the variables of the tools that have none yet.
/// A cache that holds the home folder or the `project`, or is inside that, counts as missing.
pub fn find(project: &[PathBuf]) -> (Vec<PathBuf>, Vec<&'static str>) {
    let is_apart = |cache: &PathBuf| {
        !roots::is_too_wide(cache)
            && project.iter().all(|root| !root.starts_with(cache) && !cache.starts_with(root))
    };
    let (mut found, mut missing) = (Vec::new(), Vec::new());
    for (folder, variable) in WRITTEN {
        let places =
            env::var_os(variable).map_or_else(|| usual_places(folder), |moved| vec![moved.into()]);
        let existing = places.iter().filter_map(|place| dunce::canonicalize(place).ok());
        let existing: Vec<PathBuf> = existing.filter(is_apart).collect();
        if existing.is_empty() && !variable.is_empty() {
            missing.push(variable);
        }
        found.extend(existing);
    }
    (found, missing)
}

/// The folders of both tables, as paths from the home folder.
pub fn in_home() -> impl Iterator<Item = String> {
    WRITTEN.map(|(folder, _)| folder).into_iter().chain(ONLY_READ).flat_map(spellings)
}

fn usual_places(folder: &str) -> Vec<PathBuf> {
    let home = env::home_dir().unwrap_or_default();
    let moved_caches = env::var_os("XDG_CACHE_HOME").zip(folder.strip_prefix("%/"));
    let moved = moved_caches.map(|(caches, name)| Path::new(&caches).join(name));
    spellings(folder).iter().map(|path| home.join(path)).chain(moved).collect()
}

fn spellings(folder: &str) -> Vec<String> {
    if folder.starts_with('%') {
        SYSTEM_CACHES.iter().map(|caches| folder.replace('%', caches)).collect()
    } else {
        vec![folder.into()]
    }
}
