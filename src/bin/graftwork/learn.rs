//! `graftwork learn`.

use std::path::Path;
use std::time::Instant;

use graftwork::example::{Example, Footing, Up};
use graftwork::export::{self, OutputFile};
use graftwork::learn::{Learned, Lesson};
use serde_json::json;

use crate::arguments::{Axis, Learn};
use crate::dress::DressFile;
use crate::failure::Failure;
use crate::progress::Progress;
use crate::source::Source;
use crate::{output, terminal};

pub fn learn(options: &Learn) -> Result<(), Failure> {
    let source = Source::at(&options.example);
    for path in &options.outputs {
        if !output::ends_in(path, "graft") && !output::ends_in(path, "png") {
            let path = path.display();
            return Err(Failure::Usage(format!("cannot write {path}: the name must end in .graft or .png")));
        }
        output::probe(path, &source)?;
    }
    let dress = options.dress.as_deref().map(DressFile::open).transpose()?;
    let lesson = lesson(options, &source)?;
    let (started, progress) = (Instant::now(), Progress::new(1..=1));
    let learned = lesson.learn_while(|share| {
        progress.show(Some(share), || "learning".into());
        true
    });
    drop(progress);
    let learned = learned.map_err(|problem| source.failure(problem))?;
    let milliseconds = started.elapsed().as_secs_f64() * 1e3;

    let dressed = dress.map(|dress| dress.put_on(&learned.grammar)).transpose()?;
    let grammar = dressed.as_ref().unwrap_or(&learned.grammar);
    let mut files = Vec::new();
    for path in &options.outputs {
        if output::ends_in(path, "graft") {
            files.push(OutputFile { path: path.clone(), bytes: grammar.to_graft().into_bytes() });
        } else {
            files.extend(export::encode(path, &learned.grammar, &learned.example)?);
        }
    }
    let written = output::save(&files, &source)?;
    terminal::say(learned.report.to_string().lines().map(String::from).chain([output::wrote(&written)]));
    terminal::print(options.stats.then(|| stats(&learned, milliseconds))).map(drop)
}

fn lesson(options: &Learn, source: &Source) -> Result<Lesson, Failure> {
    let read = |path: &Path| {
        let mut example = Example::from_file(path).map_err(|problem| Source::at(path).failure(problem))?;
        example.up = options.up.map(|axis| if axis == Axis::Y { Up::Y } else { Up::Z }).or(example.up);
        Ok::<_, Failure>(example)
    };
    let usual = Lesson::new(read(&options.example)?);
    let edits = options.edit.chunks(2).map(|pair| Ok([read(&pair[0])?, read(&pair[1])?]));
    let dims = if usual.example.flat { 2 } else { 3 };
    Ok(Lesson {
        edits: edits.collect::<Result<_, Failure>>()?,
        name: options.name.clone().unwrap_or_else(|| source.stem()),
        description: options.description.clone().unwrap_or_default(),
        rotate: options.rotate,
        mirror: options.mirror,
        footing: if options.floating { Footing::Floating } else { Footing::Found },
        stretch: options.stretch.unwrap_or(usual.stretch),
        effort: options.effort.unwrap_or(usual.effort),
        size: options.size.map(|size| size.volume(dims, source)).transpose()?,
        edges: options.edges,
        ..usual
    })
}

fn stats(Learned { grammar, report, .. }: &Learned, milliseconds: f64) -> String {
    let stats = json!({
        "learn_ms": milliseconds,
        "corners": report.corners,
        "corner_types": report.corner_types,
        "largest_starter": report.largest_starter,
        "example_starters": report.example_starters,
        "example_rules": report.example_rules,
        "searched_starters": report.searched_starters,
        "searched_rules": report.searched_rules,
        "dropped": report.dropped,
        "idle": report.idle,
        "coverage": report.coverage.name(),
        "starters": grammar.starters.len(),
        "rules": grammar.rules.len(),
    });
    stats.to_string()
}
