//! The JSON forms that several commands share.

use lavabeam::Beam;
use serde_json::{Value, json};

pub fn beam(beam: Beam) -> Value {
    json!({"row": beam.point().row, "col": beam.point().col, "facing": beam.facing().name()})
}
