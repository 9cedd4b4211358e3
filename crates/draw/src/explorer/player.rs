//! Which step of the light is wanted, and how that moves on with time.

use std::time::Duration;

/// Steps a second.
const SPEEDS: [u32; 10] = [2, 5, 10, 20, 50, 100, 200, 500, 2000, 10_000];
const USUAL_GEAR: usize = 3;

pub struct Player {
    pub step: usize,
    pub is_playing: bool,
    /// An index into [`SPEEDS`].
    gear: usize,
    /// The fraction of a step that playing has earned.
    owed: f64,
}

impl Player {
    /// The last step, however many there turn out to be.
    pub const END: usize = usize::MAX;

    pub fn new() -> Self {
        Self { step: Self::END, is_playing: false, gear: USUAL_GEAR, owed: 0.0 }
    }

    pub fn toggle(&mut self) {
        self.is_playing = !self.is_playing;
        if self.step == Self::END {
            self.start_over();
        }
    }

    /// For a new light: a run that is playing begins again, and otherwise all of the light shows.
    pub fn start_over(&mut self) {
        self.step = if self.is_playing { 0 } else { Self::END };
    }

    pub fn pause_at(&mut self, step: usize) {
        (self.step, self.is_playing) = (step, false);
    }

    pub fn speed(&self) -> u32 {
        SPEEDS[self.gear]
    }

    pub fn change_speed(&mut self, gears: isize) {
        self.gear = self.gear.saturating_add_signed(gears).min(SPEEDS.len() - 1);
    }

    pub fn tick(&mut self, elapsed: Duration) {
        if self.is_playing {
            self.owed += elapsed.as_secs_f64() * f64::from(self.speed());
            self.step = self.step.saturating_add(self.owed as usize);
            self.owed = self.owed.fract();
        }
    }
}
