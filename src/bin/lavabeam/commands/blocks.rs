//! Lays out the blocks of an explanation or a report for the terminal.

use std::io::{self, Write};

use lavabeam::workbench::blocks::{Block, Tone};

use crate::terminal::console::{self, BAD, BOLD, GOOD, printable};
use crate::terminal::paint;

const WIDTH: usize = 80;

pub fn write(out: &mut impl Write, blocks: &[Block]) -> io::Result<()> {
    // A file's name or a path is better too long than broken.
    let fill = |text: &str| {
        let options = textwrap::Options::new(WIDTH)
            .break_words(false)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        textwrap::fill(&printable(text), options)
    };
    let mut previous = None;
    for block in blocks {
        if !matches!(previous.replace(block), None | Some(Block::Heading(_))) {
            writeln!(out)?;
        }
        match block {
            Block::Verdict(tone, text) => {
                let style = match tone {
                    Tone::Good => GOOD,
                    Tone::Bad => BAD,
                    Tone::Neutral => BOLD,
                };
                writeln!(out, "{style}{}{style:#}", fill(text))?;
            }
            Block::Heading(text) => writeln!(out, "{BOLD}{text}{BOLD:#}")?,
            Block::Text(text) => writeln!(out, "{}", fill(text))?,
            Block::Diagram(text) => writeln!(out, "{}", textwrap::indent(text, "  "))?,
            Block::Figure { contraption, start, caption } => {
                for line in paint::beside_rows(contraption, *start, console::colours()) {
                    writeln!(out, "{}", format!("  {line}").trim_end())?;
                }
                writeln!(out, "  {caption}")?;
            }
            Block::Output { title, lines } => {
                writeln!(out, "{title}:")?;
                lines.iter().try_for_each(|line| writeln!(out, "  | {}", printable(line)))?;
            }
        }
    }
    Ok(())
}
