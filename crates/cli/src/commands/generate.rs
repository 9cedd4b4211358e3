//! `lavabeam generate`.

use std::io::{self, BufWriter, IsTerminal, Write};

use lavabeam::grid::Size;

use crate::failure::{Failure, Result};
use crate::terminal::progress;

/// Make up a grid, by default of the size and density of a real input
#[derive(clap::Args)]
#[command(after_help = "\
The same options give the same bytes on every platform and in every release.

Examples:
  lavabeam generate --seed 7 > grid.txt
  lavabeam generate --size 20x60 --density 0.25
  lavabeam generate --size 10000 | lavabeam")]
pub struct Args {
    /// The side of a square, or rows by columns as in 20x60; at most 2^28 tiles
    #[arg(long, value_name = "N|ROWSxCOLS", default_value = "110", value_parser = parse_size)]
    size: Size,
    /// The share of tiles that are mirrors or splitters, from 0 to 1
    #[arg(long, value_name = "D", default_value_t = 0.1, allow_negative_numbers = true)]
    density: f64,
    /// Picks the grid
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> Result {
    // Made first, since the grid may take the last of the memory.
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let make = || lavabeam::generate(args.size, args.density, args.seed);
    let contraption =
        progress::during(args.size.area(), "generating", make).map_err(Failure::new)?;
    // On a terminal the rows themselves show the progress.
    let amount = if io::stdout().is_terminal() { 0 } else { args.size.area() };
    progress::during(amount, "writing", || {
        write!(out, "{contraption}")?;
        Ok(out.flush()?)
    })
}

fn parse_size(text: &str) -> std::result::Result<Size, &'static str> {
    let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side = |text: &str| {
        text.parse().map_err(|_| "expected a side such as 110, or ROWSxCOLS such as 20x60")
    };
    Ok(Size::new(side(rows)?, side(cols)?))
}
