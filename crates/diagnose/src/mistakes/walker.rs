//! A simulated beam, and how far it has come.

use super::board::Board;
use super::tracer::{Cap, Misstep, Tracer};
use lavabeam::grid::Direction;

#[derive(Clone, Copy)]
pub struct Walker {
    /// Its index on the board.
    pub at: u32,
    pub facing: Direction,
    pub steps: u32,
    /// What it has used of a cap on its splits, or on its own steps.
    pub used: u16,
    /// The [`Self::exit`] that it took from its last split.
    pub last_split: u32,
    pub has_turned: bool,
}

impl Walker {
    pub fn new(at: usize, facing: Direction) -> Self {
        Self { at: at as u32, facing, steps: 0, used: 0, last_split: u32::MAX, has_turned: false }
    }

    /// A number for leaving its tile this `way`.
    #[inline(always)]
    pub fn exit(self, way: Direction) -> u32 {
        4 * self.at + way as u32
    }

    /// The beam that splits off this `way`.
    #[inline(always)]
    pub fn half(self, way: Direction, tracer: &Tracer, board: &Board) -> Self {
        let half = self.going(way, true, tracer, board);
        if tracer.half_starts_on_splitter {
            Self { at: self.at, facing: way, ..half }
        } else {
            half
        }
    }

    /// After a step that ought to go this `way`.
    #[inline(always)]
    pub fn going(self, way: Direction, has_split: bool, tracer: &Tracer, board: &Board) -> Self {
        let has_turned = way != self.facing;
        let applies =
            |misstep: &Misstep| misstep.way == way && (has_turned || !misstep.only_after_turning);
        let (step, facing) = match tracer.misstep.filter(applies) {
            Some(misstep) => (board.offset(misstep.moves_by), misstep.then_faces),
            None => (board.step(way), way),
        };
        Self {
            at: self.at.wrapping_add_signed(step as i32),
            facing,
            steps: self.steps + 1,
            used: match tracer.cap {
                Cap::OwnSteps(_) if has_split => 1,
                Cap::OwnSteps(_) => self.used + 1,
                Cap::Splits(_) => self.used + u16::from(has_split),
                _ => 0,
            },
            last_split: if has_split { self.exit(way) } else { self.last_split },
            has_turned,
        }
    }
}
