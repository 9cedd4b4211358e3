//! The types, traits and fields that the reference promises. A change that would break a user's
//! program makes this file fail to compile.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{Add, AddAssign, IndexMut, Mul, Neg, Sub, SubAssign};
use std::str::FromStr;

use lavabeam::grid::{
    Direction, Directions, Grid, ParseDirectionError, ParseGridError, Point, Position, Rotation,
    Size,
};
use lavabeam::{
    Answers, Beam, Contraption, EntryCount, GenerateError, InputError, InputErrorKind, Note,
    OutOfMemory, OutsideError, ParseBeamError, Reading, SizeError, Tile, Trace, UnknownTileError,
};

/// Compiles only if each of the types has the traits, and can be shared between threads.
macro_rules! implement {
    ($($name:ty),+ => $($traits:tt)+) => {{
        const fn has<T: Clone + Debug + PartialEq + Send + Sync + $($traits)+>() {}
        $(has::<$name>();)+
    }};
}

const _: () = {
    implement!(Beam, Tile, Point, Position, Direction => Copy + Ord + Hash);
    implement!(Answers, EntryCount, InputErrorKind, Note => Copy + Eq + Hash);
    implement!(Size, Rotation, Directions => Copy + Eq + Hash);
    implement!(Contraption, Grid<u8> => Eq + Hash);
    implement!(Trace, Reading => Eq);
    implement!(Tile, Point, Size, Directions => Default);
    implement!(Beam, Tile, Point, Direction, Size, Contraption, Grid<u8>, Note => Display);
    implement!(InputError, ParseGridError<&str>, ParseGridError<String> => Error + Eq);
    implement!(ParseBeamError, OutsideError, SizeError => Error + Copy + Eq);
    implement!(UnknownTileError, ParseDirectionError => Error + Copy + Eq);
    implement!(GenerateError => Error + Copy + From<SizeError>);
    implement!(Beam => FromStr<Err = ParseBeamError>);
    implement!(Direction => FromStr<Err = ParseDirectionError>);
    implement!(Contraption => FromStr<Err = InputError>);
    implement!(Contraption => for<'a> TryFrom<&'a Grid<Tile>, Error = SizeError>);
    implement!(Tile => TryFrom<char, Error = UnknownTileError>);
    implement!(Point => Add<Output = Point> + Sub<Output = Point> + Mul<i32, Output = Point>);
    implement!(Point => AddAssign + SubAssign);
    implement!(Directions => FromIterator<Direction>);
    implement!(Grid<u8> => IndexMut<Point, Output = u8>);
};

const _: () = {
    let _: fn(&str) -> Result<Answers, InputError> = lavabeam::solve;
    let _: fn(&[u8]) -> Result<Reading, InputError> = lavabeam::read;
    let _: fn(&Contraption) -> Answers = lavabeam::answers;
    let _: fn(Size, f64, u64) -> Result<Contraption, GenerateError> = lavabeam::generate;
    let _: fn(&Contraption) -> Size = Contraption::size;
    let _: fn(&Contraption, Point) -> Option<Tile> = Contraption::get;
    let _: fn(&Contraption, Point) -> Result<Tile, OutsideError> = Contraption::tile;
    let _: fn(&mut Contraption, Point, Tile) -> Result<Tile, OutsideError> = Contraption::set;
    let _: fn(&Contraption) -> Grid<Tile> = Contraption::to_grid;
    let _: fn(&Contraption, Beam) -> Result<Trace, OutsideError> = Trace::new;
    let _: fn(&Trace) -> usize = Trace::energized;
    let _: fn(&Trace) -> &Grid<Directions> = Trace::directions;
    let _: fn(&InputError) -> InputErrorKind = InputError::kind;
    let _: [fn(&InputError) -> Option<usize>; 2] = [InputError::line, InputError::column];

    let _: fn(Size, u8) -> Grid<u8> = Grid::filled;
    let _: fn(&Grid<u8>) -> Size = Grid::size;
    let _: fn(&Grid<u8>, Point) -> bool = Grid::contains;
    let _: fn(&Grid<u8>, Point) -> Option<&u8> = Grid::get;
    let _: fn(&mut Grid<u8>, Point) -> Option<&mut u8> = Grid::get_mut;
    let _: fn(&Grid<u8>) -> &[u8] = Grid::values;
    let _: fn(&mut Grid<u8>) -> &mut [u8] = Grid::values_mut;
    let _: fn(Point, Point) -> u64 = Point::taxicab;
    let _: fn(Point) -> [Point; 4] = Point::neighbours4;
    let _: fn(Point) -> [(Direction, Point); 4] = Point::neighbours4_with_directions;
    let _: fn(Point) -> [Point; 8] = Point::neighbours8;
    let _: fn(Position) -> Point = Position::next_point;
    let _: fn(Position) -> Position = Position::step;
};

