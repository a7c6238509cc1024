//! Each kind of bad argument is refused with its code and its name, and changes nothing.

use super::*;

#[test]
fn null_and_misaligned_pointers() {
    let _players = keep_players();
    let (player, name) = (finished(SOLID, small(1)), c"name".as_ptr());
    let nameless = GraftworkFile { name: null(), bytes: null(), size: 0 };
    unsafe {
        fails(graftwork_player_create(0, 0.0, null_mut()), NullPointer, "`player`");
        fails(graftwork_settings_init(null_mut()), NullPointer, "`settings`");
        fails(graftwork_player_set_settings(player, null()), NullPointer, "`settings`");
        fails(graftwork_player_get_status(player, null_mut()), NullPointer, "`status`");
        fails(graftwork_mesh_get_info(player, null_mut()), NullPointer, "`info`");
        fails(graftwork_player_load(player, null(), FLAT.as_ptr(), FLAT.len()), NullPointer, "`name`");
        fails(graftwork_player_load(player, name, null(), 1), NullPointer, "`bytes`");
        fails(graftwork_player_load(player, name, FLAT.as_ptr(), usize::MAX), BadArgument, "`bytes`");
        fails(graftwork_player_load_playlist(player, null(), 1), NullPointer, "`files`");
        fails(graftwork_player_load_playlist(player, &nameless, 1), NullPointer, "`files[0].name`");
        fails(graftwork_player_resume(player, null(), 1), NullPointer, "`bytes`");
        fails(graftwork_player_save(player, null_mut(), 0, null_mut()), NullPointer, "`count`");
        fails(graftwork_player_save(player, null_mut(), 9, &mut 0), NullPointer, "`buffer`");
        fails(graftwork_builtin_count([0_u32; 2].as_mut_ptr().byte_add(1)), BadArgument, "aligned");
        fails(graftwork_player_take_event(player, null_mut()), NullPointer, "`event`");
        assert_eq!(get(|event| graftwork_player_take_event(player, event)).kind, GraftworkEventKind::Loaded);
        ok(graftwork_lines_get_indices(player, null_mut(), 0, null_mut()));
    }
}

#[test]
fn a_short_buffer_gets_the_size_and_nothing_else() {
    let _players = keep_players();
    let (player, mut buffer, mut count) = (loaded(FLAT, small(1)), [b'#'; 6], 0);
    let mut read = |capacity| {
        let (text, start) = (GraftworkText::Name as u32, buffer.as_mut_ptr().cast());
        (unsafe { graftwork_player_get_text(player, text, 0, start, capacity, &mut count) }, count, buffer)
    };
    assert_eq!(read(4), (ShortBuffer, 5, *b"######"));
    assert_eq!(read(5), (Ok, 5, *b"test\0#"));
}

#[test]
fn enum_values_and_indices_out_of_range() {
    let _players = keep_players();
    let (player, far) = (finished(SOLID, small(1)), u32::MAX);
    let mut created = player;
    unsafe {
        fails(graftwork_player_create(6, 0.0, &mut created), BadArgument, "axes 6");
        fails(graftwork_player_set_convention(player, far, 1.0), BadArgument, "axes");
        fails(graftwork_builtin_get_name(far, null_mut(), 0, &mut 0), BadArgument, "built-in");
        fails(graftwork_surface_get_uvs(player, far, null_mut(), 0, &mut 0), BadArgument, "surface");
        fails(graftwork_face_get_loop(player, far, 0, null_mut(), 0, &mut 0), BadArgument, "face");
        fails(graftwork_face_get_loop(player, 0, far, null_mut(), 0, &mut 0), BadArgument, "loop");
        fails(graftwork_player_get_text(player, far, 0, null_mut(), 0, &mut 0), BadArgument, "GraftworkText");
        use GraftworkText::*;
        for text in [Rejection, Warning, Tally, Surface, FaceType, FaceTypeSurface] {
            let result = graftwork_player_get_text(player, text as u32, far, null_mut(), 0, &mut 0);
            fails(result, BadArgument, "there are only");
        }
    }
    assert_eq!(created, GraftworkPlayer::default());
}

