//! The plain simulation, one beam at a time. Every faster way to count is tested against it.

use crate::beam::Beam;
use crate::contraption::{Contraption, OutsideError};
use crate::grid::{Directions, Grid, Point};
use crate::memory::{self, OutOfMemory, TryPush};

/// Everywhere that the light from one start goes.
///
/// ```
/// use lavabeam::grid::{Direction, Point};
/// use lavabeam::{Beam, Trace};
///
/// let trace = Trace::new(&".|.\n...\n".parse()?, Beam::PART1)?;
/// assert_eq!(trace.energized(), 3);
/// assert!(trace.directions()[Point::new(1, 1)].contains(Direction::Down));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    seen: Grid<Directions>,
    energized: usize,
}

impl Trace {
    /// Follows `start`, which may be on any tile, until no beam has anywhere new to go.
    ///
    /// # Errors
    /// If `start` is outside the contraption.
    ///
    /// # Panics
    /// If memory runs out.
    pub fn new(contraption: &Contraption, start: Beam) -> Result<Self, OutsideError> {
        contraption.tile(start.point())?;
        Ok(memory::or_panic(Self::follow(contraption, start)))
    }

    pub(crate) fn follow(contraption: &Contraption, start: Beam) -> Result<Self, OutOfMemory> {
        let mut seen = memory::grid(contraption.size(), Directions::NONE)?;
        let mut energized = 0;
        // A stack and not recursion, because one path can be as long as the grid is large.
        let mut beams = vec![start];
        while let Some(beam) = beams.pop() {
            let Some(tile) = contraption.get(beam.point()) else { continue };
            let facings = &mut seen[beam.point()];
            energized += usize::from(facings.is_empty());
            // The same tile and the same facing have the same future, so loops end here.
            if facings.insert(beam.facing()) {
                for next in beam.next_beams(tile) {
                    beams.try_push(next)?;
                }
            }
        }
        Ok(Self { seen, energized })
    }

    /// The number of energized tiles.
    pub const fn energized(&self) -> usize {
        self.energized
    }

    /// The energized tiles, in reading order.
    pub fn energized_points(&self) -> impl Iterator<Item = Point> {
        self.seen.iter().filter(|(_, facings)| !facings.is_empty()).map(|(point, _)| point)
    }

    /// For each tile, the facings of the beams that came onto it.
    pub const fn directions(&self) -> &Grid<Directions> {
        &self.seen
    }
}
