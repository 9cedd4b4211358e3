//! What there is to see at each point, whatever the format.

use super::palette::Colour;
use crate::grid::{Direction, Directions, Point, Size};
use crate::workbench::light::{Rim, Route, Wavefront};
use crate::{Beam, Contraption, Tile};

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

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub contraption: &'a Contraption,
    pub light: &'a Wavefront,
    pub rim: Option<&'a Rim>,
    pub style: Style,
    pub focus: Focus<'a>,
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
        self.lava() > Some(Colour::DIM)
    }

    pub fn optic_colour(self) -> Colour {
        if self.is_bright() { Colour::LIT_OPTIC } else { Colour::DARK_OPTIC }
    }
}

impl<'a> Scene<'a> {
    /// All of the beams, and no rim.
    pub fn new(contraption: &'a Contraption, light: &'a Wavefront) -> Self {
        Self { contraption, light, rim: None, style: Style::Beams, focus: Focus::All }
    }

    pub fn size(self) -> Size {
        self.contraption.size()
    }

    pub fn look(self, point: Point) -> Look {
        let tile = self.contraption.get(point).unwrap_or_default();
        let mut arms = [None; 4];
        let mut light_up = |side: Direction, colour: Option<Colour>| {
            arms[side as usize] = arms[side as usize].max(colour);
        };
        for beam in self.beams(point) {
            let colour = self.colour(beam);
            light_up(beam.facing().reverse(), colour);
            for next in beam.next_beams(tile) {
                let turns_off = self.focus.route().is_some_and(|route| {
                    // At a splitter a route takes only one of the two ways.
                    beam != route.end && !route.contains(next)
                });
                light_up(next.facing(), if turns_off { self.out_of_focus() } else { colour });
            }
        }
        let has_arrows = self.style == Style::Arrows && tile == Tile::Empty;
        let arrows = if has_arrows { self.facings(point) } else { self.heads(point) };
        Look { tile, arms, arrows }
    }

    /// The facings of the beams on a tile that are in focus.
    pub fn facings(self, point: Point) -> Directions {
        self.beams(point).filter(|&beam| self.is_in_focus(beam)).map(Beam::facing).collect()
    }

    /// The facings of the heads on a tile that are in focus.
    pub fn heads(self, point: Point) -> Directions {
        let heads = self.beams(point).filter(|&beam| self.is_in_focus(beam) && self.is_head(beam));
        heads.map(Beam::facing).collect()
    }

    /// The colour of the hottest light on a tile.
    pub fn lava(self, point: Point) -> Option<Colour> {
        self.beams(point).filter_map(|beam| self.colour(beam)).max()
    }

    /// The colour of a point outside the grid: on the rim, that of its entry's count.
    pub fn outside(self, point: Point) -> Colour {
        let counted = self.rim.zip(Rim::entry_from(self.size(), point));
        counted.map_or(Colour::MARGIN, |(rim, entry)| {
            Colour::rim(rim.count(entry) as f32 / rim.most as f32)
        })
    }

    pub fn caption(self) -> String {
        let start = self.light.start();
        if let Some(Route { end, steps, .. }) = self.focus.route() {
            let (point, facing) = (end.point(), end.facing());
            return format!("light from {start} reaches {point} at step {steps}, facing {facing}");
        }
        let (count, tiles) = (self.light.energized(), self.size().area());
        format!("{count} of {tiles} tiles energized from {start}")
    }

    fn colour(self, beam: Beam) -> Option<Colour> {
        if !self.is_in_focus(beam) {
            return self.out_of_focus();
        }
        let heat = FIRST_HEAT - COOLING * self.light.lateness(beam);
        Some(Colour::lava(if self.is_head(beam) { HEAD_HEAT } else { heat }))
    }

    fn beams(self, point: Point) -> impl Iterator<Item = Beam> {
        self.light.facings(point).iter().map(move |facing| Beam::new(point, facing))
    }

    /// A route keeps a head at its end.
    fn is_head(self, beam: Beam) -> bool {
        self.light.is_head(beam) || self.focus.route().is_some_and(|route| route.end == beam)
    }

    fn is_in_focus(self, beam: Beam) -> bool {
        matches!(self.focus, Focus::All)
            || self.focus.route().is_some_and(|route| route.contains(beam))
    }

    fn out_of_focus(self) -> Option<Colour> {
        matches!(self.focus, Focus::Route(_)).then_some(Colour::DIM)
    }
}
