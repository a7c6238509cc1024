//! Times the command line as a user would: whole processes, by the clock on the wall.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::Result;

use super::figures::{self, Figures};
use crate::system;

/// The first leaves the run that the others resume.
const COMMANDS: &[(&str, &str)] = &[
    ("generate and save", "generate grammar.graft -o run.json"),
    ("generate, steered", "generate grammar.graft --guide guide.json --stats"),
    ("resume", "generate grammar.graft --resume run.json --stats"),
    ("resume and brush", "generate grammar.graft --resume run.json --region 0,0,20,20 --stats"),
    ("resume to .glb", "generate grammar.graft --resume run.json -o out.glb"),
    ("resume to .glb, dressed", "generate grammar.graft --resume run.json --dress dressing.json -o out.glb"),
    ("resume to .obj", "generate grammar.graft --resume run.json -o out.obj"),
    ("resume to .svg", "generate grammar.graft --resume run.json -o out.svg"),
    ("resume to .png", "generate grammar.graft --resume run.json -o out.png"),
];

/// The folder has a drawing's grammar, and the example if it was learned.
pub fn features(graftwork: &Path, folder: &Path, figures: &mut Figures) -> Result<()> {
    for file in ["benches/guide.json", "benches/dressing.json"] {
        system::shell()?.copy_file(file, folder)?;
    }
    let learn = folder.join("example.glb").exists().then_some(&("learn", "learn example.glb -o out.graft"));
    for (name, arguments) in COMMANDS.iter().chain(learn) {
        let mut command = Command::new(graftwork);
        figures.add(&format!("command line: {name}"), time(command.args(arguments.split(' ')), folder)?);
    }
    Ok(())
}

/// The same seeds, with their files, on one core and on two.
pub fn seeds(graftwork: &Path, count: u32, folder: &Path) -> Result<Figures> {
    let mut figures = Figures::default();
    for (name, cores) in [("one core", "0"), ("two cores", "0,1")] {
        let mut command = Command::new("taskset");
        command.args(["--cpu-list", cores]).arg(graftwork);
        command.args(["generate", "--seeds", &format!("1..={count}"), "-o", "seeds/{seed}.glb"]);
        system::shell()?.remove_path(folder.join("seeds"))?;
        figures.add(name, time(&mut command, folder)?);
    }
    Ok(figures)
}

fn time(command: &mut Command, folder: &Path) -> Result<f64> {
    let started = Instant::now();
    figures::output(command.current_dir(folder))?;
    Ok(started.elapsed().as_secs_f64() * 1e3)
}
