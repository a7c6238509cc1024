//! A grammar's dressing, and the props that it places.

use graftwork::dress::{Instances, Transform};
use graftwork::grammar::dressing::Dressing;
use graftwork::mesh::Surface;
use graftwork::player::View;
use libc::size_t;

use crate::error::{GraftworkResult, item};
use crate::memory::{fill, read_slice};
use crate::registry::{GraftworkPlayer, with_entry};

/// Props' surfaces are numbered from here, far from any that a drawing has.
const FIRST_SURFACE: u32 = 1 << 31;

/// A prop that is placed at least once. Its name is GRAFTWORK_TEXT_PROP.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GraftworkProp {
    /// Never 0.
    pub instance_count: u32,
    /// The surfaces of its own mesh have the numbers from this one on. Read them as those of the drawing.
    pub first_surface: u32,
    /// 0 if the prop is only a name, for the host to give a mesh.
    pub surface_count: u32,
}

/// One copy of a prop, in the player's axes and units: scaled, then rotated, then moved. It is never mirrored.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GraftworkInstance {
    /// Where the prop's origin goes.
    pub position: [f32; 3],
    /// A unit quaternion: x, y, z, w.
    pub rotation: [f32; 4],
    /// Along the prop's own axes. Each is above 0, and 1 for the prop's own size.
    pub scale: [f32; 3],
}

fn surfaces_of(prop: &Instances) -> &[Surface] {
    prop.mesh.as_ref().map_or(&[], |mesh| &mesh.surfaces)
}

pub(crate) fn prop_surface(view: &View, index: u32) -> Option<&Surface> {
    view.instances.iter().flat_map(surfaces_of).nth(index.checked_sub(FIRST_SURFACE)? as usize)
}

/// Gives the loaded grammar another dressing, from `size` bytes of JSON. With a `size` of 0 it has none, and `bytes`
/// may be null. The drawing stays, and any worker stops. It holds until another grammar is loaded.
/// Fails with BAD_DRESSING, and changes nothing, if the dressing does not suit the grammar.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_player_set_dressing(
    player: GraftworkPlayer,
    bytes: *const u8,
    size: size_t,
) -> GraftworkResult {
    with_entry(player, |entry| {
        let refuse = |problem| GraftworkResult::BadDressing.because(problem);
        let bytes = unsafe { read_slice(bytes, size, "bytes") }?;
        let dressing =
            if size == 0 { Dressing::default() } else { Dressing::from_bytes(bytes).map_err(refuse)? };
        entry.generator()?;
        entry.player.set_dressing(dressing).map_err(refuse)
    })
}

/// Fills `buffer` with the props of the drawing, numbered from 0 in the order of their names.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_mesh_get_props(
    player: GraftworkPlayer,
    buffer: *mut GraftworkProp,
    capacity: size_t,
    count: *mut size_t,
) -> GraftworkResult {
    with_entry(player, |entry| {
        let describe = |next: &mut u32, prop: &Instances| {
            let (first_surface, surface_count) = (*next, surfaces_of(prop).len() as u32);
            *next += surface_count;
            Some(GraftworkProp { instance_count: prop.transforms.len() as u32, first_surface, surface_count })
        };
        let props: Vec<_> = entry.view()?.instances.iter().scan(FIRST_SURFACE, describe).collect();
        unsafe { fill(buffer, capacity, count, &props) }
    })
}

/// Fills `buffer` with every copy of a prop.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_prop_get_instances(
    player: GraftworkPlayer,
    prop: u32,
    buffer: *mut GraftworkInstance,
    capacity: size_t,
    count: *mut size_t,
) -> GraftworkResult {
    with_entry(player, |entry| {
        let copy = |&Transform { position, rotation, scale }| GraftworkInstance { position, rotation, scale };
        let copies: Vec<_> =
            item(&entry.view()?.instances, prop, "prop")?.transforms.iter().map(copy).collect();
        unsafe { fill(buffer, capacity, count, &copies) }
    })
}
