//! Why a solver can't be connected.

use super::attempt::Attempt;
use super::numbers::{NO_GROUPING, numbers};
use crate::Part;
use crate::check::host::{Ending, File, Run};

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
    /// From the best attempt, which found no answer that was asked for.
    pub(super) fn of(Attempt { probes, slots, .. }: &Attempt, files: &[File]) -> (Self, Run) {
        let ended_well = probes.iter().rfind(|trial| trial.has_succeeded());
        let run = ended_well.unwrap_or(&probes[0]).run.clone();
        if let Some(refusal) = &run.refusal {
            return (Self::Blocked(refusal.clone()), run);
        }
        let printed = [Part::One, Part::Two].into_iter().find(|&part| slots.has(part));
        let trouble = match (printed, &run.ending) {
            (Some(part), _) => Self::PrintsOnly(part),
            (_, Ending::TimedOut) => Self::NeverEnds(Clue::find(files)),
            (_, Ending::Failed(_)) => Self::of_crash(&run),
            _ if numbers(&format!("{}\n{}", run.stdout, run.stderr), NO_GROUPING).is_empty() => {
                Self::NoAnswers
            }
            _ => Self::IgnoresGrid(Clue::find(files)),
        };
        (trouble, run)
    }

    fn of_crash(run: &Run) -> Self {
        const FILE: [&str; 5] = [
            "no such file",
            "filenotfound",
            "enoent",
            "cannot find the file",
            "cannot find the path",
        ];
        if lacks_module(run) {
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

/// No other way of handing it a grid could help such a solver.
pub fn lacks_module(run: &Run) -> bool {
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
