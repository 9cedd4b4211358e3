//! A picture in characters, with the colours that the terminal has.

use std::io::{self, Write};

use lavabeam::grid::Point;
use lavabeam::{Beam, Contraption};
use lavabeam_draw::light::Wavefront;
use lavabeam_draw::picture::palette::Colour;
use lavabeam_draw::picture::ruler::Ruler;
use lavabeam_draw::picture::text::Layout;
use lavabeam_draw::picture::{Scene, Style};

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
        let [red, green, blue] = colour.rgb();
        let rgb = anstyle::RgbColor(red, green, blue);
        match self {
            Self::None => None,
            Self::Indexed => Some(anstyle_lossy::rgb_to_xterm(rgb).into()),
            Self::Full => Some(rgb.into()),
        }
    }
}

/// Writes the whole of `layout`, with the numbers of its rows and columns.
pub fn write(
    scene: Scene<'_>,
    layout: Layout,
    colours: Colours,
    out: &mut impl Write,
) -> io::Result<()> {
    lines(scene, layout, colours).try_for_each(|line| writeln!(out, "{line}"))
}

/// A tiny grid's rows as one would paste them, each beside the same row with the light of `start`
/// drawn as arrows. The first line numbers the columns.
pub fn beside_rows(contraption: &Contraption, start: Beam, colours: Colours) -> Vec<String> {
    let light = Wavefront::finished(contraption, start);
    let scene = Scene { style: Style::Arrows, ..Scene::new(contraption, &light) };
    // The numbers and the top of the rim come before the first row, and its bottom after the last.
    let rows = format!("\n\n{contraption}\n");
    let width = contraption.size().cols;
    let pairs = rows.lines().zip(lines(scene, Layout::Tiles { width: 2 }, colours));
    let joined =
        pairs.map(|(row, arrows)| format!("{row:width$}    {arrows}").trim_end().to_owned());
    joined.filter(|line| !line.is_empty()).collect()
}

fn lines(scene: Scene<'_>, layout: Layout, colours: Colours) -> impl Iterator<Item = String> {
    let extent = layout.extent(scene.size());
    let ruler = Ruler { layout, tiles: scene.size() };
    let cols = 0..extent.cols as i32;
    let numbers = " ".repeat(Ruler::gutter(scene.size()) + 1) + &ruler.above(cols.clone());
    let rows = (0..extent.rows as i32).map(move |row| {
        let mut line = ruler.beside(row) + " ";
        let mut last_colours = None;
        for col in cols.clone() {
            let glyph = layout.glyph(scene, Point::new(row, col), colours != Colours::None);
            if colours != Colours::None && last_colours != Some((glyph.ink, glyph.paper)) {
                let (ink, paper) = (colours.nearest(glyph.ink), colours.nearest(glyph.paper));
                line += &anstyle::Style::new().fg_color(ink).bg_color(paper).to_string();
                last_colours = Some((glyph.ink, glyph.paper));
            }
            line.push(glyph.symbol);
        }
        if colours == Colours::None {
            line.truncate(line.trim_end().len());
        } else {
            line += &anstyle::Reset.to_string();
        }
        line
    });
    std::iter::once(numbers).chain(rows)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tiny_grid_stands_beside_its_arrows() {
        let lines = beside_rows(&".\\.\n.-.".parse().unwrap(), Beam::PART1, Colours::None);
        assert_eq!(lines, ["           0 1 2", r".\.    0 ► > \ .", ".-.    1   < - >"]);
    }
}
