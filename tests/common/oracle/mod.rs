//! Checks by brute force that a drawing is one that its grammar allows.
//!
//! It reads only the plain data of `Grammar` and `Snapshot`, and shares no code with the generator.

mod contacts;
mod faces;
mod parts;
mod plane;
mod regions;
mod sides;
mod space;

use graftwork::{Grammar, Snapshot};
use nalgebra::Vector3;

/// Parts nearer than this touch.
const TOUCH: f64 = 1e-6;
/// How far a unit vector may be from its type's. Grammar files round them to four digits.
const TURN: f64 = 1e-3;

/// One line for each way in which `drawing` is invalid.
///
/// Each stage needs those before it to have passed, so mending one fault may uncover others.
pub fn faults(grammar: &Grammar, drawing: &Snapshot) -> Vec<String> {
    let unreadable = parts::unreadable(grammar, drawing);
    if !unreadable.is_empty() {
        return unreadable;
    }
    let mut found = parts::faults(grammar, drawing);
    found.extend(layout_faults(grammar, drawing).err().unwrap_or_default());
    found
}

fn layout_faults(grammar: &Grammar, drawing: &Snapshot) -> Result<(), Vec<String>> {
    let passed = |found: Vec<String>| if found.is_empty() { Ok(()) } else { Err(found) };
    passed(contacts::faults(drawing))?;
    let outside = sides::outside(grammar, drawing)?;
    let faces = faces::flatten(grammar, drawing)?;
    passed(faces::overlaps(drawing, &faces))?;
    if drawing.dims == 2 {
        passed(regions::faults(drawing, &faces, &outside))
    } else {
        passed(space::collisions(drawing, &faces))?;
        passed(space::buried_faces(drawing, &faces))
    }
}

fn position(drawing: &Snapshot, vertex: u32) -> Vector3<f64> {
    drawing.vertices[vertex as usize].at.into()
}

/// An upright box round some points, to rule out distant pairs cheaply.
#[derive(Clone, Copy)]
struct Bounds {
    low: [f64; 3],
    high: [f64; 3],
}

impl Bounds {
    fn of(points: impl IntoIterator<Item = Vector3<f64>>) -> Self {
        let mut bounds = Self { low: [f64::INFINITY; 3], high: [f64::NEG_INFINITY; 3] };
        for point in points {
            for axis in 0..3 {
                bounds.low[axis] = bounds.low[axis].min(point[axis] - TOUCH);
                bounds.high[axis] = bounds.high[axis].max(point[axis] + TOUCH);
            }
        }
        bounds
    }

    fn meets(&self, other: &Self) -> bool {
        (0..3).all(|axis| self.low[axis] <= other.high[axis] && other.low[axis] <= self.high[axis])
    }
}
