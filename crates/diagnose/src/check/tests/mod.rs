//! Whole checks of made-up solvers, on a clock that only their runs move.

mod beams;
mod causes;
mod clock;
mod places;
mod reading;
mod trust;
mod verdicts;

use std::collections::{HashMap, HashSet, VecDeque};
use std::task::Poll;
use std::time::Duration;

use super::*;
use crate::blocks::Block;
use crate::course::Topic;
use lavabeam::grid::{Point, Size};
use lavabeam::{Beam, Contraption, Tile};

const QUICK: Duration = Duration::from_millis(20);

/// A project's files during one run, by name.
type Files = HashMap<String, String>;
const STDIN: &str = "/dev/stdin";

struct Made<'a> {
    /// Boxed, so that the whole check is compiled once and not for each closure.
    solver: Box<dyn FnMut(&Files) -> Run + 'a>,
    files: Vec<File>,
    now: Duration,
    runs_left: usize,
    /// What was told early, and when.
    news: Vec<(Duration, Vec<Block>)>,
    wants_cause: bool,
}

impl Host for Made<'_> {
    async fn run(&mut self, job: Job) -> Option<Run> {
        // Like a browser, it makes the check wait.
        let mut has_waited = false;
        std::future::poll_fn(|context| {
            context.waker().wake_by_ref();
            if std::mem::replace(&mut has_waited, true) { Poll::Ready(()) } else { Poll::Pending }
        })
        .await;
        self.runs_left = self.runs_left.checked_sub(1)?;
        let files = self.files.iter().cloned().chain(job.files).map(|file| (file.name, file.text));
        let mut run = (self.solver)(&files.chain([(STDIN.into(), job.text)]).collect());
        if run.elapsed > job.limit {
            run = Run { ending: Ending::TimedOut, elapsed: job.limit, ..prints("") };
        }
        self.now += run.elapsed;
        Some(run)
    }

    fn now(&self) -> Duration {
        self.now
    }

    fn is_stopped(&self) -> bool {
        !self.wants_cause && !self.news.is_empty()
    }

    fn tell_news(&mut self, news: Block) {
        self.tell_lead(vec![news]);
    }

    fn tell_lead(&mut self, lead: Vec<Block>) {
        self.news.push((self.now, lead));
    }
}

impl<'a> Made<'a> {
    /// One that reads its standard input.
    fn new(mut solver: impl FnMut(&str) -> Run + 'a) -> Self {
        Self::in_project(&[], move |files| solver(&files[STDIN]))
    }

    fn in_project(files: &[(&str, &str)], solver: impl FnMut(&Files) -> Run + 'a) -> Self {
        let files = files.iter().map(|&(name, text)| File { name: name.into(), text: text.into() });
        Self {
            solver: Box::new(solver),
            files: files.collect(),
            now: Duration::ZERO,
            runs_left: usize::MAX,
            news: Vec::new(),
            wants_cause: true,
        }
    }

    fn owning(self, text: &str) -> Self {
        Self { files: vec![File { name: "mine.txt".into(), text: text.into() }], ..self }
    }

    /// Stops once a fault is sure, since the search for a cause takes most of the time.
    fn verdict(self) -> Report {
        Self { wants_cause: false, ..self }.check()
    }

    fn check(&mut self) -> Report {
        self.check_by(Plan::default())
    }

    fn check_by(&mut self, plan: Plan) -> Report {
        let plan = Plan { files: self.files.clone(), ..plan };
        pollster::block_on(check(self, &plan, None))
    }
}

fn checked(solver: impl FnMut(&str) -> Run) -> Report {
    Made::new(solver).check()
}

fn prints(stdout: impl Into<String>) -> Run {
    Run {
        ending: Ending::Succeeded,
        elapsed: QUICK,
        stdout: stdout.into(),
        stderr: String::new(),
        refusal: None,
    }
}

fn crashes(stderr: &str) -> Run {
    Run { ending: Ending::Failed("exit status: 1".into()), stderr: stderr.into(), ..prints("") }
}

