//! What `check` tells the user, in words or as JSON.

use std::fmt::Write as _;
use std::io::{self, Write};

use lavabeam::workbench::Part;
use lavabeam::workbench::diagnose::{Outcome, Variant, reported};
use serde_json::{Map, Value, json};

use super::Args;
use super::solver::Trial;
use crate::commands::lesson;
use crate::failure::Failure;
use crate::terminal::console::{BAD, BOLD, GOOD, printable};

pub struct Report<'a> {
    pub args: &'a Args,
    pub seed: u64,
    pub runs: usize,
    pub ever_answered: bool,
    pub interrupted: bool,
}

impl Report<'_> {
    fn parts(&self) -> &'static [Part] {
        Part::selection(self.args.part)
    }

    fn giving_the_grid(&self) -> &'static str {
        if self.args.reads.is_some() {
            "--reads must be the very path that the solver opens, from the working folder.\n\
             It can't stand in for an absolute path."
        } else {
            "The grid goes to standard input. If the solver takes a file name, put {} in its place;\n\
             if it reads a fixed path, add --reads PATH."
        }
    }

    pub fn pass(&self, out: &mut impl Write, rectangle: Option<&Trial>) -> io::Result<()> {
        let remark = rectangle.map(|trial| {
            let (size, verdict) = (trial.puzzle.size(), verdict(trial));
            format!("It fails on a {size} grid ({verdict}). Real inputs are square, so that is no fault.")
        });
        if self.args.json {
            return writeln!(out, "{}", self.json(None, &[], remark.as_deref()));
        }
        let passed = self.runs - usize::from(rectangle.is_some());
        writeln!(out, "{GOOD}Pass{GOOD:#}: right on {passed} grids, with seed {}.", self.seed)?;
        if let Some((remark, trial)) = remark.zip(rectangle) {
            writeln!(out, "\nRemark: {remark}")?;
            self.evidence(out, trial)?;
        }
        Ok(())
    }

    pub fn fault(
        &self,
        out: &mut impl Write,
        trial: &Trial,
        mistakes: &[&'static Variant],
    ) -> io::Result<()> {
        let remark = (!self.ever_answered).then(|| {
            format!(
                "It answered on no grid at all, so it may not be reading ours.\n{}\n\
                 If it takes only one size, add --size 110; if it is slow to start, raise --timeout.", self.giving_the_grid()
            )
        });
        if self.args.json {
            return writeln!(out, "{}", self.json(Some(trial), mistakes, remark.as_deref()));
        }
        let title = match trial.outcome {
            Outcome::Crashed => "Crash",
            Outcome::TimedOut => "Timeout",
            _ => "Wrong answer",
        };
        writeln!(out, "{BAD}{title}{BAD:#} on this {} grid:", trial.puzzle.size())?;
        self.evidence(out, trial)?;
        if let Some(remark) = remark {
            writeln!(out, "\n{remark}")?;
        } else if self.interrupted {
            writeln!(out, "\nInterrupted, so a smaller grid or a known cause may exist.")?;
        } else if mistakes.is_empty() {
            writeln!(
                out,
                "\nNo known mistake behaves like this solver, so follow the grid by hand."
            )?;
        } else {
            writeln!(
                out,
                "\nOn all {} grids that were run, the solver behaves like this mistake:",
                self.runs
            )?;
        }
        lesson::by_mistake(mistakes).try_for_each(|variants| lesson::mistake(out, variants))?;
        writeln!(out, "\nThe seed was {}. To run this again:\n  {}", self.seed, self.command_line())
    }

    pub fn unreadable(&self, trial: &Trial) -> Failure {
        let expected = match self.args.part {
            Some(part) => format!("one number, bare or as `Part {part}: N`"),
            None => "two numbers, bare or as `Part 1: N` and `Part 2: N`.\nFor a solver that prints one, add --part 1 or --part 2".into(),
        };
        Failure::new(format!(
            "can't tell the answers from the solver's output.\n{}Expected on standard output: {expected}.\n{}",
            output(trial),
            self.giving_the_grid()
        ))
    }

    pub fn grid_ignored(&self, trial: &Trial) -> Failure {
        Failure::new(format!(
            "the solver seems not to read our grid: it gives the same answers for different ones.\n{}{}",
            output(trial),
            self.giving_the_grid()
        ))
    }

    /// The grid, and what was expected against what came.
    fn evidence(&self, out: &mut impl Write, trial: &Trial) -> io::Result<()> {
        let reported = |index: usize| match &trial.outcome {
            Outcome::Answered(counts) => Some(counts[index]),
            _ => None,
        };
        let expected = |part: Part| part.of(&trial.puzzle.answers) as i64;
        let parts = self.parts().iter().copied().enumerate();
        let first_wrong =
            parts.clone().find(|&(index, part)| reported(index) != Some(expected(part)));
        if !lesson::grid(out, &trial.puzzle, first_wrong.map_or(Part::One, |(_, part)| part))? {
            writeln!(
                out,
                "  (too large to draw here: --save FILE writes it, and `lavabeam show FILE` draws it)"
            )?;
        }
        writeln!(out)?;
        for (index, part) in parts {
            let style = if reported(index) == Some(expected(part)) { GOOD } else { BAD };
            let reported = reported(index).map_or("nothing".into(), |count| count.to_string());
            writeln!(
                out,
                "  Part {part}: expected {BOLD}{}{BOLD:#}, reported {style}{reported}{style:#}",
                expected(part)
            )?;
        }
        match (&trial.outcome, trial.process.status) {
            (Outcome::Answered(_), _)
                if reported::is_crowded(&trial.process.stdout, self.parts()) => {}
            (Outcome::Answered(_), _) => return Ok(()),
            (_, Some(status)) => writeln!(out, "  It ended with {status}.")?,
            (_, None) => writeln!(
                out,
                "  It was stopped after {:.1?}: it hangs, or needs a larger --timeout.",
                trial.process.elapsed
            )?,
        }
        write!(out, "{}", output(trial))
    }

    fn json(
        &self,
        failure: Option<&Trial>,
        mistakes: &[&'static Variant],
        remark: Option<&str>,
    ) -> Value {
        let by_part = |outcome: &Outcome| match outcome {
            Outcome::Answered(counts) => self
                .parts()
                .iter()
                .zip(counts)
                .map(|(part, &count)| (part.key(), count.into()))
                .collect::<Map<_, _>>()
                .into(),
            _ => Value::Null,
        };
        let rows = failure.map(|trial| trial.puzzle.contraption.to_string()).unwrap_or_default();
        json!({
            "verdict": failure.map_or("pass", verdict),
            "grid": rows.lines().collect::<Vec<_>>(),
            "mistakes": lesson::ids(mistakes),
            "expected": failure.map(|trial| by_part(&Outcome::right(&trial.puzzle, self.parts()))),
            "reported": failure.map(|trial| by_part(&trial.outcome)),
            "seed": self.seed,
            "runs": self.runs,
            "remark": remark,
        })
    }

    /// Our own arguments, with the seed put in, quoted for a POSIX shell.
    fn command_line(&self) -> String {
        let mut words: Vec<String> =
            std::env::args_os().skip(1).map(|word| word.to_string_lossy().into()).collect();
        if self.args.seed.is_none() {
            let after_check = words.iter().position(|word| word == "check").map_or(0, |at| at + 1);
            words.splice(after_check..after_check, ["--seed".into(), self.seed.to_string()]);
        }
        words.iter().fold("lavabeam".into(), |line, word| line + " " + &quoted(word))
    }
}

fn verdict(trial: &Trial) -> &'static str {
    match trial.outcome {
        Outcome::Answered(_) | Outcome::Unreadable => "wrong",
        Outcome::Crashed => "crash",
        Outcome::TimedOut => "timeout",
    }
}

/// Control characters can't be printed as they are, so a word with any is written as `$'…'`.
fn quoted(word: &str) -> String {
    if printable(word) == word {
        return shlex::try_quote(word).unwrap_or_default().into();
    }
    let escaped = |byte: u8| std::ascii::escape_default(byte).to_string();
    format!("$'{}'", word.bytes().map(escaped).collect::<String>())
}

/// The first and last lines of each stream: languages differ in where they put the cause.
fn output(trial: &Trial) -> String {
    const LINES: usize = 5;
    const COLUMNS: usize = 120;
    let mut text = String::new();
    for (stream, name) in [(&trial.process.stdout, "output"), (&trial.process.stderr, "error")] {
        let mut lines: Vec<&str> = stream.trim().lines().collect();
        if lines.len() > 2 * LINES {
            lines.splice(LINES..lines.len() - LINES, ["…"]);
        }
        if !lines.is_empty() {
            let _ = writeln!(text, "  Its standard {name}:");
        }
        for line in lines {
            let line: String =
                printable(&line.replace('\t', "    ")).chars().take(COLUMNS).collect();
            let _ = writeln!(text, "    | {line}");
        }
    }
    if text.is_empty() { "  It printed nothing.\n".into() } else { text }
}
