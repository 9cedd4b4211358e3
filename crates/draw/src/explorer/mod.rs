//! A grid to play with: [`Action`]s go in and a [`Snapshot`] comes out.
//!
//! An action only notes what is wanted, and the snapshot does the solving. So however many actions
//! come between two snapshots, a large grid is solved once.

mod action;
mod player;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use crate::light::{Arrival, Rim, Route, Wavefront};
use crate::picture::{Focus, Scene};
pub use action::{Action, Refusal};
use lavabeam::grid::Rotation::{self, Clockwise, CounterClockwise};
use lavabeam::grid::{Point, Size};
use lavabeam::{Beam, Contraption, OutOfMemory, Tile};
use player::Player;

/// A grid with a start, a cursor, a player and a history of edits.
pub struct Explorer {
    contraption: Contraption,
    /// Where the grid differs from what was last loaded or saved, and the tile that was there.
    saved_tiles: BTreeMap<Point, Tile>,
    start: Beam,
    cursor: Point,
    player: Player,
    shows_route: bool,
    undo: Vec<Edit>,
    redo: Vec<Edit>,
    // Each of these is dropped when it goes stale, and worked out when it is next needed.
    rim: Option<Rim>,
    light: Option<Wavefront>,
    route: Option<Route>,
}

#[derive(Clone, Copy)]
struct Edit {
    point: Point,
    tile: Tile,
}

/// Everything that a front end needs to draw one frame.
#[derive(Clone, Copy)]
pub struct Snapshot<'a> {
    pub scene: Scene<'a>,
    pub rim: &'a Rim,
    pub cursor: Point,
    pub is_playing: bool,
    /// Steps a second.
    pub speed: u32,
    pub is_edited: bool,
}

impl Snapshot<'_> {
    /// How and when the light reaches the tile under the cursor.
    pub fn arrivals(&self) -> Vec<Arrival> {
        self.scene.light.arrivals(self.cursor)
    }
}

impl Explorer {
    /// Starts as in part 1, with all of the light shown.
    pub fn new(contraption: Contraption) -> Self {
        Self {
            contraption,
            saved_tiles: BTreeMap::new(),
            start: Beam::PART1,
            cursor: Beam::PART1.point(),
            player: Player::new(),
            shows_route: false,
            undo: Vec::new(),
            redo: Vec::new(),
            rim: None,
            light: None,
            route: None,
        }
    }

    pub fn contraption(&self) -> &Contraption {
        &self.contraption
    }

    pub fn start(&self) -> Beam {
        self.start
    }

    pub fn cursor(&self) -> Point {
        self.cursor
    }

    pub fn is_playing(&self) -> bool {
        self.player.is_playing
    }

    pub fn is_edited(&self) -> bool {
        !self.saved_tiles.is_empty()
    }

    pub fn act(&mut self, action: Action) -> Result<(), Refusal> {
        let size = self.contraption.size();
        match action {
            Action::MoveCursor(by) => self.cursor = moved_within(size, self.cursor, by),
            Action::PutCursor(point) => {
                self.contraption.tile(point)?;
                self.cursor = point;
            }
            Action::StartAt(start) => {
                self.contraption.tile(start.point())?;
                self.start_at(start);
            }
            Action::StartAtBest => {
                let best = cached(&mut self.rim, || Rim::new(&self.contraption))?.best;
                self.start_at(best);
            }
            Action::StartAtCursor if self.cursor == self.start.point() => {
                self.start_at(Beam(self.start.0.rotate(Clockwise)));
            }
            Action::StartAtCursor => self.start_at(Beam::new(self.cursor, self.start.facing())),
            Action::EnterFrom(point) => {
                if let Some(entry) = Rim::entry_from(size, point) {
                    self.start_at(entry);
                }
            }
            Action::NextEntry => self.start_at(next_entry(size, self.start, Clockwise)),
            Action::PreviousEntry => self.start_at(next_entry(size, self.start, CounterClockwise)),
            Action::TogglePlaying => self.player.toggle(),
            Action::Seek(step) => self.player.pause_at(step),
            Action::Step(by) => self.step(by)?,
            Action::Faster => self.player.change_speed(1),
            Action::Slower => self.player.change_speed(-1),
            Action::Tick(elapsed) => self.player.tick(elapsed),
            Action::Edit(tile) => self.edit(tile),
            Action::CycleTile => self.edit(next_kind(self.contraption.tile(self.cursor)?)),
            Action::Undo => {
                let edit = self.undo.pop().ok_or(Refusal::NothingToUndo)?;
                let undone = self.exchange(edit);
                self.redo.push(undone);
            }
            Action::Redo => {
                let edit = self.redo.pop().ok_or(Refusal::NothingToRedo)?;
                let old = self.exchange(edit);
                self.undo.push(old);
            }
            Action::ToggleRoute => self.shows_route = !self.shows_route,
            Action::MarkSaved => self.saved_tiles.clear(),
        }
        Ok(())
    }

