//! The drawing as triangles and lines, in the player's axes and units.

use graftwork::mesh::{LINE_COLOR, Surface};
use libc::size_t;

use crate::dressing::prop_surface;
use crate::error::{GraftworkResult, Outcome, item};
use crate::memory::{fill, write};
use crate::registry::{Entry, GraftworkPlayer, with_entry};

/// The source face of a dressing's triangle that belongs to no face of the drawing.
pub const GRAFTWORK_NO_FACE: u32 = 0xffff_ffff;

/// What the drawing holds at this revision.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GraftworkMeshInfo {
    /// One for each material in use, numbered from 0. An empty drawing has none.
    pub surface_count: u32,
    /// The drawing's faces, numbered from 0. In 2D, its bounded regions.
    pub face_count: u32,
    /// The edges of a 2D drawing. 0 in 3D, or if it is extruded.
    pub line_count: u32,
    /// For those lines: red, green, blue (sRGB) and opacity, from 0 to 1.
    pub line_color: [f32; 4],
    /// The volume's corner opposite the origin, in the player's axes and units. A coordinate may be negative.
    pub far_corner: [f32; 3],
}

/// The triangles of one material. Its name is GRAFTWORK_TEXT_SURFACE.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GraftworkSurfaceInfo {
    /// Never 0, and may be more than 16-bit indices reach. Faces share no vertices.
    pub vertex_count: u32,
    /// Never 0.
    pub triangle_count: u32,
    /// Red, green, blue (sRGB) and opacity, from 0 to 1.
    pub color: [f32; 4],
}

pub(crate) fn surface_at(entry: &mut Entry, index: u32) -> Outcome<&Surface> {
    let view = entry.view()?;
    prop_surface(view, index).map_or_else(|| item(&view.mesh.surfaces, index, "surface"), Ok)
}

/// Fills *info. Like every mesh, surface, lines and face function, it needs a grammar. The first of them after the
/// drawing changes builds the mesh, in time proportional to its size, unless a worker has; the others only copy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_mesh_get_info(
    player: GraftworkPlayer,
    info: *mut GraftworkMeshInfo,
) -> GraftworkResult {
    with_entry(player, |entry| {
        let convention = entry.player.convention();
        let view = entry.view()?;
        let found = GraftworkMeshInfo {
            surface_count: view.mesh.surfaces.len() as u32,
            face_count: view.snapshot.faces.len() as u32,
            line_count: view.mesh.lines.segments.len() as u32,
            line_color: LINE_COLOR,
            far_corner: convention.point(view.snapshot.size),
        };
        unsafe { write(info, "info", found) }
    })
}

/// Fills *info for a surface, which is below the mesh's `surface_count`, or is a GraftworkProp's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_surface_get_info(
    player: GraftworkPlayer,
    surface: u32,
    info: *mut GraftworkSurfaceInfo,
) -> GraftworkResult {
    with_entry(player, |entry| {
        let surface = surface_at(entry, surface)?;
        let found = GraftworkSurfaceInfo {
            vertex_count: surface.positions.len() as u32,
            triangle_count: surface.triangles.len() as u32,
            color: surface.color,
        };
        unsafe { write(info, "info", found) }
    })
}

/// Fills `buffer` with 3 floats for each vertex: its position, in the player's axes and units.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_surface_get_positions(
    player: GraftworkPlayer,
    surface: u32,
    buffer: *mut f32,
    capacity: size_t,
    count: *mut size_t,
) -> GraftworkResult {
    with_entry(player, |entry| unsafe {
        fill(buffer, capacity, count, surface_at(entry, surface)?.positions.as_flattened())
    })
}

/// Fills `buffer` with 3 floats for each vertex: its outward normal, of unit length, in the player's axes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_surface_get_normals(
    player: GraftworkPlayer,
    surface: u32,
    buffer: *mut f32,
    capacity: size_t,
    count: *mut size_t,
) -> GraftworkResult {
    with_entry(player, |entry| unsafe {
        fill(buffer, capacity, count, surface_at(entry, surface)?.normals.as_flattened())
    })
}

/// Fills `buffer` with 2 floats for each vertex: u and v. One of the grammar's units is one of UV, at any scale.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_surface_get_uvs(
    player: GraftworkPlayer,
    surface: u32,
    buffer: *mut f32,
    capacity: size_t,
    count: *mut size_t,
) -> GraftworkResult {
    with_entry(player, |entry| unsafe {
        fill(buffer, capacity, count, surface_at(entry, surface)?.uvs.as_flattened())
    })
}

/// Fills `buffer` with 3 indices into this surface's vertices for each triangle, wound as the player's axes say.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_surface_get_indices(
    player: GraftworkPlayer,
    surface: u32,
    buffer: *mut u32,
    capacity: size_t,
    count: *mut size_t,
) -> GraftworkResult {
    with_entry(player, |entry| unsafe {
        fill(buffer, capacity, count, surface_at(entry, surface)?.triangles.as_flattened())
    })
}

/// Fills `buffer` with 1 number for each triangle: the face that it is part of. That turns a ray's hit into a face.
/// A dressing's triangles may have GRAFTWORK_NO_FACE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_surface_get_source_faces(
    player: GraftworkPlayer,
    surface: u32,
    buffer: *mut u32,
    capacity: size_t,
    count: *mut size_t,
) -> GraftworkResult {
    with_entry(player, |entry| unsafe {
        fill(buffer, capacity, count, &surface_at(entry, surface)?.source_faces)
    })
}

/// Fills `buffer` with 3 floats for each vertex of a 2D drawing, in the player's axes and units. None in 3D.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_lines_get_positions(
    player: GraftworkPlayer,
    buffer: *mut f32,
    capacity: size_t,
    count: *mut size_t,
) -> GraftworkResult {
    with_entry(player, |entry| unsafe {
        fill(buffer, capacity, count, entry.view()?.mesh.lines.positions.as_flattened())
    })
}

/// Fills `buffer` with 2 indices into those vertices for each of the mesh's `line_count` lines.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_lines_get_indices(
    player: GraftworkPlayer,
    buffer: *mut u32,
    capacity: size_t,
    count: *mut size_t,
) -> GraftworkResult {
    with_entry(player, |entry| unsafe {
        fill(buffer, capacity, count, entry.view()?.mesh.lines.segments.as_flattened())
    })
}
