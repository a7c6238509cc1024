//! Builds surfaces from flat polygons.

use std::convert::identity;
use std::f64::consts::TAU;

use super::numbers;
use crate::geometry::Vec3;
use crate::grammar::dressing::Color;
use crate::grammar::{limits, wording};
use crate::mesh::{Mesh, Surface, rgb, uv_axes};

/// The colour of what is given none.
const PLAIN: [f32; 4] = rgb(0xe9e2d4);

/// The most surfaces that a dressing may add to a mesh, or give a prop.
const MAX_SURFACES: usize = 1_000;

/// The index of the surface of this name and colour, which is added if it is new. A name that is taken
/// by another colour gets `_2`, `_3` and so on.
pub fn surface_for(surfaces: &mut Vec<Surface>, name: &str, color: Option<Color>) -> Result<usize, String> {
    let color = numbers::color(color)?;
    if name.is_empty() || name.chars().count() > limits::NAME_CHARS {
        return Err(format!("a name must have from 1 to {} characters", limits::NAME_CHARS));
    }
    for number in 1..=MAX_SURFACES {
        let name = if number == 1 { name.to_owned() } else { format!("{name}_{number}") };
        match surfaces.iter().position(|surface| surface.name == name) {
            Some(index) if color.is_none_or(|color| color == surfaces[index].color) => return Ok(index),
            Some(_) => {}
            None => {
                surfaces.push(Surface { name, color: color.unwrap_or(PLAIN), ..Surface::default() });
                return Ok(surfaces.len() - 1);
            }
        }
    }
    Err(wording::too_many(MAX_SURFACES + 1, "colours of one material", MAX_SURFACES))
}

/// The corners of a section of width and depth 1 round the origin, counter-clockwise: a square, or else a
/// regular polygon within a circle, with a side towards -y.
pub fn section(sides: Option<u32>) -> Vec<[f64; 2]> {
    let Some(sides) = sides else { return vec![[0.5, -0.5], [0.5, 0.5], [-0.5, 0.5], [-0.5, -0.5]] };
    let corner = |index| libm::sincos((f64::from(index) + 0.5) * TAU / f64::from(sides));
    (0..sides).map(corner).map(|(sin, cos)| [sin / 2.0, -cos / 2.0]).collect()
}

/// Where polygons go, and the face that they count as.
#[derive(Clone, Copy)]
pub struct Target {
    pub surface: usize,
    pub face: u32,
}

pub struct Solids(Vec<Surface>);

impl Solids {
    pub fn new(surfaces: Vec<Surface>) -> Self {
        Self(surfaces)
    }

    /// Adds a convex polygon whose corners run counter-clockwise from outside, unless it has no area.
    pub fn polygon(&mut self, target: Target, corners: &[Vec3]) {
        let area = |last: u32| {
            (corners[last as usize - 1] - corners[0]).cross(&(corners[last as usize] - corners[0]))
        };
        let fan = (2..corners.len() as u32).filter(|&last| area(last) != Vec3::zeros());
        if let Some(normal) = fan.clone().map(area).sum::<Vec3>().try_normalize(0.0) {
            self.patch(target, normal, corners.iter().copied(), fan.map(|last| [0, last - 1, last]));
        }
    }

    /// Adds triangles that lie in one plane.
    pub fn patch(
        &mut self,
        target: Target,
        normal: Vec3,
        corners: impl Iterator<Item = Vec3>,
        triangles: impl Iterator<Item = [u32; 3]>,
    ) {
        let (surface, axes) = (&mut self.0[target.surface], uv_axes(normal));
        let first = surface.positions.len() as u32;
        for corner in corners {
            surface.positions.push(corner.cast().into());
            surface.normals.push(normal.cast().into());
            surface.uvs.push(axes.coordinates(&corner).map(|value| value as f32));
        }
        surface.triangles.extend(triangles.map(|triangle| triangle.map(|corner| first + corner)));
        surface.source_faces.resize(surface.triangles.len(), target.face);
    }

    /// Joins two rings of as many corners, which run counter-clockwise as seen from beyond the second.
    pub fn tube(&mut self, target: Target, from: &[Vec3], to: &[Vec3]) {
        for index in 0..from.len() {
            let next = (index + 1) % from.len();
            self.polygon(target, &[from[index], from[next], to[next], to[index]]);
        }
    }

    pub fn into_mesh(mut self) -> Mesh {
        self.0.retain(|surface| !surface.triangles.is_empty());
        Mesh { surfaces: self.0, ..Mesh::default() }
    }
}

/// Adds the triangles of another mesh, each to the surface of the same name.
pub fn append(mesh: &mut Mesh, other: Mesh) {
    for added in other.surfaces {
        match mesh.surfaces.iter_mut().find(|surface| surface.name == added.name) {
            Some(surface) => surface.add(&added, identity, identity),
            None => mesh.surfaces.push(added),
        }
    }
}

/// Keeps only the triangles that look up.
pub fn from_above(mut mesh: Mesh) -> Mesh {
    mesh.surfaces.iter_mut().for_each(|surface| surface.retain_facing(|[_, _, z]| z > 1e-3));
    mesh.surfaces.retain(|surface| !surface.triangles.is_empty());
    mesh
}

impl Surface {
    /// Keeps the triangles whose normal is wanted, and every vertex.
    pub(crate) fn retain_facing(&mut self, is_wanted: impl Fn([f32; 3]) -> bool) {
        let pairs = self.triangles.iter().zip(&self.source_faces);
        let kept = pairs.filter(|(triangle, _)| is_wanted(self.normals[triangle[0] as usize]));
        (self.triangles, self.source_faces) = kept.map(|(&triangle, &face)| (triangle, face)).unzip();
    }

    /// Adds the triangles of another surface, with its positions and normals changed by these.
    pub(super) fn add(
        &mut self,
        other: &Self,
        position: impl Fn([f32; 3]) -> [f32; 3],
        normal: impl Fn([f32; 3]) -> [f32; 3],
    ) {
        let first = self.positions.len() as u32;
        self.positions.extend(other.positions.iter().copied().map(position));
        self.normals.extend(other.normals.iter().copied().map(normal));
        self.uvs.extend(&other.uvs);
        self.triangles.extend(other.triangles.iter().map(|triangle| triangle.map(|corner| first + corner)));
        self.source_faces.extend(&other.source_faces);
    }
}
