//! Why the light gets to a tile. All beams move together, so the first light to reach a beam came
//! the shortest way, and each mark says where from. Following the marks back gives the route.

use super::mark::Stage;
use super::wavefront::Wavefront;
use lavabeam::grid::{Direction, Directions, Grid, Point};
use lavabeam::unstable::memory;
use lavabeam::{Beam, OutOfMemory};
#[cfg(feature = "page")]
use serde_with::{As, DisplayFromStr};

/// When light first comes onto a tile with some facing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
pub struct Arrival {
    #[cfg_attr(feature = "page", serde(with = "As::<DisplayFromStr>"), tsify(type = "string"))]
    pub facing: Direction,
    pub step: usize,
}

/// A shortest way of the light from its start to a tile.
pub struct Route {
    facings: Grid<Directions>,
    /// The beam that comes onto that tile.
    pub end: Beam,
    pub steps: usize,
}

impl Wavefront {
    /// Each facing that ever reaches `point`, the earliest first.
    pub fn arrivals(&self, point: Point) -> Vec<Arrival> {
        let beams = Direction::ALL.map(|facing| Beam::new(point, facing)).into_iter();
        let mut arrivals: Vec<Arrival> = beams
            .filter(|&beam| self.mark(beam).stage != Stage::Never)
            .map(|beam| Arrival { facing: beam.facing(), step: self.way_back(beam).count() })
            .collect();
        arrivals.sort_by_key(|arrival| arrival.step);
        arrivals
    }

    /// The route to `point`, or `None` if no light ever gets there.
    pub fn route_to(&self, point: Point) -> Result<Option<Route>, OutOfMemory> {
        let Some(&first) = self.arrivals(point).first() else { return Ok(None) };
        let end = Beam::new(point, first.facing);
        let mut facings = memory::grid(self.size(), Directions::NONE)?;
        for beam in self.way_back(end) {
            facings[beam.point()].insert(beam.facing());
        }
        Ok(Some(Route { facings, end, steps: first.step }))
    }

    /// The beams on the way from `end` back to the start, with both ends included.
    fn way_back(&self, end: Beam) -> impl Iterator<Item = Beam> {
        std::iter::successors(Some(end), |&beam| {
            let before = Beam::new(beam.0.step_back().point, self.mark(beam).before);
            (beam != self.start()).then_some(before)
        })
    }
}

impl Route {
    /// The facings with which the route comes onto a tile.
    pub fn facings(&self, point: Point) -> Directions {
        self.facings.get(point).copied().unwrap_or_default()
    }

    pub fn contains(&self, beam: Beam) -> bool {
        self.facings(beam.point()).contains(beam.facing())
    }
}

#[cfg(test)]
mod tests {
    use pathfinding::prelude::dijkstra_all;

    use super::*;
    use lavabeam::grid::Size;

    #[test]
    fn arrivals_and_routes_agree_with_a_search_for_shortest_paths() {
        for seed in 0..40 {
            let contraption = lavabeam::generate(Size::new(7, 11), 0.35, seed).unwrap();
            let onward = |beam: Beam| beam.next_beams(contraption.get(beam.point()).unwrap());
            let start = Beam::new(Point::new(3, seed as i32 % 11), Direction::Up);
            let shortest = dijkstra_all(&start, |&beam| {
                onward(beam).filter(|next| contraption.get(next.point()).is_some()).zip([1, 1])
            });
            let step_of = |beam| match shortest.get(&beam) {
                Some(&(_, moves)) => Some(moves + 1),
                None => (beam == start).then_some(1),
            };
            let mut light = Wavefront::finished(&contraption, start);
            light.seek(&contraption, seed as usize);

            for point in contraption.size().points() {
                let arrival =
                    |facing| Some(Arrival { facing, step: step_of(Beam::new(point, facing))? });
                let mut expected: Vec<_> = Direction::ALL.into_iter().filter_map(arrival).collect();
                expected.sort_by_key(|arrival| arrival.step);
                assert_eq!(light.arrivals(point), expected);

                let route = light.route_to(point).unwrap();
                assert_eq!(
                    route.as_ref().map(|route| route.steps),
                    expected.first().map(|first| first.step)
                );
                let Some(route) = route else { continue };
                let next_on_route = |&beam: &Beam| {
                    onward(beam).find(|&next| route.contains(next) && step_of(next) > step_of(beam))
                };
                let walked: Vec<Beam> = std::iter::successors(Some(start), next_on_route).collect();
                let beams: usize = route.facings.values().iter().map(|facings| facings.len()).sum();
                assert_eq!((walked.len(), beams), (route.steps, route.steps));
                assert_eq!((walked.last(), route.end.point()), (Some(&route.end), point));
            }
        }
    }
}
