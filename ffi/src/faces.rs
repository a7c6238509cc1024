//! What was built, for gameplay to ask about: the grammar's face types, and the drawing's faces.

use graftwork::mesh::face_colors;
use graftwork::snapshot::Face;
use libc::size_t;

use crate::error::{GraftworkResult, Outcome, item};
use crate::memory::{fill, write};
use crate::registry::{Entry, GraftworkPlayer, with_entry};

/// The grammar that is loaded.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GraftworkGrammarInfo {
    /// 2 or 3.
    pub dims: u32,
    /// Face types are numbered from 0, as in the grammar's file.
    pub face_type_count: u32,
    /// The parts that can never be used. Each has a GRAFTWORK_TEXT_WARNING.
    pub warning_count: u32,
    /// What `edges` of 0 means in the settings. If this is 0 too, a run fills the volume.
    pub default_edges: u32,
    /// What a `size` of zeroes means in the settings.
    pub default_size: [f64; 3],
}

/// A kind of face. Its names are GRAFTWORK_TEXT_FACE_TYPE and GRAFTWORK_TEXT_FACE_TYPE_SURFACE.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GraftworkFaceTypeInfo {
    /// Which way all its faces look: of unit length, in the player's axes. Zeroes for 2D on a CANVAS.
    pub normal: [f32; 3],
    /// Red, green, blue (sRGB) and opacity, from 0 to 1. Zeroes for the 2D background, which has no triangles.
    pub color: [f32; 4],
}

/// A flat polygon with holes.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GraftworkFace {
    /// Below the grammar's `face_type_count`.
    pub face_type: u32,
    /// 1 for the outline, and 1 for each hole.
    pub loop_count: u32,
}

impl From<&Face> for GraftworkFace {
    fn from(face: &Face) -> Self {
        Self { face_type: face.kind, loop_count: face.loops.len() as u32 }
    }
}

fn corners(entry: &mut Entry, face: u32, loop_index: u32) -> Outcome<Vec<[f32; 3]>> {
    let convention = entry.player.convention();
    let snapshot = &entry.view()?.snapshot;
    let vertices = item(&item(&snapshot.faces, face, "face")?.loops, loop_index, "loop")?;
    Ok(vertices.iter().map(|&vertex| convention.point(snapshot.vertices[vertex as usize].at)).collect())
}

/// Fills *info. It holds until another grammar is loaded. Needs a grammar.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_grammar_get_info(
    player: GraftworkPlayer,
    info: *mut GraftworkGrammarInfo,
) -> GraftworkResult {
    with_entry(player, |entry| {
        let grammar = entry.grammar()?;
        let found = GraftworkGrammarInfo {
            dims: grammar.dims.into(),
            face_type_count: grammar.faces.len() as u32,
            warning_count: entry.generator()?.rulebook().warnings().len() as u32,
            default_edges: grammar.defaults.edges.unwrap_or(0),
            default_size: grammar.defaults.size,
        };
        unsafe { write(info, "info", found) }
    })
}

/// Fills `buffer` with the grammar's `face_type_count` face types. Needs a grammar.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_grammar_get_face_types(
    player: GraftworkPlayer,
    buffer: *mut GraftworkFaceTypeInfo,
    capacity: size_t,
    count: *mut size_t,
) -> GraftworkResult {
    with_entry(player, |entry| {
        let (grammar, convention) = (entry.grammar()?, entry.player.convention());
        let types =
            grammar.faces.iter().zip(face_colors(grammar)).map(|(kind, color)| GraftworkFaceTypeInfo {
                normal: convention.direction(kind.unit_normal().map(|x| x as f32)),
                color: color.unwrap_or_default(),
            });
        unsafe { fill(buffer, capacity, count, &types.collect::<Vec<_>>()) }
    })
}

/// Fills `buffer` with the mesh's `face_count` faces, in the order in which source faces number them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_mesh_get_faces(
    player: GraftworkPlayer,
    buffer: *mut GraftworkFace,
    capacity: size_t,
    count: *mut size_t,
) -> GraftworkResult {
    with_entry(player, |entry| {
        let faces: Vec<_> = entry.view()?.snapshot.faces.iter().map(GraftworkFace::from).collect();
        unsafe { fill(buffer, capacity, count, &faces) }
    })
}

/// Fills `buffer` with 3 floats for each corner of one loop of a face, in the player's axes and units. Loop 0 is the
/// outline, which runs counter-clockwise as seen from outside in any axes; the others are holes, which run clockwise.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_face_get_loop(
    player: GraftworkPlayer,
    face: u32,
    loop_index: u32,
    buffer: *mut f32,
    capacity: size_t,
    count: *mut size_t,
) -> GraftworkResult {
    with_entry(player, |entry| {
        let corners = corners(entry, face, loop_index)?;
        unsafe { fill(buffer, capacity, count, corners.as_flattened()) }
    })
}
