//! A census, or survey, of the places where part 2 starts, given a model of its tracing.
//!
//! Part 2 prints the best count among its starts. So a start that would have counted more than was
//! printed is **ruled out**, and one that alone could have counted as much is **proven**. For each
//! start that is neither, we find a grid on which it beats all the others, and run the solver on that.

use std::collections::HashSet;

use super::evidence::Evidence;
use crate::Part;
use crate::mistakes::grids::{self, every_start, is_entry, square};
use crate::mistakes::{End, EntriesFinding, Simulator, Start, Tracer};
use crate::observation::{Observation, Stopped, Subject};
use lavabeam::grid::Size;
use lavabeam::{Beam, Contraption};

/// The count of a start that hangs: more than any that was printed.
const ENDLESS: isize = isize::MAX / 2;

#[derive(Clone)]
pub struct Census {
    /// The starts that are proven.
    pub finding: EntriesFinding,
    /// Those, and any that are neither proven nor ruled out.
    pub possible: Vec<Start>,
}

/// What the runs so far say about each of [`every_start`].
pub struct Tally {
    tracer: Tracer,
    size: Size,
    /// By how much the solver miscounts from each start, unless it is ruled out.
    errors: Vec<Option<isize>>,
    rows: Vec<Row>,
}

struct Row {
    counts: Vec<isize>,
    printed: isize,
}

/// Runs, for each entry, a grid on which that entry beats every other start.
pub async fn try_each_entry(
    subject: &mut impl Subject,
    evidence: &mut Evidence,
) -> Result<(), Stopped> {
    let side = evidence.scope.side;
    for entry in square(side).edge_positions() {
        evidence.observe(subject, &grids::won_by(side, Beam(entry))).await?;
    }
    Ok(())
}

/// Nothing if the starts are the entries, or if some entry can be neither proven nor ruled out.
pub async fn take(
    subject: &mut impl Subject,
    evidence: &mut Evidence,
    tracer: Tracer,
) -> Result<Option<Census>, Stopped> {
    let Some(mut tally) = Tally::new(evidence, tracer, 0) else { return Ok(None) };
    let size = tally.size;
    let grid = |index| grids::random(size, [0.15, 0.3, 0.45][index % 3], 1, index);
    let mut stock: Vec<(Contraption, Vec<isize>)> = (0..150_000 / size.area())
        .map(|index| (grid(index), counts(tracer, &grid(index))))
        .filter(|(_, counts)| !counts.contains(&ENDLESS))
        .collect();
    stock.sort_by_cached_key(|(grid, _)| grids::optics(grid).len());

    loop {
        let proven: HashSet<usize> = tally.proofs().collect();
        let is_news = |(_, counts): &(_, Vec<isize>)| {
            tally.sole_winner(counts).is_some_and(|(start, _)| !proven.contains(&start))
        };
        let Some(index) = stock.iter().position(is_news) else { break };
        let (grid, _) = stock.remove(index);
        if let Some(seen) = evidence.observe(subject, &grid).await? {
            tally.add(&seen);
        }
        if tally.misses() > 0 {
            return Ok(None);
        }
    }
    Ok(tally.census())
}

impl Tally {
    /// There is none if it has more than `most` [`Self::misses`]. Most tracers show that on a few grids.
    pub fn new(evidence: &Evidence, tracer: Tracer, most: usize) -> Option<Self> {
        let size = square(evidence.scope.side);
        // An entry may be off by one either way. Any other start counts rightly, or isn't tried.
        let errors =
            every_start(size).map(|start| Some(isize::from(is_entry(size, start)))).collect();
        let mut tally = Self { tracer, size, errors, rows: Vec::new() };
        for some in evidence.observations.chunks(4) {
            for seen in some {
                tally.add(seen);
            }
            if tally.misses() > most {
                return None;
            }
        }
        Some(tally)
    }

    /// The runs whose answer no start that is left would give.
    pub fn misses(&self) -> usize {
        let best = |row: &Row| self.scores(&row.counts).map(|(_, score)| score).max();
        self.rows.iter().filter(|row| best(row).unwrap_or(0) != row.printed).count()
    }

    fn add(&mut self, seen: &Observation) {
        let Some(printed) = seen.count(Part::Two).filter(|_| seen.puzzle.size() == self.size)
        else {
            return;
        };
        let printed = printed.rounded().clamp(-1, i64::from(i32::MAX)) as isize;
        let counts = counts(self.tracer, &seen.puzzle.contraption);
        for ((start, error), count) in every_start(self.size).zip(&mut self.errors).zip(&counts) {
            let least = if is_entry(self.size, start) { -1 } else { 0 };
            *error = error.map(|error| error.min(printed - count)).filter(|&error| error >= least);
        }
        self.rows.push(Row { counts, printed });
    }

    /// What the solver would count from each start that is left.
    fn scores(&self, counts: &[isize]) -> impl Iterator<Item = (usize, isize)> {
        let score = |(start, (count, error)): (usize, (&isize, &Option<isize>))| {
            Some((start, count + (*error)?))
        };
        counts.iter().zip(&self.errors).enumerate().filter_map(score)
    }

    fn sole_winner(&self, counts: &[isize]) -> Option<(usize, isize)> {
        let (winner, best) = self.scores(counts).max_by_key(|&(_, score)| score)?;
        self.scores(counts)
            .all(|(start, score)| start == winner || score < best)
            .then_some((winner, best))
    }

    /// The starts that some run proves.
    fn proofs(&self) -> impl Iterator<Item = usize> {
        self.rows.iter().filter_map(|row| {
            let (winner, score) = self.sole_winner(&row.counts)?;
            (score == row.printed).then_some(winner)
        })
    }

    fn census(&self) -> Option<Census> {
        let beams: Vec<Beam> = every_start(self.size).collect();
        let proven: HashSet<Beam> = self.proofs().map(|start| beams[start]).collect();
        let left = beams
            .iter()
            .zip(&self.errors)
            .filter_map(|(&beam, &error)| Some(Start { beam, error: error? }));
        let possible: Vec<Start> = left.collect();
        let (starts, unproven): (Vec<Start>, Vec<Start>) =
            possible.iter().partition(|start| proven.contains(&start.beam));

        let finding = EntriesFinding { side: self.size.rows, starts };
        // If every entry is off, the fault is in the counting and not in the entries. If most are off
        // from a tracer that is itself wrong, they only undo a mistake that the solver doesn't make.
        let (off, entries) = (finding.miscounted().len(), self.size.edge_positions().count());
        let is_misfit = off == entries || 2 * off > entries && self.tracer != Tracer::right();
        let is_complete = unproven.iter().all(|start| !is_entry(self.size, start.beam));
        // With no start proven, a number that never changes would fit.
        let is_measured = is_complete && !finding.starts.is_empty();
        (finding.has_fault() && is_measured && !is_misfit).then_some(Census { finding, possible })
    }
}

/// For each of [`every_start`].
fn counts(tracer: Tracer, grid: &Contraption) -> Vec<isize> {
    let mut simulator = Simulator::new(tracer, &grid.to_grid().into());
    let count = |start| {
        let prediction = simulator.trace(start);
        if prediction.end < End::Overflowed { prediction.count as isize } else { ENDLESS }
    };
    every_start(grid.size()).map(count).collect()
}
