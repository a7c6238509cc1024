//! Between a host's scene and the examples made from it: its meshes on the way in, and places on the way out.

use std::array::from_fn;
use std::convert::identity;

use graftwork::mesh::{Axes, Convention};

/// Where the x, y and z axes go, and then the origin.
pub struct Transform(pub [[f64; 3]; 4]);

impl From<[f64; 12]> for Transform {
    fn from(numbers: [f64; 12]) -> Self {
        Self(from_fn(|row| numbers.as_chunks().0[row]))
    }
}

impl Transform {
    pub const IDENTITY: [f64; 12] = [1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0];

    /// Whether it turns front faces inwards.
    pub fn mirrors(&self) -> bool {
        let [x, y, z, _] = self.0;
        (0..3)
            .map(|i| x[i] * (y[(i + 1) % 3] * z[(i + 2) % 3] - y[(i + 2) % 3] * z[(i + 1) % 3]))
            .sum::<f64>()
            < 0.0
    }

    pub fn apply(&self, at: [f32; 3]) -> [f32; 3] {
        let ([x, y, z, origin], at) = (self.0, at.map(f64::from));
        from_fn(|i| (x[i] * at[0] + y[i] * at[1] + z[i] * at[2] + origin[i]) as f32)
    }
}

/// A host's axes and units, and whether it is drawing on its ground.
#[derive(Clone, Copy)]
pub struct Scene {
    pub host: Convention,
    pub flat: bool,
}

impl Scene {
    /// That of [`Scene::place`]. The core takes drawings only on a canvas.
    pub fn convention(&self) -> Convention {
        if self.flat { Convention { axes: Axes::Canvas, ..self.host } } else { self.host }
    }

    pub fn place(&self, transform: &Transform, points: &[[f32; 3]]) -> Vec<[f32; 3]> {
        let [east, north] = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0]].map(|axis| self.host.direction(axis));
        let on_canvas = |at: [f32; 3]| {
            let [x, y] = [east, north].map(|axis| (0..3).map(|i| axis[i] * at[i]).sum());
            self.convention().direction([x, y, 0.0])
        };
        let placed = points.iter().map(|&at| transform.apply(at));
        placed.map(|at| if self.flat { on_canvas(at) } else { at }).collect()
    }

    /// Restates each "at (x, y, z)" or "at (x, y)" of the learner's, which is in the core's axes and units.
    pub fn locate(&self, message: &str) -> String {
        self.host.restate(message, identity).0
    }
}
