//! The **short cut** solves part 2 by branch and bound, without finding the components.
//!
//! The [`Hub`] gives every entry a cheap bound. The entry with the highest bound is counted, which
//! rules out all whose bound is lower than its count; then the highest that is left, and so on.
//!
//! Those counts are estimates that can only be too high. So if the winner's is proved exact, it has
//! won. If it can't be proved, or the grid makes the work too long, the short cut gives up.

use fearless_simd::{Level, dispatch};

use super::Maximum;
use super::hub::{GaveUp, Hub, Sizes};
use super::sweep::Sweep;
use crate::memory;

/// Finds the best entry, and counts the entry with the index `asked`. If it gives up, it leaves the
/// strands as they were.
pub fn maximum(
    sweep: &mut Sweep<'_>,
    asked: usize,
    level: Level,
    sizes: Sizes,
) -> Result<Maximum, GaveUp> {
    let found = Hub::find(sweep, asked, level, sizes).and_then(|mut hub| {
        let best = dispatch!(level, _ => best_entry(&mut hub, sizes.batch))?;
        let asked = hub.count(hub.entries[asked])?;
        Ok(Maximum { asked, best: best.index(), most: best.count() })
    });
    found.inspect_err(|_| sweep.strands.iter_mut().for_each(|strand| strand.mark = 0))
}

#[inline(always)]
fn best_entry(hub: &mut Hub<'_>, batch: usize) -> Result<Score, GaveUp> {
    let entries = hub.entries;
    let mut best = Score::new(0, 0);
    let mut rivals = memory::with_room(entries.len().min(batch))?;
    for (first, starts) in (0..).step_by(batch).zip(entries.chunks(batch)) {
        let bounds = (first..).zip(hub.bounds(starts)?);
        rivals.clear();
        rivals.extend(bounds.map(|(index, &bound)| Score::new(bound, index)));
        while let Some(&favourite) = rivals.iter().max().filter(|&&bound| bound > best) {
            let index = favourite.index();
            best = best.max(Score::new(hub.estimate(entries[index], best.count())?, index));
            rivals.retain(|&bound| best < bound && bound < favourite);
            hub.spend(rivals.len() as u64)?;
        }
    }
    if hub.estimate_is_exact(entries[best.index()])? { Ok(best) } else { Err(GaveUp) }
}

/// An entry's count or bound, and its index, in one number that is quick to compare. The greater
/// score is the better entry: the one with the larger count, or of two equal ones the earlier.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Score(u64);

impl Score {
    fn new(count: u32, index: usize) -> Self {
        Self(u64::from(count) << 32 | u64::from(u32::MAX - index as u32))
    }

    fn count(self) -> u32 {
        (self.0 >> 32) as u32
    }

    fn index(self) -> usize {
        (u32::MAX - self.0 as u32) as usize
    }
}
