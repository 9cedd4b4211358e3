//! The known mistakes. To add one, add an entry to [`MISTAKES`]: its words, and how each of its
//! variants differs from a right solver.

use std::sync::LazyLock;

use super::model::Model;
use super::tracer::{Kept, Memory, Tally, Tracer, Turns};
use crate::Beam;
use crate::Tile::{self, BackMirror, ForwardMirror, HorizontalSplitter, VerticalSplitter};
use crate::grid::Direction::{self, Down, Left, Right, Up};
use crate::grid::{Grid, Point, Size};

pub struct Mistake {
    pub id: &'static str,
    pub what: &'static str,
    pub mend: &'static str,
    variants: fn() -> Vec<Form>,
}

/// One way to make a mistake.
pub struct Variant {
    pub mistake: &'static Mistake,
    /// What sets it apart from the mistake's other variants, if anything does.
    pub detail: String,
    pub model: Model,
}

type Form = (String, Model);

pub static VARIANTS: LazyLock<Vec<Variant>> = LazyLock::new(|| {
    let variants_of = |mistake: &'static Mistake| {
        (mistake.variants)().into_iter().map(move |(detail, model)| Variant {
            mistake,
            detail,
            model,
        })
    };
    MISTAKES.iter().flat_map(variants_of).collect()
});

const EDGES: [(&str, Direction); 4] =
    [("top", Down), ("right", Left), ("bottom", Up), ("left", Right)];
const EDGE_PAIRS: [(&str, bool); 2] = [("left and right", false), ("top and bottom", true)];

