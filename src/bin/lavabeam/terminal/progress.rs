//! Signs of life on a terminal's standard error, once work has run long enough to need them.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crossterm::execute;
use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType};

const DELAY: Duration = Duration::from_millis(600);
const TICK: Duration = Duration::from_millis(100);

/// Work on fewer bytes or tiles than this is over before the delay, and not worth a thread.
const LARGE: usize = 1 << 20;

/// Does `work` on `amount` bytes or tiles, saying `message` if that takes a while.
pub fn during<T>(amount: usize, message: &str, work: impl FnOnce() -> T) -> T {
    let _progress = (amount >= LARGE).then(|| Progress::start(message));
    work()
}

/// A line with a spinner, the time so far and a message. Dropping it clears the line.
pub struct Progress(Option<(Sender<String>, JoinHandle<()>)>);

impl Progress {
    pub fn start(message: &str) -> Self {
        let is_terminal = io::stderr().is_terminal() && anstyle_query::term_supports_color();
        if !is_terminal {
            return Self(None);
        }
        let (sender, messages) = mpsc::channel();
        let message = message.to_owned();
        // If there is no room for a thread, the work goes on without a sign of life.
        let spinner = thread::Builder::new().spawn(move || spin(message, &messages));
        Self(spinner.ok().map(|spinner| (sender, spinner)))
    }

    pub fn say(&self, message: String) {
        if let Some((sender, _)) = &self.0 {
            let _ = sender.send(message);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((sender, spinner)) = self.0.take() {
            drop(sender);
            let _ = spinner.join();
        }
    }
}

/// Never leaves its line, so it survives an echoed Ctrl-C and another of its kind in a pipeline.
fn spin(mut message: String, messages: &Receiver<String>) {
    const FRAMES: [char; 8] = ['⠋', '⠙', '⠸', '⢰', '⣠', '⣄', '⡆', '⠇'];
    let (began, mut is_drawn) = (Instant::now(), false);
    loop {
        match messages.recv_timeout(TICK) {
            Ok(newer) => message = newer,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
        let elapsed = began.elapsed();
        if elapsed > DELAY {
            let frame = FRAMES[elapsed.div_duration_f32(TICK) as usize % FRAMES.len()];
            draw(&format!("{frame} {} s  {message}", elapsed.as_secs()));
            is_drawn = true;
        }
    }
    if is_drawn {
        draw("");
    }
}

/// Through crossterm, which also speaks to a Windows console that knows no escape sequences.
fn draw(line: &str) {
    let _ = execute!(io::stderr(), Print(format!("\r{line}")), Clear(ClearType::UntilNewLine));
}
