//! Packages the Unreal plugin, and tests all of it that can be tested without Unreal.

mod engine_layer;
mod wrapper;

use std::env::consts::OS;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail, ensure};

use crate::system::{self, Profile};
use crate::tally::Tally;

const LIBRARY_MODULE: &str = "Source/ThirdParty/GraftworkLibrary";

fn source(part: &str) -> PathBuf {
    system::repository().join("unreal-plugin").join(part)
}

fn scratch_dir() -> PathBuf {
    system::target_dir().join("unreal")
}

pub fn package(profile: Profile) -> Result<()> {
    let plugin = source("Graftwork");
    install(&plugin, profile)?;
    println!("Copy {} into your project's Plugins folder.", plugin.display());
    Ok(())
}

pub fn test(tally: &mut Tally) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "the Unreal tests need Linux, for GCC's sanitizers");
    system::require("g++", &["g++"])?;
    system::require("mcs", &["mono-mcs"])?;
    system::require("mono", &["mono-runtime"])?;
    system::shell()?.remove_path(scratch_dir())?;
    let plugin = scratch_dir().join("Graftwork");
    dircpy::copy_dir(source("Graftwork"), &plugin)?;
    install(&plugin, Profile::Dev)?;
    wrapper::test(tally, &plugin)?;
    engine_layer::test(tally, &plugin)
}

/// Adds what is not in git, where `GraftworkLibrary.Build.cs` expects it.
fn install(plugin: &Path, profile: Profile) -> Result<()> {
    let (platform, files): (_, &[_]) = match OS {
        "linux" => ("Linux", &["libgraftwork.so"]),
        "macos" => ("Mac", &["libgraftwork.dylib"]),
        "windows" => ("Win64", &["graftwork.dll", "graftwork.dll.lib"]),
        other => bail!("the Unreal plugin has no build rules for {other}"),
    };
    let shell = system::shell()?;
    let built = system::build("graftwork-ffi", profile)?;
    let module = plugin.join(LIBRARY_MODULE);
    let libraries = shell.create_dir(module.join("lib").join(platform))?;
    for file in files {
        let installed = libraries.join(file);
        // Writing into a library would crash an editor that has it open.
        shell.remove_path(&installed)?;
        shell.copy_file(built.join(file), &installed)?;
    }
    shell.copy_file("include/graftwork.h", module.join("include"))?;
    for licence in ["LICENSE-MIT", "LICENSE-APACHE"] {
        shell.copy_file(licence, plugin)?;
    }
    Ok(())
}

/// A compiler with Unreal's limits, which finds the plugin's headers.
fn compiler(plugin: &Path, standard: &str) -> Command {
    let mut command = Command::new("g++");
    command.arg(format!("-std={standard}")).arg("-I").arg(plugin.join(LIBRARY_MODULE).join("include"));
    command.args(["-fno-exceptions", "-fno-rtti", "-Wall", "-Wextra", "-Wshadow", "-Wundef", "-Werror"]);
    command
}

/// Records whether a command succeeds, with its output if it does not.
fn check(tally: &mut Tally, name: &str, command: &mut Command) -> Result<bool> {
    let log = scratch_dir().join("logs").join(name.replace(|c: char| !c.is_alphanumeric(), "_"));
    let faults = match system::run_logged(command, &log)? {
        Some(status) if status.success() => vec![],
        Some(status) => vec![status.to_string(), fs::read_to_string(&log)?],
        None => vec!["it hung".into()],
    };
    tally.record(&format!("unreal: {name}"), &faults);
    Ok(faults.is_empty())
}
