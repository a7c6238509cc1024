//! What a player tells its host.

use std::fmt;

use crate::grammar::Problem;
use crate::{Action, Ending, Generator};

/// What a player is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum State {
    /// No grammar is loaded.
    #[default]
    Empty,
    /// Waiting to be played or stepped.
    Paused,
    /// Each `update` takes steps, or waits for the playlist's next grammar.
    Playing,
    /// A worker thread is generating.
    Working,
    /// The run is over.
    Finished,
}

/// How far a run has come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    /// Accepted changes.
    pub steps: u64,
    /// Steps that used an ordinary rule.
    pub rewrites: u64,
    /// Changes tried, accepted or not.
    pub attempts: u64,
    /// The drawing's vertices.
    pub vertices: usize,
    /// The drawing's edges.
    pub edges: usize,
    /// From 0 to 1. None while filling a volume, whose end is not known ahead.
    pub share: Option<f64>,
    /// Why the run is over, if it is.
    pub ending: Option<Ending>,
}

impl From<&Generator> for Progress {
    fn from(generator: &Generator) -> Self {
        let stats = generator.stats();
        Self {
            steps: stats.steps,
            rewrites: stats.rewrites,
            attempts: stats.attempts,
            vertices: generator.vertex_count(),
            edges: generator.edge_count(),
            share: generator.progress(),
            ending: generator.ending(),
        }
    }
}

/// All that a row of controls shows. Cheap enough to read every frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Status {
    /// What the player is doing.
    pub state: State,
    /// How far its run has come, on a worker too.
    pub progress: Progress,
    /// Goes up whenever the mesh may have changed. A host rebuilds its own when this differs from last time.
    pub revision: u64,
    /// The current grammar's place in the playlist, from 0, and the playlist's length.
    pub playlist: Option<(usize, usize)>,
}

/// Something that a host may want to show or signal.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// This grammar is now the current one.
    Loaded(String),
    /// This file of a playlist was passed over.
    Skipped(String, Problem),
    /// The run is over. If it did less than was asked, the problem says why.
    Finished(Ending, Option<Problem>),
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Loaded(name) => write!(f, "Loaded {name}"),
            Self::Skipped(name, problem) => write!(f, "Skipped {name}: {problem}"),
            Self::Finished(_, Some(problem)) => write!(f, "Ended early: {problem}"),
            Self::Finished(Ending::Full, _) => write!(f, "Finished: the volume is full"),
            Self::Finished(Ending::Steps, _) => write!(f, "Finished: took the steps asked for"),
            Self::Finished(..) => write!(f, "Finished: reached the edges asked for"),
        }
    }
}

/// A single step, to name and to highlight. Positions are in the player's convention.
#[derive(Clone, Debug, PartialEq)]
pub struct StepReport {
    /// What was done.
    pub action: Action,
    /// The same in words.
    pub description: String,
    /// The edges that it added or moved, where they are now.
    pub laid: Vec<[[f32; 3]; 2]>,
    /// The edges that it removed or moved, where they were.
    pub lifted: Vec<[[f32; 3]; 2]>,
}
