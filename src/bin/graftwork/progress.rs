//! A progress bar, for a terminal and for work that lasts.

use std::ops::RangeInclusive;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use graftwork::Generator;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Work that is over sooner shows no bar.
const DELAY: Duration = Duration::from_millis(400);
const TICK: Duration = Duration::from_millis(100);
/// The length of the bar for a single run.
const RESOLUTION: u64 = 1000;

const SEEDS: &str = "{spinner} [{bar:30}] {human_pos} of {human_len} seeds, {elapsed}";
const SHARE: &str = "{spinner} [{bar:30}] {percent}%, {msg}, {elapsed}";
const COUNTS: &str = "{spinner} {msg}, {elapsed}";

/// Follows one run step by step, or several seed by seed. Dropping it clears the bar.
pub struct Progress {
    bar: ProgressBar,
    is_single: bool,
    /// Redraws the bar until its sender is dropped. None if there is no terminal.
    painter: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    pub fn new(seeds: RangeInclusive<u64>) -> Self {
        let runs = (seeds.end() - seeds.start()).saturating_add(1);
        let bar = ProgressBar::hidden().with_style(style(if runs == 1 { COUNTS } else { SEEDS }));
        if runs > 1 {
            bar.set_length(runs);
        }
        let terminal = ProgressDrawTarget::stderr();
        let painter = (!terminal.is_hidden()).then(|| {
            let (sender, receiver) = mpsc::channel();
            let bar = bar.clone();
            let paint = move || {
                let outlasts = |time| receiver.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
                if outlasts(DELAY) {
                    bar.set_draw_target(terminal);
                    while outlasts(TICK) {
                        bar.tick();
                    }
                }
            };
            (sender, thread::spawn(paint))
        });
        Self { bar, is_single: runs == 1, painter }
    }

    pub fn observe(&self, generator: &Generator) {
        let phase = if generator.ending().is_some() { ", saving" } else { "" };
        let message =
            || format!("{} steps, {} edges{phase}", generator.stats().steps, generator.edge_count());
        self.show(generator.progress(), message);
    }

    /// `share` is how much of a single run is done, if that is known.
    pub fn show(&self, share: Option<f64>, message: impl FnOnce() -> String) {
        if !self.is_single || self.painter.is_none() {
            return;
        }
        self.bar.set_message(message());
        if let Some(share) = share {
            if self.bar.length().is_none() {
                self.bar.set_length(RESOLUTION);
                self.bar.set_style(style(SHARE));
            }
            self.bar.set_position((share * RESOLUTION as f64) as u64);
        }
    }

    /// Counts a run as done, and keeps the bar out of the way while `report` prints.
    pub fn finish_run<T>(&self, report: impl FnOnce() -> T) -> T {
        self.bar.inc(1);
        self.bar.suspend(report)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((sender, painter)) = self.painter.take() {
            drop(sender);
            // A painter that failed has cost the user only the bar.
            let _ = painter.join();
        }
        self.bar.finish_and_clear();
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the templates are constants").progress_chars("=> ")
}
