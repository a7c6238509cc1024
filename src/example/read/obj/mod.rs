//! Reads Wavefront OBJ.

mod library;
mod statements;

use std::io::Cursor;
use std::path::Path;

use super::collector::{Collector, MAX_SHAPES, too_detailed};
use super::paint::Paint;
use super::whole_file;
use crate::example::{Example, Polygon};
use crate::grammar::{Problem, json};
use library::Library;
use statements::{is_from_blender, statements};

pub fn read(bytes: &[u8], folder: &Path) -> Result<Example, Problem> {
    let text = json::decode(bytes)?;
    let parts = Parts::new(&text, folder)?;
    let mut collector = Collector::default();
    let paint = |name: &String| Paint::new(name, parts.library.color(name));
    let materials: Vec<_> = parts.names.iter().map(|name| collector.material(paint(name))).collect();
    let mut face_materials = parts.face_names.iter().map(|&name| materials[name]);

    for tobj::Model { mesh, .. } in parts.load(&text)? {
        let (positions, _) = mesh.positions.as_chunks::<3>();
        let mut corners = mesh.indices.iter().map(|&index| positions[index as usize]);
        // A mesh of triangles alone lists no sizes.
        let sizes = mesh.face_arities.iter().copied().chain(std::iter::repeat(3));
        for (size, material) in sizes.zip(&mut face_materials) {
            let rings = vec![corners.by_ref().take(size as usize).collect()];
            collector.add_polygon(Polygon { rings, even_odd: false, material })?;
        }
    }
    collector.into_model(None)
}

/// A file split into its geometry, for tobj, and its materials. Given all of it, tobj would forget the names that
/// no MTL file defines, and take polylines for faces.
#[derive(Default)]
struct Parts {
    /// The vertices and faces, each on the line that it had in the file. With no groups, they make one mesh.
    geometry: String,
    library: Library,
    /// Of materials, in the order of use. The first is empty.
    names: Vec<String>,
    /// For each face, an index into `names`.
    face_names: Vec<usize>,
}

impl Parts {
    fn new(text: &str, folder: &Path) -> Result<Self, Problem> {
        let mut parts = Self { names: vec![String::new()], ..Self::default() };
        let from_blender = is_from_blender(text);
        let (mut line, mut name) = (1, 0);
        for statement in statements(text) {
            parts.geometry.extend(std::iter::repeat_n('\n', statement.line - line));
            line = statement.line;
            let mut keep = |count| {
                let words = [statement.keyword()].into_iter().chain(statement.values().take(count));
                parts.geometry.extend(words.flat_map(|word| [word, " "]));
            };
            match statement.keyword() {
                // A weight or a colour may follow.
                "v" => keep(3),
                "f" if statement.values().nth(2).is_none() => {
                    return Err(Problem::new(format!("line {line}"), "a face needs 3 corners or more"));
                }
                "f" if parts.face_names.len() == MAX_SHAPES => return Err(too_detailed()),
                "f" => {
                    keep(usize::MAX);
                    parts.face_names.push(name);
                }
                "surf" => {
                    let cause = "curved surfaces cannot be learned from; export flat polygons";
                    return Err(Problem::new(format!("line {line}"), cause));
                }
                "mtllib" => parts.library.open(folder, statement.name())?,
                // Blender says nothing for an object with no material, and has two names for an empty slot.
                "o" if from_blender => name = 0,
                "usemtl" if from_blender && matches!(statement.name(), "(null)" | "None") => name = 0,
                "usemtl" => {
                    name = parts.names.len();
                    parts.names.push(statement.name().into());
                }
                _ => {}
            }
        }
        Ok(parts)
    }

    fn load(&self, text: &str) -> Result<Vec<tobj::Model>, Problem> {
        let mut cursor = Cursor::new(self.geometry.as_bytes());
        let loaded =
            tobj::load_obj_buf(&mut cursor, &tobj::LoadOptions::default(), |_| Ok(Default::default()));
        loaded.map(|(models, _)| models).map_err(|error| {
            let cause = match error {
                tobj::LoadError::PositionParseError => "is not 3 numbers such as 1.5 0 -2",
                tobj::LoadError::FaceParseError => "is not a list of corners such as 1 2 3",
                _ => return self.missing_vertex(text),
            };
            let line = self.geometry[..cursor.position() as usize].lines().count();
            let statement = statements(text).find(|statement| statement.line == line);
            let values = statement.as_ref().map_or("", |statement| statement.name());
            Problem::new(format!("line {line}"), format!("\"{values:.80}\" {cause}"))
        })
    }

    /// tobj does not say which face it was.
    fn missing_vertex(&self, text: &str) -> Problem {
        let total = self.geometry.lines().filter(|line| line.starts_with('v')).count() as i64;
        let mut before = 0;
        for statement in statements(text) {
            before += i64::from(statement.keyword() == "v");
            let corners = statement.values().filter(|_| statement.keyword() == "f");
            let mut numbers = corners.map(|corner| corner.split('/').next()?.parse().ok());
            if numbers
                .any(|number| number.is_none_or(|number| number == 0 || !(-before..=total).contains(&number)))
            {
                let cause = format!("the face uses a vertex that the file lacks; it has {total}");
                return Problem::new(format!("line {}", statement.line), cause);
            }
        }
        whole_file("a face uses a vertex that the file lacks")
    }
}
