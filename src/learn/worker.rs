//! Learns on a thread of its own, so that an editor stays alive.

use std::io;

use super::{Learned, Lesson};
use crate::background::Background;
use crate::grammar::Problem;

/// A lesson being learned. Dropping it stops the thread and waits for it.
#[derive(Debug)]
pub struct Learning(Background<f64, Result<Learned, Problem>>);

impl Learning {
    /// Fails only if no thread can be started.
    pub fn start(lesson: Lesson) -> io::Result<Self> {
        Background::start(0.0, move |link| lesson.learn_while(|share| link.goes_on(share))).map(Self)
    }

    /// How much is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    /// Whether [`Learning::finish`] would return at once.
    pub fn is_done(&self) -> bool {
        self.0.is_done()
    }

    /// Asks it to stop. Unless it was done, it then finishes with a problem that says so.
    pub fn cancel(&self) {
        self.0.cancel();
    }

    /// Waits for the result.
    pub fn finish(self) -> Result<Learned, Problem> {
        self.0.join()
    }
}
