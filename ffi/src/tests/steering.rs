use graftwork::Guide;
use graftwork::mesh::Convention;

use super::*;
use crate::{steering::*, volumes::*};

const KEEP_OUT: u32 = GraftworkZone::KeepOut as u32;

fn unit_box() -> GraftworkVolume {
    get(|volume| unsafe { graftwork_volume_init(volume) })
}

fn between(low: [f32; 3], high: [f32; 3]) -> GraftworkVolume {
    GraftworkVolume { low, high, ..unit_box() }
}

fn begin(player: GraftworkPlayer, json: &str) -> GraftworkResult {
    unsafe { graftwork_guide_begin(player, json.as_ptr(), json.len()) }
}

fn add(player: GraftworkPlayer, zone: u32, volume: GraftworkVolume) -> GraftworkResult {
    unsafe { graftwork_guide_add_volume(player, zone, &volume) }
}

fn goal(player: GraftworkPlayer, goal: GraftworkGoal, name: &CStr, value: f64) -> GraftworkResult {
    unsafe { graftwork_guide_set_goal(player, goal as u32, name.as_ptr(), value) }
}

fn draft(player: GraftworkPlayer) -> Guide {
    let mut draft = Guide::default();
    ok(with_entry(player, |entry| {
        draft = entry.draft.clone();
        Result::Ok(())
    }));
    draft
}

fn guide(json: &str) -> Guide {
    Guide::from_bytes(json.as_bytes()).unwrap()
}

#[test]
fn a_box_and_an_outline_mean_the_same_in_all_axes() {
    let _players = keep_players();
    let ell = [[1.0, 2.0], [9.0, 2.0], [9.0, 4.0], [3.0, 4.0], [3.0, 7.0], [1.0, 7.0]];
    for (host, axes) in AXES {
        let (player, convention) = (create(), Convention { axes, scale: 4.0 });
        ok(graftwork_player_set_convention(player, host as u32, convention.scale));
        let mut volume = between(convention.point([1.0, 2.0, 3.0]), convention.point([9.0, 7.0, 5.0]));
        ok(add(player, KEEP_OUT, volume));
        let corners = ell.map(|[x, y]| convention.point([x, y, 99.0]));
        (volume.outline, volume.outline_count) = (corners.as_ptr().cast(), 18);
        ok(add(player, GraftworkZone::Within as u32, volume));

        let (found, z) = (draft(player), (axes != Axes::Canvas).then_some([3.0, 5.0]));
        assert_eq!(found.keep_out[0].outline, [[1.0, 2.0], [9.0, 2.0], [9.0, 7.0], [1.0, 7.0]], "{axes:?}");
        assert_eq!((&found.within[0].outline[..], found.within[0].z, found.keep_out[0].z), (&ell[..], z, z));
    }
}

#[test]
fn a_turned_box_stays_tight_and_a_tilted_one_is_enclosed() {
    let _players = keep_players();
    let player = create();
    let turned = [2.0, 2.0, 0.0, -4.0, 4.0, 0.0, 0.0, 0.0, 2.0, 10.0, 20.0, 1.0];
    let tilted = [2.0, 0.0, 2.0, 0.0, 2.0, 0.0, -2.0, 0.0, 2.0, 0.0, 0.0, 0.0];
    for transform in [turned, tilted] {
        ok(add(player, KEEP_OUT, GraftworkVolume { transform, ..unit_box() }));
    }
    let expected = r#"{"keep_out": [{"outline": [[7, 21], [11, 17], [13, 19], [9, 23]], "z": [0, 2]},
        {"box": [-2, -1, -2, 2, 1, 2]}]}"#;
    assert_eq!(draft(player), guide(expected));
}

