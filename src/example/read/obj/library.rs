//! The colours of an OBJ's materials, from its MTL files.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::statements::{Statement, is_from_blender, statements};
use crate::example::read::{files, paint};
use crate::grammar::{Problem, json};

#[derive(Default)]
pub struct Library {
    entries: BTreeMap<String, Entry>,
    opened: BTreeSet<PathBuf>,
}

#[derive(Default)]
struct Entry {
    diffuse: Option<[f32; 3]>,
    opacity: Option<f32>,
    textured: bool,
    /// The format names no colour space. Blender writes linear light; we, like most tools, write sRGB.
    linear: bool,
}

impl Library {
    /// Reads the files of an `mtllib` statement that exist. It has one name with spaces, or several without.
    pub fn open(&mut self, folder: &Path, names: &str) -> Result<(), Problem> {
        let find = |name: &str| {
            let name = name.trim_matches('"');
            // Some tools write the path that the file had on the author's machine.
            let bare = name.rsplit(['/', '\\']).next().unwrap_or(name);
            [name, bare]
                .into_iter()
                .filter_map(|name| files::beside(folder, name))
                .find(|path| path.is_file())
        };
        let several = || names.split_whitespace().filter_map(find).collect();
        for path in find(names).map_or_else(several, |path| vec![path]) {
            if self.opened.insert(path.clone()) {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                let bytes = files::read(&path).map_err(|cause| Problem::new(&*name, cause))?;
                self.read(&bytes)
                    .map_err(|fault| Problem::new(format!("{name}, {}", fault.place), fault.cause))?;
            }
        }
        Ok(())
    }

    /// A textured material has none: tools differ in what they write beside the texture.
    pub fn color(&self, name: &str) -> Option<[u8; 4]> {
        let entry = self.entries.get(name).filter(|entry| !entry.textured)?;
        let [red, green, blue] = entry.diffuse?;
        let convert = if entry.linear { paint::from_linear } else { paint::from_srgb };
        Some(convert([red, green, blue, entry.opacity.unwrap_or(1.0)]))
    }

    // tobj's reader of MTL files panics on a colour of one number, and refuses values that are of no use here.
    fn read(&mut self, bytes: &[u8]) -> Result<(), Problem> {
        if bytes.trim_ascii().is_empty() {
            return Ok(());
        }
        let text = json::decode(bytes)?;
        let mut entry = &mut Entry::default();
        for statement in statements(&text) {
            match (statement.keyword(), numbers(&statement).as_deref()) {
                ("newmtl", _) => {
                    entry = self.entries.entry(statement.name().into()).or_default();
                    entry.linear = is_from_blender(&text);
                }
                ("map_Kd", _) => entry.textured = true,
                ("Kd", Some(&[grey])) => entry.diffuse = Some([grey; 3]),
                ("Kd", Some(&[red, green, blue, ..])) => entry.diffuse = Some([red, green, blue]),
                ("d", Some(&[opacity])) => entry.opacity = Some(opacity),
                ("Kd" | "d", _) => {
                    let cause =
                        format!("{:?} is not a colour or opacity in numbers such as 0.5", statement.name());
                    return Err(Problem::new(format!("line {}", statement.line), cause));
                }
                _ => {}
            }
        }
        Ok(())
    }
}

fn numbers(statement: &Statement) -> Option<Vec<f32>> {
    statement.values().map(|word| word.parse().ok().filter(|number: &f32| number.is_finite())).collect()
}
