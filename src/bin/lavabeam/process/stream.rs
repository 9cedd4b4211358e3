//! The start and the end of a child's output, read as it comes so that the child never blocks.

use std::collections::VecDeque;
use std::io::Read;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// Part 1 may come before a flood of debug lines, and part 2 after it.
const KEPT_AT_EACH_END: usize = 1 << 16;

pub struct Stream {
    kept: Arc<Mutex<Kept>>,
    reader: JoinHandle<()>,
}

#[derive(Default)]
struct Kept {
    start: Vec<u8>,
    end: VecDeque<u8>,
}

impl Stream {
    pub fn follow(pipe: Option<impl Read + Send + 'static>) -> Self {
        let kept: Arc<Mutex<Kept>> = Arc::default();
        let shared = Arc::clone(&kept);
        let reader = thread::spawn(move || {
            let (Some(mut pipe), mut buffer) = (pipe, [0; 8192]) else { return };
            while let Ok(length @ 1..) = pipe.read(&mut buffer) {
                shared.lock().unwrap_or_else(PoisonError::into_inner).add(&buffer[..length]);
            }
        });
        Self { kept, reader }
    }

    pub fn finish(self) -> String {
        // A daemon that left the group may hold the pipe open for good.
        let deadline = Instant::now() + Duration::from_millis(250);
        while !self.reader.is_finished() && Instant::now() < deadline {
            thread::sleep(super::POLL);
        }
        let Kept { mut start, end } =
            std::mem::take(&mut *self.kept.lock().unwrap_or_else(PoisonError::into_inner));
        start.extend(end);
        String::from_utf8_lossy(&start).into_owned()
    }
}

impl Kept {
    fn add(&mut self, bytes: &[u8]) {
        let (first, rest) = bytes.split_at(bytes.len().min(KEPT_AT_EACH_END - self.start.len()));
        self.start.extend(first);
        self.end.extend(rest);
        self.end.drain(..self.end.len().saturating_sub(KEPT_AT_EACH_END));
    }
}
