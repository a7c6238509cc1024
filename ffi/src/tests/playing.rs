//! The controls, playlists, events and counts.

use graftwork::Rejection;
use graftwork::player::Player;

use super::*;

/// Each event's kind, file and line.
fn events(player: GraftworkPlayer) -> Vec<(GraftworkEventKind, String, String)> {
    let take = || get(|event| unsafe { graftwork_player_take_event(player, event) }).kind;
    let kinds = std::iter::repeat_with(take).take_while(|&kind| kind != GraftworkEventKind::None);
    kinds
        .map(|kind| (kind, text(player, GraftworkText::EventFile, 0), text(player, GraftworkText::Event, 0)))
        .collect()
}

#[test]
fn every_way_of_playing_gives_the_cores_drawing() {
    let _players = keep_players();
    let ways: [fn(GraftworkPlayer) -> GraftworkResult; 4] = [
        |player| graftwork_player_finish(player),
        |player| graftwork_player_step(player),
        |player| {
            ok(graftwork_player_play(player));
            graftwork_player_update(player, 0.016, 0.0)
        },
        |player| {
            ok(graftwork_player_start_worker(player));
            graftwork_player_update(player, 0.016, 0.0)
        },
    ];
    for grammar in [SOLID, FLAT] {
        let (player, expected) = (loaded(grammar, small(5)), core_run(grammar, small(5)).save());
        for way in ways {
            ok(graftwork_player_reset(player));
            assert_eq!(status(player).steps, 0);
            while status(player).state != GraftworkState::Finished {
                ok(way(player));
            }
            assert!(save(player) == expected);
        }
    }
}

#[test]
fn the_pace_sets_the_steps_of_an_update_until_paused() {
    let _players = keep_players();
    let player = loaded(FLAT, endless());
    ok(graftwork_player_set_pace(player, 16.0, 0.0));
    ok(graftwork_player_play(player));
    let before = status(player);
    ok(graftwork_player_update(player, 0.125, f64::MAX));
    ok(graftwork_player_pause(player));
    ok(graftwork_player_update(player, 0.125, f64::MAX));
    let after = status(player);
    assert_eq!(
        (before.state, after.state, after.steps),
        (GraftworkState::Playing, GraftworkState::Paused, 2)
    );
    assert!(after.revision > before.revision);
}

#[test]
fn a_step_is_named_and_shown_as_the_core_has_it() {
    let _players = keep_players();
    let (player, mut core) = (loaded(SOLID, endless()), Player::default());
    core.configure(endless()).unwrap();
    core.load("test", SOLID).unwrap();
    let action = || get(|action| unsafe { graftwork_step_get_action(player, action) });
    for _ in 0..40 {
        ok(graftwork_player_step(player));
        let step = core.step().unwrap();
        assert_eq!(action(), Some(step.action).into());
        assert_eq!(text(player, GraftworkText::Step, 0), step.description);
        assert_eq!(filled!(array, graftwork_step_get_laid(player)), step.laid.concat().concat());
        assert_eq!(filled!(array, graftwork_step_get_lifted(player)), step.lifted.concat().concat());
    }
    ok(graftwork_player_reset(player));
    assert_eq!(action().kind, GraftworkActionKind::None);
    assert!(filled!(array, graftwork_step_get_laid(player)).is_empty());
}

#[test]
fn a_saved_run_goes_on_in_another_player_with_its_settings() {
    let _players = keep_players();
    let settings = Settings { steps: Some(60), size: Some([20.0, 14.0, 0.0]), ..small(3) };
    let (first, second) = (loaded(FLAT, settings), loaded(FLAT, small(9)));
    (0..20).for_each(|_| ok(graftwork_player_step(first)));
    let saved = save(first);
    ok(unsafe { graftwork_player_resume(second, saved.as_ptr(), saved.len()) });
    assert_eq!(get(|found| unsafe { graftwork_player_get_settings(second, found) }), settings.into());
    ok(graftwork_player_finish(second));
    assert!(save(second) == core_run(FLAT, settings).save());
    assert_eq!((status(second).ending, status(second).progress), (GraftworkEnding::Steps, 1.0));
}

