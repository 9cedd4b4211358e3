//! The known mistakes. To add one, add an entry to [`MISTAKES`]: its words, and how each of its
//! variants differs from a right solver.

use std::sync::{Arc, LazyLock};

use super::finding::{EDGES, RuleFinding};
use super::grids::every_start;
use super::model::{Model, Start};
use super::rules::{FirstHalf, Rules, TILES};
use super::tracer::{Cap, Kept, Memory, Misstep, Pace, Tally, Tracer};
use crate::Beam;
use crate::Tile::{self, BackMirror, ForwardMirror, HorizontalSplitter, VerticalSplitter};
use crate::grid::{Direction, Directions, Grid, Point, Size};

pub struct Mistake {
    pub id: &'static str,
    pub what: &'static str,
    pub fix: &'static str,
    forms: fn() -> Vec<Form>,
}

/// One way to make a mistake.
pub struct Variant {
    pub mistake: &'static Mistake,
    pub form: Form,
}

pub struct Form {
    /// What sets it apart from the mistake's other variants, if that is worth saying.
    pub detail: String,
    /// Too unlikely to name on the evidence of one number, which any variant can match by chance.
    pub is_rare: bool,
    change: Box<dyn Fn(&mut Model) + Send + Sync>,
}

impl Variant {
    /// A solver that is right but for these variants.
    pub fn model(variants: &[&Self]) -> Model {
        let mut model = Model::right();
        for variant in variants {
            (variant.form.change)(&mut model);
        }
        model
    }
}

pub static VARIANTS: LazyLock<Vec<Variant>> = LazyLock::new(|| {
    let variants_of = |mistake: &'static Mistake| {
        (mistake.forms)().into_iter().map(move |form| Variant { mistake, form })
    };
    MISTAKES.iter().flat_map(variants_of).collect()
});

/// The mistake that wrong cells of the table belong to.
pub const WRONG_TURN: &str = "wrong-turn";

const EDGE_PAIRS: [(&str, bool); 2] = [("left and right", false), ("top and bottom", true)];

