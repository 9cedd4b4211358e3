//! Signs of life on a terminal's standard error.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish};

/// Work on fewer bytes or tiles than this is over at once, and not worth a thread.
const LARGE: usize = 1 << 20;

/// Does `work` on `amount` bytes or tiles, saying `message` if that may take a while.
pub fn during<T>(amount: usize, message: &'static str, work: impl FnOnce() -> T) -> T {
    let _spinner = (amount >= LARGE).then(|| spinner(message));
    work()
}

/// Dropping it clears its line.
pub fn spinner(message: &'static str) -> ProgressBar {
    let spinner =
        ProgressBar::new_spinner().with_message(message).with_finish(ProgressFinish::AndClear);
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(Duration::from_millis(100));
    }
    spinner
}
