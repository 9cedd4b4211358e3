//! A report in words. They name no option, since each front end has its own.

use super::cause::{Cause, Explained};
use super::format::Format;
use super::numbers::lines;
use super::report::{Failure, Outcome, OwnResult, Report, Score, Trouble, Verdict};
use super::{Ending, Run};
use crate::workbench::Part;
use crate::workbench::blocks::{Block, Tone, counted, listed};
use crate::workbench::mistakes::catalogue::{Variant, WRONG_TURN};
use crate::workbench::mistakes::grids::optics;
use crate::workbench::mistakes::{Finding, Named};

/// Up to this side, a grid and its picture fit side by side in 80 columns.
const LARGEST_DRAWN: usize = 20;
const MOST_OPTICS_LISTED: usize = 12;

impl Report {
    pub fn blocks(&self) -> Vec<Block> {
        let mut blocks = Vec::new();
        match &self.verdict {
            Verdict::Pass { grids, odd_shape, .. } => {
                let grids = counted(*grids, "grid");
                blocks.push(Block::Verdict(
                    Tone::Good,
                    format!("Pass: right on {grids}, with seed {}.", self.seed),
                ));
                blocks.extend(self.on_own_input());
                blocks.push(output("The answers were read from lines like", &self.answer_lines));
                blocks.extend(self.remarks().into_iter().map(Block::Text));
                blocks.extend(odd_shape.iter().flat_map(|failure| failure.blocks(self.parts)));
            }
            Verdict::Fault { failure, cause } => {
                blocks.push(Block::Verdict(Tone::Bad, failure.title()));
                blocks.extend(failure.blocks(self.parts));
                blocks.extend(self.on_own_input());
                blocks.extend(self.needs().map(Block::Text));
                blocks.extend(self.cause(cause));
            }
            Verdict::None { trouble, run } => {
                blocks.push(Block::Verdict(
                    Tone::Neutral,
                    format!("No verdict: {}", trouble.sentence()),
                ));
                blocks.extend(ending(run));
                blocks.extend(trouble.hint().map(Block::text));
            }
            Verdict::Interrupted => {
                let right = self.scores.iter().map(|score| score.right).min().unwrap_or(0);
                let (runs, grids) = (counted(self.runs, "run"), counted(right, "grid"));
                let sentence =
                    format!("Stopped after {runs}, with no verdict yet. It was right on {grids}.");
                blocks.push(Block::Verdict(Tone::Neutral, sentence));
            }
        }
        blocks
    }

    /// What is worth knowing and is no part of the verdict.
    pub fn remarks(&self) -> Vec<String> {
        let mut remarks: Vec<String> = self.needs().collect();
        match &self.verdict {
            Verdict::Pass { largest, is_slow, odd_shape, .. } => {
                remarks.extend(is_slow.then(|| {
                    format!("There was no time for every grid. The largest that it finished was {largest}.")
                }));
                remarks.extend(odd_shape.as_ref().map(|failure| {
                    let size = failure.puzzle.size();
                    format!("It fails on a {size} grid. Real inputs are large squares, so that is no fault.")
                }));
            }
            Verdict::Fault { cause, .. } => remarks.extend(self.in_place_of_a_model(cause)),
            Verdict::None { .. } | Verdict::Interrupted => {}
        }
        remarks
    }

    fn needs(&self) -> impl Iterator<Item = String> {
        let side = self.needs_side.map(|side| {
            format!(
                "It doesn't work on small grids, so it was given only grids of {side} × {side}."
            )
        });
        let format = self.needs_format.map(|format| {
            let needed = format.unlike(Format::USUAL);
            format!(
                "It needs {needed}, so it was given that. Make sure that your input has the same."
            )
        });
        side.into_iter().chain(format)
    }

    fn on_own_input(&self) -> Option<Block> {
        let (name, result) = self.own.as_ref()?;
        Some(Block::Text(match (result, self.failure().is_some()) {
            (OwnResult::Right, false) => format!("It is right on your input, {name}."),
            (OwnResult::Right, true) => {
                format!("It is right on your input, {name}, which doesn't show this fault.")
            }
            (OwnResult::WrongIn(part), _) => {
                format!("It is wrong on your input too: {name}, in part {part}.")
            }
            (OwnResult::Fails, _) => format!("It fails on your input too: {name}."),
            (OwnResult::Unfinished, _) => {
                format!("There was no time to finish your input, {name}, so that is unchecked.")
            }
        }))
    }

