//! Counting many sources: the relay while it is the cheaper, lanes when it is not, and threads.
//!
//! The relay is far quicker where sources light similar things, but has no bound of its own. So it
//! runs on credit: each source that it counts earns what lanes would have spent on that source.
//! In debt, it hands a batch to lanes. The total is thus never much more than lanes alone.

use std::num::NonZero;
use std::panic::resume_unwind;
use std::sync::Mutex;
use std::thread;

use super::components::ComponentId;
use super::lanes::{self, LANES};
use super::network::Network;
use super::relay::Relay;
use super::tour::tour;
use super::vectorized;
use crate::memory::{self, Result};

/// Below this many tiles, starting a thread costs more than it can save.
const TILES_FOR_THREADS: usize = 1 << 18;

/// The work that went into some counts, and the threads that shared it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effort {
    pub relay: u64,
    pub lanes: u64,
    pub threads: usize,
}

/// The counts of `sources`, indexed by component. Other components have 0.
pub fn count_all<'a>(
    network: &'a Network<'a>,
    relay: Relay<'a>,
    sources: impl Iterator<Item = ComponentId>,
) -> Result<(Vec<u32>, Effort)> {
    let order = vectorized!(network.level, tour(&network.components, sources))?;
    let shares = order.len() / LANES;
    let threads = if shares > 1 && network.tiles.size.area() >= TILES_FOR_THREADS {
        thread::available_parallelism().map_or(1, NonZero::get).min(shares)
    } else {
        1
    };
    let worker = Worker::new(network, relay, lanes::work(network));
    let (counts, effort) = count_in_order(worker, &order, threads)?;
    let mut by_component = memory::filled(network.components.len(), 0)?;
    for (id, count) in order.into_iter().zip(counts) {
        by_component[id as usize] = count;
    }
    Ok((by_component, effort))
}

/// The counts of the sources in `order`, by `worker` and `threads` - 1 more like it.
pub fn count_in_order(
    mut worker: Worker<'_>,
    order: &[ComponentId],
    threads: usize,
) -> Result<(Vec<u32>, Effort)> {
    let mut counts = memory::filled(order.len(), 0)?;
    if threads == 1 {
        worker.count(order, &mut counts)?;
        return Ok((counts, worker.effort()));
    }

    // Long shares keep the relay's moves short; several a thread even out the load.
    let share = order.len().div_ceil(4 * threads).next_multiple_of(LANES);
    let queue = Mutex::new(order.chunks(share).zip(counts.chunks_mut(share)));
    let take = || queue.lock().expect("nothing panics while it holds the queue").next();
    let work = |mut worker: Worker<'_>| {
        while let Some((sources, counts)) = take() {
            worker.count(sources, counts)?;
        }
        Ok(worker.effort())
    };
    // A helper that gets no thread or no relay takes no share, and so leaves it to the others.
    let (network, batch_work) = (worker.network, worker.batch_work);
    let help = || match Relay::new(network) {
        Ok(relay) => work(Worker::new(network, relay, batch_work)),
        Err(_) => Ok(Effort::default()),
    };
    let effort = thread::scope(|scope| {
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, help).ok();
        let helpers: Vec<_> = (1..threads).filter_map(spawn).collect();
        let mut total = work(worker)?;
        for helper in helpers {
            let effort = helper.join().unwrap_or_else(|panic| resume_unwind(panic))?;
            total.relay += effort.relay;
            total.lanes += effort.lanes;
            total.threads += effort.threads;
        }
        Ok(total)
    })?;
    Ok((counts, effort))
}

pub struct Worker<'a> {
    network: &'a Network<'a>,
    relay: Relay<'a>,
    /// The work of one pass of the lanes, and of all the passes so far.
    batch_work: u64,
    lanes_work: u64,
    /// The work that the relay has earned.
    allowed: u64,
}

impl<'a> Worker<'a> {
    pub fn new(network: &'a Network<'a>, relay: Relay<'a>, batch_work: u64) -> Self {
        Self { network, allowed: relay.work + batch_work, relay, batch_work, lanes_work: 0 }
    }

    fn effort(&self) -> Effort {
        Effort { relay: self.relay.work, lanes: self.lanes_work, threads: 1 }
    }

    fn count(&mut self, sources: &[ComponentId], counts: &mut [u32]) -> Result<()> {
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
