//! Ways to write down a mistake's variants in a line or two.

use std::sync::Arc;

use super::variant::Form;
use crate::mistakes::finding::RuleFinding;
use crate::mistakes::model::{Model, Start};
use crate::mistakes::rules::{FirstHalf, Rules, TILES};
use crate::mistakes::tracer::{FirstTile, Misstep, Pace, Tracer};
use lavabeam::Beam;
use lavabeam::Tile::{self, BackMirror, ForwardMirror, HorizontalSplitter, VerticalSplitter};
use lavabeam::grid::Direction::{self, Down, Left, Right, Up};
use lavabeam::grid::{Directions, Grid, Point, Rotation, Size};

pub const QUEUE_AND_STACK: [Pace; 2] = [Pace::Rounds, Pace::DepthFirst];

/// Turns some of a tracer's knobs.
pub trait Turn: Fn(&mut Tracer) + Send + Sync + 'static {}
impl<F: Fn(&mut Tracer) + Send + Sync + 'static> Turn for F {}

pub fn changing(
    detail: impl Into<String>,
    change: impl Fn(&mut Model) + Send + Sync + 'static,
) -> Form {
    Form { detail: detail.into(), is_rare: false, change: Box::new(change) }
}

pub fn tracing(detail: impl Into<String>, change: impl Turn) -> Form {
    changing(detail, move |model| change(&mut model.tracer))
}

pub fn starting(
    detail: impl Into<String>,
    beams: impl Fn(Size) -> Vec<Beam> + Send + Sync + 'static,
) -> Form {
    let starts = Arc::new(move |size| beams(size).into_iter().map(Start::from).collect());
    changing(detail, move |model| model.starts = Some(starts.clone()))
}

pub fn skipping(
    detail: String,
    skips: impl Fn(Size, Beam) -> bool + Send + Sync + 'static,
) -> Form {
    starting(detail, move |size| {
        size.edge_positions().map(Beam).filter(|&entry| !skips(size, entry)).collect()
    })
}

pub fn swapping(detail: String, swaps: impl Fn(Direction) -> bool + Send + Sync + 'static) -> Form {
    starting(detail, move |size| {
        let swapped = |entry: Beam| {
            let Point { row, col } = entry.point();
            if swaps(entry.facing()) {
                Beam::new(Point::new(col, row), entry.facing())
            } else {
                entry
            }
        };
        size.edge_positions().map(Beam).map(swapped).collect()
    })
}

pub fn in_part1(detail: &str, first_tile: FirstTile) -> Form {
    changing(detail, move |model| model.first_tile_of_part1 = Some(first_tile))
}

/// For a mistake whose count depends on which beam gets somewhere first.
pub fn in_every_order(detail: &str, paces: &[Pace], change: impl Turn + Copy) -> Vec<Form> {
    orders(paces).map(|order| moving(detail, order, change)).collect()
}

/// The same, but all are rare except for the orders in which people mostly write the halves.
pub fn in_likely_orders(detail: &str, change: impl Turn + Copy) -> Vec<Form> {
    let form = |order @ (_, half)| {
        let is_likely = [FirstHalf::UP_OR_LEFT, FirstHalf::DOWN_OR_RIGHT].contains(&half);
        moving(detail, order, change).rare_if(!is_likely)
    };
    orders(&QUEUE_AND_STACK).map(form).collect()
}

fn orders(paces: &[Pace]) -> impl Iterator<Item = (Pace, FirstHalf)> {
    paces.iter().flat_map(|&pace| FirstHalf::ALL.map(|half| (pace, half)))
}

fn moving(detail: &str, order: (Pace, FirstHalf), change: impl Turn) -> Form {
    tracing(detail, move |t| {
        (t.pace, t.first_half) = order;
        change(t);
    })
}

/// For a mistake whose count depends on which entry comes first.
pub fn in_order(detail: &str, order: EntryOrder, change: impl Turn) -> Form {
    changing(detail, move |model| {
        model.starts = Some(Arc::new(move |size| order.starts(size)));
        change(&mut model.tracer);
    })
}

/// A whole tile is taken for another.
pub fn wrong_tiles() -> impl Iterator<Item = Form> {
    let pairs = [(ForwardMirror, BackMirror), (VerticalSplitter, HorizontalSplitter)];
    let exchanged = pairs.map(|(one, other)| {
        tracing(format!("{one} and {other} are exchanged"), move |t| {
            t.rules.mistake_for(one, other);
            t.rules.mistake_for(other, one);
        })
    });
    let taken_for = |tile: Tile| {
        TILES.into_iter().filter(move |&other| other != tile).map(move |other| Form {
            is_rare: other != Tile::Empty
                && !pairs.iter().any(|&pair| pair == (tile, other) || pair == (other, tile)),
            ..tracing(format!("{tile} acts like {other}"), move |t| {
                t.rules.mistake_for(tile, other);
            })
        })
    };
    let taken: Vec<Form> = Tile::OPTICS.into_iter().flat_map(taken_for).collect();
    exchanged.into_iter().chain(taken)
}

/// Each mirror always turns a beam to its left, or always to its right.
pub fn rotating_mirrors() -> impl Iterator<Item = Form> {
    let (left, right) = (("left", Rotation::CounterClockwise), ("right", Rotation::Clockwise));
    [(left, right), (right, left)].into_iter().map(|((one, at_forward), (other, at_back))| {
        let detail = format!(r"/ always turns a beam to its {one}, and \ to its {other}");
        tracing(detail, move |t| {
            for facing in Direction::ALL {
                for (mirror, rotation) in [(ForwardMirror, at_forward), (BackMirror, at_back)] {
                    t.rules.set(mirror, facing, [facing.rotate(rotation)].into_iter().collect());
                }
            }
        })
    })
}

