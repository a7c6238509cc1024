//! Tells the caller how far learning has got, and hears whether to stop.

use crate::grammar::Problem;

pub struct Meter<'a> {
    listener: &'a mut dyn FnMut(f64) -> bool,
    /// The part of the whole job that the present stage is.
    stage: (f64, f64),
    reported: f64,
}

impl<'a> Meter<'a> {
    pub fn new(listener: &'a mut dyn FnMut(f64) -> bool) -> Self {
        Self { listener, stage: (0.0, 0.0), reported: 0.0 }
    }

    /// Begins a stage that ends when this share of the job is done.
    pub fn stage(&mut self, until: f64) -> Result<&mut Self, Problem> {
        self.stage = (self.stage.1, until);
        self.report(0.0)?;
        Ok(self)
    }

    /// `share` is of the stage. Fails if the caller has cancelled.
    pub fn report(&mut self, share: f64) -> Result<(), Problem> {
        let (from, until) = self.stage;
        self.reported = self.reported.max(from + (until - from) * share.min(1.0));
        if (self.listener)(self.reported) {
            Ok(())
        } else {
            Err(Problem::new("learning", "it was cancelled"))
        }
    }
}
