//! Times every feature through every interface, and holds the figures against their targets.

mod command_line;
mod figures;
mod interfaces;
mod play;
mod plot;
mod tables;
mod targets;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use xshell::cmd;

use crate::godot::engine::Godot;
use crate::system::{self, Profile};
use figures::{Case, Figures};
use interfaces::Interfaces;

const PAGE: &str = "docs/performance.md";
const PLOT: &str = "docs/images/performance.svg";
/// The page's figures stand between two of these.
const MARK: &str = "<!-- cargo xtask bench --write -->\n";

/// `islands` is 2D and `village` is on a 3D ground. The others are learned: `boxes` makes a hole in the ground with
/// every twelve edges, and `random` is a blockout from the seed that follows.
const DRAWINGS: &[(&str, &[u32])] = &[
    ("islands", &[1_000, 10_000, 100_000, 1_000_000]),
    ("village", &[1_000, 10_000, 100_000, 1_000_000]),
    ("boxes", &[10_000, 100_000, 600_004]),
    ("random1", &[1_000, 10_000, 100_000]),
    ("random2", &[10_000]),
];
const QUICK_DRAWINGS: &[(&str, &[u32])] = &[("islands", &[100]), ("random1", &[200])];
/// The drawings that also go through the other interfaces.
const EVERYWHERE: &[&str] = &["islands 10k", "village 10k", "random1 10k", "village 100k"];

#[derive(clap::Args)]
pub struct Options {
    /// Only the cases whose names contain this, such as village, 10k, built-ins, merrell, seeds or play
    filter: Option<String>,
    /// Only show that it all runs: tiny inputs, once, without optimisation
    #[arg(long)]
    quick: bool,
    /// Put the tables and the plot in docs/performance.md
    #[arg(long, conflicts_with_all = ["filter", "quick"])]
    write: bool,
}

impl Options {
    fn profile(&self) -> Profile {
        if self.quick { Profile::Dev } else { Profile::Release }
    }

    fn wants(&self, case: &str) -> bool {
        self.filter.as_ref().is_none_or(|filter| case.contains(filter))
    }
}

pub fn run(options: &Options) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "the benchmark needs Linux, whose counts of time and memory it reads");
    let (shell, folder) = (system::shell()?, system::target_dir().join("bench"));
    shell.remove_path(&folder)?;
    let cases = measure(options, &shell.create_dir(&folder)?)?;
    ensure!(!cases.is_empty(), "no case was run");

    let report = format!("{}\n\n{}", machine()?, tables::all(&cases));
    println!("{report}");
    let plot = if options.write { system::repository().join(PLOT) } else { folder.join("performance.svg") };
    plot::draw(&cases, &plot)?;
    eprintln!("Wrote {}", plot.display());
    if options.write {
        let page = shell.read_file(PAGE)?;
        let [before, _, after] = page.split(MARK).collect::<Vec<_>>()[..] else {
            anyhow::bail!("{PAGE} must have this line twice: {MARK}");
        };
        shell.write_file(PAGE, [before, &format!("\n{report}\n"), after].join(MARK))?;
    }
    Ok(())
}

fn measure(options: &Options, folder: &Path) -> Result<Vec<Case>> {
    let [features, graftwork] = build(options.profile())?;
    let rust = || {
        let mut command = Command::new(&features);
        command.args(options.quick.then_some("--quick"));
        command
    };
    let sizes = if options.quick { QUICK_DRAWINGS } else { DRAWINGS };
    let drawings = sizes.iter().flat_map(|&(input, sizes)| sizes.iter().map(move |&edges| (input, edges)));
    let name = |(input, edges): (&str, u32)| format!("{input} {}", figures::count(edges.into()));
    let drawings: Vec<_> = drawings.filter(|&drawing| options.wants(&name(drawing))).collect();
    let goes_everywhere = |drawing| options.quick || EVERYWHERE.contains(&name(drawing).as_str());
    let godot = drawings.iter().copied().any(goes_everywhere).then(Godot::find_or_install).transpose()?;
    let interfaces =
        godot.as_ref().map(|godot| Interfaces::build(&features, godot, options.profile(), folder));
    let interfaces = interfaces.transpose()?;

    let (mut cases, started) = (Vec::new(), Instant::now());
    let mut add = |name: &str, measure: &dyn Fn() -> Result<Figures>| -> Result<()> {
        if options.wants(name) {
            eprintln!("{:4} s  {name}", started.elapsed().as_secs());
            cases.push(Case { name: name.into(), figures: measure().with_context(|| name.to_owned())? });
        }
        Ok(())
    };
    for drawing @ (input, edges) in drawings {
        add(&name(drawing), &|| {
            let folder = system::shell()?.create_dir(folder.join(format!("{input}-{edges}")))?;
            let mut figures = Figures::of(rust().args(["drawing", input, &edges.to_string()]).arg(&folder))?;
            if let Some(interfaces) = interfaces.as_ref().filter(|_| goes_everywhere(drawing)) {
                command_line::features(&graftwork, &folder, &mut figures)?;
                interfaces.measure(&folder, if options.quick { 1 } else { 3 }, &mut figures)?;
            }
            Ok(figures)
        })?;
    }
    add("built-ins", &|| Figures::of(rust().arg("built-ins")))?;
    match largest_grammar(&system::corpus()) {
        Some(file) => add("merrell", &|| Figures::of(rust().arg("merrell").arg(&file)))?,
        None => {
            eprintln!("SKIPPED: there is no .json in {}; set GRAFTWORK_CORPUS", system::corpus().display())
        }
    }
    add("seeds", &|| command_line::seeds(&graftwork, if options.quick { 2 } else { 100 }, folder))?;
    // It has one size, and needs a release build.
    if !options.quick {
        add("play", &play::measure)?;
    }
    eprintln!("{:4} s  done", started.elapsed().as_secs());
    Ok(cases)
}

/// The program in `benches/features`, and the command line, which cargo builds along with it.
fn build(profile: Profile) -> Result<[PathBuf; 2]> {
    let (shell, profile) = (system::shell()?, profile.name());
    let format = "--message-format=json-render-diagnostics";
    let lines = cmd!(shell, "cargo build --locked --profile {profile} --bench features {format}").read()?;
    let built: Vec<Value> = lines.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
    let program = |name: &str| {
        let mut named = built.iter().filter(|artifact| artifact["target"]["name"] == name);
        let path = named.find_map(|artifact| artifact["executable"].as_str());
        path.map(PathBuf::from).with_context(|| format!("cargo did not build {name}"))
    };
    Ok([program("features")?, program("graftwork")?])
}

/// A file itself, or the largest `.json` below a folder.
fn largest_grammar(path: &Path) -> Option<PathBuf> {
    let Ok(entries) = fs::read_dir(path) else {
        return (path.is_file() && path.extension()? == "json").then(|| path.into());
    };
    let files = entries.flatten().filter_map(|entry| largest_grammar(&entry.path()));
    files.max_by_key(|file| file.metadata().map_or(0, |metadata| metadata.len()))
}

fn machine() -> Result<String> {
    let processors = fs::read_to_string("/proc/cpuinfo")?;
    let model = processors.lines().find_map(|line| line.strip_prefix("model name")?.split_once(": "));
    let (shell, cores) = (system::shell()?, std::thread::available_parallelism()?);
    let rustc = cmd!(shell, "rustc --version").read()?;
    let (model, rustc) =
        (model.map_or("a processor", |line| line.1), rustc.split(" (").next().unwrap_or_default());
    Ok(format!("Measured on {cores} cores of {model} under Linux, with {rustc}."))
}
