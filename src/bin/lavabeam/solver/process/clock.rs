//! A clock that Ctrl-Z stops, along with the command that it times.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::group::Group;

pub struct Clock {
    began: Instant,
    paused_for: Cell<Duration>,
    is_asked_to_stop: Arc<AtomicBool>,
}

impl Clock {
    pub fn new() -> Self {
        let is_asked_to_stop = Arc::default();
        // The command is not in our process group, so the terminal's signal doesn't reach it.
        #[cfg(unix)]
        if !crate::signals::is_ignored(signal_hook::consts::SIGTSTP) {
            // If this fails, Ctrl-Z still stops us.
            let _ = signal_hook::flag::register(
                signal_hook::consts::SIGTSTP,
                Arc::clone(&is_asked_to_stop),
            );
        }
        Self { began: Instant::now(), paused_for: Cell::default(), is_asked_to_stop }
    }

    /// After a Ctrl-Z, this returns only when we are continued.
    pub fn now(&self, running: Option<&Group>) -> Duration {
        if self.is_asked_to_stop.swap(false, Ordering::Relaxed) {
            let stopped = Instant::now();
            stop_with(running);
            self.paused_for.set(self.paused_for.get() + stopped.elapsed());
        }
        self.began.elapsed().saturating_sub(self.paused_for.get())
    }
}

#[cfg(unix)]
fn stop_with(running: Option<&Group>) {
    use signal_hook::consts::{SIGCONT, SIGSTOP};
    let pass_on = |signal| running.into_iter().for_each(|group| group.signal(signal));
    pass_on(SIGSTOP);
    let _ = signal_hook::low_level::raise(SIGSTOP);
    pass_on(SIGCONT);
}

#[cfg(not(unix))]
fn stop_with(_: Option<&Group>) {}
