//! The light over time, and the count of every entry: what pictures and the explorer show.

mod agenda;
mod mark;
mod rim;
mod route;
mod wavefront;

pub use mark::{Mark, Stage};
pub use rim::Rim;
pub use route::{Arrival, Route};
pub use wavefront::{LitBeam, Wavefront};