    /// Works out whatever the actions since the last snapshot have made stale.
    pub fn snapshot(&mut self) -> Result<Snapshot<'_>, OutOfMemory> {
        let is_edited = self.is_edited();
        let contraption = &self.contraption;
        let rim = cached(&mut self.rim, || Rim::new(contraption))?;
        let light = cached(&mut self.light, || {
            Wavefront::try_finished(contraption, self.start, Some(rim))
        })?;
        light.seek(contraption, self.player.step);
        if light.is_finished() {
            self.player.pause_at(Player::END);
        }

        self.route.take_if(|route| !self.shows_route || route.end.point() != self.cursor);
        if self.shows_route && self.route.is_none() {
            self.route = light.route_to(self.cursor)?;
        }
        let focus = if self.shows_route { Focus::Route(self.route.as_ref()) } else { Focus::All };
        Ok(Snapshot {
            scene: Scene { rim: Some(rim), focus, ..Scene::new(contraption, light) },
            rim,
            cursor: self.cursor,
            is_playing: self.player.is_playing,
            speed: self.player.speed(),
            is_edited,
        })
    }

    /// Moves the start. The cursor follows, unless it marks the end of the route that is shown.
    fn start_at(&mut self, start: Beam) {
        if !self.shows_route {
            self.cursor = start.point();
        }
        if start != self.start {
            self.start = start;
            self.forget_light();
        }
    }

    fn step(&mut self, by: isize) -> Result<(), OutOfMemory> {
        let light = cached(&mut self.light, || {
            Wavefront::try_finished(&self.contraption, self.start, self.rim.as_ref())
        })?;
        let step = self.player.step.min(light.duration()).saturating_add_signed(by);
        self.player.pause_at(if step < light.duration() { step } else { Player::END });
        Ok(())
    }

    fn edit(&mut self, tile: Tile) {
        if self.contraption.get(self.cursor) != Some(tile) {
            let old = self.exchange(Edit { point: self.cursor, tile });
            self.undo.push(old);
            self.redo.clear();
        }
    }

    /// Makes an edit, and returns the edit that would undo it.
    fn exchange(&mut self, Edit { point, tile }: Edit) -> Edit {
        let old = self.contraption.set(point, tile).expect("the cursor stays on the grid");
        let saved = *self.saved_tiles.entry(point).or_insert(old);
        if tile == saved {
            self.saved_tiles.remove(&point);
        }
        self.cursor = point;
        self.rim = None;
        self.forget_light();
        Edit { point, tile: old }
    }

    fn forget_light(&mut self) {
        (self.light, self.route) = (None, None);
        self.player.start_over();
    }
}

/// Returns the value in `slot`, and first works it out if the slot is empty.
fn cached<T>(
    slot: &mut Option<T>,
    work_out: impl FnOnce() -> Result<T, OutOfMemory>,
) -> Result<&mut T, OutOfMemory> {
    match slot {
        Some(value) => Ok(value),
        None => Ok(slot.insert(work_out()?)),
    }
}

fn moved_within(size: Size, point: Point, by: Point) -> Point {
    Point::new(
        point.row.saturating_add(by.row).clamp(0, size.rows as i32 - 1),
        point.col.saturating_add(by.col).clamp(0, size.cols as i32 - 1),
    )
}

/// The entry after `start` round the edge, or for a start inside, the entry behind it.
fn next_entry(size: Size, mut start: Beam, way: Rotation) -> Beam {
    if size.contains(Rim::behind(start)) {
        while size.contains(Rim::behind(start)) {
            start = Beam(start.0.step_back());
        }
        return start;
    }
    // An entry faces inward, so going clockwise is going to its left.
    let beside = start.point() + start.facing().rotate(way.reverse());
    let round_the_corner = Beam(start.0.rotate(way));
    if size.contains(beside) { Beam::new(beside, start.facing()) } else { round_the_corner }
}

fn next_kind(tile: Tile) -> Tile {
    Tile::OPTICS.into_iter().find(|&next| next > tile).unwrap_or(Tile::Empty)
}
