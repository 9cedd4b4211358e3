use std::fmt;
use std::str::FromStr;

use super::Point;

/// One of the four ways to face, numbered 0 to 3 clockwise.
///
/// ```
/// use lavabeam::grid::{Direction, Point, Rotation};
///
/// assert_eq!(Direction::Up.offset(), Point::new(-1, 0));
/// assert_eq!(Direction::Up.rotate(Rotation::Clockwise), Direction::Right);
/// assert_eq!(Direction::Right.reverse() as usize, 3);
/// assert_eq!("down".parse(), Ok(Direction::Down));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Toward row 0.
    Up = 0,
    /// Away from column 0.
    Right = 1,
    /// Away from row 0.
    Down = 2,
    /// Toward column 0.
    Left = 3,
}

impl Direction {
    /// Every direction, in the order of their numbers.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// What one step this way adds to a point.
    pub const fn offset(self) -> Point {
        // Behind a reference the table stays where it is, and is not built anew for every step.
        const OFFSETS: &[Point; 4] =
            &[Point::new(-1, 0), Point::new(0, 1), Point::new(1, 0), Point::new(0, -1)];
        OFFSETS[self as usize]
    }

    /// The direction after a quarter turn.
    #[must_use]
    pub const fn rotate(self, rotation: Rotation) -> Self {
        match rotation {
            Rotation::Clockwise => self.after_quarter_turns(1),
            Rotation::CounterClockwise => self.after_quarter_turns(3),
        }
    }

    /// The opposite direction.
    #[must_use]
    pub const fn reverse(self) -> Self {
        self.after_quarter_turns(2)
    }

    /// Whether this is up or down.
    pub const fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    /// `up`, `right`, `down` or `left`.
    pub const fn name(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }

    /// `^`, `>`, `v` or `<`. [`Direction::try_from`] goes the other way.
    ///
    /// ```
    /// # use lavabeam::grid::Direction;
    /// assert_eq!(Direction::Down.arrow(), 'v');
    /// assert_eq!(Direction::try_from('<'), Ok(Direction::Left));
    /// ```
    pub const fn arrow(self) -> char {
        ['^', '>', 'v', '<'][self as usize]
    }

    /// The direction that `U`, `R`, `D` or `L` stands for, in either case.
    ///
    /// ```
    /// # use lavabeam::grid::Direction;
    /// assert_eq!(Direction::from_letter('D'), Some(Direction::Down));
    /// assert_eq!(Direction::from_letter('v'), None);
    /// ```
    pub fn from_letter(letter: char) -> Option<Self> {
        let letter = letter.to_ascii_lowercase();
        Self::ALL.into_iter().find(|direction| direction.name().starts_with(letter))
    }

    const fn after_quarter_turns(self, turns: usize) -> Self {
        Self::ALL[(self as usize + turns) % 4]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a [name](Direction::name), in either case.
impl FromStr for Direction {
    type Err = ParseDirectionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |direction: &Self| direction.name().eq_ignore_ascii_case(text);
        Self::ALL.into_iter().find(named).ok_or(ParseDirectionError)
    }
}

/// The text names no [`Direction`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected up, right, down or left")]
#[non_exhaustive]
pub struct ParseDirectionError;

/// Reads an [arrow](Direction::arrow).
impl TryFrom<char> for Direction {
    type Error = UnknownArrowError;

    fn try_from(symbol: char) -> Result<Self, Self::Error> {
        let drawn = |direction: &Self| direction.arrow() == symbol;
        Self::ALL.into_iter().find(drawn).ok_or(UnknownArrowError { symbol })
    }
}

/// A character that stands for no [`Direction`].
///
/// ```
/// # use lavabeam::grid::Direction;
/// let error = Direction::try_from('x').unwrap_err();
/// assert_eq!(error.to_string(), "'x' is not one of the arrows ^ > v <");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{symbol:?} is not one of the arrows ^ > v <")]
#[non_exhaustive]
pub struct UnknownArrowError {
    /// The character.
    pub symbol: char,
}

/// A quarter turn.
///
/// ```
/// use lavabeam::grid::{Direction, Rotation};
///
/// let turn = Rotation::CounterClockwise;
/// assert_eq!(Direction::Up.rotate(turn).rotate(turn.reverse()), Direction::Up);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rotation {
    /// A right turn.
    Clockwise,
    /// A left turn.
    CounterClockwise,
}

impl Rotation {
    /// The turn that undoes this one.
    #[must_use]
    pub const fn reverse(self) -> Self {
        match self {
            Self::Clockwise => Self::CounterClockwise,
            Self::CounterClockwise => Self::Clockwise,
        }
    }
}

/// A set of directions in one byte. A grid of them is a compact seen-set of positions.
///
/// ```
/// use lavabeam::grid::{Direction, Directions};
///
/// let mut seen = Directions::NONE;
/// assert!(seen.insert(Direction::Left));
/// assert!(!seen.insert(Direction::Left));
/// assert_eq!(seen.iter().collect::<Vec<_>>(), [Direction::Left]);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Directions(u8);

impl Directions {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// The set of these `directions`.
    ///
    /// ```
    /// # use lavabeam::grid::{Direction::{Down, Left, Up}, Directions};
    /// const PIPE: Directions = Directions::of(&[Up, Down]);
    /// assert!(PIPE.contains(Up) && !PIPE.contains(Left));
    /// ```
    pub const fn of(mut directions: &[Direction]) -> Self {
        let mut set = Self::NONE;
        while let [first, rest @ ..] = directions {
            set.insert(*first);
            directions = rest;
        }
        set
    }

    /// Adds `direction`, and says whether it is new.
    pub const fn insert(&mut self, direction: Direction) -> bool {
        let new = !self.contains(direction);
        self.0 |= 1 << direction as u8;
        new
    }

    /// Takes `direction` out, and says whether it was there.
    ///
    /// ```
    /// # use lavabeam::grid::{Direction, Directions};
    /// let mut open = Directions::from_iter(Direction::ALL);
    /// assert!(open.remove(Direction::Up));
    /// assert!(!open.remove(Direction::Up));
    /// ```
    pub const fn remove(&mut self, direction: Direction) -> bool {
        let held = self.contains(direction);
        self.0 &= !(1 << direction as u8);
        held
    }

    /// The number of directions in the set.
    ///
    /// ```
    /// # use lavabeam::grid::{Direction::{Left, Up}, Directions};
    /// assert_eq!(Directions::from_iter([Up, Left, Up]).len(), 2);
    /// ```
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds `direction`.
    pub const fn contains(self, direction: Direction) -> bool {
        self.0 & (1 << direction as u8) != 0
    }

    /// Whether the set holds no direction.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The directions in the set, clockwise from up.
    pub fn iter(mut self) -> impl Iterator<Item = Direction> {
        // Testing each of the four in turn would take branches that no processor predicts.
        std::iter::from_fn(move || {
            let first = *Direction::ALL.get(self.0.trailing_zeros() as usize)?;
            self.remove(first);
            Some(first)
        })
    }
}

impl FromIterator<Direction> for Directions {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        Self(directions.into_iter().fold(0, |bits, direction| bits | 1 << direction as u8))
    }
}

impl fmt::Debug for Directions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
