//! A fault in words: what was measured, then what to change, and then what else was seen.

use super::beam::turn_blocks;
use super::output::{ending, quoted};
use crate::Part;
use crate::blocks::{Block, Figure, Tone, listed};
use crate::cause::{Cause, Explained};
use crate::check::fault::Fault;
use crate::check::report::Report;
use crate::check::solver::Counterexample;
use crate::course::Topic;
use crate::measure::Parting;
use crate::mistakes::catalogue::{Variant, WRONG_TURN};
use crate::mistakes::grids::{optics, square};
use crate::mistakes::{End, Finding, Named};

/// Up to this side, a grid's picture leaves room for the cause on the first screen.
const LARGEST_SMALL: usize = 7;
/// Up to this side, a grid and its picture fit side by side in 80 columns.
const LARGEST_DRAWN: usize = 20;
const MOST_OPTICS_LISTED: usize = 12;

impl Fault {
    /// All that is sure before the cause is known. `parts` are those that were tested.
    pub(in crate::check) fn lead(&self, parts: &[Part]) -> Vec<Block> {
        let mut blocks = vec![Block::Verdict(
            Tone::Bad,
            format!("{} {}", self.headline(parts), self.where_it_fails()).trim_end().into(),
        )];
        if let Some((beam, parting)) = &self.beam {
            blocks.extend(beam.blocks(*parting));
        } else if let Some(entries) = &self.entries {
            blocks
                .extend(entries.blocks(self.leads_with_grid().then_some(&self.shown.seen.puzzle)));
        } else if self.leads_with_grid() {
            blocks.extend(self.shown.grid_blocks());
        }
        blocks
    }

    /// The topic, the grid and both numbers, in a form that a forum shows as it is.
    pub(super) fn hint(&self, parts: &[Part]) -> Vec<Block> {
        let topic = match self.topic {
            _ if self.is_about_counting() => "counting",
            Some(topic) => topic.name(),
            None => "reading the grid's text",
        };
        let mut blocks = vec![Block::Verdict(
            Tone::Bad,
            format!("{} The topic is: {topic}.", self.headline(parts)),
        )];
        let Counterexample { seen, part, is_own, .. } = &self.shown;
        if seen.puzzle.size().cols > LARGEST_DRAWN && !is_own {
            blocks.extend(self.shown.grid_blocks());
        } else if !is_own {
            // With the diagram's own two spaces, these make a block of code in Markdown.
            let rows: Vec<String> =
                seen.puzzle.contraption.to_string().lines().map(|row| format!("  {row}")).collect();
            blocks.push(Block::Diagram(rows.join("\n")));
            if !self.shown.has_answer() {
                blocks.push(Block::Text(format!(
                    "Part {part} should be {}.",
                    seen.puzzle.right(*part)
                )));
            }
        }
        blocks
    }

    fn is_about_counting(&self) -> bool {
        matches!(self.beam, Some((_, Parting::Counting)))
    }

    fn headline(&self, parts: &[Part]) -> String {
        let Counterexample { seen, part, is_own, .. } = &self.shown;
        let own = if *is_own { " on your input" } else { "" };
        // With no answer at all, we can't tell which part it was working on.
        let when = match seen.counts {
            [Some(_), None] => " after part 1".into(),
            [None, None] if parts.len() > 1 && self.beam.is_none() => String::new(),
            _ => format!(" in part {part}"),
        };
        match (seen.count(*part), self.shown.end()) {
            (Some(count), _) if *is_own => {
                format!("Wrong answer in part {part}{own}: got {count}.")
            }
            (Some(count), _) => format!(
                "Wrong answer in part {part}: expected {}, but got {count}.",
                seen.puzzle.right(*part)
            ),
            (None, End::Finished) => format!("No answer to part {part}{own}."),
            (None, End::Hung | End::Cut) => format!("Timeout{when}{own}."),
            (None, _) => format!("Crash{when}{own}."),
        }
    }

    fn where_it_fails(&self) -> String {
        let (grid, size) = (&self.shown.seen.puzzle.contraption, self.shown.seen.puzzle.size());
        match self.shown.case {
            _ if self.topic.is_none() => {
                "It misreads the text of a grid. On text that it can read, the course is right."
                    .into()
            }
            _ if self.shown.is_on_empty_floor() => {
                format!("It fails on an empty floor of {size}.")
            }
            // The beam says more than the case's title, which may be about something else.
            _ if self.beam.is_some() => String::new(),
            Some(case) if *grid == case.puzzle.contraption => {
                format!("It first fails when {}.", case.when)
            }
            Some(case) => format!("It first fails when {}, and also on the grid below.", case.when),
            None => "It is right on the course's small grids.".into(),
        }
    }

