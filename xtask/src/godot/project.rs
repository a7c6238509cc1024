//! A scratch Godot project, and the runs of Godot on it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::engine::Godot;
use super::log::Log;
use crate::screen::Screen;
use crate::system;
use crate::tally::Tally;

pub const ADDON: &str = "addons/graftwork";

/// The log has the rest.
const MAX_FAULTS_SHOWN: usize = 8;

pub struct Project<'a> {
    pub folder: PathBuf,
    godot: &'a Godot,
}

pub fn scratch_dir() -> PathBuf {
    system::target_dir().join("godot")
}

impl<'a> Project<'a> {
    /// Copies each source over the last, without any editor's cache or built library.
    pub fn assemble(godot: &'a Godot, name: &str, sources: &[&Path]) -> Result<Self> {
        let (shell, folder) = (system::shell()?, scratch_dir().join(name));
        shell.remove_path(&folder)?;
        for source in sources {
            dircpy::CopyBuilder::new(source, &folder).overwrite(true).run()?;
        }
        shell.remove_path(folder.join(".godot"))?;
        shell.remove_path(folder.join(ADDON).join("bin"))?;
        Ok(Self { folder, godot })
    }

    /// Without this, the first headless import of any extension aborts at exit (godotengine/godot#111048).
    pub fn announce_extension(&self) -> Result<()> {
        let list = self.folder.join(".godot/extension_list.cfg");
        Ok(system::shell()?.write_file(list, format!("res://{ADDON}/graftwork.gdextension\n"))?)
    }

    pub fn headless(&self, arguments: &[&str]) -> Command {
        let mut command = self.command();
        command.arg("--headless").args(arguments);
        command
    }

    /// The editor in a window, running one suite of checks.
    pub fn editor(&self, screen: &Screen, suite: &str) -> Command {
        let mut command = self.windowed(screen);
        command.args(["--editor", "--single-window", "--resolution", "1600x1000", "--", suite]);
        command
    }

    pub fn windowed(&self, screen: &Screen) -> Command {
        let mut command = self.command();
        screen.show(&mut command);
        // Mesa maps its cache's index, whose size differs between releases. Where two meet, Godot dies of SIGBUS.
        command.env("MESA_SHADER_CACHE_DISABLE", "true");
        command.args(["--rendering-driver", "opengl3", "--audio-driver", "Dummy"]);
        command
    }

    fn command(&self) -> Command {
        let mut command = self.godot.editor();
        // The user's own editor settings are neither read nor changed.
        command.env("XDG_CONFIG_HOME", scratch_dir().join("config"));
        command.env("XDG_CACHE_HOME", scratch_dir().join("cache"));
        command.arg("--path").arg(&self.folder);
        command
    }
}

/// What a run has to show, besides a clean exit.
#[derive(Clone, Copy, PartialEq)]
pub enum Demand {
    /// No error, warning or leak.
    Silence,
    /// As `Silence`, and checks that run to their end.
    Checks,
    /// Checks that run to their end, in a project that is broken on purpose.
    ChecksAmidErrors,
}

pub fn run(tally: &mut Tally, name: &str, command: &mut Command, demand: Demand) -> Result<()> {
    let path = scratch_dir().join("logs").join(name.replace(' ', "-")).with_extension("log");
    let status =
        system::run_logged(command.env("NO_COLOR", "1").env("GODOT_SILENCE_ROOT_WARNING", "1"), &path)?;
    let log = Log::read(&String::from_utf8_lossy(&fs::read(&path)?));
    log.passed.iter().for_each(|check| tally.pass(&format!("{name}: {check}")));
    log.failed.iter().for_each(|check| tally.fail(&format!("{name}: {check}")));

    let mut faults = if demand == Demand::ChecksAmidErrors { vec![] } else { log.trouble };
    faults.truncate(MAX_FAULTS_SHOWN);
    if demand != Demand::Silence && (!log.is_complete || log.passed.len() + log.failed.len() == 0) {
        faults.push("its checks did not run to their end".into());
    }
    match status {
        Some(status) if status.success() => {}
        Some(status) => faults.push(format!("it ended with {status}")),
        None => faults.push("it hung".into()),
    }
    if !faults.is_empty() {
        faults.push(format!("see {}", path.display()));
    }
    tally.record(&format!("{name}: Godot exits cleanly"), &faults);
    Ok(())
}
