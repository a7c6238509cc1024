//! The targets for speed and scale, and what was measured of each.

use super::figures::{Case, Figures, find, rounded};
use super::{interfaces, play};

/// Each export includes any meshing that it needs.
const OUTPUTS: [&str; 6] = ["mesh", ".glb", ".obj", ".svg", ".png", ".json"];

enum Limit {
    AtMost(f64),
    AtLeast(f64),
}
use Limit::{AtLeast, AtMost};

/// A figure, and perhaps which of several it is.
type Found = Option<(f64, String)>;

/// For each target: what it is, what was measured, its limit, and whether that is met.
pub fn rows(cases: &[Case]) -> Vec<Vec<String>> {
    let mut rows = Vec::new();
    let mut row = |what: &str, found: Found, limit: Limit, unit: &str| {
        let (sign, bound, is_met) = match (limit, &found) {
            (AtMost(bound), found) => ("≤", bound, found.as_ref().map(|found| found.0 <= bound)),
            (AtLeast(bound), found) => ("≥", bound, found.as_ref().map(|found| found.0 >= bound)),
        };
        let measured = found.map_or("not run".into(), |(value, note)| match note.as_str() {
            "" => format!("{}{unit}", rounded(value)),
            _ => format!("{}{unit} ({note})", rounded(value)),
        });
        let verdict = is_met.map_or("", |is_met| if is_met { "yes" } else { "NO" });
        rows.push(vec![what.into(), measured, format!("{sign} {bound}{unit}"), verdict.into()]);
    };
    let case = |name: &str| find(cases, name);
    let ratio = |name: &str, over: &str, under: &str| plain(per(case(name), over, under));

    for (place, input) in [("in 2D", "islands"), ("on a 3D ground", "village")] {
        let (small, large) = (&format!("{input} 10k"), &format!("{input} 1M"));
        let growth = per(case(large), "generate", "steps").zip(per(case(small), "generate", "steps"));
        let growth = plain(growth.map(|(large, small)| large / small));
        row(&format!("Time per step {place}, 1M edges against 10k"), growth, AtMost(2.0), "x");
        row(
            &format!("Peak memory per edge {place}"),
            ratio(large, "peak bytes", "edges"),
            AtMost(600.0),
            " B",
        );
    }
    for (input, size) in [("islands", "1M"), ("village", "1M"), ("boxes", "600k")] {
        let (small, large) = (case(&format!("{input} 10k")), case(&format!("{input} {size}")));
        let growth = |name| Some(output_per(large?, name, "edges")? / output_per(small?, name, "edges")?);
        let what = format!("Output per edge, `{input}` {size} against 10k");
        row(&what, worst(OUTPUTS.map(|name| (name, growth(name)))), AtMost(2.0), "x");
        let share = OUTPUTS.map(|name| (name, large.and_then(|large| output_per(large, name, "generate"))));
        row(&format!("Output against generating, `{input}` {size}"), worst(share), AtMost(1.0), "x");
    }
    let holes = plain(case("boxes 600k").and_then(|boxes| boxes.get("holes")));
    row("Holes in the ground of `boxes` 600k", holes, AtLeast(50_000.0), "");

    let megabytes =
        case("merrell").and_then(|file| file.get("bytes")).map(|bytes| rounded(bytes / 1e6) + " MB");
    let load = per(case("merrell"), "load", "parse").zip(megabytes);
    row("Loading a file of Merrell's, against `serde_json::Value`", load, AtMost(1.5), "x");
    let frame = plain(case("play").and_then(|figures| figures.get(play::FRAME)));
    row("Play in Godot to 100k faces, 99% of frames", frame, AtMost(4.0), " ms");
    for state in ["growing", "stalled"] {
        let suffix = format!(": overrun, {state}");
        let all = cases.iter().flat_map(|case| &case.figures.0);
        let overruns = all.filter_map(|(name, value)| Some((name.strip_suffix(&suffix)?, Some(*value))));
        row(&format!("Overrun of 2 ms in 99% of calls, {state}"), worst(overruns), AtMost(1.0), " ms");
    }
    let [rust, others @ ..] = interfaces::NAMES;
    for name in others {
        let (over, under) = (interfaces::figure(name), interfaces::figure(rust));
        let ratios = cases.iter().map(|case| (case.name.as_str(), per(Some(&case.figures), &over, &under)));
        row(&format!("{name} against {rust}"), worst(ratios), AtMost(1.1), "x");
    }
    row("`--seeds` on two cores against one", ratio("seeds", "one core", "two cores"), AtLeast(1.8), "x");
    rows
}

fn per(figures: Option<&Figures>, over: &str, under: &str) -> Option<f64> {
    Some(figures?.get(over)? / figures?.get(under)?)
}

/// An output cannot be had without a snapshot, so that counts too.
fn output_per(figures: &Figures, output: &str, under: &str) -> Option<f64> {
    Some((figures.get("snapshot")? + figures.get(output)?) / figures.get(under)?)
}

fn plain(value: Option<f64>) -> Found {
    value.map(|value| (value, String::new()))
}

fn worst<'a>(values: impl IntoIterator<Item = (&'a str, Option<f64>)>) -> Found {
    let measured = values.into_iter().filter_map(|(name, value)| Some((value?, name.into())));
    measured.max_by(|a: &(f64, String), b| a.0.total_cmp(&b.0))
}
