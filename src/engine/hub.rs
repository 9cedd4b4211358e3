//! In a random grid most entries reach one huge tangle of loops, the **hub**, and light little else.
//!
//! So the hub's light is flooded and painted only once. What an entry lights besides is its
//! **remainder**. Its count is at most the hub's plus the remainder's summed length, and laying the
//! remainder over the hub's light makes that exact.
//!
//! But the hub is only a guess: one strand, the **seed**, and all that it lights. An entry that
//! meets this light need not light all of it, so until a search from the entry has found the seed,
//! its count is an **estimate** that may be too high.
//!
//! Where there is no hub or there are many, the remainders are large and overlap. All work is
//! therefore paid for from a credit, in proportion to the grid and its entries.

use fearless_simd::Level;

use super::flood::{Flood, LIT, Reach};
use super::origins::Origins;
use super::overlay::Overlay;
use super::strands::{Strand, StrandId};
use super::work;
use crate::memory::{self, OutOfMemory};

/// The number of entries from which to look for a seed.
const TRIES: usize = 32;
/// The credit starts at the work of so many repaints.
const REPAINTS: u64 = 8;
/// On a tiny grid, giving up would cost more than going on.
const LEAST_CREDIT: u64 = 1000 * work::REPEAT;
/// What an entry adds to the credit when its remainder is flooded.
const EARNED: u64 = 6 * work::REPEAT;

/// They change only the speed. The tests shrink them, so that small grids reach every path.
#[derive(Clone, Copy, Debug)]
pub struct Sizes {
    /// See [`Flood::light`]. So many strands fit in a second-level cache.
    pub band: usize,
    /// Bounds are kept for so many entries at a time, as a thin grid has more entries than tiles.
    pub batch: usize,
    /// Up to so many strands, a blind flood finds the seed sooner than [`Flood::seek`].
    pub nearby: usize,
}

impl Sizes {
    pub const TUNED: Self = Self { band: 1 << 15, batch: 4096, nearby: 1000 };
}

/// The credit or the memory has run out, or a guess was wrong.
#[derive(Debug, PartialEq, Eq)]
pub struct GaveUp;

impl From<OutOfMemory> for GaveUp {
    fn from(_: OutOfMemory) -> Self {
        Self
    }
}

pub struct Hub<'a> {
    flood: Flood<'a>,
    overlay: Overlay<'a>,
    sizes: Sizes,
    /// If there is none, no strand is [`LIT`].
    seed: Option<StrandId>,
    /// The number of tiles that the seed energizes.
    energized: u32,
    /// The floods with higher numbers are those from entries.
    last_trial: u32,
    /// For the current batch: its bounds, and the places of those that need a flood.
    bounds: Vec<u32>,
    unsettled: Vec<usize>,
    /// The work that may still be done.
    credit: u64,
}

impl<'a> Hub<'a> {
    /// Guesses the hub, and paints its light. The strands must have no marks.
    pub fn find(
        strands: &'a mut [Strand],
        origins: &'a Origins<'a>,
        entries: &[StrandId],
        level: Level,
        sizes: Sizes,
    ) -> Result<Self, GaveUp> {
        let mut flood = Flood::new(strands);
        // The first quarter of the entries is the top edge, if the grid is square.
        let starts = entries.iter().step_by(entries.len().div_ceil(4 * TRIES));
        let seed = starts.take(TRIES).find_map(|&start| seed_beyond(start, &mut flood));
        let mut hub = Self {
            overlay: Overlay::new(origins, level)?,
            sizes,
            seed,
            energized: 0,
            last_trial: flood.number,
            bounds: memory::filled(entries.len().min(sizes.batch), 0)?,
            unsettled: memory::filled(entries.len().min(sizes.batch), 0)?,
            credit: LEAST_CREDIT.max(REPAINTS * work::repaint(origins.tiles, origins.count)),
            flood,
        };
        if let Some(seed) = seed {
            hub.flood.light(seed, sizes.band)?;
            hub.energized = hub.estimate(seed, 0)?;
        }
        Ok(hub)
    }

