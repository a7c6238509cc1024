//! What a run is asked for, and how fast it is played.

use graftwork::Settings;
use graftwork::player::Pace;

use crate::error::{GraftworkResult, INITIALISED, Outcome, guard, initialised, non_negative, seconds};
use crate::memory::{read, write};
use crate::registry::{GraftworkPlayer, with_entry};

/// What a run is asked for. Start from graftwork_settings_init or graftwork_player_get_settings.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct GraftworkSettings {
    /// Shows that the struct was initialised. Leave it alone.
    pub cookie: u32,
    /// The number of edges to steer to: usually some thousands, and at most 20 million. 0 takes the grammar's own
    /// number, or fills the volume if it has none.
    pub edges: u32,
    /// The same release, grammar and settings give the same drawing. 1 by default.
    pub seed: u64,
    /// Takes exactly this many steps, reshaping the drawing once it has its size. The usual 0 ends the run there.
    pub steps: u64,
    /// The volume's width, depth and height in the grammar's units, whatever the player's axes and scale: 30, 20, 10,
    /// say. 2D ignores the height. All zeroes takes the grammar's own size.
    pub size: [f64; 3],
}

impl From<Settings> for GraftworkSettings {
    fn from(Settings { seed, size, edges, steps }: Settings) -> Self {
        let (edges, steps, size) = (edges.unwrap_or(0), steps.unwrap_or(0), size.unwrap_or_default());
        Self { cookie: INITIALISED, edges, seed, steps, size }
    }
}

impl GraftworkSettings {
    fn checked(self) -> Outcome<Settings> {
        initialised(self.cookie, "settings", "graftwork_settings_init")?;
        for side in self.size {
            non_negative(side, "size")?;
        }
        Ok(Settings {
            seed: self.seed,
            size: given(self.size),
            edges: given(self.edges),
            steps: given(self.steps),
        })
    }
}

/// C has no `None`, so zero stands for it.
fn given<T: Default + PartialEq>(value: T) -> Option<T> {
    (value != T::default()).then_some(value)
}

/// Fills *settings with the defaults: seed 1, and all else from the grammar.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_settings_init(settings: *mut GraftworkSettings) -> GraftworkResult {
    guard(|| unsafe { write(settings, "settings", Settings::default().into()) })
}

/// Changes the settings and starts the run afresh, playing or paused as before, with no worker. They also hold for
/// grammars loaded later. Fails with BAD_SETTINGS, and changes nothing, if they do not suit the current one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_player_set_settings(
    player: GraftworkPlayer,
    settings: *const GraftworkSettings,
) -> GraftworkResult {
    with_entry(player, |entry| {
        let settings = unsafe { read(settings, "settings") }?.checked()?;
        entry.player.configure(settings).map_err(|problem| GraftworkResult::BadSettings.because(problem))
    })
}

/// Fills *settings with those last set, or those of a run that was resumed since.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_player_get_settings(
    player: GraftworkPlayer,
    settings: *mut GraftworkSettings,
) -> GraftworkResult {
    with_entry(player, |entry| unsafe { write(settings, "settings", entry.player.settings().into()) })
}

/// Sets how fast the player plays, at any time. `speed` is in steps per second: 30 is easy to watch, and the default
/// 0 takes as many as each budget allows. `dwell` is the seconds for which a playlist shows a finished drawing, 2 by
/// default. Neither changes the drawing.
#[unsafe(no_mangle)]
pub extern "C" fn graftwork_player_set_pace(
    player: GraftworkPlayer,
    speed: f64,
    dwell: f64,
) -> GraftworkResult {
    with_entry(player, |entry| {
        entry.player.pace =
            Pace { speed: given(non_negative(speed, "speed")?), dwell: seconds(dwell, "dwell")? };
        Ok(())
    })
}
