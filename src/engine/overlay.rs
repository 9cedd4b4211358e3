//! A floor that shows what a flood found, with or without the hub's light under it.
//!
//! The entries that could win tend to share most of their remainders. So the overlay goes from one
//! to the next by flipping only the strands that are in just one of the two, and it stops as soon
//! as those still to come are too short to make a winner.

use fearless_simd::Level;

use super::flood::{Flood, LIT, Reach};
use super::floor::Floor;
use super::origins::Origins;
use super::strands::{Strand, StrandId};
use super::{vectorized, work};
use crate::memory::{self, Result, TryPush};

pub struct Overlay<'a> {
    level: Level,
    origins: &'a Origins<'a>,
    floor: Floor<'a>,
    has_hub: bool,
    /// The strands on the floor besides the hub's, and their summed length.
    shown: Vec<StrandId>,
    weight: u32,
    energized: u32,
    /// The work done so far.
    pub work: u64,
}

/// The flood numbers that tell the strands of a change apart. Those that go have lower ones.
#[derive(Clone, Copy)]
struct Change {
    coming: u32,
    staying: u32,
}

impl<'a> Overlay<'a> {
    pub fn new(origins: &'a Origins<'a>, level: Level) -> Result<Self> {
        let (floor, shown) = (Floor::dark(origins.tiles)?, memory::with_room(128)?);
        Ok(Self { level, origins, floor, has_hub: false, shown, weight: 0, energized: 0, work: 0 })
    }

    /// Counts the tiles under the flood's latest `reach`, and `with_hub` under the [`LIT`] strands,
    /// which must then be others. For a count below `least` it may give any bound that is too.
    pub fn count(
        &mut self,
        flood: &mut Flood<'_>,
        reach: Reach,
        with_hub: bool,
        least: u32,
    ) -> Result<u32> {
        if self.has_hub && !with_hub {
            self.floor.darken();
            self.shown.clear();
            (self.has_hub, self.weight, self.energized) = (false, 0, 0);
        }
        let change = Change { coming: flood.number, staying: flood.number + 1 };
        flood.number = change.staying;
        let walk_work = self.mark_those_staying(flood.strands, reach, change);
        let repaint_work = work::repaint(self.origins.tiles, self.origins.count);

        if with_hub == self.has_hub && walk_work <= repaint_work {
            return vectorized!(self.level, {
                self.switch_off(flood.strands, change);
                self.switch_on(flood, reach, change, least)
            });
        }
        memory::replace(&mut self.shown, flood.found(reach))?;
        (self.has_hub, self.weight) = (with_hub, reach.weight);
        // With its flag, the mark of a lit strand is greater than any number.
        let mask = if with_hub { u32::MAX } else { !LIT };
        let is_on = |strand: Strand| strand.mark & mask >= change.coming;
        self.energized = vectorized!(self.level, self.floor.repaint(flood.strands, is_on));
        self.work += repaint_work;
        Ok(self.energized)
    }

    /// It returns the work of flipping all the others.
    fn mark_those_staying(&self, strands: &mut [Strand], reach: Reach, change: Change) -> u64 {
        let mut flips = self.shown.len() + reach.strands;
        let mut weight = self.weight + reach.weight;
        for &id in &self.shown {
            let strand = &mut strands[id as usize];
            let stays = u32::from(strand.mark & !LIT == change.coming);
            strand.mark += stays * (change.staying - change.coming);
            flips -= 2 * stays as usize;
            weight -= 2 * stays * strand.length();
        }
        work::walk(flips, weight)
    }

    #[inline(always)]
    fn switch_off(&mut self, strands: &[Strand], change: Change) {
        let mut kept = 0;
        for place in 0..self.shown.len() {
            let id = self.shown[place];
            let strand = strands[id as usize];
            if strand.mark & !LIT == change.staying {
                self.shown[kept] = id;
                kept += 1;
            } else {
                self.energized -= self.flip(id, strand);
                self.weight -= strand.length();
            }
        }
        self.shown.truncate(kept);
    }

    #[inline(always)]
    fn switch_on(
        &mut self,
        flood: &Flood<'_>,
        reach: Reach,
        change: Change,
        least: u32,
    ) -> Result<u32> {
        for &id in flood.found(reach) {
            let at_most = self.energized + (reach.weight - self.weight);
            if at_most < least {
                return Ok(at_most);
            }
            let strand = flood.strands[id as usize];
            if strand.mark & !LIT == change.coming {
                self.shown.try_push(id)?;
                self.energized += self.flip(id, strand);
                self.weight += strand.length();
            }
        }
        Ok(self.energized)
    }

    #[inline(always)]
    fn flip(&mut self, id: StrandId, strand: Strand) -> u32 {
        self.work += work::walk(1, strand.length());
        self.floor.flip(self.origins.search(id))
    }
}
