//! Load, play, pause, step, reset, save and resume.

use std::time::Duration;

use graftwork::player::{Event, Player, State};
use graftwork::{Action, Ending, Settings, Snapshot};

use crate::{AMPLE, CAMP, ENDLESS, FRAME, GARDENS, SMALL, drawing, events, expected, loaded};

#[test]
fn a_player_with_no_grammar_ignores_its_controls() {
    let mut player = Player::default();
    player.play();
    player.finish();
    player.reset();
    assert!(player.step().is_none() && !player.update(FRAME, AMPLE) && !player.next_grammar());
    assert!(player.view().is_none() && player.save().is_err() && player.start_worker().is_err());
    assert_eq!(player.status().state, State::Empty);
}

#[test]
fn any_mix_of_controls_gives_the_drawing_of_one_call() {
    let mut player = loaded(CAMP, SMALL);
    (0..10).for_each(|_| assert!(player.step().is_some()));
    player.play();
    (0..10).for_each(|_| _ = player.update(FRAME, Duration::ZERO));
    let saved = player.save().unwrap();
    let mut player = loaded(CAMP, Settings::default());
    player.resume(&saved).unwrap();
    player.start_worker().unwrap();
    player.cancel();
    player.finish();
    assert_eq!(drawing(&mut player), expected(CAMP, SMALL));
    assert_eq!(events(&mut player), [Event::Loaded("test".into()), Event::Finished(Ending::Steps, None)]);
    assert_eq!(player.status().state, State::Finished);
}

#[test]
fn only_playing_moves_a_run_and_a_spent_budget_ends_the_frame() {
    let mut player = loaded(GARDENS, ENDLESS);
    assert!(!player.update(FRAME, AMPLE));
    player.play();
    assert!(player.update(FRAME, Duration::ZERO));
    assert!((1..=8).contains(&player.status().progress.attempts));
    player.pause();
    let paused = player.status();
    assert!(!player.update(FRAME, AMPLE));
    assert_eq!((player.status(), paused.state), (paused, State::Paused));
}

#[test]
fn speed_is_in_steps_per_second_and_a_hitch_is_not_made_up_for() {
    let mut player = loaded(GARDENS, ENDLESS);
    player.pace.speed = Some(8.0);
    player.play();
    (0..160).for_each(|_| _ = player.update(Duration::from_micros(31_250), AMPLE));
    assert_eq!(player.status().progress.steps, 40);
    player.update(Duration::from_secs(60), AMPLE);
    assert_eq!(player.status().progress.steps, 43);
}

#[test]
fn a_step_names_its_rule_and_accounts_for_every_edge_that_changed() {
    let segments = |drawing: &Snapshot| -> Vec<_> {
        let at = |vertex: u32| drawing.vertices[vertex as usize].at.map(|x| x as f32);
        drawing.edges.iter().map(|edge| [at(edge.from), at(edge.to)]).collect()
    };
    let mut player = loaded(GARDENS, SMALL);
    assert_eq!(player.step().unwrap().description, "lay the ground");
    let mut edges = segments(&drawing(&mut player));
    while let Some(step) = player.step().cloned() {
        assert_eq!(matches!(step.action, Action::Rewrite { .. }), step.description.contains(" > "));
        edges.retain(|edge| !step.lifted.contains(edge));
        edges.extend(&step.laid);
        let after = segments(&drawing(&mut player));
        assert!(edges.len() == after.len() && after.iter().all(|edge| edges.contains(edge)));
    }
    assert_eq!(player.status().progress.steps, 150);
}

#[test]
fn reset_and_playing_a_finished_run_start_again() {
    let mut player = loaded(GARDENS, SMALL);
    player.finish();
    player.play();
    assert_eq!((player.status().state, player.status().progress.steps), (State::Playing, 0));
    player.step();
    let before = player.status().revision;
    player.reset();
    assert!(player.status().revision > before && player.last_step().is_none());
    assert!(player.view().unwrap().mesh.surfaces.is_empty());
}

#[test]
fn a_call_that_fails_changes_nothing() {
    let mut player = loaded(GARDENS, SMALL);
    player.finish();
    let before = (player.status(), player.settings(), drawing(&mut player));
    assert!(player.load("broken", b"{").is_err() && player.resume(b"[]").is_err());
    assert!(player.configure(Settings { size: Some([-1.0; 3]), ..SMALL }).is_err());
    assert!(player.load_playlist(Vec::new()).is_err());
    assert_eq!((player.status(), player.settings(), drawing(&mut player)), before);
    assert_eq!(player.name(), Some("test"));
}

#[test]
fn a_run_that_ends_early_says_why() {
    let mut player = loaded(GARDENS, Settings { size: Some([0.3, 0.3, 0.0]), ..SMALL });
    player.play();
    player.update(FRAME, AMPLE);
    let message = events(&mut player)[1].to_string();
    assert!(message.starts_with("Ended early: size 0.3 x 0.3: the volume is too small"), "{message}");
    assert_eq!(player.status().state, State::Finished);
}
