//! Draws a solver's own beam, in any language, by changing tiles and running it again.
//!
//! Tiles that the beam is likely to reach are changed one at a time. All the others are changed at
//! once, and only if that makes a difference are they halved to find one that matters.

use std::collections::{BTreeSet, HashSet};

use lavabeam::grid::Point;
use lavabeam::{Beam, Contraption, Tile};

use super::probe::{self, TILES};
use crate::Part;
use crate::mistakes::{End, Model, Puzzle, grids};
use crate::observation::{Observation, Stopped, Subject};

/// Beyond these, the runs would be too many and the picture too large.
const LARGEST_SIDE: usize = 13;
const LONGEST_BEAM: usize = 50;

pub struct OwnBeam {
    /// The run on the unchanged grid.
    pub seen: Observation,
    /// The tiles on which the solver's result depends.
    pub reached: BTreeSet<Point>,
    /// The right light in the order of arrival.
    pub right: Vec<Step>,
}

#[derive(Clone, Copy)]
pub struct Step {
    pub beam: Beam,
    /// The beam that leads to this one. The start has none.
    pub before: Option<Beam>,
}

impl OwnBeam {
    /// There is none if the grid is too large, or if the run can't be laid at the door of part 1.
    pub async fn measure(
        subject: &mut impl Subject,
        seen: &Observation,
    ) -> Result<Option<Self>, Stopped> {
        let size = seen.puzzle.size();
        let has_crashed = matches!(seen.end, End::Crashed | End::Overflowed);
        let has_result =
            seen.answers(&[Part::One]) || has_crashed && probe::shows_part1_alone(subject);
        if size.rows.max(size.cols) > LARGEST_SIDE
            || seen.puzzle.answers.part1 > LONGEST_BEAM
            || !has_result
        {
            return Ok(None);
        }
        let mut own =
            Self { seen: seen.clone(), reached: BTreeSet::new(), right: right_light(&seen.puzzle) };
        let mut unknown: Vec<Point> = size.points().collect();
        loop {
            let likely = unknown.iter().copied().find(|&at| own.is_likely(at));
            let Some(at) = (match likely {
                Some(at) => Some(at),
                None => one_that_matters(subject, seen, &unknown).await?,
            }) else {
                return Ok(Some(own));
            };
            unknown.retain(|&other| other != at);
            if let Some(proof) = probe::reaches(subject, seen, at).await? {
                // Light where there should be none is held against the solver, so it is seen twice.
                if !own.should_reach(at) {
                    subject.observe_again(&proof).await?;
                }
                own.reached.insert(at);
            }
        }
    }

    pub fn should_reach(&self, at: Point) -> bool {
        self.right.iter().any(|step| step.beam.point() == at)
    }

    /// Whether the beam gets past `at`, though no change to that tile shows in the answer. The tile may
    /// not act, or every way on from it may give the same count.
    pub fn passes_unseen(&self, at: Point) -> bool {
        let arrivals: Vec<&Step> =
            self.right.iter().filter(|step| step.beam.point() == at).collect();
        let (&[step], false) = (&arrivals[..], self.reached.contains(&at)) else { return false };
        let is_only_way_in = |next: &Step| {
            self.right.iter().filter(|other| other.beam.point() == next.beam.point()).count() == 1
        };
        let leads_on = self.right.iter().any(|next| {
            next.before == Some(step.beam)
                && self.reached.contains(&next.beam.point())
                && is_only_way_in(next)
        });
        let Some(before) = step.before.map(Beam::point) else {
            return leads_on && self.seen.puzzle.tiles[at] == Tile::Empty;
        };
        // If it counts just the tiles that we have found, it can't have been on another.
        if self.seen.count(Part::One) == Some((self.reached.len() as i64).into()) {
            return false;
        }
        let strays_from_here = self.stray_beside(before).is_none()
            && self.stray_beside(at).is_some_and(|stray| stray.taxicab(at) == 1);
        (self.reached.contains(&before) || before == Point::ORIGIN)
            && (leads_on || strays_from_here)
    }

