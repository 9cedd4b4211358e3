//! The light as it spreads: all beams move together, a tile a step. Step 1 lights the start.

use super::mark::{Mark, SHADES, Stage};
use crate::grid::{Direction, Directions, Grid, Point, Size};
use crate::workbench::frugal::try_trace;
use crate::{Beam, Contraption, OutOfMemory, memory};

#[derive(Clone)]
pub struct Wavefront {
    start: Beam,
    /// A packed [`Mark`] for each facing.
    marks: Grid<[u8; 4]>,
    /// The beams that came at this step.
    heads: Vec<Beam>,
    step: usize,
    energized: usize,
    duration: usize,
    final_count: usize,
}

/// A beam that the light has reached.
#[derive(Clone, Copy)]
pub struct Lit {
    pub beam: Beam,
    /// Whether it came at this step, while the light still spreads.
    pub is_head: bool,
    /// From 0 for the first light to under 1 for the last.
    pub lateness: f32,
}

impl Wavefront {
    /// Four marks, and a byte to spare for the heads, which are far fewer than the tiles.
    pub const BYTES_A_TILE: usize = 5;

    /// The light of `start` once it has gone everywhere. A start outside lights nothing.
    pub fn finished(contraption: &Contraption, start: Beam) -> Self {
        memory::or_panic(Self::try_finished(contraption, start))
    }

    /// The same, for a grid that may be too large.
    pub fn try_finished(contraption: &Contraption, start: Beam) -> Result<Self, OutOfMemory> {
        // Asked for ahead, because a list that reports a refusal would write all of its zeros.
        memory::ensure_room(Self::BYTES_A_TILE * contraption.size().area())?;
        // A shade is a share of the final count, so that has to be known first.
        let final_count = try_trace(contraption, start)?.energized();
        let mut light = Self {
            start,
            marks: Grid::filled(contraption.size(), [0; 4]),
            heads: Vec::new(),
            step: 0,
            energized: 0,
            duration: usize::MAX,
            final_count,
        };
        light.seek(contraption, usize::MAX);
        light.duration = light.step;
        Ok(light)
    }

    /// Goes to `step`, or to the end if that comes first. Going back replays from the start.
    pub fn seek(&mut self, contraption: &Contraption, step: usize) {
        if step < self.step {
            self.rewind();
        }
        let mut old_heads = Vec::new();
        while self.step < step.min(self.duration) {
            std::mem::swap(&mut self.heads, &mut old_heads);
            let shade = self.shade_now();
            if self.step == 0 {
                self.arrive(self.start, self.start.facing(), shade);
            }
            for head in old_heads.drain(..) {
                self.set(head, Mark { stage: Stage::Passed, ..self.mark(head) });
                let tile = contraption.get(head.point()).unwrap_or_default();
                head.next_beams(tile).for_each(|next| self.arrive(next, head.facing(), shade));
            }
            if self.heads.is_empty() {
                break;
            }
            self.step += 1;
        }
    }

    /// Makes `beam` a head, unless it has left the grid or light has gone that way already.
    fn arrive(&mut self, beam: Beam, before: Direction, shade: u8) {
        let Some(marks) = self.marks.get(beam.point()) else { return };
        let is_lit = marks.map(|byte| Mark::unpack(byte).is_lit());
        if !is_lit[beam.facing() as usize] {
            self.energized += usize::from(!is_lit.contains(&true));
            self.set(beam, Mark { stage: Stage::Head, before, shade });
            self.heads.push(beam);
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

    fn set(&mut self, beam: Beam, mark: Mark) {
        self.marks[beam.point()][beam.facing() as usize] = mark.pack();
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
    pub fn beams(&self, point: Point) -> impl Iterator<Item = Lit> + use<> {
        let marks = self.marks.get(point).copied().unwrap_or_default();
        let is_spreading = !self.is_finished();
        Direction::ALL.into_iter().filter_map(move |facing| {
            let mark = Mark::unpack(marks[facing as usize]);
            mark.is_lit().then(|| Lit {
                beam: Beam::new(point, facing),
                is_head: is_spreading && mark.stage == Stage::Head,
                lateness: f32::from(mark.shade) / f32::from(SHADES),
            })
        })
    }

    pub fn facings(&self, point: Point) -> Directions {
        self.beams(point).map(|lit| lit.beam.facing()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Trace;

    #[test]
    fn it_ends_where_the_plain_trace_does_even_after_going_back() {
        for seed in 0..50 {
            let contraption = crate::generate(Size::new(9, 14), 0.3, seed).unwrap();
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
    fn the_heads_are_the_beams_of_this_step() {
        let contraption: Contraption = "...\n.|.\n...\n...".parse().unwrap();
        let mut light = Wavefront::finished(&contraption, "1,0,right".parse().unwrap());
        let mut heads_at = |step| {
            light.seek(&contraption, step);
            let heads = light
                .size()
                .points()
                .flat_map(|point| light.beams(point))
                .filter(|lit| lit.is_head);
            heads.map(|head| head.beam.to_string()).collect::<Vec<_>>()
        };
        assert_eq!(heads_at(3), ["0,1,up", "2,1,down"]);
        assert_eq!(heads_at(2), ["1,1,right"]);
        assert!(heads_at(4).is_empty() && heads_at(0).is_empty());
    }
}
