//! The live players, by handle. The table's lock is held only to look one up; each has a lock of its own.

use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use graftwork::player::{Event, Player, View};
use graftwork::{Generator, Grammar};
use slotmap::{DefaultKey, Key, KeyData, SlotMap};

use crate::error::{Failure, GraftworkResult, Outcome, guard};

/// A handle to a player, passed by value. All zeroes is the null handle. Once its player is destroyed, a handle
/// stays invalid, whatever is created later.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GraftworkPlayer {
    /// An index and a generation. Only compare it.
    pub id: u64,
}

/// What a handle stands for.
pub struct Entry {
    pub player: Player,
    /// The event last taken, kept so that its texts can be measured and then read.
    pub event: Option<Event>,
}

impl Entry {
    pub fn generator(&self) -> Outcome<&Generator> {
        self.player.generator().ok_or_else(no_grammar)
    }

    pub fn grammar(&self) -> Outcome<&Grammar> {
        Ok(self.generator()?.rulebook().grammar())
    }

    pub fn view(&mut self) -> Outcome<&View> {
        self.player.view().ok_or_else(no_grammar)
    }

    /// The player, for a call that makes no sense without a grammar.
    pub fn loaded(&mut self) -> Outcome<&mut Player> {
        self.generator()?;
        Ok(&mut self.player)
    }
}

/// Emptied by `destroy`, as another thread may have looked it up already.
type Slot = Arc<Mutex<Option<Entry>>>;

static PLAYERS: LazyLock<Mutex<SlotMap<DefaultKey, Slot>>> = LazyLock::new(Mutex::default);

fn players() -> MutexGuard<'static, SlotMap<DefaultKey, Slot>> {
    PLAYERS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn handle_of(key: DefaultKey) -> GraftworkPlayer {
    GraftworkPlayer { id: key.data().as_ffi() }
}

fn find(handle: GraftworkPlayer) -> Outcome<(DefaultKey, Slot)> {
    let key = KeyData::from_ffi(handle.id).into();
    // `from_ffi` rounds a generation that was never given out to one that may have been.
    let slot = players().get(key).filter(|_| handle_of(key) == handle).cloned();
    Ok((key, slot.ok_or_else(|| bad_handle(handle))?))
}

pub fn insert(player: Player) -> GraftworkPlayer {
    handle_of(players().insert(Arc::new(Mutex::new(Some(Entry { player, event: None })))))
}

/// The body of every function that takes a handle.
pub fn with_entry(handle: GraftworkPlayer, call: impl FnOnce(&mut Entry) -> Outcome) -> GraftworkResult {
    guard(|| {
        let (_, slot) = find(handle)?;
        let mut entry = slot.lock().map_err(|_| {
            GraftworkResult::Poisoned.because("an earlier call on this player panicked; destroy it")
        })?;
        call(entry.as_mut().ok_or_else(|| bad_handle(handle))?)
    })
}

pub fn destroy(handle: GraftworkPlayer) -> Outcome {
    let (key, slot) = find(handle)?;
    // The worker is joined under the player's lock, while it is still listed, so that `destroy_all` waits for a
    // `destroy` that is under way on another thread.
    let destroyed = slot.lock().unwrap_or_else(PoisonError::into_inner).take().map(drop);
    players().remove(key);
    destroyed.ok_or_else(|| bad_handle(handle))
}

/// The table itself stays, since its generations are what keeps old handles invalid.
pub fn destroy_all() {
    let handles: Vec<_> = players().keys().map(handle_of).collect();
    for handle in handles {
        // It fails only if another thread got there first.
        let _ = destroy(handle);
    }
}

fn bad_handle(handle: GraftworkPlayer) -> Failure {
    let cause =
        if handle.id == 0 { "is null" } else { "names a player that is destroyed, or was never created" };
    GraftworkResult::BadHandle.because(format!("the handle {cause}"))
}

fn no_grammar() -> Failure {
    GraftworkResult::NoGrammar.because("no grammar is loaded")
}
