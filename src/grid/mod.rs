//! A toolkit for any grid puzzle. It knows nothing of beams.
//!
//! Coordinates are `row` and `col`, from 0, with rows running downward. They are signed, so a step
//! off the edge is an ordinary [`Point`] for which [`Grid::get`] has nothing.

mod dense;
mod direction;
mod parse;
mod point;
mod position;
mod size;

pub use dense::Grid;
pub use direction::{Direction, Directions, ParseDirectionError, Rotation};
pub use parse::ParseGridError;
pub use point::Point;
pub use position::Position;
pub use size::Size;
