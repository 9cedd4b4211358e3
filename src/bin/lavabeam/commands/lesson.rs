//! What `explain` and `check` both print: a mistake in words, and a small grid with its beams.

use std::io::{self, Write};

use lavabeam::Beam;
use lavabeam::workbench::Part;
use lavabeam::workbench::diagnose::{Puzzle, Variant};

use crate::terminal::console::{self, BOLD};
use crate::terminal::paint;

/// Up to this side, a grid and its picture fit side by side in 80 columns.
const LARGEST_DRAWN: usize = 22;

/// The variants of each mistake, together.
pub fn by_mistake<'a>(
    variants: &'a [&'static Variant],
) -> impl Iterator<Item = &'a [&'static Variant]> {
    variants.chunk_by(|a, b| a.mistake.id == b.mistake.id)
}

pub fn ids(variants: &[&'static Variant]) -> Vec<&'static str> {
    by_mistake(variants).map(|variants| variants[0].mistake.id).collect()
}

/// Describes the mistake that `variants` share.
pub fn mistake(out: &mut impl Write, variants: &[&Variant]) -> io::Result<()> {
    let mistake = variants[0].mistake;
    let mut details: Vec<&str> = variants.iter().map(|variant| variant.detail.as_str()).collect();
    details.dedup();
    writeln!(out, "\n{BOLD}{}{BOLD:#}", mistake.id)?;
    let here = (details != [""]).then(|| format!("Here: {}.", details.join("; or ")));
    for text in [Some(mistake.what.into()), here, Some(format!("To mend it: {}", mistake.mend))]
        .into_iter()
        .flatten()
    {
        writeln!(out, "{}", textwrap::indent(&textwrap::fill(&text, 76), "  "))?;
    }
    Ok(())
}

/// Prints the rows beside the right beams of `part`, and says whether the grid was small enough.
pub fn grid(out: &mut impl Write, puzzle: &Puzzle, part: Part) -> io::Result<bool> {
    let size = puzzle.size();
    if size.rows.max(size.cols) > LARGEST_DRAWN {
        return Ok(false);
    }
    let start = if part == Part::One { Beam::PART1 } else { puzzle.answers.best };
    for line in paint::beside_rows(&puzzle.contraption, start, console::colours()) {
        writeln!(out, "    {line}")?;
    }
    writeln!(out, "  Drawn: the right beams of part {part}, from {start}.")?;
    Ok(true)
}
