//! A fault in words: where to look, then what to change, and then what else was seen.

use super::{capitalised, ending, output};
use crate::Part;
use crate::blocks::{Block, Figure, Tone, listed};
use crate::cause::{Cause, End, Explained};
use crate::check::report::{Failure, Fault, Report};
use crate::check::shrink::Twin;
use crate::course::Topic;
use crate::explain::{Comparison, compare};
use crate::mistakes::catalogue::{Variant, WRONG_TURN};
use crate::mistakes::grids::optics;
use crate::mistakes::{Finding, Named};
use lavabeam::Beam;

/// Up to this side, a grid and its picture fit side by side in 80 columns.
const LARGEST_DRAWN: usize = 20;
const MOST_OPTICS_LISTED: usize = 12;

impl Report {
    /// All that is sure before the cause is known.
    pub(in crate::check) fn lead(&self, fault: &Fault) -> Vec<Block> {
        let Fault { shown, twin, .. } = fault;
        let kind = match shown.end() {
            End::Finished => "Wrong answer",
            End::Crashed | End::Overflowed => "Crash",
            End::Hung | End::Cut => "Timeout",
        };
        // With no answer at all, we can't tell which part it was working on.
        let is_part_known = self.parts.len() == 1 || shown.seen.outcome.counts != [None; 2];
        let part = if is_part_known { format!(" in part {}", shown.part) } else { String::new() };
        let own = if shown.is_own { " on your input" } else { "" };
        let mut blocks = vec![
            Block::Verdict(Tone::Bad, format!("{kind}{part}{own}. {}", self.where_to_look(fault))),
            self.checklist(Some(fault)),
        ];
        blocks.extend(shown.is_small().then(|| match twin {
            Some(twin) => Block::Pair([shown.figure(), shown.figure_of(twin)]),
            None => Block::Figure(shown.figure()),
        }));
        blocks
    }

    pub(super) fn after_lead(&self, fault: &Fault) -> Vec<Block> {
        let shown = &fault.shown;
        let mut blocks: Vec<Block> = self.about_cause(fault).into_iter().map(Block::Text).collect();
        if let Some(Cause::Explained(explained)) = &fault.cause {
            blocks.extend(explained.blocks());
        }
        if !shown.is_small() {
            blocks.extend(shown.large_grid());
        }
        blocks.extend(shown.printed_map());
        match &self.connection {
            Some(connection) if shown.seen.answers(&[shown.part]) => {
                blocks.push(output(
                    "Read from",
                    &connection.answer_lines(&shown.trial, &[shown.part]),
                ));
            }
            _ => blocks.extend(ending(&shown.trial.run)),
        }
        blocks.extend(self.on_own_input());
        blocks.extend(self.about_connection().into_iter().map(Block::Text));
        blocks
    }

    fn where_to_look(&self, fault: &Fault) -> String {
        let Some(case) = fault.case else {
            return match fault.topic {
                None => {
                    "It misreads the text of a grid. On text that it can read, the course is right."
                        .into()
                }
                Some(Topic::Entries) => "Part 1 is right there, and so is the course.".into(),
                Some(topic) => format!(
                    "The course is right, but not this grid, which needs no topic beyond {topic}."
                ),
            };
        };
        let right = match &self.passed[..] {
            _ if self.parts == [Part::Two] && case.topic == Topic::Entries => {
                "With no part 1 to go by, a slip in tracing shows here too. ".into()
            }
            [] => String::new(),
            [only] => format!("{} are right. ", capitalised(only.subject())),
            [first, second] => {
                format!("{} and {} are right. ", capitalised(first.subject()), second.subject())
            }
            _ if case.topic == Topic::Entries => "Part 1 is right. ".into(),
            _ => "The earlier topics are right. ".into(),
        };
        format!("{right}It first goes wrong when {}.", case.when)
    }
}