#[test]
fn typed_calls_add_to_json_and_rows_come_as_in_textures() {
    let _players = keep_players();
    for (axes, rows) in
        [(GraftworkAxes::Unity, "[[3, 4], [1, 2]]"), (GraftworkAxes::Unreal, "[[1, 2], [3, 4]]")]
    {
        let player = create();
        ok(graftwork_player_set_convention(player, axes as u32, 0.0));
        ok(begin(player, r#"{"faces": {"old": 1}}"#));
        ok(unsafe { graftwork_guide_set_density(player, [1.0, 2.0, 3.0, 4.0].as_ptr(), 4, 2) });
        for index in 0..6 {
            ok(goal(player, GraftworkGoal::from_repr(index).unwrap(), c"a", index.into()));
        }
        let goals = r#""faces": {"old": 1, "a": 0}, "edges": {"a": 1}, "vertices": {"a": 2}, "shapes": 3,
            "weights": {"a": 4}, "limits": {"a": 5}"#;
        assert_eq!(draft(player), guide(&format!(r#"{{"density": {rows}, {goals}}}"#)));
        ok(begin(player, ""));
        assert!(draft(player).is_empty());
    }
}

#[test]
fn a_guided_and_brushed_run_is_the_cores() {
    let _players = keep_players();
    let player = loaded(SOLID, small(2));
    ok(add(player, KEEP_OUT, between([0.0, 0.0, 0.0], [12.0, 30.0, 50.0])));
    ok(graftwork_guide_apply(player));
    ok(graftwork_player_finish(player));
    let mut core = Generator::new(&Rulebook::from_bytes(SOLID).unwrap(), &small(2)).unwrap();
    core.set_guide(&guide(r#"{"keep_out": [{"box": [0, 0, 0, 12, 30, 50]}]}"#)).unwrap();
    core.run();
    assert_eq!(save(player), core.save());

    use graftwork::BrushMode::*;
    for (brush, mode) in
        [(GraftworkBrush::Reroll, Reroll), (GraftworkBrush::Grow, Grow), (GraftworkBrush::Erase, Erase)]
    {
        let before = core.snapshot();
        ok(unsafe {
            graftwork_player_brush(player, brush as u32, &between([5.0, 1.0, 0.0], [55.0, 50.0, 50.0]))
        });
        let region = graftwork::Volume::from_box(&[5.0, 1.0, 0.0, 55.0, 50.0, 50.0]).unwrap();
        core.brush(&graftwork::Brush::new(region, mode)).unwrap();
        assert!(save(player) == core.save() && core.snapshot() != before, "{mode:?}");
    }
}

#[test]
fn bad_guides_and_brushes_say_why_and_change_nothing() {
    let _players = keep_players();
    fails(graftwork_guide_apply(create()), NoGrammar, "no grammar");
    let player = finished(SOLID, small(1));
    let before = save(player);
    fails(begin(player, r#"{"keepout": []}"#), BadGuide, "keepout");
    fails(add(player, 2, unit_box()), BadArgument, "GraftworkZone");
    fails(add(player, 0, GraftworkVolume { cookie: 0, ..unit_box() }), BadArgument, "graftwork_volume_init");
    fails(add(player, 0, between([f32::NAN; 3], [1.0; 3])), BadArgument, "finite");
    fails(add(player, 0, GraftworkVolume { outline_count: 9, ..unit_box() }), NullPointer, "outline");
    let short = GraftworkVolume { outline: [0.0; 6].as_ptr(), outline_count: 6, ..unit_box() };
    fails(add(player, 0, short), BadArgument, "3 corners");
    for columns in [0, 2] {
        fails(
            unsafe { graftwork_guide_set_density(player, [1.0; 3].as_ptr(), 3, columns) },
            BadArgument,
            "rows",
        );
    }
    fails(goal(player, GraftworkGoal::Limit, c"a", 1.5), BadArgument, "whole number");
    fails(goal(player, GraftworkGoal::Face, c"a", f64::NAN), BadArgument, "finite");
    fails(unsafe { graftwork_guide_set_goal(player, 0, null(), 1.0) }, NullPointer, "name");
    assert!(draft(player).is_empty());

    ok(goal(player, GraftworkGoal::Face, c"marzipan", 1.0));
    fails(graftwork_guide_apply(player), BadGuide, "marzipan");
    fails(unsafe { graftwork_player_brush(player, 3, &unit_box()) }, BadArgument, "GraftworkBrush");
    fails(unsafe { graftwork_player_brush(player, 0, &between([-9.0; 3], [-5.0; 3])) }, BadGuide, "outside");
    fails(unsafe { graftwork_player_brush(player, 0, &between([1.0; 3], [1.0; 3])) }, BadGuide, "no area");
    assert_eq!(save(player), before);
}
