//! A glTF file's JSON and buffers.
//!
//! The library's own validation is not used: it refuses files over their textures, and panics on some bad indices.

use std::borrow::Cow;
use std::cell::{Cell, OnceCell};
use std::path::Path;

use gltf::json::root::Get;
use gltf::json::{Buffer, Index, Root};
use serde_json::{Map, Value};

use crate::example::read::{files, whole_file};
use crate::grammar::{Problem, json};

pub const INSTANCING: &str = "EXT_mesh_gpu_instancing";

/// The parts of a file that bear on its shape and colours.
const NEEDED: [&str; 9] =
    ["accessors", "asset", "bufferViews", "buffers", "materials", "meshes", "nodes", "scene", "scenes"];

pub struct Document<'a> {
    pub root: Root,
    folder: &'a Path,
    binary_chunk: Option<Cow<'a, [u8]>>,
    /// Each is loaded when it is first needed, so one that holds only images never is.
    buffers: Vec<OnceCell<Vec<u8>>>,
    loaded_bytes: Cell<u64>,
}

impl<'a> Document<'a> {
    pub fn new(bytes: &'a [u8], folder: &'a Path) -> Result<Self, Problem> {
        let (text, binary_chunk) = split(bytes)?;
        let mut top: Map<String, Value> = json::parse(json::decode(&text)?.trim_end_matches('\0'))?;
        let version = top.get("asset").and_then(|asset| asset["version"].as_str());
        if !version.is_some_and(|version| version.starts_with("2.")) {
            return Err(whole_file("it is not a glTF 2 file; export it again as glTF 2.0"));
        }
        let required = top.get("extensionsRequired").and_then(Value::as_array);
        required.into_iter().flatten().filter_map(Value::as_str).try_for_each(check_extension)?;

        top.retain(|key, _| NEEDED.contains(&key.as_str()));
        // The library wants a list of nodes even in an empty scene.
        let scenes = top.get_mut("scenes").and_then(Value::as_array_mut).into_iter().flatten();
        for scene in scenes.filter_map(Value::as_object_mut) {
            scene.entry("nodes").or_insert(Value::Array(Vec::new()));
        }
        let root: Root = serde_path_to_error::deserialize(Value::Object(top))
            .map_err(|error| Problem::new(error.path().to_string(), error.inner().to_string()))?;
        let buffers = vec![OnceCell::new(); root.buffers.len()];
        Ok(Self { root, folder, binary_chunk, buffers, loaded_bytes: Cell::new(0) })
    }

    /// `kind` is what a message calls the item.
    pub fn get<T>(&self, kind: &str, index: Index<T>) -> Result<&T, Problem>
    where
        Root: Get<T>,
    {
        self.root
            .get(index)
            .ok_or_else(|| Problem::new(format!("{kind} {index}"), "it is used, but the file lacks it"))
    }

    pub fn buffer(&self, index: Index<Buffer>) -> Result<&[u8], Problem> {
        let fault = |cause| Problem::new(format!("buffer {index}"), cause);
        let Some(uri) = &self.get("buffer", index)?.uri else {
            return self.binary_chunk.as_deref().ok_or_else(|| fault("it has no data".into()));
        };
        let slot = &self.buffers[index.value()];
        if let Some(bytes) = slot.get() {
            return Ok(bytes);
        }
        let bytes = self.load(uri).map_err(fault)?;
        self.loaded_bytes.set(self.loaded_bytes.get() + bytes.len() as u64);
        if self.loaded_bytes.get() > files::MAX_BYTES {
            return Err(fault(format!(
                "the buffers are over the limit of {} MiB in all",
                files::MAX_BYTES >> 20
            )));
        }
        Ok(slot.get_or_init(|| bytes))
    }

    fn load(&self, uri: &str) -> Result<Vec<u8>, String> {
        if let Ok(embedded) = data_url::DataUrl::process(uri) {
            return embedded
                .decode_to_vec()
                .map(|(bytes, _)| bytes)
                .map_err(|_| "its base64 is broken".into());
        }
        let name = percent_encoding::percent_decode_str(uri).decode_utf8_lossy();
        let path = files::beside(self.folder, &name).ok_or_else(|| {
            format!("\"{name:.200}\" is not in the model's folder; export the model as one .glb")
        })?;
        files::read(&path).map_err(|cause| format!("\"{name:.200}\" must be beside the model, but {cause}"))
    }
}

type Chunks<'a> = (Cow<'a, [u8]>, Option<Cow<'a, [u8]>>);

/// The JSON, and a GLB's binary chunk.
fn split(bytes: &[u8]) -> Result<Chunks<'_>, Problem> {
    const HEADER_BYTES: usize = 12;
    if !bytes.starts_with(b"glTF") {
        return Ok((bytes.into(), None));
    }
    let length =
        bytes.get(8..).and_then(<[u8]>::first_chunk).map_or(0, |&word| u32::from_le_bytes(word) as usize);
    let whole = bytes.get(..length).filter(|whole| whole.len() >= HEADER_BYTES);
    let whole = whole.ok_or_else(|| whole_file("the GLB file is cut short; export it again"))?;
    let glb = gltf::Glb::from_slice(whole)
        .map_err(|error| whole_file(format!("broken GLB: {error}; export it again as glTF 2.0")))?;
    Ok((glb.json, glb.bin))
}

fn check_extension(name: &str) -> Result<(), Problem> {
    let has = |words: &[&str]| words.iter().any(|word| name.contains(word));
    let cause = if has(&["_draco_"]) {
        "the meshes have Draco compression; export them again without it"
    } else if has(&["_meshopt_"]) {
        "the meshes have meshopt compression; export them again without it"
    } else if has(&["_materials_", "_texture_", "_lights_", "KHR_mesh_quantization", INSTANCING]) {
        return Ok(());
    } else {
        "the file cannot be read without this extension; export it again as plain glTF 2.0"
    };
    Err(Problem::new(format!("extension {name:?}"), cause))
}
