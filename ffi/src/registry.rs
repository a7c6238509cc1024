//! What a player's handle stands for.

use graftwork::player::{Event, Player, View};
use graftwork::{Generator, Grammar, Guide};

use crate::error::{Failure, GraftworkResult, Outcome};
use crate::handles::{self, Object};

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
    /// Apart from the player's guide, which is checked whole each time that it is set.
    pub draft: Guide,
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

impl Object for Entry {
    const NOUN: &str = "player";
}

pub fn insert(player: Player) -> GraftworkPlayer {
    GraftworkPlayer { id: handles::insert(Entry { player, event: None, draft: Guide::default() }) }
}

/// The body of every function that takes a player.
pub fn with_entry(handle: GraftworkPlayer, call: impl FnOnce(&mut Entry) -> Outcome) -> GraftworkResult {
    handles::with(handle.id, call)
}

fn no_grammar() -> Failure {
    GraftworkResult::NoGrammar.because("no grammar is loaded")
}
