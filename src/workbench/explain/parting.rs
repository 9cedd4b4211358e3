//! The earliest place where a printed map and the right light part.

use std::collections::{HashMap, VecDeque};

use super::printed::Printed;
use crate::grid::{Direction, Grid, Point};
use crate::workbench::blocks::Block;
use crate::workbench::mistakes::{RuleFinding, Rules, in_words};
use crate::{Beam, Tile};

pub struct Maps<'a> {
    pub tiles: &'a Grid<Tile>,
    pub right: &'a Grid<bool>,
    pub printed: &'a Printed,
}

pub struct Parting {
    /// The last beam that an optic acts on before the maps differ, or the start.
    pub beam: Beam,
    /// The first tile that differs.
    pub differs: Point,
}

/// How far the window reaches to each side.
const REACH: i32 = 3;

impl Maps<'_> {
    pub fn is_missing(&self, at: Point) -> bool {
        self.right[at] && self.printed[at] == Some(false)
    }

    pub fn is_extra(&self, at: Point) -> bool {
        !self.right[at] && self.printed[at] == Some(true)
    }

    /// Follows the right light a step at a time. Other beams can hide a difference for a while, so
    /// if a wrong `rule` is known, the parting is traced back to a tile where it applies.
    pub fn parting(&self, start: Beam, rule: Option<RuleFinding>) -> Option<Parting> {
        let tile = |beam: Beam| self.tiles[beam.point()];
        let is_blamed = |&beam: &Beam| match rule {
            Some(rule) => (tile(beam), beam.facing()) == (rule.tile, rule.facing),
            None => tile(beam) != Tile::Empty,
        };
        let mut came_from: HashMap<Beam, Option<Beam>> = HashMap::from([(start, None)]);
        let mut beams = VecDeque::from([start]);
        while let Some(beam) = beams.pop_front() {
            if self.is_missing(beam.point()) {
                let mut way_back = std::iter::successors(came_from[&beam], |beam| came_from[beam]);
                let beam_before = way_back.find(is_blamed).unwrap_or(start);
                return Some(Parting { beam: beam_before, differs: beam.point() });
            }
            if let Some(differs) =
                (beam == start || is_blamed(&beam)).then(|| self.stray_from(beam)).flatten()
            {
                return Some(Parting { beam, differs });
            }
            for next in beam.next_beams(tile(beam)).filter(|next| self.tiles.contains(next.point()))
            {
                came_from.entry(next).or_insert_with(|| {
                    beams.push_back(next);
                    Some(beam)
                });
            }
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

    pub fn blocks(&self, &Parting { beam, differs }: &Parting) -> Vec<Block> {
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
        vec![Block::Text(sentence), Block::Diagram(self.window(at))]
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
