//! A virtual screen, so that an editor's window can open where there is no display.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::system;

pub struct Screen {
    server: Child,
    display: String,
}

impl Screen {
    pub fn start() -> Result<Self> {
        system::require("Xvfb", &["xvfb"])?;
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let output = server.stdout.take();
        let mut screen = Self { server, display: ":".into() };
        BufReader::new(output.context("Xvfb has no output")?).read_line(&mut screen.display)?;
        ensure!(screen.display.len() > 1, "Xvfb did not start");
        Ok(screen)
    }

    pub fn show(&self, command: &mut Command) {
        command.env("DISPLAY", self.display.trim()).env_remove("WAYLAND_DISPLAY");
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // Either fails only if the server has gone already.
        drop((self.server.kill(), self.server.wait()));
    }
}
