//! What a player is doing, and what has happened to it.

use graftwork::Ending;
use graftwork::player::{Event, State, Status};

use crate::error::GraftworkResult;
use crate::memory::write;
use crate::registry::{GraftworkPlayer, with_entry};

/// What a player is doing.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GraftworkState {
    /// No grammar is loaded.
    Empty = 0,
    /// Waiting to be played or stepped.
    Paused = 1,
    /// Each update takes steps, or waits for the playlist's next grammar.
    Playing = 2,
    /// A worker is generating.
    Working = 3,
    /// The run is over.
    Finished = 4,
}

/// Why a run is over. Whichever it is, the drawing is valid. GRAFTWORK_TEXT_SHORTFALL explains the last three.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GraftworkEnding {
    /// It is not over.
    None = 0,
    /// It has taken the steps asked for.
    Steps = 1,
    /// It has the edges asked for.
    Target = 2,
    /// It has filled the volume.
    Full = 3,
    /// Early: nothing more fits.
    Crowded = 4,
    /// Early: no change can be made.
    Stalled = 5,
    /// Early: not one shape could be placed.
    NoStart = 6,
}

/// All that a row of controls shows.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GraftworkStatus {
    /// What the player is doing.
    pub state: GraftworkState,
    /// Why the run is over.
    pub ending: GraftworkEnding,
    /// Goes up whenever the drawing may have changed. Counts and indices of the drawing hold for one revision.
    pub revision: u64,
    /// Accepted changes.
    pub steps: u64,
    /// Steps that used an ordinary rule.
    pub rewrites: u64,
    /// Changes tried, accepted or not.
    pub attempts: u64,
    /// From 0 to 1, or -1 if it is not known, as while filling a volume.
    pub progress: f64,
    /// The drawing's vertices.
    pub vertices: u32,
    /// The drawing's edges.
    pub edges: u32,
    /// The current grammar's place in the playlist, from 0.
    pub playlist_index: u32,
    /// 0 if there is no playlist. It goes down as files turn out to be unreadable.
    pub playlist_length: u32,
}

/// What an event tells of.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GraftworkEventKind {
    /// No event is waiting.
    None = 0,
    /// A grammar became the current one.
    Loaded = 1,
    /// A file of a playlist was passed over.
    Skipped = 2,
    /// A run ended.
    Finished = 3,
}

/// Something to show or signal. Its words are GRAFTWORK_TEXT_EVENT and GRAFTWORK_TEXT_EVENT_FILE.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GraftworkEvent {
    /// What happened.
    pub kind: GraftworkEventKind,
    /// Why the run ended, if `kind` is FINISHED.
    pub ending: GraftworkEnding,
}

impl From<Ending> for GraftworkEnding {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::Steps => Self::Steps,
            Ending::Target => Self::Target,
            Ending::Full => Self::Full,
            Ending::Crowded => Self::Crowded,
            Ending::Stalled => Self::Stalled,
            Ending::NoStart => Self::NoStart,
        }
    }
}

impl From<Status> for GraftworkStatus {
    fn from(Status { state, progress, revision, playlist }: Status) -> Self {
        let (playlist_index, playlist_length) = playlist.unwrap_or_default();
        Self {
            state: match state {
                State::Empty => GraftworkState::Empty,
                State::Paused => GraftworkState::Paused,
                State::Playing => GraftworkState::Playing,
                State::Working => GraftworkState::Working,
                State::Finished => GraftworkState::Finished,
            },
            ending: progress.ending.map_or(GraftworkEnding::None, Into::into),
            revision,
            steps: progress.steps,
            rewrites: progress.rewrites,
            attempts: progress.attempts,
            progress: progress.share.unwrap_or(-1.0),
            vertices: progress.vertices as u32,
            edges: progress.edges as u32,
            playlist_index: playlist_index as u32,
            playlist_length: playlist_length as u32,
        }
    }
}

impl From<Option<&Event>> for GraftworkEvent {
    fn from(event: Option<&Event>) -> Self {
        let (kind, ending) = match event {
            None => (GraftworkEventKind::None, GraftworkEnding::None),
            Some(Event::Loaded(_)) => (GraftworkEventKind::Loaded, GraftworkEnding::None),
            Some(Event::Skipped(..)) => (GraftworkEventKind::Skipped, GraftworkEnding::None),
            Some(&Event::Finished(ending, _)) => (GraftworkEventKind::Finished, ending.into()),
        };
        Self { kind, ending }
    }
}

/// Fills *status. Cheap enough for every frame, and it follows a worker's progress.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_player_get_status(
    player: GraftworkPlayer,
    status: *mut GraftworkStatus,
) -> GraftworkResult {
    with_entry(player, |entry| unsafe { write(status, "status", entry.player.status().into()) })
}

/// Moves the oldest waiting event into *event, whose kind is NONE if there was none. Its texts can be read until the
/// next call of this function. A player keeps the latest 1024 events.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_player_take_event(
    player: GraftworkPlayer,
    event: *mut GraftworkEvent,
) -> GraftworkResult {
    with_entry(player, |entry| {
        // A bad pointer must not cost an event.
        unsafe { write(event, "event", None.into()) }?;
        entry.event = entry.player.next_event();
        unsafe { write(event, "event", entry.event.as_ref().into()) }
    })
}
