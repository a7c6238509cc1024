//! The part of the drawing that a step may move, as a linkage for the solver.
//!
//! It starts as the new edges. Old vertices at their ends keep all their planes pinned until `freeing` lets
//! one go, which brings the other edges of those vertices in.

use super::solve::{Bar, Linkage, Root};
use super::{Context, Style};
use crate::drawing::{Drawing, EdgeId, HalfId, Marks, SheetId, VertexId};
use crate::geometry::Vec3;

/// What a new hole lies in.
#[derive(Clone, Copy, Debug)]
pub enum Backing {
    Sheet(SheetId),
    SameAs(HalfId),
}

#[derive(Clone, Debug, Default)]
pub struct Scope {
    pub linkage: Linkage,
    /// By joint.
    pub vertices: Vec<VertexId>,
    pub joint_of: Marks<VertexId>,
    /// By bar. The new edges come first.
    pub edges: Vec<EdgeId>,
    pub bar_of: Marks<EdgeId>,
    pub new_bars: usize,
    /// A half-edge of each new hole in 3D.
    pub holes: Vec<(HalfId, Backing)>,
    /// The least distance between edges that do not meet, which suits the finest detail in scope.
    pub clearance: f64,
    pub comfort: f64,
}

impl Scope {
    /// Takes in the edit in progress. Its new vertices are the first joints, in order.
    pub fn open(&mut self, drawing: &Drawing, origin: Vec3, roam: f64, style: &Style, context: &Context) {
        self.linkage.reset(origin, roam);
        self.vertices.clear();
        self.joint_of.clear();
        self.edges.clear();
        self.bar_of.clear();
        self.holes.clear();
        self.clearance = if drawing.journal.new_edges.is_empty() { context.catalog.gap() } else { f64::MAX };
        (self.comfort, self.new_bars) = (style.comfort, drawing.journal.new_edges.len());
        for &vertex in &drawing.journal.new_vertices {
            self.add_joint(vertex, None, drawing, context);
        }
        for &edge in &drawing.journal.new_edges {
            self.add_bar(edge, f64::INFINITY, drawing, context);
        }
    }

    /// Brings in an old vertex, pinned, if it is not in yet.
    pub fn joint(&mut self, vertex: VertexId, drawing: &Drawing, context: &Context) -> usize {
        let home = Some(drawing.vertices[vertex].at);
        self.joint_of.get(vertex).unwrap_or_else(|| self.add_joint(vertex, home, drawing, context))
    }

    /// Lets an old vertex leave one of its planes.
    pub fn unpin(&mut self, vertex: VertexId, axis: usize, drawing: &Drawing, context: &Context) {
        let joint = self.joint(vertex, drawing, context);
        self.linkage.unpin(joint, axis);
        for edge in drawing.vertices[vertex].halves.iter().map(|half| half.edge()) {
            if !self.bar_of.has(edge) {
                self.add_bar(edge, drawing.segment(edge).length(), drawing, context);
            }
        }
    }

    /// Holds a new hole in the plane of its host.
    pub fn back(
        &mut self,
        hole: HalfId,
        face: usize,
        backing: Backing,
        drawing: &Drawing,
        context: &Context,
    ) {
        let (catalog, kind) = (context.catalog, &context.catalog.faces[face]);
        let joint = self.joint(drawing.origin(hole), drawing, context);
        match backing {
            Backing::Sheet(sheet) => {
                let slot = self.linkage.slot(joint, kind.axis);
                let sign = catalog.axes[kind.axis].dot(&kind.basis.normal).signum();
                let offset = drawing.sheets[sheet].offset - kind.basis.normal.dot(&self.linkage.origin);
                self.linkage.slots[slot].pin = Some(offset * sign);
            }
            Backing::SameAs(half) => {
                let other = self.joint(drawing.origin(half), drawing, context);
                self.linkage.roots.push(Root::Near(joint, other, face));
                if catalog.dims == 3 {
                    self.linkage.share_plane([joint, other], kind.axis);
                }
            }
        }
        if catalog.dims == 3 {
            self.holes.push((hole, backing));
        }
    }

    pub fn moves(&self, vertex: VertexId) -> bool {
        self.joint_of.get(vertex).is_some_and(|joint| !self.linkage.joints[joint].fixed)
    }

    /// Whether the vertex is old and still held in this plane.
    pub fn holds(&self, joint: usize, axis: usize) -> bool {
        self.linkage.joints[joint].home.is_some()
            && self.linkage.slots[self.linkage.slot(joint, axis)].pin.is_some()
    }

    fn add_joint(
        &mut self,
        vertex: VertexId,
        home: Option<Vec3>,
        drawing: &Drawing,
        context: &Context,
    ) -> usize {
        let frame = &context.catalog.vertices[drawing.vertices[vertex].kind as usize].frame;
        let joint = self.linkage.add_joint(frame, home, context.catalog);
        self.vertices.push(vertex);
        self.joint_of.set(vertex, joint);
        joint
    }

    /// An old edge may stay as short as it was.
    fn add_bar(&mut self, edge: EdgeId, length: f64, drawing: &Drawing, context: &Context) {
        let kind = drawing.edges[edge].kind as usize;
        let ends = drawing.edges[edge].ends.map(|vertex| self.joint(vertex, drawing, context));
        let sized = ends.iter().all(|&end| self.linkage.joints[end].home.is_none());
        let lengths = &context.lengths[kind];
        let comfortable = lengths.whole(lengths.comfortable(self.comfort).min(length).max(lengths.min));
        self.clearance = self.clearance.min(lengths.clearance(self.comfort));
        self.bar_of.set(edge, self.edges.len());
        self.edges.push(edge);
        let bar = Bar { kind, ends, min: lengths.min, max: lengths.max, comfortable, sized };
        self.linkage.add_bar(bar, context.catalog);
    }
}
