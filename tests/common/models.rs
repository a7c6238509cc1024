//! Builds examples to learn from: blockouts of separate solids with z up, and 2D drawings.

// Each test program uses its own few of these.
#![allow(dead_code)]

use graftwork::example::{Example, Footing, Material, Polygon, Shape, Stroke, Up};

pub type Point = [f64; 3];

/// An example under construction. Materials go by name, and outlines run counter-clockwise.
#[derive(Clone, Debug)]
pub struct Model(pub Example);

/// The axis that a roof's ridge runs along.
#[derive(Clone, Copy, Debug)]
pub enum Ridge {
    X,
    Y,
}

pub fn rectangle([x0, y0]: [f64; 2], [x1, y1]: [f64; 2]) -> Vec<[f64; 2]> {
    vec![[x0, y0], [x1, y0], [x1, y1], [x0, y1]]
}

/// A regular polygon with a side that faces +x.
pub fn regular(sides: usize, [x, y]: [f64; 2], radius: f64) -> Vec<[f64; 2]> {
    let corner = |i: usize| libm::sincos((i as f64 + 0.5) * std::f64::consts::TAU / sides as f64);
    (0..sides).map(corner).map(|(sin, cos)| [x + radius * cos, y + radius * sin]).collect()
}

pub fn at_height(outline: &[[f64; 2]], z: f64) -> Vec<Point> {
    outline.iter().map(|&[x, y]| [x, y, z]).collect()
}

impl Model {
    pub fn blockout() -> Self {
        Self(Example { up: Some(Up::Z), ..Example::default() })
    }

    pub fn drawing() -> Self {
        Self(Example { flat: true, ..Example::default() })
    }

    /// The cleaned shape, on whatever ground is found.
    #[track_caller]
    pub fn shape(&self) -> Shape {
        Shape::from_example(&self.0, Footing::Found).unwrap()
    }

    /// One polygon: its outline, then any holes, which run clockwise.
    pub fn polygon(mut self, rings: Vec<Vec<Point>>, material: &str) -> Self {
        let materials = &mut self.0.materials;
        let material = materials.iter().position(|known| known.name == material).unwrap_or_else(|| {
            materials.push(Material { name: material.into(), color: None });
            materials.len() - 1
        });
        self.0.polygons.push(Polygon { rings, even_odd: false, material });
        self
    }

    /// One polygon without holes. On its own on another face, it is paint.
    pub fn face(self, outline: &[Point], material: &str) -> Self {
        self.polygon(vec![outline.to_vec()], material)
    }

    /// A region of a drawing, or a sheet at z = 0 such as a ground or a road.
    pub fn fill(self, outline: &[[f64; 2]], material: &str) -> Self {
        self.face(&at_height(outline, 0.0), material)
    }

    /// A line over the fills so far. A closed one repeats its first point.
    pub fn stroke(mut self, points: &[[f64; 2]]) -> Self {
        self.0.strokes.push(Stroke { points: at_height(points, 0.0), layer: self.0.polygons.len() });
        self
    }

    /// The sides from one ring to another, which is on its counter-clockwise side.
    pub fn band(self, from: &[Point], to: &[Point], material: &str) -> Self {
        (0..from.len()).fold(self, |model, i| {
            let next = (i + 1) % from.len();
            model.face(&[from[i], from[next], to[next], to[i]], material)
        })
    }

    /// The solid between two rings.
    pub fn loft(self, from: &[Point], to: &[Point], material: &str) -> Self {
        let reversed: Vec<_> = from.iter().rev().copied().collect();
        self.face(&reversed, material).band(from, to, material).face(to, material)
    }

    pub fn prism(self, outline: &[[f64; 2]], [bottom, top]: [f64; 2], material: &str) -> Self {
        self.loft(&at_height(outline, bottom), &at_height(outline, top), material)
    }

    pub fn cuboid(self, [x0, y0, z0]: Point, [x1, y1, z1]: Point, material: &str) -> Self {
        self.prism(&rectangle([x0, y0], [x1, y1]), [z0, z1], material)
    }

