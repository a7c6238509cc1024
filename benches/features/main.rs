//! Times the library from Rust, for `cargo xtask bench`, which chooses the cases and judges the figures.
//!
//! A case has a process to itself, so that the peak of memory is its own. It prints a name, a tab and a number on
//! each line. Times are milliseconds of processor time.

mod budget;
mod clock;
mod drawing;
mod inputs;

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use clap::{Parser, Subcommand};
use graftwork::{Rulebook, Settings, builtin};

use clock::{Clock, print};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    case: Option<Case>,
    /// Measure everything once
    #[arg(long)]
    quick: bool,
    /// Cargo passes this.
    #[arg(long, hide = true, global = true)]
    bench: bool,
}

#[derive(Subcommand)]
enum Case {
    /// Every feature on one drawing. Leaves the grammar, and any example, in the folder
    Drawing { input: String, edges: u32, folder: PathBuf },
    /// Generating and reading the mesh, as the other interfaces do
    Play { grammar: PathBuf },
    /// Every built-in grammar at its default size
    BuiltIns,
    /// One of Merrell's files
    Merrell { file: PathBuf },
}

fn main() -> Result {
    let Arguments { case, quick, .. } = Arguments::parse();
    let clock = Clock { quick };
    match case {
        Some(Case::Drawing { input, edges, folder }) => {
            drawing::measure(clock, &inputs::prepare(clock, &input, edges, &folder)?)
        }
        Some(Case::Play { grammar }) => drawing::play(&fs::read(grammar)?),
        Some(Case::BuiltIns) => built_ins(clock),
        Some(Case::Merrell { file }) => merrell(clock, &file),
        None => {
            println!("Run `cargo xtask bench`.");
            Ok(())
        }
    }
}

fn built_ins(clock: Clock) -> Result {
    for builtin::Builtin { name, source } in &builtin::ALL[..clock.times(builtin::ALL.len())] {
        let rulebook = clock.report(&format!("{name}: load"), || Rulebook::from_bytes(source.as_bytes()))?;
        let mut runs = Vec::new();
        for seed in 1..=clock.times(5) as u64 {
            let settings = Settings { seed, ..Settings::default() };
            let (time, generator) = clock::once(|| drawing::generate(&rulebook, &settings, None));
            runs.push((time, generator?.edge_count()));
        }
        runs.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (time, edges) = runs[runs.len() / 2];
        print(&format!("{name}: edges"), edges as f64);
        print(&format!("{name}: generate"), time);
        budget::measure(clock, name, &rulebook)?;
    }
    Ok(())
}

fn merrell(clock: Clock, file: &Path) -> Result {
    let bytes = fs::read(file)?;
    print("bytes", bytes.len() as f64);
    clock.report("parse", || serde_json::from_slice::<serde_json::Value>(&bytes))?;
    let rulebook = clock.report("load", || Rulebook::from_bytes(&bytes))?;
    budget::measure(clock, "largest file", &rulebook)
}
