//! What the explorer knows, and what can be done to it. No keys and no drawing.

use std::path::PathBuf;
use std::time::Duration;

use lavabeam::grid::{Point, Rotation, Size};
use lavabeam::workbench::light::{Rim, Wavefront};
use lavabeam::workbench::picture::{Scene, Style};
use lavabeam::{Beam, Contraption, Tile};

use super::view::View;
use crate::failure::{Failure, Result};
use crate::terminal::console;

/// Steps a second.
const SPEEDS: [u32; 10] = [2, 5, 10, 20, 50, 100, 200, 500, 2000, 10_000];

pub struct Explorer {
    pub contraption: Contraption,
    pub rim: Rim,
    pub light: Wavefront,
    pub cursor: Point,
    pub view: View,
    pub playing: bool,
    pub dialog: Option<Dialog>,
    /// What came of the last key, where the picture doesn't show it.
    pub message: Option<String>,
    pub file: Option<PathBuf>,
    /// The grid as last loaded or saved.
    stored: Contraption,
    undo: Vec<(Point, Tile)>,
    redo: Vec<(Point, Tile)>,
    speed: usize,
    /// The fraction of a step that playing has earned.
    owed: f64,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Dialog {
    Help,
    SaveAs(String),
    Overwrite(PathBuf),
    Quit,
}

/// What the explorer needs the outside world to do.
#[derive(Debug, PartialEq, Eq)]
pub enum Request {
    Save { path: PathBuf, overwrite: bool },
    Quit,
}

impl Explorer {
    pub fn new(contraption: Contraption, rim: Rim, start: Beam, file: Option<PathBuf>) -> Self {
        Self {
            light: Wavefront::finished(&contraption, start),
            cursor: start.point(),
            view: View::new(contraption.size()),
            stored: contraption.clone(),
            contraption,
            rim,
            playing: false,
            dialog: None,
            message: None,
            file,
            undo: Vec::new(),
            redo: Vec::new(),
            speed: 3,
            owed: 0.0,
        }
    }

    pub fn scene(&self) -> Scene<'_> {
        Scene {
            contraption: &self.contraption,
            light: &self.light,
            rim: Some(&self.rim),
            style: Style::Beams,
        }
    }

    pub fn resize(&mut self, window: Size) {
        if self.view.window != window {
            self.view.window = window;
            self.view.reveal(self.cursor);
        }
    }

    pub fn toggle_overview(&mut self) {
        self.view.is_overview ^= true;
        self.view.reveal(self.cursor);
    }

    pub fn move_cursor(&mut self, by: Point) {
        let (size, to) = (self.contraption.size(), self.cursor + by);
        self.cursor = Point::new(
            to.row.clamp(0, size.rows as i32 - 1),
            to.col.clamp(0, size.cols as i32 - 1),
        );
        self.view.reveal(self.cursor);
    }

    /// Moves the start, and the cursor with it.
    pub fn start_at(&mut self, start: Beam) {
        self.cursor = start.point();
        if start != self.light.start() {
            self.relight(start);
        }
    }

    pub fn jump_to(&mut self, start: Beam) {
        self.start_at(start);
        self.view.reveal(self.cursor);
    }

    /// Puts the start on `point`, or turns it if it is there already.
    pub fn start_on(&mut self, point: Point) {
        let start = self.light.start();
        let facing = if start.point() == point {
            start.facing().rotate(Rotation::Clockwise)
        } else {
            start.facing()
        };
        self.start_at(Beam::new(point, facing));
    }

    /// Goes to the next entry round the edge. A start inside first goes back to the edge behind it.
    pub fn circle(&mut self, way: Rotation) {
        let (size, mut start) = (self.contraption.size(), self.light.start());
        if size.contains(Rim::behind(start)) {
            while size.contains(Rim::behind(start)) {
                start = Beam::new(Rim::behind(start), start.facing());
            }
            return self.jump_to(start);
        }
        let next = start.0.rotate(way.reverse()).next_point();
        self.jump_to(if size.contains(next) {
            Beam::new(next, start.facing())
        } else {
            Beam(start.0.rotate(way))
        });
    }

    pub fn toggle_playing(&mut self) {
        self.playing ^= true;
        if self.playing && self.light.is_finished() {
            self.light.seek(&self.contraption, 0);
        }
    }

    /// Pauses at `step`.
    pub fn seek(&mut self, step: usize) {
        self.playing = false;
        self.light.seek(&self.contraption, step);
    }

    pub fn speed(&self) -> u32 {
        SPEEDS[self.speed]
    }

    pub fn change_speed(&mut self, by: isize) {
        self.speed = self.speed.saturating_add_signed(by).min(SPEEDS.len() - 1);
    }

    pub fn tick(&mut self, elapsed: Duration) {
        if self.playing {
            self.owed += elapsed.as_secs_f64() * f64::from(self.speed());
            self.light.seek(&self.contraption, self.light.step() + self.owed as usize);
            self.owed = self.owed.fract();
            self.playing = !self.light.is_finished();
        }
    }

    pub fn edit(&mut self, tile: Tile) {
        if self.contraption.get(self.cursor) != Some(tile) {
            let old = self.exchange((self.cursor, tile));
            self.undo.push(old);
            self.redo.clear();
        }
    }

    pub fn undo(&mut self) {
        let Some(edit) = self.undo.pop() else { return self.say("nothing to undo") };
        let undone = self.exchange(edit);
        self.redo.push(undone);
    }

    pub fn redo(&mut self) {
        let Some(edit) = self.redo.pop() else { return self.say("nothing to redo") };
        let old = self.exchange(edit);
        self.undo.push(old);
    }

    pub fn is_edited(&self) -> bool {
        self.contraption != self.stored
    }

    pub fn ask_for_name(&mut self) {
        let name = self.file.as_deref().map_or("grid.txt".into(), |file| file.to_string_lossy());
        self.dialog = Some(Dialog::SaveAs(name.into_owned()));
    }

    pub fn ask_to_overwrite(&mut self, path: PathBuf) {
        self.dialog = Some(Dialog::Overwrite(path));
    }

    pub fn saved(&mut self, path: PathBuf, outcome: Result) {
        if let Err(Failure::Message(message)) = outcome {
            return self.say(&message);
        }
        self.say(&format!("saved {}", console::name(&path)));
        self.stored.clone_from(&self.contraption);
        self.file = Some(path);
    }

    pub fn quit(&mut self) -> Option<Request> {
        if self.is_edited() {
            self.dialog = Some(Dialog::Quit);
            return None;
        }
        Some(Request::Quit)
    }

    fn say(&mut self, message: &str) {
        self.message = Some(message.to_owned());
    }

    /// Makes an edit, solves again, and returns the edit that takes it back.
    fn exchange(&mut self, (point, tile): (Point, Tile)) -> (Point, Tile) {
        let old = self.contraption.set(point, tile).expect("the cursor stays on the grid");
        self.rim = Rim::new(&self.contraption);
        self.relight(self.light.start());
        self.cursor = point;
        self.view.reveal(point);
        (point, old)
    }

    /// A run that is playing starts over; otherwise the whole of the new light shows.
    fn relight(&mut self, start: Beam) {
        self.light = Wavefront::finished(&self.contraption, start);
        if self.playing {
            self.light.seek(&self.contraption, 0);
        }
    }
}
