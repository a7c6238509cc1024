//! What the rules did: in the last step, and over the whole run.

use graftwork::{Action, Rejection, Tally};
use libc::size_t;

use crate::error::GraftworkResult;
use crate::memory::{fill, write};
use crate::registry::{GraftworkPlayer, with_entry};

/// The number of values of GraftworkRejection.
pub const GRAFTWORK_REJECTION_COUNT: usize = 7;

/// Why an attempt left the drawing as it was. It indexes a tally's `rejections`.
#[repr(u32)]
#[derive(Clone, Copy, Debug)]
pub enum GraftworkRejection {
    /// The rule's graph was not at the place that was tried.
    NoMatch = 0,
    /// A splice's ray did not lead to the graph's other piece.
    NoPartner = 1,
    /// There was no face of the right type to stand on, or to bridge to.
    NoHost = 2,
    /// No positions give every edge its direction and length.
    Lengths = 3,
    /// The shape was too large for its face or for the volume.
    NoRoom = 4,
    /// Parts crossed or came too close.
    Crossing = 5,
    /// Something would have been left outside its face, in the wrong region or inside a solid.
    Misplaced = 6,
}

/// The kinds of change that a step can make.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GraftworkActionKind {
    /// There is no step to tell of.
    None = 0,
    /// Lays a ground.
    Ground = 1,
    /// Adds a starter.
    Add = 2,
    /// Removes a starter.
    Remove = 3,
    /// Replaces one side of a rule with another.
    Rewrite = 4,
}

/// One change that a grammar allows.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GraftworkAction {
    /// What it does.
    pub kind: GraftworkActionKind,
    /// Which of the grammar's grounds, starters or rules, from 0.
    pub index: u32,
    /// The side that a REWRITE matches, from 0.
    pub from_side: u32,
    /// The side that a REWRITE inserts, from 0.
    pub to_side: u32,
}

/// How one action has fared in this run. Its name is GRAFTWORK_TEXT_TALLY.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GraftworkTally {
    /// Which rule, and which way.
    pub action: GraftworkAction,
    /// Successes and rejections together.
    pub tries: u64,
    /// Attempts that became steps.
    pub successes: u64,
    /// The other attempts, by GraftworkRejection.
    pub rejections: [u64; GRAFTWORK_REJECTION_COUNT],
}

impl From<Option<Action>> for GraftworkAction {
    fn from(action: Option<Action>) -> Self {
        let (kind, numbers) = match action {
            None => (GraftworkActionKind::None, [0; 3]),
            Some(Action::Ground(ground)) => (GraftworkActionKind::Ground, [ground, 0, 0]),
            Some(Action::Add(starter)) => (GraftworkActionKind::Add, [starter, 0, 0]),
            Some(Action::Remove(starter)) => (GraftworkActionKind::Remove, [starter, 0, 0]),
            Some(Action::Rewrite { rule, from, to }) => (GraftworkActionKind::Rewrite, [rule, from, to]),
        };
        let [index, from_side, to_side] = numbers.map(|number| number as u32);
        Self { kind, index, from_side, to_side }
    }
}

impl From<&Tally> for GraftworkTally {
    fn from(tally: &Tally) -> Self {
        Self {
            action: Some(tally.action).into(),
            tries: tally.tries(),
            successes: tally.successes,
            rejections: Rejection::ALL.map(|reason| tally.rejected(reason)),
        }
    }
}

/// Fills *action with what graftwork_player_step last did; in words, that is GRAFTWORK_TEXT_STEP. Its kind is NONE if
/// no step was taken, or if the drawing has changed since.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_step_get_action(
    player: GraftworkPlayer,
    action: *mut GraftworkAction,
) -> GraftworkResult {
    with_entry(player, |entry| unsafe {
        write(action, "action", entry.player.last_step().map(|step| step.action).into())
    })
}

/// Fills `buffer` with the edges which that step added or moved, where they are now: 6 floats each, for two ends in
/// the player's axes and units. There are none if the action is NONE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_step_get_laid(
    player: GraftworkPlayer,
    buffer: *mut f32,
    capacity: size_t,
    count: *mut size_t,
) -> GraftworkResult {
    with_entry(player, |entry| {
        let ends = entry.player.last_step().map(|step| step.laid.as_flattened()).unwrap_or_default();
        unsafe { fill(buffer, capacity, count, ends.as_flattened()) }
    })
}

/// As graftwork_step_get_laid, for the edges that it removed or moved, where they were.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_step_get_lifted(
    player: GraftworkPlayer,
    buffer: *mut f32,
    capacity: size_t,
    count: *mut size_t,
) -> GraftworkResult {
    with_entry(player, |entry| {
        let ends = entry.player.last_step().map(|step| step.lifted.as_flattened()).unwrap_or_default();
        unsafe { fill(buffer, capacity, count, ends.as_flattened()) }
    })
}

/// Fills `buffer` with a tally for each action of the grammar: usually some tens. Needs a grammar.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_player_get_tallies(
    player: GraftworkPlayer,
    buffer: *mut GraftworkTally,
    capacity: size_t,
    count: *mut size_t,
) -> GraftworkResult {
    with_entry(player, |entry| {
        let tallies: Vec<_> = entry.generator()?.stats().tallies.iter().map(GraftworkTally::from).collect();
        unsafe { fill(buffer, capacity, count, &tallies) }
    })
}
