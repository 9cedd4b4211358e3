//! `lavabeam entries`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use lavabeam_draw::entries::{write_csv, write_json};

use crate::failure::Result;
use crate::files::source::Source;
use crate::terminal::progress;

/// Print every entry's count, as CSV
#[derive(clap::Args)]
#[command(after_help = "\
The order is the top, right, bottom and left edge, each by ascending index.

Examples:
  lavabeam entries input.txt > counts.csv
  lavabeam entries input.txt | sort -t, -k4 -nr | head")]
pub struct Args {
    /// The grid; - or nothing reads standard input
    file: Option<PathBuf>,
    /// Print a JSON array instead
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result {
    let source = Source::new(args.file.as_deref())?;
    let contraption = source.load()?;
    let counts = progress::during(contraption.size().area(), "counting", || {
        lavabeam::try_entry_counts(&contraption).map_err(|error| source.failure(error))
    })?;
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    if args.json { write_json(counts, &mut out) } else { write_csv(counts, &mut out) }?;
    Ok(out.flush()?)
}
