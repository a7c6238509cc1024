//! The part of a drawing that lies in one tile, read from the spatial index alone.
//!
//! After Weiler and Atherton, "Hidden surface removal using polygon area sorting" (1977): a loop follows edges
//! until one leaves the tile, and then the tile's walls until another enters.

use super::{Drawing, HalfId, SheetId, Tile};
use crate::geometry::{Bounds, Segment, Vec3};
use crate::rules::Catalog;

/// The axis that each wall stands across, and whether it is the high one. Counter-clockwise from above.
const WALLS: [(usize, bool); 4] = [(1, false), (0, true), (1, true), (0, false)];

/// An end of what a tile has of an edge: a vertex, or a point on a wall.
#[derive(Clone, Copy)]
struct End {
    at: Vec3,
    wall: Option<u8>,
}

/// Faces that are clipped together: a sheet or, in 2D, all of one type.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Layer {
    sheet: SheetId,
    face: u32,
}

/// Where a half-edge passes a wall.
struct Gate {
    /// How many walls come before its own, counter-clockwise about the face's normal, and how far along it lies.
    place: (usize, f64),
    leaves: bool,
    piece: usize,
}

/// One tile of a drawing. Its buffers are reused from tile to tile.
#[derive(Default)]
pub struct Clipping {
    edges: Vec<[End; 2]>,
    /// Sorted. The number is an index into `edges`.
    pieces: Vec<(Layer, HalfId, u32)>,
    gates: Vec<Gate>,
    traced: Vec<bool>,
    points: Vec<Vec3>,
    loops: Vec<Vec<u32>>,
}

impl Clipping {
    /// Visits each face type in each plane, with loops that index some points and have the faces on their left.
    pub fn run(
        &mut self,
        drawing: &Drawing,
        catalog: &Catalog,
        tile: &Tile,
        mut visit: impl FnMut(usize, &[Vec3], &mut [Vec<u32>]),
    ) {
        self.gather(drawing, catalog, tile);
        let mut covers = covers(drawing, catalog, tile);
        let pieces = std::mem::take(&mut self.pieces);
        for pieces in pieces.chunk_by(|a, b| a.0 == b.0) {
            let layer = pieces[0].0;
            self.trace(drawing, catalog, tile, pieces);
            let covering = covers.iter().position(|&other| other == layer).map(|i| covers.swap_remove(i));
            if covering.is_some() && self.gates.is_empty() {
                self.add_rim(&Section::new(drawing, catalog, tile, layer));
            }
            visit(layer.face as usize, &self.points, &mut self.loops);
        }
        self.pieces = pieces;
        for layer in covers {
            self.points.clear();
            self.loops.clear();
            self.add_rim(&Section::new(drawing, catalog, tile, layer));
            visit(layer.face as usize, &self.points, &mut self.loops);
        }
    }

    /// What the tile of the last `run` has of each edge.
    pub fn edges(&self) -> impl Iterator<Item = [Vec3; 2]> {
        self.edges.iter().map(|ends| ends.map(|end| end.at))
    }

    fn gather(&mut self, drawing: &Drawing, catalog: &Catalog, tile: &Tile) {
        let mut near = Vec::new();
        drawing.index.edges.query(&tile.column(drawing, catalog), |_, edge| near.push(edge));
        near.sort_unstable();
        self.edges.clear();
        self.pieces.clear();
        for edge in near {
            let Some(ends) = tile.clip(&drawing.segment(edge)) else { continue };
            for half in [edge.half(0), edge.half(1)] {
                if let Some(face) = catalog.face(drawing.label(half)).filter(|&f| catalog.faces[f].code != 0)
                {
                    let layer = Layer { sheet: drawing.sheet(half), face: face as u32 };
                    self.pieces.push((layer, half, self.edges.len() as u32));
                }
            }
            self.edges.push(ends);
        }
        self.pieces.sort_unstable();
    }

    /// Joins one layer's pieces into loops.
    fn trace(&mut self, drawing: &Drawing, catalog: &Catalog, tile: &Tile, pieces: &[(Layer, HalfId, u32)]) {
        let section = Section::new(drawing, catalog, tile, pieces[0].0);
        let ends = |piece: usize| {
            let (_, half, edge) = pieces[piece];
            [half, half.twin()].map(|half| &self.edges[edge as usize][half.side()])
        };
        self.gates.clear();
        for piece in 0..pieces.len() {
            for (end, leaves) in ends(piece).into_iter().zip([false, true]) {
                self.gates.extend(section.place(end).map(|place| Gate { place, leaves, piece }));
            }
        }
        // A line with the face on both sides is entered before it is left.
        self.gates.sort_by(|a, b| {
            let along = a.place.1.total_cmp(&b.place.1);
            a.place.0.cmp(&b.place.0).then(along).then(a.leaves.cmp(&b.leaves))
        });

        self.points.clear();
        self.loops.clear();
        self.traced.clear();
        self.traced.resize(pieces.len(), false);
        for first in 0..pieces.len() {
            let (start, mut next) = (self.points.len() as u32, Some(first));
            while let Some(piece) = next.filter(|&piece| !std::mem::replace(&mut self.traced[piece], true)) {
                let [from, to] = ends(piece);
                self.points.push(from.at);
                next = if let Some(place) = section.place(to) {
                    let after = self.gates.partition_point(|gate| gate.place <= place);
                    let gate = &self.gates[after % self.gates.len()];
                    let last_wall = gate.place.0 + if after == self.gates.len() { WALLS.len() } else { 0 };
                    self.points.push(to.at);
                    self.points.extend((place.0..last_wall).map(|wall| section.corner(wall)));
                    Some(gate.piece)
                } else {
                    let (half, _) = drawing.next(pieces[piece].1, catalog);
                    pieces.binary_search_by_key(&half, |piece| piece.1).ok()
                };
            }
            if self.points.len() as u32 > start {
                self.loops.push((start..self.points.len() as u32).collect());
            }
        }
    }

