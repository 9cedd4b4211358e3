//! `lavabeam show`.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use lavabeam::grid::{Directions, Point, Size};
use lavabeam::unstable::{ensure_room, try_trace};
use lavabeam::{Contraption, OutOfMemory, try_answers};
use lavabeam_draw::light::{Rim, Wavefront};
use lavabeam_draw::picture::ruler::Ruler;
use lavabeam_draw::picture::text::Layout;
use lavabeam_draw::picture::{Focus, Scene, Style, animation, diagram, raster, svg};

use crate::commands::start::Start;
use crate::failure::{Failure, Result};
use crate::files::save::save;
use crate::files::source::Source;
use crate::terminal::console;
use crate::terminal::paint::{self, Colours};
use crate::terminal::progress;

/// Draw the beams in the terminal, or as SVG, PNG or GIF
#[derive(clap::Args)]
#[command(
    after_help = r"In the terminal, beams are thin lines (─ │ ┼), lit mirrors are heavy corners (┓ ┗ ┛ ┏, or ╲ ╱ if lit
on both sides), lit splitters are heavy bars (┨ ┯), and dark optics stay / \ | -. The rim round the
grid is brighter where an entry energizes more, and pink at the best. The tile of --to is
turquoise, and × if it stays dark. Rows and columns count from 0.

