//! The library's small values, as JavaScript holds them.

use lavabeam::grid::{self, Direction};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Deserialize, Serialize, Tsify)]
pub struct Point {
    row: i32,
    col: i32,
}

impl From<grid::Point> for Point {
    fn from(grid::Point { row, col }: grid::Point) -> Self {
        Self { row, col }
    }
}

impl From<Point> for grid::Point {
    fn from(Point { row, col }: Point) -> Self {
        Self::new(row, col)
    }
}

#[derive(Serialize, Tsify)]
pub struct Size {
    rows: usize,
    cols: usize,
}

impl From<grid::Size> for Size {
    fn from(grid::Size { rows, cols }: grid::Size) -> Self {
        Self { rows, cols }
    }
}

#[derive(Serialize, Tsify)]
pub struct Facing(#[tsify(type = r#""up" | "right" | "down" | "left""#)] &'static str);

impl From<Direction> for Facing {
    fn from(direction: Direction) -> Self {
        Self(direction.name())
    }
}

#[derive(Serialize, Tsify)]
pub struct Beam {
    row: i32,
    col: i32,
    facing: Facing,
}

impl From<lavabeam::Beam> for Beam {
    fn from(beam: lavabeam::Beam) -> Self {
        let grid::Point { row, col } = beam.point();
        Self { row, col, facing: beam.facing().into() }
    }
}

#[derive(Clone, Copy, Deserialize, Tsify)]
pub enum Part {
    #[serde(rename = "1")]
    One,
    #[serde(rename = "2")]
    Two,
}

impl From<Part> for lavabeam::workbench::Part {
    fn from(part: Part) -> Self {
        match part {
            Part::One => Self::One,
            Part::Two => Self::Two,
        }
    }
}
