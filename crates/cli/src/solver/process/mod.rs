//! Runs one command under a time limit, and leaves none of its children behind.

mod clock;
mod group;
mod stream;
#[cfg_attr(windows, path = "job.rs")]
mod warden;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;
use std::{io, thread};

use lavabeam_diagnose::check::{Ending, Run};

use crate::signals::Interrupt;
use clock::{Clock, POLL};
pub use group::Group;
use stream::Stream;
use warden::Warden;
pub use warden::serve_if_called;

pub struct Runner {
    pub clock: Clock,
    interrupt: Interrupt,
    warden: Arc<Warden>,
}

impl Runner {
    /// `scratch` is the folder to remove if we are killed.
    pub fn new(interrupt: Interrupt, scratch: &Path) -> io::Result<Self> {
        let warden = Arc::new(Warden::start(scratch)?);
        let listener = Arc::clone(&warden);
        Ok(Self { clock: Clock::start(move || listener.beat()), interrupt, warden })
    }

    /// Waits for a `group` that has just started. `time_left` is given the time so far, and is asked
    /// again when what it allowed has passed. There is no result if we are interrupted.
    pub fn wait(
        &self,
        mut group: Group,
        time_left: impl Fn(Duration) -> Duration,
    ) -> io::Result<Option<Run>> {
        let began = self.clock.now();
        self.warden.follow(Some(group.id()));
        let streams = [Stream::follow(group.stdout()), Stream::follow(group.stderr())];
        let mut limit = Duration::ZERO;
        let (ending, elapsed) = loop {
            thread::sleep(POLL);
            let elapsed = self.clock.now().saturating_sub(began);
            if elapsed >= limit {
                limit = elapsed.saturating_add(time_left(elapsed));
            }
            match group.status()? {
                _ if self.interrupt.is_raised() => return Ok(None),
                Some(status) if status.success() => break (Ending::Succeeded, elapsed),
                Some(status) => break (Ending::Failed(status.to_string()), elapsed),
                None if elapsed >= limit => break (Ending::TimedOut, elapsed),
                None => {}
            }
        };
        drop(group);
        self.warden.follow(None);
        // After a run that ended by itself, what is left may be a build server that the next one uses.
        if ending == Ending::TimedOut {
            self.warden.end_strays();
        }
        let [stdout, stderr] = streams.map(Stream::finish);
        Ok(Some(Run { ending, elapsed, stdout, stderr, refusal: None }))
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.warden.dismiss();
    }
}
