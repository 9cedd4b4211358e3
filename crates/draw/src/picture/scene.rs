//! What there is to see at each point, whatever the format.

use super::palette::Colour;
use crate::light::{LitBeam, Mark, Rim, Route, Stage, Wavefront};
use lavabeam::grid::{Direction, Directions, Point, Size};
use lavabeam::{Beam, Contraption, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// The paths of the light, and the optics.
    Beams,
    /// The same, with the way that the light goes on each empty tile.
    Arrows,
    /// Only which tiles are energized.
    Energized,
}

/// Which of the light is shown.
#[derive(Clone, Copy)]
pub enum Focus<'a> {
    All,
    /// A route, with the rest of the light dimmed. A dark tile has no route, and then all is dim.
    Route(Option<&'a Route>),
    OnlyRoute(&'a Route),
}

impl<'a> Focus<'a> {
    pub fn route(self) -> Option<&'a Route> {
        match self {
            Self::All => None,
            Self::Route(route) => route,
            Self::OnlyRoute(route) => Some(route),
        }
    }
}

/// The heat of a beam's head and of the first light, and how much the last light has lost.
const HEAD_HEAT: f32 = 1.0;
const FIRST_HEAT: f32 = 0.88;
const COOLING: f32 = 0.36;

/// A grid and its light, with the choices of how to show them.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub contraption: &'a Contraption,
    pub light: &'a Wavefront,
    pub rim: Option<&'a Rim>,
    pub style: Style,
    pub focus: Focus<'a>,
    /// A tile that the user asked the way to, and that no light reaches.
    pub dark_target: Option<Point>,
    /// The count may be an answer that the user doesn't want to know.
    pub hides_count: bool,
}

/// How one tile looks.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Look {
    pub tile: Tile,
    /// For each side, the colour of the hottest light that comes or goes through it.
    pub arms: [Option<Colour>; 4],
    /// The facings that get an arrowhead.
    pub arrows: Directions,
}

impl Look {
    pub fn arm(self, side: Direction) -> Option<Colour> {
        self.arms[side as usize]
    }

    /// The colour of the hottest light here.
    pub fn lava(self) -> Option<Colour> {
        self.arms.into_iter().flatten().max()
    }

    /// Whether there is light here that is not dimmed.
    pub fn is_bright(self) -> bool {
        self.lava().is_some_and(|lava| lava != Colour::DIM)
    }

    pub fn optic_colour(self) -> Colour {
        if self.is_bright() { Colour::LIT_OPTIC } else { Colour::DARK_OPTIC }
    }
}

impl<'a> Scene<'a> {
    /// All of the beams, and no rim.
    pub fn new(contraption: &'a Contraption, light: &'a Wavefront) -> Self {
        Self {
            contraption,
            light,
            rim: None,
            style: Style::Beams,
            focus: Focus::All,
            dark_target: None,
            hides_count: false,
        }
    }

    pub fn size(self) -> Size {
        self.contraption.size()
    }

    pub fn starts_at_entry(self) -> bool {
        !self.size().contains(Rim::behind(self.light.start()))
    }

    /// The tile that a route ends at, or would end at if there were one.
    pub fn target(self) -> Option<Point> {
        self.focus.route().map(|route| route.end.point()).or(self.dark_target)
    }

    pub fn look(self, point: Point) -> Look {
        let tile = self.contraption.get(point).unwrap_or_default();
        let mut arms = [None; 4];
        let mut light_up = |side: Direction, heat: Option<f32>| {
            arms[side as usize] = arms[side as usize].max(heat.map(Colour::lava));
        };
        for lit in self.light.beams(point) {
            let (beam, heat) = (lit.beam, self.heat_of(lit));
            light_up(beam.facing().reverse(), heat);
            for next in beam.next_beams(tile) {
                let turns_off = self.focus.route().is_some_and(|route| {
                    // At a splitter a route takes only one of the two ways.
                    beam != route.end && !route.contains(next)
                });
                light_up(next.facing(), if turns_off { self.out_of_focus() } else { heat });
            }
        }
        let has_arrows = self.style == Style::Arrows && tile == Tile::Empty;
        let arrows = if has_arrows { self.facings(point) } else { self.heads(point) };
        Look { tile, arms, arrows }
    }

    /// The facings of the beams on a tile that are in focus.
    pub fn facings(self, point: Point) -> Directions {
        self.in_focus(point).map(|lit| lit.beam.facing()).collect()
    }

    /// The facings of the heads on a tile that are in focus.
    pub fn heads(self, point: Point) -> Directions {
        self.in_focus(point).filter(|&lit| self.is_head(lit)).map(|lit| lit.beam.facing()).collect()
    }

    /// Whether any tile can have a head. If not, a caller can skip [`Self::heads`].
    pub fn has_heads(self) -> bool {
        !self.light.is_finished() || self.focus.route().is_some()
    }

    /// The heat of the hottest light on a tile: from 0 where it is dark to 1 for a head.
    #[inline]
    pub fn heat(self, point: Point) -> f32 {
        if matches!(self.focus, Focus::All) {
            return heat_of_mark(self.light.hottest(point));
        }
        self.light.beams(point).filter_map(|lit| self.heat_of(lit)).fold(0.0, f32::max)
    }

