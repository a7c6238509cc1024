//! The kinds of file that can be written.

use std::path::Path;

use super::ExportError;

/// A kind of output file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Binary glTF 2.0.
    Glb,
    /// Wavefront OBJ, with its materials in an `.mtl` file beside it.
    Obj,
    /// A vector picture: a 2D drawing, or the plan of a 3D one.
    Svg,
    /// A picture: a 2D drawing, or a shaded view of a 3D one.
    Png,
    /// The drawing itself: vertices, edges and faces.
    Json,
}

impl Format {
    /// Every format.
    pub const ALL: &'static [Self] = &[Self::Glb, Self::Obj, Self::Svg, Self::Png, Self::Json];

    /// The formats that a rule sheet can have.
    pub const PICTURES: &'static [Self] = &[Self::Svg, Self::Png];

    /// The extension, in lower case and without its dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Glb => "glb",
            Self::Obj => "obj",
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Json => "json",
        }
    }

    /// The format that a path's extension names, in upper or lower case.
    pub fn from_path(path: impl AsRef<Path>) -> Result<Self, ExportError> {
        Self::among(Self::ALL, path.as_ref())
    }

    /// Like [`Format::from_path`], but accepts only the `known` formats.
    pub fn among(known: &'static [Self], path: &Path) -> Result<Self, ExportError> {
        let extension = path.extension().unwrap_or_default();
        let found = known.iter().find(|format| extension.eq_ignore_ascii_case(format.extension()));
        found.copied().ok_or_else(|| ExportError::UnknownFormat { path: path.to_owned(), known })
    }
}
