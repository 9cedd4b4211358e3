//! Ways to do no more than a job needs, and to hear of it when memory runs out.

pub use crate::engine::try_part1;
pub use crate::input::read_str;
pub use crate::memory::ensure_room;
pub use crate::stream::read_clean;
use crate::{Beam, Contraption, OutOfMemory, Trace};

/// [`Trace::new`], for a `start` that is known to be inside. One outside energizes nothing.
pub fn try_trace(contraption: &Contraption, start: Beam) -> Result<Trace, OutOfMemory> {
    Trace::follow(contraption, start)
}
