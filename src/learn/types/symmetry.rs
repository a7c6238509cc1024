//! Turned and mirrored copies of types.

use nalgebra::Matrix3;

use super::Typing;
use crate::example::Material;
use crate::geometry::Vec3;
use crate::rules::Label;

/// What one turn or reflection makes of each type.
#[derive(Clone, Debug)]
pub struct Symmetry {
    matrix: Matrix3<f64>,
    faces: Vec<usize>,
    /// By edge type, the image of its forward half-edge.
    edges: Vec<Label>,
    pub vertices: Vec<usize>,
}

impl Symmetry {
    /// Every combination of quarter turns about z and of mirroring in x, but for the one that changes nothing.
    /// Adds the types that they lead to.
    pub fn all(rotate: bool, mirror: bool, typing: &mut Typing) -> Vec<Self> {
        let quarter = Matrix3::new(0.0, -1.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0);
        let turns = std::iter::successors(Some(Matrix3::identity()), |turn| Some(quarter * turn));
        let flips = [1.0, -1.0].map(|x| Matrix3::from_diagonal(&Vec3::new(x, 1.0, 1.0)));
        let matrices = turns
            .take(if rotate { 4 } else { 1 })
            .flat_map(|turn| flips.into_iter().take(1 + usize::from(mirror)).map(move |flip| turn * flip));
        let blank = |matrix| Self { matrix, faces: Vec::new(), edges: Vec::new(), vertices: Vec::new() };
        let mut all: Vec<_> = matrices.skip(1).map(blank).collect();
        // They form a group, so the second pass meets no new types.
        for _ in 0..2 {
            all.iter_mut().for_each(|symmetry| symmetry.extend(typing));
        }
        all
    }

    pub fn label(&self, label: Label) -> Label {
        let image = self.edges[label.edge()];
        if label.side() == 0 { image } else { image.twin() }
    }

    fn extend(&mut self, typing: &mut Typing) {
        for index in self.faces.len()..typing.grammar.faces.len() {
            let face = &typing.grammar.faces[index];
            let material = Material { name: face.material.clone().unwrap_or_default(), color: face.color };
            let normal = self.matrix * Vec3::from(face.normal);
            self.faces.push(typing.face(normal, Some(&material), typing.ground == Some(index)));
        }
        for index in self.edges.len()..typing.grammar.edges.len() {
            let edge = &typing.grammar.edges[index];
            let mut sides = [edge.left, edge.right].map(|face| self.faces[face.expect("it has two faces")]);
            if self.matrix.determinant() < 0.0 {
                sides.reverse();
            }
            self.edges.push(typing.label(self.matrix * Vec3::from(edge.dir), sides[0], sides[1]));
        }
        for index in self.vertices.len()..typing.grammar.vertices.len() {
            let ports = typing.grammar.vertices[index].ports.iter();
            let leaving = ports.map(|&port| self.label(Label::leaving(port))).collect();
            self.vertices.push(typing.vertex(leaving));
        }
    }
}
