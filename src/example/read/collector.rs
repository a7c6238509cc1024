//! Gathers what a reader finds, within the limits.

use std::collections::BTreeMap;

use super::paint::Paint;
use super::whole_file;
use crate::example::{Example, Polygon, Stroke, Up};
use crate::grammar::Problem;

/// Polygons and lines. Far more than can be learned from, and still read in about a second.
pub const MAX_SHAPES: usize = 1_000_000;
/// Enough for every polygon to be a quad.
const MAX_CORNERS: usize = 4 * MAX_SHAPES;

pub fn too_detailed() -> Problem {
    whole_file(format!(
        "it is over the limit of {MAX_SHAPES} polygons and lines or {MAX_CORNERS} corners, counting every copy; \
         learn from a small, simple part of it"
    ))
}

#[derive(Default)]
pub struct Collector {
    pub polygons: Vec<Polygon>,
    pub strokes: Vec<Stroke>,
    paints: BTreeMap<Paint, usize>,
    corners: usize,
}

impl Collector {
    /// The number that stands for a paint in polygons. Equal paints share one.
    pub fn material(&mut self, paint: Paint) -> usize {
        let next = self.paints.len();
        *self.paints.entry(paint).or_insert(next)
    }

    pub fn add_polygon(&mut self, polygon: Polygon) -> Result<(), Problem> {
        self.admit(&polygon.rings)?;
        self.polygons.push(polygon);
        Ok(())
    }

    pub fn add_stroke(&mut self, points: Vec<[f64; 3]>) -> Result<(), Problem> {
        self.admit(std::slice::from_ref(&points))?;
        self.strokes.push(Stroke { points, layer: self.polygons.len() });
        Ok(())
    }

    fn admit(&mut self, rings: &[Vec<[f64; 3]>]) -> Result<(), Problem> {
        self.corners += rings.iter().map(Vec::len).sum::<usize>();
        if self.polygons.len() + self.strokes.len() == MAX_SHAPES || self.corners > MAX_CORNERS {
            return Err(too_detailed());
        }
        match rings.iter().flatten().find(|point| !point.iter().all(|x| x.is_finite())) {
            Some(point) => {
                Err(Problem::new(format!("corner {point:?}"), "a coordinate is not a finite number"))
            }
            None => Ok(()),
        }
    }

    pub fn into_model(self, up: Option<Up>) -> Result<Example, Problem> {
        if self.polygons.is_empty() {
            return Err(whole_file("the model has no faces; export it again with its meshes"));
        }
        Ok(Example { up, ..self.into_example() })
    }

    pub fn into_drawing(self) -> Result<Example, Problem> {
        if self.polygons.is_empty() && self.strokes.is_empty() {
            return Err(whole_file(
                "the drawing has no visible shapes or lines; text and images do not count",
            ));
        }
        Ok(Example { flat: true, ..self.into_example() })
    }

    /// Lists the materials in use by name, so that the order of a file's objects does not show.
    fn into_example(mut self) -> Example {
        let mut used = vec![false; self.paints.len()];
        self.polygons.iter().for_each(|polygon| used[polygon.material] = true);
        let (mut materials, mut places) = (Vec::new(), vec![0; used.len()]);
        for (paint, number) in self.paints.into_iter().filter(|&(_, number)| used[number]) {
            places[number] = materials.len();
            materials.push(paint.into());
        }
        self.polygons.iter_mut().for_each(|polygon| polygon.material = places[polygon.material]);
        Example { materials, polygons: self.polygons, strokes: self.strokes, ..Example::default() }
    }
}
