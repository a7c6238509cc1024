//! Creating and destroying a player, and choosing its axes and units.

use graftwork::mesh::{Axes, Convention};
use graftwork::player::Player;

use crate::error::{GraftworkResult, Outcome, guard, non_negative};
use crate::handles;
use crate::memory::write;
use crate::registry::{self, Entry, GraftworkPlayer, with_entry};

/// Whose coordinates a player gives. The formulas start from the core's (x, y, z). No shape is ever mirrored.
#[repr(u32)]
#[derive(Clone, Copy, Debug, strum::FromRepr)]
pub enum GraftworkAxes {
    /// Right-handed, z up. Front faces are counter-clockwise, and v runs up.
    Core = 0,
    /// Right-handed, y up: (x, z, -y). Front faces are counter-clockwise, and v runs down.
    Gltf = 1,
    /// As GLTF, but front faces are clockwise.
    Godot = 2,
    /// A 2D canvas, y down: (x, -y, 0). Triangles are clockwise on the screen, and v runs down.
    Canvas = 3,
    /// Left-handed, y up: (x, z, y). Front faces are clockwise, and v runs up.
    Unity = 4,
    /// Left-handed, z up: (x, -y, z). Front faces are counter-clockwise, and v runs down.
    Unreal = 5,
}

pub(crate) fn convention(axes: u32, scale: f32) -> Outcome<Convention> {
    let usual = Convention::from(match GraftworkAxes::from_repr(axes) {
        Some(GraftworkAxes::Core) => Axes::Core,
        Some(GraftworkAxes::Gltf) => Axes::Gltf,
        Some(GraftworkAxes::Godot) => Axes::Godot,
        Some(GraftworkAxes::Canvas) => Axes::Canvas,
        Some(GraftworkAxes::Unity) => Axes::Unity,
        Some(GraftworkAxes::Unreal) => Axes::Unreal,
        None => return Err(GraftworkResult::BadArgument.because(format!("axes {axes}: not a GraftworkAxes"))),
    });
    Ok(if non_negative(scale.into(), "scale")? == 0.0 { usual } else { Convention { scale, ..usual } })
}

/// Creates a player with no grammar, which lives until graftwork_player_destroy or graftwork_library_shutdown.
/// `axes` is a GraftworkAxes. `scale` is the engine's units in one of the grammar's; the usual 0 means 100 for
/// UNREAL and 1 otherwise. On failure, *player is the null handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_player_create(
    axes: u32,
    scale: f32,
    player: *mut GraftworkPlayer,
) -> GraftworkResult {
    guard(|| {
        unsafe { write(player, "player", GraftworkPlayer::default()) }?;
        let handle = registry::insert(Player::new(convention(axes, scale)?));
        unsafe { write(player, "player", handle) }
    })
}

/// Stops the player's worker, waits for it and for any call under way, and frees the player, even a poisoned one.
#[unsafe(no_mangle)]
pub extern "C" fn graftwork_player_destroy(player: GraftworkPlayer) -> GraftworkResult {
    guard(|| handles::destroy::<Entry>(player.id))
}

/// Gives OK if the handle can be used, and otherwise BAD_HANDLE or POISONED.
#[unsafe(no_mangle)]
pub extern "C" fn graftwork_player_check(player: GraftworkPlayer) -> GraftworkResult {
    with_entry(player, |_| Ok(()))
}

/// Changes `axes` and `scale`, which are as for graftwork_player_create. Stops any worker and keeps the drawing.
#[unsafe(no_mangle)]
pub extern "C" fn graftwork_player_set_convention(
    player: GraftworkPlayer,
    axes: u32,
    scale: f32,
) -> GraftworkResult {
    with_entry(player, |entry| convention(axes, scale).map(|new| entry.player.set_convention(new)))
}
