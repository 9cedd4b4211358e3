//! Whole checks of made-up solvers, on a clock that only their runs move.

mod causes;
mod reading;
mod verdicts;

use std::collections::{HashSet, VecDeque};
use std::pin::pin;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use super::*;
use crate::grid::Size;
use crate::workbench::blocks::Block;
use crate::{Beam, Tile};

const QUICK: Duration = Duration::from_millis(20);

struct Made<'a> {
    /// Boxed, so that the whole check is compiled once and not for each closure.
    solver: Box<dyn FnMut(&str) -> Run + 'a>,
    own: Option<Input>,
    now: Duration,
    runs_left: usize,
}

impl Host for Made<'_> {
    async fn run(&mut self, job: Job) -> Option<Run> {
        // Like a browser, it makes the check wait.
        let mut has_waited = false;
        std::future::poll_fn(|_| {
            if std::mem::replace(&mut has_waited, true) { Poll::Ready(()) } else { Poll::Pending }
        })
        .await;
        self.runs_left = self.runs_left.checked_sub(1)?;
        let mut run = (self.solver)(&job.text);
        if run.elapsed > job.limit {
            run = Run { ending: Ending::TimedOut, elapsed: job.limit, ..prints("") };
        }
        self.now += run.elapsed;
        Some(run)
    }

    fn now(&self) -> Duration {
        self.now
    }

    fn own_input(&self) -> Option<Input> {
        self.own.clone()
    }
}

impl<'a> Made<'a> {
    fn new(solver: impl FnMut(&str) -> Run + 'a) -> Self {
        Self { solver: Box::new(solver), own: None, now: Duration::ZERO, runs_left: usize::MAX }
    }

    fn owning(self, text: &str) -> Self {
        let own = Input {
            name: "mine.txt".into(),
            text: text.into(),
            contraption: text.parse().unwrap(),
        };
        Self { own: Some(own), ..self }
    }

    fn check(&mut self, plan: &Plan) -> Report {
        let mut checking = pin!(check(self, plan));
        loop {
            if let Poll::Ready(report) =
                checking.as_mut().poll(&mut Context::from_waker(Waker::noop()))
            {
                return report;
            }
        }
    }
}

fn checked(solver: impl FnMut(&str) -> Run) -> Report {
    Made::new(solver).check(&Plan::default())
}

fn prints(stdout: impl Into<String>) -> Run {
    Run { ending: Ending::Succeeded, elapsed: QUICK, stdout: stdout.into(), stderr: String::new() }
}

fn crashes(stderr: &str) -> Run {
    Run { ending: Ending::Failed("exit status: 1".into()), stderr: stderr.into(), ..prints("") }
}

fn hangs() -> Run {
    Run { elapsed: Duration::MAX, ..prints("") }
}

fn right(text: &str) -> Run {
    let answers = crate::solve(text).unwrap();
    prints(format!("{}\n{}\n", answers.part1, answers.part2))
}

fn own_text() -> String {
    crate::generate(Size::new(30, 30), 0.1, 7).unwrap().to_string()
}

fn words(report: &Report) -> String {
    let text = |block: Block| match block {
        Block::Verdict(_, text)
        | Block::Heading(text)
        | Block::Text(text)
        | Block::Diagram(text) => text,
        Block::Figure { caption, .. } => caption,
        Block::Output { lines, .. } => lines.join("\n"),
    };
    report.blocks().into_iter().map(text).collect::<Vec<_>>().join("\n")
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

impl Player {
    fn count(&self, grid: &Contraption, start: Beam) -> Option<usize> {
        let (mut seen, mut beams) = (HashSet::new(), VecDeque::from([start]));
        for _ in 0..100 * grid.size().area() {
            let Some(beam) = beams.pop_front() else {
                return Some(seen.iter().copied().map(Beam::point).collect::<HashSet<_>>().len());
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
        Made::new(|text: &str| self.run(text)).owning(&own_text()).check(&Plan {
            seed,
            part,
            ..Plan::default()
        })
    }
}
