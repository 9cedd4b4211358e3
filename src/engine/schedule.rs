//! Counting many sources: the relay while it is the cheaper, lanes when it is not, and threads.
//!
//! The relay is far quicker where sources light similar things, but has no bound of its own. So it
//! runs on credit: each source that it counts earns what lanes would have spent on that source.
//! In debt, it hands a batch to lanes. The total is thus never much more than lanes alone.

use std::num::NonZero;
use std::sync::Mutex;
use std::thread;

use super::components::ComponentId;
use super::lanes::{self, LANES};
use super::network::{Network, vectorized};
use super::relay::Relay;
use super::tour::tour;

/// Below this many tiles, starting a thread costs more than it can save.
const TILES_FOR_THREADS: usize = 1 << 18;

/// The counts of `sources`, indexed by component. Other components have 0.
pub fn count_all(
    network: &Network<'_>,
    relay: Relay<'_>,
    sources: impl Iterator<Item = ComponentId>,
) -> Vec<u32> {
    let order = vectorized!(network.level, tour(&network.components, sources));
    let shares = order.len() / LANES;
    let threads = if shares > 1 && network.contraption.size().area() >= TILES_FOR_THREADS {
        thread::available_parallelism().map_or(1, NonZero::get).min(shares)
    } else {
        1
    };
    let counts = count_in_order(network, relay, &order, threads, lanes::work(network));
    let mut by_component = vec![0; network.components.len()];
    for (id, count) in order.into_iter().zip(counts) {
        by_component[id as usize] = count;
    }
    by_component
}

pub fn count_in_order(
    network: &Network<'_>,
    relay: Relay<'_>,
    order: &[ComponentId],
    threads: usize,
    batch_work: u64,
) -> Vec<u32> {
    let mut counts = vec![0; order.len()];
    let mut worker = Worker { network, allowed: relay.work + batch_work, relay, batch_work };
    if threads == 1 {
        worker.count(order, &mut counts);
        return counts;
    }

    // Long shares keep the relay's moves short; several a thread even out the load.
    let share = order.len().div_ceil(4 * threads).next_multiple_of(LANES);
    let queue = Mutex::new(order.chunks(share).zip(counts.chunks_mut(share)));
    let take = || queue.lock().expect("nothing panics while it holds the queue").next();
    let work = |mut worker: Worker<'_, '_>| {
        while let Some((sources, counts)) = take() {
            worker.count(sources, counts);
        }
    };
    thread::scope(|scope| {
        for helper in vec![worker.clone(); threads - 1] {
            // If the system has no thread to give, the others take this one's shares.
            let _ = thread::Builder::new().spawn_scoped(scope, move || work(helper));
        }
        work(worker);
    });
    counts
}

#[derive(Clone)]
struct Worker<'n, 'r> {
    network: &'n Network<'n>,
    relay: Relay<'r>,
    batch_work: u64,
    /// The work that the relay has earned.
    allowed: u64,
}

impl Worker<'_, '_> {
    fn count(&mut self, sources: &[ComponentId], counts: &mut [u32]) {
        let mut done = 0;
        while done < sources.len() {
            if self.relay.work <= self.allowed {
                counts[done] = self.relay.count(sources[done]);
                self.allowed += self.batch_work / LANES as u64;
                done += 1;
            } else {
                let batch = done..sources.len().min(done + LANES);
                lanes::count(self.network, &sources[batch.clone()], &mut counts[batch.clone()]);
                // A little credit, to find out when the going gets easier.
                self.allowed += self.batch_work / 8;
                done = batch.end;
            }
        }
    }
}