Examples:
  lavabeam show input.txt --best
  lavabeam show input.txt --best --hide-answers -o lava.png
  lavabeam show input.txt --from 0,3,down -o lava.gif
  lavabeam show input.txt --to 40,17 --style arrows
  lavabeam show input.txt --style energized | diff - my-map.txt"
)]
pub struct Args {
    /// The grid, or - for standard input; with neither and nothing piped in, a sample
    file: Option<PathBuf>,
    #[command(flatten)]
    start: Start,
    /// Draw only a shortest route of the light to this tile; if it stays dark, draw all the light
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    to: Option<Point>,
    /// What to draw; piped, arrows and energized are the bare grid, to compare with your own
    #[arg(long, default_value = "beams")]
    style: StyleName,
    /// Leave the count out of the caption, so that the picture gives no answer away
    #[arg(long)]
    hide_answers: bool,
    /// Write a picture: .svg, .png, or an animated .gif
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum StyleName {
    /// The paths of the light, and the optics
    Beams,
    /// The way that the light goes, as in the puzzle: ^ > v <, or the number of ways
    Arrows,
    /// Only which tiles are energized
    Energized,
}

impl From<StyleName> for Style {
    fn from(name: StyleName) -> Self {
        match name {
            StyleName::Beams => Self::Beams,
            StyleName::Arrows => Self::Arrows,
            StyleName::Energized => Self::Energized,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum FileKind {
    Svg,
    Png,
    Gif,
}

pub fn run(args: &Args) -> Result {
    let format = args.output.as_deref().map(FileKind::of).transpose()?;
    let source = Source::or_sample(args.file.as_deref());
    let contraption = source.load()?;
    let start = args.start.on(&contraption)?;
    if let Some(target) = args.to {
        contraption.tile(target).map_err(Failure::new)?;
    }
    if format == Some(FileKind::Svg) {
        svg::check(contraption.size()).map_err(Failure::new)?;
    }

    let (style, tiles) = (Style::from(args.style), contraption.size().area());
    let is_bare = format.is_none() && style != Style::Beams && !io::stdout().is_terminal();
    // Without colour a rim beside the tiles is hard to tell from them.
    let has_rim = format.is_some() || !is_bare && console::colours() != Colours::None;
    let too_large = |error: OutOfMemory| source.failure(error);
    let rim = has_rim.then(|| progress::during(tiles, "counting", || Rim::new(&contraption)));
    let rim = rim.transpose().map_err(too_large)?;
    let start = match (start, &rim) {
        (Some(start), _) => start,
        (None, Some(rim)) => rim.best,
        (None, None) => {
            progress::during(tiles, "solving", || try_answers(&contraption))
                .map_err(too_large)?
                .best
        }
    };

    if is_bare && args.to.is_none() {
        // Neither time nor routes show here, so the plain trace knows enough.
        let trace = progress::during(tiles, "tracing", || try_trace(&contraption, start));
        let trace = trace.map_err(too_large)?;
        return print_bare(&contraption, style, |point| trace.directions()[point]);
    }
    let light = progress::during(tiles, "tracing", || {
        Wavefront::try_finished(&contraption, start, rim.as_ref())
    });
    let light = light.map_err(too_large)?;
    let route = args.to.map_or(Ok(None), |target| light.route_to(target)).map_err(too_large)?;
    let scene = Scene {
        rim: rim.as_ref(),
        style,
        focus: route.as_ref().map_or(Focus::All, Focus::OnlyRoute),
        dark_target: if route.is_none() { args.to } else { None },
        hides_count: args.hide_answers,
        ..Scene::new(&contraption, &light)
    };
    match args.output.as_deref().zip(format) {
        Some((path, format)) => save(path, &format.encode(scene)?)?,
        None if is_bare => print_bare(&contraption, style, |point| scene.facings(point))?,
        None => print(scene)?,
    }
    if let Some(target) = scene.dark_target {
        // The status tells a script that what was drawn is no route.
        return Err(Failure::new(format!("{target} stays dark: no light from {start} reaches it")));
    }
    Ok(())
}

impl FileKind {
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

    fn encode(self, scene: Scene<'_>) -> Result<Vec<u8>> {
        // An animation takes a while however small the grid.
        let _spinner = progress::spinner("drawing");
        let bytes = match self {
            Self::Svg => svg::svg(scene).map(String::into_bytes).map_err(io::Error::other),
            Self::Png => raster::png(scene),
            Self::Gif => animation::gif(scene),
        };
        bytes.map_err(|error| Failure::new(format!("can't draw the picture: {error}")))
    }
}

/// A character for each tile and nothing else, as in the puzzle's text.
fn print_bare(
    contraption: &Contraption,
    style: Style,
    facings_at: impl Fn(Point) -> Directions,
) -> Result {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let Size { rows, cols } = contraption.size();
    for row in 0..rows as i32 {
        for point in (0..cols as i32).map(|col| Point::new(row, col)) {
            let symbol = if style == Style::Arrows {
                diagram::arrows(contraption.get(point).unwrap_or_default(), facings_at(point))
            } else {
                diagram::energized(facings_at(point))
            };
            out.write_all(&[symbol as u8])?;
        }
        out.write_all(b"\n")?;
    }
    Ok(out.flush()?)
}

fn print(scene: Scene<'_>) -> Result {
    const BYTES_A_CELL: usize = 10;
    let layout = layout_for(scene.size());
    // A line is built whole, and one of a piped grid can be very long.
    ensure_room(BYTES_A_CELL * layout.extent(scene.size()).cols).map_err(Failure::new)?;
    // This stream also speaks to the consoles of Windows, which may not know escape sequences.
    let mut out = BufWriter::new(anstream::stdout().lock());
    paint::write(scene, layout, console::colours(), &mut out)?;
    writeln!(out, "{}", scene.caption())?;
    Ok(out.flush()?)
}

/// Every tile, unless the terminal is too narrow for that.
fn layout_for(tiles: Size) -> Layout {
    /// The note, the column numbers, the caption and the next prompt.
    const OTHER_LINES: usize = 6;
    let window = console::window();
    let cols = window.map_or(80, |window| window.cols).saturating_sub(Ruler::gutter(tiles) + 1);
    let layout = Layout::tiles(tiles, cols);
    let Some(window) = window.filter(|_| layout.extent(tiles).cols > cols) else { return layout };
    console::note(
        "the grid is wider than the terminal, so this is an overview; for every tile, \
         use `lavabeam explore`, add `-o FILE.png`, or pipe into `less -S`",
    );
    Layout::overview(tiles, Size::new(window.rows.saturating_sub(OTHER_LINES).max(10), cols))
}
