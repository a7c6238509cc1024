//! Compiles each assembly with only what its assembly definition lets it see.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::files_of_kind;
use super::toolchain::Toolchain;
use crate::tally::Tally;

/// Each comes after those that it refers to.
const FOLDERS: [&str; 4] = ["Runtime/Core", "Runtime/Engine", "Editor", "Samples~/Regrow"];

/// Gives the program that tests the engine-free layer.
pub fn compile(toolchain: &Toolchain, package: &Path, work: &Path, tally: &mut Tally) -> Result<PathBuf> {
    let reference = |name: &str| format!("-r:{}", work.join(format!("{name}.dll")).display());
    let mut build = |output: &str, sources: &[PathBuf], options: &[String]| -> Result<()> {
        let faults = toolchain.compile(&work.join(output), sources, options)?;
        tally.record(&format!("unity: {output} compiles without warnings"), &faults);
        Ok(())
    };
    let declarations = package.join("Tests~/Declarations");
    build("UnityEngine.dll", &[declarations.join("UnityEngine.cs")], &[])?;
    build("UnityEditor.dll", &[declarations.join("UnityEditor.cs")], &[reference("UnityEngine")])?;
    for folder in FOLDERS.map(|folder| package.join(folder)) {
        let file = files_of_kind(&folder, "asmdef")?.pop().context("an assembly definition is missing")?;
        let definition: Value = serde_json::from_str(&fs::read_to_string(file)?)?;
        let names = definition["references"].as_array().into_iter().flatten().filter_map(Value::as_str);
        let mut options: Vec<_> = names.map(reference).collect();
        options.extend((definition["allowUnsafeCode"] == true).then(|| "-unsafe".into()));
        options.extend((definition["noEngineReferences"] != true).then(|| reference("UnityEngine")));
        options
            .extend((definition["includePlatforms"] == json!(["Editor"])).then(|| reference("UnityEditor")));
        let name = definition["name"].as_str().context("an assembly definition has no name")?;
        build(&format!("{name}.dll"), &files_of_kind(&folder, "cs")?, &options)?;
    }
    build("Suite.exe", &files_of_kind(&package.join("Tests~/Core"), "cs")?, &[reference("Graftwork.Core")])?;
    Ok(work.join("Suite.exe"))
}
