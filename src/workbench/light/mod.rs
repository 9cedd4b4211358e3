//! The light over time, and the count of every entry: what pictures and the explorer show.

mod rim;
mod wavefront;

pub use rim::Rim;
pub use wavefront::Wavefront;
