//! Volumes as a host's scene has them, turned into the core's.

use std::array::from_fn;
use std::ptr::null;

use graftwork::Volume;
use graftwork::mesh::{Axes, Convention};
use libc::size_t;

use crate::error::{GraftworkResult, INITIALISED, Outcome, guard, initialised};
use crate::memory::{read, read_triples, write};
use crate::scene::Transform;

/// A volume that leans by less than this part of its height is upright, but for rounding.
const LEAN: f64 = 1e-3;

/// A box, or an outline between two heights, in the player's axes and units. Start from graftwork_volume_init.
/// One that is tilted counts as the upright, convex one around it. A 2D grammar ignores heights.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct GraftworkVolume {
    /// Shows that the struct was initialised. Leave it alone.
    pub cookie: u32,
    /// One corner of the box.
    pub low: [f32; 3],
    /// The opposite corner.
    pub high: [f32; 3],
    /// Places the box or the outline: where the x, y and z axes go, and then the origin, with 3 numbers each.
    pub transform: [f64; 12],
    /// 3 floats for each corner of an outline, which may run either way, or null for the box. The corners' own heights
    /// are ignored: it reaches from the height of `low` to that of `high`.
    pub outline: *const f32,
    /// How many floats that is. 0 for the box.
    pub outline_count: size_t,
}

/// Fills *volume with the defaults: a box from -0.5 to 0.5 on each axis, and a transform that moves nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn graftwork_volume_init(volume: *mut GraftworkVolume) -> GraftworkResult {
    let defaults = GraftworkVolume {
        cookie: INITIALISED,
        low: [-0.5; 3],
        high: [0.5; 3],
        transform: Transform::IDENTITY,
        outline: null(),
        outline_count: 0,
    };
    guard(|| unsafe { write(volume, "volume", defaults) })
}

pub(crate) unsafe fn read_volume(volume: *const GraftworkVolume, host: Convention) -> Outcome<Volume> {
    let refuse = |message: &str| Err(GraftworkResult::BadArgument.because(message));
    let GraftworkVolume { cookie, low, high, transform, outline, outline_count } =
        unsafe { read(volume, "volume") }?;
    initialised(cookie, "volume", "graftwork_volume_init")?;
    let outline = unsafe { read_triples(outline, outline_count, "volume.outline") }?;
    if matches!(outline.len(), 1 | 2) {
        return refuse("a volume's outline needs 3 corners or more");
    }
    let axes = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]].map(|axis| host.direction(axis));
    let local: Vec<[f32; 3]> = if outline.is_empty() {
        (0..8).map(|corner| from_fn(|i| if corner >> i & 1 == 0 { low[i] } else { high[i] })).collect()
    } else {
        let level =
            |at: &[f32; 3], with: [f32; 3]| from_fn(|i| if axes[2][i] == 0.0 { at[i] } else { with[i] });
        outline.iter().flat_map(|at| [level(at, low), level(at, high)]).collect()
    };
    let transform = Transform::from(transform);
    let in_core = |at: [f32; 3]| {
        axes.map(|axis| (0..3).map(|i| f64::from(axis[i] * at[i])).sum::<f64>() / f64::from(host.scale))
    };
    let corners: Vec<_> = local.into_iter().map(|at| in_core(transform.apply(at))).collect();
    if !corners.as_flattened().iter().all(|number| number.is_finite()) {
        return refuse("`volume` is not made of finite numbers");
    }

    let [x, y, z] = from_fn(|i| corners[1][i] - corners[0][i]);
    let keeps_outline = !outline.is_empty() && x.abs().max(y.abs()) <= LEAN * z.abs();
    let from_above = corners.iter().map(|&[x, y, _]| [x, y]);
    let heights =
        corners.iter().fold([f64::MAX, f64::MIN], |[low, high], at| [low.min(at[2]), high.max(at[2])]);
    Ok(Volume {
        outline: if keeps_outline { from_above.step_by(2).collect() } else { hull(from_above.collect()) },
        z: (host.axes != Axes::Canvas).then_some(heights),
    })
}

/// The convex hull, by Andrew's monotone chain.
fn hull(mut points: Vec<[f64; 2]>) -> Vec<[f64; 2]> {
    points.sort_by(|a, b| a.partial_cmp(b).expect("they are finite"));
    let mut hull: Vec<[f64; 2]> = Vec::new();
    for _ in ["the lower side", "the upper side"] {
        let start = hull.len();
        for &[x, y] in &points {
            while let [.., [ax, ay], [bx, by]] = hull[start..]
                && (bx - ax) * (y - ay) <= (by - ay) * (x - ax)
            {
                hull.pop();
            }
            hull.push([x, y]);
        }
        hull.pop();
        points.reverse();
    }
    hull
}
