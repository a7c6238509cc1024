//! Makes a 2D drawing into floors, steps, walls and ceilings.

use super::names::Names;
use super::numbers::{ANY, MAX_ENTRIES, POSITIVE, number};
use super::region::Vec2;
use super::sides::Sides;
use super::solids::{Solids, Target, surface_for};
use crate::geometry::Vec3;
use crate::grammar::dressing::{self, Extrusion};
use crate::grammar::{EdgeType, Problem, wording};
use crate::mesh::{Surface, Triangulator};
use crate::{Grammar, Snapshot};

/// How far a mitre may reach along a wall, in its thicknesses. Sharper corners are cut off.
const MITRE: f64 = 2.0;

/// An extrusion, by type.
pub struct Heights {
    floors: Vec<f64>,
    /// None for the background.
    floor_surfaces: Vec<Option<usize>>,
    /// Each with its surface.
    ceilings: Vec<Option<(f64, usize)>>,
    walls: Vec<Option<Wall>>,
}

#[derive(Clone, Copy)]
struct Wall {
    bottom: f64,
    top: f64,
    /// Half its thickness.
    reach: f64,
    surface: usize,
}

/// One end of a wall, looking along the wall from its vertex.
struct End {
    vertex: u32,
    other: u32,
    /// Twice its edge's place among the walls, and 1 more for the edge's end.
    slot: usize,
    dir: Vec2,
    length: f64,
    wall: Wall,
}

impl Heights {
    pub fn new(
        grammar: &Grammar,
        given: &Extrusion,
        names: &Names,
        floor_surfaces: Vec<Option<usize>>,
        surfaces: &mut Vec<Surface>,
    ) -> Result<Self, Problem> {
        let here = |cause: String| Problem::new("dressing, extrude", cause);
        if grammar.dims != 2 {
            return Err(here("only a 2D grammar can be extruded".into()));
        }
        let longest = given.walls.len().max(given.floors.len()).max(given.ceilings.len());
        if longest > MAX_ENTRIES {
            return Err(here(wording::too_many(longest, "entries", MAX_ENTRIES)));
        }
        for (name, &height) in given.floors.iter().chain(&given.ceilings) {
            number(name, height, ANY).map_err(here)?;
        }
        let floors = names.by_face(&given.floors).map_err(here)?;
        let floors: Vec<_> = floors.into_iter().map(|height| height.unwrap_or(0.0)).collect();
        let mut ceilings = names.by_face(&given.ceilings).map_err(here)?;
        ceilings[grammar.background] = None;
        let ceiling = (!given.ceilings.is_empty()).then(|| surface_for(surfaces, "ceiling", None));
        let ceiling = ceiling.transpose().map_err(here)?;
        // A block that reaches the ceiling hides it.
        let ceilings = ceilings
            .into_iter()
            .zip(&floors)
            .map(|(height, &floor)| height.filter(|&height| height > floor).zip(ceiling));

        let mut walls = vec![None; grammar.edges.len()];
        for (index, wall) in given.walls.iter().enumerate() {
            let here = |cause: String| Problem::new(format!("dressing, wall {}", index + 1), cause);
            let chosen = names.edges(wall.edges.as_ref(), wall.between.as_ref()).map_err(here)?;
            let wall = Wall::new(wall, surfaces).map_err(here)?;
            for (slot, _) in walls.iter_mut().zip(chosen).filter(|(_, chosen)| chosen.is_some()) {
                slot.get_or_insert(wall);
            }
        }
        let stand = |(wall, kind): (Option<Option<Wall>>, &EdgeType)| {
            let bottom = kind.left.iter().chain(&kind.right).map(|&face| floors[face]).reduce(f64::min)?;
            wall.flatten().filter(|wall| wall.top > bottom).map(|wall| Wall { bottom, ..wall })
        };
        let walls = walls.into_iter().zip(&grammar.edges).map(stand).collect();
        Ok(Self { ceilings: ceilings.collect(), floors, floor_surfaces, walls })
    }

    pub fn floor(&self, face_type: usize) -> f64 {
        self.floors[face_type]
    }

    /// The higher of the floors beside an edge.
    pub fn highest_beside(&self, kind: &EdgeType) -> f64 {
        kind.left.iter().chain(&kind.right).map(|&face| self.floors[face]).reduce(f64::max).unwrap_or(0.0)
    }

    /// The furthest that a wall reaches into a room.
    pub fn widest_reach(&self) -> f64 {
        self.walls.iter().flatten().map(|wall| wall.reach).fold(0.0, f64::max)
    }

    pub fn extrude(&self, grammar: &Grammar, snapshot: &Snapshot, sides: &Sides, solids: &mut Solids) {
        self.lay_floors(snapshot, solids);
        self.close_steps(grammar, snapshot, sides, solids);
        self.raise_walls(snapshot, sides, solids);
    }

    fn lay_floors(&self, snapshot: &Snapshot, solids: &mut Solids) {
        let mut triangulator = Triangulator::default();
        for (face, index) in snapshot.faces.iter().zip(0..) {
            let kind = face.kind as usize;
            let Some(surface) = self.floor_surfaces[kind] else { continue };
            let (corners, triangles) = triangulator.run(&face.loops, |vertex| flat(snapshot, vertex).into());
            let level = |z: f64| corners.iter().map(move |corner| Vec2::from(corner.uv).push(z));
            solids.patch(
                Target { surface, face: index },
                Vec3::z(),
                level(self.floors[kind]),
                triangles.iter().copied(),
            );
            if let Some((height, surface)) = self.ceilings[kind] {
                let downwards = triangles.iter().map(|&[a, b, c]| [a, c, b]);
                solids.patch(
                    Target { surface, face: index },
                    Vec3::new(0.0, 0.0, -1.0),
                    level(height),
                    downwards,
                );
            }
        }
    }