/// Every other set of ways, in every cell of the table.
pub fn wrong_cells() -> impl Iterator<Item = Form> {
    Rules::cells().flat_map(|(tile, facing)| {
        let right = Rules::right().ways(tile, facing);
        let subset = |bits: u8| {
            Direction::ALL.into_iter().filter(|&way| bits >> way as u8 & 1 == 1).collect()
        };
        (0..16).map(subset).filter(move |&ways| ways != right).map(move |ways: Directions| {
            let is_splitter = matches!(tile, VerticalSplitter | HorizontalSplitter);
            let splits_sideways =
                ways.len() == 2 && ways.iter().all(|way| way.is_vertical() != facing.is_vertical());
            let is_likely =
                tile != Tile::Empty && ways.len() == 1 || is_splitter && splits_sideways;
            let detail = RuleFinding::new(tile, facing, ways).detail();
            Form {
                is_rare: !is_likely,
                ..tracing(detail, move |t| t.rules.set(tile, facing, ways))
            }
        })
    })
}

/// A step this `way` goes to another neighbour, or leaves the beam with another facing.
pub fn missteps(way: Direction) -> impl Iterator<Item = Form> {
    let moves = Point::COMPASS.into_iter().map(move |moves_by| (moves_by, way));
    let turns = Direction::ALL.into_iter().map(move |facing| (way.offset(), facing));
    let slips = moves.chain(turns).filter(move |&slip| slip != (way.offset(), way));
    slips.flat_map(move |(moves_by, then_faces)| {
        [("", false), (" at a turn", true)].map(|(when, only_after_turning)| {
            let misstep = Misstep { way, moves_by, then_faces, only_after_turning };
            let detail = if then_faces == way {
                format!("a step {way}{when} adds ({moves_by}) to (row,col)")
            } else {
                format!("after a step {way}{when} the beam faces {then_faces}")
            };
            Form { is_rare: true, ..tracing(detail, move |t| t.misstep = Some(misstep)) }
        })
    })
}

pub fn is_corner(size: Size, point: Point) -> bool {
    [0, size.rows as i32 - 1].contains(&point.row) && [0, size.cols as i32 - 1].contains(&point.col)
}

/// An order in which people go through the entries.
#[derive(Clone, Copy)]
pub struct EntryOrder {
    /// The facings of the entries in each of the solver's loops.
    loops: &'static [&'static [Direction]],
    /// What part 1 left behind is still there.
    follows_part1: bool,
}

impl EntryOrder {
    pub const ROWS_IN_PAIRS: Self = Self::new(&[&[Right, Left], &[Down, Up]]);
    pub const COLUMNS_IN_PAIRS: Self = Self::new(&[&[Down, Up], &[Right, Left]]);
    const ROWS_FIRST: Self = Self::new(&[&[Right], &[Left], &[Down], &[Up]]);
    const COLUMNS_FIRST: Self = Self::new(&[&[Down], &[Up], &[Right], &[Left]]);
    const CLOCKWISE: Self = Self::new(&[&[Down], &[Left], &[Up], &[Right]]);

    /// Those that take the rows first begin with the start of part 1 anyway.
    pub const ALL: [Self; 7] = [
        Self::ROWS_IN_PAIRS,
        Self::ROWS_FIRST,
        Self::COLUMNS_IN_PAIRS,
        Self::COLUMNS_FIRST,
        Self { follows_part1: true, ..Self::COLUMNS_IN_PAIRS },
        Self { follows_part1: true, ..Self::COLUMNS_FIRST },
        Self { follows_part1: true, ..Self::CLOCKWISE },
    ];

    const fn new(loops: &'static [&'static [Direction]]) -> Self {
        Self { loops, follows_part1: false }
    }

    fn starts(self, size: Size) -> Vec<Start> {
        let mut entries: Vec<Beam> = size.edge_positions().map(Beam).collect();
        entries.sort_by_key(|entry| {
            let (point, facing) = (entry.point(), entry.facing());
            let its_loop = self.loops.iter().position(|facings| facings.contains(&facing));
            (its_loop, if facing.is_vertical() { point.col } else { point.row }, point)
        });
        let part1 = self.follows_part1.then_some(Beam::PART1);
        part1.into_iter().chain(entries).map(Start::from).collect()
    }
}

/// No code tests for a newline, so it lets a beam through as empty floor does.
pub fn keep_newlines(tiles: &Grid<Tile>) -> Grid<Tile> {
    let Size { rows, cols } = tiles.size();
    Grid::from_fn(Size::new(rows, cols + 1), |at| tiles.get(at).copied().unwrap_or_default())
}

/// As wide as its first row: longer rows are cut, and shorter ones end in empty floor.
pub fn double_backslashes(tiles: &Grid<Tile>) -> Grid<Tile> {
    let doubled = |&tile: &Tile| std::iter::repeat_n(tile, 1 + usize::from(tile == BackMirror));
    let rows: Vec<Vec<Tile>> =
        tiles.rows().map(|row| row.iter().flat_map(doubled).collect()).collect();
    Grid::from_fn(Size::new(rows.len(), rows[0].len()), |at| {
        rows[at.row as usize].get(at.col as usize).copied().unwrap_or_default()
    })
}
