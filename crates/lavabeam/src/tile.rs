//! What can lie on the floor.

use std::fmt;

/// One square of a contraption.
///
/// ```
/// use lavabeam::Tile;
///
/// assert_eq!(Tile::try_from('|'), Ok(Tile::VerticalSplitter));
/// assert_eq!(Tile::ForwardMirror.symbol(), '/');
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tile {
    /// `.`
    #[default]
    Empty,
    /// `/`
    ForwardMirror,
    /// `\`
    BackMirror,
    /// `|`
    VerticalSplitter,
    /// `-`
    HorizontalSplitter,
}

impl Tile {
    /// Every tile but the empty one.
    pub const OPTICS: [Self; 4] =
        [Self::ForwardMirror, Self::BackMirror, Self::VerticalSplitter, Self::HorizontalSplitter];

    /// The character that stands for this tile.
    pub const fn symbol(self) -> char {
        ['.', '/', '\\', '|', '-'][self as usize]
    }
}

impl TryFrom<char> for Tile {
    type Error = UnknownTileError;

    fn try_from(symbol: char) -> Result<Self, Self::Error> {
        match symbol {
            '.' => Ok(Self::Empty),
            '/' => Ok(Self::ForwardMirror),
            '\\' => Ok(Self::BackMirror),
            '|' => Ok(Self::VerticalSplitter),
            '-' => Ok(Self::HorizontalSplitter),
            _ => Err(UnknownTileError { symbol }),
        }
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbol().fmt(f)
    }
}

/// A character that stands for no [`Tile`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(r"{symbol:?} is not a tile; the tiles are . / \ | -")]
#[non_exhaustive]
pub struct UnknownTileError {
    /// The character.
    pub symbol: char,
}