    fn leads_with_grid(&self) -> bool {
        let size = self.shown.seen.puzzle.size();
        match &self.entries {
            Some(entries) => size == square(entries.side),
            None => size.rows.max(size.cols) <= LARGEST_SMALL,
        }
    }
}

impl Report {
    pub(super) fn after_lead(&self, fault: &Fault) -> Vec<Block> {
        let shown = &fault.shown;
        let mut blocks = Vec::new();
        if let Some(Cause::Explained(explained)) = &fault.cause {
            blocks.extend(explained.blocks());
        }
        blocks.extend(self.about_cause(fault).into_iter().map(Block::Text));
        if !fault.turns.is_empty() {
            blocks.extend(turn_blocks(&fault.turns));
        }
        if fault.beam.is_none()
            && !fault.leads_with_grid()
            && !shown.is_own
            && !shown.is_on_empty_floor()
        {
            blocks.extend(shown.grid_blocks());
        }
        blocks.extend(ending(&shown.trial.run));
        blocks.extend(self.answer_line(shown));
        blocks.push(self.checklist());
        blocks.extend(self.on_own_input());
        blocks.extend(self.about_connection().into_iter().map(Block::Text));
        if self.rests_on_a_guess() {
            blocks.push(Block::Text(format!(
                "We had to guess which number is its answer to part {}.",
                shown.part
            )));
        }
        blocks
    }

    pub(super) fn checklist(&self) -> Block {
        let is_counting = self.fault().is_some_and(Fault::is_about_counting);
        let failed = self.fault().filter(|_| !is_counting).and_then(|fault| fault.topic);
        let is_tested = |&topic: &Topic| topic != Topic::Entries || self.parts.contains(&Part::Two);
        let item = |topic: Topic| match topic {
            _ if failed == Some(topic) => (topic.to_string(), Tone::Bad),
            _ if self.passed.contains(&topic) => (topic.to_string(), Tone::Good),
            _ => (topic.to_string(), Tone::Neutral),
        };
        let mut items: Vec<(String, Tone)> =
            Topic::ALL.into_iter().filter(is_tested).map(item).collect();
        // A slip in counting shows in some topic, but is not about that topic unless it is the first.
        if is_counting && self.fault().is_some_and(|fault| fault.topic == Some(Topic::Straight)) {
            items[0].1 = Tone::Bad;
        } else if is_counting {
            items.insert(self.passed.len(), ("counting".into(), Tone::Bad));
        }
        Block::Checklist(items)
    }

    /// Where the answer was read, unless the end of the output makes that plain.
    fn answer_line(&self, shown: &Counterexample) -> Option<Block> {
        let line = self.connection.as_ref()?.answer_lines(&shown.trial, &[shown.part]).pop()?;
        let mut last_lines = shown.trial.run.stdout.trim_end().lines().rev().take(self.parts.len());
        let title = format!("Part {} was read from", shown.part);
        (!last_lines.any(|last| last == line)).then(|| quoted(&title, &[line]))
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
        if has_cells {
            blocks.push(Block::Heading(format!("The cause: {WRONG_TURN}")));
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

impl Counterexample {
    fn is_on_empty_floor(&self) -> bool {
        optics(&self.seen.puzzle.contraption).is_empty()
    }

    /// The grid with its right beams, or in words if it is large.
    pub(super) fn grid_blocks(&self) -> Vec<Block> {
        let (puzzle, size, part) = (&self.seen.puzzle, self.seen.puzzle.size(), self.part);
        let (start, right) = (puzzle.start(part), puzzle.right(part));
        if size.rows.max(size.cols) <= LARGEST_DRAWN {
            let caption = format!("The grid that fails. Part {part} is {right}, from {start}.");
            return vec![Block::Figure(Figure {
                contraption: puzzle.contraption.clone(),
                start,
                caption,
            })];
        }
        let optics = optics(&puzzle.contraption);
        let contents = match optics.len() {
            0 => "is empty floor".into(),
            1..=MOST_OPTICS_LISTED => {
                let optics = optics.iter().map(|&at| format!("{} at {at}", puzzle.tiles[at]));
                format!("is empty floor but for {}", listed(optics))
            }
            many => format!("has {many} mirrors and splitters"),
        };
        vec![Block::Text(format!(
            "It fails on a {size} grid that {contents}. Part {part} is {right}, from {start}."
        ))]
    }
}
