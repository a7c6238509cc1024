//! Workers, and hosts with several threads.

use std::thread;

use super::*;

#[test]
fn each_thread_has_its_own_last_error() {
    fails(graftwork_player_play(GraftworkPlayer::default()), BadHandle, "null");
    let other = thread::spawn(|| {
        assert_eq!(error(), "");
        fails(graftwork_version_check(0, 0), WrongVersion, "ABI");
    });
    other.join().unwrap();
    ok(graftwork_version_check(GRAFTWORK_ABI_MAJOR, 0));
    assert!(error().contains("null"));
}

#[test]
fn players_live_and_work_while_another_is_in_a_call() {
    let _players = keep_players();
    // With a lock that all players share, this would never return.
    ok(with_entry(create(), |_| {
        thread::scope(|scope| {
            for seed in 1..=4 {
                scope.spawn(move || {
                    let player = finished(SOLID, small(seed));
                    assert!(save(player) == core_run(SOLID, small(seed)).save());
                    ok(graftwork_player_destroy(player));
                });
            }
        });
        Result::Ok(())
    }));
}

#[test]
fn threads_that_share_a_player_take_turns() {
    let _players = keep_players();
    let settings = Settings { steps: Some(200), ..small(1) };
    let player = loaded(FLAT, settings);
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| (0..50).for_each(|_| ok(graftwork_player_step(player))));
        }
    });
    assert_eq!(status(player).steps, 200);
    ok(graftwork_player_finish(player));
    assert!(save(player) == core_run(FLAT, settings).save());
}

#[test]
fn of_threads_that_use_and_destroy_one_player_just_one_destroys_it() {
    let _players = keep_players();
    for _ in 0..20 {
        let player = loaded(FLAT, endless());
        let use_and_destroy = move || {
            assert!(matches!(graftwork_player_start_worker(player), Ok | BadHandle));
            graftwork_player_destroy(player)
        };
        let mut results =
            [(); 3].map(|()| thread::spawn(use_and_destroy)).map(|thread| thread.join().unwrap());
        results.sort_by_key(|&result| result as u32);
        assert_eq!(results, [Ok, BadHandle, BadHandle]);
    }
}

#[test]
fn a_worker_shows_progress_and_keeps_its_work_when_cancelled() {
    let _players = keep_players();
    let player = loaded(FLAT, endless());
    ok(graftwork_player_start_worker(player));
    while status(player).steps == 0 {
        thread::yield_now();
    }
    let working = status(player);
    ok(graftwork_player_cancel(player));
    let cancelled = status(player);
    assert_eq!((working.state, cancelled.state), (GraftworkState::Working, GraftworkState::Paused));
    assert!(cancelled.steps >= working.steps && cancelled.revision > working.revision);
}
