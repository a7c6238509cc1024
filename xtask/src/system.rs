//! Folders, packages and processes, for any engine.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

use anyhow::{Context, Result};
use wait_timeout::ChildExt;
use xshell::{Shell, cmd};

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(900);

/// How a native library is built.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Profile {
    /// Quick to build, and with overflow checks
    Dev,
    /// Optimised
    Release,
}

impl Profile {
    /// As cargo has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Dev => "dev",
            Self::Release => "release",
        }
    }
}

/// Builds a package of the workspace, and returns the folder that it is in.
pub fn build(package: &str, profile: Profile) -> Result<PathBuf> {
    let (shell, profile) = (shell()?, profile.name());
    let folder = if profile == "dev" { "debug" } else { profile };
    cmd!(shell, "cargo build --locked --profile {profile} --package {package}").run()?;
    Ok(target_dir().join(folder))
}

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the repository")
}

pub fn target_dir() -> PathBuf {
    repository().join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// Where Merrell's grammar files are looked for. They are not in the repository.
pub fn corpus() -> PathBuf {
    std::env::var_os("GRAFTWORK_CORPUS").map_or(repository().join("../shared/corpus"), PathBuf::from)
}

/// For tools that outlive a checkout.
pub fn cache_dir() -> Result<PathBuf> {
    Ok(dirs::cache_dir().context("there is no cache folder for this user")?.join("graftwork"))
}

pub fn shell() -> Result<Shell> {
    let shell = Shell::new()?;
    shell.change_dir(repository());
    Ok(shell)
}

/// Installs Debian packages unless the program is there already.
pub fn require(program: &str, packages: &[&str]) -> Result<()> {
    if which::which(program).is_ok() {
        return Ok(());
    }
    let shell = shell()?;
    let install =
        cmd!(shell, "apt-get install -y -qq {packages...}").env("DEBIAN_FRONTEND", "noninteractive");
    (cmd!(shell, "apt-get update -qq").run().and_then(|()| install.run()))
        .with_context(|| format!("{program} is needed; install {}", packages.join(" and ")))
}

/// Runs with all output going to `log`. None if it hung and was killed.
pub fn run_logged(command: &mut Command, log: &Path) -> Result<Option<ExitStatus>> {
    fs::create_dir_all(log.parent().context("a log needs a folder")?)?;
    let file = File::create(log)?;
    command.stdin(Stdio::null()).stdout(file.try_clone()?).stderr(file);
    let mut child = command.spawn().with_context(|| format!("cannot start {:?}", command.get_program()))?;
    let status = child.wait_timeout(PATIENCE)?;
    if status.is_none() {
        child.kill()?;
        child.wait()?;
    }
    Ok(status)
}
