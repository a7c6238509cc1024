//! Edge against edge: two that share no vertex must keep their distance.

use super::Scene;
use crate::drawing::VertexId;

impl Scene<'_> {
    /// A bar that is too close to an edge that stays.
    pub fn crowding_bystanders(&self) -> Option<usize> {
        let margin = self.margins.outer;
        self.change.laid().iter().enumerate().position(|(bar, stroke)| {
            let (near, ends) = (stroke.bounds.grown(margin), self.ends(bar));
            self.bystanders.iter().any(|&(bounds, edge)| {
                near.overlaps(&bounds)
                    && apart(ends, self.drawing.edges[edge].ends)
                    && stroke.segment.within(&self.drawing.segment(edge), margin)
            })
        })
    }

    /// Two bars that are too close to each other.
    pub fn crowding_itself(&self) -> Option<[usize; 2]> {
        let (laid, bars, margin) = (self.change.laid(), &self.scope.linkage.bars, self.margins.inner);
        laid.iter().zip(bars).enumerate().find_map(|(index, (stroke, bar))| {
            let near = stroke.bounds.grown(margin);
            let other = laid[..index].iter().zip(bars).position(|(other, other_bar)| {
                (near.overlaps(&other.bounds) & apart(bar.ends, other_bar.ends))
                    && stroke.segment.within(&other.segment, margin)
            });
            Some([index, other?])
        })
    }

    pub fn ends(&self, bar: usize) -> [VertexId; 2] {
        self.scope.linkage.bars[bar].ends.map(|joint| self.scope.vertices[joint])
    }
}

fn apart<T: PartialEq>([a, b]: [T; 2], [c, d]: [T; 2]) -> bool {
    (a != c) & (a != d) & (b != c) & (b != d)
}
