//! Vectors, boxes, segments and a spatial index. Knows nothing of grammars.

/// A point or direction: right-handed, z up.
pub type Vec3 = nalgebra::Vector3<f64>;
