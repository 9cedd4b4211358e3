//! A word search in all eight directions: `cargo run --example words`.

use std::error::Error;

use lavabeam::grid::{Grid, Point};

const LETTERS: &str = "\
LQRORRIMT
XAZBKWEOH
PUVENJDSG
CFYAOWKUI
TNDMSPZEL";

const WORDS: [&str; 5] = ["LAVA", "BEAM", "MIRROR", "LIGHT", "PRISM"];

fn main() -> Result<(), Box<dyn Error>> {
    let letters = Grid::parse_chars(LETTERS)?;
    let mut found = letters.map(|_| '.');
    for word in WORDS {
        let Some((start, step)) = search(&letters, word) else {
            println!("{word:6} is not there");
            continue;
        };
        println!("{word:6} starts at {start} and goes by {step}");
        for (point, &letter) in letters.ray(start, step).take(word.len()) {
            found[point] = letter;
        }
    }
    print!("\n{found}");
    Ok(())
}

/// Where `word` starts, and the step from each of its letters to the next.
fn search(letters: &Grid<char>, word: &str) -> Option<(Point, Point)> {
    let mut rays = letters.size().points().flat_map(|at| Point::COMPASS.map(|step| (at, step)));
    rays.find(|&(start, step)| {
        letters.ray(start, step).map(|(_, &letter)| letter).take(word.len()).eq(word.chars())
    })
}
