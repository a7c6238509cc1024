//! Clusters noisy normals.
//!
//! A normal is a bearing, folded into the first 45°, and an elevation. The two are clustered apart, so that
//! quarter turns and mirror images about z come out exactly so, and a roof's eaves are level with its wall.

use std::collections::BTreeMap;
use std::f64::consts::{FRAC_1_SQRT_2, FRAC_PI_2, FRAC_PI_4};

use super::fault::Fault;
use super::limits::MAX_DIRECTIONS;
use super::pool::spread;
use crate::geometry::{Basis, Vec3};

/// The angles that stay as they are: two bearings, then three elevations.
const FIXED: [f64; 5] = [0.0, FRAC_PI_4, 0.0, FRAC_PI_4, FRAC_PI_2];
const SQUARE: usize = 0;
const DIAGONAL: usize = 1;
const UPRIGHT: usize = 2;
const LEVEL: usize = 4;
/// No angle moves by more than this, however small its face.
const MOST_SLACK: f64 = 0.1;

/// A measured normal.
pub struct Sample {
    pub normal: Vec3,
    /// How far its bearing and its elevation may be off, in radians.
    pub slack: [f64; 2],
    pub at: Vec3,
}

impl Sample {
    /// Of a face with these corners.
    pub fn of_face(normal: Vec3, area: f64, corners: impl Iterator<Item = Vec3> + Clone, noise: f64) -> Self {
        let basis = Basis::new(normal);
        // The area over one extent is the lever that fixes the other angle, even for a slanted strip.
        let tilt = |axis| 1.5 * noise * spread(corners.clone(), &axis) / area;
        let slack = [tilt(basis.v) / normal.xy().norm(), tilt(basis.u)];
        Self { normal, slack, at: corners.clone().next().unwrap_or_default() }
    }
}

/// A normal or its opposite, whichever points up or else along +x or +y.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Direction {
    /// Its bearing and its elevation, as indices of angles.
    angles: [usize; 2],
    /// Whether it is nearer the y axis than the x axis.
    swapped: bool,
    negative: [bool; 2],
}

pub struct Directions {
    angles: Vec<f64>,
    directions: Vec<Direction>,
}

impl Directions {
    /// Also returns each sample's direction. Angles closer than `least_slack` are always one.
    pub fn cluster(samples: &[Sample], least_slack: f64) -> Result<(Self, Vec<usize>), Fault> {
        let mut all = Self { angles: FIXED.to_vec(), directions: Vec::new() };
        let slack = |sample: &Sample, which: usize| sample.slack[which].min(MOST_SLACK).max(least_slack);
        let elevation = |n: &Vec3| libm::atan2(n.z.abs(), n.xy().norm());
        let bearing = |n: &Vec3| libm::atan2(n.xy().amin(), n.xy().amax());
        let measured = samples.iter().map(|one| (elevation(&one.normal), slack(one, 1), &one.at));
        let elevations = all.cluster_angles((UPRIGHT..=LEVEL).collect(), measured.collect())?;
        let measured = samples.iter().zip(&elevations).map(|(one, &elevation)| {
            (if elevation == LEVEL { 0.0 } else { bearing(&one.normal) }, slack(one, 0), &one.at)
        });
        let bearings = all.cluster_angles(vec![SQUARE, DIAGONAL], measured.collect())?;

        let mut known = BTreeMap::new();
        let mut chosen = Vec::new();
        for (index, sample) in samples.iter().enumerate() {
            let direction = Direction::new(&sample.normal, [bearings[index], elevations[index]]);
            chosen.push(*known.entry(direction).or_insert_with(|| {
                all.directions.push(direction);
                all.directions.len() - 1
            }));
            if known.len() > MAX_DIRECTIONS {
                return Err(Fault::TooManyDirections(sample.at));
            }
        }
        Ok((all, chosen))
    }

    /// The surest measurements found the clusters, and the others join the nearest that they could be.
    fn cluster_angles(
        &mut self,
        mut known: Vec<usize>,
        measured: Vec<(f64, f64, &Vec3)>,
    ) -> Result<Vec<usize>, Fault> {
        let mut order: Vec<_> = (0..measured.len()).collect();
        order.sort_by(|&a, &b| measured[a].1.total_cmp(&measured[b].1));
        let mut weights = vec![0.0; self.angles.len()];
        let mut chosen = vec![0; measured.len()];
        for index in order {
            let (angle, slack, at) = measured[index];
            let gaps = known.iter().map(|&one| ((self.angles[one] - angle).abs(), one));
            let nearest = gaps.filter(|gap| gap.0 <= slack).min_by(|a, b| a.0.total_cmp(&b.0));
            let cluster = nearest.map_or(self.angles.len(), |gap| gap.1);
            if nearest.is_none() {
                if known.len() > MAX_DIRECTIONS + FIXED.len() {
                    return Err(Fault::TooManyDirections(*at));
                }
                known.push(cluster);
                self.angles.push(angle);
                weights.push(0.0);
            }
            let weight = 1.0 / (slack * slack);
            weights[cluster] += weight;
            self.turn(cluster, (angle - self.angles[cluster]) * weight / weights[cluster]);
            chosen[index] = cluster;
        }
        Ok(chosen)
    }

    pub fn angle_count(&self) -> usize {
        self.angles.len()
    }

    /// Changes an angle, unless it is a fixed one.
    pub fn turn(&mut self, angle: usize, by: f64) {
        if angle >= FIXED.len() {
            self.angles[angle] += by;
        }
    }

    pub fn normals(&self) -> Vec<Vec3> {
        let normal = |direction: &Direction| {
            let [(sin, cos), (rise, run)] = direction.angles.map(|angle| self.sin_cos(angle));
            direction.unfold(cos * run, sin * run, rise)
        };
        self.directions.iter().map(normal).collect()
    }

    /// For each direction, its free angles and how its normal changes with each.
    pub fn gradients(&self) -> Vec<Vec<(usize, Vec3)>> {
        let gradient = |direction: &Direction| {
            let [(sin, cos), (rise, run)] = direction.angles.map(|angle| self.sin_cos(angle));
            let changes = [
                direction.unfold(-sin * run, cos * run, 0.0),
                direction.unfold(-cos * rise, -sin * rise, run),
            ];
            direction.angles.into_iter().zip(changes).filter(|change| change.0 >= FIXED.len()).collect()
        };
        self.directions.iter().map(gradient).collect()
    }

    fn sin_cos(&self, angle: usize) -> (f64, f64) {
        match self.angles[angle] {
            FRAC_PI_4 => (FRAC_1_SQRT_2, FRAC_1_SQRT_2),
            FRAC_PI_2 => (1.0, 0.0),
            angle => libm::sincos(angle),
        }
    }
}

impl Direction {
    fn new(normal: &Vec3, angles: [usize; 2]) -> Self {
        let [bearing, elevation] = angles;
        if elevation == LEVEL {
            return Self { angles, swapped: false, negative: [false; 2] };
        }
        let swapped = bearing != DIAGONAL && normal.y.abs() > normal.x.abs();
        let lead = if elevation == UPRIGHT { normal[usize::from(swapped)] } else { normal.z };
        let mut negative = [normal.x * lead < 0.0, normal.y * lead < 0.0];
        negative[usize::from(!swapped)] &= bearing != SQUARE;
        Self { angles, swapped, negative }
    }

    fn unfold(&self, major: f64, minor: f64, z: f64) -> Vec3 {
        let [x, y] = if self.swapped { [minor, major] } else { [major, minor] };
        Vec3::new(if self.negative[0] { -x } else { x }, if self.negative[1] { -y } else { y }, z)
    }
}
