//! Lays out the blocks of an explanation or a report for the terminal.

use std::io::{self, Write};

use anstyle::Style;
use lavabeam_diagnose::blocks::{Block, Figure, Tone};
use textwrap::core::display_width;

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
        Block::Figure(figure) => drawn(figure, WIDTH),
        Block::Pair([left, right]) => beside(&drawn(left, WIDTH / 2), &drawn(right, WIDTH / 2)),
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
    const PER_LINE: usize = 6;
    let marked = |(name, tone): &(String, Tone)| {
        let mark = match tone {
            Tone::Good => '✓',
            Tone::Bad => '✗',
            Tone::Neutral => '·',
        };
        format!("  {0}{mark} {name}{0:#}", style(*tone))
    };
    let lines = items.chunks(PER_LINE).map(|items| items.iter().map(marked).collect());
    lines.collect::<Vec<String>>().join("\n")
}

fn drawn(Figure { contraption, start, caption }: &Figure, width: usize) -> String {
    let mut lines = paint::beside_rows(contraption, *start, console::colours());
    lines.push(filled(caption, width - 4));
    textwrap::indent(&lines.join("\n"), "  ")
}

fn beside(left: &str, right: &str) -> String {
    let (left, right): (Vec<&str>, Vec<&str>) = (left.lines().collect(), right.lines().collect());
    let joined = (0..left.len().max(right.len())).map(|index| {
        let [left, right] =
            [&left, &right].map(|lines| lines.get(index).copied().unwrap_or_default());
        let gap = " ".repeat((WIDTH / 2).saturating_sub(display_width(left)));
        format!("{left}{gap}{right}").trim_end().to_owned()
    });
    joined.collect::<Vec<_>>().join("\n")
}
