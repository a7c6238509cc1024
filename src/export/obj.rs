//! Writes a mesh as Wavefront OBJ, with its materials in an MTL file.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::Path;

use foldhash::fast::FixedState;

use super::OutputFile;
use super::color::Color;
use super::number::{push_float, push_whole};
use super::view::y_up;
use crate::mesh::{LINE_COLOR, Lines, Mesh, unique_names};

pub fn encode(path: &Path, mesh: &Mesh) -> io::Result<Vec<OutputFile>> {
    let library_path = path.with_extension("mtl");
    let library_name = library_path.file_name().and_then(|name| name.to_str());
    let library_name = library_name.filter(|name| !name.contains(char::is_control)).ok_or_else(|| {
        io::Error::other("an OBJ file names its .mtl, so the name must be Unicode without control characters")
    })?;
    let names = mesh.surfaces.iter().map(|surface| surface.name.as_str()).chain([Lines::NAME]);
    let names = unique_names(names.map(one_word));

    let (mut obj, mut mtl) = (Vec::new(), Vec::new());
    writeln!(obj, "# Graftwork; y is up\nmtllib {library_name}")?;
    writeln!(mtl, "# Graftwork")?;
    let (mut positions, mut uvs, mut normals) = (Table::new("v"), Table::new("vt"), Table::new("vn"));
    for (surface, name) in mesh.surfaces.iter().zip(&names) {
        let position = positions.add(&mut obj, surface.positions.iter().copied().map(y_up));
        let uv = uvs.add(&mut obj, surface.uvs.iter().copied());
        let normal = normals.add(&mut obj, surface.normals.iter().copied().map(y_up));
        begin_material(&mut obj, &mut mtl, name, surface.color)?;
        for triangle in &surface.triangles {
            obj.push(b'f');
            for corner in triangle.map(|corner| corner as usize) {
                for (before, numbers) in [(b' ', &position), (b'/', &uv), (b'/', &normal)] {
                    obj.push(before);
                    push_whole(&mut obj, numbers[corner]);
                }
            }
            obj.push(b'\n');
        }
    }
    if !mesh.lines.segments.is_empty() {
        let position = positions.add(&mut obj, mesh.lines.positions.iter().copied().map(y_up));
        begin_material(&mut obj, &mut mtl, &names[mesh.surfaces.len()], LINE_COLOR)?;
        for &[from, to] in &mesh.lines.segments {
            writeln!(obj, "l {} {}", position[from as usize], position[to as usize])?;
        }
    }
    Ok(vec![OutputFile { path: path.to_owned(), bytes: obj }, OutputFile { path: library_path, bytes: mtl }])
}

fn begin_material(obj: &mut Vec<u8>, mtl: &mut Vec<u8>, name: &str, color: Color) -> io::Result<()> {
    let [red, green, blue, opacity] = color;
    writeln!(obj, "usemtl {name}")?;
    writeln!(mtl, "\nnewmtl {name}\nKd {red:.4} {green:.4} {blue:.4}\nKs 0 0 0\nd {opacity:.4}\nillum 1")
}

/// OBJ has no quoting, and some importers make files out of material names.
fn one_word(name: &str) -> String {
    name.chars().map(|letter| if letter.is_alphanumeric() || letter == '-' { letter } else { '_' }).collect()
}

/// Writes each distinct vector once, so that faces share their corners and importers see one joined shape.
struct Table<const N: usize> {
    keyword: &'static str,
    numbers: HashMap<[u32; N], u32, FixedState>,
}

impl<const N: usize> Table<N> {
    fn new(keyword: &'static str) -> Self {
        Self { keyword, numbers: HashMap::default() }
    }

    /// Gives each vector's number in the file, counted from 1.
    fn add(&mut self, obj: &mut Vec<u8>, vectors: impl Iterator<Item = [f32; N]>) -> Vec<u32> {
        let number = |vector: [f32; N]| {
            let next = self.numbers.len() as u32 + 1;
            let number = *self.numbers.entry(vector.map(f32::to_bits)).or_insert(next);
            if number == next {
                obj.extend(self.keyword.as_bytes());
                for value in vector {
                    obj.push(b' ');
                    push_float(obj, value);
                }
                obj.push(b'\n');
            }
            number
        };
        vectors.map(number).collect()
    }
}
