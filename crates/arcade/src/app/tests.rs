//! Tests that need what only this crate can reach.

use laberinto_views::keys::Key;

use super::*;
use crate::catalogue::Title;
use crate::saved::{File, Progress};

/// The saved stage after starting a game at each of `stages`.
fn saved_after(stages: &[u32], is_ranked: bool) -> u32 {
    let mut choice = Choice::default_for(Title::named("bomberman").unwrap());
    choice.is_ranked = is_ranked;
    let launch = Launch::default();
    for &stage in stages {
        choice.setup.stage = stage;
        let choice = Some(choice.clone());
        let mut app = App::new(Launch { choice, ..launch.clone() });
        app.press(Key::Enter);
        (0..300).for_each(|_| app.tick());
    }
    let mut file = File::<Progress>::default();
    assert!(matches!(file.refresh(&*launch.storage), Ok(None)));
    file.get().stage(&choice.mode_name())
}

#[test]
fn a_world_is_saved_as_it_is_reached_and_never_taken_back() {
    assert_eq!(saved_after(&[11], true), 11);
    assert_eq!(saved_after(&[31, 11], true), 31);
}

#[test]
fn the_player_is_told_where_to_find_a_new_world() {
    let mut choice = Choice::default_for(Title::named("bomberman").unwrap());
    choice.setup.stage = 11;
    let mut app =
        App::new(Launch { choice: Some(choice), ..Launch::default() });
    app.press(Key::Enter);
    (0..300).for_each(|_| app.tick());
    app.draw();
    let is_notice =
        |line: &Writing| line.text.starts_with("New world: The desert");
    assert!(app.writings().iter().any(is_notice));
}

#[test]
fn an_unranked_game_reaches_no_world() {
    assert_eq!(saved_after(&[11], false), 1);
}

#[test]
fn painting_only_the_changes_gives_the_same_frames_as_painting_all() {
    for name in ["pacman", "bomberman", "tomjerry"] {
        let choice = Some(Choice::default_for(Title::named(name).unwrap()));
        let launch = || Launch { choice: choice.clone(), ..Launch::default() };
        let (mut repainted, mut whole) =
            (App::new(launch()), App::new(launch()));
        let keys =
            [Key::Enter, Key::Enter, Key::Right, Key::Space, Key::Escape];
        for (frame, key) in (0..100).zip(keys.iter().flat_map(|&it| [it; 20])) {
            for app in [&mut repainted, &mut whole] {
                app.press(key);
                (0..4).for_each(|_| app.tick());
                if frame % 20 == 19 {
                    app.release(key);
                }
            }
            whole.draw_screens();
            assert!(
                *repainted.draw() == whole.surface.canvas,
                "{name} {frame}"
            );
        }
    }
}
