//! The working frame: z up, with the origin near the model so that no digits are lost.

use crate::example::Up;
use crate::geometry::Vec3;

#[derive(Clone, Copy)]
pub struct Frame {
    /// In the example's own axes.
    pub origin: Vec3,
    /// The diagonal of the box round the model, without any vast ground.
    pub size: f64,
    /// The length of the median side.
    pub typical: f64,
    pub up: Up,
    pub flat: bool,
}

impl Frame {
    pub fn enter(&self, point: &[f64; 3]) -> Vec3 {
        let at = Vec3::from(*point) - self.origin;
        if self.flat { Vec3::new(at.x, at.y, 0.0) } else { self.upright(&at) }
    }

    /// Where a point is in the finished shape.
    pub fn leave(&self, at: &Vec3) -> [f64; 3] {
        // Adding zero turns a negative zero into a plain one.
        (at + self.upright(&self.origin)).add_scalar(0.0).into()
    }

    /// A point in the example's own axes.
    pub fn describe(&self, at: &Vec3) -> String {
        let own = self.origin + if self.up == Up::Y { Vec3::new(at.x, at.z, -at.y) } else { *at };
        let shown = own.iter().take(if self.flat { 2 } else { 3 });
        format!("({})", shown.map(|&x| self.rounded(x).to_string()).collect::<Vec<_>>().join(", "))
    }

    /// To about five digits of a typical side.
    pub fn rounded(&self, length: f64) -> f64 {
        let scale = libm::pow(10.0, libm::ceil(4.0 - libm::log10(self.typical)).max(0.0));
        libm::round(length * scale) / scale + 0.0
    }

    fn upright(&self, at: &Vec3) -> Vec3 {
        if self.up == Up::Y { Vec3::new(at.x, -at.z, at.y) } else { *at }
    }
}
