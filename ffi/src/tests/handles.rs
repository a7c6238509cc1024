//! Versions, layouts, the life of a handle, and panics.

use super::*;
use crate::{learner::*, learning::*, parts::*};

#[test]
fn the_version_check_names_both_versions() {
    let (major, minor) = (GRAFTWORK_ABI_MAJOR, GRAFTWORK_ABI_MINOR);
    ok(graftwork_version_check(major, minor));
    fails(graftwork_version_check(major + 1, 0), WrongVersion, &format!("ABI {}.0", major + 1));
    fails(graftwork_version_check(major, minor + 1), WrongVersion, &format!("ABI {major}.{minor}"));
    assert!(error().contains(unsafe { CStr::from_ptr(graftwork_version_get()) }.to_str().unwrap()));
}

#[test]
fn structs_keep_their_sizes_within_a_major_version() {
    let sizes = [
        size_of::<GraftworkPlayer>(),
        size_of::<GraftworkSettings>(),
        size_of::<GraftworkStatus>(),
        size_of::<GraftworkEvent>(),
        size_of::<GraftworkAction>(),
        size_of::<GraftworkTally>(),
        size_of::<GraftworkMeshInfo>(),
        size_of::<GraftworkSurfaceInfo>(),
        size_of::<GraftworkGrammarInfo>(),
        size_of::<GraftworkFaceTypeInfo>(),
        size_of::<GraftworkFace>(),
        size_of::<GraftworkLearner>(),
        size_of::<GraftworkLearnerOptions>(),
        size_of::<GraftworkPart>(),
        size_of::<GraftworkLearnerStatus>(),
        size_of::<GraftworkReport>(),
    ];
    assert_eq!(
        (GRAFTWORK_ABI_MAJOR, sizes),
        (1, [8, 48, 64, 8, 16, 88, 40, 24, 40, 28, 8, 8, 40, 136, 8, 40])
    );
}

#[test]
fn null_stale_and_made_up_handles_are_errors() {
    let _players = keep_players();
    fails(graftwork_player_play(GraftworkPlayer::default()), BadHandle, "null");
    fails(graftwork_player_destroy(GraftworkPlayer::default()), BadHandle, "null");

    let old = create();
    ok(graftwork_player_destroy(old));
    let new = create();
    for id in [old.id, new.id ^ (1 << 32), u64::MAX] {
        fails(graftwork_player_check(GraftworkPlayer { id }), BadHandle, "destroyed");
        fails(graftwork_player_destroy(GraftworkPlayer { id }), BadHandle, "destroyed");
    }
    ok(graftwork_player_check(new));
}

#[test]
fn a_panic_poisons_its_player_alone_which_can_still_be_destroyed() {
    let _players = keep_players();
    let (victim, bystander) = (loaded(FLAT, endless()), loaded(FLAT, small(1)));
    ok(graftwork_player_start_worker(victim));
    fails(with_entry(victim, |_| panic!("on purpose, {victim:?}")), Panicked, "on purpose");
    fails(graftwork_player_check(victim), Poisoned, "destroy it");
    fails(graftwork_player_step(victim), Poisoned, "destroy it");
    ok(graftwork_player_finish(bystander));
    ok(graftwork_player_destroy(victim));
    fails(graftwork_player_check(victim), BadHandle, "destroyed");
}

#[test]
fn shutting_down_ends_every_player_learner_and_worker() {
    let _players = ALL_PLAYERS.write().unwrap_or_else(PoisonError::into_inner);
    let old = [create(), loaded(FLAT, endless()), loaded(SOLID, endless())];
    fails(with_entry(old[0], |_| panic!("on purpose")), Panicked, "on purpose");
    old[1..].iter().for_each(|&player| ok(graftwork_player_start_worker(player)));
    let learner = learning::busy_learner();
    ok(graftwork_library_shutdown());
    fails(graftwork_learner_cancel(learner), BadHandle, "destroyed");

    let new = old.map(|_| create());
    old.into_iter().for_each(|player| fails(graftwork_player_check(player), BadHandle, "destroyed"));
    new.into_iter().for_each(|player| ok(graftwork_player_check(player)));
}
