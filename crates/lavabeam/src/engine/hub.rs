//! In a random grid most entries reach one huge tangle of loops, and light little else. That tangle
//! is the **hub** (the giant strongly connected component).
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
//! therefore paid for from a **credit** (a budget), in proportion to the grid and its entries. One very
//! large remainder is enough to give up at once.

use std::hint::select_unpredictable;

use fearless_simd::Level;

use super::brush::Brush;
use super::flood::{Flood, LIT, Reach};
use super::overlay::Overlay;
use super::strand_set::StrandSet;
use super::strands::StrandId;
use super::sweep::Sweep;
use super::work;
use crate::memory::{self, OutOfMemory};

/// The number of entries from which to look for a seed.
const TRIES: usize = 32;
/// The credit starts at the work of so many repaints.
const REPAINTS: u64 = 8;
/// Up to so many strands, giving up would cost more than flooding them.
const SMALL: usize = 3000;
const LEAST_CREDIT: u64 = SMALL as u64 * work::REPEAT;
/// What an entry adds to the credit when its remainder is flooded.
const EARNED: u64 = 6 * work::REPEAT;

/// These sizes change only the speed. The tests shrink them, so that small grids reach every path.
#[derive(Clone, Copy, Debug)]
pub struct Sizes {
    /// See [`Flood::light`]. So many times 64 strands fit in a second-level cache.
    pub band: usize,
    /// Bounds are kept for so many entries at a time, as a thin grid has more entries than tiles.
    pub batch: usize,
    /// With more strands than this for each entry, chains may be long.
    pub inland: usize,
    /// Up to so many strands, a blind flood finds the seed sooner than [`Flood::seek`].
    pub nearby: usize,
}

impl Sizes {
    pub const TUNED: Self = Self { band: 512, batch: 4096, inland: 16, nearby: 1000 };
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
    pub entries: &'a [StrandId],
    flood: Flood<'a>,
    overlay: Overlay<'a>,
    sizes: Sizes,
    /// The entry's strand that led to the seed, and the seed. Without them no strand is [`LIT`].
    seed: Option<(StrandId, StrandId)>,
    /// The floods with higher numbers are those from entries.
    last_trial: u32,
    /// For the current batch: its bounds, and the places of those that need a flood.
    bounds: Vec<u32>,
    unsettled: Vec<usize>,
    /// The work that may still be done.
    pub credit: u64,
}

impl<'a> Hub<'a> {
    /// Guesses the hub, and paints its light. The strands must have no marks.
    pub fn find(
        sweep: &'a mut Sweep<'_>,
        asked: usize,
        level: Level,
        sizes: Sizes,
    ) -> Result<Self, GaveUp> {
        let Sweep { tiles, strands, entries, row_starts } = sweep;
        let credit = LEAST_CREDIT.max(REPAINTS * work::repaint(tiles, strands.len()));
        let mut lit = StrandSet::empty(strands.len())?;
        let mut flood = Flood::new(strands);
        // The asked entry comes first, as the one that leads to the seed needs no proof. The first
        // quarter of the entries is the top edge, if the grid is square.
        let starts = entries.iter().step_by(entries.len().div_ceil(4 * TRIES));
        let mut starts = [&entries[asked]].into_iter().chain(starts.take(TRIES));
        let seed = starts.find_map(|&start| Some((start, seed_beyond(start, &mut flood)?)));
        if let Some((_, seed)) = seed {
            lit.insert(seed);
            flood.light(&mut lit, sizes.band)?;
        }
        Ok(Self {
            overlay: Overlay::new(level, Brush::new(tiles, row_starts, lit)?)?,
            entries,
            sizes,
            seed,
            last_trial: flood.number,
            bounds: memory::filled(entries.len().min(sizes.batch), 0)?,
            unsettled: memory::filled(entries.len().min(sizes.batch), 0)?,
            credit,
            flood,
        })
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
            let other_end = strand.beyond(start);
            let meets_light = self.flood.strands[other_end as usize].mark >= LIT;
            let own = select_unpredictable(strand.mark < LIT, strand.length, 0);
            *bound = own + u32::from(meets_light) * self.overlay.energized;
            self.unsettled[unsettled] = place;
            unsettled += usize::from(!meets_light & (other_end != start));
        }

