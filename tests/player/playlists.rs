//! Cycling through a folder.

use std::time::Duration;

use graftwork::Settings;
use graftwork::player::{Event, GrammarFile, Player, State, is_grammar_file};

use crate::{AMPLE, CAMP, FRAME, GARDENS, SMALL, drawing, events, expected};

fn folder(files: &[(&str, &[u8])], settings: Settings) -> Player {
    let mut player = Player::default();
    player.configure(settings).unwrap();
    let files = files.iter().map(|&(name, bytes)| GrammarFile { name: name.into(), bytes: bytes.into() });
    player.load_playlist(files.collect()).unwrap();
    player
}

/// Names, with a minus before those skipped.
fn turns(player: &mut Player) -> Vec<String> {
    let name = |event| match event {
        Event::Loaded(name) => Some(name),
        Event::Skipped(name, _) => Some(format!("-{name}")),
        Event::Finished(..) => None,
    };
    events(player).into_iter().filter_map(name).collect()
}

#[test]
fn playing_cycles_in_order_of_name_and_reports_each_broken_file_once() {
    let mut player = folder(&[("d", GARDENS), ("C", b"{"), ("b", CAMP), ("a", b""), ("e", b"[]")], SMALL);
    player.pace.dwell = Duration::ZERO;
    player.play();
    (0..8).for_each(|_| _ = player.update(FRAME, AMPLE));
    assert_eq!(turns(&mut player), ["-a", "b", "-C", "d", "-e", "b", "d", "b"]);
    assert_eq!((player.status().state, player.status().playlist), (State::Playing, Some((0, 2))));
}

#[test]
fn a_finished_drawing_stays_for_the_dwell() {
    let mut player = folder(&[("a", CAMP), ("b", GARDENS)], SMALL);
    player.pace.dwell = FRAME * 5;
    player.play();
    (0..5).for_each(|_| _ = player.update(FRAME, AMPLE));
    assert_eq!(drawing(&mut player), expected(CAMP, SMALL));
    assert!(player.update(FRAME, AMPLE));
    assert_eq!(player.name(), Some("b"));
}

#[test]
fn stepping_past_the_end_moves_on() {
    let mut player = folder(&[("a", CAMP), ("b", GARDENS)], SMALL);
    player.finish();
    assert!(player.step().is_some());
    assert_eq!((player.name(), player.status().progress.steps), (Some("b"), 1));
}

#[test]
fn a_grammar_that_the_settings_do_not_suit_is_skipped_until_they_do() {
    let mut player =
        folder(&[("a", CAMP), ("b", GARDENS)], Settings { size: Some([9.0, 9.0, 0.0]), ..SMALL });
    player.configure(SMALL).unwrap();
    assert!(player.next_grammar());
    assert_eq!(turns(&mut player), ["-a", "b", "a"]);
}

#[test]
fn a_folder_with_nothing_to_play_leaves_the_playlist_as_it_was() {
    let mut player = folder(&[("a", CAMP), ("b", GARDENS)], SMALL);
    let problem =
        player.load_playlist(vec![GrammarFile { name: "x".into(), bytes: b"{}".into() }]).unwrap_err();
    assert_eq!(problem.to_string(), "the folder: none of its files can be run");
    assert_eq!((turns(&mut player), player.status().playlist), (vec!["a".into(), "-x".into()], Some((0, 2))));
}

#[test]
fn loading_one_grammar_ends_the_playlist() {
    let mut player = folder(&[("a", CAMP), ("b", GARDENS)], SMALL);
    player.load("c", CAMP).unwrap();
    assert!(player.status().playlist.is_none() && !player.next_grammar());
}

#[test]
fn grammar_files_are_known_by_extension() {
    assert!(["a.graft", "B.JSON", "2D Shapes/дом.json"].into_iter().all(is_grammar_file));
    assert!(!["a.graft.import", "json", "notes.txt", "mac/._a.json"].into_iter().any(is_grammar_file));
}
