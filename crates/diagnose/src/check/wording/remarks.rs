//! What is worth knowing and is no part of the verdict.

use std::time::Duration;

use crate::Part;
use crate::blocks::{Block, counted, listed};
use crate::cause::Cause;
use crate::check::connect::Misreading;
use crate::check::fault::Fault;
use crate::check::report::{OwnResult, Report, Verdict};
use crate::check::speed::{Growth, Speed};
use crate::mistakes::End;

pub const FLAKY: &str =
    "Look for threads, the order of a set, random numbers, or memory that was never set.";

impl Report {
    pub fn remarks(&self) -> Vec<String> {
        match &self.verdict {
            Verdict::Right { odd_shape, .. } => {
                let mut remarks: Vec<String> =
                    self.about_skipped().into_iter().chain(self.about_connection()).collect();
                if self.speed.is_slow {
                    remarks.push(self.speed.sentences());
                    if self.parts.contains(&Part::Two) {
                        remarks.push("Part 2 needn't trace every entry in full: see docs/trick.md in lavabeam's source.".into());
                    }
                }
                if let Some(failure) = odd_shape {
                    let size = failure.seen.puzzle.size();
                    remarks.push(format!("It fails on a {size} grid. Real inputs are large squares, so that is no fault."));
                }
                remarks
            }
            Verdict::Fault(fault) => [self.about_connection(), self.about_cause(fault)].concat(),
            Verdict::Flaky(_) => vec![format!("The solver is flaky. {FLAKY}")],
            Verdict::None { .. } | Verdict::Interrupted => self.about_connection(),
        }
    }

    fn about_skipped(&self) -> Option<String> {
        let sizes = listed(self.skipped.iter());
        (!sizes.is_empty()).then(|| {
            format!("There was no time to finish some grids of {sizes}, so those were skipped.")
        })
    }

    pub(super) fn on_own_input(&self) -> Option<Block> {
        let (name, result) = self.own.as_ref()?;
        let place = self.connection.as_ref()?.reads();
        let reads_another = place.is_some_and(|place| !place.holds_input());
        let it = if let [part] = self.parts { format!("Part {part}") } else { "It".into() };
        Some(Block::Text(match (result, self.fault()) {
            (_, Some(fault)) if fault.shown.is_own => return None,
            (OwnResult::Right, None) => format!("{it} is right on your input, {name}."),
            (OwnResult::Right, Some(_)) => {
                format!("{it} is right on your input, {name}, which doesn't show this fault.")
            }
            (OwnResult::Fails(_), _) if reads_another => {
                format!("When we put the grid of {name} in place of its own, it fails on that.")
            }
            (OwnResult::Fails(_), _) => format!("It fails on your input too: {name}."),
            (OwnResult::Unfinished, None) => {
                format!("There was no time to finish your input, {name}, so that is unchecked.")
            }
            (OwnResult::Unfinished, Some(_)) => return None,
        }))
    }

    pub(super) fn about_connection(&self) -> Vec<String> {
        let Some(connection) = &self.connection else { return Vec::new() };
        let small_grid =
            connection.reads().filter(|place| !place.holds_input()).and_then(|place| {
                let (file, size) = (&place.file, place.grid.as_ref()?.size());
                let grid = match &place.literal {
                    Some(literal) => format!("the {size} grid at line {} of {file}", literal.line),
                    None => format!("{file}, a grid of {size}"),
                };
                Some(format!(
                    "It solves {grid}, and not your input. Our grids took that place, in a copy."
                ))
            });
        let (side, format) = connection.needs();
        let side = side.map(|side| {
            format!("It doesn't work at every size, so it was given only grids of {side} × {side}.")
        });
        let format = format.map(|format| {
            format!(
                "It needs {format}, so it was given that. Make sure that your input has the same."
            )
        });
        [small_grid, side, format].into_iter().flatten().collect()
    }

    /// Whatever there is to say of the cause, besides a model.
    pub(super) fn about_cause(&self, fault: &Fault) -> Vec<String> {
        let misreading = fault.misreading.as_ref().map(|misreading| {
            let further = if fault.cause.is_some() {
                " That is a second fault: the rest of this report is about grids that it can read."
            } else {
                ""
            };
            misreading.sentences() + further
        });
        let cause = match fault.cause {
            None | Some(Cause::Explained(_)) => None,
            Some(Cause::TooLarge) => {
                Some("No cause was looked for: the grid is too large to model the known mistakes on.".into())
            }
            Some(Cause::Unfinished) if self.is_interrupted => {
                Some(format!("Stopped after {}, so a smaller grid or a cause may exist.", counted(self.runs, "run")))
            }
            Some(Cause::Unfinished) => Some("Time ran out before a cause was found.".into()),
            Some(Cause::Unknown) if fault.shown.end() == End::Overflowed => Some(
                "It runs out of stack, which a call for each step does on a long path or an endless loop. \
                 No known mistake predicts all that it does."
                    .into(),
            ),
            Some(Cause::Unknown) => Some("No known mistake predicts just what it does.".into()),
        };
        misreading.into_iter().chain(cause).collect()
    }
}

impl Misreading {
    fn sentences(&self) -> String {
        match self {
            Self::Lines { fails, works } => format!(
                "It misreads lines: it fails on a file with {fails}, as yours has, and does better with \
                 {works}. Trim the text, split it into lines, and trim each."
            ),
            Self::Backslashes { file, line, are_eaten: true } => format!(
                "The string at line {line} of {file} eats the grid's backslashes. Make the string raw, or \
                 read the grid from a file."
            ),
            Self::Backslashes { file, line, are_eaten: false } => format!(
                "The string at line {line} of {file} is raw, so its doubled backslashes are two tiles each. \
                 Write each one once."
            ),
            Self::OwnFile => {
                "It is right on the same grid saved plainly, so it misreads your file. Look there \
                              for doubled backslashes, spaces, blank lines or a byte order mark."
                    .into()
            }
        }
    }
}

impl Speed {
    fn sentences(&self) -> String {
        let timings = self
            .timings
            .iter()
            .map(|&(side, time)| format!("{} at a side of {side}", in_words(time)));
        let mut sentences = vec![match self.timings.len() {
            0 => "It is slow: it finished no large grid.".into(),
            _ => format!("It is slow: it took {}.", listed(timings)),
        }];
        sentences.extend(
            self.estimate.map(|time| format!("A real input should take about {}.", in_words(time))),
        );
        if let Some(Growth { measured, of_brute_force, is_steep }) = self.growth {
            sentences.push(format!(
                "Twice the side takes it {measured:.0} times as long, and plain brute force {of_brute_force} times."
            ));
            sentences.extend(is_steep.then(|| {
                "The usual reason is a list used as a set: keep the seen beams in a real set."
                    .into()
            }));
        }
        sentences.join(" ")
    }
}

fn in_words(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds @ ..10.0 => format!("{seconds:.2} s"),
        seconds @ ..120.0 => format!("{seconds:.0} s"),
        seconds @ ..7200.0 => format!("{:.0} minutes", seconds / 60.0),
        seconds => format!("{:.0} hours", seconds / 3600.0),
    }
}
