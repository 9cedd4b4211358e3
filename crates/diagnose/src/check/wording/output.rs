//! What a solver printed, cut down to a few lines.

use crate::blocks::Block;
use crate::check::connect::lines;
use crate::check::host::{Ending, Run};

/// Lines from each end of an error: languages differ in where they put the cause.
const OF_AN_ERROR: usize = 4;
/// Lines from the end of other output.
const OF_THE_END: usize = 4;

/// How a run ended, and the end of what it printed.
pub fn ending(run: &Run) -> Vec<Block> {
    let (stdout, stderr) = (filled_lines(&run.stdout), filled_lines(&run.stderr));
    let how = match &run.ending {
        Ending::Succeeded => None,
        Ending::Failed(how) => Some(format!("It ended with {how}")),
        Ending::TimedOut => Some(format!("It was stopped after {:.1?}", run.elapsed)),
    };
    let mut blocks = Vec::new();
    if !stdout.is_empty() {
        blocks.push(quoted("It printed", &shortened(stdout.clone(), 0, OF_THE_END)));
    }
    match how {
        Some(how) if stderr.is_empty() => blocks.push(Block::Text(format!("{how}."))),
        Some(how) => blocks.push(quoted(
            &format!("{how}, and this on standard error"),
            &shortened(stderr, OF_AN_ERROR, OF_AN_ERROR),
        )),
        None if !stdout.is_empty() => {}
        None if stderr.is_empty() => blocks.push(Block::text("It printed nothing.")),
        None => {
            blocks.push(quoted("It printed, on standard error", &shortened(stderr, 0, OF_THE_END)));
        }
    }
    blocks
}

pub fn quoted(title: &str, lines: &[String]) -> Block {
    const COLUMNS: usize = 160;
    let cut = |line: &String| line.replace('\t', "    ").chars().take(COLUMNS).collect();
    Block::Output { title: title.into(), lines: lines.iter().map(cut).collect() }
}

fn filled_lines(stream: &str) -> Vec<String> {
    // Node's own frames would push the solver's out of sight.
    let is_telling = |line: &String| !line.trim().is_empty() && !line.contains("node:internal/");
    lines(stream).into_iter().filter(is_telling).collect()
}

fn shortened(mut lines: Vec<String>, from_start: usize, from_end: usize) -> Vec<String> {
    if lines.len() > from_start + from_end + 1 {
        lines.splice(from_start..lines.len() - from_end, ["…".into()]);
    }
    lines
}
