//! A model or drawing to learn from, as loose polygons, and the exact shape that it stands for.

mod clean;
mod engine;
mod positions;
#[cfg(feature = "import")]
mod read;
mod shape;

pub use shape::{Face, Shape};

/// What a polygon is made of. Polygons of equal materials are the same stuff.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Material {
    /// May be empty.
    pub name: String,
    /// Red, green, blue (sRGB) and opacity, each from 0 to 1.
    pub color: Option<[f64; 4]>,
}

/// A flat piece of surface. It covers the points that its rings wind round.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Polygon {
    /// In 3D an outline runs counter-clockwise seen from outside, and a hole clockwise. Holes may also be
    /// joined to the outline by a slit.
    pub rings: Vec<Vec<[f64; 3]>>,
    /// Whether it covers only the points that its rings wind round an odd number of times.
    pub even_odd: bool,
    /// An index into [`Example::materials`].
    pub material: usize,
}

/// An open line of a 2D drawing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stroke {
    /// A closed line repeats its first point.
    pub points: Vec<[f64; 3]>,
    /// How many polygons were painted before it. Those after it may hide it.
    pub layer: usize,
}

/// Polygons as a tool exported them. Nothing need be welded or merged.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Example {
    /// Whether it is a 2D drawing, in z = 0 with y up. Its later polygons are painted over earlier ones.
    pub flat: bool,
    /// The axis of a 3D model that points up, if that is known. Coordinates are right-handed.
    pub up: Option<Up>,
    /// What the polygons are made of.
    pub materials: Vec<Material>,
    /// The surface.
    pub polygons: Vec<Polygon>,
    /// The lines of a 2D drawing.
    pub strokes: Vec<Stroke>,
}

/// The axis that points up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Up {
    /// As in glTF, and in OBJ files from most tools.
    Y,
    /// As in Graftwork itself.
    Z,
}

/// Whether a 3D model stands on a ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Footing {
    /// It does if it has a ground, an open bottom or a flat base to stand on.
    #[default]
    Found,
    /// Its closed shapes float, like a space station.
    Floating,
}
