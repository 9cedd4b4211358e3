//! Runs one command under a time limit, and leaves none of its children behind.

mod group;
mod strays;
mod stream;

use std::io;
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use lavabeam_diagnose::check::{Ending, Run};

use crate::signals::Interrupt;
use group::Group;
use strays::Strays;
use stream::Stream;

const POLL: Duration = Duration::from_millis(1);

pub struct Runner {
    interrupt: Interrupt,
    strays: Strays,
}

impl Runner {
    pub fn new(interrupt: Interrupt) -> Self {
        Self { interrupt, strays: Strays::adopt() }
    }

    /// `time_left` is given the time so far, and is asked again when what it allowed has passed.
    /// There is no result if we are interrupted.
    pub fn run(
        &self,
        command: Command,
        time_left: impl Fn(Duration) -> Duration,
    ) -> io::Result<Option<Run>> {
        let mut group = Group::spawn(command)?;
        let began = Instant::now();
        let streams = [Stream::follow(group.stdout()), Stream::follow(group.stderr())];
        let mut limit = Duration::ZERO;
        let (ending, elapsed) = loop {
            thread::sleep(POLL);
            let elapsed = began.elapsed();
            if elapsed >= limit {
                limit = elapsed.saturating_add(time_left(elapsed));
            }
            match group.status()? {
                _ if self.interrupt.check().is_err() => return Ok(None),
                Some(status) if status.success() => break (Ending::Succeeded, elapsed),
                Some(status) => break (Ending::Failed(status.to_string()), elapsed),
                None if elapsed >= limit => break (Ending::TimedOut, elapsed),
                None => {}
            }
        };
        drop(group);
        // After a run that ended by itself, what is left may be a build server that the next one uses.
        if ending == Ending::TimedOut {
            self.strays.end();
        }
        let [stdout, stderr] = streams.map(Stream::finish);
        Ok(Some(Run { ending, elapsed, stdout, stderr }))
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.strays.end();
    }
}
