//! Checks an example's numbers, and merges its equal materials.

use std::collections::BTreeMap;

use super::limits::{MAX_COORDINATE, MAX_POINTS, MAX_POLYGONS};
use crate::example::{Example, Material};
use crate::grammar::Problem;

/// The point lists that count: each polygon's rings, then a drawing's strokes.
pub fn outlines(example: &Example) -> impl Iterator<Item = &Vec<[f64; 3]>> + Clone {
    let strokes = example.strokes.iter().filter(|_| example.flat).map(|stroke| &stroke.points);
    example.polygons.iter().flat_map(|polygon| &polygon.rings).chain(strokes)
}

pub fn check(example: &Example) -> Result<(), Problem> {
    let polygons = example.polygons.len() + example.strokes.len();
    let points = outlines(example).map(Vec::len).sum();
    for (count, limit, what) in [(polygons, MAX_POLYGONS, "polygons"), (points, MAX_POINTS, "points")] {
        if count > limit {
            let cause =
                format!("too detailed: it has {count} {what}, and the limit is {limit}; use a blockout");
            return Err(Problem::new("the example", cause));
        }
    }
    for (index, polygon) in example.polygons.iter().enumerate() {
        let place = || format!("polygon {}", index + 1);
        let (material, count) = (polygon.material, example.materials.len());
        if material >= count {
            let cause = format!("its material index is {material}, but the example has {count} materials");
            return Err(Problem::new(place(), cause));
        }
        check_points(polygon.rings.iter().flatten(), place)?;
    }
    let mut strokes = example.strokes.iter().enumerate();
    strokes.try_for_each(|(index, stroke)| check_points(&stroke.points, || format!("line {}", index + 1)))
}

fn check_points<'a>(
    points: impl IntoIterator<Item = &'a [f64; 3]>,
    place: impl Fn() -> String,
) -> Result<(), Problem> {
    let Some([x, y, z]) = points.into_iter().find(|point| !point.iter().all(|x| x.abs() <= MAX_COORDINATE))
    else {
        return Ok(());
    };
    let cause = format!(
        "the point ({x:?}, {y:?}, {z:?}) is not finite or is beyond {MAX_COORDINATE:e}; move or delete it"
    );
    Err(Problem::new(place(), cause))
}

/// The example's materials, and after them that of an added ground.
pub struct Palette {
    materials: Vec<Material>,
    first_equal: Vec<usize>,
}

impl Palette {
    pub fn new(example: &Example) -> Self {
        let mut materials = example.materials.clone();
        materials.push(Material { name: "ground".into(), color: None });
        let mut seen = BTreeMap::new();
        let keys = materials
            .iter()
            .map(|one| (&one.name, one.color.map(|color| color.map(|x| (x + 0.0).to_bits()))));
        let first_equal = keys.enumerate().map(|(index, key)| *seen.entry(key).or_insert(index)).collect();
        Self { materials, first_equal }
    }

    /// An index that equal materials share.
    pub fn id(&self, index: usize) -> usize {
        self.first_equal[index]
    }

    pub fn added_ground(&self) -> usize {
        self.id(self.materials.len() - 1)
    }

    pub fn material(&self, id: usize) -> Material {
        self.materials[id].clone()
    }
}