impl Explained {
    fn blocks(&self) -> Vec<Block> {
        // The wrong cells say all that the name would.
        let has_cells = self.findings.iter().any(|finding| matches!(finding, Finding::Rule(_)));
        let is_needed = |named: &&Named| !(has_cells && named.mistake.id == WRONG_TURN);
        let named: Vec<&Named> = self.mistakes.iter().filter(is_needed).collect();
        let (cells, entries): (Vec<&Finding>, Vec<&Finding>) =
            self.findings.iter().partition(|finding| matches!(finding, Finding::Rule(_)));

        let mut blocks = Vec::new();
        if self.is_ambiguous && !named.is_empty() {
            let mut variants = named.iter().flat_map(|named| &named.variants);
            let only_hangs =
                variants.all(|&variant| Variant::model(&[variant]).tracer.only_fails_to_finish());
            let shared = if only_hangs {
                " In each, the counts are right but some loops never stop."
            } else {
                ""
            };
            blocks.push(Block::Text(format!(
                "It makes one of these mistakes, which no grid tells apart.{shared}"
            )));
        }
        if has_cells || named.is_empty() {
            blocks.push(Block::Heading(if has_cells {
                format!("The cause: {WRONG_TURN}")
            } else {
                "The cause".into()
            }));
        }
        blocks.extend(cells.into_iter().flat_map(Finding::blocks));
        blocks.extend(named.into_iter().flat_map(Named::blocks).map(|block| match block {
            Block::Heading(id) if !self.is_ambiguous => Block::Heading(format!("The cause: {id}")),
            block => block,
        }));
        blocks.extend(entries.into_iter().flat_map(Finding::blocks));
        blocks.extend(self.up_to.map(|topic| {
            let scope = if topic == Topic::Size { "in part 1".into() } else { format!("up to the topic {topic}") };
            Block::Text(format!("That predicts what it does {scope}, but not beyond. More may follow once it is fixed."))
        }));
        blocks
    }
}

impl Failure {
    fn figure(&self) -> Figure {
        let (puzzle, part) = (&self.seen.puzzle, self.part);
        let start = puzzle.start(part);
        let drawn = if part == Part::One { "as drawn".into() } else { format!("from {start}") };
        let caption = format!("Expected {}, {drawn}, but {}.", puzzle.right(part), self.result());
        Figure { contraption: puzzle.contraption.clone(), start, caption }
    }

    fn figure_of(&self, Twin { seen, without }: &Twin) -> Figure {
        let caption =
            format!("Right without the {} at {without}.", self.seen.puzzle.tiles[*without]);
        Figure {
            contraption: seen.puzzle.contraption.clone(),
            start: seen.puzzle.start(self.part),
            caption,
        }
    }

    fn result(&self) -> String {
        match (self.seen.outcome.count(self.part), self.end()) {
            (Some(count), _) => format!("got {count}"),
            (None, End::Finished) => "got nothing".into(),
            (None, End::Crashed | End::Overflowed) => "it crashed".into(),
            (None, End::Hung | End::Cut) => "it hung".into(),
        }
    }

    fn large_grid(&self) -> Vec<Block> {
        let (puzzle, size) = (&self.seen.puzzle, self.seen.puzzle.size());
        if self.is_own {
            return vec![Block::Text(format!(
                "On your input, part {} is wrong: {}.",
                self.part,
                self.result()
            ))];
        }
        if size.rows.max(size.cols) <= LARGEST_DRAWN {
            return vec![
                Block::Text(format!("It fails on this {size} grid:")),
                Block::Figure(self.figure()),
            ];
        }
        let optics = optics(&puzzle.contraption);
        let contents = match optics.len() {
            0 => "is empty floor".into(),
            1..=MOST_OPTICS_LISTED => {
                format!(
                    "is empty floor but for {}",
                    listed(optics.iter().map(|&at| format!("{} at {at}", puzzle.tiles[at])))
                )
            }
            many => format!("has {many} mirrors and splitters"),
        };
        let expected = puzzle.right(self.part);
        vec![Block::Text(format!(
            "It fails on a {size} grid that {contents}. Expected {expected}, but {}.",
            self.result()
        ))]
    }

    /// What a map in the output shows, if that is the map behind a wrong part 1.
    fn printed_map(&self) -> Vec<Block> {
        let puzzle = &self.seen.puzzle;
        let reported =
            self.seen.outcome.count(Part::One).filter(|_| self.part == Part::One && !self.is_own);
        let map = reported
            .and_then(|_| compare(&puzzle.contraption, Beam::PART1, &self.trial.run.stdout).ok());
        let Some(Comparison { missing, extra, parting, .. }) = map else { return Vec::new() };
        if missing + extra == 0 {
            return vec![Block::text("The map that it prints is right, so look at how it counts.")];
        }
        // Any other map may be of another entry, or of the light half way.
        let is_behind_the_count =
            reported == Some(puzzle.right(Part::One) - missing as i64 + extra as i64);
        let heading = Block::Heading("The map that it prints".into());
        if is_behind_the_count { [vec![heading], parting].concat() } else { Vec::new() }
    }
}
