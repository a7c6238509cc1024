use graftwork::dress::Dressed;
use graftwork::grammar::dressing::Dressing;

use super::*;
use crate::dressing::*;

const PROPS: &str = r#"{"decorations": [{"faces": "*", "scatter": 0.02,
    "all": [{"place": "rock"}, {"place": "tree"}, {"place": "mine"}]}]}"#;

fn dress(player: GraftworkPlayer, json: &str) -> GraftworkResult {
    unsafe { graftwork_player_set_dressing(player, json.as_ptr(), json.len()) }
}

fn props(player: GraftworkPlayer) -> Vec<GraftworkProp> {
    filled!(array, graftwork_mesh_get_props(player))
}

#[test]
fn props_and_their_meshes_are_the_cores_in_all_axes() {
    let _players = keep_players();
    let (player, core) = (finished(SOLID, small(1)), core_run(SOLID, small(1)));
    ok(dress(player, PROPS));
    let dressed = core.rulebook().with_dressing(Dressing::from_bytes(PROPS.as_bytes()).unwrap()).unwrap();
    for (host, axes) in AXES {
        ok(graftwork_player_set_convention(player, host as u32, 0.0));
        let expected = Dressed::in_convention(dressed.grammar(), &core.snapshot(), core.guide(), axes.into());
        let (expected, found) = (expected.unwrap().instances, props(player));
        assert_eq!((expected.len(), found.len()), (3, 3));
        for (index, (expected, prop)) in (0..).zip(expected.iter().zip(found)) {
            assert_eq!(text(player, GraftworkText::Prop, index), expected.name);
            let copies = filled!(array, graftwork_prop_get_instances(player, index));
            let transforms =
                expected.transforms.iter().map(|each| (each.position, each.rotation, each.scale));
            assert!(copies.iter().map(|each| (each.position, each.rotation, each.scale)).eq(transforms));
            let surfaces = expected.mesh.clone().unwrap_or_default().surfaces;
            assert_eq!(
                [prop.instance_count, prop.surface_count],
                [copies.len() as u32, surfaces.len() as u32]
            );
            for (number, surface) in (prop.first_surface..).zip(surfaces) {
                let positions = filled!(array, graftwork_surface_get_positions(player, number));
                assert_eq!(positions, surface.positions.as_flattened());
                assert_eq!(text(player, GraftworkText::Surface, number), surface.name);
            }
        }
    }
    assert_eq!(GRAFTWORK_NO_FACE, graftwork::mesh::NO_FACE);
}

#[test]
fn a_dressing_changes_no_run_and_a_bad_one_changes_nothing() {
    let _players = keep_players();
    fails(dress(create(), PROPS), NoGrammar, "no grammar");
    let player = loaded(SOLID, small(1));
    for _ in 0..3 {
        ok(dress(player, PROPS));
        ok(graftwork_player_step(player));
    }
    ok(graftwork_player_finish(player));
    fails(dress(player, &PROPS.replace('*', "marzipan")), BadDressing, "marzipan");
    fails(unsafe { graftwork_prop_get_instances(player, 3, null_mut(), 0, &mut 0) }, BadArgument, "only 3");
    assert_eq!(text(player, GraftworkText::Undressed, 0), "");

    ok(dress(player, &PROPS.replace("0.02", "1e5")));
    assert!(props(player).is_empty() && !text(player, GraftworkText::Undressed, 0).is_empty());
    ok(dress(player, ""));
    assert!(props(player).is_empty());
    assert_eq!(save(player), core_run(SOLID, small(1)).save());
}

#[test]
fn an_extruded_drawing_has_walls_and_no_lines() {
    let _players = keep_players();
    let player = finished(FLAT, small(1));
    ok(dress(player, r#"{"extrude": {"walls": [{"height": 3}]}}"#));
    let info = get(|info| unsafe { graftwork_mesh_get_info(player, info) });
    let positions =
        (0..info.surface_count).flat_map(|s| filled!(array, graftwork_surface_get_positions(player, s)));
    assert_eq!((info.line_count, positions.skip(2).step_by(3).fold(0.0, f32::max)), (0, 3.0));
}
