//! Compiles the modules and their build rules against the declarations in `tests/engine`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::{LIBRARY_MODULE, check, compiler, scratch_dir, source};
use crate::system;
use crate::tally::Tally;

pub fn test(tally: &mut Tally, plugin: &Path) -> Result<()> {
    check_manifest(tally, plugin)?;
    let (shell, includes) = (system::shell()?, scratch_dir().join("engine"));
    for header in fs::read_to_string(source("tests/engine/headers.txt"))?.lines() {
        shell.write_file(includes.join(header), "#include \"Declarations.h\"\n")?;
    }
    let (runtime, editor) = (plugin.join("Source/Graftwork"), plugin.join("Source/GraftworkEditor"));
    let mut faults = vec![];
    for header in [files(&runtime.join("Public"), "h")?, files(&editor.join("Private"), "h")?].concat() {
        let generated = header.with_extension("generated.h");
        let generated = generated.file_name().unwrap_or_default().to_string_lossy();
        let text = fs::read_to_string(&header)?;
        let last_include = text.lines().rfind(|line| line.starts_with("#include")).unwrap_or_default();
        if text.contains("GENERATED_BODY") && !last_include.contains(&*generated) {
            faults.push(format!("{generated} must be the last include"));
        }
        shell.write_file(includes.join(&*generated), "")?;
    }
    tally.record("unreal: reflected headers include their generated ones last", &faults);

    for (name, module, with_editor, minor_version) in [
        ("the runtime module compiles for a game", &runtime, 0, 5),
        ("the runtime module compiles for the editor", &runtime, 1, 5),
        ("the runtime module compiles for the editor of 5.3", &runtime, 1, 3),
        ("the editor module compiles", &editor, 1, 5),
    ] {
        // One unit, as Unreal's own builds merge a module's files.
        let sources = files(&module.join("Private"), "cpp")?;
        let unit = scratch_dir().join("module.cpp");
        let lines: Vec<_> = sources.iter().map(|file| format!("#include \"{}\"\n", file.display())).collect();
        shell.write_file(&unit, lines.concat())?;
        let mut build = compiler(plugin, "c++20");
        build.args(["WITH_EDITOR", "WITH_EDITORONLY_DATA"].map(|flag| format!("-D{flag}={with_editor}")));
        build.arg(format!("-DENGINE_MINOR_VERSION={minor_version}"));
        for folder in [&includes, &source("tests/engine"), &runtime.join("Public")] {
            build.arg("-I").arg(folder);
        }
        check(tally, name, build.arg("-fsyntax-only").arg(unit))?;
    }

    let rules = scratch_dir().join("rules.exe");
    let mut build = Command::new("mcs");
    build.arg("-warnaserror").arg(format!("-out:{}", rules.display())).arg(source("tests/engine/Rules.cs"));
    for module in [&runtime, &editor, &plugin.join(LIBRARY_MODULE)] {
        build.args(files(module, "cs")?);
    }
    if check(tally, "the build rules compile", &mut build)? {
        let mut run = Command::new("mono");
        run.arg(rules).arg(plugin.join(LIBRARY_MODULE));
        check(tally, "the build rules link and stage the packaged library", &mut run)?;
    }
    Ok(())
}

fn check_manifest(tally: &mut Tally, plugin: &Path) -> Result<()> {
    let manifest: serde_json::Value = serde_json::from_slice(&fs::read(plugin.join("Graftwork.uplugin"))?)?;
    let mut faults = vec![];
    for (index, kind) in ["Runtime", "Editor"].into_iter().enumerate() {
        let module = &manifest["Modules"][index];
        let name = module["Name"].as_str().unwrap_or_default();
        if module["Type"] != kind || !plugin.join(format!("Source/{name}/{name}.Build.cs")).is_file() {
            faults.push(format!("module {index} must be of type {kind}, and have build rules"));
        }
    }
    tally.record("unreal: the manifest names both modules", &faults);
    Ok(())
}

fn files(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let mut paths = system::shell()?.read_dir(folder)?;
    paths.retain(|path| path.extension().is_some_and(|found| found == extension));
    Ok(paths)
}
