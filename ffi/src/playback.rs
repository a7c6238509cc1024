//! The controls: generating at once, over frames, step by step, or on a worker.

use graftwork::player::Player;

use crate::error::{GraftworkResult, seconds};
use crate::registry::{GraftworkPlayer, with_entry};

/// Lets graftwork_player_update take steps, and stops any worker. A finished run starts again, unless a playlist is
/// about to move on. Needs a grammar.
#[unsafe(no_mangle)]
pub extern "C" fn graftwork_player_play(player: GraftworkPlayer) -> GraftworkResult {
    with_entry(player, |entry| entry.loaded().map(Player::play))
}

/// Stops playing, and any worker, and keeps the drawing.
#[unsafe(no_mangle)]
pub extern "C" fn graftwork_player_pause(player: GraftworkPlayer) -> GraftworkResult {
    with_entry(player, |entry| {
        entry.player.pause();
        Ok(())
    })
}

/// Pauses and takes one step, which graftwork_step_get_action then tells of. At the end of a run, a playlist first
/// moves on; a single grammar takes no step, which is not a failure. Needs a grammar.
#[unsafe(no_mangle)]
pub extern "C" fn graftwork_player_step(player: GraftworkPlayer) -> GraftworkResult {
    with_entry(player, |entry| {
        entry.loaded()?.step();
        Ok(())
    })
}

/// Goes back to the start of the run, paused, with no worker.
#[unsafe(no_mangle)]
pub extern "C" fn graftwork_player_reset(player: GraftworkPlayer) -> GraftworkResult {
    with_entry(player, |entry| {
        entry.player.reset();
        Ok(())
    })
}

/// Call once a frame, in any state. It plays, moves a playlist on, and takes back a finished worker's result.
/// `elapsed` is the seconds since the last call, such as 0.016. `budget` is about the most seconds to work for, such
/// as 0.002; even 0 makes a few attempts. The status's `revision` shows whether the drawing changed.
#[unsafe(no_mangle)]
pub extern "C" fn graftwork_player_update(
    player: GraftworkPlayer,
    elapsed: f64,
    budget: f64,
) -> GraftworkResult {
    with_entry(player, |entry| {
        entry.player.update(seconds(elapsed, "elapsed")?, seconds(budget, "budget")?);
        Ok(())
    })
}

/// Runs to the end now, or waits for the worker to. It cannot be cancelled, and other calls on this player wait for
/// it. A run that ends early is not a failure: see the status's `ending`. Needs a grammar.
#[unsafe(no_mangle)]
pub extern "C" fn graftwork_player_finish(player: GraftworkPlayer) -> GraftworkResult {
    with_entry(player, |entry| entry.loaded().map(Player::finish))
}

/// Starts a thread that runs to the end and meshes the result, and returns at once. Until graftwork_player_update or
/// graftwork_player_finish takes that back, the status shows its progress, and all else shows the run as it is now.
/// Does nothing if a worker is running or the run is over. Needs a grammar.
#[unsafe(no_mangle)]
pub extern "C" fn graftwork_player_start_worker(player: GraftworkPlayer) -> GraftworkResult {
    with_entry(player, |entry| {
        entry.loaded()?.start_worker().map_err(|problem| GraftworkResult::NoThread.because(problem))
    })
}

/// Stops the worker, if there is one, and waits for it. What it has made is kept, and can be played on.
#[unsafe(no_mangle)]
pub extern "C" fn graftwork_player_cancel(player: GraftworkPlayer) -> GraftworkResult {
    with_entry(player, |entry| {
        entry.player.cancel();
        Ok(())
    })
}
