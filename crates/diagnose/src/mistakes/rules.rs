//! A solver's table of tile and facing, which may have wrong cells.

use std::sync::LazyLock;

use lavabeam::grid::{Direction, Directions, Point, Rotation};
use lavabeam::{Beam, Tile};

pub const TILES: [Tile; 5] =
    [Tile::Empty, Tile::OPTICS[0], Tile::OPTICS[1], Tile::OPTICS[2], Tile::OPTICS[3]];

/// For each tile and facing, the ways in which the beam goes on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Rules([[Directions; 4]; 5]);

static RIGHT: LazyLock<Rules> = LazyLock::new(|| {
    let ways = |tile, facing| {
        Beam::new(Point::ORIGIN, facing).next_beams(tile).map(Beam::facing).collect()
    };
    Rules(TILES.map(|tile| Direction::ALL.map(|facing| ways(tile, facing))))
});

impl Rules {
    pub fn right() -> Self {
        *RIGHT
    }

    pub fn cells() -> impl Iterator<Item = (Tile, Direction)> {
        TILES.into_iter().flat_map(|tile| Direction::ALL.map(|facing| (tile, facing)))
    }

    pub fn ways(&self, tile: Tile, facing: Direction) -> Directions {
        self.0[tile as usize][facing as usize]
    }

    pub fn set(&mut self, tile: Tile, facing: Direction, ways: Directions) {
        self.0[tile as usize][facing as usize] = ways;
    }

    /// Makes `tile` do what `other` ought to.
    pub fn mistake_for(&mut self, tile: Tile, other: Tile) {
        self.0[tile as usize] = Self::right().0[other as usize];
    }
}

/// Which half of a split is followed first. Only a faulty solver's count depends on that.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FirstHalf {
    /// The same way whichever side the beam comes from.
    Always {
        at_bar: Direction,
        at_dash: Direction,
    },
    /// The way that this mirror would send it.
    AsAt(Tile),
    Turning(Rotation),
}

impl FirstHalf {
    pub const UP_OR_LEFT: Self = Self::Always { at_bar: Direction::Up, at_dash: Direction::Left };
    pub const DOWN_OR_RIGHT: Self =
        Self::Always { at_bar: Direction::Down, at_dash: Direction::Right };

    pub const ALL: [Self; 8] = {
        use Direction::{Down, Left, Right, Up};

        use Rotation::{Clockwise, CounterClockwise};
        [
            Self::UP_OR_LEFT,
            Self::Always { at_bar: Up, at_dash: Right },
            Self::Always { at_bar: Down, at_dash: Left },
            Self::DOWN_OR_RIGHT,
            Self::AsAt(Tile::ForwardMirror),
            Self::AsAt(Tile::BackMirror),
            Self::Turning(Clockwise),
            Self::Turning(CounterClockwise),
        ]
    };

    pub fn of(self, facing: Direction) -> Direction {
        match self {
            Self::Always { at_dash, .. } if facing.is_vertical() => at_dash,
            Self::Always { at_bar, .. } => at_bar,
            Self::AsAt(mirror) => {
                let mut onward = Beam::new(Point::ORIGIN, facing).next_beams(mirror);
                onward.next().map_or(facing, Beam::facing)
            }
            Self::Turning(rotation) => facing.rotate(rotation),
        }
    }
}