pub static MISTAKES: [Mistake; 16] = [
    Mistake {
        id: "no-loop-check",
        what: "Nothing remembers past beams, so the solver hangs, or gives up after some idle rounds.",
        mend: "Keep a set of (row, col, facing), and drop a beam that is already in it.",
        variants: || {
            let gives_up = [1, 2, 3, 5, 10, 20, 50, 100].map(|rounds| {
                tracing(format!("it stops after {rounds} idle rounds"), |t| {
                    (t.breadth_first, t.patience) = (true, rounds);
                })
            });
            [tracing("it never stops", |t| t.memory = Memory::Nothing)]
                .into_iter()
                .chain(gives_up)
                .collect()
        },
    },
    Mistake {
        id: "loop-check-at-splits",
        what: "Loops are looked for only where a beam splits, but a loop can pass its splitter end-on.",
        mend: "Remember the beam at every tile, or at least at every splitter that it touches.",
        variants: || vec![tracing("", |t| t.memory = Memory::OnlyAtSplits)],
    },
    Mistake {
        id: "edge-missing",
        what: "Part 2 leaves out an edge.",
        mend: "Enter from the top, right, bottom and left, each facing inward.",
        variants: || {
            let without = |(edge, facing)| {
                skipping(format!("the {edge} edge"), move |_, entry| entry.facing() == facing)
            };
            EDGES.map(without).into()
        },
    },
    Mistake {
        id: "entry-axes-swapped",
        what: "Row and column are exchanged in some entries of part 2.",
        mend: "Print your entries: the right edge is (row, last col) and the bottom is (last row, col).",
        variants: || {
            let one = EDGES.map(|(edge, facing)| {
                swapping(format!("the {edge} edge"), move |way| way == facing)
            });
            let two = EDGE_PAIRS.map(|(edges, vertical)| {
                swapping(format!("the {edges} edges"), move |way| way.is_vertical() == vertical)
            });
            one.into_iter().chain(two).collect()
        },
    },
    Mistake {
        id: "corners-one-way",
        what: "A corner is entered in only one of its two directions.",
        mend: "Loop over each edge in full, so that there are 2 × (rows + cols) entries.",
        variants: || {
            let pairs = EDGE_PAIRS.map(|(edges, vertical)| {
                skipping(format!("the ends of the {edges} edges"), move |size, entry| {
                    entry.facing().is_vertical() == vertical && is_corner(size, entry.point())
                })
            });
            let single = EDGES.map(|(edge, facing)| {
                skipping(format!("the ends of the {edge} edge"), move |size, entry| {
                    entry.facing() == facing && is_corner(size, entry.point())
                })
            });
            pairs.into_iter().chain(single).collect()
        },
    },
    Mistake {
        id: "first-tile-skipped",
        what: r"The first tile is energized but doesn't act. The example hides this: it begins with . and real inputs with \.",
        mend: "Let the tile under the beam act before the beam moves.",
        variants: || vec![tracing("", |t| t.first_tile_acts = false)],
    },
    Mistake {
        id: "recursion-too-deep",
        what: "A call for each step overflows the stack on a long path.",
        mend: "Keep the beams in a list of your own and loop until it is empty.",
        variants: || [250, 1000, 3000, 10_000].map(|calls| tracing("", |t| t.stack = calls)).into(),
    },
    Mistake {
        id: "state-kept",
        what: "Energized tiles or seen beams carry over from one entry to the next.",
        mend: "Start every entry with fresh sets; watch for globals, default arguments and shallow copies.",
        variants: || {
            let seen_in = |order: fn(Beam) -> (bool, i32)| {
                let (detail, model) = tracing("the seen beams", |t| t.kept = Kept::SeenBeams);
                let entries = move |size: Size| {
                    let mut entries: Vec<Beam> = size.edge_positions().map(Beam).collect();
                    entries.sort_by_key(|&entry| (order(entry), entry.point()));
                    entries
                };
                (detail, Model { entries: Box::new(entries), ..model })
            };
            vec![
                tracing("the energized tiles", |t| t.kept = Kept::EnergizedTiles),
                tracing("the seen beams", |t| t.kept = Kept::SeenBeams),
                seen_in(|entry| (entry.facing().is_vertical(), along(entry))),
                seen_in(|entry| (!entry.facing().is_vertical(), along(entry))),
            ]
        },
    },
    Mistake {
        id: "wrong-turn",
        what: "A mirror turns a beam the wrong way.",
        mend: r"With rows running downward, / exchanges right with up and left with down; \ exchanges right with down and left with up.",
        variants: || {
            let exchange =
                |t: &mut Tracer| t.turns.swap(ForwardMirror as usize, BackMirror as usize);
            let mut forms = vec![tracing("the two mirrors are exchanged", exchange)];
            for (tile, facing) in [ForwardMirror, BackMirror]
                .into_iter()
                .flat_map(|tile| Direction::ALL.map(|facing| (tile, facing)))
            {
                let (right, _) = Tracer::right().turns[tile as usize][facing as usize];
                forms.extend(Direction::ALL.into_iter().filter(|&wrong| wrong != right).map(
                    |wrong| {
                        let detail = format!(
                            "at {tile} a beam moving {facing} should go {right}, but goes {wrong}"
                        );
                        tracing(detail, |t| t.turns[tile as usize][facing as usize].0 = wrong)
                    },
                ));
            }
            forms
        },
    },
    Mistake {
        id: "backslashes-doubled",
        what: r"The solver sees each \ twice, so its rows are shifted.",
        mend: "Save the input as plain text, not as an escaped string, and check that all rows have one length.",
        variants: || {
            vec![(String::new(), Model { misread: Some(double_backslashes), ..Model::right() })]
        },
    },
    Mistake {
        id: "cached-inside-loop",
        what: "Part 2 reuses a result that was stored while a loop through it was still open.",
        mend: "Drop the cache, or store results for whole strongly connected components.",
        variants: || {
            let caching =
                |order| tracing("", |t| (t.kept, t.turns) = (Kept::Results, split_order(order)));
            [0b0000, 0b1111, 0b0110, 0b1001].map(caching).into()
        },
    },
    Mistake {
        id: "seen-without-facing",
        what: "A beam stops at any tile that is already energized, but beams may cross.",
        mend: "Remember (row, col, facing), not (row, col).",
        variants: || {
            let in_every_order = |(detail, breadth_first)| {
                (0..16).map(move |order| {
                    tracing(detail, |t| {
                        (t.memory, t.breadth_first, t.turns) =
                            (Memory::Tile, breadth_first, split_order(order));
                    })
                })
            };
            [("depth-first", false), ("breadth-first", true)]
                .into_iter()
                .flat_map(in_every_order)
                .collect()
        },
    },
    Mistake {
        id: "states-counted",
        what: "The count is of (tile, facing) pairs, not of tiles.",
        mend: "Drop the facings from the seen set before you count it.",
        variants: || vec![tracing("", |t| t.tally = Tally::TilesAndFacings)],
    },
    Mistake {
        id: "bounds-off-by-one",
        what: "The first or the last row or column counts as outside.",
        mend: "A tile is inside when 0 <= row < rows and 0 <= col < cols.",
        variants: || {
            let mut forms = Vec::new();
            for (end, side) in [("last", 1), ("first", 0)] {
                for (lines, row, col) in [("row and column", 1, 1), ("row", 1, 0), ("column", 0, 1)]
                {
                    forms.extend([false, true].map(|exempt| {
                        tracing(format!("the {end} {lines}"), |t| {
                            (t.lost[side], t.start_may_be_outside) = (Point::new(row, col), exempt);
                        })
                    }));
                }
            }
            forms
        },
    },
    Mistake {
        id: "outside-counted",
        what: "The beam starts one step outside the grid, and that place is counted.",
        mend: "Count only tiles that are inside.",
        variants: || vec![tracing("", |t| t.tally = Tally::TilesAndOneOutside)],
    },
    Mistake {
        id: "self-crossing-counted",
        what: "A path that crosses itself before its first split counts that tile twice.",
        mend: "Collect the first path's tiles in the same set as the rest; don't add its length.",
        variants: || vec![tracing("", |t| t.tally = Tally::StepsUntilSplit)],
    },
];

