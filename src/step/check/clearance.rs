//! Edge against edge: two that share no vertex must keep their distance.

use super::Scene;
use crate::drawing::{EdgeId, VertexId};

/// Two edges that came too close.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    /// A bar, and an edge that stays.
    Bystander(usize, EdgeId),
    Bars(usize, usize),
}

impl Scene<'_> {
    pub fn clash(&self) -> Option<Clash> {
        self.clash_with_bystander().or_else(|| self.clash_within())
    }

    fn clash_with_bystander(&self) -> Option<Clash> {
        let margin = self.margins.outer;
        // Fine detail may already be closer to an old edge than that edge's own clearance.
        let limit = |edge: EdgeId| match self.change.lifted() {
            [] => margin,
            _ => self.context.lengths[self.drawing.edges[edge].kind as usize].clearance(self.scope.comfort),
        };
        self.change.laid().iter().enumerate().find_map(|(bar, stroke)| {
            let (near, ends) = (stroke.bounds.grown(margin), self.ends(bar));
            let clashes = self.bystanders.iter().filter(|&&(bounds, edge)| {
                near.overlaps(&bounds)
                    && apart(ends, self.drawing.edges[edge].ends)
                    && stroke.segment.within(&self.drawing.segment(edge), margin.min(limit(edge)))
            });
            // The order of bystanders depends on the index, and the result of a run must not.
            clashes.map(|&(_, edge)| edge).min().map(|edge| Clash::Bystander(bar, edge))
        })
    }

    fn clash_within(&self) -> Option<Clash> {
        let (laid, bars, margin) = (self.change.laid(), &self.scope.linkage.bars, self.margins.inner);
        laid.iter().zip(bars).enumerate().find_map(|(index, (stroke, bar))| {
            let near = stroke.bounds.grown(margin);
            let other = laid[..index].iter().zip(bars).position(|(other, other_bar)| {
                (near.overlaps(&other.bounds) & apart(bar.ends, other_bar.ends))
                    && stroke.segment.within(&other.segment, margin)
            });
            Some(Clash::Bars(index, other?))
        })
    }

    pub fn ends(&self, bar: usize) -> [VertexId; 2] {
        self.scope.linkage.bars[bar].ends.map(|joint| self.scope.vertices[joint])
    }
}

fn apart<T: PartialEq>([a, b]: [T; 2], [c, d]: [T; 2]) -> bool {
    (a != c) & (a != d) & (b != c) & (b != d)
}
