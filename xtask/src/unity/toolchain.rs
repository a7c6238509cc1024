//! Mono, which is Unity's runtime, and a compiler held to Unity's language and API level.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::cmd;

use crate::system;

pub struct Toolchain {
    dotnet: PathBuf,
    compiler: PathBuf,
    standard: PathBuf,
}

impl Toolchain {
    pub fn install() -> Result<Self> {
        // mono-devel, which brings mcs, has the facade through which .NET Standard code runs.
        system::require("mcs", &["mono-runtime", "mono-devel"])?;
        system::require("cc", &["gcc"])?;
        let (shell, prefix) = (system::shell()?, system::cache_dir()?.join("dotnet-8"));
        let root = prefix.join("lib/dotnet");
        if !root.join("sdk").is_dir() {
            cmd!(
                shell,
                "micromamba create -y -q -p {prefix} --override-channels -c conda-forge dotnet-sdk=8"
            )
            .run()
            .context("micromamba is needed, to install the C# compiler")?;
        }
        let sdk = shell.read_dir(root.join("sdk"))?.pop().context("the .NET SDK is incomplete")?;
        Ok(Self {
            dotnet: root.join("dotnet"),
            compiler: sdk.join("Roslyn/bincore/csc.dll"),
            standard: root.join("packs/NETStandard.Library.Ref/2.1.0/ref/netstandard2.1/netstandard.dll"),
        })
    }

    /// Gives the compiler's complaints. The output's extension says whether it is a program.
    pub fn compile(&self, output: &Path, sources: &[PathBuf], options: &[String]) -> Result<Vec<String>> {
        let Self { dotnet, compiler, standard } = self;
        let target = if output.extension().is_some_and(|kind| kind == "exe") { "exe" } else { "library" };
        let shell = system::shell()?;
        let result = cmd!(shell, "{dotnet} {compiler} -nologo -nostdlib -langversion:9 -warnaserror")
            .args([format!("-target:{target}"), format!("-out:{}", output.display())])
            .arg(format!("-r:{}", standard.display()))
            .args(options)
            .args(sources)
            .env("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1")
            .ignore_status()
            .output()?;
        if result.status.success() {
            return Ok(Vec::new());
        }
        let text = String::from_utf8_lossy(&[result.stdout, result.stderr].concat()).into_owned();
        Ok(text.lines().map(String::from).chain([result.status.to_string()]).collect())
    }
}
