//! A report in words. They name no option, since each front end has its own.

mod fault;
mod remarks;
mod trouble;

use super::connect::lines;
use super::report::{Fault, Report, Verdict};
use super::{Ending, Run};
use crate::Part;
use crate::blocks::{Block, Tone, counted};
use crate::course::Topic;

impl Report {
    pub fn blocks(&self) -> Vec<Block> {
        match &self.verdict {
            Verdict::Right { is_incomplete, .. } => self.when_right(*is_incomplete),
            Verdict::Fault(fault) => [self.lead(fault), self.after_lead(fault)].concat(),
            Verdict::None { trouble, run } => trouble.blocks(run),
            Verdict::Interrupted => {
                let (runs, grids) = (counted(self.runs, "run"), counted(self.right.0, "grid"));
                let sentence =
                    format!("Stopped after {runs}, with no verdict yet. It was right on {grids}.");
                vec![Block::Verdict(Tone::Neutral, sentence)]
            }
        }
    }

    fn when_right(&self, is_incomplete: bool) -> Vec<Block> {
        let (grids, part) = (counted(self.right.0, "grid"), self.parts[0]);
        let verdict = if is_incomplete {
            let other = part.other();
            Block::Verdict(
                Tone::Neutral,
                format!("Part {part} is right on {grids}. It prints no part {other} yet."),
            )
        } else {
            Block::Verdict(Tone::Good, format!("Pass: right on {grids}, with seed {}.", self.seed))
        };
        let mut blocks = vec![verdict, self.checklist(None)];
        blocks.extend(self.on_own_input());
        blocks.extend(self.remarks().into_iter().map(Block::Text));
        if let Some((connection, trial)) = self.connection.as_ref().zip(self.right.1.as_ref()) {
            blocks.push(output(
                "The answers were read from lines like",
                &connection.answer_lines(trial, self.parts),
            ));
            if let Some(refusal) = &trial.run.refusal {
                blocks.push(output(
                    "It was also stopped from writing or sending, which is no fault",
                    &lines(refusal),
                ));
            } else if trial.run.ending != Ending::Succeeded {
                blocks.push(Block::text("After printing that, it doesn't end well."));
                blocks.extend(ending(&trial.run));
            }
        }
        blocks
    }

    fn checklist(&self, fault: Option<&Fault>) -> Block {
        let is_tested = |&topic: &Topic| topic != Topic::Entries || self.parts.contains(&Part::Two);
        let item = |topic: Topic| match fault {
            Some(fault) if fault.topic == Some(topic) => (topic.to_string(), Tone::Bad),
            _ if self.passed.contains(&topic) => (topic.to_string(), Tone::Good),
            _ => (topic.to_string(), Tone::Neutral),
        };
        Block::Checklist(Topic::ALL.into_iter().filter(is_tested).map(item).collect())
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

fn capitalised(text: &str) -> String {
    let (initial, rest) = text.split_at(1);
    initial.to_uppercase() + rest
}
