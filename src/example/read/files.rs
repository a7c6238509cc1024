//! Which files may be opened, and how large they may be.

use std::fs;
use std::path::{Component, Path, PathBuf};

/// Room for a blockout that carries its textures with it.
pub const MAX_BYTES: u64 = 256 << 20;

pub fn read(path: &Path) -> Result<Vec<u8>, String> {
    let unreadable = |error| format!("the file cannot be read: {error}");
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if !metadata.is_file() {
        return Err("it is not a file".into());
    }
    if metadata.len() > MAX_BYTES {
        return Err(format!("the file is over the limit of {} MiB", MAX_BYTES >> 20));
    }
    fs::read(path).map_err(unreadable)
}

/// The file that a model names, unless the name is an address or leads out of the model's folder.
pub fn beside(folder: &Path, name: &str) -> Option<PathBuf> {
    let name = name.replace('\\', "/");
    let stays = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    (!name.contains(':') && Path::new(&name).components().all(stays)).then(|| folder.join(name))
}
