//! Threads that share a queue of jobs. Any of them may fail to start, as all do in a browser, and
//! then the others take its jobs.

use std::iter::from_fn;
use std::num::NonZero;
use std::panic::resume_unwind;
use std::sync::Mutex;
use std::thread;

use crate::memory::Result;

/// How many threads to use, where the work is enough for the `most`.
pub fn at_most(most: usize) -> usize {
    // Asking the system takes longer than a real input does.
    if most > 1 { thread::available_parallelism().map_or(1, NonZero::get).min(most) } else { 1 }
}

pub struct Queue<I>(Mutex<I>);

impl<I: Iterator> Queue<I> {
    pub fn new(jobs: I) -> Self {
        Self(Mutex::new(jobs))
    }

    /// The jobs that no other thread takes first.
    pub fn jobs(&self) -> impl Iterator<Item = I::Item> {
        from_fn(|| self.0.lock().expect("nothing panics while it holds the queue").next())
    }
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
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, &help).ok();
        let helpers: Vec<_> = (1..threads).filter_map(spawn).collect();
        work()?;
        helpers
            .into_iter()
            .try_for_each(|helper| helper.join().unwrap_or_else(|panic| resume_unwind(panic)))
    })
}
