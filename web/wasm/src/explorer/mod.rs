//! One grid on the screen: the workbench's explorer, and the light of the entry being pointed at.

mod action;
mod status;

use lavabeam::Reading;
use lavabeam::grid::{Grid, Point, Size};
use lavabeam_draw::explorer::{self, Snapshot};
use lavabeam_draw::light::{Rim, Wavefront};
use lavabeam_draw::picture::{Focus, Scene, diagram};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;

use crate::download::Format;
use crate::problem::{Problem, Result};
use crate::screen::{Screen, View};
use crate::wire;
use action::Action;
use status::Status;

/// The most rows, and the most columns. Past this, each new start would take seconds.
const LONGEST_SIDE: usize = 4000;
/// The side of the part of a grid that is given as text. A real input fits whole.
const DIAGRAM_SIDE: usize = 120;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ show(rgba: Uint8ClampedArray<ArrayBuffer>): void }")]
    pub type Surface;

    /// `rgba` is lent, which saves copying megabytes a frame.
    #[wasm_bindgen(method)]
    fn show(this: &Surface, rgba: Clamped<&[u8]>);
}

#[wasm_bindgen]
pub struct Explorer {
    reading: Reading,
    state: explorer::Explorer,
    /// Shown in place of the start's light, so that crossing the rim disturbs nothing.
    preview: Option<Wavefront>,
    screen: Screen,
}

/// A tile that is not as it was read.
#[derive(Deserialize, Serialize, Tsify)]
pub struct Edit {
    at: wire::Point,
    tile: char,
}

#[wasm_bindgen]
impl Explorer {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Self> {
        let reading = lavabeam::unstable::read_str(text).map_err(Problem::of_input)?;
        let size = reading.contraption.size();
        if size.rows.max(size.cols) > LONGEST_SIDE {
            return Err(Problem::new(
                format!("this grid is {size}, and the page takes up to {LONGEST_SIDE} a side"),
                "the lavabeam command takes far larger ones. “Test my code” says how to get it",
            ));
        }
        let state = explorer::Explorer::new(reading.contraption.clone());
        Ok(Self { reading, state, preview: None, screen: Screen::default() })
    }

    /// What the reader did that the user should know.
    pub fn notes(&self) -> Vec<String> {
        self.reading.notes.iter().map(ToString::to_string).collect()
    }

    pub fn act(&mut self, action: Ts<Action>) -> Result<()> {
        self.preview = None;
        let action = action.to_rust()?.for_workbench(self.state.contraption().size())?;
        Ok(action.map_or(Ok(()), |action| self.state.act(action))?)
    }

    /// Previews the entry beside `point`, if that is on the rim.
    #[wasm_bindgen(js_name = pointAt)]
    pub fn point_at(&mut self, point: Option<Ts<wire::Point>>) -> Result<()> {
        let contraption = self.state.contraption();
        let point = point.map(|point| point.to_rust()).transpose()?;
        let entry = point.and_then(|point| Rim::entry_from(contraption.size(), point.into()));
        if entry != self.preview.as_ref().map(Wavefront::start) {
            self.preview = entry.map(|entry| Wavefront::finished(contraption, entry));
        }
        Ok(())
    }

    pub fn status(&mut self) -> Result<Ts<Status>> {
        Ok(Status::new(shown(&mut self.state, self.preview.as_ref())).into_ts()?)
    }

    pub fn paint(&mut self, view: Ts<View>, surface: &Surface) -> Result<()> {
        let scene = shown(&mut self.state, self.preview.as_ref()).scene;
        surface.show(Clamped(self.screen.paint(scene, view.to_rust()?)));
        Ok(())
    }

    /// The puzzle's diagram of arrows, for the tiles round the cursor.
    pub fn diagram(&mut self) -> String {
        let Snapshot { scene, cursor, .. } = self.state.snapshot();
        let Size { rows, cols } = scene.size();
        let window = Size::new(rows.min(DIAGRAM_SIDE), cols.min(DIAGRAM_SIDE));
        let first = |middle: i32, shown: usize, all: usize| {
            (middle - shown as i32 / 2).clamp(0, (all - shown) as i32)
        };
        let corner =
            Point::new(first(cursor.row, window.rows, rows), first(cursor.col, window.cols, cols));
        let symbol = |at| diagram::arrows(scene.look(at).tile, scene.facings(at));
        Grid::from_fn(window, |at| symbol(corner + at)).to_string()
    }

    pub fn edits(&self) -> Result<Vec<Ts<Edit>>> {
        let (read, now) = (&self.reading.contraption, self.state.contraption());
        let changed = now.size().points().filter(|&at| now.get(at) != read.get(at));
        changed
            .map(|at| Ok(Edit { at: at.into(), tile: now.tile(at)?.symbol() }.into_ts()?))
            .collect()
    }

    pub fn download(&mut self, format: Ts<Format>, hides_count: bool) -> Result<Vec<u8>> {
        format.to_rust()?.encode(&mut self.state, hides_count)
    }
}

fn shown<'a>(state: &'a mut explorer::Explorer, preview: Option<&'a Wavefront>) -> Snapshot<'a> {
    let snapshot = state.snapshot();
    let Some(light) = preview else { return snapshot };
    Snapshot { scene: Scene { light, focus: Focus::All, ..snapshot.scene }, ..snapshot }
}
