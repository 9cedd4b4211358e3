//! The **schedule** chooses how to count many sources: with the relay while that is cheaper, and
//! otherwise with lanes. It also shares the sources out among threads.
//!
//! The relay is far quicker where sources light similar things, but has no bound of its own. So it
//! runs on credit: each source that it counts earns what lanes would have spent on that source.
//! In debt, it hands a batch to lanes. The total is thus never much more than lanes alone.

use std::iter::{once, zip};

use super::components::ComponentId;
use super::lanes::{self, LANES};
use super::network::Network;
use super::relay::Relay;
use super::tour::{Lottery, tour};
use crate::memory::{self, Result};
use crate::pages::Pages;
use crate::threads::{self, Queue};

/// Below this many tiles, starting a thread costs more than it can save.
const TILES_FOR_THREADS: usize = 1 << 18;
/// A thread takes so many sources from the queue at a time.
const SHARE: usize = 32;

/// The counts of `sources`, indexed by component. Other components have 0.
pub fn count_all<'a>(
    network: &'a Network<'a>,
    relay: Relay<'a>,
    lottery: Lottery,
    sources: impl Iterator<Item = ComponentId>,
) -> Result<Pages<u32>> {
    let order = tour(lottery, sources)?;
    let worker = Worker::new(network, relay, lanes::work(network));
    let counts = count_in_order(worker, &order, threads(network, order.len()))?;
    let mut by_component = Pages::zeroed(network.components.len())?;
    for (id, count) in order.into_iter().zip(counts) {
        by_component[id as usize] = count;
    }
    Ok(by_component)
}

pub fn threads(network: &Network<'_>, sources: usize) -> usize {
    let is_large = network.tiles.size.area() >= TILES_FOR_THREADS;
    if is_large { threads::at_most(sources / LANES) } else { 1 }
}

/// The counts of the sources in `order`, by `worker` and `threads` - 1 more like it.
pub fn count_in_order(
    worker: Worker<'_>,
    order: &[ComponentId],
    threads: usize,
) -> Result<Vec<u32>> {
    let mut counts = memory::filled(order.len(), 0)?;
    let queue = Queue::new(order.chunks(SHARE).zip(counts.chunks_mut(SHARE)))?;
    let work = |mut worker: Worker<'_>| {
        worker.count(queue.jobs().flat_map(|(sources, counts)| zip(sources, counts)))
    };
    // A helper that gets no relay takes no share, and so leaves it to the others.
    let (network, batch_work) = (worker.network, worker.batch_work);
    let help = || {
        Relay::new(network).map_or(Ok(()), |relay| work(Worker::new(network, relay, batch_work)))
    };
    threads::run(threads, || work(worker), help)?;
    Ok(counts)
}

pub struct Worker<'a> {
    network: &'a Network<'a>,
    pub relay: Relay<'a>,
    /// The work of one pass of the lanes, and of all the passes so far.
    batch_work: u64,
    pub lanes_work: u64,
    /// The work that the relay has earned.
    allowed: u64,
}

impl<'a> Worker<'a> {
    pub fn new(network: &'a Network<'a>, relay: Relay<'a>, batch_work: u64) -> Self {
        Self { network, allowed: relay.work + batch_work, relay, batch_work, lanes_work: 0 }
    }

    /// Each job is a source and the place for its count.
    pub fn count<'b>(
        &mut self,
        mut jobs: impl Iterator<Item = (&'b ComponentId, &'b mut u32)>,
    ) -> Result<()> {
        while let Some((source, count)) = jobs.next() {
            if self.relay.work <= self.allowed {
                *count = self.relay.count(*source);
                self.allowed += self.batch_work / LANES as u64;
            } else {
                let batch = once((source, count)).chain(jobs.by_ref()).take(LANES);
                let (sources, places): (Vec<ComponentId>, Vec<&mut u32>) = batch.unzip();
                let mut counts = [0; LANES];
                lanes::count(self.network, &sources, &mut counts[..sources.len()])?;
                zip(places, counts).for_each(|(place, count)| *place = count);
                self.lanes_work += self.batch_work;
                // A little credit, to find out when the going gets easier.
                self.allowed += self.batch_work / 8;
            }
        }
        Ok(())
    }
}
