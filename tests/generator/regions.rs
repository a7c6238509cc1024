//! A brush changes its region, and nothing else.

use std::collections::BTreeSet;

use graftwork::{Brush, BrushMode, Ending, Generator, SavedRun, Settings, Snapshot, Volume};
use rand_mt::Mt64;

use crate::variations::between;
use crate::{built_in, common, compile, finished, guided, sources};

/// An edge's type, and the type and the bits of each end.
type Edge = (u32, [(u32, [u64; 3]); 2]);

/// The edges that lie wholly in a box seen from above, and the others.
fn parted(drawing: &Snapshot, [x0, y0, x1, y1]: [f64; 4]) -> [BTreeSet<Edge>; 2] {
    let mut parts = [BTreeSet::new(), BTreeSet::new()];
    for edge in &drawing.edges {
        let ends = [edge.from, edge.to].map(|end| drawing.vertices[end as usize]);
        let is_inside =
            ends.iter().all(|end| (x0..=x1).contains(&end.at[0]) && (y0..=y1).contains(&end.at[1]));
        parts[usize::from(!is_inside)]
            .insert((edge.kind, ends.map(|end| (end.kind, end.at.map(f64::to_bits)))));
    }
    parts
}

fn brush(region: [f64; 4], mode: BrushMode) -> Brush {
    Brush::new(Volume::from_box(&region).unwrap(), mode)
}

#[test]
fn strokes_leave_all_outside_bit_identical_and_the_drawing_valid() {
    let rounds = std::env::var("ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    for (name, source) in sources() {
        let (rulebook, mut changes) = (compile(source), 0);
        for seed in 0..rounds {
            let (random, [x, y, _]) = (&mut Mt64::new(seed), rulebook.grammar().defaults.size);
            let mut run = finished(&rulebook, Settings { seed, edges: Some(500), ..Settings::default() });
            for mode in [BrushMode::Reroll, BrushMode::Grow, BrushMode::Erase].repeat(3) {
                let [x0, y0] = [x, y].map(|side| side * between(random, -0.1, 0.6));
                let region = [x0, y0, x0 + x * between(random, 0.2, 0.6), y0 + y * between(random, 0.2, 0.6)];
                let [inside, outside] = parted(&run.snapshot(), region);
                run.brush(&brush(region, mode)).unwrap();
                let (after, at) = (run.snapshot(), format!("{name}, seed {seed}, {mode:?} {region:?}"));
                let [now_inside, now_outside] = parted(&after, region);
                assert!(now_outside == outside, "{at}");
                assert_eq!(common::oracle::faults(rulebook.grammar(), &after), Vec::<String>::new(), "{at}");
                assert!(mode != BrushMode::Erase || now_inside.len() <= inside.len(), "{at}");
                changes += u64::from(now_inside != inside);
            }
        }
        assert!(changes >= 2 * rounds, "{name} changed only {changes} times");
    }
}

#[test]
fn erasing_everything_leaves_the_ground_and_growing_fills_it_again() {
    for (name, source) in sources() {
        let rulebook = compile(source);
        let mut run = finished(&rulebook, Settings { edges: Some(600), ..Settings::default() });
        let all = [-1.0, -1.0, 1e4, 1e4];
        run.brush(&brush(all, BrushMode::Erase)).unwrap();
        assert_eq!(run.edge_count(), 4 * rulebook.grammar().grounds.len().min(1), "{name}");
        run.brush(&Brush { edges: Some(200), ..brush(all, BrushMode::Grow) }).unwrap();
        assert!(
            run.edge_count() > 100 && run.ending() == Some(Ending::Target),
            "{name}: {}",
            run.edge_count()
        );
    }
}

#[test]
fn a_stroke_gives_the_same_after_saving_and_resuming() {
    for name in ["hamlet", "castle", "caves"] {
        let rulebook = built_in(name);
        let mut live = finished(&rulebook, Settings::default());
        for region in [[10.0, 10.0, 60.0, 50.0], [40.0, 20.0, 90.0, 70.0]] {
            let saved = SavedRun::from_bytes(&live.save()).unwrap();
            let mut resumed = Generator::resume(&rulebook, &saved, &saved.settings()).unwrap();
            assert_eq!(resumed.ending(), Some(Ending::Target));
            [&mut live, &mut resumed]
                .into_iter()
                .for_each(|run| run.brush(&brush(region, BrushMode::Reroll)).unwrap());
            assert!(live.save() == resumed.save(), "{name}");
        }
    }
}

#[test]
fn a_brush_lays_the_ground_and_keeps_to_the_guide() {
    let mut run =
        guided(&built_in("hamlet"), Settings::default(), r#"{ "keep_out": [{ "box": [0, 0, 50, 100] }] }"#);
    run.brush(&Brush::new(Volume::around([50.0, 38.0], 35.0), BrushMode::Grow)).unwrap();
    let drawing = run.snapshot();
    assert!(drawing.edges.len() > 100);
    assert!(
        drawing.vertices[4..]
            .iter()
            .all(|vertex| vertex.at[0] > 50.0 && (vertex.at[0] - 50.0).hypot(vertex.at[1] - 38.0) <= 35.0)
    );
}

#[test]
fn an_erased_shape_no_longer_counts_against_a_limit() {
    let mut run = guided(
        &built_in("hamlet"),
        Settings::default(),
        r#"{ "limits": { "water*": 1 }, "faces": { "water": 3 } }"#,
    );
    run.run();
    run.brush(&brush([-1.0, -1.0, 200.0, 200.0], BrushMode::Reroll)).unwrap();
    let is_pond = |face: &&graftwork::snapshot::Face| {
        run.rulebook().grammar().faces[face.kind as usize].material.as_deref() == Some("water")
    };
    assert_eq!(run.snapshot().faces.iter().filter(is_pond).count(), 1);
}

#[test]
fn a_region_that_is_empty_or_elsewhere_is_refused() {
    let mut run = finished(&built_in("caves"), Settings::default());
    let before = run.save();
    for (region, expected) in [
        ([5.0, 5.0, 5.0, 9.0], "it has no area"),
        ([-9.0, -9.0, -5.0, -5.0], "it lies outside"),
        ([0.0, 0.0, f64::NAN, 1.0], "each number"),
    ] {
        assert!(run.brush(&brush(region, BrushMode::Reroll)).unwrap_err().cause.starts_with(expected));
    }
    assert!(run.save() == before);
}

#[test]
fn rerolling_keeps_about_as_many_edges_however_often_it_is_done() {
    for name in ["hamlet", "terraces", "islands", "downtown"] {
        let (rulebook, random) = (built_in(name), &mut Mt64::new(1));
        let (mut run, [x, y, _]) =
            (finished(&rulebook, Settings::default()), rulebook.grammar().defaults.size);
        let before = run.edge_count() as f64;
        let parts = (0..10).map(|_| {
            let [x0, y0] = [x, y].map(|side| side * between(random, 0.0, 0.6));
            [x0, y0, x0 + x * 0.4, y0 + y * 0.4]
        });
        for region in std::iter::once([0.0, 0.0, x, y]).chain(parts) {
            run.brush(&brush(region, BrushMode::Reroll)).unwrap();
            assert!(
                (0.8..1.15).contains(&(run.edge_count() as f64 / before)),
                "{name}: {}",
                run.edge_count()
            );
        }
    }
}
