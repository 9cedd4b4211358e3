//! The cheapest route where turning costs, searched by `pathfinding`: `cargo run --example route`.

use std::error::Error;

use lavabeam::grid::{Direction, Grid, Position, Rotation};
use pathfinding::prelude::dijkstra;

/// The stairs through the middle are shorter, but the way round has fewer turns.
const YARD: &str = "\
S..######..
.#..#####..
.##..####..
.###.....E.
.#########.
...........";

const STEP: u32 = 1;
const TURN: u32 = 10;

fn main() -> Result<(), Box<dyn Error>> {
    let mut yard = Grid::parse_chars(YARD)?;
    let start = Position::new(yard.find(&'S').ok_or("no start")?, Direction::Down);
    let end = yard.find(&'E').ok_or("no end")?;

    let is_open = |at: Position| yard.get(at.point).is_some_and(|&cell| cell != '#');
    let moves = |&at: &Position| {
        let (left, right) = (at.rotate(Rotation::CounterClockwise), at.rotate(Rotation::Clockwise));
        [(at.step(), STEP), (left, TURN), (right, TURN)].into_iter().filter(|&(to, _)| is_open(to))
    };
    let (route, cost) = dijkstra(&start, moves, |at| at.point == end).ok_or("no route")?;

    for at in route.iter().filter(|at| at.point != end) {
        yard[at.point] = at.facing.arrow();
    }
    println!("{yard}from {start} the cheapest route costs {cost}");
    Ok(())
}
