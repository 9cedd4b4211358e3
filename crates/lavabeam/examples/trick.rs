//! Part 2 without tracing the same light again and again: `cargo run --release --example trick`.
//!
//! Most entries lead into one great loop, the hub. The light from there on is always the same, so it
//! is traced once. `docs/trick.md` draws this.

use std::collections::HashSet;
use std::error::Error;
use std::time::Instant;

use lavabeam::grid::Direction::{Down, Left, Right, Up};
use lavabeam::grid::{Grid, Point, Position};
use pathfinding::prelude::{bfs_reach, strongly_connected_components};

/// The rules of the puzzle: where a beam is one step later.
fn onward(grid: &Grid<char>, beam: Position) -> Vec<Position> {
    let ways = match (grid[beam.point], beam.facing) {
        ('|', Left | Right) => vec![Up, Down],
        ('-', Up | Down) => vec![Left, Right],
        ('/', Right) | ('\\', Left) => vec![Up],
        ('/', Left) | ('\\', Right) => vec![Down],
        ('/', Up) | ('\\', Down) => vec![Right],
        ('/', Down) | ('\\', Up) => vec![Left],
        (_, facing) => vec![facing],
    };
    let beams = ways.into_iter().map(|way| Position::new(beam.point, way).step());
    beams.filter(|beam| grid.contains(beam.point)).collect()
}

fn energized(grid: &Grid<char>, start: Position) -> HashSet<Point> {
    bfs_reach(start, |&beam| onward(grid, beam)).map(|beam| beam.point).collect()
}

/// Traces all the light of every entry.
pub fn brute_force(grid: &Grid<char>) -> usize {
    grid.edge_positions().map(|entry| energized(grid, entry).len()).max().unwrap_or(0)
}

/// Traces each entry only as far as the hub.
pub fn trick(grid: &Grid<char>) -> usize {
    let entries: Vec<Position> = grid.edge_positions().collect();

    // In each group, every beam leads to every other. So all of them energize the same tiles.
    let groups = strongly_connected_components(&entries, |&beam| onward(grid, beam));
    let Some(hub) = groups.into_iter().max_by_key(Vec::len) else { return 0 };
    let lit_by_hub = energized(grid, hub[0]);
    let hub: HashSet<Position> = hub.into_iter().collect();

    let count = |entry: Position| {
        let short_of_hub =
            |beam: &Position| if hub.contains(beam) { Vec::new() } else { onward(grid, *beam) };
        let beams: Vec<Position> = bfs_reach(entry, short_of_hub).collect();
        let tiles: HashSet<Point> = beams.iter().map(|beam| beam.point).collect();
        if beams.iter().any(|beam| hub.contains(beam)) {
            lit_by_hub.len() + tiles.difference(&lit_by_hub).count()
        } else {
            tiles.len()
        }
    };
    entries.into_iter().map(count).max().unwrap_or(0)
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).unwrap_or("samples/puzzle.txt".into());
    let grid: Grid<char> = std::fs::read_to_string(path)?.parse()?;

    let report = |name: &str, part2: fn(&Grid<char>) -> usize| {
        let began = Instant::now();
        println!("{name}: {} in {:.1?}", part2(&grid), began.elapsed());
    };
    report("brute force", brute_force);
    report("the trick", trick);
    Ok(())
}
