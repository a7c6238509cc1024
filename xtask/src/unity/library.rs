//! Builds the native library, and puts it in a package with import settings for its platform alone.

use std::env::consts::{ARCH, DLL_PREFIX, DLL_SUFFIX, OS};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::meta;
use crate::system::{self, Profile};

pub fn install(package: &Path, profile: Profile) -> Result<PathBuf> {
    let settings = import_settings(OS, ARCH)?;
    let shell = system::shell()?;
    let built = system::build("graftwork-ffi", profile)?;
    let name = format!("{DLL_PREFIX}graftwork{DLL_SUFFIX}");
    let platform = shell.create_dir(package.join(format!("Plugins/{OS}-{ARCH}")))?;
    let installed = platform.join(&name);
    // Writing into a library would crash an editor that has it open.
    shell.remove_path(&installed)?;
    shell.copy_file(built.join(name), &installed)?;
    meta::write(package, &installed, &settings)?;
    for folder in [package.join("Plugins"), platform] {
        meta::write(package, &folder, meta::importer(&folder))?;
    }
    Ok(installed)
}

fn import_settings(os: &str, arch: &str) -> Result<String> {
    let (editor, player, cpu) = match (os, arch) {
        ("linux", "x86_64") => ("Linux", "Linux64", "x86_64"),
        ("windows", "x86_64") => ("Windows", "Win64", "x86_64"),
        ("macos", "x86_64") => ("OSX", "OSXUniversal", "x86_64"),
        ("macos", "aarch64") => ("OSX", "OSXUniversal", "ARM64"),
        _ => bail!("the Unity package has no import settings for {os} on {arch}"),
    };
    Ok(format!(
        "PluginImporter:
  externalObjects: {{}}
  serializedVersion: 2
  platformData:
  - first:
      Any:
    second:
      enabled: 0
      settings: {{}}
  - first:
      Editor: Editor
    second:
      enabled: 1
      settings:
        CPU: {cpu}
        DefaultValueInitialized: true
        OS: {editor}
  - first:
      Standalone: {player}
    second:
      enabled: 1
      settings:
        CPU: {cpu}
"
    ))
}