    fn add_rim(&mut self, section: &Section) {
        let start = self.points.len() as u32;
        self.points.extend((0..WALLS.len()).map(|wall| section.corner(wall)));
        self.loops.push((start..self.points.len() as u32).collect());
    }
}

/// The layers that may reach right round a tile: they do unless one of their edges passes a wall.
fn covers(drawing: &Drawing, catalog: &Catalog, tile: &Tile) -> Vec<Layer> {
    let mut layers = Vec::new();
    let [low, high] = [tile.low, tile.high].map(|[x, y]| Vec3::new(x, y, 0.0));
    if catalog.dims == 2 {
        let face = drawing.region_at(catalog, &low).filter(|&face| catalog.faces[face].code != 0);
        layers.extend(face.map(|face| Layer { sheet: SheetId::NONE, face: face as u32 }));
    }
    drawing.index.sheets.query(
        &Tile { low: tile.low, high: tile.low }.column(drawing, catalog),
        |bounds, sheet| {
            let layer = Layer { sheet, face: drawing.sheets[sheet].face };
            let corner = Section::new(drawing, catalog, tile, layer).corner(0);
            if (0..2).all(|i| bounds.high[i] >= high[i] as f32)
                && bounds.grown(catalog.gap()).contains(&Bounds::point(&corner))
                && drawing.code_at(catalog, sheet, &corner) != 0
            {
                layers.push(layer);
            }
        },
    );
    layers.sort_unstable();
    layers
}

/// Where a layer's plane meets a tile's walls.
struct Section<'a> {
    tile: &'a Tile,
    normal: Vec3,
    offset: f64,
}

impl<'a> Section<'a> {
    fn new(drawing: &Drawing, catalog: &Catalog, tile: &'a Tile, layer: Layer) -> Self {
        let offset = if layer.sheet == SheetId::NONE { 0.0 } else { drawing.sheets[layer.sheet].offset };
        Self { tile, normal: catalog.faces[layer.face as usize].basis.normal, offset }
    }

    /// Turns an index into `WALLS` into a count of walls round the normal, or back.
    fn turned(&self, wall: usize) -> usize {
        if self.normal.z < 0.0 { WALLS.len() - 1 - wall } else { wall }
    }

    fn place(&self, end: &End) -> Option<(usize, f64)> {
        let wall = usize::from(end.wall?);
        let (axis, is_high) = WALLS[wall];
        let outward = Vec3::ith(axis, if is_high { 1.0 } else { -1.0 });
        Some((self.turned(wall), self.normal.cross(&outward).dot(&end.at)))
    }

    /// Where a wall ends and the next begins. No face in an upright plane reaches one.
    fn corner(&self, wall: usize) -> Vec3 {
        let mut at = Vec3::zeros();
        for (axis, is_high) in [wall, wall + 1].map(|wall| WALLS[self.turned(wall % WALLS.len())]) {
            at[axis] = self.tile.wall(axis, is_high);
        }
        at.z = (self.offset - self.normal.dot(&at)) / self.normal.z;
        at
    }
}

impl Tile {
    fn wall(&self, axis: usize, is_high: bool) -> f64 {
        if is_high { self.high[axis] } else { self.low[axis] }
    }

    fn column(&self, drawing: &Drawing, catalog: &Catalog) -> Bounds {
        let ([x, y], [far_x, far_y], margin) = (self.low, self.high, catalog.shortest);
        Bounds::between(&Vec3::new(x, y, -margin), &Vec3::new(far_x, far_y, drawing.size.z + margin))
    }

    /// The tiles on both sides of a wall find exactly the same point on it.
    fn clip(&self, segment: &Segment) -> Option<[End; 2]> {
        let vertices = [segment.from, segment.to];
        let (mut ends, mut fractions) = (vertices.map(|at| End { at, wall: None }), [0.0, 1.0]);
        for (wall, (axis, is_high)) in (0..).zip(WALLS) {
            let limit = self.wall(axis, is_high);
            let end = match vertices.map(|at| (at[axis] >= limit) == is_high) {
                [false, false] => continue,
                [true, true] => return None,
                [_, is_second] => usize::from(is_second),
            };
            let fraction = (limit - segment.from[axis]) / (segment.to[axis] - segment.from[axis]);
            if ends[end].wall.is_none() || (fraction > fractions[end]) == (end == 0) {
                (ends[end], fractions[end]) = (End { at: segment.at(fraction), wall: Some(wall) }, fraction);
                ends[end].at[axis] = limit;
            }
        }
        (fractions[0] <= fractions[1]).then_some(ends)
    }
}
