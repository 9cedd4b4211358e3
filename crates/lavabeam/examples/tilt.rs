//! Round rocks that roll as the floor tilts each way: `cargo run --example tilt`.

use std::error::Error;

use lavabeam::grid::{Direction, Grid, Point};

const FLOOR: &str = "\
.O..#..O.
O..O...#.
.#..O.O..
O..#...O.";

fn main() -> Result<(), Box<dyn Error>> {
    let mut floor = Grid::parse_chars(FLOOR)?;
    for downhill in Direction::ALL {
        tilt(&mut floor, downhill);
        println!("tilted {downhill}:\n{floor}");
    }
    Ok(())
}

/// Each rock goes to the last free cell before a wall or the edge. Rocks are all alike, so one may
/// as well jump over another, and their order does not matter.
fn tilt(floor: &mut Grid<char>, downhill: Direction) {
    let rocks: Vec<Point> = floor.find_all(&'O').collect();
    for rock in rocks {
        let slope = floor.ray(rock, downhill).take_while(|&(_, &cell)| cell != '#');
        if let Some((rest, _)) = slope.filter(|&(_, &cell)| cell == '.').last() {
            floor.swap(rock, rest);
        }
    }
}
