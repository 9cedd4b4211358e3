//! What there is to see at each point, whatever the format.

use super::palette::Colour;
use crate::grid::{Direction, Directions, Point, Size};
use crate::workbench::light::{Rim, Wavefront};
use crate::{Beam, Contraption, Tile};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// The paths of the light, and the optics
    Beams,
    /// Only which tiles are energized
    Energized,
}

/// Lava cools as it flows, in this many shades. Few shades make for few sprites and paths.
const SHADES: f32 = 12.0;

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub contraption: &'a Contraption,
    pub light: &'a Wavefront,
    pub rim: Option<&'a Rim>,
    pub style: Style,
}

/// How one tile looks.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Look {
    pub tile: Tile,
    /// The sides through which light comes or goes.
    pub arms: Directions,
    pub lava: Colour,
}

impl Look {
    pub fn optic_colour(self) -> Colour {
        if self.arms.is_empty() { Colour::DARK_OPTIC } else { Colour::LIT_OPTIC }
    }
}

impl Scene<'_> {
    pub fn size(self) -> Size {
        self.contraption.size()
    }

    pub fn look(self, point: Point) -> Look {
        let tile = self.contraption.get(point).unwrap_or_default();
        let sides = |facing: Direction| {
            Beam::new(point, facing).next_beams(tile).map(Beam::facing).chain([facing.reverse()])
        };
        Look {
            tile,
            arms: self.light.facings(point).iter().flat_map(sides).collect(),
            lava: Colour::lava(self.heat(point)),
        }
    }

    /// From 0 for a dark tile to 1 for the front of the light.
    pub fn heat(self, point: Point) -> f32 {
        if self.light.facings(point).is_empty() {
            0.0
        } else if self.light.is_fresh(point) {
            1.0
        } else {
            let shade = f32::from((self.light.lateness(point) * SHADES) as u8);
            0.88 - 0.36 * shade / SHADES
        }
    }

    /// The colour of a point outside the grid: on the rim, that of its entry's count.
    pub fn outside(self, point: Point) -> Colour {
        let counted = self.rim.zip(Rim::entry_from(self.size(), point));
        counted.map_or(Colour::MARGIN, |(rim, entry)| {
            Colour::rim(rim.count(entry) as f32 / rim.most as f32)
        })
    }

    pub fn caption(self) -> String {
        let (count, tiles) = (self.light.energized(), self.size().area());
        format!("{count} of {tiles} tiles energized from {}", self.light.start())
    }
}
