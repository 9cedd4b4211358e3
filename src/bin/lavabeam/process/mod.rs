//! Runs one command under a time limit, and leaves none of its children behind.

mod clock;
mod group;
mod stream;

use std::io;
use std::process::Command;
use std::thread;
use std::time::Duration;

use lavabeam::workbench::check::{Ending, Run};

use crate::failure::Result;
use crate::signals::Interrupt;
use clock::Clock;
use group::{Group, State};
use stream::Stream;

const POLL: Duration = Duration::from_millis(1);

pub struct Runner {
    pub interrupt: Interrupt,
    clock: Clock,
    /// A command has tried to use the terminal, so from now on none has one.
    is_detached: bool,
}

impl Runner {
    pub fn new() -> Result<Self> {
        Ok(Self { interrupt: Interrupt::catch()?, clock: Clock::new(), is_detached: false })
    }

    /// The time that we have been running, and not stopped by Ctrl-Z.
    pub fn now(&self) -> Duration {
        self.clock.now(None)
    }

    /// There is no result if we are interrupted. The `command` may be asked for twice.
    pub fn run(
        &mut self,
        command: impl Fn() -> io::Result<Command>,
        limit: Duration,
    ) -> io::Result<Option<Run>> {
        let mut group = Group::spawn(command()?, self.is_detached)?;
        let began = self.clock.now(Some(&group));
        let streams = [Stream::follow(group.stdout()), Stream::follow(group.stderr())];
        let ending = loop {
            thread::sleep(POLL);
            match group.state()? {
                _ if self.interrupt.check().is_err() => return Ok(None),
                State::Ended(status) if status.success() => break Ending::Succeeded,
                State::Ended(status) => break Ending::Failed(status.to_string()),
                State::Stopped if !self.is_detached => {
                    self.is_detached = true;
                    drop(group);
                    return self.run(command, limit);
                }
                _ if self.clock.now(Some(&group)).saturating_sub(began) >= limit => {
                    break Ending::TimedOut;
                }
                _ => {}
            }
        };
        let elapsed = self.clock.now(Some(&group)).saturating_sub(began);
        drop(group);
        let [stdout, stderr] = streams.map(Stream::finish);
        Ok(Some(Run { ending, elapsed, stdout, stderr }))
    }
}
