//! A step against the designer's volumes and map.

use super::Scene;
use super::change::Stroke;
use crate::geometry::{GENERIC, Prism, Segment};

impl Scene<'_> {
    /// Whether the step changes what it may not, or costs more than it is allowed.
    pub fn trespasses(&self) -> bool {
        let (zones, laid) = (self.context.zones, self.change.laid());
        let leaves = |region: &Prism| {
            laid.iter().chain(self.change.lifted()).any(|stroke| !region.covers(&stroke.segment))
        };
        zones.region.as_ref().is_some_and(leaves)
            || zones
                .within
                .as_ref()
                .is_some_and(|within| laid.iter().any(|stroke| !within.cover(&stroke.segment)))
            || zones.keep_out.as_ref().is_some_and(|keep_out| {
                keep_out.any_near(&self.change.bounds.grown(self.context.catalog.gap()), |prism| {
                    self.enters(prism)
                })
            })
            || self.density_cost() > self.context.allowance
    }

    /// The mean for an edge, so that a shape's chances do not depend on how many it has.
    fn density_cost(&self) -> f64 {
        let Some(density) = &self.context.zones.density else { return f64::MIN };
        let total = |strokes: &[Stroke]| {
            strokes.iter().map(|stroke| density.cost(&stroke.segment.at(0.5))).sum::<f64>()
        };
        let (laid, lifted) = (self.change.laid(), self.change.lifted());
        (total(laid) - total(lifted)) / laid.len().max(lifted.len()).max(1) as f64
    }

    /// If no edge is near the volume, a face can only meet it by meeting an edge of it, and a solid or a region
    /// only by holding all of it.
    fn enters(&self, prism: &Prism) -> bool {
        let catalog = self.context.catalog;
        let near = prism.bounds.grown(catalog.gap());
        let is_near =
            |stroke: &Stroke| near.overlaps(&stroke.bounds) && prism.is_near(&stroke.segment, catalog.gap());
        if self.change.laid().iter().any(is_near) {
            return true;
        }
        let Some(upright) = prism.edges().next() else { return false };
        if catalog.dims == 3 {
            return prism.edges().any(|edge| self.gains_face_on(&edge))
                || self.solid_gained(&upright.at(GENERIC)) > 0;
        }
        let corner = upright.from.xy().push(0.0);
        let is_bare =
            |code| code == 0 || catalog.faces.iter().any(|face| face.code == code && face.is_ground);
        self.change.winding(0, &corner, self.patches, catalog) != 0 && !is_bare(self.code_after(0, &corner))
    }

    /// Whether the step adds to a face, other than the ground, where a segment meets its plane.
    fn gains_face_on(&self, segment: &Segment) -> bool {
        let (catalog, reach) = (self.context.catalog, segment.bounds().grown(self.context.catalog.gap()));
        self.patches.list.iter().enumerate().any(|(index, patch)| {
            let normal = catalog.faces[patch.face].basis.normal;
            let [from, to] = [segment.from, segment.to].map(|end| normal.dot(&end) - patch.offset);
            let touches = from.min(to) < catalog.tolerance() && from.max(to) > -catalog.tolerance();
            let point =
                || if from == to { segment.from } else { segment.at((from / (from - to)).clamp(0.0, 1.0)) };
            touches
                && patch.bounds.overlaps(&reach)
                && !patch.sheets.iter().any(|&sheet| self.drawing.is_ground(sheet))
                && self.change.winding(index, &point(), self.patches, catalog) > 0
        })
    }
}
