//! `lavabeam entries`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use lavabeam::EntryCount;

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

/// The text around the four fields. A thin grid has millions of entries, and neither `write!` nor
/// a serializer keeps up with the engine there.
struct Format {
    head: &'static str,
    around: [&'static str; 5],
    between: &'static str,
    tail: &'static str,
}

const CSV: Format = Format {
    head: "row,col,facing,energized\n",
    around: ["", ",", ",", ",", ""],
    between: "\n",
    tail: "\n",
};

const JSON: Format = Format {
    head: "[",
    around: [r#"{"row":"#, r#","col":"#, r#","facing":""#, r#"","energized":"#, "}"],
    between: ",",
    tail: "]\n",
};

pub fn run(args: &Args) -> Result {
    let source = Source::new(args.file.as_deref())?;
    let contraption = source.load()?;
    let counts = progress::during(contraption.size().area(), "counting", || {
        lavabeam::try_entry_counts(&contraption).map_err(|error| source.failure(error))
    })?;
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    if args.json { write(&JSON, counts, &mut out) } else { write(&CSV, counts, &mut out) }?;
    Ok(out.flush()?)
}

#[inline(always)]
fn write(
    format: &Format,
    counts: impl Iterator<Item = EntryCount>,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut digits = itoa::Buffer::new();
    let mut put = |text: &str| out.write_all(text.as_bytes());
    put(format.head)?;
    for (index, EntryCount { entry, energized, .. }) in counts.enumerate() {
        if index > 0 {
            put(format.between)?;
        }
        put(format.around[0])?;
        put(digits.format(entry.point().row))?;
        put(format.around[1])?;
        put(digits.format(entry.point().col))?;
        put(format.around[2])?;
        put(entry.facing().name())?;
        put(format.around[3])?;
        put(digits.format(energized))?;
        put(format.around[4])?;
    }
    put(format.tail)
}
