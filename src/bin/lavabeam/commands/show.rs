//! `lavabeam show`.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use lavabeam::grid::{Grid, Point, Size};
use lavabeam::workbench::light::{Rim, Wavefront};
use lavabeam::workbench::picture::text::Layout;
use lavabeam::workbench::picture::{Scene, Style, animation, raster, svg};

use crate::commands::start::Start;
use crate::failure::{Failure, Result};
use crate::files::save::save;
use crate::files::source::Source;
use crate::terminal::paint::{self, Colours};
use crate::terminal::{console, progress};

/// Draw the beams in the terminal, or as SVG, PNG or GIF
#[derive(clap::Args)]
#[command(
    after_help = r"In the terminal, beams are thin lines (─ │ ┼), lit mirrors are heavy corners (┓ ┗ ┛ ┏, or ╲ ╱ if lit
on both sides), lit splitters are heavy bars (┨ ┯), and dark optics stay / \ | -. The rim round the
grid is brighter where an entry energizes more.

Examples:
  lavabeam show input.txt --best
  lavabeam show input.txt --best -o lava.png
  lavabeam show input.txt --from 0,3,down -o lava.gif
  lavabeam show input.txt --style energized | diff - my-map.txt"
)]
pub struct Args {
    /// The grid; - or nothing reads standard input
    file: Option<PathBuf>,
    #[command(flatten)]
    start: Start,
    /// What to draw; piped, energized is a bare map of # and . to compare with your own
    #[arg(long, default_value = "beams")]
    style: StyleName,
    /// Write a picture: .svg, .png, or an animated .gif
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum StyleName {
    /// The paths of the light, and the optics
    Beams,
    /// Only which tiles are energized
    Energized,
}

impl From<StyleName> for Style {
    fn from(name: StyleName) -> Self {
        match name {
            StyleName::Beams => Self::Beams,
            StyleName::Energized => Self::Energized,
        }
    }
}

#[derive(Clone, Copy)]
enum Format {
    Svg,
    Png,
    Gif,
}

pub fn run(args: &Args) -> Result {
    let output = args
        .output
        .as_deref()
        .map(|path| Format::of(path).map(|format| (path, format)))
        .transpose()?;
    let contraption = Source::new(args.file.as_deref())?.load()?;
    let tiles = contraption.size().area();
    if matches!(output, Some((_, Format::Svg))) && tiles > svg::MAX_TILES {
        let most = svg::MAX_TILES;
        return Err(Failure::new(format!(
            "{tiles} tiles are too many for SVG, which takes {most}; a .png scales to any size"
        )));
    }
    let (rim, light) = progress::during(tiles, "tracing", || -> Result<(Rim, Wavefront)> {
        let rim = Rim::new(&contraption);
        let start = args.start.on(&contraption, &rim)?;
        Ok((rim, Wavefront::finished(&contraption, start)))
    })?;
    let scene = Scene {
        contraption: &contraption,
        light: &light,
        rim: Some(&rim),
        style: args.style.into(),
    };

    let Some((path, format)) = output else { return print(scene) };
    // An animation takes a while however small the grid.
    let bytes = progress::during(usize::MAX, "drawing", || format.encode(scene));
    save(path, &bytes.map_err(|error| Failure::new(format!("can't draw the picture: {error}")))?)
}

impl Format {
    fn of(path: &Path) -> Result<Self> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("svg") => Ok(Self::Svg),
            Some("png") => Ok(Self::Png),
            Some("gif") => Ok(Self::Gif),
            _ => Err(Failure::new(format!(
                "{}: unknown kind of picture; end the name in .svg, .png or .gif",
                console::name(path)
            ))),
        }
    }

    fn encode(self, scene: Scene<'_>) -> io::Result<Vec<u8>> {
        match self {
            Self::Svg => svg::svg(scene).map(String::into_bytes).map_err(io::Error::other),
            Self::Png => raster::png(scene),
            Self::Gif => animation::gif(scene),
        }
    }
}

fn print(scene: Scene<'_>) -> Result {
    let mut out = BufWriter::new(io::stdout().lock());
    let window = console::window();
    if scene.style == Style::Energized && !io::stdout().is_terminal() {
        let mark = |point: Point| if scene.light.facings(point).is_empty() { '.' } else { '#' };
        write!(out, "{}", Grid::from_fn(scene.size(), mark))?;
        return Ok(out.flush()?);
    }

    let mut layout = Layout::tiles(scene.size(), window.map_or(80, |window| window.cols));
    if let Some(window) = window.filter(|window| layout.extent(scene.size()).cols > window.cols) {
        console::note(
            "the grid is wider than the terminal, so this is an overview; for every tile, \
             use `lavabeam explore`, add `-o FILE.png`, or pipe into `less -S`",
        );
        layout = Layout::overview(
            scene.size(),
            Size::new(window.rows.saturating_sub(5).max(10), window.cols),
        );
    }
    let colours = console::colours();
    // Without colour a rim beside the tiles is hard to tell from them.
    let rim = scene.rim.filter(|_| colours != Colours::None);
    paint::write(Scene { rim, ..scene }, layout, colours, &mut out)?;
    writeln!(out, "{}", scene.caption())?;
    Ok(out.flush()?)
}
