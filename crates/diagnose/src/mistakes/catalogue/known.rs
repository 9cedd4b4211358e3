//! To add a mistake, add an entry to [`MISTAKES`]: its words, and the knobs that each of its variants
//! turns. `explain` and `check` need nothing more. The tests then ask for its row in
//! `docs/mistakes.md`, and for its id in `released_ids_stay`.
//!
//! | If | Then |
//! |---|---|
//! | No knob fits | Add one to `Tracer`, and act on it in `simulator.rs`. The compiler stops at `effects.rs`, where you say whether it can miscount, hang or crash. If it acts on empty tiles, say so in `floor.rs` |
//! | A knob needs one more setting | Add it, and see that `effects.rs` still holds. A test tries that on every variant |
//! | No small grid shows it | A test says so. Add a grid to `grids.rs` |
//! | Too many numbers now get a name by chance | A test says so. Mark the unlikely variants with `rare_if`, and a number alone won't name them |

use super::forms::{
    EntryOrder, QUEUE_AND_STACK, changing, double_backslashes, in_every_order, in_likely_orders,
    in_order, in_part1, is_corner, keep_newlines, missteps, rotating_mirrors, skipping, starting,
    swapping, tracing, wrong_cells, wrong_tiles,
};
use super::variant::Mistake;
use crate::blocks::counted;
use crate::mistakes::finding::EDGES;
use crate::mistakes::grids::every_start;
use crate::mistakes::marks::{Key, Notes, Omits, Repeats, Watches};
use crate::mistakes::rules::FirstHalf;
use crate::mistakes::tracer::{Beyond, Cap, Early, FirstTile, Kept, Pace, Tracer};
use lavabeam::Beam;
use lavabeam::Tile;
use lavabeam::grid::{Direction, Point};

/// The mistake that wrong cells of the table belong to.
pub const WRONG_TURN: &str = "wrong-turn";

/// The detail of the variant whose first tile stays dark.
pub const STEPPED_OVER: &str = "it isn't counted either";

const EDGE_PAIRS: [(&str, bool); 2] = [("left and right", false), ("top and bottom", true)];

