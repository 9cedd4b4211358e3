//! Why a solver can't be connected.

use super::attempt::Attempt;
use super::numbers::{NO_GROUPING, label, lines, numbers};
use crate::Part;
use crate::check::host::{Ending, File, Run};

/// So many of the nearest files are searched for the line that gets the grid.
const MOST_SEARCHED: usize = 8;

const NO_FILE: [&str; 6] = [
    "no such file",
    "nosuchfile",
    "filenotfound",
    "enoent",
    "cannot find the file",
    "cannot find the path",
];
/// How the test runners of Python, Rust, JavaScript, Go and Java end their reports.
const TEST_SUMMARIES: [&str; 9] = [
    " passed in ",
    " failed in ",
    "short test summary",
    " test in ",
    " tests in ",
    "test result:",
    "test suites:",
    "--- fail:",
    "tests run:",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    NeverEnds(Option<Clue>),
    DoesNotCompile,
    MissingModule,
    /// With its path, if the error has one that may be that of an input.
    MissingFile(Option<String>),
    /// It put this question, and got a grid for an answer.
    Asks(String),
    /// It ran tests, and printed no answer that we could find.
    UnitTests,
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
        if let Some(question) =
            question_in(&run).filter(|_| printed.is_none() && missing_file(&run).is_none())
        {
            return (Self::Asks(question), run);
        }
        let trouble = match (printed, &run.ending) {
            (Some(part), _) => Self::PrintsOnly(part),
            _ if run.says(&TEST_SUMMARIES) => Self::UnitTests,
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
        if does_not_compile(run) {
            Self::DoesNotCompile
        } else if lacks_module(run) {
            Self::MissingModule
        } else if run.says(&NO_FILE) {
            Self::MissingFile(missing_file(run))
        } else if run.says(&["assert"]) {
            Self::AssertsAnswer
        } else {
            Self::Crashes
        }
    }
}

/// Whether no other way of handing the solver a grid could help.
pub fn is_beyond_us(run: &Run) -> bool {
    does_not_compile(run) || lacks_module(run) || missing_file(run).is_some()
}

fn does_not_compile(run: &Run) -> bool {
    const ERRORS: [&str; 6] = [
        "syntaxerror",
        "syntax error",
        "indentationerror",
        "taberror",
        "could not compile",
        "compilation failed",
    ];
    matches!(run.ending, Ending::Failed(_)) && run.says(&ERRORS) && missing_file(run).is_none()
}

fn lacks_module(run: &Run) -> bool {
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

/// The file that a run failed to open, if its name is that of data and not of a program.
fn missing_file(run: &Run) -> Option<String> {
    const DATA: [&str; 7] = ["txt", "in", "input", "dat", "data", "text", "aoc"];
    let is_data = |path: &&str| {
        let name = path.rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase();
        match name.rsplit_once('.') {
            Some((_, extension)) => DATA.contains(&extension),
            None => name.contains("input") || name.contains("16"),
        }
    };
    let errors = run.stderr.lines().chain(run.stdout.lines());
    let mut errors =
        errors.filter(|line| NO_FILE.iter().any(|phrase| line.to_lowercase().contains(phrase)));
    let path = errors.find_map(|line| {
        let quoted = line.split(['"', '\'', '`']).rev().skip(1).step_by(2);
        // The first word is the program's own name, or that of the error.
        let bare = line.split(' ').skip(1).map(|word| word.trim_end_matches([':', ',']));
        quoted.chain(bare).find(is_data)
    })?;
    Some(path.replace(r"\\", r"\"))
}

/// The last line of standard output, if that is a prompt.
fn question_in(run: &Run) -> Option<String> {
    const REQUESTS: [&str; 6] = ["enter ", "which ", "what ", "select ", "choose ", "please "];
    let line = lines(&run.stdout).into_iter().rfind(|line| !line.trim().is_empty())?;
    let is_left_open = !run.stdout.ends_with('\n') && line.trim_end().ends_with([':', '>']);
    let is_request =
        line.contains('?') || REQUESTS.iter().any(|word| line.to_lowercase().starts_with(word));
    // A crash may come between the label of an answer and its number.
    (is_request || is_left_open && label(&line).is_none())
        .then(|| line.trim().chars().take(80).collect())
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
