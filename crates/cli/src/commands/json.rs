//! The JSON forms that several commands share.

use lavabeam::Beam;
use lavabeam::grid::Direction;
use lavabeam_diagnose::mistakes::{Finding, Named, RuleFinding};
use serde_json::{Value, json};

pub fn beam(beam: Beam) -> Value {
    json!({"row": beam.point().row, "col": beam.point().col, "facing": beam.facing().name()})
}

pub fn mistakes<'a>(named: impl Iterator<Item = &'a Named>) -> Value {
    let mut ids: Vec<&str> = Vec::new();
    for Named { mistake, .. } in named {
        if !ids.contains(&mistake.id) {
            ids.push(mistake.id);
        }
    }
    ids.into()
}

pub fn findings<'a>(findings: impl Iterator<Item = &'a Finding>) -> Value {
    let beams = |beams: Vec<Beam>| beams.into_iter().map(beam).collect::<Value>();
    let finding = |finding: &Finding| match finding {
        Finding::Rule(RuleFinding { tile, facing, goes }) => json!({
            "kind": "rule",
            "tile": tile.symbol(),
            "facing": facing.name(),
            "goes": goes.iter().map(Direction::name).collect::<Value>(),
        }),
        Finding::Entries(entries) => json!({
            "kind": "entries",
            "side": entries.side,
            "missed": beams(entries.missed()),
            "miscounted": beams(entries.miscounted()),
            "extra": beams(entries.extra()),
        }),
    };
    findings.map(finding).collect()
}
