//! Threads that share a queue of jobs. Any of them may fail to start, as all do in a browser, and
//! then the others take its jobs.

#![expect(clippy::missing_errors_doc, reason = "the only error here is a lack of memory")]

use std::iter::from_fn;
use std::num::NonZero;
use std::panic::resume_unwind;
use std::sync::{Mutex, PoisonError};
use std::thread::{self, Scope, ScopedJoinHandle};

use crate::memory::{self, Result};

/// The bytes that a new thread may take for itself: the 64 MiB that glibc sets aside for its heap,
/// its stack, and a margin.
pub const ROOM_FOR_A_THREAD: usize = 72 << 20;

/// The number of cores, but no more than `most`, and at least 1.
#[must_use]
pub fn at_most(most: usize) -> usize {
    // Asking the system takes longer than a real input does.
    if most > 1 { thread::available_parallelism().map_or(1, NonZero::get).min(most) } else { 1 }
}

/// Jobs that go quickest in their order, each straight after the one before it.
pub struct Queue<T>(Mutex<Vec<Option<T>>>);

impl<T> Queue<T> {
    /// A queue of these `jobs`.
    pub fn new(jobs: impl ExactSizeIterator<Item = T>) -> Result<Self> {
        Ok(Self(Mutex::new(memory::collect(jobs.map(Some))?)))
    }

    /// One thread's jobs. It takes them in order, and where another thread has been before it, it
    /// goes on from the middle of the longest stretch that is left (work stealing).
    pub fn jobs(&self) -> impl Iterator<Item = T> {
        let mut next = 0;
        from_fn(move || {
            let mut jobs = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            if jobs.get(next).is_none_or(Option::is_none) {
                next = middle_of_longest_stretch(&jobs)?;
            }
            next += 1;
            jobs[next - 1].take()
        })
    }
}

fn middle_of_longest_stretch<T>(jobs: &[Option<T>]) -> Option<usize> {
    let mut len = 0;
    let stretches = jobs.iter().enumerate().map(|(last, job)| {
        len = if job.is_some() { len + 1 } else { 0 };
        (len, last)
    });
    let (len, last) = stretches.max()?;
    (len > 0).then(|| last - (len - 1) / 2)
}

/// Does `work` on this thread, and `help` on each of the other `threads`.
pub fn run(
    threads: usize,
    work: impl FnOnce() -> Result<()>,
    help: impl Fn() -> Result<()> + Sync,
) -> Result<()> {
    if threads == 1 {
        return work();
    }
    thread::scope(|scope| {
        let helpers: Vec<_> = (1..threads).filter_map(|_| spawn(scope, &help)).collect();
        work()?;
        helpers.into_iter().try_for_each(join)
    })
}

/// Does `one` and the `other`, side by side if `threads` is above 1.
pub fn both<A, B: Send>(
    threads: usize,
    one: impl FnOnce() -> A,
    other: impl Fn() -> B + Sync,
) -> (A, B) {
    if threads == 1 {
        return (one(), other());
    }
    thread::scope(|scope| {
        let helper = spawn(scope, &other);
        (one(), helper.map_or_else(&other, join))
    })
}

fn spawn<'scope, T: Send + 'scope>(
    scope: &'scope Scope<'scope, '_>,
    job: impl FnOnce() -> T + Send + 'scope,
) -> Option<ScopedJoinHandle<'scope, T>> {
    // A thread that gets its stack and nothing more ends the process.
    memory::ensure_room(ROOM_FOR_A_THREAD).ok()?;
    thread::Builder::new().spawn_scoped(scope, job).ok()
}

fn join<T>(helper: ScopedJoinHandle<'_, T>) -> T {
    helper.join().unwrap_or_else(|panic| resume_unwind(panic))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_thread_keeps_to_a_stretch_of_jobs_and_none_is_left() {
        let queue = Queue::new(0..9).unwrap();
        let (mut one, mut other) = (queue.jobs(), queue.jobs());
        assert_eq!([one.next(), other.next(), one.next(), other.next()], [0, 5, 1, 6].map(Some));
        assert_eq!(other.collect::<Vec<_>>(), [7, 8, 3, 4, 2]);
        assert_eq!(one.next(), None);
    }
}
