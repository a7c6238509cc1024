//! Reads glTF 2, as text or as GLB.

mod accessor;
mod document;
mod placement;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::path::Path;

use gltf::json::mesh::{Mode, Primitive, Semantic};
use gltf::json::validation::Checked::{Invalid, Valid};
use gltf::json::{Index, Mesh};

use super::collector::{Collector, MAX_SHAPES, too_detailed};
use super::paint::{self, Paint};
use crate::example::{Example, Polygon, Up};
use crate::geometry::Vec3;
use crate::grammar::Problem;
use accessor::Accessor;
use document::Document;
use placement::Transform;

struct Triangle {
    corners: [[f64; 3]; 3],
    material: usize,
}

pub fn read(bytes: &[u8], folder: &Path) -> Result<Example, Problem> {
    let document = Document::new(bytes, folder)?;
    let mut collector = Collector::default();
    let mut meshes = BTreeMap::new();
    for (node, world) in placement::nodes(&document)? {
        let Some(mesh) = node.mesh else { continue };
        let triangles = match meshes.entry(mesh.value()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(slot) => slot.insert(triangles(&document, mesh, &mut collector)?),
        };
        if !triangles.is_empty() {
            for instance in placement::instances(&document, node)? {
                place(triangles, &(world * instance), &mut collector)?;
            }
        }
    }
    collector.into_model(Some(Up::Y))
}

fn place(triangles: &[Triangle], transform: &Transform, collector: &mut Collector) -> Result<(), Problem> {
    let linear = transform.fixed_view::<3, 3>(0, 0);
    let shift = transform.fixed_view::<3, 1>(0, 3);
    let mirrors = linear.determinant() < 0.0;
    triangles.iter().try_for_each(|&Triangle { corners: [a, b, c], material }| {
        let corners = if mirrors { [a, c, b] } else { [a, b, c] };
        let ring = corners.map(|corner| (linear * Vec3::from(corner) + shift).into()).to_vec();
        collector.add_polygon(Polygon { rings: vec![ring], even_odd: false, material })
    })
}

fn triangles(
    document: &Document,
    index: Index<Mesh>,
    collector: &mut Collector,
) -> Result<Vec<Triangle>, Problem> {
    let mesh = document.get("mesh", index)?;
    let name = mesh.name.as_ref().map_or(index.to_string(), |name| format!("{name:?}"));
    let fault = |cause| Problem::new(format!("mesh {name}"), cause);
    let mut triangles = Vec::new();
    for primitive in &mesh.primitives {
        let mode = match primitive.mode {
            Valid(mode @ (Mode::Triangles | Mode::TriangleStrip | Mode::TriangleFan)) => mode,
            Valid(_) => continue,
            Invalid => return Err(fault("its mode is not one of glTF's")),
        };
        let Some(&positions) = primitive.attributes.get(&Valid(Semantic::Positions)) else { continue };
        let positions = Accessor::<3>::new(document, positions)?;
        let indices = primitive.indices.map(|indices| Accessor::<1>::new(document, indices)).transpose()?;
        let corner = |row| match &indices {
            Some(indices) => positions.get(indices.get(row)?[0] as usize),
            None => positions.get(row),
        };
        let rows = indices.as_ref().map_or(positions.count, |indices| indices.count);
        let count = if mode == Mode::Triangles { rows / 3 } else { rows.saturating_sub(2) };
        if count > MAX_SHAPES - triangles.len() {
            return Err(too_detailed());
        }
        let material = collector.material(paint(document, primitive)?);
        for number in 0..count {
            let [Some(a), Some(b), Some(c)] = rows_of_triangle(mode, number).map(corner) else {
                return Err(fault("a triangle uses a vertex that the mesh lacks"));
            };
            triangles.push(Triangle { corners: [a, b, c], material });
        }
    }
    Ok(triangles)
}

fn rows_of_triangle(mode: Mode, number: usize) -> [usize; 3] {
    match mode {
        Mode::TriangleStrip => [number, number + 1 + number % 2, number + 2 - number % 2],
        Mode::TriangleFan => [0, number + 1, number + 2],
        _ => [3 * number, 3 * number + 1, 3 * number + 2],
    }
}

/// As in an OBJ, a textured material has no colour, and opacity counts whether or not it is blended.
fn paint(document: &Document, primitive: &Primitive) -> Result<Paint, Problem> {
    let Some(index) = primitive.material else { return Ok(Paint::default()) };
    let material = document.get("material", index)?;
    let surface = &material.pbr_metallic_roughness;
    let color = surface.base_color_texture.is_none().then(|| paint::from_linear(surface.base_color_factor.0));
    // Without a name or a colour, only its number tells it from another.
    let unnamed = if color.is_some() { String::new() } else { format!("material_{index}") };
    Ok(Paint::new(material.name.as_ref().unwrap_or(&unnamed), color))
}