fn hangs() -> Run {
    Run { elapsed: Duration::MAX, ..prints("") }
}

fn right(text: &str) -> Run {
    let answers = lavabeam::solve(text).unwrap();
    prints(format!("{}\n{}\n", answers.part1, answers.part2))
}

fn own_text() -> String {
    lavabeam::generate(Size::new(30, 30), 0.1, 7).unwrap().to_string()
}

fn side(text: &str) -> usize {
    text.lines().count()
}

fn words(report: &Report) -> String {
    let text = |block: Block| match block {
        Block::Verdict(_, text)
        | Block::Heading(text)
        | Block::Text(text)
        | Block::Diagram(text) => text,
        Block::Figure(figure) => figure.caption,
        Block::Checklist(items) => format!("{items:?}"),
        Block::Output { title, lines } => format!("{title}:\n{}", lines.join("\n")),
    };
    report.blocks().into_iter().map(text).collect::<Vec<_>>().join("\n")
}

fn ids(report: &Report) -> Vec<&'static str> {
    report.mistakes().map(|named| named.mistake.id).collect()
}

fn failed_topic(report: &Report) -> Option<Topic> {
    report.fault()?.topic
}

#[track_caller]
fn assert_passes_saying(report: &Report, expected: &str) {
    let is_pass = matches!(report.verdict, Verdict::Right { is_incomplete: false, .. });
    assert!(is_pass && words(report).contains(expected), "{}", words(report));
}

#[track_caller]
fn assert_fails_saying(report: &Report, expected: &str) {
    assert!(report.fault().is_some() && words(report).contains(expected), "{}", words(report));
}

/// A solver that shares no code with the models.
struct Player {
    turn: fn(Beam, Tile) -> Vec<Beam>,
    /// Each start, and what it adds to the count.
    starts: fn(&Contraption) -> Vec<(Beam, usize)>,
    remembers: fn(&HashSet<Beam>, Beam, Tile) -> bool,
}

const RIGHT: Player = Player {
    turn: |beam, tile| beam.next_beams(tile).collect(),
    starts: |grid| grid.entries().map(|entry| (entry, 0)).collect(),
    remembers: |seen, beam, _| seen.contains(&beam),
};

const NO_LOOP_CHECK: Player = Player { remembers: |_, _, _| false, ..RIGHT };
const NO_FACING: Player = Player {
    remembers: |seen, beam, _| seen.iter().any(|old| old.point() == beam.point()),
    ..RIGHT
};

impl Player {
    fn count(&self, grid: &Contraption, start: Beam) -> Option<usize> {
        self.lit(grid, start).map(|lit| lit.len())
    }

    fn lit(&self, grid: &Contraption, start: Beam) -> Option<HashSet<Point>> {
        let (mut seen, mut beams) = (HashSet::new(), VecDeque::from([start]));
        for _ in 0..100 * grid.size().area() {
            let Some(beam) = beams.pop_front() else {
                return Some(seen.into_iter().map(Beam::point).collect());
            };
            if let Some(tile) =
                grid.get(beam.point()).filter(|&tile| !(self.remembers)(&seen, beam, tile))
            {
                seen.insert(beam);
                beams.extend((self.turn)(beam, tile));
            }
        }
        None
    }

    fn run(&self, text: &str) -> Run {
        let grid: Contraption = text.parse().unwrap();
        let counts: Option<Vec<usize>> = (self.starts)(&grid)
            .into_iter()
            .map(|(start, more)| Some(self.count(&grid, start)? + more))
            .collect();
        match (self.count(&grid, Beam::PART1), counts) {
            (Some(one), Some(counts)) => {
                prints(format!("{one}\n{}\n", counts.iter().max().unwrap_or(&0)))
            }
            _ => hangs(),
        }
    }

    fn check(&self, part: Option<Part>, seed: u64) -> Report {
        Made::new(|text: &str| self.run(text)).owning(&own_text()).check_by(Plan {
            seed,
            part,
            ..Plan::default()
        })
    }
}
