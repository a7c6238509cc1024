//! Guides, which are drafted in a player and then applied, and the brush.

use graftwork::grammar::Problem;
use graftwork::grammar::limits::DENSITY_CELLS;
use graftwork::mesh::Axes;
use graftwork::{Brush, BrushMode, Guide};
use libc::{c_char, size_t};

use crate::error::{Failure, GraftworkResult};
use crate::memory::{read_optional_text, read_slice};
use crate::registry::{GraftworkPlayer, with_entry};
use crate::volumes::{GraftworkVolume, read_volume};

/// What a guide's volume is for.
#[repr(u32)]
#[derive(Clone, Copy, Debug, strum::FromRepr)]
pub enum GraftworkZone {
    /// Nothing but the ground enters it.
    KeepOut = 0,
    /// Every edge lies in such volumes, taken together.
    Within = 1,
}

/// What a guide has a number for. For the first four, 0 is neutral, 1 is much more and -1 much less, up to 100.
#[repr(u32)]
#[derive(Clone, Copy, Debug, strum::FromRepr)]
pub enum GraftworkGoal {
    /// How much a face type, a material or a surface is wanted.
    Face = 0,
    /// How much an edge type is wanted.
    Edge = 1,
    /// How much a vertex type is wanted.
    Vertex = 2,
    /// 1 for many small shapes, and -1 for a few large ones. It has no name.
    Shapes = 3,
    /// Multiplies the weight of a starter or a rule, whose name may end in a star. 0 switches it off.
    Weight = 4,
    /// The most times that a starter or a rule is used: a whole number.
    Limit = 5,
}

/// What a brush does to its region.
#[repr(u32)]
#[derive(Clone, Copy, Debug, strum::FromRepr)]
pub enum GraftworkBrush {
    /// Erases, then grows as much as was there.
    Reroll = 0,
    /// Adds up to the grammar's usual density, or a quarter more if the region is that dense already.
    Grow = 1,
    /// Removes each shape that lies wholly in the region, and what rules can take off the others.
    Erase = 2,
}

fn bad_guide(problem: Problem) -> Failure {
    GraftworkResult::BadGuide.because(problem)
}

fn refuse(message: String) -> Failure {
    GraftworkResult::BadArgument.because(message)
}

/// Begins the player's draft of a guide afresh, from `size` bytes of JSON in the grammar's axes and units. With a
/// `size` of 0 the draft is empty, as it is in a new player, and `bytes` may be null. The next three functions add to
/// the draft, and no run sees it before graftwork_guide_apply. Fails with BAD_GUIDE if the JSON is not a guide.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_guide_begin(
    player: GraftworkPlayer,
    bytes: *const u8,
    size: size_t,
) -> GraftworkResult {
    with_entry(player, |entry| {
        let bytes = unsafe { read_slice(bytes, size, "bytes") }?;
        entry.draft =
            if size == 0 { Guide::default() } else { Guide::from_bytes(bytes).map_err(bad_guide)? };
        Ok(())
    })
}

/// Adds a volume to the draft. `zone` is a GraftworkZone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_guide_add_volume(
    player: GraftworkPlayer,
    zone: u32,
    volume: *const GraftworkVolume,
) -> GraftworkResult {
    with_entry(player, |entry| {
        let volume = unsafe { read_volume(volume, entry.player.convention()) }?;
        match GraftworkZone::from_repr(zone) {
            Some(GraftworkZone::KeepOut) => entry.draft.keep_out.push(volume),
            Some(GraftworkZone::Within) => entry.draft.within.push(volume),
            None => return Err(refuse(format!("zone {zone}: not a GraftworkZone"))),
        }
        Ok(())
    })
}