/// What may be used in a constant. A `match` with no other arm holds an enum to its variants.
const _: () = {
    assert!(lavabeam::MAX_INPUT_BYTES >= 1 << 29 && Contraption::MAX_TILES >= 1 << 28);
    let Beam(Position { point: Point { row: 0_i32, col: 0_i32 }, facing: Direction::Right }) =
        Beam::PART1
    else {
        panic!("part 1 starts at the top left, facing right")
    };
    let beam = Beam::new(Point::ORIGIN, Direction::ALL[2]);
    assert!(beam.facing().is_vertical() && beam.facing().reverse() as u8 == 0);
    assert!(beam.facing().offset().row == 1 && beam.facing().name().len() == 4);
    let turn: Rotation = Rotation::Clockwise.reverse();
    let Position { facing, .. } = Position::new(beam.point(), beam.facing()).rotate(turn);
    assert!(facing.rotate(turn) as u8 == 0);
    let (Direction::Up | Direction::Right | Direction::Down | Direction::Left) = facing;
    let (Rotation::Clockwise | Rotation::CounterClockwise) = turn;
    let (Tile::Empty
    | Tile::ForwardMirror
    | Tile::BackMirror
    | Tile::VerticalSplitter
    | Tile::HorizontalSplitter) = Tile::OPTICS[3];
    assert!(Tile::OPTICS[3].symbol() == '-');
    let size: Size = Size { rows: 2_usize, cols: Size::new(2, 3).cols };
    assert!(size.area() == 6 && size.contains(Point::new(1, 2)));
    let mut seen = Directions::NONE;
    assert!(seen.is_empty() && seen.insert(facing) && seen.contains(facing));
};

fn count<T>(items: impl Iterator<Item = T>) -> usize {
    items.count()
}

