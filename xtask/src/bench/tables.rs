//! The figures as Markdown that also reads well in a terminal.

use comfy_table::Table;
use comfy_table::presets::ASCII_MARKDOWN;

use super::figures::{Case, find, rounded};
use super::targets;

/// The figures of a drawing that are not times.
const UNLISTED: [&str; 4] = ["peak bytes", "edges", "steps", "holes"];

pub fn all(cases: &[Case]) -> String {
    let targets = table(&["What", "Measured", "Target", "Met"], targets::rows(cases));
    let tables =
        [("Targets", targets), ("Features", features(cases)), ("Built-in grammars", built_ins(cases))];
    let sections =
        tables.into_iter().filter_map(|(title, table)| Some(format!("### {title}\n\n{}\n", table?)));
    sections.collect::<Vec<_>>().join("\n")
}

/// Sizes that only the plot needs are left out, unless there are no others.
fn features(cases: &[Case]) -> Option<String> {
    let is_for_plot = |case: &Case| case.name.ends_with(" 1k") && cases.len() > 4;
    let drawings: Vec<_> = cases.iter().filter(|case| case.input().is_some() && !is_for_plot(case)).collect();
    let mut names = Vec::new();
    for (name, _) in drawings.iter().flat_map(|case| &case.figures.0) {
        if !names.contains(&name) && !UNLISTED.contains(&name.as_str()) {
            names.push(name);
        }
    }
    // Rust's own come first, and then those of the other interfaces.
    names.sort_by_key(|name| (name.contains(':'), !name.starts_with("command line")));
    let row = |name: &String| {
        let cells = drawings.iter().map(|case| case.figures.get(name).map(rounded).unwrap_or_default());
        [name.clone()].into_iter().chain(cells).collect()
    };
    let headings = ["Milliseconds"].into_iter().chain(drawings.iter().map(|case| case.name.as_str()));
    table(&headings.collect::<Vec<_>>(), names.into_iter().map(row).collect())
}

fn built_ins(cases: &[Case]) -> Option<String> {
    let figures = find(cases, "built-ins")?;
    let row = |name: &str| {
        let cell = |what: &str| figures.get(&format!("{name}: {what}")).map(rounded).unwrap_or_default();
        vec![format!("`{name}`"), cell("edges"), cell("load"), cell("generate")]
    };
    let names = figures.0.iter().filter_map(|(name, _)| name.strip_suffix(": load"));
    table(&["Grammar", "Edges", "Load, ms", "Generate, ms"], names.map(row).collect())
}

fn table(headings: &[&str], rows: Vec<Vec<String>>) -> Option<String> {
    let mut table = Table::new();
    (!rows.is_empty())
        .then(|| table.load_preset(ASCII_MARKDOWN).set_header(headings).add_rows(rows).to_string())
}
