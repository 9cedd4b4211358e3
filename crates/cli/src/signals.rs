//! Signals as a flag, for commands that have something to put back before they end.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use signal_hook::{consts, flag};

use crate::failure::{Failure, Result};

#[cfg(unix)]
const ENDING: [c_int; 3] = [consts::SIGINT, consts::SIGTERM, consts::SIGQUIT];
#[cfg(not(unix))]
const ENDING: [c_int; 2] = [consts::SIGINT, consts::SIGTERM];

/// A request to stop what we are doing, from a signal or from a part of our own.
#[derive(Clone, Default)]
pub struct Interrupt {
    /// The number of the signal that was caught, or 0.
    signal: Arc<AtomicUsize>,
    is_ours: Arc<AtomicBool>,
}

impl Interrupt {
    /// From now on, the signals that ask a process to end only make [`Self::check`] fail.
    pub fn catch() -> Result<Self> {
        let caught = Self::default();
        // `nohup` takes the terminal away, and wants a hang-up to be ignored.
        #[cfg(unix)]
        let hang_up =
            std::io::IsTerminal::is_terminal(&std::io::stderr()).then_some(consts::SIGHUP);
        #[cfg(not(unix))]
        let hang_up = None;
        for signal in ENDING.into_iter().chain(hang_up) {
            flag::register_usize(signal, Arc::clone(&caught.signal), signal as usize)
                .map_err(|error| Failure::new(format!("can't watch for signals: {error}")))?;
        }
        Ok(caught)
    }

    pub fn raise(&self) {
        self.is_ours.store(true, Ordering::Relaxed);
    }

    /// Takes back [`Self::raise`], and says whether there was anything to take back.
    pub fn lower(&self) -> bool {
        self.is_ours.swap(false, Ordering::Relaxed)
    }

    pub fn is_raised(&self) -> bool {
        self.is_ours.load(Ordering::Relaxed) || self.check().is_err()
    }

    /// Fails if a signal has come.
    pub fn check(&self) -> Result {
        match self.signal.load(Ordering::Relaxed) {
            0 => Ok(()),
            signal => Err(Failure::Signal(signal as u8)),
        }
    }
}
