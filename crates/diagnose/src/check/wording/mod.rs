//! A report in words. They name no option, since each front end has its own.

mod beam;
mod entries;
mod fault;
mod output;
mod remarks;
mod trouble;

use super::connect::lines;
use super::report::{Report, Verdict};
use super::solver::Counterexample;
use crate::blocks::{Block, Tone, counted};
use crate::observation::Observation;
use output::{ending, quoted};

impl Report {
    pub fn blocks(&self) -> Vec<Block> {
        match &self.verdict {
            Verdict::Right { is_incomplete, .. } => self.when_right(*is_incomplete),
            Verdict::Fault(fault) if self.is_hint => fault.hint(self.parts),
            Verdict::Fault(fault) => [fault.lead(self.parts), self.after_lead(fault)].concat(),
            Verdict::Flaky(both) => when_flaky(&both.0, &both.1),
            Verdict::None { trouble, run } => trouble.blocks(run),
            Verdict::Interrupted => {
                let (runs, grids) = (counted(self.runs, "run"), counted(self.right.len(), "grid"));
                let sentence =
                    format!("Stopped after {runs}, with no verdict yet. It was right on {grids}.");
                vec![Block::Verdict(Tone::Neutral, sentence)]
            }
        }
    }

    fn when_right(&self, is_incomplete: bool) -> Vec<Block> {
        let (grids, part) = (counted(self.right.len(), "grid"), self.parts[0]);
        let verdict = if is_incomplete {
            let sentence = format!(
                "Part {part} is right on {grids}. We found no part {} in what it prints.",
                part.other()
            );
            Block::Verdict(Tone::Neutral, sentence)
        } else {
            Block::Verdict(Tone::Good, format!("Pass: right on {grids}, with seed {}.", self.seed))
        };
        let mut blocks = vec![verdict, self.checklist()];
        blocks.extend(self.on_own_input());
        blocks.extend(self.remarks().into_iter().map(Block::Text));
        // The first is the empty floor, on which the answers look like its side.
        if let Some((connection, trial)) = self.connection.as_ref().zip(self.right.get(1)) {
            blocks.push(quoted(
                "The answers were read from lines like",
                &connection.answer_lines(trial, self.parts),
            ));
            if let Some(refusal) = &trial.run.refusal {
                blocks.push(quoted(
                    "It was also stopped from writing or sending, which is no fault",
                    &lines(refusal),
                ));
            } else if !trial.has_succeeded() {
                blocks.push(Block::text("After printing that, it doesn't end well."));
                blocks.extend(ending(&trial.run));
            }
        }
        blocks
    }
}

fn when_flaky(failure: &Counterexample, other: &Observation) -> Vec<Block> {
    let result = |seen: &Observation| {
        seen.count(failure.part).map_or("no answer".into(), |count| count.to_string())
    };
    let results = if failure.is_own {
        "two results on your input".into()
    } else {
        format!(
            "{} on one run and {} on another, on the same grid",
            result(&failure.seen),
            result(other)
        )
    };
    let verdict = Block::Verdict(
        Tone::Bad,
        format!("The solver is flaky: part {} gave {results}.", failure.part),
    );
    let mut blocks = vec![verdict, Block::text(remarks::FLAKY)];
    if !failure.is_own {
        blocks.extend(failure.grid_blocks());
    }
    blocks
}
