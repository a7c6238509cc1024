//! Every string that a player has, through one function, so that a wrapper marshals them in one place.

use graftwork::Rejection;
use graftwork::mesh::surface_names;
use graftwork::player::Event;
use libc::{c_char, size_t};

use crate::error::{GraftworkResult, Outcome, item};
use crate::memory::fill_text;
use crate::mesh::surface_at;
use crate::registry::{Entry, GraftworkPlayer, with_entry};

/// The strings of a player. Those from TITLE on need a grammar.
#[repr(u32)]
#[derive(Clone, Copy, Debug, strum::FromRepr)]
pub enum GraftworkText {
    /// The name that the current grammar was loaded under, or "".
    Name = 0,
    /// What the last step did, such as `add "house"`, or "" if its action is NONE.
    Step = 1,
    /// The event last taken, as a line for a log, or "".
    Event = 2,
    /// The name of the file which that event loaded or skipped, or "".
    EventFile = 3,
    /// By GraftworkRejection: a short name for it, such as "no_room".
    Rejection = 4,
    /// The title that the grammar gives itself.
    Title = 5,
    /// What the grammar builds, or "".
    Description = 6,
    /// By warning: a part of the grammar that can never be used, and why.
    Warning = 7,
    /// Why the run ended early and what to change, or "" if it did not.
    Shortfall = 8,
    /// By tally: its action in words.
    Tally = 9,
    /// By surface: its name, which is unique in the mesh and the same for every seed. Choose materials by it.
    Surface = 10,
    /// By face type: its name.
    FaceType = 11,
    /// By face type: the name of the surface that it goes into, even before a run; "" for the 2D background.
    FaceTypeSurface = 12,
    /// By prop: its name, which is the same for every seed. Choose meshes by it.
    Prop = 13,
    /// Why the drawing is bare although it has a dressing, or "".
    Undressed = 14,
}

fn text_of(entry: &mut Entry, text: GraftworkText, index: u32) -> Outcome<String> {
    Ok(match text {
        GraftworkText::Name => entry.player.name().unwrap_or_default().into(),
        GraftworkText::Step => {
            entry.player.last_step().map(|step| step.description.clone()).unwrap_or_default()
        }
        GraftworkText::Event => entry.event.as_ref().map(Event::to_string).unwrap_or_default(),
        GraftworkText::EventFile => match &entry.event {
            Some(Event::Loaded(name) | Event::Skipped(name, _)) => name.clone(),
            Some(Event::Finished(..)) | None => String::new(),
        },
        GraftworkText::Rejection => item(&Rejection::ALL, index, "rejection")?.name().into(),
        GraftworkText::Title => entry.grammar()?.name.clone(),
        GraftworkText::Description => entry.grammar()?.description.clone(),
        GraftworkText::Warning => {
            item(&entry.generator()?.rulebook().warnings(), index, "warning")?.to_string()
        }
        GraftworkText::Shortfall => {
            entry.generator()?.shortfall().map(|why| why.to_string()).unwrap_or_default()
        }
        GraftworkText::Tally => {
            let generator = entry.generator()?;
            generator.rulebook().describe(item(&generator.stats().tallies, index, "tally")?.action)
        }
        GraftworkText::Surface => surface_at(entry, index)?.name.clone(),
        GraftworkText::Prop => item(&entry.view()?.instances, index, "prop")?.name.clone(),
        GraftworkText::Undressed => {
            entry.view()?.refusal.as_ref().map(ToString::to_string).unwrap_or_default()
        }
        GraftworkText::FaceType => item(&entry.grammar()?.faces, index, "face type")?.name.clone(),
        GraftworkText::FaceTypeSurface => {
            item(&surface_names(entry.grammar()?), index, "face type")?.clone().unwrap_or_default()
        }
    })
}

/// Fills `buffer` with the string that `text`, a GraftworkText, names. `index` chooses among those marked "By", and
/// is otherwise ignored. Most are under 256 bytes, but a grammar's names may be of any length.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_player_get_text(
    player: GraftworkPlayer,
    text: u32,
    index: u32,
    buffer: *mut c_char,
    capacity: size_t,
    count: *mut size_t,
) -> GraftworkResult {
    with_entry(player, |entry| {
        let unknown = || GraftworkResult::BadArgument.because(format!("text {text}: not a GraftworkText"));
        let found = text_of(entry, GraftworkText::from_repr(text).ok_or_else(unknown)?, index)?;
        unsafe { fill_text(buffer, capacity, count, &found) }
    })
}
