//! What was learned about a solver. It never changes afterwards.

use std::rc::Rc;

use lavabeam::Contraption;

use super::answers::AnswerSlots;
use super::attempt::Attempt;
use super::format::{Format, Twist};
use super::memory::Memory;
use super::places::Place;
use super::wiring::{Places, Wiring};
use crate::Part;
use crate::check::host::{Ending, Input, Plan};
use crate::check::runs::{Handout, Trial};
use crate::mistakes::End;
use crate::observation::Observation;

/// A full queue crashes on the same grids as a full stack, so only the message tells them apart.
const OUT_OF_STACK: [&str; 6] = [
    "recursion",
    "stack overflow",
    "stackoverflow",
    "call stack",
    "stack level",
    "overflowed its stack",
];

#[derive(Clone)]
pub struct Connection {
    places: Rc<Places>,
    wiring: Wiring,
    slots: AnswerSlots,
    parts: &'static [Part],
    /// The index of the place that the answers follow.
    reads: Option<usize>,
    own: Option<Input>,
    /// A probe that failed only for being written as the user's own grid is.
    misread: Option<Rc<Trial>>,
    /// Nobody told us of the only side.
    has_found_side: bool,
}

/// How a solver fails on the text of the user's grid.
#[derive(Clone)]
pub enum Misreading {
    Lines {
        fails: String,
        works: String,
    },
    /// In the string at this file and line. They may be eaten, or doubled for no reason.
    Backslashes {
        file: String,
        line: usize,
        are_eaten: bool,
    },
    /// Something else is odd about the user's own file.
    OwnFile,
}

impl Connection {
    /// `misread` is a probe that failed until its format was changed.
    pub(super) fn new(
        places: Rc<Places>,
        plan: &Plan,
        best: Attempt,
        reads: Option<usize>,
        misread: Option<Rc<Trial>>,
    ) -> Self {
        let place = reads.map(|index| &places.all[index]);
        let own =
            place.and_then(|place| places.input_at(place)).or_else(|| places.unread_input.clone());
        // With no grid of the user's to go by, our guess at a format was at fault and not the solver.
        let was_theirs = place.map_or(own.is_some(), |place| place.grid.is_some());
        let parts = best.parts(plan);
        Self {
            misread: if was_theirs { misread } else { None },
            parts: Part::selection((parts.len() == 1).then_some(parts[0])),
            has_found_side: best.wiring.only_side != plan.side,
            wiring: best.wiring,
            slots: best.slots,
            reads,
            own,
            places,
        }
    }

    pub fn memory(&self, failure: Option<(Contraption, Part)>) -> Memory {
        // A format that only gets round a fault would hide whether that has been mended.
        let twists = if self.misread.is_some() { Vec::new() } else { self.wiring.twists.clone() };
        Memory::new(
            &self.places,
            &Wiring { twists, ..self.wiring.clone() },
            self.slots.clone(),
            failure,
        )
    }

    pub fn is_guess(&self, part: Part) -> bool {
        self.slots.is_guess(part)
    }

    pub fn parts(&self) -> &'static [Part] {
        self.parts
    }

    pub fn only_side(&self) -> Option<usize> {
        self.wiring.only_side
    }

    pub fn reads(&self) -> Option<&Place> {
        self.reads.map(|index| &self.places.all[index])
    }

    pub fn own(&self) -> Option<&Input> {
        self.own.as_ref()
    }

    /// The nearest thing to `grid` that the solver can be given, and how.
    pub fn handout(&self, grid: &Contraption) -> Option<(Contraption, Handout)> {
        self.places.handout(&self.wiring, grid)
    }

    /// The user's own input, exactly as they have it.
    pub fn own_handout(&self) -> Option<(Contraption, Handout)> {
        let Input { text, contraption, .. } = self.own.as_ref()?;
        let text_at = |index: usize| match &self.places.all[index] {
            Place { literal: None, .. } => Some(text.clone()),
            literal => literal.text_for(contraption, &[]),
        };
        Some((contraption.clone(), self.places.handout_of(&self.wiring, text.clone(), text_at)?))
    }

    pub fn observe(&self, trial: &Trial) -> Observation {
        let end = match trial.run.ending {
            Ending::Succeeded => End::Finished,
            Ending::Failed(_) if trial.run.says(&OUT_OF_STACK) => End::Overflowed,
            Ending::Failed(_) => End::Crashed,
            Ending::TimedOut if trial.was_cut => End::Cut,
            Ending::TimedOut => End::Hung,
        };
        Observation { puzzle: Rc::clone(&trial.puzzle), counts: self.slots.read(&trial.run), end }
    }

    /// The lines that the answers to `parts` are taken from.
    pub fn answer_lines(&self, trial: &Trial, parts: &[Part]) -> Vec<String> {
        parts.iter().filter_map(|&part| self.slots.quote(&trial.run, part)).collect()
    }

    pub fn misread_trial(&self) -> Option<&Rc<Trial>> {
        self.misread.as_ref()
    }

    pub fn misreading(&self) -> Option<Misreading> {
        self.misread.as_ref()?;
        let (format, twists) = (self.format(), &self.wiring.twists);
        Some(match self.reads() {
            Some(Place { file, literal: Some(literal), .. })
                if twists.contains(&Twist::Backslashes) =>
            {
                let are_eaten = !format.doubles_backslashes;
                Misreading::Backslashes { file: file.clone(), line: literal.line, are_eaten }
            }
            _ => Misreading::Lines {
                fails: format.describe(twists),
                works: format.twisted(twists).describe(twists),
            },
        })
    }

    /// The side and the format that it turned out to need, where that is no fault.
    pub fn needs(&self) -> (Option<usize>, Option<String>) {
        let twists = &self.wiring.twists;
        let format = (!twists.is_empty() && self.misread.is_none())
            .then(|| self.format().twisted(twists).describe(twists));
        (self.wiring.only_side.filter(|_| self.has_found_side), format)
    }

    /// That of the user's grid, where the solver reads.
    fn format(&self) -> Format {
        self.reads().map_or(self.places.piped_format(), |place| place.format)
    }
}