pub static MISTAKES: &[Mistake] = &[
    Mistake {
        id: "no-loop-check",
        what: "Nothing remembers past beams, so the solver hangs, or gives up too soon.",
        fix: "Keep a set of (row, col, facing), and drop a beam that is already in it.",
        forms: || {
            let capped =
                |detail: String, pace, cap| tracing(detail, move |t| (t.pace, t.cap) = (pace, cap));
            // Only round caps, since some cap gives almost any number.
            let mut forms = vec![tracing("it never stops", |t| t.memory = Memory::Nothing)];
            for n in [1, 2, 3, 5, 10, 20, 50, 100] {
                forms.push(capped(
                    format!("it stops after {n} rounds that energize nothing new"),
                    Pace::Rounds,
                    Cap::IdleRounds(n),
                ));
            }
            for n in [100, 200, 250, 300, 400, 500, 750, 1000] {
                // The first tile may or may not be one of the steps.
                forms.extend([n, n + 1].map(|steps| {
                    capped(format!("it stops after {n} steps"), Pace::Rounds, Cap::Steps(steps))
                }));
            }
            for n in [10, 20, 25, 30, 40, 50, 100] {
                forms.extend([n - 1, n].map(|splits| {
                    capped(
                        format!("it stops after {n} splits"),
                        Pace::SplitBySplit,
                        Cap::Splits(splits),
                    )
                }));
            }
            forms
        },
    },
    Mistake {
        id: "loop-check-at-splits",
        what: "Loops are looked for only where a beam splits, but a loop can pass its splitter end-on.",
        fix: "Remember the beam at every tile, or at least at every splitter that it touches.",
        forms: || vec![tracing("", |t| t.memory = Memory::OnlyAtSplits)],
    },
    Mistake {
        id: "loop-check-on-empty-tiles",
        what: "Loops are looked for only on empty tiles, but a loop can be all mirrors and splitters.",
        fix: "Remember the beam at every tile, whatever lies there.",
        forms: || vec![tracing("", |t| t.memory = Memory::OnlyOnEmptyTiles)],
    },
    Mistake {
        id: "last-facing-only",
        what: "A tile remembers only the last facing on it, so beams going opposite ways round a loop erase each other's tracks.",
        fix: "Keep a set of facings for each tile, and add to it.",
        forms: || in_every_order(Memory::LastFacing, &[Pace::Rounds]),
    },
    Mistake {
        id: "edge-missing",
        what: "Part 2 leaves out an edge.",
        fix: "Enter from the top, right, bottom and left, each facing inward.",
        forms: || {
            let mut forms = Vec::new();
            for (index, (edge, facing)) in EDGES.into_iter().enumerate() {
                forms.push(skipping(format!("the {edge} edge"), move |_, entry| {
                    entry.facing() == facing
                }));
                forms.extend(EDGES[..index].iter().map(|&(other, its_facing)| {
                    let skips =
                        move |_, entry: Beam| [facing, its_facing].contains(&entry.facing());
                    skipping(format!("the {other} and {edge} edges"), skips)
                }));
            }
            forms
        },
    },
    Mistake {
        id: "entry-axes-swapped",
        what: "Row and column are exchanged in some entries of part 2.",
        fix: "Print your entries: the right edge is (row, last col) and the bottom is (last row, col).",
        forms: || {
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
        fix: "Loop over each edge in full, so that there are 2 × (rows + cols) entries.",
        forms: || {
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
        id: "starts-inside",
        what: "Part 2 starts from every tile, and not only from the edge.",
        fix: "Start only on the four edges, facing inward.",
        forms: || vec![starting("", |size| every_start(size).collect())],
    },
    Mistake {
        id: "first-tile-skipped",
        what: r"The first tile is energized but doesn't act. The example hides this: it begins with . and real inputs with \.",
        fix: "Let the tile under the beam act before the beam moves.",
        forms: || vec![tracing("", |t| t.first_tile_acts = false)],
    },
    Mistake {
        id: "first-turn-assumed",
        what: r"Part 1 leaves the first tile going down, whatever lies there. That works for a grid that begins with \, as real inputs do.",
        fix: "Start facing right, and let the first tile act like any other.",
        forms: || vec![changing("", |model| model.first_turn = Some(Direction::Down))],
    },
    Mistake {
        id: "edge-tested-early",
        what: "The next step is tested for the edge before the tile acts, so a beam that should turn along the edge ends.",
        fix: "Turn first, then step, and test the tile that you step onto.",
        forms: || vec![tracing("", |t| t.bounds.tested_early = true)],
    },
    Mistake {
        id: "recursion-too-deep",
        what: "A call for each step overflows the stack on a long path.",
        fix: "Keep the beams in a list of your own and loop until it is empty.",
        forms: || {
            [250, 1000, 3000, 10_000].map(|calls| tracing("", move |t| t.stack = calls)).into()
        },
    },
    Mistake {
        id: "state-kept",
        what: "Energized tiles or seen beams carry over from one entry to the next.",
        fix: "Start every entry with fresh sets; watch for globals, default arguments and shallow copies.",
        forms: || {
            // The count depends on the order: often two opposite edges share a loop.
            let seen_by_pairs = |vertical_first: bool| {
                changing("the seen beams", move |model| {
                    model.tracer.kept = Kept::SeenBeams;
                    model.starts = Some(Arc::new(move |size| by_pairs(size, vertical_first)));
                })
            };
            vec![
                tracing("the energized tiles", |t| t.kept = Kept::EnergizedTiles),
                tracing("the seen beams", |t| t.kept = Kept::SeenBeams),
                seen_by_pairs(false),
                seen_by_pairs(true),
            ]
        },
    },
    Mistake {
        id: WRONG_TURN,
        what: "A tile sends a beam the wrong way.",
        fix: r"With rows running downward, / exchanges right with up and left with down, and \ exchanges right with down and left with up. A splitter sends a beam both ways if hit on its flat side, and lets it pass otherwise.",
        forms: || wrong_tiles().chain(wrong_cells()).collect(),
    },
    Mistake {
        id: "wrong-step",
        what: "A step in one direction is taken wrongly.",
        fix: "Up is (row - 1, col), down is (row + 1, col), left is (row, col - 1) and right is (row, col + 1). A step keeps the facing.",
        forms: || Direction::ALL.into_iter().flat_map(missteps).collect(),
    },
    Mistake {
        id: "backslashes-doubled",
        what: r"The solver sees each \ twice, so its rows are shifted.",
        fix: "Save the input as plain text, not as an escaped string, and check that all rows have one length.",
        forms: || vec![changing("", |model| model.misread = Some(double_backslashes))],
    },
    Mistake {
        id: "cached-inside-loop",
        what: "Part 2 reuses a result that was stored while a loop through it was still open.",
        fix: "Drop the cache, or store one result for all the beams of a loop, once it is finished.",
        forms: || {
            let caching =
                |half| tracing("", move |t| (t.kept, t.first_half) = (Kept::Results, half));
            FirstHalf::ALL.map(caching).into()
        },
    },
    Mistake {
        id: "seen-without-facing",
        what: "A beam stops at any tile that is already energized, but beams may cross.",
        fix: "Remember (row, col, facing), not (row, col).",
        forms: || {
            in_every_order(Memory::Tile, &[Pace::DepthFirst, Pace::SplitBySplit, Pace::Rounds])
        },
    },
    Mistake {
        id: "new-beam-overwritten",
        what: "Beams move in rounds, with one slot for a new beam, which a second split in that round overwrites.",
        fix: "Collect the new beams of a round in a list.",
        forms: || {
            let one_slot = |half| {
                tracing("", move |t| (t.pace, t.first_half) = (Pace::RoundsWithOneSlot, half))
            };
            FirstHalf::ALL.map(one_slot).into()
        },
    },
    Mistake {
        id: "states-counted",
        what: "The count is of (tile, facing) pairs, not of tiles.",
        fix: "Drop the facings from the seen set before you count it.",
        forms: || vec![tracing("", |t| t.tally = Tally::TilesAndFacings)],
    },
    Mistake {
        id: "bounds-off-by-one",
        what: "The first or the last row or column counts as outside.",
        fix: "A tile is inside when 0 <= row < rows and 0 <= col < cols.",
        forms: || {
            let mut forms = Vec::new();
            for (lines, row, col) in [("row and column", 1, 1), ("row", 1, 0), ("column", 0, 1)] {
                let lost = Point::new(row, col);
                for exempt in [false, true] {
                    forms.push(tracing(format!("the last {lines}"), move |t| {
                        (t.bounds.lost_last, t.bounds.start_may_be_outside) = (lost, exempt);
                    }));
                    forms.push(tracing(format!("the first {lines}"), move |t| {
                        (t.bounds.lost_first, t.bounds.start_may_be_outside) = (lost, exempt);
                    }));
                }
            }
            forms
        },
    },
    Mistake {
        id: "outside-counted",
        what: "One tile too many is counted, as when the beam starts one step outside the grid and that place counts.",
        fix: "Count only tiles that are inside.",
        forms: || vec![tracing("", |t| t.tally = Tally::TilesAndOneOutside)],
    },
    Mistake {
        id: "self-crossing-counted",
        what: "A path that crosses itself before its first splitter counts that tile twice.",
        fix: "Collect the first path's tiles in the same set as the rest; don't add its length.",
        forms: || {
            let tallies = [Tally::StepsUntilSplit, Tally::StepsUntilSplitter];
            tallies.map(|tally| tracing("", move |t| t.tally = tally)).into()
        },
    },
];

fn changing(
    detail: impl Into<String>,
    change: impl Fn(&mut Model) + Send + Sync + 'static,
) -> Form {
    Form { detail: detail.into(), is_rare: false, change: Box::new(change) }
}

fn tracing(
    detail: impl Into<String>,
    change: impl Fn(&mut Tracer) + Send + Sync + 'static,
) -> Form {
    changing(detail, move |model| change(&mut model.tracer))
}

fn starting(
    detail: impl Into<String>,
    beams: impl Fn(Size) -> Vec<Beam> + Send + Sync + 'static,
) -> Form {
    let starts = Arc::new(move |size| beams(size).into_iter().map(Start::from).collect());
    changing(detail, move |model| model.starts = Some(starts.clone()))
}

fn skipping(detail: String, skips: impl Fn(Size, Beam) -> bool + Send + Sync + 'static) -> Form {
    starting(detail, move |size| {
        size.edge_positions().map(Beam).filter(|&entry| !skips(size, entry)).collect()
    })
}

fn swapping(detail: String, swaps: impl Fn(Direction) -> bool + Send + Sync + 'static) -> Form {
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

fn in_every_order(memory: Memory, paces: &[Pace]) -> Vec<Form> {
    let forms = paces.iter().map(|&pace| {
        FirstHalf::ALL.map(|half| {
            tracing("", move |t| (t.memory, t.pace, t.first_half) = (memory, pace, half))
        })
    });
    forms.flatten().collect()
}

/// A whole tile is taken for another.
fn wrong_tiles() -> impl Iterator<Item = Form> {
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

/// Every other set of ways, in every cell of the table.
fn wrong_cells() -> impl Iterator<Item = Form> {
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
fn missteps(way: Direction) -> impl Iterator<Item = Form> {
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

fn is_corner(size: Size, point: Point) -> bool {
    [0, size.rows as i32 - 1].contains(&point.row) && [0, size.cols as i32 - 1].contains(&point.col)
}

/// The entries as two loops give them, each of which takes two opposite edges in step.
fn by_pairs(size: Size, vertical_first: bool) -> Vec<Start> {
    let mut entries: Vec<Beam> = size.edge_positions().map(Beam).collect();
    entries.sort_by_key(|entry| {
        let (is_vertical, point) = (entry.facing().is_vertical(), entry.point());
        (is_vertical != vertical_first, if is_vertical { point.col } else { point.row }, point)
    });
    entries.into_iter().map(Start::from).collect()
}

/// As wide as its first row: longer rows are cut, and shorter ones end in empty floor.
fn double_backslashes(tiles: &Grid<Tile>) -> Grid<Tile> {
    let doubled = |&tile: &Tile| std::iter::repeat_n(tile, 1 + usize::from(tile == BackMirror));
    let rows: Vec<Vec<Tile>> =
        tiles.rows().map(|row| row.iter().flat_map(doubled).collect()).collect();
    Grid::from_fn(Size::new(rows.len(), rows[0].len()), |at| {
        rows[at.row as usize].get(at.col as usize).copied().unwrap_or_default()
    })
}