    fn cause(&self, cause: &Cause) -> Vec<Block> {
        match cause {
            Cause::Explained(explained) => explained.iter().flat_map(Explained::blocks).collect(),
            Cause::Format { .. } | Cause::Flaky => {
                self.in_place_of_a_model(cause).map(Block::Text).into_iter().collect()
            }
            _ => {
                let learned =
                    self.parts.iter().zip(&self.scores).map(|(&part, score)| score.sentence(part));
                let sentences: Vec<String> =
                    self.in_place_of_a_model(cause).into_iter().chain(learned).collect();
                vec![Block::Text(sentences.join(" "))]
            }
        }
    }

    fn in_place_of_a_model(&self, cause: &Cause) -> Option<String> {
        Some(match *cause {
            Cause::Explained(_) => return None,
            Cause::Format { fails, works } if fails == works => {
                "It is right on the same grid saved plainly, so it misreads your file. Look there for \
                 doubled backslashes, spaces, blank lines or a byte order mark."
                    .into()
            }
            Cause::Format { fails, works } => format!(
                "The cause is how it reads lines. It fails on a file with {}{}, and is right on the same \
                 grid with {}. Trim the text, split it into lines, and trim each.",
                fails.unlike(works),
                if self.own.is_some() { ", as yours has" } else { "" },
                works.unlike(fails),
            ),
            Cause::Flaky => "The solver is flaky: on a second run the same grid got another result. Look for \
                             threads, the order of a set, or memory that was never set."
                .into(),
            Cause::TooLarge => "No cause was looked for: the grid is too large to model the known mistakes on.".into(),
            Cause::Unfinished if self.is_interrupted => {
                format!("Stopped after {}, so a smaller grid or a cause may exist.", counted(self.runs, "run"))
            }
            Cause::Unfinished => "Time ran out before a cause was found.".into(),
            Cause::Unknown => "No known mistake, wrong turn or choice of entries predicts this solver, so \
                               follow the grid by hand."
                .into(),
        })
    }
}

impl Explained {
    fn blocks(&self) -> Vec<Block> {
        let scope = self.part.map(|part| format!(" in part {part}")).unwrap_or_default();
        let mut blocks = vec![Block::Heading(format!("The cause{scope}"))];
        blocks.extend(self.findings.iter().flat_map(Finding::blocks));
        // The wrong cells say all that the name would.
        let has_cells = self.findings.iter().any(|finding| matches!(finding, Finding::Rule(_)));
        let named: Vec<&Named> = self
            .mistakes
            .iter()
            .filter(|named| !(has_cells && named.mistake.id == WRONG_TURN))
            .collect();
        if !named.is_empty() {
            blocks.push(Block::text(if self.is_ambiguous {
                "No grid tells some of these apart. Each predicts all that the solver did, so it makes at least one:"
            } else {
                "The solver behaves as this predicts, on fresh grids too:"
            }));
        }
        let variants = || named.iter().flat_map(|named| &named.variants);
        if self.is_ambiguous
            && variants().all(|&variant| Variant::model(&[variant]).tracer.only_fails_to_finish())
        {
            blocks.push(Block::text(
                "What they share: the counts are right, but on some loops it never stops.",
            ));
        }
        blocks.extend(named.into_iter().flat_map(Named::blocks));
        blocks
    }
}

impl Failure {
    fn title(&self) -> String {
        let kind = match self.outcome {
            Outcome::Crashed => "Crash",
            Outcome::TimedOut => "Timeout",
            Outcome::Answered(_) | Outcome::Unreadable => "Wrong answer",
        };
        if self.is_own {
            format!("{kind} on your input.")
        } else {
            format!("{kind} on this {} grid:", self.puzzle.size())
        }
    }

    fn blocks(&self, parts: &[Part]) -> Vec<Block> {
        let is_wrong = |part: &Part| self.outcome.count(*part) != Some(self.puzzle.right(*part));
        let comparison = |&part: &Part| {
            let reported =
                self.outcome.count(part).map_or("nothing".into(), |count| count.to_string());
            match (self.is_own, is_wrong(&part)) {
                (false, _) => format!(
                    "Part {part}: expected {}, reported {reported}",
                    self.puzzle.right(part)
                ),
                (true, true) => format!("Part {part}: reported {reported}, which is wrong"),
                (true, false) => format!("Part {part}: right"),
            }
        };
        let mut blocks: Vec<Block> = Vec::new();
        if !self.is_own {
            // With no answers we can't tell which part failed, and more light is likelier to show why.
            let mut wrong = parts.iter().copied().filter(is_wrong);
            let shown = match self.outcome {
                Outcome::Answered(_) => wrong.next(),
                _ => wrong.rev().max_by_key(|&part| self.puzzle.right(part)),
            };
            blocks.push(self.grid(shown.unwrap_or(Part::One)));
        }
        blocks.push(Block::Diagram(parts.iter().map(comparison).collect::<Vec<_>>().join("\n")));
        match self.outcome {
            Outcome::Answered(_) => blocks.push(output("Read from", &self.answer_lines)),
            _ => blocks.extend(ending(&self.run)),
        }
        blocks
    }

