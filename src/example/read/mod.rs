//! An example from a file: OBJ, glTF, GLB or SVG.

mod collector;
mod files;
mod gltf;
mod obj;
mod paint;
mod svg;

use std::path::Path;

use super::Example;
use crate::grammar::Problem;

impl Example {
    /// Reads an `.obj`, `.gltf`, `.glb` or `.svg` file, as its extension says in any case. It may have up to
    /// 256 MiB, and 1,000,000 polygons and lines with 4,000,000 corners in all, counting every copy.
    ///
    /// The only other files opened are an OBJ's materials and a glTF's buffers, in or below its folder.
    pub fn from_file(path: impl AsRef<Path>) -> Result<Self, Problem> {
        let path = path.as_ref();
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let read = match extension.to_str() {
            Some("obj") => obj::read,
            Some("gltf" | "glb") => gltf::read,
            Some("svg") => |bytes: &[u8], _: &Path| svg::read(bytes),
            _ => return Err(whole_file("an example must be an .obj, .gltf, .glb or .svg file")),
        };
        read(&files::read(path).map_err(whole_file)?, path.parent().unwrap_or(Path::new("")))
    }
}

/// A fault that has no narrower place.
fn whole_file(cause: impl Into<String>) -> Problem {
    Problem::new("top level", cause)
}
