//! A step as a difference: the edges that it lays, minus those that it lifts.
//!
//! In each patch these form closed loops, whose winding number at a point is what the step adds to or takes
//! from the face there. So a face is never walked, however large it is.

use super::super::scope::Scope;
use super::patches::{NO_PATCH, Patches};
use crate::drawing::{Drawing, SheetId};
use crate::geometry::{Bounds, Segment, Vec3};
use crate::rules::Catalog;

#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub segment: Segment,
    pub bounds: Bounds,
    /// By side: the patch, and what the stroke adds to its winding numbers.
    pub patches: [usize; 2],
    weights: [i64; 2],
}

#[derive(Clone, Debug, Default)]
pub struct Change {
    /// Those lifted, then those laid, by bar.
    strokes: Vec<Stroke>,
    lifted: usize,
    pub bounds: Bounds,
}

impl Change {
    pub fn laid(&self) -> &[Stroke] {
        &self.strokes[self.lifted..]
    }

    pub fn lifted(&self) -> &[Stroke] {
        &self.strokes[..self.lifted]
    }

    pub fn list_old(&mut self, scope: &Scope, drawing: &Drawing, patches: &mut Patches, catalog: &Catalog) {
        self.strokes.clear();
        for &edge in drawing.journal.cut_edges.iter().chain(&scope.edges[scope.new_bars..]) {
            let sides = drawing.edges[edge].sheets.map(|sheet| match sheet {
                _ if catalog.dims == 2 => 0,
                SheetId::NONE => NO_PATCH,
                sheet => patches.for_sheet(sheet, drawing),
            });
            self.push(drawing.segment(edge), drawing.edges[edge].kind as usize, sides, -1, catalog);
        }
        self.lifted = self.strokes.len();
    }

    /// Reads the latest sample.
    pub fn list_new(&mut self, scope: &Scope, patches: &mut Patches, catalog: &Catalog) {
        self.strokes.truncate(self.lifted);
        for (index, bar) in scope.linkage.bars.iter().enumerate() {
            let sides = [patches.of_half[index * 2], patches.of_half[index * 2 + 1]];
            self.push(scope.linkage.segment(index), bar.kind, sides, 1, catalog);
        }
        self.bounds = self.strokes.iter().map(|stroke| stroke.bounds).collect();
        if catalog.dims == 2 {
            patches.list[0].bounds = self.bounds;
            return;
        }
        for patch in &mut patches.list {
            (patch.gained, patch.bounds) = (Bounds::EMPTY, Bounds::EMPTY);
            if patch.sheets.is_empty() {
                patch.offset =
                    catalog.faces[patch.face].basis.normal.dot(&scope.linkage.joints[patch.joint].at);
            }
        }
        for (index, stroke) in self.strokes.iter().enumerate() {
            for patch in stroke.patches.into_iter().filter(|&patch| patch != NO_PATCH) {
                let patch = &mut patches.list[patch];
                patch.bounds = patch.bounds.union(&stroke.bounds);
                if index >= self.lifted {
                    patch.gained = patch.gained.union(&stroke.bounds);
                }
            }
        }
    }

    /// What the step adds to the `FaceKind::code` at a point in the plane of a patch.
    pub fn winding(&self, patch: usize, point: &Vec3, patches: &Patches, catalog: &Catalog) -> i64 {
        let basis = &catalog.faces[patches.list[patch].face].basis;
        self.strokes.iter().fold(0, |sum: i64, stroke| {
            let on = |side: usize| if stroke.patches[side] == patch { stroke.weights[side] } else { 0 };
            match on(0).wrapping_add(on(1)) {
                0 => sum,
                weight => sum.wrapping_add(weight.wrapping_mul(stroke.segment.winding(point, basis))),
            }
        })
    }

    fn push(&mut self, segment: Segment, kind: usize, patches: [usize; 2], sign: i64, catalog: &Catalog) {
        let [left, right] =
            catalog.edges[kind].faces.map(|face| face.map_or(0, |face| catalog.faces[face].code));
        let weights = [left.wrapping_mul(sign), right.wrapping_mul(-sign)];
        self.strokes.push(Stroke { segment, bounds: segment.bounds(), patches, weights });
    }
}
