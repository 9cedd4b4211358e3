//! A process with all that it starts: a process group on Unix, and a job on Windows.

use std::io;
use std::process::{ChildStderr, ChildStdout, Command, ExitStatus, Stdio};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// Dropping it ends them all.
pub struct Group(Box<dyn ChildWrapper>);

pub enum State {
    Running,
    /// As the system does to a group in the background that reads or sets up the terminal.
    Stopped,
    Ended(ExitStatus),
}

impl Group {
    /// A group that `is_detached` has no terminal.
    pub fn spawn(mut command: Command, is_detached: bool) -> io::Result<Self> {
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        enclose(&mut command, is_detached);
        command.spawn().map(Self)
    }

    pub fn stdout(&mut self) -> Option<ChildStdout> {
        self.0.stdout().take()
    }

    pub fn stderr(&mut self) -> Option<ChildStderr> {
        self.0.stderr().take()
    }

    pub fn state(&mut self) -> io::Result<State> {
        // Only the first process is waited for. As PID 1 we also inherit its orphans, and a wait for
        // the whole group would lose its status while one of them lives.
        Ok(match self.0.inner_mut().try_wait()? {
            Some(status) => State::Ended(status),
            None if is_stopped(self.0.id()) => State::Stopped,
            None => State::Running,
        })
    }

    #[cfg(unix)]
    pub fn signal(&self, signal: i32) {
        // This fails only if the group is gone already.
        let _ = self.0.signal(signal);
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // These fail only if the group is gone already.
        let _ = self.0.start_kill();
        let _ = self.0.wait();
    }
}

#[cfg(unix)]
fn enclose(command: &mut CommandWrap, is_detached: bool) {
    if is_detached {
        command.wrap(process_wrap::std::ProcessSession);
    } else {
        command.wrap(process_wrap::std::ProcessGroup::leader());
    }
}

#[cfg(windows)]
fn enclose(command: &mut CommandWrap, _: bool) {
    command.wrap(process_wrap::std::JobObject);
}

#[cfg(unix)]
fn is_stopped(id: u32) -> bool {
    use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};
    let stop =
        |pid| waitid(WaitId::Pid(pid), WaitIdOptions::STOPPED | WaitIdOptions::NOHANG).ok()?;
    Pid::from_raw(id as i32).and_then(stop).is_some_and(|status| status.stopped())
}

#[cfg(windows)]
fn is_stopped(_: u32) -> bool {
    false
}
