//! What a ray from outside the drawing points at.

use super::{Drawing, SheetId};
use crate::geometry::{Bounds, Vec3};
use crate::rules::Catalog;

impl Drawing {
    /// The type of the 2D region at a point. None outside every edge.
    pub fn region_at(&self, catalog: &Catalog, point: &Vec3) -> Option<usize> {
        let dir = catalog.faces.first()?.basis.askew();
        let (_, half) = self.cast_in_sheet(catalog, SheetId::NONE, point, &dir, f64::INFINITY)?;
        catalog.face(self.label(half))
    }

    /// Where a ray first meets a face, and its type; or else where it meets the floor of the volume.
    pub fn point_at(&self, catalog: &Catalog, origin: &Vec3, dir: &Vec3) -> Option<(Vec3, Option<usize>)> {
        let room = self.volume().grown(catalog.gap());
        if let Some(dir) = dir.try_normalize(0.0).filter(|_| catalog.dims == 3) {
            // Skips the way to the volume, however long.
            let start = origin + dir * (-room.grown(catalog.shortest).exit(origin, &-dir)).max(0.0);
            let is_near = room.grown(2.0 * catalog.shortest).contains(&Bounds::point(&start));
            let hit = is_near.then(|| self.cast_in_space(catalog, &start, &dir, f64::INFINITY));
            if let Some((distance, sheet)) = hit.flatten() {
                return Some((start + dir * distance, Some(self.sheets[sheet].face as usize)));
            }
        }
        let distance = if origin.z == 0.0 { 0.0 } else { -origin.z / dir.z };
        let point = (origin + dir * distance).xy().push(0.0);
        (distance >= 0.0 && room.contains(&Bounds::point(&point))).then(|| {
            let region = (catalog.dims == 2).then(|| self.region_at(catalog, &point)).flatten();
            (point, region.filter(|&face| catalog.faces[face].code != 0))
        })
    }
}