pub static MISTAKES: &[Mistake] = &[
    Mistake {
        id: "no-loop-check",
        what: "The solver doesn't stop just when no beam is new: it runs for ever, or a limit ends it too soon.",
        fix: "Keep a set of (row, col, facing), drop a beam that is already in it, and remove any limit on steps or rounds.",
        forms: || {
            let capped =
                |detail: String, pace, cap| tracing(detail, move |t| (t.pace, t.cap) = (pace, cap));
            // Only round caps, since some cap gives almost any number.
            let mut forms =
                vec![tracing("it never stops", |t| t.memory.watches = Watches::Nothing)];
            for n in [1, 2, 3, 5, 10, 20, 50, 100] {
                let detail =
                    format!("it stops after {} with no new tile", counted(n as usize, "round"));
                forms.push(capped(detail, Pace::Rounds, Cap::IdleRounds(n)));
            }
            for n in [100, 200, 250, 300, 400, 500, 750, 1000] {
                // The first tile may or may not be one of the steps.
                forms.extend([n, n + 1].map(|steps| {
                    capped(format!("it stops after {n} steps"), Pace::Rounds, Cap::Steps(steps))
                }));
            }
            for n in [10, 20, 30, 50, 100, 200, 500, 1000] {
                let detail = || format!("each beam stops after {n} steps");
                for steps in [n, n + 1] {
                    for pace in QUEUE_AND_STACK {
                        forms.push(capped(detail(), pace, Cap::OwnSteps(steps)).rare_if(true));
                    }
                    if n < 100 {
                        forms.push(capped(detail(), Pace::Rounds, Cap::Steps(steps)).rare_if(true));
                    }
                }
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
            for n in [100, 1000, 10_000, 100_000] {
                forms.push(tracing(
                    format!("it stops after taking {n} beams from its queue"),
                    move |t| {
                        (t.memory.watches, t.pace, t.cap) =
                            (Watches::Nothing, Pace::Rounds, Cap::Pops(n));
                    },
                ));
            }
            forms
        },
    },
    Mistake {
        id: "loop-check-at-splits",
        what: "Loops are looked for only where a beam splits, but a loop can pass its splitter end-on.",
        fix: "Remember the beam at every tile, or at least at every splitter that it touches.",
        forms: || vec![tracing("", |t| t.memory.watches = Watches::Splits)],
    },
    Mistake {
        id: "loop-check-on-empty-tiles",
        what: "Loops are looked for only on empty tiles, but a loop can be all mirrors and splitters.",
        fix: "Remember the beam at every tile, whatever lies there.",
        forms: || {
            let noting = |detail, notes| {
                tracing(detail, move |t| {
                    (t.memory.watches, t.memory.notes) = (Watches::EmptyTiles, notes);
                })
            };
            let mut forms = vec![
                noting("", Notes::EveryFacing),
                noting("", Notes::Axis),
                tracing("mirrors are watched too, but not splitters", |t| {
                    t.memory.watches = Watches::AllButSplitters;
                }),
            ];
            for (which, notes) in [("first", Notes::FirstFacing), ("last", Notes::LastFacing)] {
                let detail = format!("an empty tile keeps only its {which} facing");
                forms.extend(QUEUE_AND_STACK.map(|pace| {
                    tracing(&detail, move |t| {
                        (t.memory.watches, t.memory.notes, t.pace) =
                            (Watches::EmptyTiles, notes, pace);
                    })
                }));
            }
            forms
        },
    },
    Mistake {
        id: "last-facing-only",
        what: "A tile remembers only the last facing on it, so beams going opposite ways round a loop erase each other's tracks.",
        fix: "Keep a set of facings for each tile, and add to it.",
        forms: || in_every_order("", &[Pace::Rounds], |t| t.memory.notes = Notes::LastFacing),
    },
    Mistake {
        id: "edge-missing",
        what: "Part 2 leaves out an edge.",
        fix: "Enter from all four edges, facing inward. If you do, see that none starts one tile outside: the last row is rows - 1, and the last column cols - 1.",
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
                forms.push(skipping(format!("all but the {edge} edge"), move |_, entry| {
                    entry.facing() != facing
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
        what: "The tile on which a beam starts doesn't act. The example hides this, as it begins with an empty tile.",
        fix: "Let the tile under the beam act before the beam moves.",
        forms: || {
            let mut forms = vec![tracing("", |t| t.first_tile = FirstTile::Skipped)];
            forms.push(in_part1("only in part 1", FirstTile::Skipped));
            forms.push(changing("only in part 2", |model| {
                model.tracer.first_tile = FirstTile::Skipped;
                model.first_tile_of_part1 = Some(FirstTile::Acts);
            }));
            forms.push(changing("in part 2, where it isn't counted either", |model| {
                model.tracer.first_tile = FirstTile::SteppedOver;
                model.first_tile_of_part1 = Some(FirstTile::Acts);
            }));
            forms.push(tracing(STEPPED_OVER, |t| t.first_tile = FirstTile::SteppedOver));
            let forgotten = Tile::OPTICS.map(|optic| {
                (format!("it is handled by hand, without {optic}"), FirstTile::Forgets(optic))
            });
            let overwritten = ("it is overwritten by a mark".to_owned(), FirstTile::Overwritten);
            for (detail, first_tile) in forgotten.into_iter().chain([overwritten]) {
                forms.push(tracing(&detail, move |t| t.first_tile = first_tile));
                // Part 1 meets its first tile facing right, when a - does nothing anyway.
                if first_tile != FirstTile::Forgets(Tile::HorizontalSplitter) {
                    forms.push(in_part1(&detail, first_tile));
                }
            }
            forms
        },
    },
    Mistake {
        id: "first-turn-assumed",
        what: r"Part 1 leaves the first tile going down, whatever lies there. That works for a grid that begins with \, as real inputs do.",
        fix: "Start facing right, and let the first tile act like any other.",
        forms: || vec![in_part1("", FirstTile::Sends(Direction::Down))],
    },
    Mistake {
        id: "key-collision",
        what: "Row and column are joined into a key with nothing between them, so 1,11 and 11,1 are one tile. The example is too small to show it.",
        fix: "Use a tuple as the key, or put a comma between the numbers.",
        forms: || {
            let mut forms = Vec::new();
            for key in [Key::RowThenCol, Key::ColThenRow] {
                forms.push(tracing("the energized tiles", move |t| t.counting.key = key));
                let both = "the seen beams and the energized tiles";
                for (detail, counted_by) in [("the seen beams", Key::Pair), (both, key)] {
                    for starts_on_splitter in [false, true] {
                        let orders = in_likely_orders(detail, move |t| {
                            (t.memory.key, t.counting.key) = (key, counted_by);
                            t.half_starts_on_splitter = starts_on_splitter;
                        });
                        forms.extend(orders);
                    }
                }
            }
            forms
        },
    },
    Mistake {
        id: "negative-index",
        what: "A beam that leaves the grid comes back on the far side, as an index of -1 or a remainder (%) makes it do.",
        fix: "Test 0 <= row < rows and 0 <= col < cols before you look a tile up, and end the beam if not.",
        forms: || {
            let mut forms = vec![tracing("it wraps round at all four edges", |t| {
                t.bounds.beyond = Beyond::WrapsRound;
            })];
            // Sets tell -1 from the last row, and lists of lists don't.
            let keys = [(Key::Pair, Key::Pair), (Key::Pair, Key::Index), (Key::Index, Key::Index)];
            for is_caught in [false, true] {
                forms.extend(keys.map(|keys| {
                    tracing("", move |t| {
                        t.bounds.beyond = Beyond::NegativeIndex { is_caught };
                        (t.memory.key, t.counting.key) = keys;
                    })
                }));
            }
            forms
        },
    },
    Mistake {
        id: "newline-counted",
        what: "The newline at the end of each row is kept, and is taken for one more column.",
        fix: "Strip the newline from each line as you read it. Python's readlines(), C's fgets() and Go's ReadString() all keep it.",
        forms: || {
            vec![
                changing("", |model| model.misread = Some(keep_newlines)),
                tracing("", |t| t.bounds.beyond = Beyond::Crashes { below: false, right: true }),
            ]
        },
    },
    Mistake {
        id: "axes-swapped",
        what: "A tile is looked up with its row and column exchanged.",
        fix: "Index by row first: grid[row][col], which is grid[y][x].",
        forms: || vec![tracing("", |t| t.swaps_axes = true)],
    },
    Mistake {
        id: "edge-tested-early",
        what: "The next step is tested for the edge before the tile acts, so a beam that should turn along the edge ends.",
        fix: "Turn first, then step, and test the tile that you step onto.",
        forms: || {
            vec![
                tracing("", |t| t.bounds.tested_early = Early::Always),
                tracing("only on the tile after a turn", |t| {
                    t.bounds.tested_early = Early::AfterTurning;
                }),
            ]
        },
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
            let seen_in = |order| in_order("the seen beams", order, |t| t.kept = Kept::SeenBeams);
            let mut forms = vec![
                tracing("the energized tiles", |t| t.kept = Kept::EnergizedTiles),
                tracing("the seen beams", |t| t.kept = Kept::SeenBeams),
                seen_in(EntryOrder::ROWS_IN_PAIRS),
                seen_in(EntryOrder::COLUMNS_IN_PAIRS),
            ];
            let one_edge = EDGES.map(|(edge, facing)| (format!("the {edge} edge"), Some(facing)));
            for (edge, facing) in one_edge.into_iter().chain([("each edge".into(), None)]) {
                forms.extend([false, true].map(|counts_first| {
                    tracing(format!("the seen beams, along {edge}"), move |t| {
                        t.kept = Kept::SeenBeamsOnEdge(facing);
                        t.counting.counts_first = counts_first;
                    })
                }));
            }
            forms
        },
    },
    Mistake {
        id: WRONG_TURN,
        what: "A tile sends a beam the wrong way.",
        fix: r"/ swaps right with up and left with down; \ swaps right with down and left with up. A splitter splits only a beam that hits its flat side.",
        forms: || wrong_tiles().chain(rotating_mirrors()).chain(wrong_cells()).collect(),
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
                |half| move |t: &mut Tracer| (t.kept, t.first_half) = (Kept::Results, half);
            let mut forms = Vec::from(FirstHalf::ALL.map(|half| tracing("", caching(half))));
            for order in EntryOrder::ALL {
                forms.extend(FirstHalf::ALL.map(|half| {
                    in_order("", order, caching(half)).rare_if(half != FirstHalf::UP_OR_LEFT)
                }));
            }
            forms
        },
    },
    Mistake {
        id: "seen-without-facing",
        what: "A beam stops at any tile that is already energized, but beams may cross.",
        fix: "Remember (row, col, facing), not (row, col).",
        forms: || {
            let paces = [Pace::DepthFirst, Pace::SplitBySplit, Pace::Rounds];
            in_every_order("", &paces, |t| t.memory.notes = Notes::Tile)
        },
    },
    Mistake {
        id: "used-splitter-ignored",
        what: "A splitter that has split once lets later beams straight through.",
        fix: "End a beam that meets the flat side of a used splitter: both halves have been followed already.",
        forms: || {
            let watching = |watches| {
                in_likely_orders("", move |t| (t.splits_once, t.memory.watches) = (true, watches))
            };
            // With a whole loop check, what it lets through has been seen and does no harm.
            [Watches::Mirrors, Watches::Nothing].into_iter().flat_map(watching).collect()
        },
    },
    Mistake {
        id: "new-beam-overwritten",
        what: "Beams move in rounds, with one slot for a new beam, which a second split in that round overwrites.",
        fix: "Collect the new beams of a round in a list.",
        forms: || in_every_order("", &[Pace::RoundsWithOneSlot], |_| {}),
    },
    Mistake {
        id: "states-counted",
        what: "The count is of (tile, facing) pairs, not of tiles.",
        fix: "Drop the facings from the seen set before you count it.",
        forms: || vec![tracing("", |t| t.counting.repeats = Repeats::Always)],
    },
    Mistake {
        id: "optics-not-counted",
        what: "Mirrors and splitters are left out of the count, but they are energized too.",
        fix: "Keep the energized tiles in a set of their own, and add every tile that a beam is on.",
        forms: || {
            vec![
                tracing("", |t| t.counting.omits = Omits::Optics),
                tracing("only those that the beam reaches over empty floor", |t| {
                    t.counting.omits = Omits::OpticsAfterFloor;
                }),
            ]
        },
    },
    Mistake {
        id: "last-tile-lost",
        what: "The last tile of a beam, from which it leaves the grid, is not counted.",
        fix: "Count a tile as soon as the beam is on it, before you test the next step for the edge.",
        forms: || vec![tracing("", |t| t.counting.omits = Omits::LastTile)],
    },
    Mistake {
        id: "first-tile-lost",
        what: "The tile on which the beam starts is not counted.",
        fix: "Count the tile under the beam before the beam moves.",
        forms: || {
            vec![
                tracing("", |t| t.counting.omits = Omits::FirstTile),
                tracing("the count is always one too low", |t| t.counting.surplus = -1),
            ]
        },
    },
    Mistake {
        id: "bounds-off-by-one",
        what: "The test for the edge is off by one.",
        fix: "A tile is inside when 0 <= row < rows and 0 <= col < cols.",
        forms: || {
            let mut forms = Vec::new();
            for (lines, row, col) in [("row and column", 1, 1), ("row", 1, 0), ("column", 0, 1)] {
                let lost = Point::new(row, col);
                for exempt in [false, true] {
                    forms.push(tracing(format!("the last {lines} counts as outside"), move |t| {
                        (t.bounds.lost_last, t.bounds.start_may_be_outside) = (lost, exempt);
                    }));
                    forms.push(tracing(format!("the first {lines} counts as outside"), move |t| {
                        (t.bounds.lost_first, t.bounds.start_may_be_outside) = (lost, exempt);
                    }));
                }
                forms.push(tracing(
                    format!("the {lines} after the last counts as inside"),
                    move |t| {
                        t.bounds.beyond = Beyond::Crashes { below: row == 1, right: col == 1 };
                    },
                ));
            }
            forms
        },
    },
    Mistake {
        id: "outside-counted",
        what: "One tile too many is counted, as when the beam starts one step outside the grid and that place counts.",
        fix: "Count only tiles that are inside.",
        forms: || vec![tracing("", |t| t.counting.surplus = 1)],
    },
    Mistake {
        id: "self-crossing-counted",
        what: "A path that crosses itself before its first splitter counts that tile twice.",
        fix: "Collect the first path's tiles in the same set as the rest; don't add its length.",
        forms: || {
            [Repeats::UntilSplit, Repeats::UntilSplitter]
                .map(|repeats| tracing("", move |t| t.counting.repeats = repeats))
                .into()
        },
    },
];
