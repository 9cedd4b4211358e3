//! All that the page says in words about the picture.

use lavabeam::grid::{Point, Size};
use lavabeam_draw::explorer::Snapshot;
use lavabeam_draw::light::Arrival;
use lavabeam_draw::page;
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    #[serde(with = "page::Size")]
    size: Size,
    part1: usize,
    part2: usize,
    /// These two are written as `ROW,COL,FACING`.
    best: String,
    start: String,
    #[serde(with = "page::Point")]
    start_tile: Point,
    #[tsify(type = r#""up" | "right" | "down" | "left""#)]
    start_facing: &'static str,
    energized: usize,
    step: usize,
    duration: usize,
    is_playing: bool,
    /// Steps a second.
    speed: u32,
    #[serde(with = "page::Point")]
    cursor: Point,
    /// The tile under the cursor, and the light that reaches it.
    tile: char,
    arrivals: Vec<Arrival>,
}

impl Status {
    pub fn new(snapshot: Snapshot<'_>) -> Self {
        let Snapshot { scene, rim, cursor, is_playing, speed, .. } = snapshot;
        let start = scene.light.start();
        Self {
            size: scene.size(),
            part1: rim.count(lavabeam::Beam::PART1),
            part2: rim.most,
            best: rim.best.to_string(),
            start: start.to_string(),
            start_tile: start.point(),
            start_facing: start.facing().name(),
            energized: scene.light.energized(),
            step: scene.light.step(),
            duration: scene.light.duration(),
            is_playing,
            speed,
            cursor,
            tile: scene.look(cursor).tile.symbol(),
            arrivals: snapshot.arrivals(),
        }
    }
}
