//! The relay hands the light from one component to the next, and pays only for what changes.
//!
//! Each component counts the lit components that shine on it. Components form no loops, so it is
//! lit exactly while that count is above zero. To move the light, hold the new source and only then
//! let go of the old one: whatever both reach is never touched.

use super::components::{ComponentId, DARK};
use super::floor::Floor;
use super::network::{Network, vectorized};

#[derive(Clone)]
pub struct Relay<'a> {
    network: &'a Network<'a>,
    floor: Floor<'a>,
    source: ComponentId,
    holders: Vec<u32>,
    energized: u32,
    /// The components that the current move switches: first those going on, then those going off.
    switched: Vec<ComponentId>,
    /// Roughly what a repaint costs. Work is measured in tiles walked.
    repaint_work: u64,
    /// The work done so far.
    pub work: u64,
}

impl<'a> Relay<'a> {
    /// The work of visiting a component or one of its successors.
    const VISIT: u64 = 4;
    /// The work of finding a strand and turning its corners.
    const STRAND: u64 = 12;

    pub fn new(network: &'a Network<'a>) -> Self {
        let components = &network.components;
        Self {
            network,
            floor: Floor::dark(network),
            source: DARK,
            holders: vec![0; components.len()],
            energized: 0,
            switched: Vec::new(),
            repaint_work: (4 * network.contraption.words().len() + components.of_strand.len())
                as u64,
            work: 0,
        }
    }

    /// A relay that prefers one way of painting, so that a test can reach both on any grid.
    #[cfg(test)]
    pub fn with_repaint_work(self, repaint_work: u64) -> Self {
        Self { repaint_work, ..self }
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
        vectorized!(self.network.level, self.paint(going_on));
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
            self.work += Self::VISIT * (1 + touched.len() as u64);
            let Some(&id) = self.switched.get(next) else { break };
            touched = self.network.components.successors(id);
            next += 1;
        }
    }

    #[inline(always)]
    fn paint(&mut self, going_on: usize) {
        let components = &self.network.components;
        let walk = |&id: &ComponentId| {
            u64::from(components.weights[id as usize])
                + Self::STRAND * components.members(id).len() as u64
        };
        let walk_work: u64 = self.switched.iter().map(walk).sum();
        self.work += walk_work.min(self.repaint_work);
        if walk_work > self.repaint_work {
            self.energized = self.floor.repaint(|id| self.holders[id as usize] > 0);
            return;
        }
        for (index, &id) in self.switched.iter().enumerate() {
            let mut changed = 0;
            for &strand in components.members(id) {
                changed += self.floor.flip(strand);
            }
            self.energized =
                if index < going_on { self.energized + changed } else { self.energized - changed };
        }
    }
}
