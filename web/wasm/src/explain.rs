//! Why a number or a map is wrong.

use lavabeam_diagnose::blocks::{Block, counted};
use lavabeam_diagnose::explain::MapError;
use lavabeam_diagnose::{Part, explain};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::problem::{Problem, Result, for_page};

#[wasm_bindgen(js_name = explainNumber)]
pub fn number(grid: &str, part: Ts<Part>, got: &str, reveal: bool) -> Result<Vec<Ts<Block>>> {
    let got = explain::parse_count(got)?;
    let explanation = explain::number(&grid.parse()?, part.to_rust()?, got)?;
    for_page(explanation.blocks(reveal))
}

#[wasm_bindgen(js_name = explainMap)]
pub fn map(grid: &str, start: &str, map: &str, reveal: bool) -> Result<Vec<Ts<Block>>> {
    match explain::map(&grid.parse()?, start.parse()?, map) {
        Ok(explanation) => for_page(explanation.blocks(reveal)),
        Err(error @ MapError::NoMap(_)) => Err(Problem::new(error.to_string(), &shape_of(map))),
        Err(error) => Err(error.into()),
    }
}

fn shape_of(map: &str) -> String {
    let lines = map.lines().filter(|line| !line.trim().is_empty());
    let widest = lines.clone().map(|line| line.chars().count()).max().unwrap_or_default();
    format!(
        "yours has {}, of up to {}",
        counted(lines.count(), "line"),
        counted(widest, "character")
    )
}