fn count_a_copy<T>(items: &(impl Iterator<Item = T> + Clone + 'static)) -> usize {
    items.clone().count()
}

#[test]
fn iterators_yield_the_documented_items() -> Result<(), Box<dyn Error>> {
    let size = Size::new(2, 3);
    let contraption = Contraption::from_fn(size, |_: Point| Tile::Empty)?;
    let grid: Grid<u8> = Grid::from_fn(size, |_: Point| 0);
    assert_eq!(count_a_copy::<Beam>(&contraption.entries()), 10);
    assert_eq!(count_a_copy::<Point>(&size.points()), 6);
    assert_eq!(count_a_copy::<Position>(&size.edge_positions()), 10);
    assert_eq!(count::<Point>(Trace::new(&contraption, Beam::PART1)?.energized_points()), 3);
    assert_eq!(count::<Beam>(Beam::PART1.next_beams(Tile::VerticalSplitter)), 2);
    assert_eq!(count::<Direction>(Directions::NONE.iter()), 0);
    assert_eq!(count::<(Point, &u8)>(grid.iter()), 6);
    assert_eq!(count::<(Point, &u8)>(grid.neighbours4(Point::ORIGIN)), 2);
    assert_eq!(count::<(Point, &u8)>(grid.neighbours8(Point::ORIGIN)), 3);

    // These two outlive what they were made from.
    let (counts, edges) = (lavabeam::entry_counts(&contraption), grid.edge_positions());
    drop((contraption, grid));
    assert_eq!((count::<EntryCount>(counts), count::<Position>(edges)), (10, 10));
    Ok(())
}

#[test]
fn results_and_errors_have_the_documented_fields() -> Result<(), Box<dyn Error>> {
    let Reading { contraption, notes, .. } = lavabeam::read(b"Day 16\n.|.\n../\nPart 1: 3\n")?;
    assert!(matches!(
        notes[..],
        [Note::TextAbove { line: 1, .. }, Note::TextBelow { line: 4, .. }]
    ));
    let Answers { part1, part2, best, .. } = lavabeam::answers(&contraption);
    assert_eq!((part1, part2, best), (3_usize, 4_usize, "0,2,down".parse()?));
    let first = lavabeam::entry_counts(&contraption).next().unwrap();
    assert_eq!((first.entry, first.energized), ("0,0,down".parse()?, 2_usize));

    let OutsideError { point, size, .. } = contraption.tile(Point::new(2, 0)).unwrap_err();
    assert_eq!((point, size), (Point::new(2, 0), Size::new(2, 3)));
    assert_eq!(Tile::try_from('x').unwrap_err().symbol, 'x');
    let made = |rows, density| lavabeam::generate(Size::new(rows, 1), density, 1);
    assert!(
        matches!(made(0, 0.5), Err(GenerateError::Size(SizeError { size, .. })) if size.rows == 0)
    );
    assert!(matches!(made(1, 2.0), Err(GenerateError::Density(2.0))));

    let parsed = |text| Grid::parse(text, |digit: char| digit.to_digit(10).ok_or(digit));
    assert!(matches!(parsed(""), Err(ParseGridError::Empty)));
    assert!(matches!(
        parsed("1x"),
        Err(ParseGridError::Cell { line: 1, column: 2, cause: 'x', .. })
    ));
    assert!(matches!(
        parsed("12\n3"),
        Err(ParseGridError::Ragged { line: 2, column: 2, expected: 2, found: 1, .. })
    ));
    Ok(())
}

#[test]
fn each_refusal_and_note_has_its_kind() {
    for (bytes, kind) in [
        (&b""[..], InputErrorKind::Empty),
        (b"...\n...\n..\n", InputErrorKind::Ragged),
        (b"...\n.x.\n...\n", InputErrorKind::UnknownCharacter),
        (b"..\n..\n\n..\n..\n", InputErrorKind::TwoGrids),
        (b"Please log in to get your puzzle input.\n", InputErrorKind::LogInPage),
        (b"\x1f\x8b\x08\x00", InputErrorKind::Binary),
        (&vec![0; lavabeam::MAX_INPUT_BYTES + 1], InputErrorKind::TooLarge),
    ] {
        assert_eq!(lavabeam::read(bytes).unwrap_err().kind(), kind);
    }
    for (text, note) in [
        ("```\n.|.\n../\n```\n", Note::MarkdownFence),
        ("> .|.\n> ../\n", Note::MarkdownQuote),
        ("<pre>.|.\n../</pre>\n", Note::HtmlPre),
        ("'.|.',\n'../'\n", Note::Strings),
        (".\\\\.\n../\n", Note::DoubledBackslashes),
    ] {
        assert_eq!(lavabeam::read(text.as_bytes()).unwrap().notes, [note]);
    }
}

/// Errors for a lack of memory, the parts of an input error, and the rest of the toolkit.
const _: () = {
    implement!(OutOfMemory => Error + Copy + Eq + Default);
    implement!(Point => Add<Direction, Output = Point> + AddAssign<Direction> + Neg<Output = Point> + FromStr);
    implement!(Size => FromStr);
    implement!(Position => Display);
    implement!(Direction => TryFrom<char>);
    implement!(Grid<u8> => IntoIterator<Item = (Point, u8)>);
    let _: fn(&Contraption) -> Result<Answers, OutOfMemory> = lavabeam::try_answers;
    let _ = |grid: &Contraption| lavabeam::try_entry_counts(grid).map(|counts| counts.len());
    let _ = |grid: &Contraption| lavabeam::entry_counts(grid).len();
    let _: fn(&InputError) -> &str = InputError::reason;
    let _ = (
        InputError::hint,
        InputError::quoted_line,
        InputErrorKind::NoGrid,
        InputErrorKind::Ambiguous,
    );

    let _: fn(Grid<u8>) -> Vec<u8> = Grid::into_vec;
    let _: fn(&Grid<u8>, &u8) -> Option<Point> = Grid::find;
    let _: fn(&Grid<u8>, i32) -> Option<&[u8]> = Grid::row;
    let _: fn(&Grid<u8>, Point) -> &u8 = Grid::get_wrapping;
    let _: fn(&mut Grid<u8>, Point, Point) = Grid::swap;
    let _: fn(&Grid<u8>, Rotation) -> Grid<u8> = Grid::rotated;
    let _: fn(&Grid<u8>) -> Grid<u8> = Grid::transposed;
    let _ = [Grid::<u8>::flipped_left_right, Grid::flipped_up_down];
    let _ = (Grid::<u8>::from_vec, Grid::parse_chars, Grid::parse_bytes, Grid::<u8>::iter_mut);
    let _ = (Grid::<u8>::find_all, Grid::<u8>::rows, Grid::<u8>::col, Grid::<u8>::cols);
    let _ =
        |grid: &Grid<u8>| grid.map(|&value| value > 0).ray(Point::ORIGIN, Direction::Up).count();
    let _: fn(Position) -> Position = Position::step_back;
    let _: fn(Size, Point) -> Point = Size::wrap;
    let mut seen = Directions::NONE;
    assert!(!seen.remove(Direction::Up) && Direction::Up.arrow() == '^');
    let _: fn(Directions) -> usize = Directions::len;
    let _: ([Point; 4], [Point; 8]) = (Point::DIAGONALS, Point::COMPASS);
};
