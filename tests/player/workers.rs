//! Generating on another thread.

use std::thread;

use graftwork::player::{Event, State};

use crate::{AMPLE, CAMP, ENDLESS, FRAME, SMALL, drawing, events, expected, loaded};

#[test]
fn a_frame_takes_back_a_finished_workers_drawing() {
    let mut player = loaded(CAMP, SMALL);
    player.start_worker().unwrap();
    assert_eq!(player.status().state, State::Working);
    while !player.update(FRAME, AMPLE) {
        assert_eq!(player.status().progress.ending, None);
        thread::yield_now();
    }
    assert_eq!((player.status().state, drawing(&mut player)), (State::Finished, expected(CAMP, SMALL)));
    assert!(matches!(events(&mut player)[..], [Event::Loaded(_), Event::Finished(..)]));
}

#[test]
fn progress_can_be_read_and_cancelling_keeps_the_work() {
    let mut player = loaded(CAMP, ENDLESS);
    player.start_worker().unwrap();
    while player.status().progress.steps < 50 {
        thread::yield_now();
    }
    assert!(drawing(&mut player).edges.is_empty());
    player.cancel();
    let status = player.status();
    assert!(status.state == State::Paused && status.progress.steps >= 50);
    let steps = Some(status.progress.steps);
    assert_eq!(drawing(&mut player), expected(CAMP, graftwork::Settings { steps, ..SMALL }));
}

#[test]
fn resetting_loading_and_dropping_stop_a_worker_that_would_never_end() {
    let mut player = loaded(CAMP, ENDLESS);
    player.start_worker().unwrap();
    player.reset();
    assert_eq!((player.status().state, player.status().progress.steps), (State::Paused, 0));
    player.start_worker().unwrap();
    player.load("again", CAMP).unwrap();
    assert_eq!(player.status().state, State::Paused);
    player.start_worker().unwrap();
    drop(player);
}