#[test]
fn strings_that_are_not_utf8() {
    let _players = keep_players();
    let (player, name) = (create(), c"caf\xe9.json".as_ptr());
    unsafe {
        fails(graftwork_player_load(player, name, FLAT.as_ptr(), FLAT.len()), BadArgument, "UTF-8");
        fails(graftwork_player_load_builtin(player, name), BadArgument, "UTF-8");
        fails(graftwork_file_is_grammar(name, &mut 0), BadArgument, "UTF-8");
    }
}

#[test]
fn a_zero_byte_does_not_cut_a_string_short() {
    assert_eq!(crate::error::c_string("a\0b").to_str().unwrap(), "a\u{fffd}b");
}

#[test]
fn times_scales_and_sizes_that_are_negative_or_not_finite() {
    let _players = keep_players();
    let player = loaded(FLAT, small(1));
    ok(graftwork_player_play(player));
    let before = status(player);
    for bad in [f64::NAN, -1.0, f64::INFINITY] {
        fails(graftwork_player_update(player, bad, 0.0), BadArgument, "elapsed");
        fails(graftwork_player_update(player, 0.0, bad), BadArgument, "budget");
        fails(graftwork_player_set_pace(player, bad, 0.0), BadArgument, "speed");
        fails(graftwork_player_set_pace(player, 0.0, bad), BadArgument, "dwell");
        fails(graftwork_player_set_convention(player, 0, bad as f32), BadArgument, "scale");
        let settings = Settings { size: Some([9.0, bad, 9.0]), ..small(1) }.into();
        fails(unsafe { graftwork_player_set_settings(player, &settings) }, BadArgument, "size");
    }
    assert_eq!(status(player), before);
    ok(graftwork_player_update(player, f64::MAX, f64::MAX));
    assert_eq!(status(player).state, GraftworkState::Finished);
}

#[test]
fn bad_settings_grammars_and_saves_leave_the_run_alone() {
    let _players = keep_players();
    let (player, foreign) = (finished(FLAT, small(1)), save(finished(SOLID, small(1))));
    let before = save(player);
    unsafe {
        let zeroed = GraftworkSettings::default();
        fails(graftwork_player_set_settings(player, &zeroed), BadArgument, "graftwork_settings_init");
        let huge = GraftworkSettings { edges: u32::MAX, ..get(|settings| graftwork_settings_init(settings)) };
        fails(graftwork_player_set_settings(player, &huge), BadSettings, "edges");
        fails(load(player, &FLAT[..FLAT.len() / 2]), BadGrammar, "test: ");
        fails(graftwork_player_load(player, c"empty".as_ptr(), null(), 0), BadGrammar, "empty: ");
        fails(graftwork_player_load_playlist(player, null(), 0), BadGrammar, "no .graft");
        fails(graftwork_player_load_next(player), BadGrammar, "playlist");
        fails(graftwork_player_resume(player, before.as_ptr(), before.len() / 2), BadSave, ": ");
        fails(graftwork_player_resume(player, foreign.as_ptr(), foreign.len()), BadSave, ": ");
    }
    assert!(save(player) == before);
}

#[test]
fn an_empty_player_can_be_polled_but_not_run() {
    let _players = keep_players();
    let player = create();
    for control in
        [graftwork_player_play, graftwork_player_step, graftwork_player_finish, graftwork_player_start_worker]
    {
        fails(control(player), NoGrammar, "no grammar");
    }
    for control in [graftwork_player_pause, graftwork_player_reset, graftwork_player_cancel] {
        ok(control(player));
    }
    fails(unsafe { graftwork_mesh_get_faces(player, null_mut(), 0, &mut 0) }, NoGrammar, "no grammar");
    ok(graftwork_player_update(player, 0.016, 0.002));
    assert_eq!((status(player).state, &*text(player, GraftworkText::Name, 0)), (GraftworkState::Empty, ""));
}
