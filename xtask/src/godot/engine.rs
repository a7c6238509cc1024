//! Finds the user's Godot, or installs Debian's into a folder of its own.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use xshell::cmd;

use crate::system;

/// The first Debian suite with Godot 4.
const SUITE: &str = "forky";
const PACKAGES: &str = "godot,godot-template-release,godot-template-debug,libgl1-mesa-dri,libglx-mesa0,libgl1,\
    libegl1,libxcursor1,libxi6,libxinerama1,libxrandr2,libxkbcommon0,fontconfig,fonts-dejavu-core";

pub enum Godot {
    /// The user's executable.
    Own(PathBuf),
    /// The root of a Debian system. Its programs need its own loader and libraries.
    Debian(PathBuf),
}

impl Godot {
    pub fn find_or_install() -> Result<Self> {
        if let Some(named) = env::var_os("GODOT") {
            return Ok(Self::Own(which::which(&named).with_context(|| format!("GODOT is {named:?}"))?));
        }
        let mut on_path = ["godot", "godot4"].into_iter().filter_map(|name| which::which(name).ok());
        if let Some(found) = on_path.find(|executable| is_godot_4(executable)) {
            return Ok(Self::Own(found));
        }
        let root = system::cache_dir()?.join("godot");
        if !root.exists() {
            install(&root).context("cannot install Godot; set GODOT to a Godot 4.3 or later")?;
        }
        Ok(Self::Debian(root))
    }

    pub fn editor(&self) -> Command {
        match self {
            Self::Own(executable) => Command::new(executable),
            Self::Debian(root) => through_loader(&loader(root), root, &root.join("usr/bin/godot")),
        }
    }

    /// None leaves it to the templates that the user has installed in Godot.
    pub fn release_template(&self) -> Option<PathBuf> {
        match self {
            Self::Own(_) => env::var_os("GODOT_TEMPLATE").map(PathBuf::from),
            Self::Debian(root) => Some(root.join("usr/bin/godot-template-release")),
        }
    }

    pub fn exported_game(&self, executable: &Path) -> Result<Command> {
        let Self::Debian(root) = self else { return Ok(Command::new(executable)) };
        // A game looks for its pack beside the running program, which here is the loader.
        let beside = executable.with_extension("loader");
        std::fs::copy(loader(root), &beside)?;
        Ok(through_loader(&beside, root, executable))
    }
}

fn is_godot_4(executable: &Path) -> bool {
    Command::new(executable).arg("--version").output().is_ok_and(|output| output.stdout.starts_with(b"4."))
}

fn install(root: &Path) -> Result<()> {
    system::require("mmdebstrap", &["mmdebstrap", "debian-archive-keyring"])?;
    let (shell, partial) = (system::shell()?, root.with_extension("partial"));
    shell.remove_path(&partial)?;
    shell.create_dir(&partial)?;
    // A mirror may serve an older snapshot. Signatures are still checked.
    let option = r#"--aptopt=Acquire::Check-Valid-Until "false""#;
    cmd!(shell, "mmdebstrap --variant=apt {option} --include={PACKAGES} {SUITE} {partial}").run()?;
    Ok(std::fs::rename(partial, root)?)
}

fn libraries(root: &Path) -> PathBuf {
    root.join("usr/lib/x86_64-linux-gnu")
}

fn loader(root: &Path) -> PathBuf {
    libraries(root).join("ld-linux-x86-64.so.2")
}

fn through_loader(loader: &Path, root: &Path, program: &Path) -> Command {
    let (mut command, libraries) = (Command::new(loader), libraries(root));
    command.arg("--library-path").arg(format!("{0}:{0}/pulseaudio", libraries.display())).arg(program);
    command.env("LIBGL_DRIVERS_PATH", libraries.join("dri"));
    command
}