    /// A pyramid on an outline at the height `base`.
    pub fn spire(self, outline: &[[f64; 2]], base: f64, apex: Point, material: &str) -> Self {
        let ring = at_height(outline, base);
        let reversed: Vec<_> = ring.iter().rev().copied().collect();
        let side = |model: Self, i: usize| model.face(&[ring[i], ring[(i + 1) % ring.len()], apex], material);
        (0..ring.len()).fold(self.face(&reversed, material), side)
    }

    /// A gabled house whose walls fill the box from `low` to `high`, with its ridge `rise` above that.
    pub fn house(self, low: Point, high: Point, ridge: Ridge, rise: f64, [wall, roof]: [&str; 2]) -> Self {
        let (along, across) = match ridge {
            Ridge::X => (0, 1),
            Ridge::Y => (1, 0),
        };
        // Seen from the far end, the gable runs counter-clockwise.
        let (left, right) =
            if along == 0 { (low[across], high[across]) } else { (high[across], low[across]) };
        let (floor, eaves) = (low[2], high[2]);
        let gable = [
            [left, floor],
            [right, floor],
            [right, eaves],
            [(left + right) / 2.0, eaves + rise],
            [left, eaves],
        ];
        let [near, far] = [low[along], high[along]]
            .map(|end| gable.map(|[side, z]| if along == 0 { [end, side, z] } else { [side, end, z] }));
        let reversed: Vec<_> = near.iter().rev().copied().collect();
        (0..5).fold(self.face(&reversed, wall).face(&far, wall), |model, i| {
            let next = (i + 1) % 5;
            model.face(&[near[i], near[next], far[next], far[i]], if i == 2 || i == 3 { roof } else { wall })
        })
    }

    /// Gives the polygon added last, such as a prism's top, another material.
    pub fn topped(mut self, material: &str) -> Self {
        let last = self.0.polygons.pop().expect("there is a polygon");
        self.polygon(last.rings, material)
    }

    /// Without the polygons so far that lie in z = 0.
    pub fn open_bottomed(mut self) -> Self {
        self.0.polygons.retain(|polygon| polygon.rings[0].iter().any(|point| point[2] != 0.0));
        self
    }

    /// Moves every point.
    pub fn mapped(mut self, mut map: impl FnMut(Point) -> Point) -> Self {
        let strokes = self.0.strokes.iter_mut().map(|stroke| &mut stroke.points);
        let rings = self.0.polygons.iter_mut().flat_map(|polygon| &mut polygon.rings);
        rings.chain(strokes).flatten().for_each(|point| *point = map(*point));
        self
    }

    /// Turned about z.
    pub fn turned(self, degrees: f64) -> Self {
        let (sin, cos) = libm::sincos(degrees.to_radians());
        self.mapped(|[x, y, z]| [x * cos - y * sin, x * sin + y * cos, z])
    }

    pub fn rounded(self, decimals: usize) -> Self {
        self.mapped(|point| point.map(|x| format!("{x:.decimals$}").parse().unwrap()))
    }

    /// The same model with y up, as most tools export it.
    pub fn y_up(mut self) -> Self {
        self.0.up = Some(Up::Y);
        self.mapped(|[x, y, z]| [x, z, -y])
    }

    /// Splits each polygon into a fan of triangles. They must be convex.
    pub fn triangulated(mut self) -> Self {
        let mut firsts = Vec::new();
        for polygon in std::mem::take(&mut self.0.polygons) {
            firsts.push(self.0.polygons.len());
            let ring = &polygon.rings[0];
            let fan = ring.windows(2).skip(1).map(|pair| vec![vec![ring[0], pair[0], pair[1]]]);
            self.0.polygons.extend(fan.map(|rings| Polygon { rings, ..polygon.clone() }));
        }
        firsts.push(self.0.polygons.len());
        self.0.strokes.iter_mut().for_each(|stroke| stroke.layer = firsts[stroke.layer]);
        self
    }
}
