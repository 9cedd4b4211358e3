//! Why a solver can't be connected.

use std::rc::Rc;

use super::answers::Reading;
use super::numbers::numbers;
use crate::Part;
use crate::check::runs::Trial;
use crate::check::{Ending, File, Run};

/// So many of the nearest files are searched for the line that gets the grid.
const MOST_SEARCHED: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    NeverEnds(Option<Clue>),
    MissingModule,
    MissingFile,
    /// The host stopped it from writing or sending, as this line of its output shows.
    Blocked(String),
    AssertsAnswer,
    /// For a reason that we don't know.
    Crashes,
    IgnoresGrid(Option<Clue>),
    /// And the other part was asked for.
    PrintsOnly(Part),
    NoAnswers,
}

/// A line of the source that gets a grid from beyond our reach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    pub file: String,
    pub line: usize,
    pub source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    HomeFolder,
    Download,
    /// The project is a package, and what runs may be the installed one and not our copy.
    Installed,
}

impl Trouble {
    /// From the `probes` of the first way that was tried, and what was read from them.
    pub(super) fn of(probes: &[Rc<Trial>], reading: &Reading, files: &[File]) -> (Self, Run) {
        let ended_well = probes.iter().rfind(|trial| trial.run.ending == Ending::Succeeded);
        let run = ended_well.unwrap_or(&probes[0]).run.clone();
        if let Some(refusal) = &run.refusal {
            return (Self::Blocked(refusal.clone()), run);
        }
        let printed =
            [Part::One, Part::Two].into_iter().find(|&part| reading[part as usize].is_some());
        let trouble = match (printed, &run.ending) {
            (Some(part), _) => Self::PrintsOnly(part),
            (_, Ending::TimedOut) => Self::NeverEnds(Clue::find(files)),
            (_, Ending::Failed(_)) => Self::of_crash(&run),
            _ if numbers(&format!("{}\n{}", run.stdout, run.stderr), false).is_empty() => {
                Self::NoAnswers
            }
            _ => Self::IgnoresGrid(Clue::find(files)),
        };
        (trouble, run)
    }

    /// Whether no other way of handing it a grid could help.
    pub(super) fn is_beyond_us(run: &Run) -> bool {
        const MODULE: [&str; 8] = [
            "no module named",
            "cannot find module",
            "cannot find package",
            "no required module",
            "cannot load such file",
            "classnotfound",
            "unresolved import",
            "can't locate",
        ];
        matches!(run.ending, Ending::Failed(_)) && run.says(&MODULE)
    }

    fn of_crash(run: &Run) -> Self {
        const FILE: [&str; 5] = [
            "no such file",
            "filenotfound",
            "enoent",
            "cannot find the file",
            "cannot find the path",
        ];
        if Self::is_beyond_us(run) {
            Self::MissingModule
        } else if run.says(&FILE) {
            Self::MissingFile
        } else if run.says(&["assert"]) {
            Self::AssertsAnswer
        } else {
            Self::Crashes
        }
    }
}

impl Clue {
    fn find(files: &[File]) -> Option<Self> {
        let in_file = |file: &File| {
            let mut lines = (1..).zip(file.text.lines());
            lines.find_map(|(line, text)| {
                Some(Self { file: file.name.clone(), line, source: Source::of(text)? })
            })
        };
        let clues = files.iter().take(MOST_SEARCHED).filter_map(in_file);
        clues.min_by_key(|clue| clue.source == Source::Installed)
    }
}

impl Source {
    fn of(line: &str) -> Option<Self> {
        const HOME: [&str; 4] = ["~/", "Path.home()", "homedir()", "home_dir()"];
        let line = line.trim_start();
        if ["#", "//", "*", "--"].iter().any(|comment| line.starts_with(comment)) {
            return None;
        }
        let has_any = |marks: &[&str]| marks.iter().any(|mark| line.contains(mark));
        let is_site_input = line.contains("adventofcode.com") && line.contains("/input");
        if has_any(&HOME) {
            Some(Self::HomeFolder)
        } else if is_site_input || line.contains("session=") {
            Some(Self::Download)
        } else {
            ["[project.scripts]", "[build-system]"].contains(&line).then_some(Self::Installed)
        }
    }
}
