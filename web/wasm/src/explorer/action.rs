//! What the page can ask of the explorer.

use std::time::Duration;

use lavabeam::grid::{Rotation, Size};
use lavabeam_draw::explorer::Action as Step;
use lavabeam_draw::light::Rim;
use serde::Deserialize;
use tsify::Tsify;

use crate::problem::Result;
use crate::wire::Point;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    MoveCursor(Point),
    PutCursor(Point),
    /// As `ROW,COL,FACING`.
    StartAt(String),
    StartAtBest,
    StartAtCursor,
    /// Starts at the entry beside a point on the rim.
    EnterFrom(Point),
    NextEntry,
    PreviousEntry,
    TogglePlaying,
    Seek(usize),
    Step(isize),
    Faster,
    Slower,
    /// In seconds.
    Tick(f64),
    Edit(char),
    Undo,
    Redo,
    ToggleRoute,
}

impl Action {
    /// Nothing, for a corner of the rim.
    pub fn for_workbench(self, size: Size) -> Result<Option<Step>> {
        Ok(Some(match self {
            Self::MoveCursor(by) => Step::MoveCursor(by.into()),
            Self::PutCursor(point) => Step::PutCursor(point.into()),
            Self::StartAt(start) => Step::StartAt(start.parse()?),
            Self::StartAtBest => Step::StartAtBest,
            Self::StartAtCursor => Step::StartAtCursor,
            Self::EnterFrom(rim) => return Ok(Rim::entry_from(size, rim.into()).map(Step::StartAt)),
            Self::NextEntry => Step::Circle(Rotation::Clockwise),
            Self::PreviousEntry => Step::Circle(Rotation::Clockwise.reverse()),
            Self::TogglePlaying => Step::TogglePlaying,
            Self::Seek(step) => Step::Seek(step),
            Self::Step(by) => Step::Step(by),
            Self::Faster => Step::Faster,
            Self::Slower => Step::Slower,
            Self::Tick(seconds) => Step::Tick(Duration::try_from_secs_f64(seconds)?),
            Self::Edit(symbol) => Step::Edit(symbol.try_into()?),
            Self::Undo => Step::Undo,
            Self::Redo => Step::Redo,
            Self::ToggleRoute => Step::ToggleRoute,
        }))
    }
}
