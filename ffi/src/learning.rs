//! Learning at once or on a worker, and what comes of it.

use graftwork::learn::{Coverage, Learning, Report};
use libc::{c_char, size_t};

use crate::error::GraftworkResult;
use crate::learner::{GraftworkLearner, Stage, with_learner};
use crate::memory::{fill, fill_text, write};

/// What a learner is doing.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GraftworkLearnerState {
    /// It has not learned from its present models and options.
    Waiting = 0,
    /// Its worker is learning.
    Working = 1,
    /// It has a grammar and a report.
    Learned = 2,
    /// It could not learn. graftwork_learner_finish says why.
    Failed = 3,
}

/// How far a learner has got.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GraftworkLearnerStatus {
    /// What it is doing.
    pub state: GraftworkLearnerState,
    /// From 0 to 1. It never falls while one worker runs.
    pub progress: f32,
}

/// How far the search for rules got.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GraftworkCoverage {
    /// It tried every way to put the example's corners together.
    Exhausted = 0,
    /// The same, but only up to a size.
    Capped = 1,
    /// Its budget ran out. More effort may find more rules.
    OutOfBudget = 2,
}

/// What learning found. Turned and mirrored copies are counted once.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GraftworkReport {
    /// The example's corners, once it was made exact.
    pub corners: u32,
    /// How many kinds they are of.
    pub corner_types: u32,
    /// The corners of the largest starter.
    pub largest_starter: u32,
    /// The starters that the example shrinks to, and that edits added.
    pub example_starters: u32,
    /// The rules that grow the example back from them, and those that edits added.
    pub example_rules: u32,
    /// The other starters, which the search found.
    pub searched_starters: u32,
    /// The other rules.
    pub searched_rules: u32,
    /// The search's starters and rules that never fired in a trial run, and were left out.
    pub dropped: u32,
    /// The example's own that never fired. They are kept, but results may lack what they build.
    pub idle: u32,
    /// How far the search got.
    pub coverage: GraftworkCoverage,
}

impl From<&Report> for GraftworkReport {
    fn from(report: &Report) -> Self {
        Self {
            corners: report.corners as u32,
            corner_types: report.corner_types as u32,
            largest_starter: report.largest_starter as u32,
            example_starters: report.example_starters as u32,
            example_rules: report.example_rules as u32,
            searched_starters: report.searched_starters as u32,
            searched_rules: report.searched_rules as u32,
            dropped: report.dropped as u32,
            idle: report.idle as u32,
            coverage: match report.coverage {
                Coverage::Exhausted => GraftworkCoverage::Exhausted,
                Coverage::Capped => GraftworkCoverage::Capped,
                Coverage::OutOfBudget => GraftworkCoverage::OutOfBudget,
            },
        }
    }
}

/// Learns now, or waits for the worker to; once LEARNED or FAILED, it returns at once. It cannot be cancelled, and
/// other calls on this learner wait for it. Fails with BAD_LESSON, saying where and what to change, if the models or
/// the options cannot work. The same release, models and options give the same grammar.
#[unsafe(no_mangle)]
pub extern "C" fn graftwork_learner_finish(learner: GraftworkLearner) -> GraftworkResult {
    with_learner(learner, |learner| {
        learner.finish();
        learner.learned().map(drop)
    })
}

/// Starts a thread that learns, and returns at once. Does nothing unless the learner is WAITING.
#[unsafe(no_mangle)]
pub extern "C" fn graftwork_learner_start_worker(learner: GraftworkLearner) -> GraftworkResult {
    with_learner(learner, |learner| {
        if matches!(learner.stage, Stage::Waiting) {
            let started = Learning::start(learner.lesson.clone());
            learner.stage =
                Stage::Working(started.map_err(|error| GraftworkResult::NoThread.because(error))?);
        }
        Ok(())
    })
}

/// Stops the worker, if it is still WORKING, and waits for it. The learner is then WAITING, with its models and options.
#[unsafe(no_mangle)]
pub extern "C" fn graftwork_learner_cancel(learner: GraftworkLearner) -> GraftworkResult {
    with_learner(learner, |learner| {
        if matches!(learner.stage, Stage::Working(_)) {
            learner.stage = Stage::Waiting;
        }
        Ok(())
    })
}

/// Fills *status. Poll it while the learner is WORKING, then call graftwork_learner_finish.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_learner_get_status(
    learner: GraftworkLearner,
    status: *mut GraftworkLearnerStatus,
) -> GraftworkResult {
    with_learner(learner, |learner| {
        let (state, progress) = match &learner.stage {
            Stage::Waiting => (GraftworkLearnerState::Waiting, 0.0),
            Stage::Working(learning) => (GraftworkLearnerState::Working, learning.progress() as f32),
            Stage::Over(result) if result.is_ok() => (GraftworkLearnerState::Learned, 1.0),
            Stage::Over(_) => (GraftworkLearnerState::Failed, 1.0),
        };
        unsafe { write(status, "status", GraftworkLearnerStatus { state, progress }) }
    })
}

/// Fills `buffer` with the grammar's .graft file, to save or to pass to graftwork_player_load. No zero byte is added.
/// Like the next two functions, it fails with NO_GRAMMAR while WAITING or WORKING, and with BAD_LESSON once FAILED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_learner_get_grammar(
    learner: GraftworkLearner,
    buffer: *mut u8,
    capacity: size_t,
    count: *mut size_t,
) -> GraftworkResult {
    with_learner(learner, |learner| {
        let file = learner.learned()?.grammar.to_graft();
        unsafe { fill(buffer, capacity, count, file.as_bytes()) }
    })
}

/// Fills *report with the counts of what was learned.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_learner_get_report(
    learner: GraftworkLearner,
    report: *mut GraftworkReport,
) -> GraftworkResult {
    with_learner(learner, |learner| unsafe { write(report, "report", (&learner.learned()?.report).into()) })
}

/// Fills `buffer` with a few lines for the user: those counts, what was guessed or mended, and what to change.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_learner_get_report_text(
    learner: GraftworkLearner,
    buffer: *mut c_char,
    capacity: size_t,
    count: *mut size_t,
) -> GraftworkResult {
    with_learner(learner, |learner| {
        let text = learner.scene.locate(&learner.learned()?.report.to_string());
        unsafe { fill_text(buffer, capacity, count, &text) }
    })
}
