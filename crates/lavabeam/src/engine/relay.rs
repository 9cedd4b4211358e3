//! The **relay** is incremental reachability by reference counting. It moves the light from one
//! source to the next, and pays only for the components that change.
//!
//! Each component counts the lit components that shine on it. Components form no loops, so it is
//! lit exactly while that count is above zero. To move the light, hold the new source and only then
//! let go of the old one: whatever both reach is never touched. A move that changes too much
//! for that to pay starts afresh.

use fearless_simd::dispatch;

use super::components::{ComponentId, DARK};
use super::floor::Floor;
use super::network::Network;
use super::work;
use crate::memory::{self, Result};
use crate::pages::Pages;

pub struct Relay<'a> {
    network: &'a Network<'a>,
    floor: Floor<'a>,
    source: ComponentId,
    holders: Pages<u32>,
    energized: u32,
    /// The components that the current move switches: first those going on, then those going off.
    switched: Vec<ComponentId>,
    pub repaint_work: u64,
    /// The work done so far.
    pub work: u64,
}

impl<'a> Relay<'a> {
    pub fn new(network: &'a Network<'a>) -> Result<Self> {
        let components = &network.components;
        Ok(Self {
            network,
            floor: Floor::dark(network)?,
            source: DARK,
            holders: Pages::zeroed(components.len())?,
            energized: 0,
            // No move switches a component twice.
            switched: memory::with_room(components.len())?,
            repaint_work: work::repaint(network.tiles, components.of_strand.len()),
            work: 0,
        })
    }

    pub fn is_lit(&self, id: ComponentId) -> bool {
        self.holders.at(id as usize) > 0
    }

    /// Makes `source` the only source of light, and counts the energized tiles.
    pub fn count(&mut self, source: ComponentId) -> u32 {
        let old = std::mem::replace(&mut self.source, source);
        if let Some(going_on) = self.pass(old, source) {
            dispatch!(self.network.level, _ => self.walk(going_on));
        } else {
            self.work += self.repaint_work;
            self.hold_afresh(source);
            let of_strand = &self.network.components.of_strand;
            self.energized = dispatch!(self.network.level, simd => {
                self.floor.repaint(simd, of_strand, &self.holders)
            });
        }
        self.energized
    }

    /// Lists the components that switch, and says how many of them go on. It gives up halfway once
    /// walking them would cost more than a repaint.
    fn pass(&mut self, old: ComponentId, new: ComponentId) -> Option<usize> {
        self.switched.clear();
        let mut spare = self.spread::<true>(new, self.repaint_work)?;
        let going_on = self.switched.len();
        if old != DARK {
            spare = self.spread::<false>(old, spare)?;
        }
        self.work += self.repaint_work - spare;
        Some(going_on)
    }

    /// Holds or lets go of `source`, and gives what is left of the `spare` work.
    fn spread<const HOLD: bool>(&mut self, source: ComponentId, mut spare: u64) -> Option<u64> {
        let components = &self.network.components;
        let all_holders = &mut *self.holders;
        let mut next = self.switched.len();
        let mut touched = &[source][..];
        loop {
            for &id in touched {
                let holders = &mut all_holders[id as usize];
                *holders = if HOLD { *holders + 1 } else { *holders - 1 };
                if *holders == u32::from(HOLD) {
                    self.switched.push(id);
                    components.prefetch(id);
                }
            }
            self.work += work::VISIT * (1 + touched.len() as u64);
            let Some(&id) = self.switched.get(next) else { return Some(spare) };
            let members = components.members(id);
            // The walk would otherwise wait on memory for each component.
            self.network.origins.prefetch(members.start);
            let walk = work::walk(members.len(), components.weights[id as usize]);
            spare = spare.checked_sub(walk)?;
            touched = components.successors(id);
            next += 1;
        }
    }

    /// Counts all holders in one pass down the ids, which reads memory in order.
    fn hold_afresh(&mut self, source: ComponentId) {
        let holders = &mut *self.holders;
        holders.fill(0);
        holders[source as usize] = 1;
        for id in (1..=source).rev() {
            if holders[id as usize] > 0 {
                let successors = self.network.components.successors(id);
                self.work += 1 + successors.len() as u64;
                for &next in successors {
                    holders[next as usize] += 1;
                }
            }
        }
    }

    #[inline(always)]
    fn walk(&mut self, going_on: usize) {
        for (index, &id) in self.switched.iter().enumerate() {
            let mut changed = 0;
            for origin in self.network.origins.of(self.network.components.members(id)) {
                changed += self.floor.flip(origin);
            }
            self.energized =
                if index < going_on { self.energized + changed } else { self.energized - changed };
        }
    }
}
