//! Turns the time between frames into steps.

use std::time::Duration;

/// How fast a player plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    /// Steps per second. With none, as many as each frame's budget allows.
    pub speed: Option<f64>,
    /// How long a playlist shows a finished drawing before it moves on.
    pub dwell: Duration,
}

impl Default for Pace {
    fn default() -> Self {
        Self { speed: None, dwell: Duration::from_secs(2) }
    }
}

#[derive(Debug, Default)]
pub(super) struct Clock {
    /// Steps that are due but not yet taken.
    owed: f64,
    /// Since the run finished.
    dwelt: Duration,
}

impl Clock {
    /// The steps that are due. A slow frame is not made up for with a burst, beyond a quarter of a second.
    pub fn steps_due(&mut self, elapsed: Duration, pace: &Pace) -> u64 {
        let Some(speed) = pace.speed.filter(|speed| *speed > 0.0 && speed.is_finite()) else {
            return u64::MAX;
        };
        self.owed = (self.owed + speed * elapsed.as_secs_f64()).min(1.0 + speed / 4.0);
        self.owed as u64
    }

    pub fn took(&mut self, steps: u64) {
        self.owed = (self.owed - steps as f64).max(0.0);
    }

    pub fn has_dwelt(&mut self, elapsed: Duration, pace: &Pace) -> bool {
        self.dwelt = self.dwelt.saturating_add(elapsed);
        self.dwelt >= pace.dwell
    }
}
