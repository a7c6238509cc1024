//! An example made exact: whole faces that meet edge to edge.

use super::Material;

/// A closed surface, or a subdivision of the plane. Its order depends on its geometry alone.
///
/// Each step `a > b` of a loop occurs once, and so does `b > a`. No vertex lies in the middle of a straight
/// edge, and no edge parts two faces of one plane and material, unless it was drawn as a line.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shape {
    /// Whether it is a 2D drawing.
    pub flat: bool,
    /// Right-handed with z up, in the example's units. Edges that were meant to be parallel are exactly so.
    pub vertices: Vec<[f64; 3]>,
    /// The faces.
    pub faces: Vec<Face>,
    /// The face that has no outline and reaches for ever: the ground, or a 2D drawing's background.
    pub ground: Option<usize>,
    /// How far the example's own ground or page reached in x and y, if it had one.
    pub plot: Option<[f64; 2]>,
    /// What was guessed or mended on the way, in words for the user.
    pub notes: Vec<String>,
}

/// A flat polygon with holes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Face {
    /// Of unit length, pointing out of the solid. Parallel faces have exactly the same one, or its opposite.
    pub normal: [f64; 3],
    /// None where a 2D drawing is unpainted.
    pub material: Option<Material>,
    /// Vertex indices, with the face on their left: the outline, then the holes. The ground has only holes.
    pub loops: Vec<Vec<usize>>,
}