#[test]
fn a_playlist_cycles_and_reports_a_broken_file() {
    use GraftworkEventKind::*;
    let _players = keep_players();
    let folder =
        [(c"c.JSON", FLAT), (c"b.json", b"{"), (c"a.graft", FLAT), (c".a.json", FLAT), (c"a.png", b"")];
    let files: Vec<_> = folder
        .iter()
        .map(|(name, bytes)| GraftworkFile { name: name.as_ptr(), bytes: bytes.as_ptr(), size: bytes.len() })
        .filter(|file| get(|flag| unsafe { graftwork_file_is_grammar(file.name, flag) }) == 1)
        .collect();
    let player = create();
    ok(unsafe { graftwork_player_load_playlist(player, files.as_ptr(), files.len()) });
    assert_eq!(status(player).playlist_length, 3);
    ok(graftwork_player_set_pace(player, 0.0, 5.0));
    ok(graftwork_player_play(player));
    for (elapsed, place) in [(0.0, 0), (4.0, 0), (1.0, 1)] {
        ok(graftwork_player_update(player, elapsed, f64::MAX));
        assert_eq!(status(player).playlist_index, place);
    }
    ok(graftwork_player_load_next(player));

    let events = events(player);
    let seen: Vec<_> = events.iter().map(|(kind, file, _)| (*kind, file.as_str())).collect();
    assert_eq!(
        seen,
        [(Loaded, "a.graft"), (Finished, ""), (Skipped, "b.json"), (Loaded, "c.JSON"), (Loaded, "a.graft")]
    );
    assert!(events[2].2.starts_with("Skipped b.json: "));
}

#[test]
fn a_run_that_ends_early_says_why() {
    let _players = keep_players();
    let settings = Settings { size: Some([3.0, 3.0, 0.0]), edges: Some(5000), ..small(1) };
    let (player, core) = (finished(FLAT, settings), core_run(FLAT, settings));
    let why = core.shortfall().unwrap().to_string();
    assert_eq!(status(player).ending, core.ending().unwrap().into());
    assert_eq!(text(player, GraftworkText::Shortfall, 0), why);
    assert!(events(player).last().unwrap().2.contains(&why));
}

#[test]
fn tallies_account_for_every_attempt() {
    let _players = keep_players();
    let (player, core) = (finished(SOLID, small(2)), core_run(SOLID, small(2)));
    let tallies = filled!(array, graftwork_player_get_tallies(player));
    assert_eq!(tallies.iter().map(|tally| tally.tries).sum::<u64>(), status(player).attempts);
    assert_eq!(tallies.iter().map(|tally| tally.successes).sum::<u64>(), status(player).steps);
    let reasons = [
        (GraftworkRejection::NoMatch, Rejection::NoMatch),
        (GraftworkRejection::NoPartner, Rejection::NoPartner),
        (GraftworkRejection::NoHost, Rejection::NoHost),
        (GraftworkRejection::Lengths, Rejection::Lengths),
        (GraftworkRejection::NoRoom, Rejection::NoRoom),
        (GraftworkRejection::Crossing, Rejection::Crossing),
        (GraftworkRejection::Misplaced, Rejection::Misplaced),
    ];
    for (index, expected) in core.stats().tallies.iter().enumerate() {
        assert_eq!(
            text(player, GraftworkText::Tally, index as u32),
            core.rulebook().describe(expected.action)
        );
        for (ours, theirs) in reasons {
            assert_eq!(tallies[index].rejections[ours as usize], expected.rejected(theirs));
            assert_eq!(text(player, GraftworkText::Rejection, ours as u32), theirs.name());
        }
    }
}

#[test]
fn every_builtin_is_listed_and_loads() {
    let _players = keep_players();
    let player = create();
    assert_eq!(get(|count| unsafe { graftwork_builtin_count(count) }) as usize, builtin::ALL.len());
    for (index, expected) in (0..).zip(builtin::ALL) {
        let name = filled!(array, graftwork_builtin_get_name(index));
        ok(unsafe { graftwork_player_load_builtin(player, name.as_ptr()) });
        assert_eq!(text(player, GraftworkText::Name, 0), expected.name);
        assert_eq!(
            filled!(string, graftwork_builtin_get_description(index)),
            text(player, GraftworkText::Description, 0)
        );
        assert!(filled!(array, graftwork_builtin_get_source(index)) == expected.source.as_bytes());
    }
}

#[test]
fn a_run_of_an_earlier_default_grammar_resumes_on_the_default_one() {
    let _players = keep_players();
    assert_eq!(filled!(string, graftwork_builtin_get_name(0)), builtin::DEFAULT.name);
    for name in [c"village", c"city"] {
        let (old, new) = (create(), create());
        ok(unsafe { graftwork_player_set_settings(old, &small(3).into()) });
        ok(unsafe { graftwork_player_load_builtin(old, name.as_ptr()) });
        (0..5).for_each(|_| ok(graftwork_player_step(old)));
        let run = save(old);
        ok(unsafe { graftwork_player_load_builtin(new, null()) });
        ok(unsafe { graftwork_player_resume(new, run.as_ptr(), run.len()) });
        [old, new].into_iter().for_each(|player| ok(graftwork_player_finish(player)));
        assert!(save(new) == save(old));
    }
}
