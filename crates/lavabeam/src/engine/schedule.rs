//! The **schedule** chooses how to count many sources: with the relay while that is cheaper, and
//! otherwise with lanes. It also shares the sources out among threads.
//!
//! The relay is far quicker where sources light similar things, but has no bound of its own. So it
//! runs on credit: each source that it counts earns what lanes would have spent on that source.
//! In debt, it hands a batch to lanes. The total is thus never much more than lanes alone.

use fearless_simd::dispatch;

use super::components::ComponentId;
use super::lanes::{self, LANES};
use super::network::Network;
use super::relay::Relay;
use super::tour::tour;
use crate::memory::{self, Result};
use crate::threads::{self, Queue};

/// Below this many tiles, starting a thread costs more than it can save.
const TILES_FOR_THREADS: usize = 1 << 18;

/// The counts of `sources`, indexed by component. Other components have 0.
pub fn count_all<'a>(
    network: &'a Network<'a>,
    relay: Relay<'a>,
    sources: impl Iterator<Item = ComponentId>,
) -> Result<Vec<u32>> {
    let order = dispatch!(network.level, _ => tour(&network.components, sources))?;
    let worker = Worker::new(network, relay, lanes::work(network));
    let counts = count_in_order(worker, &order, threads(network, order.len()))?;
    let mut by_component = memory::filled(network.components.len(), 0)?;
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
    // Small shares even out the load, but each ends a batch of the lanes.
    let share = order.len().div_ceil(8 * threads).next_multiple_of(LANES);
    let queue = Queue::new(order.chunks(share).zip(counts.chunks_mut(share)))?;
    let work = |mut worker: Worker<'_>| {
        queue.jobs().try_for_each(|(sources, counts)| worker.count(sources, counts))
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

    pub fn count(&mut self, sources: &[ComponentId], counts: &mut [u32]) -> Result<()> {
        let mut done = 0;
        while done < sources.len() {
            if self.relay.work <= self.allowed {
                counts[done] = self.relay.count(sources[done]);
                self.allowed += self.batch_work / LANES as u64;
                done += 1;
            } else {
                let batch = done..sources.len().min(done + LANES);
                lanes::count(self.network, &sources[batch.clone()], &mut counts[batch.clone()])?;
                self.lanes_work += self.batch_work;
                // A little credit, to find out when the going gets easier.
                self.allowed += self.batch_work / 8;
                done = batch.end;
            }
        }
        Ok(())
    }
}
