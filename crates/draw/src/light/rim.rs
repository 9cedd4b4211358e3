//! Every entry's count, laid out round the grid.

use lavabeam::grid::{Direction, Point, Size};
use lavabeam::unstable::memory::TryPush;
use lavabeam::{Beam, Contraption, OutOfMemory};

pub struct Rim {
    /// For each facing, the counts along its edge.
    edges: [Vec<u32>; 4],
    /// The entry that energizes the most tiles, and how many it energizes.
    pub best: Beam,
    pub most: usize,
}

impl Rim {
    pub fn new(contraption: &Contraption) -> Result<Self, OutOfMemory> {
        let mut rim = Self { edges: Default::default(), best: Beam::PART1, most: 0 };
        for count in lavabeam::try_entry_counts(contraption)? {
            rim.edges[count.entry.facing() as usize].try_push(count.energized as u32)?;
            if count.energized > rim.most {
                (rim.best, rim.most) = (count.entry, count.energized);
            }
        }
        Ok(rim)
    }

    pub fn count(&self, entry: Beam) -> usize {
        let Point { row, col } = entry.point();
        let along = if entry.facing().is_vertical() { col } else { row };
        self.edges[entry.facing() as usize][along as usize] as usize
    }

    /// The entry whose light comes from `point`, if that lies just outside an edge.
    pub fn entry_from(size: Size, point: Point) -> Option<Beam> {
        let beams = Direction::ALL.map(|facing| Beam::new(point + facing, facing));
        beams.into_iter().find(|beam| size.contains(beam.point()) && !size.contains(point))
    }

    /// The point that the light of `start` comes from. For an entry, this point is on the rim.
    pub fn behind(start: Beam) -> Point {
        start.0.step_back().point
    }
}
