//! Runs the Godot addon's own benchmark of the brush and Play.

use std::process::Command;

use anyhow::{Context, Result};

use super::figures::{self, Figures};

pub const FRAME: &str = "99% of frames";

pub fn measure() -> Result<Figures> {
    let mut command = Command::new(std::env::current_exe()?);
    let report = figures::output(command.args(["engines", "godot"]).env("GRAFTWORK_BENCHMARK", "1"))?;
    eprint!("{report}");
    let frames = report.lines().find(|line| line.starts_with("frame of Play"));
    let time = frames.and_then(|line| line.split_once("99% ")?.1.split(' ').next()?.parse().ok());
    Ok(Figures(vec![(FRAME.into(), time.context("it gave no time for a frame of Play")?)]))
}
