//! The shortest way through a maze, searched by `pathfinding`: `cargo run --example maze`.

use std::error::Error;

use lavabeam::grid::{Grid, Point};
use pathfinding::prelude::bfs;

const MAZE: &str = "\
###############
S   #     #   #
### # ### # # #
#   #   #   # #
# ##### ##### #
#       #     E
###############";

fn main() -> Result<(), Box<dyn Error>> {
    let mut maze = Grid::parse_chars(MAZE)?;
    let (start, end) = (maze.find(&'S').ok_or("no start")?, maze.find(&'E').ok_or("no end")?);

    let open_beside = |&point: &Point| {
        maze.neighbours4(point).filter_map(|(next, &cell)| (cell != '#').then_some(next))
    };
    let way = bfs(&start, open_beside, |&point| point == end).ok_or("no way through")?;

    for &point in way.iter().filter(|&&point| point != start && point != end) {
        maze[point] = '·';
    }
    println!("{maze}{} steps, {} without the walls", way.len() - 1, start.taxicab(end));
    Ok(())
}