    /// A stray neighbour of `at`. A diagonal one counts only for want of another.
    pub fn stray_beside(&self, at: Point) -> Option<Point> {
        let is_neighbour = |stray: &Point| Point::COMPASS.contains(&(*stray - at));
        self.strays().into_iter().filter(is_neighbour).min_by_key(|stray| stray.taxicab(at))
    }

    /// The tiles that it reaches and should not.
    pub fn strays(&self) -> Vec<Point> {
        self.reached.iter().copied().filter(|&at| !self.should_reach(at)).collect()
    }

    /// Whether the answer depends on stray tiles, and on clearly more tiles than it counts. That is so of
    /// the best of all entries, which has no one beam to draw.
    pub fn looks_like_part2(&self) -> bool {
        let fewest = self.reached.len() as i64 - 2;
        !self.strays().is_empty()
            && self.seen.count(Part::One).is_some_and(|count| count < fewest.into())
    }

    /// Whether the answer of `model` depends on the same tiles. We may have missed one.
    pub fn is_like_that_of(&self, model: &Model) -> bool {
        let puzzle = &*self.seen.puzzle;
        let result = |puzzle: &Puzzle| {
            let prediction = model.predict(puzzle, Part::One);
            (prediction.end < End::Overflowed).then_some(prediction.count)
        };
        let matters = |&at: &Point| {
            let changed = |tile| Puzzle::new(grids::with_tile(&puzzle.contraption, at, tile));
            TILES.into_iter().any(|tile| result(&changed(tile)) != result(puzzle))
        };
        let its: BTreeSet<Point> = puzzle.size().points().filter(matters).collect();
        its.symmetric_difference(&self.reached).count() <= 1
    }

    /// Whether `at` is near the start, or the next tile on the right path or on a stray line.
    fn is_likely(&self, at: Point) -> bool {
        let follows = |step: &Step| {
            step.beam.point() == at
                && step.before.is_none_or(|before| {
                    before == Beam::PART1 || self.reached.contains(&before.point())
                })
        };
        let continues_stray = |step: Point| {
            let last = at - step;
            self.reached.contains(&last)
                && !self.should_reach(last)
                && self.reached.contains(&(last - step))
        };
        self.right.iter().any(follows) || Point::COMPASS.into_iter().any(continues_stray)
    }
}

/// One of `tiles` that the answer seems to depend on, found by halving.
async fn one_that_matters(
    subject: &mut impl Subject,
    base: &Observation,
    mut tiles: &[Point],
) -> Result<Option<Point>, Stopped> {
    for fill in TILES.into_iter().filter(|&tile| tile != Tile::Empty) {
        let all = filled(&base.puzzle, tiles, fill);
        let adds_loop = Puzzle::new(all.clone()).has_loop() && !base.puzzle.has_loop();
        if adds_loop || !probe::differs(subject, base, &all).await? {
            continue;
        }
        while tiles.len() > 1 {
            let (first, second) = tiles.split_at(tiles.len() / 2);
            let in_first =
                probe::differs(subject, base, &filled(&base.puzzle, first, fill)).await?;
            tiles = if in_first { first } else { second };
        }
        return Ok(tiles.first().copied());
    }
    Ok(None)
}

fn filled(puzzle: &Puzzle, points: &[Point], fill: Tile) -> Contraption {
    let last = Point::new(puzzle.size().rows as i32 - 1, puzzle.size().cols as i32 - 1);
    grids::build(puzzle.size(), |at| match fill {
        _ if !points.contains(&at) => puzzle.tiles[at],
        // A backslash there would escape the closing quote of a string.
        Tile::BackMirror if at == last => Tile::ForwardMirror,
        _ => fill,
    })
}

/// A breadth-first search from the start of part 1.
fn right_light(puzzle: &Puzzle) -> Vec<Step> {
    let mut steps = vec![Step { beam: Beam::PART1, before: None }];
    let mut seen = HashSet::from([Beam::PART1]);
    let mut next = 0;
    while let Some(&Step { beam: before, .. }) = steps.get(next) {
        for beam in before.next_beams(puzzle.tiles[before.point()]) {
            if puzzle.size().contains(beam.point()) && seen.insert(beam) {
                steps.push(Step { beam, before: Some(before) });
            }
        }
        next += 1;
    }
    steps
}
