//! Signals as a flag, for commands that have something to put back before they end.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::failure::{Failure, Result};

pub struct Interrupt(Arc<AtomicUsize>);

impl Interrupt {
    /// From now on, the signals that ask a process to end only make [`Self::check`] fail.
    pub fn catch() -> Result<Self> {
        Self::catch_also(None)
    }

    /// The same, and for a terminal that closes. That is not for a command that reads the terminal:
    /// its read would then never return.
    pub fn catch_with_hang_up() -> Result<Self> {
        #[cfg(unix)]
        return Self::catch_also(Some(signal_hook::consts::SIGHUP));
        #[cfg(not(unix))]
        Self::catch()
    }

    fn catch_also(hang_up: Option<c_int>) -> Result<Self> {
        let caught = Arc::new(AtomicUsize::new(0));

        for signal in signal_hook::consts::TERM_SIGNALS.iter().copied().chain(hang_up) {
            signal_hook::flag::register_usize(signal, Arc::clone(&caught), signal as usize)
                .map_err(|error| Failure::new(format!("can't watch for signals: {error}")))?;
        }
        Ok(Self(caught))
    }

    pub fn check(&self) -> Result {
        match self.0.load(Ordering::Relaxed) {
            0 => Ok(()),
            signal => Err(Failure::Signal(signal as u8)),
        }
    }
}
