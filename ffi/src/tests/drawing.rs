//! Meshes, lines and faces come out as the core has them.

use graftwork::mesh::{Convention, Mesh};

use super::*;

fn mesh_info(player: GraftworkPlayer) -> GraftworkMeshInfo {
    get(|info| unsafe { graftwork_mesh_get_info(player, info) })
}

fn assert_same_mesh(player: GraftworkPlayer, mesh: &Mesh) {
    let info = mesh_info(player);
    assert_eq!(
        [info.surface_count, info.line_count],
        [mesh.surfaces.len() as u32, mesh.lines.segments.len() as u32]
    );
    assert_eq!(filled!(array, graftwork_lines_get_positions(player)), mesh.lines.positions.concat());
    assert_eq!(filled!(array, graftwork_lines_get_indices(player)), mesh.lines.segments.concat());
    for (index, surface) in (0..).zip(&mesh.surfaces) {
        let (vertex_count, triangle_count) = (surface.positions.len() as u32, surface.triangles.len() as u32);
        let info = get(|info| unsafe { graftwork_surface_get_info(player, index, info) });
        assert_eq!(info, GraftworkSurfaceInfo { vertex_count, triangle_count, color: surface.color });
        assert_eq!(text(player, GraftworkText::Surface, index), surface.name);
        assert_eq!(
            filled!(array, graftwork_surface_get_positions(player, index)),
            surface.positions.concat()
        );
        assert_eq!(filled!(array, graftwork_surface_get_normals(player, index)), surface.normals.concat());
        assert_eq!(filled!(array, graftwork_surface_get_uvs(player, index)), surface.uvs.concat());
        assert_eq!(filled!(array, graftwork_surface_get_indices(player, index)), surface.triangles.concat());
        assert_eq!(filled!(array, graftwork_surface_get_source_faces(player, index)), surface.source_faces);
    }
}

#[test]
fn meshes_match_the_core_in_every_convention() {
    let _players = keep_players();
    for grammar in [SOLID, FLAT] {
        let (player, core) = (finished(grammar, small(4)), core_run(grammar, small(4)));
        let mesh = Mesh::new(core.rulebook().grammar(), &core.snapshot());
        assert!(!mesh.surfaces.is_empty());
        for (ours, axes) in AXES {
            for (scale, convention) in [(0.0, axes.into()), (2.5, Convention { axes, scale: 2.5 })] {
                ok(graftwork_player_set_convention(player, ours as u32, scale));
                assert_same_mesh(player, &mesh.clone().converted(convention));
                assert_eq!(mesh_info(player).far_corner, convention.point(core.snapshot().size));
            }
        }
    }
}

#[test]
fn a_run_that_has_not_begun_has_an_empty_mesh() {
    let _players = keep_players();
    assert_same_mesh(loaded(SOLID, small(1)), &Mesh::default());
}

#[test]
fn a_triangle_leads_to_its_face_its_type_and_its_corners() {
    let _players = keep_players();
    let player = finished(SOLID, small(4));
    ok(graftwork_player_set_convention(player, GraftworkAxes::Unreal as u32, 0.0));
    let faces = filled!(array, graftwork_mesh_get_faces(player));
    let types = filled!(array, graftwork_grammar_get_face_types(player));
    assert!(!faces.is_empty() && faces.len() == mesh_info(player).face_count as usize);
    for surface in 0..mesh_info(player).surface_count {
        let positions = filled!(array, graftwork_surface_get_positions(player, surface));
        let normals = filled!(array, graftwork_surface_get_normals(player, surface));
        let indices = filled!(array, graftwork_surface_get_indices(player, surface));
        let color = get(|info| unsafe { graftwork_surface_get_info(player, surface, info) }).color;
        let sources = filled!(array, graftwork_surface_get_source_faces(player, surface));
        for (triangle, source) in indices.chunks(3).zip(sources) {
            let (GraftworkFace { face_type, loop_count }, at) =
                (faces[source as usize], triangle[0] as usize * 3);
            let normal = normals[at..at + 3].try_into().unwrap();
            assert_eq!(types[face_type as usize], GraftworkFaceTypeInfo { normal, color });
            assert_eq!(
                text(player, GraftworkText::FaceTypeSurface, face_type),
                text(player, GraftworkText::Surface, surface)
            );
            let mut loops =
                (0..loop_count).map(|index| filled!(array, graftwork_face_get_loop(player, source, index)));
            assert!(loops.any(|corners| corners.chunks(3).any(|corner| corner == &positions[at..at + 3])));
        }
    }
}

#[test]
fn a_grammar_describes_itself_before_a_run() {
    let _players = keep_players();
    let titled = str::from_utf8(FLAT).unwrap().replacen('{', r#"{ "name": "Jardín","#, 1);
    let (player, rulebook) = (loaded(titled.as_bytes(), small(1)), Rulebook::from_bytes(FLAT).unwrap());
    let (info, grammar) =
        (get(|info| unsafe { graftwork_grammar_get_info(player, info) }), rulebook.grammar());
    assert_eq!((info.dims, info.default_size), (2, grammar.defaults.size));
    assert_eq!(info.warning_count as usize, rulebook.warnings().len());
    assert_eq!(text(player, GraftworkText::Title, 0), "Jardín");
    let names = (0..info.face_type_count).map(|index| text(player, GraftworkText::FaceType, index));
    assert!(names.eq(grammar.faces.iter().map(|kind| kind.name.clone())));
    assert_eq!(text(player, GraftworkText::FaceTypeSurface, grammar.background as u32), "");
}
