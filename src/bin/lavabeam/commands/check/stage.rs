//! Where the solver runs, and the files in which it finds our grid.
//!
//! It gets the grid on standard input and as `{}`. If it may read a fixed path, it runs in a
//! stand-in for the project, where each puzzle input is our grid too.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File, FileTimes};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};
use std::process::Command;
use std::time::{Duration, SystemTime};

use lavabeam::workbench::check::Input;

use super::words::PLACEHOLDER;
use crate::failure::{Failure, Result};
use crate::files::project::{self, InputFile, Project};
use crate::files::scratch::Scratch;
use crate::files::stand_in::StandIn;
use crate::signals::Interrupt;
use crate::terminal::console;

/// A file gets this as its time of access. If that has moved after a run, the solver read it.
const LONG_AGO: Duration = Duration::from_secs(1_000_000_000);

pub struct Stage {
    here: PathBuf,
    words: Vec<OsString>,
    stand_in: Option<StandIn>,
    /// The file behind standard input and `{}`.
    piped: PathBuf,
    inputs: Vec<Served>,
    scratch: Scratch,
}

/// A file of the user's that the solver may read.
struct Served {
    /// As seen from the working folder.
    name: PathBuf,
    /// Absent if the file is no puzzle input.
    input: Option<Input>,
    /// What takes its place.
    copy: Option<PathBuf>,
}

impl Stage {
    pub fn new(words: &[OsString], reads: Option<&Path>, interrupt: &Interrupt) -> Result<Self> {
        let trouble = |error: io::Error| match reads {
            Some(path) => Failure::new(format!("--reads {}: {error}", console::name(path))),
            None => Failure::new(format!("can't make a place for the solver to run: {error}")),
        };
        let stage = Self::prepare(words, reads, interrupt).map_err(trouble);
        interrupt.check().and(stage)
    }

    fn prepare(
        words: &[OsString],
        reads: Option<&Path>,
        interrupt: &Interrupt,
    ) -> io::Result<Self> {
        let (here, scratch) = (std::env::current_dir()?, Scratch::new()?);
        let project =
            Project::around(&here, reads.map_or(Ok(&*here), |path| lowest_root(&here, path))?);
        let has_placeholder = words.iter().any(|word| word.to_string_lossy().contains(PLACEHOLDER));
        let needs_stand_in = reads.is_some() || !project.inputs.is_empty() && !has_placeholder;
        if !has_placeholder || reads.is_some() {
            tell_if_too_large(&project, reads.is_some())?;
        }
        let entries = project.entries.as_deref().filter(|_| needs_stand_in);
        let copy = |entries| {
            StandIn::new(&project.root, entries, scratch.path(), || interrupt.check().is_ok())
        };
        let stand_in = entries.map(copy).transpose()?;

        let serve = |name: PathBuf, found: Option<(String, _)>| {
            let copy = stand_in.as_ref().and_then(|stand_in| stand_in.of(&here.join(&name)));
            if let (Some(stand_in), Some(copy)) = (&stand_in, &copy) {
                stand_in.make_room_for(copy)?;
            }
            let input = found.map(|(text, contraption)| Input {
                name: name.display().to_string(),
                text,
                contraption,
            });
            Ok(Served { name, input, copy })
        };
        let found = |file: InputFile| {
            serve(
                seen_from(&here, &project.root.join(file.path)),
                Some((file.text, file.contraption)),
            )
        };
        let inputs: Vec<Served> = match reads {
            Some(path) => vec![serve(path.into(), project::read_input(path))?],
            None => project.inputs.into_iter().map(found).collect::<io::Result<_>>()?,
        };
        Ok(Self {
            words: words.into(),
            piped: scratch.path().join("input.txt"),
            here,
            stand_in,
            inputs,
            scratch,
        })
    }

    pub fn put(&self, text: &str) -> io::Result<()> {
        for path in
            self.inputs.iter().filter_map(|served| served.copy.as_ref()).chain([&self.piped])
        {
            // What is there may be a link, so it is removed and never written to.
            let _ = fs::remove_file(path);
            let mut file = File::create_new(path)?;
            file.write_all(text.as_bytes())?;
            file.set_times(FileTimes::new().set_accessed(SystemTime::UNIX_EPOCH + LONG_AGO))?;
        }
        Ok(())
    }

    /// The file that the last run was seen to read. Not every file system tells.
    pub fn file_read(&self) -> Option<&Path> {
        self.served_and_read().map(|served| served.name.as_path())
    }

