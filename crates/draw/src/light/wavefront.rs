//! The light as it spreads, breadth first: all beams move together, one tile in each step. Step 1
//! lights the start.
//!
//! Light can only join other light at an optic, so only there does it matter which comes first.
//! Over empty floor a beam runs ahead of the others, and then waits for its step to come.

use super::agenda::{Agenda, Due};
use super::mark::{Mark, SHADES, Stage};
use super::rim::Rim;
use lavabeam::grid::{Direction, Directions, Grid, Point, Size};
use lavabeam::unstable::memory;
use lavabeam::unstable::{has_optic, try_trace};
use lavabeam::{Beam, Contraption, OutOfMemory};

/// Four marks, and a byte to spare for the heads, which are far fewer than the tiles.
const BYTES_A_TILE: usize = 5;

pub struct Wavefront {
    start: Beam,
    /// A packed [`Mark`] for each facing.
    marks: Grid<[u8; 4]>,
    /// The beams that came at this step, unless it is the last.
    heads: Vec<Beam>,
    step: usize,
    /// The shade given to light that arrives during the current [`stride`].
    shade: u8,
    energized: usize,
    duration: usize,
    final_count: usize,
}

/// A beam that the light has reached.
#[derive(Clone, Copy)]
pub struct LitBeam {
    pub beam: Beam,
    pub mark: Mark,
}

impl Wavefront {
    /// The light of `start` once it has gone everywhere. A start outside lights nothing.
    pub fn finished(contraption: &Contraption, start: Beam) -> Self {
        memory::or_panic(Self::try_finished(contraption, start, None))
    }

    /// Like [`Self::finished`], but returns an error if memory runs out. If the start is an entry,
    /// the `rim` already has its count, which saves a trace.
    pub fn try_finished(
        contraption: &Contraption,
        start: Beam,
        rim: Option<&Rim>,
    ) -> Result<Self, OutOfMemory> {
        // A shade is a share of the final count, so that has to be known first.
        let is_entry = Rim::entry_from(contraption.size(), Rim::behind(start)) == Some(start);
        let final_count = match rim {
            Some(rim) if is_entry => rim.count(start),
            _ => try_trace(contraption, start)?.energized(),
        };
        let mut light = Self::unlit(contraption, start, final_count, usize::MAX)?;
        light.seek(contraption, usize::MAX);
        light.duration = light.step;
        Ok(light)
    }

    /// A new copy of this light, before its first step.
    pub fn replay(&self, contraption: &Contraption) -> Result<Self, OutOfMemory> {
        Self::unlit(contraption, self.start, self.final_count, self.duration)
    }

    fn unlit(
        contraption: &Contraption,
        start: Beam,
        final_count: usize,
        duration: usize,
    ) -> Result<Self, OutOfMemory> {
        // Check for room first. A fallible allocation would have to write every zero itself, while
        // `Grid::filled` gets zeroed pages from the system.
        memory::ensure_room(BYTES_A_TILE * contraption.size().area())?;
        Ok(Self {
            start,
            marks: Grid::filled(contraption.size(), [0; 4]),
            heads: Vec::new(),
            step: 0,
            shade: 0,
            energized: 0,
            duration,
            final_count,
        })
    }

    /// Goes to `step`, or to the end if that comes first. Going back replays from the start.
    pub fn seek(&mut self, contraption: &Contraption, step: usize) {
        let step = step.min(self.duration);
        if step < self.step {
            self.rewind();
        }
        if step == self.step {
            return;
        }
        self.set_heads(Stage::Passed);
        let stride = stride(self.final_count);
        let mut agenda = Agenda::new(stride);
        while self.step < step {
            if self.step.is_multiple_of(stride) {
                self.shade = self.shade_now();
            }
            let rest_of_stride = stride - self.step % stride;
            self.advance(contraption, &mut agenda, rest_of_stride.min(step - self.step) as u32);
            if self.heads.is_empty() {
                break;
            }
        }
        if self.is_finished() {
            self.heads.clear();
        }
        self.set_heads(Stage::Head);
    }

