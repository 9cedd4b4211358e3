//! Every entry's count, as CSV or JSON.

use std::io::{self, Write};

use lavabeam::EntryCount;

/// The text around the four fields. A thin grid has millions of entries, and neither `write!` nor
/// a serializer keeps up with the engine there.
struct Template {
    head: &'static str,
    around: [&'static str; 5],
    between: &'static str,
    tail: &'static str,
}

const CSV: Template = Template {
    head: "row,col,facing,energized\n",
    around: ["", ",", ",", ",", ""],
    between: "\n",
    tail: "\n",
};

const JSON: Template = Template {
    head: "[",
    around: [r#"{"row":"#, r#","col":"#, r#","facing":""#, r#"","energized":"#, "}"],
    between: ",",
    tail: "]\n",
};

pub fn write_csv(counts: impl Iterator<Item = EntryCount>, out: &mut impl Write) -> io::Result<()> {
    write(&CSV, counts, out)
}

pub fn write_json(
    counts: impl Iterator<Item = EntryCount>,
    out: &mut impl Write,
) -> io::Result<()> {
    write(&JSON, counts, out)
}

#[inline(always)]
fn write(
    format: &Template,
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
