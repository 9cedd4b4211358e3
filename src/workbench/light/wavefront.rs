//! The light as it spreads: all beams move together, a tile a step.

use crate::grid::{Directions, Grid, Point};
use crate::{Beam, Contraption};

/// For how many steps a newly energized tile counts as part of the front.
const FRESH_STEPS: usize = 3;

#[derive(Clone)]
pub struct Wavefront {
    start: Beam,
    seen: Grid<Directions>,
    /// For each energized tile, how many were energized before it.
    ranks: Grid<u32>,
    front: Vec<Beam>,
    step: usize,
    /// The count now, and after each of the last few steps.
    counts: [u32; FRESH_STEPS + 1],
    duration: usize,
    final_count: u32,
}

impl Wavefront {
    /// The light of `start` once it has gone everywhere. A start outside lights nothing.
    pub fn finished(contraption: &Contraption, start: Beam) -> Self {
        let mut wavefront = Self {
            start,
            seen: Grid::filled(contraption.size(), Directions::NONE),
            ranks: Grid::filled(contraption.size(), 0),
            front: vec![start],
            step: 0,
            counts: Default::default(),
            duration: usize::MAX,
            final_count: 0,
        };
        wavefront.seek(contraption, usize::MAX);
        Self { duration: wavefront.step, final_count: wavefront.counts[0], ..wavefront }
    }

    /// Goes to `step`, or to the end if that comes first. Going back replays from the start.
    pub fn seek(&mut self, contraption: &Contraption, step: usize) {
        if step < self.step {
            self.seen = Grid::filled(contraption.size(), Directions::NONE);
            (self.front, self.step, self.counts) = (vec![self.start], 0, Default::default());
        }
        let mut next: Vec<Beam> = Vec::new();
        while self.step < step {
            let (mut count, mut moved) = (self.counts[0], false);
            for beam in self.front.drain(..) {
                let Some(tile) = contraption.get(beam.point()) else { continue };
                let facings = &mut self.seen[beam.point()];
                if facings.is_empty() {
                    self.ranks[beam.point()] = count;
                    count += 1;
                }
                if facings.insert(beam.facing()) {
                    moved = true;
                    next.extend(beam.next_beams(tile));
                }
            }
            if !moved {
                break;
            }
            std::mem::swap(&mut self.front, &mut next);
            self.counts.rotate_right(1);
            self.counts[0] = count;
            self.step += 1;
        }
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
        self.counts[0] as usize
    }

    pub fn final_count(&self) -> usize {
        self.final_count as usize
    }

    /// The facings of the beams that have come onto a tile so far.
    pub fn facings(&self, point: Point) -> Directions {
        self.seen.get(point).copied().unwrap_or_default()
    }

    /// When an energized tile was reached, from 0 for the first to under 1 for the last.
    pub fn lateness(&self, point: Point) -> f32 {
        self.ranks[point] as f32 / self.final_count as f32
    }

    /// Whether the moving front has only just reached an energized tile.
    pub fn is_fresh(&self, point: Point) -> bool {
        !self.is_finished() && self.ranks[point] >= self.counts[FRESH_STEPS]
    }
}

#[cfg(test)]
mod tests {
    use crate::Trace;
    use crate::grid::Size;

    use super::*;

    #[test]
    fn it_ends_where_the_plain_trace_does_even_after_going_back() {
        for seed in 0..50 {
            let contraption = crate::generate(Size::new(9, 14), 0.3, seed).unwrap();
            for start in contraption.entries() {
                let trace = Trace::new(&contraption, start).unwrap();
                let mut wavefront = Wavefront::finished(&contraption, start);
                wavefront.seek(&contraption, 1);
                assert_eq!(wavefront.energized(), 1);
                wavefront.seek(&contraption, usize::MAX);
                assert!(wavefront.is_finished());
                assert_eq!(
                    (wavefront.energized(), &wavefront.seen),
                    (trace.energized(), trace.directions())
                );
            }
        }
    }
}
