//! Every feature, on one drawing.

use graftwork::dress::Dressed;
use graftwork::export::{self, Format};
use graftwork::grammar::dressing::Dressing;
use graftwork::mesh::{Convention, Mesh};
use graftwork::player::Player;
use graftwork::{Brush, BrushMode, Generator, Guide, Rulebook, SavedRun, Settings, Volume};

use crate::Result;
use crate::clock::{self, Clock, print};

/// What generates all over again is left out above this many edges.
const MOST_TO_REPEAT: usize = 200_000;
const DABS: usize = 21;
const EDGES_PER_DAB: f64 = 200.0;

pub fn generate(rulebook: &Rulebook, settings: &Settings, guide: Option<&Guide>) -> Result<Generator> {
    let mut generator = Generator::new(rulebook, settings)?;
    guide.map(|guide| generator.set_guide(guide)).transpose()?;
    generator.run();
    Ok(generator)
}

pub fn measure(clock: Clock, text: &str) -> Result {
    let settings = Settings::default();
    let rulebook = clock.report("load", || Rulebook::from_bytes(text.as_bytes()))?;
    let mut generator = clock.report("generate", || generate(&rulebook, &settings, None))?;
    peak_bytes().into_iter().for_each(|bytes| print("peak bytes", bytes));
    print("edges", generator.edge_count() as f64);
    print("steps", generator.stats().steps as f64);

    outputs(clock, &generator)?;
    let saved = clock.report("save", || generator.save());
    clock.report("resume", || Generator::resume(&rulebook, &SavedRun::from_bytes(&saved)?, &settings))?;
    edits(clock, &mut generator)?;
    if generator.edge_count() <= MOST_TO_REPEAT {
        let guide = Guide::from_bytes(include_bytes!("../guide.json"))?;
        clock.report("generate, steered", || generate(&rulebook, &settings, Some(&guide)))?;
    }
    Ok(())
}

/// What `benches/interfaces` do through theirs.
pub fn play(text: &[u8]) -> Result {
    let mut player = Player::default();
    player.load("grammar", text)?;
    let (time, edges) = clock::once(|| {
        player.finish();
        player.view().map_or(0, |view| view.snapshot.edges.len())
    });
    print("time", time);
    print("edges", edges as f64);
    Ok(())
}

fn outputs(clock: Clock, generator: &Generator) -> Result {
    let grammar = generator.rulebook().grammar();
    let snapshot = clock.report("snapshot", || generator.snapshot());
    print("holes", snapshot.faces.iter().map(|face| face.loops.len() - 1).max().unwrap_or(0) as f64);
    clock.report("mesh", || Mesh::new(grammar, &snapshot));
    for format in Format::ALL {
        let name = format!(".{}", format.extension());
        clock.report(&name, || export::encode(format!("drawing{name}"), grammar, &snapshot))?;
    }
    let dressed =
        generator.rulebook().with_dressing(Dressing::from_bytes(include_bytes!("../dressing.json"))?)?;
    clock.report("dress", || Dressed::new(dressed.grammar(), &snapshot, &Guide::default()))?;
    Ok(())
}

/// Dabs along the diagonal, each with the chunks that it changes.
fn edits(clock: Clock, generator: &mut Generator) -> Result {
    print("all chunks", clock::once(|| generator.changed_chunks(Convention::default(), None)).0);
    let [x, y, _] = generator.rulebook().grammar().defaults.size;
    let radius = (x * y * EDGES_PER_DAB / generator.edge_count() as f64 / std::f64::consts::PI).sqrt();
    let (count, mut dabs, mut chunks) = (clock.times(DABS), Vec::new(), Vec::new());
    for dab in 1..=count {
        let centre = [x, y].map(|side| side * dab as f64 / (count + 1) as f64);
        let brush = Brush::new(Volume::around(centre, radius), BrushMode::Reroll);
        let (time, outcome) = clock::once(|| generator.brush(&brush));
        outcome?;
        dabs.push(time);
        chunks.push(clock::once(|| generator.changed_chunks(Convention::default(), None)).0);
    }
    print("brush dab", clock::quantile(dabs, 0.5));
    print("a dab's chunks", clock::quantile(chunks, 0.5));
    Ok(())
}

/// The most memory that the process has held. Only Linux says.
fn peak_bytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"))?;
    Some(kibibytes.trim().parse::<f64>().ok()? * 1024.0)
}
