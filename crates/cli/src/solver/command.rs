//! The solver's words and environment, turned from the project to its copy.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

use super::copy::{self, ProjectCopy};
use super::scratch::Scratch;
use crate::failure::Failure;
use crate::terminal::console;

/// Stands for a file that holds the grid.
pub const PLACEHOLDER: &str = "{}";

const PYTHONS: [&str; 3] = ["python3", "py", "python"];

pub struct Launch {
    /// As the user wrote it.
    program: PathBuf,
    words: Vec<OsString>,
    folder: PathBuf,
    /// The file behind standard input and `{}`.
    grid: PathBuf,
    /// Of two with one name, the later counts.
    variables: Vec<(OsString, OsString)>,
}

impl Launch {
    pub fn new(
        words: &[OsString],
        here: &Path,
        copy: &ProjectCopy,
        scratch: &Scratch,
        lent_programs: Vec<PathBuf>,
    ) -> io::Result<Self> {
        let (folder, grid) = (copy.of(here), scratch.path().join("input.txt"));
        let redirected = |text: &OsStr| -> OsString {
            text.to_str().map_or_else(|| text.into(), |text| copy.redirected(text).into())
        };
        let word = |word: &OsString| {
            let (real, is_absolute) = (here.join(word), Path::new(word).is_absolute());
            let is_path = Path::new(word).components().count() > 1;
            match word.to_str() {
                Some(word) if word.contains(PLACEHOLDER) => {
                    copy.redirected(word).replace(PLACEHOLDER, &grid.to_string_lossy()).into()
                }
                _ if is_absolute && copy.of(&real).is_file() => copy.of(&real).into(),
                _ if is_path && real.exists() && !copy.of(&real).exists() => real.into(),
                _ => redirected(word),
            }
        };
        let program = PathBuf::from(&words[0]);
        let mut words: Vec<OsString> = words.iter().map(word).collect();

        let own_path = redirected(&env::var_os("PATH").unwrap_or_default());
        let path = env::join_paths(env::split_paths(&own_path).chain(lent_programs));
        let path = path.unwrap_or(own_path);
        if cfg!(windows) {
            words[0] = as_cmd_finds(&words[0], &path, &folder);
        }

        let mut variables: Vec<_> =
            env::vars_os().map(|(name, value)| (name, redirected(&value))).collect();
        let (build, temporary) = (cargo_target(&folder, &copy.base), scratch.for_solver()?);
        let ours: [(&str, &OsStr); 10] = [
            ("PATH", &path),
            ("PWD", folder.as_ref()),
            ("TMPDIR", temporary.as_ref()),
            ("TEMP", temporary.as_ref()),
            ("TMP", temporary.as_ref()),
            // In a folder of the user's choice, these would leave our grid in a build that Cargo
            // thinks is fresh, or an environment that points at the copy.
            ("CARGO_TARGET_DIR", build.as_ref()),
            ("CARGO_BUILD_BUILD_DIR", build.as_ref()),
            ("UV_PROJECT_ENVIRONMENT", ".venv".as_ref()),
            // Python then prints to our pipe as it does to a terminal: at once, and any character.
            ("PYTHONUNBUFFERED", "1".as_ref()),
            ("PYTHONIOENCODING", "utf-8".as_ref()),
        ];
        variables.extend(ours.map(|(name, value)| (name.into(), value.into())));
        Ok(Self { program, words, folder, grid, variables })
    }

    pub fn command(&self, grid: &str) -> io::Result<Command> {
        copy::write_anew(&self.grid, grid.as_bytes())?;
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).envs(self.variables.clone()).current_dir(&self.folder);
        command.stdin(File::open(&self.grid)?);
        Ok(command)
    }

    /// Why the command didn't start, and what to try.
    pub fn failure(&self, error: &io::Error) -> Failure {
        let name = console::name(&self.program);
        let python = || PYTHONS.into_iter().find(|python| which::which(python).is_ok());
        let is_bare_name = self.program.components().count() == 1;
        let hint = if let Some(python) = PYTHONS.contains(&&*name).then(python).flatten() {
            format!("on this machine, Python is called {python}")
        } else if cfg!(unix) && is_bare_name && self.program.is_file() {
            format!("for the file in this folder, write ./{name}, or put its interpreter first")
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

/// `Command` looks neither in the working folder nor for the `.cmd` that npm or gradle is.
fn as_cmd_finds(program: &OsStr, path: &OsStr, folder: &Path) -> OsString {
    let folders = std::iter::once(folder.to_owned()).chain(env::split_paths(path));
    let found = which::which_in(program, env::join_paths(folders).ok(), folder);
    found.map_or_else(|_| program.into(), PathBuf::into_os_string)
}

/// Where Cargo builds by default, and so where a script looks for what it has built.
fn cargo_target(folder: &Path, base: &Path) -> PathBuf {
    let above = folder.ancestors().take_while(|above| above.starts_with(base));
    let workspace = above.filter(|above| above.join("Cargo.toml").exists()).last();
    workspace.unwrap_or(folder).join("target")
}
