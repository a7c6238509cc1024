//! Builds and runs the programs in `benches/interfaces`, which all generate a drawing and read its mesh.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use xshell::cmd;

use super::figures::Figures;
use crate::godot::engine::Godot;
use crate::godot::project::{ADDON, Project};
use crate::system::{self, Profile};
use crate::unity::toolchain::Toolchain;
use crate::{godot, unity};

/// The others are compared with the first.
pub const NAMES: [&str; 4] = ["Rust", "C ABI", "GDScript", "C#"];

pub fn figure(interface: &str) -> String {
    format!("{interface}: generate and read the mesh")
}

pub struct Interfaces<'a> {
    features: PathBuf,
    /// Has the C and C# programs, and their library.
    folder: PathBuf,
    project: Project<'a>,
}

impl<'a> Interfaces<'a> {
    pub fn build(features: &Path, godot: &'a Godot, profile: Profile, folder: &Path) -> Result<Self> {
        let (shell, sources) = (system::shell()?, system::repository().join("benches/interfaces"));
        let toolchain = Toolchain::install()?;
        shell.copy_file(system::build("graftwork-ffi", profile)?.join("libgraftwork.so"), folder)?;
        let flags = ["-O2", "-Wall", "-Wextra", "-Werror", "-Iinclude"];
        cmd!(shell, "cc {flags...} {sources}/play.c -L {folder} -lgraftwork -o {folder}/play")
            .quiet()
            .run()?;

        let mut files = unity::files_of_kind(&unity::package_dir().join("Runtime/Core"), "cs")?;
        files.push(sources.join("Play.cs"));
        let faults = toolchain.compile(&folder.join("Play.exe"), &files, &["-unsafe".into(), "-o".into()])?;
        ensure!(faults.is_empty(), "{}", faults.join("\n"));

        let project = Project::assemble(godot, "interfaces", &[&godot::source("project"), &sources])?;
        godot::library::install(&project.folder.join(ADDON), profile)?;
        project.announce_extension()?;
        Ok(Self { features: features.into(), folder: folder.into(), project })
    }

    /// They take turns, so that a slow spell of the machine does not fall on one alone.
    pub fn measure(&self, folder: &Path, rounds: usize, figures: &mut Figures) -> Result<()> {
        for _ in 0..rounds {
            for (name, mut command) in NAMES.into_iter().zip(self.commands()) {
                let played = Figures::of(command.arg(folder.join("grammar.graft")))?;
                ensure!(played.get("edges") == figures.get("edges"), "{name} did not make the same drawing");
                figures.add(&figure(name), played.get("time").context("it gave no time")?);
            }
        }
        Ok(())
    }

    fn commands(&self) -> [Command; 4] {
        let [mut rust, mut c, mut mono] =
            [&self.features, &self.folder.join("play"), Path::new("mono")].map(Command::new);
        rust.arg("play");
        c.env("LD_LIBRARY_PATH", &self.folder);
        mono.env("LD_LIBRARY_PATH", &self.folder).arg(self.folder.join("Play.exe"));
        [rust, c, self.project.headless(&["--script", "play.gd", "--"]), mono]
    }
}
