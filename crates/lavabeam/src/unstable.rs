//! What lavabeam's other crates need and nobody else should use. It may change in any release.

pub use crate::engine::try_part1;
use crate::grid::Point;
pub use crate::input::{is_refused_as_map, locate_grids, read_str};
pub use crate::memory::ensure_room;
pub use crate::stream::read_clean;
use crate::{Beam, Contraption, OutOfMemory, Trace};

/// Lists that report a lack of memory as an error.
pub mod memory {
    pub use crate::memory::{TryPush, collect, ensure_room, filled, grid, or_panic, with_room};
}

/// Threads that share a queue of jobs, where there are any to be had.
pub mod threads {
    pub use crate::threads::{Queue, ROOM_FOR_A_THREAD, at_most, run};
}

/// [`Trace::new`], for a `start` that is known to be inside. A start outside energizes nothing.
///
/// # Errors
/// If memory runs out.
pub fn try_trace(contraption: &Contraption, start: Beam) -> Result<Trace, OutOfMemory> {
    Trace::follow(contraption, start)
}

/// Whether there is a mirror or a splitter at a `point` that is known to be inside.
#[inline]
pub fn has_optic(contraption: &Contraption, point: Point) -> bool {
    contraption.packed().has_optic(point)
}
