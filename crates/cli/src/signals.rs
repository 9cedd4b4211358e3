//! Signals as a flag, for commands that have something to put back before they end.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use signal_hook::{consts, flag, low_level};

use crate::failure::{Failure, Result};

#[cfg(unix)]
const ENDING: [c_int; 4] = [consts::SIGINT, consts::SIGTERM, consts::SIGQUIT, consts::SIGHUP];
#[cfg(not(unix))]
const ENDING: [c_int; 2] = [consts::SIGINT, consts::SIGTERM];

/// The number of the signal that was caught, or 0.
#[derive(Clone)]
pub struct Interrupt(Arc<AtomicUsize>);

impl Interrupt {
    /// From now on, the signals that ask a process to end only make [`Self::check`] fail. On Linux,
    /// one that we were started to ignore, as `nohup` does, stays ignored.
    pub fn catch() -> Result<Self> {
        let caught = Arc::new(AtomicUsize::new(0));
        for signal in ENDING.into_iter().filter(|&signal| !is_ignored(signal)) {
            flag::register_usize(signal, Arc::clone(&caught), signal as usize)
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

/// Ends us as if `signal` had never been caught. Only then does a shell stop the loop that we are in.
pub fn die_by(signal: u8) {
    let _ = low_level::emulate_default_handler(signal.into());
}

/// No safe call asks for this. Linux shows it in a file, as a mask with signal 1 in its lowest bit.
fn is_ignored(signal: c_int) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let mask = mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok());
    mask.is_some_and(|mask| mask & (1 << (signal - 1)) != 0)
}
