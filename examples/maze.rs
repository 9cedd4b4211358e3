//! The shortest way through a maze, with the grid toolkit alone: `cargo run --example maze`.

use std::collections::VecDeque;
use std::error::Error;

use lavabeam::grid::{Grid, Point};

const MAZE: &str = "\
###############
S   #     #   #
### # ### # # #
#   #   #   # #
# ##### ##### #
#       #     E
###############";

fn main() -> Result<(), Box<dyn Error>> {
    let mut maze = Grid::parse(MAZE, |cell| match cell {
        '#' | ' ' | 'S' | 'E' => Ok(cell),
        _ => Err(format!("{cell:?} is no part of a maze")),
    })?;
    let find = |mark: char| maze.iter().find(|&(_, &cell)| cell == mark).map(|(point, _)| point);
    let (start, end) = (find('S').ok_or("no start")?, find('E').ok_or("no end")?);

    // Searching from the end leaves each cell pointing the way forward.
    let mut onward: Grid<Option<Point>> = Grid::filled(maze.size(), None);
    let mut queue = VecDeque::from([end]);
    while let Some(point) = queue.pop_front() {
        for (next, &cell) in maze.neighbours4(point) {
            if cell != '#' && onward[next].is_none() {
                onward[next] = Some(point);
                queue.push_back(next);
            }
        }
    }

    let mut steps = 1;
    let mut point = onward[start].ok_or("no way through")?;
    while point != end {
        maze[point] = '·';
        point = onward[point].ok_or("no way through")?;
        steps += 1;
    }
    println!("{maze}{steps} steps, {} without the walls", start.taxicab(end));
    Ok(())
}