        if self.flood.strands.len() > self.sizes.inland * self.entries.len() {
            unsettled = self.follow_chains(starts, unsettled)?;
        }

        // A remainder of so many strands is another hub, or the like. The next entry into it would
        // use up the credit, so it isn't worth flooding to its end.
        let too_many = SMALL.max(4 * deep(&self.flood));
        let mut credit = self.credit;
        for &place in &self.unsettled[..unsettled] {
            let start = starts[place];
            self.bounds[place] = if self.flood.strands[start as usize].mark > self.last_trial {
                0
            } else {
                let remainder = self.flood.remainder_below(start, too_many)?.ok_or(GaveUp)?;
                let cost = work::REPEAT * remainder.repeats as u64;
                credit = (credit + EARNED).checked_sub(cost).ok_or(GaveUp)?;
                remainder.weight + u32::from(remainder.met_light) * self.overlay.energized
            };
        }
        self.credit = credit;
        Ok(&self.bounds[..starts.len()])
    }

    /// Settles the entries whose light only runs from mirror to mirror and out, and counts those
    /// that are left. A flood would wait on memory at every step, but these steps overlap.
    fn follow_chains(&mut self, starts: &[StrandId], unsettled: usize) -> Result<usize, GaveUp> {
        let at_the_border = |&place: &usize| (place, starts[place], starts[place], 0);
        let mut walkers = memory::collect(self.unsettled[..unsettled].iter().map(at_the_border))?;
        let mut left = 0;
        while !walkers.is_empty() {
            walkers.retain_mut(|(place, from, at, weight)| {
                let strand = self.flood.strands[*at as usize];
                let is_chain = (strand.lights[0] == *from) | (strand.lights[1] == *from);
                if (strand.mark >= LIT) | !is_chain {
                    self.unsettled[left] = *place;
                    left += 1;
                    return false;
                }
                (*from, *at, *weight) = (*at, strand.beyond(*from), *weight + strand.length);
                self.bounds[*place] = *weight;
                at != from
            });
        }
        self.unsettled[..left].sort_unstable();
        Ok(left)
    }

    /// The count of `start`, if meeting the hub's light means lighting all of it. It may stop
    /// early with a bound, if that is below `least`.
    #[inline(never)]
    pub fn estimate(&mut self, start: StrandId, least: u32) -> Result<u32, GaveUp> {
        let remainder = self.flood.remainder(start, |id| self.overlay.choose(id))?;
        self.lay(remainder, remainder.met_light, least)
    }

    /// A `true` is certain. A `false` may only mean that the search gave up.
    pub fn estimate_is_exact(&mut self, start: StrandId) -> Result<bool, GaveUp> {
        let Some((_, seed)) = self.seed.filter(|&(from, _)| from != start) else { return Ok(true) };
        Ok(self.flood.wander(start, self.sizes.nearby, Some(seed))? == Some(seed)
            || !self.flood.remainder(start, |_| {})?.met_light
            || self.flood.seek(start, seed, (self.credit / work::SEEK) as usize))
    }

    /// The exact count of `start`.
    pub fn count(&mut self, start: StrandId) -> Result<u32, GaveUp> {
        if self.estimate_is_exact(start)? {
            return self.estimate(start, 0);
        }
        let everything = self.flood.explore(start, |id| self.overlay.choose(id))?;
        self.lay(everything, false, 0)
    }

    pub fn spend(&mut self, work: u64) -> Result<(), GaveUp> {
        self.credit = self.credit.checked_sub(work).ok_or(GaveUp)?;
        Ok(())
    }

    fn lay(&mut self, reach: Reach, with_hub: bool, least: u32) -> Result<u32, GaveUp> {
        let (count, work) = self.overlay.count(reach.weight, with_hub, least);
        self.spend(work).map(|()| count)
    }
}

/// More strands than a remainder has in a random grid.
fn deep(flood: &Flood<'_>) -> usize {
    3 * flood.strands.len().isqrt()
}

/// A strand that lies deeper in the light of `start` than remainders go, and is no dead end.
fn seed_beyond(start: StrandId, flood: &mut Flood<'_>) -> Option<StrandId> {
    let deep = deep(flood);
    let mut go = |start, steps| flood.wander(start, steps, None).ok()?;
    go(start, deep).filter(|&seed| go(seed, deep / 2).is_some())
}
