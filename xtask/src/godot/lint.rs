//! Lints and format-checks all GDScript with gdtoolkit.

use anyhow::Result;
use xshell::cmd;

use crate::system;
use crate::tally::Tally;

const GDTOOLKIT: &str = "gdtoolkit==4.5.0";

pub fn check(tally: &mut Tally) -> Result<()> {
    let (shell, venv) = (system::shell()?, system::cache_dir()?.join("gdtoolkit"));
    let programs = venv.join(if cfg!(windows) { "Scripts" } else { "bin" });
    let pip = programs.join("pip");
    if which::which(&pip).is_err() {
        cmd!(shell, "python3 -m venv {venv}").run()?;
    }
    cmd!(shell, "{pip} install --quiet --disable-pip-version-check {GDTOOLKIT}").run()?;
    // Where their settings are.
    shell.change_dir("godot-addon");
    for (name, options) in [("gdlint", None), ("gdformat", Some("--check"))] {
        let program = programs.join(name);
        let output = cmd!(shell, "{program} {options...} .").ignore_status().output()?;
        let report = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        tally.record(name, (!output.status.success()).then_some(report).as_slice());
    }
    Ok(())
}
