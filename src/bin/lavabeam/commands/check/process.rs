//! Runs one process under a time limit, and leaves none of its children behind.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::signals::Interrupt;

/// How much is kept of each stream: its end, where the answers or the error are.
const KEPT_BYTES: usize = 1 << 16;
const POLL: Duration = Duration::from_millis(1);

#[derive(Clone)]
pub struct Finished {
    /// Absent if the process had to be stopped.
    pub status: Option<ExitStatus>,
    pub elapsed: Duration,
    pub stdout: String,
    pub stderr: String,
}

pub fn run(mut command: Command, limit: Duration, interrupt: &Interrupt) -> io::Result<Finished> {
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    let mut group = Group(command.spawn()?);
    let began = Instant::now();
    let (stdout, stderr) =
        (group.0.stdout().take().map(Tail::follow), group.0.stderr().take().map(Tail::follow));

    let mut status = None;
    while status.is_none() && began.elapsed() < limit && interrupt.check().is_ok() {
        thread::sleep(POLL);
        status = group.0.try_wait()?;
    }
    let elapsed = began.elapsed();
    drop(group);
    let [stdout, stderr] = [stdout, stderr].map(|tail| tail.map(Tail::finish).unwrap_or_default());
    Ok(Finished { status, elapsed, stdout, stderr })
}

struct Group(Box<dyn ChildWrapper>);

impl Drop for Group {
    fn drop(&mut self) {
        // These fail only if the group is gone already.
        let _ = self.0.start_kill();
        let _ = self.0.wait();
    }
}

/// The end of a stream, read as it comes so that the writer never blocks.
struct Tail {
    bytes: Arc<Mutex<VecDeque<u8>>>,
    reader: JoinHandle<()>,
}

impl Tail {
    fn follow(mut stream: impl Read + Send + 'static) -> Self {
        let bytes: Arc<Mutex<VecDeque<u8>>> = Arc::default();
        let shared = Arc::clone(&bytes);
        let reader = thread::spawn(move || {
            let mut buffer = [0; 8192];
            while let Ok(length @ 1..) = stream.read(&mut buffer) {
                let mut bytes = shared.lock().unwrap_or_else(PoisonError::into_inner);
                bytes.extend(&buffer[..length]);
                let excess = bytes.len().saturating_sub(KEPT_BYTES);
                bytes.drain(..excess);
            }
        });
        Self { bytes, reader }
    }

    fn finish(self) -> String {
        // A daemon that left the group may hold the pipe open for good.
        let deadline = Instant::now() + Duration::from_millis(250);
        while !self.reader.is_finished() && Instant::now() < deadline {
            thread::sleep(POLL);
        }
        let mut bytes = self.bytes.lock().unwrap_or_else(PoisonError::into_inner);
        String::from_utf8_lossy(bytes.make_contiguous()).into_owned()
    }
}
