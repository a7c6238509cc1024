//! What a learner learns from: triangles, outlines and lines.

use std::ptr::null;

use graftwork::example::{Example, Material};
use graftwork::grammar::Problem;
use libc::{c_char, size_t};

use crate::error::{GraftworkResult, INITIALISED, Outcome, flag, guard, initialised};
use crate::learner::{GraftworkLearner, Learner, Stage, with_learner};
use crate::memory::{read, read_optional_text, read_triples, write};
use crate::scene::Transform;

/// The models of a learner.
#[repr(u32)]
#[derive(Clone, Copy, Debug, strum::FromRepr)]
pub enum GraftworkModel {
    /// What results should resemble.
    Example = 0,
    /// A model before an edit. Each edit adds one rule, and needs both of its models.
    Before = 1,
    /// That model after the edit. It may stand elsewhere, but not turned.
    After = 2,
}

/// Where some geometry goes, and what it is made of. Start from graftwork_part_init.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct GraftworkPart {
    /// Shows that the struct was initialised. Leave it alone.
    pub cookie: u32,
    /// A GraftworkModel.
    pub model: u32,
    /// Which edit a BEFORE or AFTER model is of. Number them from 0, and begin them in that order.
    pub edit: u32,
    /// A flag: `color` is given.
    pub has_color: u32,
    /// Red, green, blue (sRGB) and opacity, from 0 to 1.
    pub color: [f32; 4],
    /// Places the points: where the x, y and z axes go, and then the origin, with 3 numbers each. Faces keep their
    /// outsides even if it mirrors them.
    pub transform: [f64; 12],
    /// The material's name, or null. Parts of one name and colour are the same stuff.
    pub material: *const c_char,
}

/// A part's points, placed for its example.
struct Placed {
    material: Material,
    points: Vec<[f32; 3]>,
    mirrored: bool,
}

/// The body of every function that adds. A failure leaves the learner as it was.
unsafe fn add(
    learner: &mut Learner,
    part: *const GraftworkPart,
    points: &[[f32; 3]],
    put: impl FnOnce(&mut Example, Placed) -> Result<(), Problem>,
) -> Outcome {
    let refuse = |message: String| GraftworkResult::BadArgument.because(message);
    let part = unsafe { read(part, "part") }?;
    initialised(part.cookie, "part", "graftwork_part_init")?;
    let name = unsafe { read_optional_text(part.material, "part.material") }?.unwrap_or_default().into();
    let color = flag(part.has_color, "has_color")?.then(|| part.color.map(f64::from));
    if !part.transform.iter().all(|number| number.is_finite()) {
        return Err(refuse("`part.transform` is not made of finite numbers".into()));
    }
    let transform = Transform::from(part.transform);
    let points = learner.scene.place(&transform, points);
    let placed = Placed { material: Material { name, color }, points, mirrored: transform.mirrors() };

    let (edits, edit) = (&mut learner.lesson.edits, part.edit as usize);
    let mut begun = <[Example; 2]>::default();
    let count = edits.len();
    let example = match GraftworkModel::from_repr(part.model) {
        None => return Err(refuse(format!("model {}: not a GraftworkModel", part.model))),
        Some(GraftworkModel::Example) => &mut learner.lesson.example,
        Some(_) if edit > count => return Err(refuse(format!("edit {edit}: begin edit {count} first"))),
        Some(model) => &mut edits.get_mut(edit).unwrap_or(&mut begun)
            [usize::from(matches!(model, GraftworkModel::After))],
    };
    put(example, placed).map_err(|problem| refuse(problem.to_string()))?;
    if part.model != GraftworkModel::Example as u32 && edit == count {
        edits.push(begun);
    }
    learner.stage = Stage::Waiting;
    Ok(())
}

/// Fills *part with the defaults: for the EXAMPLE, with no material, no colour, and a transform that moves nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_part_init(part: *mut GraftworkPart) -> GraftworkResult {
    let defaults = GraftworkPart {
        cookie: INITIALISED,
        model: GraftworkModel::Example as u32,
        edit: 0,
        has_color: 0,
        color: [1.0; 4],
        transform: Transform::IDENTITY,
        material: null(),
    };
    guard(|| unsafe { write(part, "part", defaults) })
}

/// Adds triangles, wound as the learner's axes say. `positions` has 3 floats for each vertex, `indices` has 3 for each
/// triangle, and the counts are of those elements. Nothing need be welded, and solids may overlap. Like the next two
/// functions, it stops any worker and forgets what was learned, unless it fails.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_learner_add_triangles(
    learner: GraftworkLearner,
    part: *const GraftworkPart,
    positions: *const f32,
    position_count: size_t,
    indices: *const u32,
    index_count: size_t,
) -> GraftworkResult {
    with_learner(learner, |learner| {
        let convention = learner.scene.convention();
        let positions = unsafe { read_triples(positions, position_count, "positions") }?;
        let triangles = unsafe { read_triples(indices, index_count, "indices") }?;
        let put = |example: &mut Example, placed: Placed| {
            let wind = |&[a, b, c]: &[u32; 3]| if placed.mirrored { [a, c, b] } else { [a, b, c] };
            let triangles: Vec<_> = triangles.iter().map(wind).collect();
            example.add_triangles(convention, placed.material, &placed.points, &triangles)
        };
        unsafe { add(learner, part, positions, put) }
    })
}

/// Adds one flat polygon: `count` floats, 3 for each corner. In 2D it may run either way, and is painted over what
/// came before. In 3D it is wound as a triangle is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_learner_add_outline(
    learner: GraftworkLearner,
    part: *const GraftworkPart,
    points: *const f32,
    count: size_t,
) -> GraftworkResult {
    with_learner(learner, |learner| {
        let convention = learner.scene.convention();
        let put = |example: &mut Example, mut placed: Placed| {
            if placed.mirrored {
                placed.points.reverse();
            }
            example.add_outline(convention, placed.material, &placed.points)
        };
        unsafe { add(learner, part, read_triples(points, count, "points")?, put) }
    })
}

/// Adds a line to a 2D drawing: `count` floats, 3 for each point. A closed line repeats its first point. Lines have no
/// material, so the part's is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_learner_add_line(
    learner: GraftworkLearner,
    part: *const GraftworkPart,
    points: *const f32,
    count: size_t,
) -> GraftworkResult {
    with_learner(learner, |learner| {
        if !learner.scene.flat {
            return Err(GraftworkResult::BadArgument.because("only a learner with `dims` of 2 takes lines"));
        }
        let convention = learner.scene.convention();
        let put = |example: &mut Example, placed: Placed| example.add_line(convention, &placed.points);
        unsafe { add(learner, part, read_triples(points, count, "points")?, put) }
    })
}
