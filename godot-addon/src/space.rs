//! Where a drawing lies in a node's space: y up, from the origin to the size. Seen from above, its x and z are
//! the x and y of a 2D node.

use godot::prelude::*;
use graftwork::mesh::{Axes, Convention};

pub fn convention() -> Convention {
    Axes::Godot.into()
}

/// Godot's axes leave the volume at negative z. This moves it back, by its depth.
#[derive(Clone, Copy)]
pub struct Placement(f32);

impl Placement {
    /// For a prop, which has an origin of its own.
    pub const NONE: Self = Self(0.0);

    pub fn of_volume(core_size: [f64; 3]) -> Self {
        Self(core_size[1] as f32)
    }

    /// From a position in [`convention`].
    pub fn place(self, [x, y, z]: [f32; 3]) -> Vector3 {
        Vector3::new(x, y, z + self.0)
    }

    pub fn place_core(self, at: [f64; 3]) -> Vector3 {
        self.place(convention().point(at))
    }

    /// The core's x and y, from a node's x and z.
    pub fn core_from_above(self, at: Vector2) -> [f64; 2] {
        [at.x.into(), f64::from(self.0) - f64::from(at.y)]
    }

    pub fn unplace(self, at: Vector3) -> [f32; 3] {
        [at.x, at.y, at.z - self.0]
    }
}

pub fn from_above(at: Vector3) -> Vector2 {
    Vector2::new(at.x, at.z)
}

pub fn size_from_core(size: [f64; 3]) -> Vector3 {
    Vector3::from_array(convention().point(size)).abs()
}

/// Sides of 0 are taken from `default`. The others go by way of their decimal digits, so that 30.1 in the
/// inspector is the command line's 30.1.
pub fn size_to_core(size: Vector3, default: [f64; 3]) -> [f64; 3] {
    let sides = [size.x, size.z, size.y].map(|side| side.to_string().parse().unwrap_or(f64::NAN));
    std::array::from_fn(|axis| if sides[axis] == 0.0 { default[axis] } else { sides[axis] })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_keeps_its_digits_and_fills_in_its_zeroes() {
        assert_eq!(size_to_core(Vector3::new(30.1, 0.0, 7.3), [1.0, 2.0, 3.0]), [30.1, 7.3, 3.0]);
    }

    #[test]
    fn the_volume_runs_from_the_origin_to_the_size() {
        let size = [4.0, 5.0, 6.0];
        let place = |at| Placement::of_volume(size).place_core(at);
        assert_eq!(place([0.0, 5.0, 0.0]), Vector3::ZERO);
        assert_eq!(place([4.0, 0.0, 6.0]), size_from_core(size));
    }
}
