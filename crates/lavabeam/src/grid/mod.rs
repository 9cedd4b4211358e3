//! A toolkit for any grid puzzle. It knows nothing of beams.
//!
//! Coordinates are `row` and `col`, from 0, with rows running downward. They are signed, so a step
//! off the edge is an ordinary [`Point`] for which [`Grid::get`] has nothing.
//!
//! ```
//! use lavabeam::grid::{Direction, Grid, Position, Rotation};
//!
//! let mut floor = Grid::parse_chars("@..#\n.#..\n")?;
//! let start = floor.find(&'@').ok_or("no start")?;
//! let in_sight = floor.ray(start, Direction::Right).take_while(|&(_, &cell)| cell != '#');
//! assert_eq!(in_sight.count(), 3);
//!
//! let walker = Position::new(start, Direction::Right).rotate(Rotation::Clockwise).step();
//! floor[walker.point] = walker.facing.arrow();
//! assert_eq!(floor.get(walker.next_point()), None);
//! assert_eq!(floor.transposed().to_string(), "@v\n.#\n..\n#.\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | make a grid | `text.parse()`, [`Grid::parse`], [`parse_chars`](Grid::parse_chars), [`from_fn`](Grid::from_fn), [`from_vec`](Grid::from_vec), [`map`](Grid::map) |
//! | look up | `grid[point]`, [`get`](Grid::get), [`get_wrapping`](Grid::get_wrapping), [`find`](Grid::find), [`find_by`](Grid::find_by) |
//! | go through it | `for (point, value) in &grid`, [`points`](Grid::points), [`rows`](Grid::rows), [`cols`](Grid::cols), [`ray`](Grid::ray), [`neighbours4`](Grid::neighbours4) |
//! | turn it | [`rotated`](Grid::rotated), [`transposed`](Grid::transposed), [`flipped_left_right`](Grid::flipped_left_right) |
//! | walk | `point + direction`, [`Position`], and a grid of [`Directions`] for where you have been |
//! | search | the [`pathfinding`](https://docs.rs/pathfinding) crate, with points or positions as nodes |
//!
//! A flood fill is a search with no goal. To print bytes or booleans, map them to characters:
//!
//! ```
//! use lavabeam::grid::{Grid, Point};
//! use pathfinding::prelude::{bfs_reach, connected_components};
//!
//! let garden = Grid::parse_bytes("aab\nbab\n")?;
//! let alike_beside = |&point: &Point| {
//!     let plant = garden[point];
//!     garden.neighbours4(point).filter_map(move |(next, &other)| (other == plant).then_some(next))
//! };
//! let regions = connected_components(&garden.points().collect::<Vec<_>>(), alike_beside);
//! assert_eq!(regions.len(), 3);
//!
//! let mut flooded = garden.map(|_| false);
//! bfs_reach(Point::ORIGIN, alike_beside).for_each(|point| flooded[point] = true);
//! assert_eq!(flooded.map(|&yes| if yes { '#' } else { '.' }).to_string(), "##.\n.#.\n");
//! assert_eq!(garden.map(|&byte| char::from(byte)).to_string(), "aab\nbab\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The package's `examples` folder solves small puzzles: `maze`, `route`, `tilt`, `words` and `trick`.

mod dense;
mod direction;
mod iter;
mod parse;
mod point;
mod position;
mod size;
mod transform;

use std::fmt;

pub use dense::{Grid, LengthError};
pub use direction::{Direction, Directions, ParseDirectionError, Rotation, UnknownArrowError};
pub use iter::WithPoints;
pub use parse::{NotAsciiError, ParseGridError};
pub use point::{ParsePointError, Point};
pub use position::Position;
pub use size::{ParseSizeError, Size};

/// Writes `text` as one piece, so that a width such as `{:>8}` applies to the whole of it.
pub(crate) fn pad(f: &mut fmt::Formatter<'_>, text: fmt::Arguments<'_>) -> fmt::Result {
    if f.width().is_some() { f.pad(&text.to_string()) } else { f.write_fmt(text) }
}
