//! The ground: a rectangle that is not solved for, but laid across the whole volume.

use super::Context;
use super::solve::Linkage;
use crate::geometry::Vec3;
use crate::rules::{Catalog, Pattern};

/// An error is the cause, without the place.
pub fn check_ground(pattern: &Pattern, catalog: &Catalog) -> Result<(), &'static str> {
    let along =
        |axis: usize| pattern.edges.iter().filter(|e| catalog.edges[e.kind].dir[axis].abs() == 1.0).count();
    if along(0) != 2 || along(1) != 2 {
        Err("its edges must run along x and y")
    } else if !pattern.holes.is_empty() {
        Err("its face must be on the inside of its edges")
    } else {
        Ok(())
    }
}

pub fn lay(linkage: &mut Linkage, size: &Vec3, context: &Context) {
    linkage.joints.iter_mut().for_each(|joint| joint.at = Vec3::z() * context.ground_level);
    for bar in &linkage.bars {
        let dir = context.catalog.edges[bar.kind].dir;
        let far = bar.ends[usize::from(dir.sum() > 0.0)];
        linkage.joints[far].at += dir.abs().component_mul(size);
    }
}
