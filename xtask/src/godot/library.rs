//! Builds the native library, and names it as `graftwork.gdextension` expects.

use std::env::consts::{ARCH, DLL_EXTENSION, DLL_PREFIX, OS};
use std::path::Path;

use anyhow::Result;

use crate::system::{self, Profile};

pub fn install(addon: &Path, profile: Profile) -> Result<()> {
    let shell = system::shell()?;
    let built = system::build("graftwork-godot", profile)?
        .join(format!("{DLL_PREFIX}graftwork_godot.{DLL_EXTENSION}"));
    let architecture = if ARCH == "aarch64" { "arm64" } else { ARCH };
    let name = format!("graftwork.{OS}.{architecture}.{DLL_EXTENSION}");
    let installed = shell.create_dir(addon.join("bin"))?.join(name);
    // Writing into a library would crash an editor that has it open.
    shell.remove_path(&installed)?;
    Ok(shell.copy_file(built, installed)?)
}
