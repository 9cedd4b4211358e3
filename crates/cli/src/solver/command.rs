//! The solver's command, turned from the project to its copy.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

use super::copy::ProjectCopy;
use super::environment::Environment;
use super::paths;
use crate::failure::{Failure, Result};
use crate::terminal::console;

/// Stands for a file that holds the grid.
pub const PLACEHOLDER: &str = "{}";

const PYTHONS: [&str; 3] = ["python3", "py", "python"];

pub struct Launch {
    /// As the user wrote it.
    program: PathBuf,
    words: Vec<OsString>,
    folder: PathBuf,
    environment: Environment,
}

impl Launch {
    /// `grid` is the file that [`PLACEHOLDER`] stands for.
    pub fn new(
        words: &[OsString],
        here: &Path,
        copy: &ProjectCopy,
        grid: &Path,
        environment: Environment,
    ) -> Self {
        let word = |word: &OsString| {
            let (real, is_absolute) = (here.join(word), Path::new(word).is_absolute());
            let is_path = Path::new(word).components().count() > 1;
            match word.to_str() {
                Some(word) if word.contains(PLACEHOLDER) => {
                    copy.redirected(word).replace(PLACEHOLDER, &grid.to_string_lossy()).into()
                }
                _ if is_absolute && copy.of(&real).is_file() => copy.of(&real).into(),
                // It is installed, or too large to copy.
                _ if is_path && real.exists() && !copy.of(&real).exists() => real.into(),
                _ => copy.redirected_os(word),
            }
        };
        let (program, folder) = (PathBuf::from(&words[0]), copy.of(here));
        let mut words: Vec<OsString> = words.iter().map(word).collect();
        if cfg!(windows) {
            words[0] = as_cmd_finds(&words[0], &environment.get("PATH"), &folder);
        }
        Self { program, words, folder, environment }
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).current_dir(&self.folder);
        self.environment.apply_to(&mut command);
        command
    }

    /// Why the command didn't start, and what to try.
    pub fn failure(&self, error: &io::Error) -> Failure {
        let name = console::name(&self.program);
        let is_bare_name = self.program.components().count() == 1;
        let hint = if let Some(python) = PYTHONS.contains(&&*name).then(python_on_path).flatten() {
            format!("on this machine, Python is called {python}")
        } else if cfg!(unix) && is_bare_name && self.program.is_file() {
            format!("for the file in this folder, write ./{name}, or put its interpreter first")
        } else if error.kind() == io::ErrorKind::PermissionDenied
            && which::which(&self.program).is_ok()
        {
            "no program can run from the temporary folder, so set TMPDIR to another one".into()
        } else if self.program.is_file() {
            "make it executable, or put its interpreter first, as in `python3 day16.py`".into()
        } else if name.contains([' ', '=']) {
            "no shell is involved, so give the program first, and each word separately".into()
        } else {
            "check its spelling, and that it is on your PATH; an alias can't be used".into()
        };
        Failure::new(format!("can't run {name}: {error}\n  hint: {hint}"))
    }
}

/// The notebook, if that is all that the command is.
pub fn notebook_in(words: &[OsString]) -> Option<&Path> {
    let [only] = words else { return None };
    Some(Path::new(only))
        .filter(|path| path.extension().is_some_and(|extension| extension == "ipynb"))
}

/// The words that run `notebook`, with the Python of a virtual environment beside it if there is one.
pub fn for_notebook(notebook: &Path) -> Vec<OsString> {
    let is_active = env::var_os("VIRTUAL_ENV").is_some();
    let program = if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" };
    let beside =
        [".venv", "venv", "../.venv"].map(|folder| notebook.with_file_name(folder).join(program));
    let beside = beside.into_iter().find(|python| python.exists() && !is_active);
    let python = beside.unwrap_or_else(|| python_on_path().unwrap_or(PYTHONS[0]).into());
    vec![python.into(), "-m".into(), "lavabeam_notebook".into(), notebook.into()]
}

fn python_on_path() -> Option<&'static str> {
    // On Windows, `python3` may only open the shop.
    PYTHONS.into_iter().skip(usize::from(cfg!(windows))).find(|python| which::which(python).is_ok())
}

/// Fails if one of the `words` asks for an answer to be submitted.
pub fn refuse_to_submit(words: &[OsString]) -> Result {
    let words: Vec<String> =
        words.iter().map(|word| word.to_string_lossy().to_lowercase()).collect();
    let mut asking =
        words.iter().flat_map(|word| word.split_whitespace()).filter(|word| asks_to_submit(word));
    let Some(word) = asking.next() else { return Ok(()) };
    Err(Failure::new(format!(
        "the command has {word}, and we would run it about seventy times on grids that aren't yours; \
         the puzzle's site locks you out for wrong answers\n  hint: leave that out of the command"
    )))
}

/// As `--submit`, `--auto-submit` and `SUBMIT=1` do, and `--no-submit` and `submit.py` don't.
fn asks_to_submit(word: &str) -> bool {
    const DENIALS: [&str; 7] = ["no", "not", "dont", "skip", "false", "off", "0"];
    let terms = || word.split(|letter| paths::ends_path(letter) || "-_".contains(letter));
    terms().any(|term| ["submit", "autosubmit"].contains(&term))
        && !terms().any(|term| DENIALS.contains(&term))
        && !word.contains(['.', '/'])
}

/// `Command` looks neither in the working folder nor for the `.cmd` that npm or gradle is.
fn as_cmd_finds(program: &OsStr, path: &OsStr, folder: &Path) -> OsString {
    let folders = std::iter::once(folder.to_owned()).chain(env::split_paths(path));
    let found = which::which_in(program, env::join_paths(folders).ok(), folder);
    found.map_or_else(|_| program.into(), PathBuf::into_os_string)
}