    /// Fills the gaps between floors of different heights, and between ceilings.
    fn close_steps(&self, grammar: &Grammar, snapshot: &Snapshot, sides: &Sides, solids: &mut Solids) {
        for edge in &snapshot.edges {
            let kind = &grammar.edges[edge.kind as usize];
            let ways =
                [(kind.left, kind.right, edge.from, edge.to), (kind.right, kind.left, edge.to, edge.from)];
            for (own, other, from, to) in ways {
                let Some(own) = own else { continue };
                let mut close = |surface, heights| {
                    let target = Target { surface, face: sides.face(from, to) };
                    panel(solids, target, [from, to].map(|end| flat(snapshot, end)), heights);
                };
                let surface = self.floor_surfaces[own].or_else(|| self.floor_surfaces[other?]);
                let below = other.map_or(0.0, |other| self.floors[other]);
                if let Some(surface) = surface.filter(|_| self.floors[own] > below) {
                    close(surface, [below, self.floors[own]]);
                }
                if let (Some((low, surface)), Some((high, _))) =
                    (self.ceilings[own], other.and_then(|other| self.ceilings[other]))
                    && low < high
                {
                    close(surface, [low, high]);
                }
            }
        }
    }

    fn raise_walls(&self, snapshot: &Snapshot, sides: &Sides, solids: &mut Solids) {
        let mut ends = Vec::new();
        for edge in &snapshot.edges {
            let along = flat(snapshot, edge.to) - flat(snapshot, edge.from);
            if let Some((wall, dir)) = self.walls[edge.kind as usize].zip(along.try_normalize(0.0)) {
                for (vertex, other, dir) in [(edge.from, edge.to, dir), (edge.to, edge.from, -dir)] {
                    ends.push(End { vertex, other, slot: ends.len(), dir, length: along.norm(), wall });
                }
            }
        }
        let angle = |end: &End| libm::atan2(end.dir.y, end.dir.x);
        ends.sort_by(|one, other| {
            one.vertex.cmp(&other.vertex).then_with(|| angle(one).total_cmp(&angle(other)))
        });

        // For each end, its left and right corners, and whether a neighbour hides the cut that leads to each.
        let mut corners = vec![[(Vec2::zeros(), false); 2]; ends.len()];
        for round in ends.chunk_by(|one, other| one.vertex == other.vertex) {
            let at = flat(snapshot, round[0].vertex);
            for (end, next) in round.iter().zip(round.iter().cycle().skip(1)) {
                let [left, right] = end.mitre(next);
                let is_shared = (left - right).norm() < 1e-6 * end.wall.reach;
                corners[end.slot][0] = (at + left, is_shared && next.wall.covers(&end.wall));
                corners[next.slot][1] = (at + right, is_shared && end.wall.covers(&next.wall));
            }
        }

        // Each end builds the half of its wall that lies to its left.
        for end in &ends {
            let ((near, hides_near), (far, hides_far)) = (corners[end.slot][0], corners[end.slot ^ 1][1]);
            let [from, to] = [end.vertex, end.other].map(|vertex| flat(snapshot, vertex));
            let target = Target { surface: end.wall.surface, face: sides.face(end.vertex, end.other) };
            solids.polygon(target, &[from, to, far, near].map(|corner| corner.push(end.wall.top)));
            for (side, is_hidden) in
                [([to, far], hides_far), ([far, near], false), ([near, from], hides_near)]
            {
                if !is_hidden {
                    panel(solids, target, side, [end.wall.bottom, end.wall.top]);
                }
            }
        }
    }
}

impl Wall {
    /// None for an opening.
    fn new(given: &dressing::Wall, surfaces: &mut Vec<Surface>) -> Result<Option<Self>, String> {
        let top = number("height", given.height.unwrap_or(2.5), ANY)?;
        let reach = number("thickness", given.thickness.unwrap_or(0.2), POSITIVE)? / 2.0;
        if top == 0.0 {
            return Ok(None);
        }
        let surface = surface_for(surfaces, given.material.as_deref().unwrap_or("wall"), given.color)?;
        Ok(Some(Self { bottom: 0.0, top, reach, surface }))
    }

    fn covers(&self, other: &Self) -> bool {
        self.bottom <= other.bottom && other.top <= self.top
    }
}

impl End {
    /// Where its left side ends, and the right side of the next wall counter-clockwise, from their vertex.
    fn mitre(&self, next: &Self) -> [Vec2; 2] {
        let left_of = |end: &Self| Vec2::new(-end.dir.y, end.dir.x) * end.wall.reach;
        let (own, other, sine) = (left_of(self), -left_of(next), self.dir.perp(&next.dir));
        if sine.abs() < 1e-6 {
            return [own, other];
        }
        let slide = |end: &Self, across: &Self| {
            let limit = 2.0 * MITRE * self.wall.reach.max(next.wall.reach);
            end.dir * ((other - own).perp(&across.dir) / sine).clamp(-limit, limit.min(end.length / 2.0))
        };
        [own + slide(self, next), other + slide(next, self)]
    }
}

fn flat(snapshot: &Snapshot, vertex: u32) -> Vec2 {
    Vec3::from(snapshot.vertices[vertex as usize].at).xy()
}

/// An upright rectangle that looks to the right of the way from one end to the other.
fn panel(solids: &mut Solids, target: Target, [from, to]: [Vec2; 2], [bottom, top]: [f64; 2]) {
    solids.polygon(target, &[from.push(bottom), to.push(bottom), to.push(top), from.push(top)]);
}