    /// The colour of a point outside the grid. A point on the rim shows its entry's count.
    pub fn outside(self, point: Point) -> Colour {
        let counted = self.rim.zip(Rim::entry_from(self.size(), point));
        let Some((rim, entry)) = counted else { return Colour::MARGIN };
        // Most entries that get anywhere are within a tenth of the best, so that tenth gets most
        // of the ramp.
        let share = rim.count(entry) as f32 / rim.most as f32;
        let level = 0.4 * share + 0.6 * share.powi(20);
        if rim.count(entry) == rim.most { Colour::BEST } else { Colour::rim(level) }
    }

    pub fn caption(self) -> String {
        let start = self.light.start();
        if let Some(Route { end, steps, .. }) = self.focus.route() {
            let (point, facing) = (end.point(), end.facing());
            return format!("light from {start} reaches {point} at step {steps}, facing {facing}");
        }
        if let Some(target) = self.dark_target {
            return format!("light from {start} never reaches {target}");
        }
        if self.hides_count {
            return format!("the light from {start}");
        }
        let (count, tiles) = (self.light.energized(), self.size().area());
        format!("{count} of {tiles} tiles energized from {start}")
    }

    pub fn heat_at(lateness: f32) -> f32 {
        FIRST_HEAT - COOLING * lateness
    }

    #[inline]
    fn heat_of(self, lit: LitBeam) -> Option<f32> {
        if !self.is_in_focus(lit.beam) {
            self.out_of_focus()
        } else if self.is_head(lit) {
            Some(HEAD_HEAT)
        } else {
            Some(heat_of_mark(lit.mark))
        }
    }

    /// A route keeps a head at its end.
    fn is_head(self, lit: LitBeam) -> bool {
        lit.mark.stage == Stage::Head
            || self.focus.route().is_some_and(|route| route.end == lit.beam)
    }

    fn in_focus(self, point: Point) -> impl Iterator<Item = LitBeam> {
        self.light.beams(point).filter(move |lit| self.is_in_focus(lit.beam))
    }

    fn is_in_focus(self, beam: Beam) -> bool {
        matches!(self.focus, Focus::All)
            || self.focus.route().is_some_and(|route| route.contains(beam))
    }

    fn out_of_focus(self) -> Option<f32> {
        matches!(self.focus, Focus::Route(_)).then(|| Colour::DIM.level())
    }
}

/// This uses a table, since the stage is too random to branch on.
#[inline]
fn heat_of_mark(mark: Mark) -> f32 {
    [0.0, 0.0, Scene::heat_at(mark.lateness()), HEAD_HEAT][mark.stage as usize]
}

#[cfg(test)]
mod tests {
    use super::*;
    use lavabeam::grid::Direction::{Down, Left, Right, Up};

    /// The light crosses its own path at 1,1, and is split at 0,1.
    const LOOP: &str = ".-...\n....\\\n.\\../";

    fn look(point: Point, step: usize, focus: impl Fn(&Route) -> Focus<'_>) -> Look {
        let contraption: Contraption = LOOP.parse().unwrap();
        let mut light = Wavefront::finished(&contraption, "1,0,right".parse().unwrap());
        light.seek(&contraption, step);
        let route = light.route_to(Point::new(0, 2)).unwrap().unwrap();
        Scene { focus: focus(&route), ..Scene::new(&contraption, &light) }.look(point)
    }

    #[test]
    fn at_a_crossing_each_beam_has_its_own_colour() {
        let [before, crossing] = [9, 99].map(|step| look(Point::new(1, 1), step, |_| Focus::All));
        assert_eq!((crossing.arm(Left), before.arm(Up)), (before.arm(Left), None));
        assert_eq!(
            (crossing.arm(Right), crossing.arm(Up)),
            (crossing.arm(Left), crossing.arm(Down))
        );
        assert!(crossing.arm(Up).unwrap() < crossing.arm(Left).unwrap());
    }

    #[test]
    fn only_a_head_has_an_arrow() {
        let arrows = |step| look(Point::new(1, 1), step, |_| Focus::All).arrows.iter().collect();
        let seen: [Vec<Direction>; 4] = [2, 3, 10, 99].map(arrows);
        assert_eq!(seen, [vec![Right], vec![], vec![Up], vec![]]);
    }

    #[test]
    fn the_way_that_a_route_leaves_is_dim_or_gone() {
        let splitter = Point::new(0, 1);
        let dimmed = look(splitter, 99, |route| Focus::Route(Some(route)));
        let alone = look(splitter, 99, |route| Focus::OnlyRoute(route));
        assert_eq!((dimmed.arm(Left), alone.arm(Left)), (Some(Colour::DIM), None));
        assert!(dimmed.arm(Right) > Some(Colour::DIM) && dimmed.arm(Right) == alone.arm(Right));
        assert!(!look(splitter, 99, |_| Focus::Route(None)).is_bright());
    }
}
