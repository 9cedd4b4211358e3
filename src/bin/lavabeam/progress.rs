//! Signs of life on a terminal's standard error, once work has run long enough to need them.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const DELAY: Duration = Duration::from_millis(600);
const TICK: Duration = Duration::from_millis(100);

/// Work on fewer bytes or tiles than this is over before the delay, and not worth a thread.
const LARGE: usize = 1 << 20;

/// Does `work` on `amount` bytes or tiles, saying `message` if that takes a while.
pub fn during<T>(amount: usize, message: &str, work: impl FnOnce() -> T) -> T {
    let _progress = (amount >= LARGE).then(|| Progress::start(message));
    work()
}

/// A line with a spinner, a message and the time so far. Dropping it clears the line.
pub struct Progress {
    bar: ProgressBar,
    ticker: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    pub fn start(message: &str) -> Self {
        let style = ProgressStyle::with_template("{spinner} {elapsed:>3} {wide_msg}");
        let bar = ProgressBar::hidden().with_style(style.expect("the template is valid"));
        bar.set_message(message.to_owned());
        let ticker = io::stderr().is_terminal().then(|| {
            let (stop, stopped) = mpsc::channel::<()>();
            let bar = bar.clone();
            let ticker = thread::spawn(move || {
                let running =
                    |wait: Duration| stopped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
                if running(DELAY) {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                    while running(TICK) {
                        bar.tick();
                    }
                }
            });
            (stop, ticker)
        });
        Self { bar, ticker }
    }

    pub fn say(&self, message: String) {
        self.bar.set_message(message);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((stop, ticker)) = self.ticker.take() {
            drop(stop);
            let _ = ticker.join();
        }
        self.bar.finish_and_clear();
    }
}