    /// Takes `steps` steps, or as many as bring light where it has not been.
    fn advance(&mut self, contraption: &Contraption, agenda: &mut Agenda, steps: u32) {
        if self.step == 0 && self.size().contains(self.start.point()) {
            agenda.push(Due { beam: self.start, before: self.start.facing(), step: 0 });
        }
        for head in self.heads.drain(..) {
            send_on(contraption, agenda, head, 0);
        }
        let mut taken = 0;
        while let Some(due) = agenda.pop() {
            let tiles = self.run(contraption, due, steps - due.step);
            if tiles == 0 {
                continue;
            }
            let (point, facing) = (due.beam.point(), due.beam.facing());
            let last = Beam::new(point + facing.offset() * (tiles as i32 - 1), facing);
            let step = due.step + tiles;
            taken = taken.max(step);
            if step == steps {
                self.heads.push(last);
            } else {
                send_on(contraption, agenda, last, step);
            }
        }
        self.step += taken as usize;
    }

    /// Moves a beam straight on, as far as an optic, and returns how many new beams it marked.
    #[inline]
    fn run(&mut self, contraption: &Contraption, due: Due, most_tiles: u32) -> u32 {
        let (mut point, facing) = (due.beam.point(), due.beam.facing());
        let mut mark = Mark { stage: Stage::Passed, before: due.before, shade: self.shade };
        let offset = facing.offset();
        for tiles in 0..most_tiles {
            let Some(marks) = self.marks.get_mut(point) else { return tiles };
            if Mark::unpack(marks[facing as usize]).is_lit() {
                return tiles;
            }
            self.energized += usize::from(Mark::are_all_dark(*marks));
            marks[facing as usize] = mark.pack();
            if has_optic(contraption, point) {
                return tiles + 1;
            }
            (point, mark.before) = (point + offset, facing);
        }
        most_tiles
    }

    fn set_heads(&mut self, stage: Stage) {
        for head in &self.heads {
            let byte = &mut self.marks[head.point()][head.facing() as usize];
            *byte = Mark { stage, ..Mark::unpack(*byte) }.pack();
        }
    }

    fn shade_now(&self) -> u8 {
        let shade = self.energized as u64 * u64::from(SHADES) / self.final_count.max(1) as u64;
        (shade as u8).min(SHADES - 1)
    }

    /// The marks stay, so that a route can be told before the light has taken it.
    fn rewind(&mut self) {
        let reached = self.marks.values_mut().iter_mut().filter(|marks| **marks != [0; 4]);
        for byte in reached.flatten() {
            let mark = Mark::unpack(*byte);
            *byte = if mark.is_lit() { Mark { stage: Stage::Coming, ..mark } } else { mark }.pack();
        }
        self.heads.clear();
        (self.step, self.energized) = (0, 0);
    }

    pub(super) fn mark(&self, beam: Beam) -> Mark {
        Mark::unpack(self.marks.get(beam.point()).map_or(0, |marks| marks[beam.facing() as usize]))
    }

    #[inline]
    pub fn hottest(&self, point: Point) -> Mark {
        Mark::hottest(self.marks.get(point).copied().unwrap_or_default())
    }

    pub(super) fn size(&self) -> Size {
        self.marks.size()
    }

    pub fn start(&self) -> Beam {
        self.start
    }

    pub fn step(&self) -> usize {
        self.step
    }

    /// The step at which the light has gone everywhere.
    pub fn duration(&self) -> usize {
        self.duration
    }

    pub fn is_finished(&self) -> bool {
        self.step == self.duration
    }

    pub fn energized(&self) -> usize {
        self.energized
    }

    pub fn final_count(&self) -> usize {
        self.final_count
    }

    /// The beams that have come onto a tile so far.
    pub fn beams(&self, point: Point) -> impl Iterator<Item = LitBeam> + use<> {
        let beams = Direction::ALL.map(|facing| Beam::new(point, facing));
        let lit = beams.map(|beam| LitBeam { beam, mark: self.mark(beam) });
        lit.into_iter().filter(|lit| lit.mark.is_lit())
    }

    pub fn facings(&self, point: Point) -> Directions {
        self.beams(point).map(|lit| lit.beam.facing()).collect()
    }
}

/// Queues the beams that follow `beam` for `step`, except any that leave the grid.
#[inline(always)]
fn send_on(contraption: &Contraption, agenda: &mut Agenda, beam: Beam, step: u32) {
    let onward = beam.next_beams(contraption.get(beam.point()).unwrap_or_default());
    for next in onward.filter(|next| contraption.size().contains(next.point())) {
        agenda.push(Due { beam: next, before: beam.facing(), step });
    }
}

