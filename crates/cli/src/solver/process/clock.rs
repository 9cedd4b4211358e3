//! A clock that stands still while we are suspended, as by Ctrl-Z or a closed laptop.

use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// How long to sleep between two looks at something that we wait for.
pub const POLL: Duration = Duration::from_millis(1);
const BEAT: Duration = Duration::from_millis(100);
/// No beat for this long means that we are suspended.
pub const SILENCE: Duration = Duration::from_millis(500);

pub struct Clock(Arc<Mutex<Hands>>);

struct Hands {
    last_read: Instant,
    elapsed: Duration,
}

impl Clock {
    /// Calls `beat` ten times a second, for as long as the clock lives and we are running.
    pub fn start(beat: impl Fn() + Send + 'static) -> Self {
        let hands =
            Arc::new(Mutex::new(Hands { last_read: Instant::now(), elapsed: Duration::ZERO }));
        let watched = Arc::downgrade(&hands);
        thread::spawn(move || {
            while let Some(hands) = watched.upgrade() {
                Self(hands).now();
                beat();
                thread::sleep(BEAT);
            }
        });
        Self(hands)
    }

    pub fn now(&self) -> Duration {
        let mut hands = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let now = Instant::now();
        let step = now - std::mem::replace(&mut hands.last_read, now);
        if step < SILENCE {
            hands.elapsed += step;
        }
        hands.elapsed
    }
}
