//! The library's small values, as JavaScript holds them. `o2o` derives the conversions.

use lavabeam::grid::{self, Direction};
use o2o::o2o;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Deserialize, Serialize, Tsify, o2o)]
#[map_owned(grid::Point)]
pub struct Point {
    row: i32,
    col: i32,
}

#[derive(Serialize, Tsify, o2o)]
#[from_owned(grid::Size)]
pub struct Size {
    rows: usize,
    cols: usize,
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

#[derive(Clone, Copy, Deserialize, Tsify, o2o)]
#[owned_into(lavabeam_diagnose::Part)]
pub enum Part {
    #[serde(rename = "1")]
    One,
    #[serde(rename = "2")]
    Two,
}
