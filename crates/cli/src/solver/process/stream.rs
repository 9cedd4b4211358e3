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
    has_gap: bool,
}

impl Stream {
    pub fn follow(pipe: Option<impl Read + Send + 'static>) -> Self {
        let kept: Arc<Mutex<Kept>> = Arc::default();
        let shared = Arc::clone(&kept);
        let reader = thread::spawn(move || {
            let (Some(mut pipe), mut buffer) = (pipe, vec![0; KEPT_AT_EACH_END]) else { return };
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
            thread::sleep(super::clock::POLL);
        }
        std::mem::take(&mut *self.kept.lock().unwrap_or_else(PoisonError::into_inner)).into_text()
    }
}

impl Kept {
    fn add(&mut self, bytes: &[u8]) {
        let (first, rest) = bytes.split_at(bytes.len().min(KEPT_AT_EACH_END - self.start.len()));
        self.start.extend(first);
        self.end.extend(rest);
        let excess = self.end.len().saturating_sub(KEPT_AT_EACH_END);
        self.end.drain(..excess);
        self.has_gap |= excess > 0;
    }

    /// Half a line beside the gap could be taken for an answer, so it goes, unless it is all there is.
    fn into_text(self) -> String {
        let (start, end) = (self.start, Vec::from(self.end));
        if !self.has_gap {
            return String::from_utf8_lossy(&[start, end].concat()).into_owned();
        }
        let (start, end) = (String::from_utf8_lossy(&start), String::from_utf8_lossy(&end));
        let start = start.rsplit_once('\n').map_or(&*start, |(lines, _)| lines);
        let end_lines = end.split_once('\n').map(|(_, lines)| lines);
        format!("{start}\n{}", end_lines.filter(|lines| !lines.is_empty()).unwrap_or(&end))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_keeps_its_ends_in_whole_lines() {
        let mut kept = Kept::default();
        kept.add(b"first\n");
        (0..100_000).for_each(|_| kept.add(b"123456\n"));
        kept.add(b"last\n");
        let text = kept.into_text();
        assert!(text.len() <= 2 * KEPT_AT_EACH_END);
        let mut lines: Vec<&str> = text.lines().collect();
        lines.dedup();
        assert_eq!(lines, ["first", "123456", "last"]);
    }
}