/// How many steps a beam may run ahead of the others. The shade changes only between strides.
/// Lighting `final_count` tiles takes at least 45 strides, so they are too fine to see in a picture.
fn stride(final_count: usize) -> usize {
    (final_count.isqrt() / 64).max(1)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::light::Arrival;
    use lavabeam::Trace;

    #[test]
    fn it_ends_where_the_plain_trace_does_even_after_going_back() {
        for seed in 0..54 {
            let contraption = lavabeam::generate(Size::new(9, 14), 0.3, seed).unwrap();
            for start in contraption.entries() {
                let trace = Trace::new(&contraption, start).unwrap();
                let mut light = Wavefront::finished(&contraption, start);
                light.seek(&contraption, 0);
                light.seek(&contraption, 1);
                assert_eq!(light.energized(), 1);
                light.seek(&contraption, usize::MAX);
                assert!(light.is_finished());
                let facings = Grid::from_fn(light.size(), |point| light.facings(point));
                assert_eq!((light.energized(), &facings), (trace.energized(), trace.directions()));
            }
        }
    }

    #[test]
    fn running_ahead_in_patches_changes_no_step_of_any_beam() {
        for (seed, (rows, cols), density) in [(1, (300, 560), 0.1), (2, (560, 300), 0.5)] {
            let contraption = lavabeam::generate(Size::new(rows, cols), density, seed).unwrap();
            let start = Rim::new(&contraption).unwrap().best;
            let mut light = Wavefront::finished(&contraption, start);
            assert!(stride(light.final_count()) > 3);
            let finished = light.marks.clone();

            let mut seen = Grid::filled(light.size(), Directions::NONE);
            seen[start.point()].insert(start.facing());
            let (mut heads, mut step) = (vec![start], 1);
            while !heads.is_empty() {
                if step % 23 == 0 && step < light.duration() {
                    light.seek(&contraption, step);
                    assert_eq!(BTreeSet::from_iter(&light.heads), BTreeSet::from_iter(&heads));
                    let arrivals = light.arrivals(heads[0].point());
                    assert!(arrivals.contains(&Arrival { facing: heads[0].facing(), step }));
                }
                let onward = |beam: Beam| beam.next_beams(contraption.get(beam.point()).unwrap());
                let is_new = |beam: &Beam| {
                    seen.get_mut(beam.point()).is_some_and(|seen| seen.insert(beam.facing()))
                };
                (heads, step) =
                    (heads.into_iter().flat_map(onward).filter(is_new).collect(), step + 1);
            }
            light.seek(&contraption, usize::MAX);
            assert_eq!((light.duration(), light.energized()), (step - 1, light.final_count()));
            let shades = |marks: &Grid<[u8; 4]>| {
                marks.map(|marks| marks.map(|byte| Mark::unpack(byte).shade))
            };
            assert!(shades(&light.marks) == shades(&finished));
        }
    }

    #[test]
    fn the_shades_are_the_same_with_a_rim_and_in_a_replay() {
        let contraption = lavabeam::generate(Size::new(40, 40), 0.1, 3).unwrap();
        let rim = Rim::new(&contraption).unwrap();
        let shades = |light: &Wavefront| Grid::from_fn(light.size(), |at| light.hottest(at).pack());
        for start in [rim.best, Beam(rim.best.0.step()), Beam(rim.best.0.step_back())] {
            let light = Wavefront::try_finished(&contraption, start, Some(&rim)).unwrap();
            assert_eq!(light.final_count(), light.energized());
            assert_eq!(shades(&light), shades(&Wavefront::finished(&contraption, start)));
            let mut replay = light.replay(&contraption).unwrap();
            (1..=light.duration()).for_each(|step| replay.seek(&contraption, step));
            assert_eq!(shades(&replay), shades(&light));
        }
    }

    #[test]
    fn the_heads_are_the_beams_of_this_step() {
        let contraption: Contraption = "...\n.|.\n...\n...".parse().unwrap();
        let mut light = Wavefront::finished(&contraption, "1,0,right".parse().unwrap());
        let mut heads_at = |step| {
            light.seek(&contraption, step);
            let heads = light
                .size()
                .points()
                .flat_map(|point| light.beams(point))
                .filter(|lit| lit.mark.stage == Stage::Head);
            heads.map(|head| head.beam.to_string()).collect::<Vec<_>>()
        };
        assert_eq!(heads_at(3), ["0,1,up", "2,1,down"]);
        assert_eq!(heads_at(2), ["1,1,right"]);
        assert!(heads_at(4).is_empty() && heads_at(0).is_empty());
    }
}