    #[cfg(test)]
    pub fn with_endless_credit(self) -> Self {
        Self { credit: u64::MAX / 2, ..self }
    }

    /// For each of the next batch of entries, no fewer tiles than it energizes. But one that can't
    /// win, because an earlier entry lights all that it does, may get 0.
    #[inline(never)]
    pub fn bounds(&mut self, starts: &[StrandId]) -> Result<&[u32], GaveUp> {
        // Most remainders are no more than the entry's own strand. Those are settled with no branch.
        let mut unsettled = 0;
        for (place, (&start, bound)) in starts.iter().zip(&mut self.bounds).enumerate() {
            let strand = self.flood.strands[start as usize];
            // One end is at the border, and so lights the strand itself.
            let other_end = strand.lights[0] ^ strand.lights[1] ^ start;
            let meets_light = self.flood.strands[other_end as usize].mark >= LIT;
            let own = u32::from(strand.mark < LIT) * strand.length();
            *bound = own + u32::from(meets_light) * self.energized;
            self.unsettled[unsettled] = place;
            unsettled += usize::from(!meets_light & (other_end != start));
        }

        let mut credit = self.credit;
        for &place in &self.unsettled[..unsettled] {
            let start = starts[place];
            self.bounds[place] = if self.flood.strands[start as usize].mark > self.last_trial {
                0
            } else {
                let remainder = self.flood.remainder(start)?;
                let cost = work::REPEAT * remainder.repeats as u64;
                credit = (credit + EARNED).checked_sub(cost).ok_or(GaveUp)?;
                remainder.weight + u32::from(remainder.met_light) * self.energized
            };
        }
        self.credit = credit;
        Ok(&self.bounds[..starts.len()])
    }

    /// The count of `start`, if meeting the hub's light means lighting all of it. For one below
    /// `least` it may give any bound that is too.
    pub fn estimate(&mut self, start: StrandId, least: u32) -> Result<u32, GaveUp> {
        let remainder = self.flood.remainder(start)?;
        self.lay(remainder, remainder.met_light, least)
    }

    /// It may say no wrongly, but never yes.
    pub fn estimate_is_exact(&mut self, start: StrandId) -> Result<bool, GaveUp> {
        let Some(seed) = self.seed else { return Ok(true) };
        let most = self.sizes.nearby;
        let nearby = self.flood.explore(start, |id, strands| (id == seed) | (strands > most))?;
        Ok(self.flood.found(nearby).last() == Some(&seed)
            || !self.flood.remainder(start)?.met_light
            || self.flood.seek(start, seed, (self.credit / work::SEEK) as usize))
    }

    /// The exact count of `start`.
    pub fn count(&mut self, start: StrandId) -> Result<u32, GaveUp> {
        if self.estimate_is_exact(start)? {
            return self.estimate(start, 0);
        }
        let everything = self.flood.explore(start, |_, _| false)?;
        self.lay(everything, false, 0)
    }

    pub fn spend(&mut self, work: u64) -> Result<(), GaveUp> {
        self.credit = self.credit.checked_sub(work).ok_or(GaveUp)?;
        Ok(())
    }

    fn lay(&mut self, reach: Reach, with_hub: bool, least: u32) -> Result<u32, GaveUp> {
        let work_before = self.overlay.work;
        let count = self.overlay.count(&mut self.flood, reach, with_hub, least)?;
        self.spend(self.overlay.work - work_before + work::VISIT * reach.strands as u64)?;
        Ok(count)
    }
}

/// A strand that lies deeper in the light of `start` than remainders go, and is no dead end.
fn seed_beyond(start: StrandId, flood: &mut Flood<'_>) -> Option<StrandId> {
    let deep = 3 * flood.strands.len().isqrt();
    let mut go_deep = |start| {
        let reach = flood.explore(start, |_, strands| strands > deep).ok()?;
        flood.found(reach).get(deep).copied()
    };
    go_deep(start).filter(|&seed| go_deep(seed).is_some())
}
