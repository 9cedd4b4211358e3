//! The earliest place where a printed map and the right light part.

use std::collections::VecDeque;

use super::printed::Printed;
use crate::blocks::Block;
use crate::mistakes::{RuleFinding, Rules, in_words};
use lavabeam::grid::{Direction, Directions, Grid, Point};
use lavabeam::{Beam, Tile};

pub struct Maps {
    pub tiles: Grid<Tile>,
    pub right: Grid<bool>,
    pub printed: Printed,
}

struct Parting {
    /// The last beam that an optic acts on before the maps differ, or the start.
    beam: Beam,
    /// The first tile that differs.
    differs: Point,
}

/// How far the window reaches to each side.
const REACH: i32 = 3;

impl Maps {
    pub fn is_missing(&self, at: Point) -> bool {
        self.right[at] && self.printed[at] == Some(false)
    }

    pub fn is_extra(&self, at: Point) -> bool {
        !self.right[at] && self.printed[at] == Some(true)
    }

    pub fn parting(&self, start: Beam, rule: Option<RuleFinding>) -> Vec<Block> {
        self.find_parting(start, rule).map(|parting| self.blocks(&parting)).unwrap_or_default()
    }

    /// Follows the right light a step at a time. Other beams can hide a difference for a while, so
    /// if a wrong `rule` is known, the parting is traced back to a tile where it applies.
    fn find_parting(&self, start: Beam, rule: Option<RuleFinding>) -> Option<Parting> {
        let tile = |beam: Beam| self.tiles[beam.point()];
        let is_blamed = |beam: Beam| match rule {
            Some(rule) => (tile(beam), beam.facing()) == (rule.tile, rule.facing),
            None => tile(beam) != Tile::Empty,
        };
        let mut seen = Grid::filled(self.tiles.size(), Directions::NONE);
        // Each beam, with the last one on its way that could be blamed.
        let mut beams = VecDeque::from([(start, start)]);
        while let Some((beam, mut blamed)) = beams.pop_front() {
            if !seen.get_mut(beam.point()).is_some_and(|seen| seen.insert(beam.facing())) {
                continue;
            }
            if self.is_missing(beam.point()) {
                return Some(Parting { beam: blamed, differs: beam.point() });
            }
            if beam == start || is_blamed(beam) {
                blamed = beam;
                if let Some(differs) = self.stray_from(beam) {
                    return Some(Parting { beam, differs });
                }
            }
            beams.extend(beam.next_beams(tile(beam)).map(|next| (next, blamed)));
        }
        None
    }

    /// An extra tile on a line from `beam` that the map has lit all the way to the next optic.
    fn stray_from(&self, beam: Beam) -> Option<Point> {
        Direction::ALL.into_iter().find_map(|way| {
            let mut first_extra = None;
            for (at, &tile) in self.tiles.ray(beam.point().step(way), way) {
                if self.printed[at] == Some(false) {
                    return None;
                }
                first_extra = first_extra.or(self.is_extra(at).then_some(at));
                if tile != Tile::Empty {
                    break;
                }
            }
            first_extra
        })
    }

    fn blocks(&self, &Parting { beam, differs }: &Parting) -> Vec<Block> {
        let (at, facing) = (beam.point(), beam.facing());
        let tile = self.tiles[at];
        let ways = in_words(Rules::right().ways(tile, facing));
        let wrong = if self.is_missing(differs) {
            "dark, but should be lit"
        } else {
            "lit, but should be dark"
        };
        let sentence = format!(
            "Your map first goes wrong after {at}, where a beam going {facing} meets {tile} and should go {ways}. \
             Tile {differs} is {wrong}."
        );
        // If both don't fit, the wrong tile matters more.
        let centre = if at.taxicab(differs) <= REACH as u64 { at } else { differs };
        vec![Block::Text(sentence), Block::Diagram(self.window(centre))]
    }

    /// The tiles round `centre`, beside how the two maps compare there.
    fn window(&self, centre: Point) -> String {
        let size = self.tiles.size();
        let near = |centre: i32, side: usize| {
            (centre - REACH).max(0)..(centre + REACH + 1).min(side as i32)
        };
        let (rows, cols) = (near(centre.row, size.rows), near(centre.col, size.cols));
        let width = (rows.end.max(cols.end) - 1).to_string().len().max(2);
        let line = |label: String, left: &dyn Fn(i32) -> String, right: &dyn Fn(i32) -> String| {
            let cells = |cell: &dyn Fn(i32) -> String| {
                cols.clone()
                    .fold(String::new(), |line, col| format!("{line}{:>1$}", cell(col), width + 1))
            };
            format!("{label:>width$} {}   {}", cells(left), cells(right)).trim_end().to_owned()
        };
        let comparison = |at: Point| match self.printed[at] {
            _ if self.is_missing(at) => 'M',
            _ if self.is_extra(at) => 'E',
            Some(true) => '#',
            Some(false) => '.',
            None => self.tiles[at].symbol(),
        };
        let cell = |at: Point, mark: char| {
            if at == centre { format!("[{mark}]") } else { format!("{mark} ") }
        };
        let number = |col: i32| format!("{col} ");
        let mut lines = vec![line(String::new(), &number, &number)];
        for row in rows {
            let at = |col| Point::new(row, col);
            let tile = |col| cell(at(col), self.tiles[at(col)].symbol());
            lines.push(line(row.to_string(), &tile, &|col| cell(at(col), comparison(at(col)))));
        }
        lines.join("\n")
            + "\n\nThe grid, and your map: # lit in both, M missing from yours, E extra in yours."
    }
}