fn tracing(detail: impl Into<String>, change: impl FnOnce(&mut Tracer)) -> Form {
    let mut model = Model::right();
    change(&mut model.tracer);
    (detail.into(), model)
}

fn entering(
    detail: String,
    change: impl Fn(Size, Beam) -> Option<Beam> + Send + Sync + 'static,
) -> Form {
    let entries = move |size: Size| {
        size.edge_positions().filter_map(|entry| change(size, Beam(entry))).collect()
    };
    (detail, Model { entries: Box::new(entries), ..Model::right() })
}

fn skipping(detail: String, skips: impl Fn(Size, Beam) -> bool + Send + Sync + 'static) -> Form {
    entering(detail, move |size, entry| (!skips(size, entry)).then_some(entry))
}

fn swapping(detail: String, swaps: impl Fn(Direction) -> bool + Send + Sync + 'static) -> Form {
    entering(detail, move |_, entry| {
        let Point { row, col } = entry.point();
        Some(if swaps(entry.facing()) {
            Beam::new(Point::new(col, row), entry.facing())
        } else {
            entry
        })
    })
}

fn is_corner(size: Size, point: Point) -> bool {
    [0, size.rows as i32 - 1].contains(&point.row) && [0, size.cols as i32 - 1].contains(&point.col)
}

/// An entry's index on its edge.
fn along(entry: Beam) -> i32 {
    if entry.facing().is_vertical() { entry.point().col } else { entry.point().row }
}

/// The right turns, with a bit of `order` for each facing to say which half of a split goes first.
fn split_order(order: u8) -> Turns {
    let mut turns = Tracer::right().turns;
    for facing in Direction::ALL.into_iter().filter(|&facing| order >> facing as u8 & 1 == 1) {
        let splitter = if facing.is_vertical() { HorizontalSplitter } else { VerticalSplitter };
        let (first, second) = &mut turns[splitter as usize][facing as usize];
        (*first, *second) = (first.reverse(), Some(*first));
    }
    turns
}

/// As wide as its first row: longer rows are cut, and shorter ones end in empty floor.
fn double_backslashes(tiles: &Grid<Tile>) -> Grid<Tile> {
    let doubled = |&tile: &Tile| std::iter::repeat_n(tile, 1 + usize::from(tile == BackMirror));
    let rows: Vec<Vec<Tile>> = tiles
        .values()
        .chunks(tiles.size().cols)
        .map(|row| row.iter().flat_map(doubled).collect())
        .collect();
    Grid::from_fn(Size::new(rows.len(), rows[0].len()), |at| {
        rows[at.row as usize].get(at.col as usize).copied().unwrap_or_default()
    })
}
