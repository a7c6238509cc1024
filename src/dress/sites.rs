//! Faces, lines and spots, and the ways to spread from one to the next.

use nalgebra::UnitQuaternion;

use super::chance::Chance;
use super::region::{Region, Vec2, within_band};
use crate::geometry::{Basis, Vec3};

/// A scattered prop keeps this share of its cell from each side, so that no two stand in one place.
const JITTER: [f64; 2] = [0.08, 0.92];

/// What counts as touching a face's border, as a share of the distance from the origin.
const TOUCH: f64 = 1e-9;

pub type Turn = UnitQuaternion<f64>;

/// How props stand on an element: x to the right, y to the back and z up.
#[derive(Clone, Copy, Default)]
pub struct Stance {
    pub upright: Turn,
    pub tilted: Turn,
}

impl Stance {
    /// Looking out of a wall, and down a slope.
    pub fn on_face(axes: &Basis) -> Self {
        Self { upright: turn(axes.u, Vec3::z()), tilted: turn(axes.u, axes.normal) }
    }

    /// Along an edge, or if that is upright, looking `outwards`.
    pub fn on_edge(dir: Vec3, outwards: Vec3) -> Self {
        let level = |dir: Vec3| dir.xy().push(0.0).try_normalize(1e-3);
        match level(dir) {
            Some(right) => Self { upright: turn(right, Vec3::z()), tilted: turn(dir, Vec3::z()) },
            None => {
                let right = level(Vec3::z().cross(&outwards)).unwrap_or_else(Vec3::x);
                Self { upright: turn(right, Vec3::z()), tilted: turn(dir, right.cross(&Vec3::z())) }
            }
        }
    }
}

/// The turn that takes x to the unit vector `right`, and z as near to `up` as it can.
fn turn(right: Vec3, up: Vec3) -> Turn {
    let back = up.cross(&right).normalize();
    Turn::from_basis_unchecked(&[right, back, right.cross(&back)])
}

#[derive(Clone, Copy)]
pub struct Spot<'a> {
    pub at: Vec3,
    pub stance: &'a Stance,
    pub chance: Chance,
    /// The face that props here must fit on.
    pub face: Option<&'a Area<'a>>,
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub from: Vec3,
    pub to: Vec3,
    pub stance: &'a Stance,
    pub chance: Chance,
    pub origin: Origin<'a>,
}

#[derive(Clone, Copy)]
pub enum Origin<'a> {
    /// The edge between these vertices.
    Edge([u32; 2]),
    Slice(&'a Area<'a>),
}

impl<'a> Line<'a> {
    pub fn length(&self) -> f64 {
        (self.to - self.from).norm()
    }

    /// Shorter by this much at each end, if anything is left.
    pub fn trimmed(self, margin: f64) -> Option<Self> {
        let step = (self.to - self.from) * (margin / self.length());
        (self.length() > 2.0 * margin).then(|| Self { from: self.from + step, to: self.to - step, ..self })
    }

    pub fn spot(&self, share: f64, index: u64) -> Spot<'a> {
        let face = if let Origin::Slice(face) = self.origin { Some(face) } else { None };
        Spot {
            at: self.from.lerp(&self.to, share),
            stance: self.stance,
            chance: self.chance.with(index),
            face,
        }
    }

    /// In the middles of equal parts, or at their ends.
    pub fn space(self, step: f64, ends: bool) -> impl Iterator<Item = Spot<'a>> {
        let parts = (self.length() / step).round().max(f64::from(ends));
        let first = if ends { 0.0 } else { 0.5 };
        (0..parts as u64 + u64::from(ends)).map(move |index| self.spot((index as f64 + first) / parts, index))
    }

    /// One spot somewhere in each stretch that should have one.
    pub fn scatter(self, density: f64, salt: Chance) -> impl Iterator<Item = Spot<'a>> {
        let (stretches, chance) = (self.length() * density, self.chance.and(salt));
        let share = move |index: u64| (index as f64 + chance.unit(index)) / stretches;
        (0..stretches.ceil() as u64)
            .filter(move |&index| share(index) < 1.0)
            .map(move |index| self.spot(share(index), index))
    }
}

/// A face, in the coordinates of its plane.
pub struct Area<'a> {
    pub index: u32,
    pub region: &'a Region,
    pub axes: &'a Basis,
    /// The plane's distance from the origin.
    pub depth: f64,
    pub stance: &'a Stance,
    /// Of its type alone.
    pub kind: Chance,
    /// Of its type and a corner of its outline. No hole changes it.
    pub chance: Chance,
}

