//! All that the page says in words about the picture.

use lavabeam_draw::explorer::Snapshot;
use serde::Serialize;
use tsify::Tsify;

use crate::wire::{Beam, Facing, Point, Size};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    size: Size,
    part1: usize,
    part2: usize,
    best: Beam,
    start: Beam,
    energized: usize,
    step: usize,
    duration: usize,
    is_playing: bool,
    /// Steps a second.
    speed: u32,
    cursor: Point,
    /// The tile under the cursor, and the light that reaches it.
    tile: char,
    arrivals: Vec<Arrival>,
}

#[derive(Serialize, Tsify)]
pub struct Arrival {
    facing: Facing,
    step: usize,
}

impl Status {
    pub fn new(snapshot: Snapshot<'_>) -> Self {
        let Snapshot { scene, rim, cursor, is_playing, speed, .. } = snapshot;
        let arrivals = snapshot.arrivals().into_iter();
        Self {
            size: scene.size().into(),
            part1: rim.count(lavabeam::Beam::PART1),
            part2: rim.most,
            best: rim.best.into(),
            start: scene.light.start().into(),
            energized: scene.light.energized(),
            step: scene.light.step(),
            duration: scene.light.duration(),
            is_playing,
            speed,
            cursor: cursor.into(),
            tile: scene.look(cursor).tile.symbol(),
            arrivals: arrivals
                .map(|arrival| Arrival { facing: arrival.facing.into(), step: arrival.step })
                .collect(),
        }
    }
}
