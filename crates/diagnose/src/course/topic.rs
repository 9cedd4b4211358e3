//! The things that a solver has to get right, in the order in which people build them.

use std::collections::BTreeMap;
use std::fmt;

use lavabeam::grid::{Directions, Point};
use lavabeam::{Beam, Contraption, Tile, Trace};

/// All but the last are about part 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Straight,
    Mirrors,
    Edges,
    FirstTile,
    PointyEnds,
    Crossings,
    Splits,
    Meetings,
    Loops,
    Size,
    Entries,
}

impl Topic {
    pub const ALL: [Self; 11] = [
        Self::Straight,
        Self::Mirrors,
        Self::Edges,
        Self::FirstTile,
        Self::PointyEnds,
        Self::Crossings,
        Self::Splits,
        Self::Meetings,
        Self::Loops,
        Self::Size,
        Self::Entries,
    ];

    /// Above this side, rows and columns have two digits.
    pub const LARGEST_SMALL: usize = 10;

    pub fn name(self) -> &'static str {
        match self {
            Self::Straight => "straight",
            Self::Mirrors => "mirrors",
            Self::Edges => "edges",
            Self::FirstTile => "first-tile",
            Self::PointyEnds => "pointy-ends",
            Self::Crossings => "crossings",
            Self::Splits => "splits",
            Self::Meetings => "meetings",
            Self::Loops => "loops",
            Self::Size => "size",
            Self::Entries => "entries",
        }
    }

    /// The last topic that part 1 of `grid` needs. Size is nothing new at the solver's `usual_side`.
    pub fn of_grid(grid: &Contraption, usual_side: usize) -> Self {
        let is_large = grid.size().rows > Self::LARGEST_SMALL.max(usual_side);
        if is_large { Self::Size } else { Self::of_light(grid) }
    }

    /// The last topic that part 1 of `grid` needs, whatever its size.
    pub fn of_light(grid: &Contraption) -> Self {
        let trace = Trace::new(grid, Beam::PART1).expect("every grid has a first tile");
        let lit = trace.directions().iter().filter(|(_, facings)| !facings.is_empty());
        let topic = lit.map(|(at, &facings)| Self::of_tile(grid, at, facings)).max();
        if has_loop(grid, &trace) { Self::Loops } else { topic.unwrap_or(Self::Straight) }
    }

    /// What it takes to get one tile right, onto which beams come with these `facings`.
    fn of_tile(grid: &Contraption, at: Point, facings: Directions) -> Self {
        let tile = grid.get(at).unwrap_or_default();
        let onward = |facing| Beam::new(at, facing).next_beams(tile);
        let next: Vec<Point> = facings.iter().flat_map(onward).map(Beam::point).collect();
        let is_splitter = matches!(tile, Tile::VerticalSplitter | Tile::HorizontalSplitter);
        let (is_optic, is_shared) = (tile != Tile::Empty, facings.len() > 1);
        // The first turn can't help being in the top row.
        let is_on_rim = at.col == 0 || !grid.size().contains(at + Point::new(1, 1));

        let needs = [
            (is_optic, Self::Mirrors),
            (is_optic && is_on_rim, Self::Edges),
            (next.iter().any(|next| next.row < 0 || next.col < 0), Self::Edges),
            (is_optic && at == Point::ORIGIN, Self::FirstTile),
            (is_splitter, Self::PointyEnds),
            (is_shared, Self::Crossings),
            (next.len() > facings.len(), Self::Splits),
            (is_splitter && is_shared, Self::Meetings),
        ];
        needs.into_iter().rfind(|&(holds, _)| holds).map_or(Self::Straight, |(_, topic)| topic)
    }
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(f)
    }
}

/// Follows each beam once all that lead to it have been followed. That never happens on a loop.
fn has_loop(grid: &Contraption, trace: &Trace) -> bool {
    let onward = |beam: Beam| beam.next_beams(grid.get(beam.point()).unwrap_or_default());
    let mut waits_for: BTreeMap<Beam, usize> = BTreeMap::new();
    for (at, facings) in trace.directions() {
        for next in facings.iter().flat_map(|facing| onward(Beam::new(at, facing))) {
            *waits_for.entry(next).or_default() += 1;
        }
    }
    let mut ready = vec![Beam::PART1];
    while let Some(beam) = ready.pop() {
        for next in onward(beam) {
            let left = waits_for.entry(next).and_modify(|left| *left -= 1).or_default();
            ready.extend((*left == 0 && grid.size().contains(next.point())).then_some(next));
        }
    }
    waits_for.values().any(|&left| left > 0)
}