    fn grid(&self, part: Part) -> Block {
        let (contraption, size) = (&self.puzzle.contraption, self.puzzle.size());
        let optics = optics(contraption);
        if size.rows.max(size.cols) <= LARGEST_DRAWN {
            let start = self.puzzle.start(part);
            let caption = format!("Drawn: the correct beams of part {part}, from {start}.");
            Block::Figure { contraption: contraption.clone(), start, caption }
        } else if optics.is_empty() {
            Block::text("It is empty floor.")
        } else if optics.len() <= MOST_OPTICS_LISTED {
            let optics =
                listed(optics.iter().map(|&at| format!("{} at {at}", self.puzzle.tiles[at])));
            Block::Text(format!("It is empty floor but for {optics}."))
        } else {
            Block::Text(format!("It has {} mirrors and splitters.", optics.len()))
        }
    }
}

impl Trouble {
    fn sentence(self) -> String {
        match self {
            Self::NeverEnds => "the solver never finished, though our first grid is small and empty.".into(),
            Self::MissingModule | Self::MissingFile | Self::Crashes => "the solver fails on every grid, even an empty one.".into(),
            Self::AssertsAnswer => "the solver fails on every grid of ours, even an empty one.".into(),
            Self::IgnoresGrid => "the solver seems not to read our grid: it prints the same numbers for different ones.".into(),
            Self::PrintsOnly(part) => {
                format!("a number in the output follows part {part}, but none follows part {}.", part.other())
            }
            Self::NoAnswers => "no number in the solver's output follows the answers.".into(),
        }
    }

    /// The hint that holds for every front end, if there is one.
    fn hint(self) -> Option<&'static str> {
        match self {
            Self::MissingModule => {
                Some("A module that it needs is missing. Make it run by itself first.")
            }
            Self::AssertsAnswer => Some(
                "It may assert the answer to your own input. Take that check out while you test it.",
            ),
            Self::Crashes => Some("Run it by itself, and fix that error first."),
            _ => None,
        }
    }
}

impl Score {
    fn sentence(&self, part: Part) -> String {
        let Self { right, low, high } = *self;
        let grids = counted(right + low + high, "grid");
        match (low, high) {
            (0, 0) => format!("Part {part} was right on all {grids} that it answered."),
            (_, 0) => format!("Part {part} was too low on {low} of {grids}, and never too high."),
            (0, _) => format!("Part {part} was too high on {high} of {grids}, and never too low."),
            _ => format!("Part {part} was too low on {low} of {grids}, and too high on {high}."),
        }
    }
}

/// How a run ended, and what it printed.
fn ending(run: &Run) -> Vec<Block> {
    let mut blocks = match &run.ending {
        Ending::Succeeded => Vec::new(),
        Ending::Failed(how) => vec![Block::Text(format!("It ended with {how}."))],
        Ending::TimedOut => vec![Block::Text(format!("It was stopped after {:.1?}.", run.elapsed))],
    };
    let streams = [("Its standard output", &run.stdout), ("Its standard error", &run.stderr)];
    let printed: Vec<Block> = (streams.into_iter())
        .filter(|(_, text)| !text.trim().is_empty())
        .map(|(title, text)| output(title, &lines(text.trim_end())))
        .collect();
    blocks.extend(printed.is_empty().then(|| Block::text("It printed nothing.")));
    blocks.extend(printed);
    blocks
}

/// The first and last lines: languages differ in where they put the cause.
fn output(title: &str, lines: &[String]) -> Block {
    const LINES: usize = 5;
    const COLUMNS: usize = 160;
    let cut = |line: &String| line.replace('\t', "    ").chars().take(COLUMNS).collect();
    let mut lines: Vec<String> =
        lines.iter().filter(|line| !line.trim().is_empty()).map(cut).collect();
    if lines.len() > 2 * LINES + 1 {
        lines.splice(LINES..lines.len() - LINES, ["…".into()]);
    }
    Block::Output { title: title.into(), lines }
}
