//! A picture in characters, with the colours that the terminal has.

use std::io::{self, Write};

use lavabeam::grid::Point;
use lavabeam::workbench::picture::Scene;
use lavabeam::workbench::picture::palette::Colour;
use lavabeam::workbench::picture::text::{Glyph, Layout};

/// What the terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    None,
    Indexed,
    Full,
}

impl Colours {
    /// The nearest that the terminal has to `colour`.
    pub fn nearest(self, colour: Colour) -> Option<anstyle::Color> {
        let rgb = anstyle::RgbColor::from(<(u8, u8, u8)>::from(colour.rgb()));
        match self {
            Self::None => None,
            Self::Indexed => Some(anstyle_lossy::rgb_to_xterm(rgb).into()),
            Self::Full => Some(rgb.into()),
        }
    }
}

/// Writes the whole of `layout`, a line for each row of cells.
pub fn write(
    scene: Scene<'_>,
    layout: Layout,
    colours: Colours,
    out: &mut impl Write,
) -> io::Result<()> {
    let extent = layout.extent(scene.size());
    for row in 0..extent.rows as i32 {
        let glyphs: Vec<Glyph> = (0..extent.cols as i32)
            .map(|col| layout.glyph(scene, Point::new(row, col), colours != Colours::None))
            .collect();
        let mut line = String::new();
        for run in glyphs.chunk_by(|a, b| (a.ink, a.paper) == (b.ink, b.paper)) {
            let style = anstyle::Style::new()
                .fg_color(colours.nearest(run[0].ink))
                .bg_color(colours.nearest(run[0].paper));
            line += &style.to_string();
            line.extend(run.iter().map(|glyph| glyph.symbol));
        }
        if colours == Colours::None {
            writeln!(out, "{}", line.trim_end())
        } else {
            writeln!(out, "{line}{}", anstyle::Reset)
        }?;
    }
    Ok(())
}