/// Gives the draft a map of the whole volume from above: `count` numbers of 0 or more, in rows of `columns` that run
/// along x. Most is built where they are highest. Rows come as in the engine's textures: the first is the one at the
/// origin for CORE and UNITY, whose v runs up, and otherwise the farthest. A `count` of 0 takes the map away.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_guide_set_density(
    player: GraftworkPlayer,
    values: *const f32,
    count: size_t,
    columns: size_t,
) -> GraftworkResult {
    with_entry(player, |entry| {
        if count > DENSITY_CELLS {
            return Err(refuse(format!("a density map has at most {DENSITY_CELLS} cells, not {count}")));
        }
        if !count.is_multiple_of(columns) {
            return Err(refuse(format!("a density map's {count} cells do not make rows of {columns}")));
        }
        let rows = unsafe { read_slice(values, count, "values") }?.chunks(columns.max(1));
        entry.draft.density = rows.map(|row| row.iter().copied().map(f64::from).collect()).collect();
        if matches!(entry.player.convention().axes, Axes::Core | Axes::Unity) {
            entry.draft.density.reverse();
        }
        Ok(())
    })
}

/// Sets one of the draft's numbers. `goal` is a GraftworkGoal. For SHAPES, `name` is ignored and may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_guide_set_goal(
    player: GraftworkPlayer,
    goal: u32,
    name: *const c_char,
    value: f64,
) -> GraftworkResult {
    with_entry(player, |entry| {
        let (draft, name) = (&mut entry.draft, unsafe { read_optional_text(name, "name") }?);
        let name =
            name.map(String::from).ok_or_else(|| GraftworkResult::NullPointer.because("`name` is null"));
        if !value.is_finite() {
            return Err(refuse(format!("value {value}: it must be finite")));
        }
        match GraftworkGoal::from_repr(goal) {
            Some(GraftworkGoal::Face) => _ = draft.faces.insert(name?, value),
            Some(GraftworkGoal::Edge) => _ = draft.edges.insert(name?, value),
            Some(GraftworkGoal::Vertex) => _ = draft.vertices.insert(name?, value),
            Some(GraftworkGoal::Shapes) => draft.shapes = Some(value),
            Some(GraftworkGoal::Weight) => _ = draft.weights.insert(name?, value),
            Some(GraftworkGoal::Limit) if f64::from(value as u32) == value => {
                draft.limits.insert(name?, value as u32);
            }
            Some(GraftworkGoal::Limit) => {
                return Err(refuse(format!("a limit is a whole number from 0 to {}, not {value}", u32::MAX)));
            }
            None => return Err(refuse(format!("goal {goal}: not a GraftworkGoal"))),
        }
        Ok(())
    })
}

/// Makes the draft the guide of the rest of this run and of later runs, over their grammar's own. What is built stays,
/// so reset to see the whole effect. It stops any worker, unless the guide is as it was. Fails with BAD_GUIDE, and
/// keeps the old guide, if a name or a number does not suit the grammar. A grammar that does not suit the guide cannot
/// be loaded later, so apply an empty one first. Needs a grammar.
#[unsafe(no_mangle)]
pub extern "C" fn graftwork_guide_apply(player: GraftworkPlayer) -> GraftworkResult {
    with_entry(player, |entry| {
        entry.loaded()?;
        if *entry.player.guide() == entry.draft {
            return Ok(());
        }
        entry.player.set_guide(entry.draft.clone()).map_err(bad_guide)
    })
}

/// Pauses, and regenerates one region under the guide. `brush` is a GraftworkBrush. An edge that is not wholly in the
/// region stays exactly as it is. The run is then finished, with no event. To undo it, resume what was saved before.
/// Fails with BAD_GUIDE if the region has no area, or misses the grammar's volume. Needs a grammar.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_player_brush(
    player: GraftworkPlayer,
    brush: u32,
    volume: *const GraftworkVolume,
) -> GraftworkResult {
    with_entry(player, |entry| {
        let region = unsafe { read_volume(volume, entry.player.convention()) }?;
        let mode = match GraftworkBrush::from_repr(brush) {
            Some(GraftworkBrush::Reroll) => BrushMode::Reroll,
            Some(GraftworkBrush::Grow) => BrushMode::Grow,
            Some(GraftworkBrush::Erase) => BrushMode::Erase,
            None => return Err(refuse(format!("brush {brush}: not a GraftworkBrush"))),
        };
        entry.loaded()?.brush(&Brush::new(region, mode)).map_err(bad_guide)
    })
}
