//! The marks that a simulated solver has made: a byte of flags for each place on its board.

use lavabeam::grid::Direction;

pub type Marks = u8;

/// A bit for each facing, as [`seen`] gives them.
pub const SEEN: Marks = 0b1111;
pub const ENERGIZED: Marks = 1 << 4;
pub const HAS_SPLIT: Marks = 1 << 5;
/// Empty floor that the solver handles rightly, so that [`Slate::stride`] may cross it.
pub const PLAIN: Marks = 1 << 6;

pub fn seen(facing: Direction) -> Marks {
    1 << facing as u8
}

/// Which tiles a stride crosses: those whose marks under the `mask` are the `wanted` ones.
#[derive(Clone, Copy)]
pub struct Crossing {
    pub mask: Marks,
    pub wanted: Marks,
    /// The marks that the beam leaves on them.
    pub leaves: Marks,
}

pub struct Slate {
    marks: Vec<Marks>,
    /// What wiping puts back.
    held: Vec<Marks>,
    /// The first and last index at which the two may differ.
    touched: (usize, usize),
}

const UNTOUCHED: (usize, usize) = (usize::MAX, 0);

impl Slate {
    pub fn new(marks: Vec<Marks>) -> Self {
        Self { held: marks.clone(), marks, touched: UNTOUCHED }
    }

    #[inline(always)]
    pub fn marks(&self) -> &[Marks] {
        &self.marks
    }

    #[inline(always)]
    pub fn edit(&mut self, at: usize) -> &mut Marks {
        self.touch(at);
        &mut self.marks[at]
    }

    /// Marks up to `most` tiles in a line, a `step` apart. Gives how many it crossed, and how many of
    /// them were dark.
    #[inline(always)]
    pub fn stride(
        &mut self,
        from: usize,
        step: isize,
        most: Option<u32>,
        crossing: Crossing,
    ) -> (u32, u32) {
        let (mut at, mut crossed, mut lit) = (from, 0, 0);
        while most != Some(crossed)
            && let Some(marks) = self.marks.get_mut(at)
            && *marks & crossing.mask == crossing.wanted
        {
            lit += u32::from(*marks & ENERGIZED);
            *marks |= crossing.leaves;
            at = at.wrapping_add_signed(step);
            crossed += 1;
        }
        self.touch(from);
        self.touch(at);
        (crossed, crossed - lit / u32::from(ENERGIZED))
    }

    /// Wipes off all marks but those that are held, and those of the kinds that are `kept`.
    pub fn wipe(&mut self, kept: Marks) {
        let (first, last) = self.touched;
        let Some(touched) = self.marks.get_mut(first..=last) else { return };
        let held = &self.held[first..=last];
        if kept == 0 {
            touched.copy_from_slice(held);
            self.touched = UNTOUCHED;
        } else {
            for (marks, held) in touched.iter_mut().zip(held) {
                *marks = held | *marks & kept;
            }
        }
    }

    /// From now on, wiping leaves the present marks.
    pub fn hold(&mut self) {
        self.held.clone_from(&self.marks);
    }

    #[inline(always)]
    fn touch(&mut self, at: usize) {
        self.touched = (self.touched.0.min(at), self.touched.1.max(at));
    }
}
