//! Judges how large an example is, and how coarsely it was rounded.

use super::frame::Frame;
use super::intake::outlines;
use crate::example::{Example, Up};
use crate::geometry::Vec3;

/// The noise that any model is allowed, as a share of the median side: a third of a millimetre on a wall.
const USUAL_NOISE: f64 = 1e-4;
/// And at least this share of the whole: some 20 roundings to single precision.
const LEAST_NOISE: f64 = 2e-6;
/// Anything coarser than this share of the size is the model's own grid, not noise.
const MOST_NOISE: f64 = 2e-3;
/// A polygon this many times the median size is scenery, such as a ground out to the horizon.
const VAST: f64 = 30.0;

#[derive(Clone, Copy)]
pub struct Tolerance {
    /// How far rounding may have moved a point.
    pub noise: f64,
}

impl Tolerance {
    /// Points closer than this are one.
    pub fn weld(self) -> f64 {
        4.0 * self.noise
    }

    /// A point closer than this to an edge or a plane is on it. Less than `weld`, so that two edges from one
    /// point never each pass through the other's end.
    pub fn touch(self) -> f64 {
        3.0 * self.noise
    }
}

/// The frame to work in, with z up for now. None if the example has no extent.
pub fn measure(example: &Example) -> Option<Frame> {
    let lift = |point: &[f64; 3]| Vec3::new(point[0], point[1], if example.flat { 0.0 } else { point[2] });
    let join = |a: (Vec3, Vec3), b: (Vec3, Vec3)| (a.0.inf(&b.0), a.1.sup(&b.1));
    let diagonal = |(low, high): &(Vec3, Vec3)| (high - low).norm();
    let boxes = outlines(example).filter_map(|ring| ring.iter().map(lift).map(|at| (at, at)).reduce(join));
    let boxes: Vec<_> = boxes.filter(|one| diagonal(one) > 0.0).collect();
    let whole = diagonal(&boxes.iter().copied().reduce(join)?);
    let vast = VAST * median(boxes.iter().map(diagonal).collect());
    let core = boxes.into_iter().filter(|one| diagonal(one) <= vast).reduce(join)?;
    let size = diagonal(&core).max(whole / 100.0);
    let sides = outlines(example)
        .flat_map(|ring| ring.windows(2))
        .map(|pair| (lift(&pair[0]) - lift(&pair[1])).norm());
    let typical = median(sides.filter(|&side| side > 0.0).collect());
    // On a grid of a power of two, so that subtracting the origin is exact.
    let step = libm::exp2(libm::ceil(libm::log2(size)));
    let origin = ((core.0 + core.1) / 2.0).map(|x| libm::trunc(x / step) * step);
    (size > 1e-12).then_some(Frame { origin, size, typical, up: Up::Z, flat: example.flat })
}

/// Zero if there are no numbers.
pub fn median(mut numbers: Vec<f64>) -> f64 {
    let middle = numbers.len() / 2;
    if numbers.is_empty() { 0.0 } else { *numbers.select_nth_unstable_by(middle, f64::total_cmp).1 }
}

/// The tolerances to try.
pub struct Guesses {
    pub likeliest: Tolerance,
    /// For details of about the likeliest one's size.
    pub finer: Option<Tolerance>,
    /// For noise that left no trace in the digits.
    pub coarser: Vec<Tolerance>,
}

pub fn guesses(example: &Example, frame: &Frame) -> Guesses {
    let (least, most) = (LEAST_NOISE * frame.size, MOST_NOISE * frame.size);
    let rounding = rounding(example, frame).min(most);
    let noise = rounding.max(least).max(USUAL_NOISE * frame.typical);
    let finer = Some(rounding.max(noise / 16.0)).filter(|&finer| finer < noise);
    let coarser = [3.0 * noise, 10.0 * noise].into_iter().filter(|&coarser| coarser <= most);
    let tolerance = |noise| Tolerance { noise };
    Guesses {
        likeliest: tolerance(noise),
        finer: finer.map(tolerance),
        coarser: coarser.map(tolerance).collect(),
    }
}

/// The noise that the digits show: of a fixed number of decimals, or of single precision far from the origin.
fn rounding(example: &Example, frame: &Frame) -> f64 {
    let numbers = || outlines(example).flatten().flatten().copied();
    let multiples_of = |step: f64| numbers().all(|x| (x / step - libm::round(x / step)).abs() < 0.02);
    if multiples_of(0.5) && frame.size > 0.5 {
        return 0.0;
    }
    let mut steps = [1e-1, 1e-2, 1e-3, 1e-4, 1e-5, 1e-6, 1e-7].into_iter();
    let step = steps.find(|&step| step < frame.size && multiples_of(step)).unwrap_or(0.0);
    let single = numbers().all(|x| (x - f64::from(x as f32)).abs() <= step);
    let of_single =
        if single { (frame.origin.amax() + frame.size) * 1.5 * f64::from(f32::EPSILON) } else { 0.0 };

    // Rounding leaves a face square to an axis as it is, and last digits of only 0 and 5 were typed.
    let square = |ring: &Vec<[f64; 3]>| (0..3).any(|i| ring.iter().all(|point| point[i] == ring[0][i]));
    let plausible = if example.flat { step <= 1e-2 } else { step <= 1e-3 && !outlines(example).all(square) };
    let rounded = plausible && step > 0.0 && step <= MOST_NOISE * frame.size && !multiples_of(5.0 * step);
    let of_decimals = if example.flat { step } else { 1.5 * step };
    of_single.max(if rounded { of_decimals } else { 0.0 })
}
