//! What can be asked of the explorer, and why it may say no.

use std::time::Duration;

use lavabeam::grid::{Point, Rotation};
use lavabeam::{Beam, OutOfMemory, OutsideError, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// By so many rows and columns, as far as the edge.
    MoveCursor(Point),
    PutCursor(Point),
    StartAt(Beam),
    StartAtBest,
    /// Puts the start under the cursor, or turns it if it is there already.
    StartAtCursor,
    /// Goes to the next entry round the edge. A start inside first goes back to the edge behind it.
    Circle(Rotation),
    TogglePlaying,
    /// Pauses at that step, or at the end if that comes first.
    Seek(usize),
    /// Pauses so many steps on.
    Step(isize),
    Faster,
    Slower,
    /// That much time has passed.
    Tick(Duration),
    /// Puts a tile under the cursor.
    Edit(Tile),
    /// Changes the tile under the cursor to the next kind.
    CycleTile,
    Undo,
    Redo,
    /// Lights the route to the cursor, wherever that goes, and dims the rest; or stops that.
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
