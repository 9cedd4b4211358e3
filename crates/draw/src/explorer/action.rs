//! What can be asked of the explorer, and why it may refuse.

use std::time::Duration;

use lavabeam::grid::Point;
use lavabeam::{Beam, OutOfMemory, OutsideError, Tile};
#[cfg(feature = "page")]
use {
    crate::page,
    serde_with::{As, DisplayFromStr, DurationSecondsWithFrac, TryFromInto},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "page",
    derive(serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub enum Action {
    /// Moves the cursor by so many rows and columns, and stops at the edge.
    #[cfg_attr(feature = "page", serde(with = "page::Point"))]
    MoveCursor(Point),
    #[cfg_attr(feature = "page", serde(with = "page::Point"))]
    PutCursor(Point),
    #[cfg_attr(feature = "page", serde(with = "As::<DisplayFromStr>"))]
    StartAt(#[cfg_attr(feature = "page", tsify(type = "string"))] Beam),
    StartAtBest,
    /// Puts the start under the cursor, or turns it if it is there already.
    StartAtCursor,
    /// Starts at the entry beside this point of the rim. A corner of the rim has no entry.
    #[cfg_attr(feature = "page", serde(with = "page::Point"))]
    EnterFrom(Point),
    /// Goes clockwise round the edge. A start inside the grid first goes back to the edge behind it.
    NextEntry,
    PreviousEntry,
    TogglePlaying,
    /// Pauses at that step, or at the end if that comes first.
    Seek(usize),
    /// Pauses so many steps later, or earlier if the number is negative.
    Step(isize),
    Faster,
    Slower,
    /// That much time has passed.
    #[cfg_attr(feature = "page", serde(with = "As::<DurationSecondsWithFrac>"))]
    Tick(#[cfg_attr(feature = "page", tsify(type = "number"))] Duration),
    /// Puts a tile under the cursor.
    #[cfg_attr(feature = "page", serde(with = "As::<TryFromInto<char>>"))]
    Edit(#[cfg_attr(feature = "page", tsify(type = "string"))] Tile),
    /// Changes the tile under the cursor to the next kind.
    CycleTile,
    Undo,
    Redo,
    /// Switches between all of the light and the route to the cursor, with the rest dimmed.
    ToggleRoute,
    /// The grid as it is now has been stored.
    MarkSaved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("nothing to undo")]
    NothingToUndo,
    #[error("nothing to redo")]
    NothingToRedo,
    #[error(transparent)]
    Outside(#[from] OutsideError),
    #[error(transparent)]
    OutOfMemory(#[from] OutOfMemory),
}
