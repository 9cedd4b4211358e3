//! Lays out the blocks of an explanation or a report for the terminal.

use std::io::{self, Write};

use anstyle::Style;
use lavabeam_diagnose::blocks::{Block, Figure, Tone};

use crate::terminal::console::{self, BAD, BOLD, GOOD, filled, printable};
use crate::terminal::paint;

const WIDTH: usize = 80;

pub fn write(out: &mut impl Write, blocks: &[Block]) -> io::Result<()> {
    let mut previous = None;
    for block in blocks {
        if !matches!(previous.replace(block), None | Some(Block::Heading(_))) {
            writeln!(out)?;
        }
        writeln!(out, "{}", laid_out(block))?;
    }
    Ok(())
}

fn laid_out(block: &Block) -> String {
    match block {
        Block::Verdict(tone, text) => {
            let style = style(*tone).bold();
            format!("{style}{}{style:#}", filled(&printable(text), WIDTH))
        }
        Block::Heading(text) => format!("{BOLD}{text}{BOLD:#}"),
        Block::Text(text) => filled(&printable(text), WIDTH),
        Block::Checklist(items) => checklist(items),
        Block::Diagram(text) => textwrap::indent(text, "  "),
        Block::Figure(figure) => drawn(figure),
        Block::Output { title, lines } => {
            let quoted = lines.iter().map(|line| format!("  | {}", printable(line)));
            [format!("{title}:")].into_iter().chain(quoted).collect::<Vec<_>>().join("\n")
        }
    }
}

fn style(tone: Tone) -> Style {
    match tone {
        Tone::Good => GOOD,
        Tone::Bad => BAD,
        Tone::Neutral => Style::new(),
    }
}

fn checklist(items: &[(String, Tone)]) -> String {
    // Lines of equal length, as far as they fit.
    let length: usize = items.iter().map(|(name, _)| name.len() + 4).sum();
    let per_line = items.len().div_ceil(length.div_ceil(WIDTH - 6).max(1)).max(1);
    let marked = |(name, tone): &(String, Tone)| {
        let mark = match tone {
            Tone::Good => '✓',
            Tone::Bad => '✗',
            Tone::Neutral => '·',
        };
        format!("  {0}{mark} {name}{0:#}", style(*tone))
    };
    let lines = items.chunks(per_line).map(|items| items.iter().map(marked).collect());
    lines.collect::<Vec<String>>().join("\n")
}

fn drawn(Figure { contraption, start, caption }: &Figure) -> String {
    let mut lines = paint::beside_rows(contraption, *start, console::colours());
    lines.push(filled(caption, WIDTH - 4));
    textwrap::indent(&lines.join("\n"), "  ")
}
