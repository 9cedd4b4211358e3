//! Notices when the user saves their solver.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::failure::{Failure, Result};
use crate::signals::Interrupt;
use crate::solver::is_source;

/// An editor may take several steps to save one file, and a formatter may follow it.
const SETTLING: Duration = Duration::from_millis(100);

/// A save raises the interrupt, which stops a check that is under way.
pub struct Watcher {
    interrupt: Interrupt,
    folders: RecommendedWatcher,
    files: Arc<Mutex<HashSet<PathBuf>>>,
}

impl Watcher {
    pub fn new(interrupt: Interrupt) -> Result<Self> {
        let files: Arc<Mutex<HashSet<PathBuf>>> = Arc::default();
        let (known, to_raise) = (Arc::clone(&files), interrupt.clone());
        let on_event = move |event: notify::Result<Event>| {
            let known = known.lock().unwrap_or_else(PoisonError::into_inner);
            let matters =
                |path: &PathBuf| known.contains(path) || is_source(path) && !is_editors_own(path);
            if event.is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(matters)) {
                to_raise.raise();
            }
        };
        let watcher = notify::recommended_watcher(on_event)
            .map_err(|error| Failure::new(format!("can't watch for saves: {error}")))?;
        Ok(Self { interrupt, folders: watcher, files })
    }

    /// It is the folders that are watched, since many editors save by replacing a file with a new one.
    pub fn follow(&mut self, files: Vec<PathBuf>) {
        let folders: HashSet<&Path> = files.iter().filter_map(|file| file.parent()).collect();
        for folder in folders {
            // A file that we stand in for may have no folder.
            let _ = self.folders.watch(folder, RecursiveMode::NonRecursive);
        }
        self.files.lock().unwrap_or_else(PoisonError::into_inner).extend(files);
    }

    /// Fails if a signal comes first.
    pub fn wait_for_save(&self) -> Result {
        while !self.interrupt.is_raised() {
            thread::sleep(SETTLING / 5);
        }
        while self.interrupt.lower() {
            thread::sleep(SETTLING);
        }
        self.interrupt.check()
    }
}

/// Such as the lock file `.#day16.py`.
fn is_editors_own(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
