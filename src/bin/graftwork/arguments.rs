//! The commands and their flags. The comments on them are the text of `--help`.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

/// Grows 2D and 3D shapes from graph grammars. With no command, generates from a built-in one.
#[derive(Parser)]
#[command(name = "graftwork", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Grow a drawing, and save it as a mesh, a picture or JSON
    Generate(Generate),
    /// Explain a grammar and list its problems
    Check {
        /// A grammar file, or the name of a built-in grammar
        grammar: PathBuf,
        /// Draw the starters and rules in this .png or .svg
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// Save a grammar in the .graft format
    Convert {
        /// A grammar file, or the name of a built-in grammar
        grammar: PathBuf,
        /// The file to write
        #[arg(short, long, value_name = "FILE.graft")]
        output: PathBuf,
    },
    /// List the built-in grammars
    List,
    /// Print the JSON Schema of .graft files
    Schema,
}

#[derive(Args, Default)]
pub struct Generate {
    /// A grammar file, or the name of a built-in grammar [default: a built-in 3D one]
    pub grammar: Option<PathBuf>,
    /// The same seed gives the same drawing [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Run every seed from A to B, on all cores
    #[arg(long, value_name = "A..=B", value_parser = parse_seeds, conflicts_with = "seed")]
    pub seeds: Option<RangeInclusive<u64>>,
    /// Make this many changes, reshaping the drawing once it has reached its size
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub steps: Option<u64>,
    /// Steer to this many edges [default: the grammar's, or else fill the volume]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub edges: Option<u32>,
    /// The volume; X,Y will do in 2D [default: the grammar's]
    #[arg(long, value_name = "X,Y,Z", value_parser = parse_size, allow_hyphen_values = true)]
    pub size: Option<Size>,
    /// Go on from a drawing saved as .json, with its seed and settings unless they are given
    #[arg(long, value_name = "DRAWING.json")]
    pub resume: Option<PathBuf>,
    /// Write this .glb, .obj, .png, .svg or .json, with {seed} replaced; may be repeated
    /// [default: a .glb and a .png in graftwork-out, or nothing with --stats]
    #[arg(short, long = "output", value_name = "FILE")]
    pub outputs: Vec<PathBuf>,
    /// Print one line of JSON for each run
    #[arg(long)]
    pub stats: bool,
    /// Print a table of how each rule fared
    #[arg(long)]
    pub rules: bool,
}

impl Generate {
    /// The seeds to run, whichever flag gave them. Never empty.
    pub fn seed_range(&self, default: u64) -> RangeInclusive<u64> {
        let seed = self.seed.unwrap_or(default);
        self.seeds.clone().unwrap_or(seed..=seed)
    }
}

#[derive(Clone, Copy)]
pub struct Size {
    pub x: f64,
    pub y: f64,
    pub z: Option<f64>,
}

fn parse_seeds(text: &str) -> Result<RangeInclusive<u64>, &'static str> {
    let ends =
        text.split_once("..=").and_then(|(first, last)| Some((first.parse().ok()?, last.parse().ok()?)));
    match ends {
        Some((first, last)) if first <= last => Ok(first..=last),
        Some(_) => Err("the first seed is above the last"),
        None => Err("expected the first and the last seed, as in 1..=10"),
    }
}

fn parse_size(text: &str) -> Result<Size, &'static str> {
    let side = |side: &str| side.trim().parse().ok().filter(|side: &f64| side.is_finite() && *side >= 0.0);
    match text.split(',').map(side).collect::<Vec<_>>()[..] {
        [Some(x), Some(y)] => Ok(Size { x, y, z: None }),
        [Some(x), Some(y), Some(z)] => Ok(Size { x, y, z: Some(z) }),
        _ => Err("expected two or three positive numbers, as in 30,20,10"),
    }
}
