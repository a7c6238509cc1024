//! An example from an engine's arrays: the inverse of [`Mesh::converted`](crate::mesh::Mesh::converted).

use super::{Example, Material, Polygon, Stroke, Up};
use crate::grammar::Problem;
use crate::mesh::{Axes, Convention};

impl Example {
    /// Adds triangles given in an engine's axes, units and winding. [`Axes::Canvas`] makes a 2D drawing, and
    /// any other axes a 3D model with z up. On an error, nothing is added.
    pub fn add_triangles(
        &mut self,
        convention: Convention,
        material: Material,
        positions: &[[f32; 3]],
        triangles: &[[u32; 3]],
    ) -> Result<(), Problem> {
        let positions = self.core_points(convention, positions)?;
        let ring = |(number, triangle): (usize, &[u32; 3])| {
            let corner = |&index: &u32| {
                positions.get(index as usize).copied().ok_or_else(|| {
                    let cause = format!("it uses position {index}, but there are only {}", positions.len());
                    Problem::new(format!("triangle {number}"), cause)
                })
            };
            triangle.iter().map(corner).collect()
        };
        let rings = triangles.iter().enumerate().map(ring).collect::<Result<_, _>>()?;
        self.add_rings(convention, material, rings)
    }

    /// Adds one flat polygon, wound like the engine's front faces. On a canvas it may run either way.
    pub fn add_outline(
        &mut self,
        convention: Convention,
        material: Material,
        points: &[[f32; 3]],
    ) -> Result<(), Problem> {
        if points.len() < 3 {
            return Err(Problem::new("outline", format!("it needs 3 points or more, not {}", points.len())));
        }
        let ring = self.core_points(convention, points)?;
        self.add_rings(convention, material, vec![ring])
    }

    /// Adds a line to a 2D drawing, over the polygons so far. A closed line repeats its first point.
    pub fn add_line(&mut self, convention: Convention, points: &[[f32; 3]]) -> Result<(), Problem> {
        if convention.axes != Axes::Canvas {
            return Err(Problem::new("line", "only a 2D drawing has lines; use the canvas's axes"));
        }
        if points.len() < 2 {
            return Err(Problem::new("line", format!("it needs 2 points or more, not {}", points.len())));
        }
        let points = self.core_points(convention, points)?;
        self.set_axes(convention);
        self.strokes.push(Stroke { points, layer: self.polygons.len() });
        Ok(())
    }

    /// Fails unless the points can join those that the example has.
    fn core_points(&self, convention: Convention, points: &[[f32; 3]]) -> Result<Vec<[f64; 3]>, Problem> {
        if !(convention.scale.is_finite() && convention.scale > 0.0) {
            return Err(Problem::new("scale", format!("it must be more than 0, not {}", convention.scale)));
        }
        if !(self.polygons.is_empty() && self.strokes.is_empty()) {
            if self.flat != (convention.axes == Axes::Canvas) {
                return Err(Problem::new(
                    "example",
                    "it mixes 2D and 3D shapes; learn from one kind at a time",
                ));
            }
            if !self.flat && self.up != Some(Up::Z) {
                return Err(Problem::new("example", "meshes can only be added to a model that has z up"));
            }
        }
        if let Some(index) = points.iter().position(|point| !point.iter().all(|x| x.is_finite())) {
            return Err(Problem::new(format!("position {index}"), "a coordinate is not a finite number"));
        }
        Ok(points.iter().map(|&point| convention.core_point(point)).collect())
    }

    fn add_rings(
        &mut self,
        convention: Convention,
        material: Material,
        rings: Vec<Vec<[f64; 3]>>,
    ) -> Result<(), Problem> {
        if !material.color.iter().flatten().all(|channel| channel.is_finite()) {
            let place = format!("material {:?}", material.name);
            return Err(Problem::new(place, "its colour is not made of finite numbers"));
        }
        if rings.is_empty() {
            return Ok(());
        }
        self.set_axes(convention);
        // Engines let a colour be brighter than white.
        let color = material.color.map(|color| color.map(|channel| channel.clamp(0.0, 1.0)));
        let material = Material { color, ..material };
        let material = self.materials.iter().position(|known| *known == material).unwrap_or_else(|| {
            self.materials.push(material);
            self.materials.len() - 1
        });
        for mut ring in rings {
            if convention.reverses_corners() {
                ring[1..].reverse();
            }
            self.polygons.push(Polygon { rings: vec![ring], even_odd: false, material });
        }
        Ok(())
    }

    fn set_axes(&mut self, convention: Convention) {
        self.flat = convention.axes == Axes::Canvas;
        self.up = (!self.flat).then_some(Up::Z);
    }
}
