//! The **relay** is incremental reachability by reference counting. It moves the light from one
//! source to the next, and pays only for the components that change.
//!
//! Each component counts the lit components that shine on it. Components form no loops, so it is
//! lit exactly while that count is above zero. To move the light, hold the new source and only then
//! let go of the old one: whatever both reach is never touched.

use fearless_simd::{Simd, dispatch};

use super::components::{ComponentId, DARK};
use super::floor::Floor;
use super::network::Network;
use super::work;
use crate::memory::{self, Result};

pub struct Relay<'a> {
    network: &'a Network<'a>,
    floor: Floor<'a>,
    source: ComponentId,
    holders: Vec<u32>,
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
            holders: memory::filled(components.len(), 0)?,
            energized: 0,
            // No move switches a component twice.
            switched: memory::with_room(components.len())?,
            repaint_work: work::repaint(network.tiles, components.of_strand.len()),
            work: 0,
        })
    }

    pub fn is_lit(&self, id: ComponentId) -> bool {
        self.holders[id as usize] > 0
    }

    /// Makes `source` the only source of light, and counts the energized tiles.
    pub fn count(&mut self, source: ComponentId) -> u32 {
        self.switched.clear();
        self.spread::<true>(source);
        let going_on = self.switched.len();
        if self.source != DARK {
            self.spread::<false>(self.source);
        }
        self.source = source;
        dispatch!(self.network.level, simd => self.paint(simd, going_on));
        self.energized
    }

    /// Holds or lets go of `source`, and lists the components that this switches.
    fn spread<const HOLD: bool>(&mut self, source: ComponentId) {
        let mut next = self.switched.len();
        let mut touched = &[source][..];
        loop {
            for &id in touched {
                let holders = &mut self.holders[id as usize];
                *holders = if HOLD { *holders + 1 } else { *holders - 1 };
                if *holders == u32::from(HOLD) {
                    self.switched.push(id);
                }
            }
            self.work += work::VISIT * (1 + touched.len() as u64);
            let Some(&id) = self.switched.get(next) else { break };
            touched = self.network.components.successors(id);
            next += 1;
        }
    }

    #[inline(always)]
    fn paint(&mut self, simd: impl Simd, going_on: usize) {
        let components = &self.network.components;
        let walk = |&id: &ComponentId| {
            work::walk(components.members(id).len(), components.weights[id as usize])
        };
        let walk_work: u64 = self.switched.iter().map(walk).sum();
        self.work += walk_work.min(self.repaint_work);
        if walk_work > self.repaint_work {
            self.energized = self.floor.repaint(simd, &components.of_strand, &self.holders);
            return;
        }
        for (index, &id) in self.switched.iter().enumerate() {
            let mut changed = 0;
            for member in components.members(id) {
                changed += self.floor.flip(self.network.origins.get(member));
            }
            self.energized =
                if index < going_on { self.energized + changed } else { self.energized - changed };
        }
    }
}