impl Area<'_> {
    fn point(&self, at: Vec2) -> Vec3 {
        self.axes.u * at.x + self.axes.v * at.y + self.axes.normal * self.depth
    }

    fn spot(&self, at: Vec2, chance: Chance) -> Spot<'_> {
        Spot { at: self.point(at), stance: self.stance, chance, face: Some(self) }
    }

    fn touch(&self) -> f64 {
        TOUCH * self.region.low.amax().max(self.region.high.amax())
    }

    /// Whether the face holds the whole of a box in its plane.
    pub fn holds(&self, middle: Vec2, reach: Vec2) -> bool {
        self.region.contains(middle) && !self.region.border_meets(middle, reach.add_scalar(self.touch()))
    }

    pub fn middle(&self) -> Spot<'_> {
        self.spot((self.region.low + self.region.high) / 2.0, self.chance)
    }

    /// One spot in each cell of a lattice that is fixed in space, so that the face's shape only decides
    /// which of them are kept.
    pub fn scatter(&self, density: f64, salt: Chance) -> impl Iterator<Item = Spot<'_>> {
        let per_unit = density.sqrt();
        let plane = self.kind.with_step(self.depth * per_unit);
        let cells = move |axis: usize| {
            (self.region.low[axis] * per_unit).floor() as i64
                ..(self.region.high[axis] * per_unit).ceil() as i64
        };
        cells(1).flat_map(move |row| cells(0).map(move |column| [column, row])).filter_map(move |cell| {
            let chance = plane.and(salt).with(cell[0] as u64).with(cell[1] as u64);
            let at =
                Vec2::from_fn(|axis, _| (cell[axis] as f64 + chance.between(axis as u64, JITTER)) / per_unit);
            self.region.contains(at).then(|| self.spot(at, chance))
        })
    }

    /// The middles of cells that are centred on the face, but for the rows of a wall, which rise from its foot.
    pub fn grid(&self, steps: [f64; 2]) -> impl Iterator<Item = Spot<'_>> {
        let (steps, extent) = (Vec2::from(steps), self.region.high - self.region.low);
        let mut counts = extent.component_div(&steps).map(|count| (count + 1e-6).floor().max(1.0));
        let mut first = self.region.low + (extent - counts.component_mul(&steps) + steps) / 2.0;
        if self.axes.v.z > 0.9 {
            (first.y, counts.y) = (self.region.low.y + steps.y / 2.0, (extent.y / steps.y).round());
        }
        let cells =
            (0..counts.y as u64).flat_map(move |row| (0..counts.x as u64).map(move |column| [column, row]));
        cells.filter_map(move |[column, row]| {
            let at = first + Vec2::new(column as f64, row as f64).component_mul(&steps);
            self.region.contains(at).then(|| self.spot(at, self.chance.with(column).with(row)))
        })
    }

    /// How props and sweeps stand on slices at this angle.
    pub fn slice_stance(&self, angle: f64) -> Stance {
        Stance { tilted: self.stance.tilted * Turn::from_axis_angle(&Vec3::z_axis(), angle), ..*self.stance }
    }

    /// The parts of lines at whole multiples of `step` that keep `margin` from the border. None if they
    /// meet the border more than `limit` times.
    pub fn slices<'b>(
        &'b self,
        step: f64,
        angle: f64,
        margin: f64,
        stance: &'b Stance,
        limit: usize,
    ) -> Option<Vec<Line<'b>>> {
        let (turn, clearance) = (nalgebra::Rotation2::new(angle), margin.max(self.touch()));
        let mut blocks = Vec::new();
        for side in &self.region.sides {
            let [a, b] = side.map(|end| turn.inverse_transform_vector(&end));
            let (first, last) = ((a.y.min(b.y) - clearance) / step, (a.y.max(b.y) + clearance) / step);
            if blocks.len() as f64 + (last - first) > limit as f64 {
                return None;
            }
            for row in first.ceil() as i64..=last.floor() as i64 {
                let y = row as f64 * step;
                let blocked = within_band([a, b], y - clearance, y + clearance);
                blocks.extend(blocked.map(|[left, right]| (row, left - margin, right + margin)));
            }
        }
        blocks.sort_by(|one, other| one.0.cmp(&other.0).then(one.1.total_cmp(&other.1)));

        let mut lines = Vec::new();
        for blocks in blocks.chunk_by(|one, other| one.0 == other.0) {
            let (row, _, mut free_from) = blocks[0];
            for &(_, left, right) in &blocks[1..] {
                let ends = [free_from, left].map(|x| turn * Vec2::new(x, row as f64 * step));
                if left - free_from > 4.0 * self.touch() && self.region.contains((ends[0] + ends[1]) / 2.0) {
                    let [from, to] = ends.map(|end| self.point(end));
                    let chance = self.kind.with_point(&from).with_point(&to);
                    lines.push(Line { from, to, stance, chance, origin: Origin::Slice(self) });
                }
                free_from = free_from.max(right);
            }
        }
        Some(lines)
    }
}
