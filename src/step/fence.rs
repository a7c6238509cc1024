//! Learns from a clash: later samples keep to the near side of the edge that was in the way.

use super::Context;
use super::check::Clash;
use super::scope::Scope;
use super::solve::{Conflict, Fence};
use crate::drawing::Drawing;

/// Adds a fence for each end of the intruding bar that went past the obstacle, or within `margin` of it. The
/// near side is where that end was before or, if it is new, where the rule matched.
///
/// If it adds any, returns what to free should they leave no room: the obstacle.
pub fn put_up(
    clash: Clash,
    margin: f64,
    scope: &mut Scope,
    drawing: &Drawing,
    context: &Context,
) -> Option<Conflict> {
    let is_old = |joint: &usize| scope.linkage.joints[*joint].home.is_some();
    let (intruder, kind, post) = match clash {
        Clash::Bystander(bar, edge) => {
            let edge = &drawing.edges[edge];
            (bar, edge.kind as usize, scope.joint(edge.ends[0], drawing, context))
        }
        Clash::Bars(a, b) => {
            let old_ends = |bar: usize| scope.linkage.bars[bar].ends.into_iter().filter(is_old);
            let (intruder, obstacle) =
                if old_ends(a).count() < old_ends(b).count() { (a, b) } else { (b, a) };
            (intruder, scope.linkage.bars[obstacle].kind, old_ends(obstacle).next()?)
        }
    };
    let (linkage, kind) = (&mut scope.linkage, &context.catalog.edges[kind]);
    let before = linkage.fences.len();
    for joint in linkage.bars[intruder].ends {
        let (end, fixed_post) = (&linkage.joints[joint], &linkage.joints[post]);
        let away = end.home.unwrap_or(linkage.origin) - fixed_post.home?;
        let normal = (away - kind.dir * kind.dir.dot(&away)).try_normalize(margin / 2.0);
        if let Some(normal) = normal.filter(|normal| normal.dot(&(end.at - fixed_post.at)) < margin) {
            linkage.fences.push(Fence {
                joint,
                post: Some(post),
                normal,
                min: margin * 1.001,
                max: f64::INFINITY,
            });
        }
    }
    let [a, b] = [kind.axes[0], kind.axes[kind.axes.len() - 1]].map(|axis| linkage.slot(post, axis));
    (linkage.fences.len() > before).then_some(Conflict::Pins(a, b))
}
