//! Why a number or a map is wrong.

use lavabeam_diagnose::blocks::Block;
use lavabeam_diagnose::{Part, explain};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::problem::{Result, for_page};

#[wasm_bindgen(js_name = explainNumber)]
pub fn number(grid: &str, part: Ts<Part>, got: &str, reveal: bool) -> Result<Vec<Ts<Block>>> {
    let got = explain::parse_count(got)?;
    let explanation = explain::number(&grid.parse()?, part.to_rust()?, got)?;
    for_page(explanation.blocks(reveal))
}

#[wasm_bindgen(js_name = explainMap)]
pub fn map(grid: &str, start: &str, map: &str, reveal: bool) -> Result<Vec<Ts<Block>>> {
    let explanation = explain::map(&grid.parse()?, start.parse()?, map)?;
    for_page(explanation.blocks(reveal))
}
