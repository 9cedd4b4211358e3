//! Plays the light like a film: keeps the step to show, and moves it on as time passes.

use std::time::Duration;

/// Steps a second.
const SPEEDS: [u32; 10] = [2, 5, 10, 20, 50, 100, 200, 500, 2000, 10_000];
const USUAL_SPEED: usize = 3;

pub struct Player {
    pub step: usize,
    pub is_playing: bool,
    /// An index into [`SPEEDS`].
    speed_index: usize,
    /// The fraction of a step that was left over from the last tick.
    part_step: f64,
}

impl Player {
    /// The last step, however many there turn out to be.
    pub const END: usize = usize::MAX;

    pub fn new() -> Self {
        Self { step: Self::END, is_playing: false, speed_index: USUAL_SPEED, part_step: 0.0 }
    }

    pub fn toggle(&mut self) {
        self.is_playing = !self.is_playing;
        if self.step == Self::END {
            self.start_over();
        }
    }

    /// Called when the light has changed. If playing, starts again. If paused, shows all the light.
    pub fn start_over(&mut self) {
        self.step = if self.is_playing { 0 } else { Self::END };
    }

    pub fn pause_at(&mut self, step: usize) {
        (self.step, self.is_playing) = (step, false);
    }

    pub fn speed(&self) -> u32 {
        SPEEDS[self.speed_index]
    }

    pub fn change_speed(&mut self, notches: isize) {
        self.speed_index = self.speed_index.saturating_add_signed(notches).min(SPEEDS.len() - 1);
    }

    pub fn tick(&mut self, elapsed: Duration) {
        if self.is_playing {
            self.part_step += elapsed.as_secs_f64() * f64::from(self.speed());
            self.step = self.step.saturating_add(self.part_step as usize);
            self.part_step = self.part_step.fract();
        }
    }
}
