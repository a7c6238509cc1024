//! Judges how large an example is, and how coarsely it was rounded.

use super::frame::Frame;
use super::intake::outlines;
use crate::example::{Example, Up};
use crate::geometry::Vec3;

/// The noise that any model is allowed, as a share of its size: some 100 roundings to single precision.
const USUAL_NOISE: f64 = 1e-5;
/// Anything coarser than this share of the size is the model's own grid, not noise.
const MOST_NOISE: f64 = 2e-3;
/// A polygon this many times the median size is scenery, such as a ground out to the horizon.
const VAST: f64 = 30.0;

#[derive(Clone, Copy, PartialEq)]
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
    let mut sizes: Vec<_> = boxes.iter().map(diagonal).collect();
    let median = *sizes.select_nth_unstable_by(boxes.len() / 2, f64::total_cmp).1;
    let core = boxes.into_iter().filter(|one| diagonal(one) <= VAST * median).reduce(join)?;
    let size = diagonal(&core).max(whole / 100.0);
    // On a grid of a power of two, so that subtracting the origin is exact.
    let step = libm::exp2(libm::ceil(libm::log2(size)));
    let origin = ((core.0 + core.1) / 2.0).map(|x| libm::trunc(x / step) * step);
    (size > 1e-12).then_some(Frame { origin, size, up: Up::Z, flat: example.flat })
}

/// The tolerances to try, likeliest first. A finer one saves details near the first one's size, and coarser
/// ones take noise that left no trace in the digits.
pub fn guesses(example: &Example, frame: &Frame) -> Vec<Tolerance> {
    let (usual, most) = (USUAL_NOISE * frame.size, MOST_NOISE * frame.size);
    let rounding = rounding(example, frame).min(most);
    let first = rounding.max(usual);
    let mut guesses = Vec::new();
    for noise in [first, rounding.max(usual / 16.0), first * 5.0, first * 25.0] {
        let guess = Tolerance { noise: noise.min(most) };
        if !guesses.contains(&guess) {
            guesses.push(guess);
        }
    }
    guesses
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
