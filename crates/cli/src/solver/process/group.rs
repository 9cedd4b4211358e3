//! A process with all that it starts: a session on Unix, and a job on Windows.

use std::fs::File;
use std::io;
use std::process::{ChildStderr, ChildStdout, Command, ExitStatus, Stdio};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// Dropping it ends them all.
pub struct Group(Box<dyn ChildWrapper>);

impl Group {
    pub fn start(mut command: Command, stdin: File) -> io::Result<Self> {
        command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        // A session has no terminal, so it can't be stopped for touching ours.
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessSession);
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Self)
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    pub fn stdout(&mut self) -> Option<ChildStdout> {
        self.0.stdout().take()
    }

    pub fn stderr(&mut self) -> Option<ChildStderr> {
        self.0.stderr().take()
    }

    /// How the first process ended, if it has. Its children may live on.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.inner_mut().try_wait()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // These fail only if the group is gone already.
        let _ = self.0.start_kill();
        let _ = self.0.wait();
    }
}