    /// The input that the solver reads. If it reads none, or before it has run, the likeliest. If we
    /// can't see what it reads, only one that is beyond doubt.
    pub fn own_input(&self) -> Option<Input> {
        let likeliest =
            self.inputs.first().filter(|_| self.inputs.len() == 1 || was_read(&self.piped));
        self.served_and_read().or(likeliest)?.input.clone()
    }

    pub fn command(&self) -> io::Result<Command> {
        let folder = self.stand_in.as_ref().and_then(|stand_in| stand_in.of(&self.here));
        let mut program = self.translated(&self.words[0]);
        if cfg!(windows) {
            // `Command` looks only for .exe files, and npm or gradle is a .cmd or a .bat.
            let found = which::which_in(
                &program,
                std::env::var_os("PATH"),
                folder.as_ref().unwrap_or(&self.here),
            );
            program = found.map_or(program, PathBuf::into_os_string);
        }
        let mut command = Command::new(program);
        command
            .args(self.words[1..].iter().map(|word| self.translated(word)))
            .stdin(File::open(&self.piped)?);
        if let Some(folder) = folder {
            // In a folder of the user's choice, `include_str!` would leave our grid in a build that
            // Cargo thinks is fresh.
            let workspace =
                folder.ancestors().take_while(|above| above.starts_with(self.scratch.path()));
            let workspace = workspace.filter(|above| above.join("Cargo.toml").exists()).last();
            command
                .env("CARGO_TARGET_DIR", workspace.unwrap_or(self.scratch.path()).join("target"));
            command.env("PWD", &folder).current_dir(folder);
        }
        Ok(command)
    }

    fn served_and_read(&self) -> Option<&Served> {
        self.inputs.iter().find(|served| served.copy.as_deref().is_some_and(was_read))
    }

    /// A word that names a file leads to its copy, or to the real one if that wasn't copied.
    fn translated(&self, word: &OsStr) -> OsString {
        let real = self.here.join(word);
        match (word.to_str(), &self.stand_in) {
            (Some(word), _) if word.contains(PLACEHOLDER) => {
                word.replace(PLACEHOLDER, &self.piped.to_string_lossy()).into()
            }
            (_, Some(stand_in)) if Path::new(word).components().count() > 1 && real.exists() => {
                match stand_in.of(&real).filter(|copy| copy.exists()) {
                    Some(_) if Path::new(word).is_relative() => word.into(),
                    copy => copy.unwrap_or(real).into(),
                }
            }
            _ => word.into(),
        }
    }
}

fn was_read(path: &Path) -> bool {
    let accessed = fs::metadata(path).and_then(|file| file.accessed());
    accessed.is_ok_and(|accessed| accessed > SystemTime::UNIX_EPOCH + 3 * LONG_AGO / 2)
}

/// The stand-in has to start as high up as the `fixed` path climbs.
fn lowest_root<'a>(here: &'a Path, fixed: &Path) -> io::Result<&'a Path> {
    if fixed.has_root() || fixed.is_absolute() {
        return Err(io::Error::other(
            "only a path relative to the working folder can be stood in for",
        ));
    }
    if fixed.file_name().is_none() || fixed.is_dir() {
        return Err(io::Error::other("the path names no file"));
    }
    let climbs = fixed.components().filter(|step| *step == Component::ParentDir).count();
    here.ancestors().nth(climbs).ok_or_else(|| io::Error::other("the path climbs too high"))
}

fn tell_if_too_large(project: &Project, is_needed: bool) -> io::Result<()> {
    let Some(whole) = project.too_large.as_deref().map(console::name) else { return Ok(()) };
    let too_large =
        format!("{whole} is too large to stand in for, with over 50,000 files or 2 GiB");
    match project.entries {
        Some(_) => console::note(&format!(
            "{too_large}, so only {} is looked at",
            console::name(&project.root)
        )),
        None if is_needed => {
            return Err(io::Error::other(format!(
                "{too_large}; give the solver a folder of its own"
            )));
        }
        None => console::note(&format!("{too_large}, so the grid goes only to standard input")),
    }
    Ok(())
}

fn seen_from(here: &Path, path: &Path) -> PathBuf {
    let mut climb = PathBuf::new();
    for folder in here.ancestors() {
        if let Ok(rest) = path.strip_prefix(folder) {
            return climb.join(rest);
        }
        climb.push(Component::ParentDir);
    }
    path.into()
}
