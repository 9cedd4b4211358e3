//! The earliest place where a printed map and the right light part.

use std::collections::VecDeque;
use std::sync::Arc;

use super::printed::Printed;
use crate::blocks::Block;
use crate::mistakes::{RuleFinding, Rules, in_words};
use lavabeam::grid::{Direction, Directions, Grid, Point};
use lavabeam::{Beam, Tile};

pub struct Maps {
    pub tiles: Arc<Grid<Tile>>,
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

    /// `rules` are the wrong cells of the solver's table, if any are known.
    pub fn parting(&self, start: Beam, rules: &[RuleFinding]) -> Vec<Block> {
        let parting = self.first_wrong_rule(start, rules).or_else(|| self.first_difference(start));
        parting.map(|parting| self.blocks(&parting)).unwrap_or_default()
    }

    /// Until a beam meets a wrong rule, the two lights are the same. Other beams can hide the difference
    /// for a while, so the first tile that differs may be far from there.
    fn first_wrong_rule(&self, start: Beam, rules: &[RuleFinding]) -> Option<Parting> {
        let is_wrong = |beam: &Beam| {
            rules
                .iter()
                .any(|rule| (rule.tile, rule.facing) == (self.tiles[beam.point()], beam.facing()))
        };
        let differs = |at: &Point| self.is_missing(*at) || self.is_extra(*at);
        let shows_at_once = |beam: &Beam| {
            Direction::ALL.into_iter().any(|way| {
                self.tiles.size().contains(beam.point() + way) && differs(&(beam.point() + way))
            })
        };
        let wrong: Vec<Beam> =
            self.right_light(start).map(|(beam, _)| beam).filter(is_wrong).collect();
        let beam = wrong.iter().copied().find(shows_at_once).or(wrong.first().copied())?;
        let nearest =
            self.tiles.size().points().filter(differs).min_by_key(|at| at.taxicab(beam.point()))?;
        Some(Parting { beam, differs: nearest })
    }

    fn first_difference(&self, start: Beam) -> Option<Parting> {
        self.right_light(start).find_map(|(beam, last_turn)| {
            if self.is_missing(beam.point()) {
                return Some(Parting { beam: last_turn, differs: beam.point() });
            }
            let may_turn = beam == start || self.tiles[beam.point()] != Tile::Empty;
            Some(Parting { beam, differs: may_turn.then(|| self.stray_from(beam))?? })
        })
    }

    /// Each right beam in the order of arrival, with the last one before it on an optic, or the start.
    fn right_light(&self, start: Beam) -> impl Iterator<Item = (Beam, Beam)> {
        let mut seen = Grid::filled(self.tiles.size(), Directions::NONE);
        let mut beams = VecDeque::from([(start, start)]);
        std::iter::from_fn(move || {
            while let Some((beam, last_turn)) = beams.pop_front() {
                if seen.get_mut(beam.point()).is_some_and(|seen| seen.insert(beam.facing())) {
                    let tile = self.tiles[beam.point()];
                    let turn = if tile == Tile::Empty { last_turn } else { beam };
                    beams.extend(beam.next_beams(tile).map(|next| (next, turn)));
                    return Some((beam, last_turn));
                }
            }
            None
        })
    }

    /// An extra tile on a line from `beam` that the map has lit all the way to the next optic.
    fn stray_from(&self, beam: Beam) -> Option<Point> {
        Direction::ALL.into_iter().find_map(|way| {
            let mut first_extra = None;
            for (at, &tile) in self.tiles.ray(beam.point() + way, way) {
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
