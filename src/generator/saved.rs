//! A run as a file: the drawing's JSON with one more key, `run`. `docs/outputs.md` describes it.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::stats::Counts;
use super::steering::Steering;
use super::{Generator, Rulebook, Settings};
use crate::drawing::snapshot::{Edge, Face, Vertex};
use crate::drawing::{Bookkeeping, Snapshot};
use crate::grammar::{Grammar, Guide, Problem, json};
use crate::random::Random;

const FORMAT: u32 = 1;

#[derive(Serialize)]
struct Writing<'a> {
    #[serde(flatten)]
    drawing: &'a Snapshot,
    run: Record,
}

#[derive(Deserialize)]
struct Reading {
    dims: u8,
    size: [f64; 3],
    vertices: Vec<Vertex>,
    edges: Vec<Edge>,
    faces: Vec<Face>,
    run: Record,
}

/// Just enough to tell what a file is, when it cannot be read as this format.
#[derive(Deserialize)]
struct Heading {
    #[serde(rename = "vertices")]
    _vertices: IgnoredAny,
    run: Option<Version>,
}

#[derive(Deserialize)]
struct Version {
    format: u32,
}

/// Seeds and checksums are text, since many tools round a JSON number to 53 bits.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    format: u32,
    grammar: String,
    seed: String,
    edges: Option<u32>,
    steps: Option<u64>,
    #[serde(default, skip_serializing_if = "Guide::is_empty")]
    guide: Guide,
    checksum: String,
    draws: u64,
    idle: u32,
    counts: Counts,
    steering: Steering,
    bookkeeping: Bookkeeping,
}

/// A run read back from what [`Generator::save`] wrote.
#[derive(Clone, Debug)]
pub struct SavedRun {
    drawing: Snapshot,
    record: Record,
    seed: u64,
}

impl SavedRun {
    /// Reads a saved run. Whether it suits a grammar is checked by [`Generator::resume`].
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Problem> {
        let text = json::decode(bytes)?;
        let read = json::parse::<Reading>(&text);
        let format = match &read {
            Ok(reading) => Some(reading.run.format),
            Err(_) => json::parse::<Heading>(&text)?.run.map(|run| run.format),
        };
        match format {
            None => return Err(Problem::new("run", "the key is missing, so this drawing cannot be resumed")),
            Some(FORMAT) => {}
            Some(other) => {
                let cause =
                    format!("this release reads format {FORMAT}, not {other}; a newer one may have saved it");
                return Err(Problem::new("run.format", cause));
            }
        }
        let Reading { dims, size, vertices, edges, faces, run: record } = read?;
        let seed =
            record.seed.parse().map_err(|_| Problem::new("run.seed", "expected a whole number as text"))?;
        Ok(Self { drawing: Snapshot { dims, size, vertices, edges, faces }, record, seed })
    }

    /// The title of the grammar that it was made with.
    pub fn grammar_name(&self) -> &str {
        &self.record.grammar
    }

    /// How it was steered, beyond its grammar's own guide.
    pub fn guide(&self) -> &Guide {
        &self.record.guide
    }

    /// What the run was asked for. Resuming with these goes on exactly where it stopped.
    pub fn settings(&self) -> Settings {
        Settings {
            seed: self.seed,
            size: Some(self.drawing.size),
            edges: self.record.edges,
            steps: self.record.steps,
        }
    }
}

impl Generator {
    /// The drawing as JSON, with all that [`Generator::resume`] needs. It does not disturb the run.
    pub fn save(&self) -> Vec<u8> {
        let (drawing, grammar) = (self.snapshot(), self.rulebook.grammar());
        let run = Record {
            format: FORMAT,
            grammar: grammar.name.clone(),
            seed: self.random.seed().to_string(),
            edges: self.job.edges.map(|edges| edges as u32),
            steps: self.job.steps,
            guide: self.guide.clone(),
            checksum: checksum(&drawing, grammar),
            draws: self.random.draws(),
            idle: self.idle,
            counts: self.stats.counts(),
            steering: self.steering.clone(),
            bookkeeping: self.drawing.bookkeeping(),
        };
        let mut bytes =
            serde_json::to_vec(&Writing { drawing: &drawing, run }).expect("plain data serialises");
        bytes.push(b'\n');
        bytes
    }

    /// Goes on with a saved run, under its guide. `settings` may differ from [`SavedRun::settings`] in all but size: another seed
    /// takes another course from here, and `steps` counts those already taken.
    ///
    /// The grammar's colours, weights and rules may have changed since, but not the types that the drawing uses.
    pub fn resume(rulebook: &Rulebook, saved: &SavedRun, settings: &Settings) -> Result<Self, Problem> {
        let (SavedRun { drawing, record, .. }, compiled) = (saved, &*rulebook.0);
        if checksum(drawing, &compiled.grammar) != record.checksum {
            let cause = format!(
                "it has been edited, or is not from this grammar; it was made with {:?}",
                record.grammar
            );
            return Err(Problem::new("the drawing", cause));
        }
        let mut resumed =
            Self::new(rulebook, &Settings { size: settings.size.or(Some(drawing.size)), ..*settings })?;
        if <[f64; 3]>::from(resumed.job.size) != drawing.size {
            return Err(resumed
                .job
                .size_problem("a resumed run keeps the size that it was saved with".into()));
        }
        let restored = resumed.drawing.restore(drawing, &record.bookkeeping, &compiled.catalog);
        restored.map_err(|cause| Problem::new("the drawing", cause))?;

        resumed.set_guide(&record.guide)?;
        resumed.stats.restore(&record.counts);
        resumed.steering.restore(&record.steering, &resumed.goals, compiled);
        if settings.seed == saved.seed {
            (resumed.random, resumed.idle) = (Random::resume(saved.seed, record.draws), record.idle);
        }
        if resumed.job.edges != record.edges.map(|edges| edges as usize) {
            resumed.steering.retarget(resumed.job.edges, drawing.edges.len(), &resumed.goals, compiled);
            resumed.idle = 0;
        }
        resumed.ending = resumed.review();
        Ok(resumed)
    }
}

/// FNV-1a over the drawing and over which faces its edges part: what restoring cannot check for itself.
fn checksum(drawing: &Snapshot, grammar: &Grammar) -> String {
    let face = |face: Option<usize>| face.map_or(0, |face| face as u64 + 1);
    let vertices = drawing.vertices.iter().flat_map(|vertex| vertex.at.map(f64::to_bits));
    let edges = drawing.edges.iter().flat_map(|edge| {
        let [left, right] =
            grammar.edges.get(edge.kind as usize).map_or([0; 2], |kind| [kind.left, kind.right].map(face));
        [edge.from.into(), edge.to.into(), edge.kind.into(), left, right]
    });
    let words = [u64::from(grammar.dims), grammar.background as u64].into_iter().chain(vertices).chain(edges);
    let bytes = words.flat_map(u64::to_le_bytes);
    format!(
        "{:016x}",
        bytes.fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte))
            .wrapping_mul(0x100_0000_01b3))
    )
}
