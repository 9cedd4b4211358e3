//! One grid on the screen: the explorer of `draw`, and the light of the entry being pointed at.

mod status;

use lavabeam::Reading;
use lavabeam::grid::{Grid, Point, Size};
use lavabeam_draw::explorer::{self, Action, Snapshot};
use lavabeam_draw::light::{Rim, Wavefront};
use lavabeam_draw::page;
use lavabeam_draw::picture::{Focus, Scene, diagram};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;

use crate::download::Format;
use crate::problem::{Problem, Result, for_page};
use crate::screen::{Screen, View};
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
    /// The tiles that have been edited, the latest last.
    edited: Vec<Point>,
}

/// A tile that is not as it was read.
#[derive(Serialize, Tsify)]
pub struct Edit {
    #[serde(with = "page::Point")]
    at: Point,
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
        Ok(Self { reading, state, preview: None, screen: Screen::default(), edited: Vec::new() })
    }

    /// What the reader did that the user should know.
    pub fn notes(&self) -> Vec<String> {
        self.reading.notes.iter().map(ToString::to_string).collect()
    }

    pub fn act(&mut self, action: Ts<Action>) -> Result<()> {
        self.preview = None;
        let action = action.to_rust()?;
        if matches!(action, Action::Edit(_) | Action::CycleTile) {
            self.edited.retain(|&at| at != self.state.cursor());
            self.edited.push(self.state.cursor());
        }
        Ok(self.state.act(action)?)
    }

    /// Previews the entry beside a point, if the point is on the rim.
    #[wasm_bindgen(js_name = pointAt)]
    pub fn point_at(&mut self, row: Option<i32>, col: Option<i32>) {
        let contraption = self.state.contraption();
        let point = row.zip(col).map(|(row, col)| Point::new(row, col));
        let entry = point.and_then(|point| Rim::entry_from(contraption.size(), point));
        if entry != self.preview.as_ref().map(Wavefront::start) {
            self.preview = entry.map(|entry| Wavefront::finished(contraption, entry));
        }
    }

    pub fn status(&mut self) -> Result<Ts<Status>> {
        Ok(Status::new(shown(&mut self.state, self.preview.as_ref())?).into_ts()?)
    }

    pub fn paint(&mut self, view: Ts<View>, surface: &Surface) -> Result<()> {
        let scene = shown(&mut self.state, self.preview.as_ref())?.scene;
        surface.show(Clamped(self.screen.paint(scene, view.to_rust()?)));
        Ok(())
    }

    /// The puzzle's diagram of arrows, for the tiles round the cursor.
    pub fn diagram(&mut self) -> Result<String> {
        let Snapshot { scene, cursor, .. } = self.state.snapshot()?;
        let Size { rows, cols } = scene.size();
        let window = Size::new(rows.min(DIAGRAM_SIDE), cols.min(DIAGRAM_SIDE));
        let first = |middle: i32, shown: usize, all: usize| {
            (middle - shown as i32 / 2).clamp(0, (all - shown) as i32)
        };
        let corner =
            Point::new(first(cursor.row, window.rows, rows), first(cursor.col, window.cols, cols));
        let symbol = |at| diagram::arrows(scene.look(at).tile, scene.facings(at));
        Ok(Grid::from_fn(window, |at| symbol(corner + at)).to_string())
    }

    /// In the order in which they were made, so that Undo still finds the last after a reload.
    pub fn edits(&self) -> Result<Vec<Ts<Edit>>> {
        let (read, now) = (&self.reading.contraption, self.state.contraption());
        let changed = self.edited.iter().copied().filter(|&at| now.get(at) != read.get(at));
        for_page(changed.filter_map(|at| Some(Edit { at, tile: now.get(at)?.symbol() })))
    }

    pub fn download(&mut self, format: Ts<Format>, hides_count: bool) -> Result<Vec<u8>> {
        format.to_rust()?.encode(&mut self.state, hides_count)
    }
}

/// The explorer's snapshot, with the light of the `preview` in place of its own if there is one.
fn shown<'a>(
    state: &'a mut explorer::Explorer,
    preview: Option<&'a Wavefront>,
) -> Result<Snapshot<'a>> {
    let mut snapshot = state.snapshot()?;
    if let Some(light) = preview {
        snapshot.scene = Scene { light, focus: Focus::All, ..snapshot.scene };
    }
    Ok(snapshot)
}
