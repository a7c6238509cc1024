//! Writes drawings as meshes, pictures and JSON. `docs/outputs.md` describes the files.

pub(crate) mod color;
mod error;
mod format;
mod glb;
mod number;
mod obj;
mod patches;
mod picture;
mod plan;
mod render;
mod sheet;
mod staging;
mod view;

use std::io;
use std::path::{Path, PathBuf};

use crate::dress::Dressed;
use crate::{Grammar, Snapshot};

pub use error::ExportError;
pub use format::Format;
pub use sheet::{SheetRow, encode_rule_sheet, save_rule_sheet};
pub use staging::Staging;

/// The content of one file, and where it belongs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OutputFile {
    /// Where it belongs.
    pub path: PathBuf,
    /// Its content.
    pub bytes: Vec<u8>,
}

/// Saves a drawing in the format that the path's extension names, and gives the paths written.
/// It wears the grammar's dressing, and its props respect the grammar's guide.
/// Missing folders are created. On an error, an existing file is left as it was.
pub fn save(
    path: impl AsRef<Path>,
    grammar: &Grammar,
    snapshot: &Snapshot,
) -> Result<Vec<PathBuf>, ExportError> {
    let mut staging = Staging::new();
    staging.add(path, grammar, snapshot)?;
    staging.commit()
}

/// What [`save`] would write, without touching the disk: the file itself, then an OBJ's `.mtl`.
pub fn encode(
    path: impl AsRef<Path>,
    grammar: &Grammar,
    snapshot: &Snapshot,
) -> Result<Vec<OutputFile>, ExportError> {
    let path = path.as_ref();
    encode_as(Format::from_path(path)?, path, grammar, snapshot).map_err(ExportError::writing(path))
}

fn encode_as(
    format: Format,
    path: &Path,
    grammar: &Grammar,
    snapshot: &Snapshot,
) -> io::Result<Vec<OutputFile>> {
    let dressed = || Dressed::new(grammar, snapshot, &grammar.guide).map_err(io::Error::other);
    let baked = || dressed()?.baked().map_err(io::Error::other);
    let plan = || {
        let dressing = (!grammar.dressing.is_empty()).then(baked).transpose()?;
        io::Result::Ok(plan::draw(grammar, snapshot, dressing))
    };
    let bytes = match format {
        Format::Obj => return obj::encode(path, &baked()?),
        Format::Glb => glb::encode(&grammar.name, &dressed()?)?,
        Format::Svg => plan()?.to_svg()?,
        Format::Png if snapshot.dims == 2 && grammar.dressing.extrude.is_none() => plan()?.to_png()?,
        Format::Png => render::to_png(grammar, snapshot, baked()?)?,
        Format::Json => {
            let mut bytes = serde_json::to_vec(snapshot)?;
            bytes.push(b'\n');
            bytes
        }
    };
    Ok(vec![OutputFile { path: path.to_owned(), bytes }])
}
