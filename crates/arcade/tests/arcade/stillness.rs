//! A host may skip the frames in which the arcade says that nothing changed.

use laberinto_arcade::{Choice, Language, Title};
use laberinto_rules::{Random, Setup};

use crate::support::{SECOND, Visit, choice};

/// What the player presses. None of them ends the program from the menu.
const KEYS: [&str; 12] = [
    "enter", "enter", "down", "down", "up", "right", "left", "p", "h", "t",
    "m", "f3",
];

/// Lets `ticks` pass, and returns in how many the arcade asked to be drawn. In
/// the others, the picture and the caption must be as they were.
fn frames_in(visit: &mut Visit, ticks: u32) -> u32 {
    let mut frames = 0;
    let mut shown =
        (!visit.has_changed()).then(|| (visit.caption(), visit.draw().clone()));
    for _ in 0..ticks {
        visit.tick();
        let has_changed = visit.has_changed();
        frames += u32::from(has_changed);
        // Most frames of a game are of no interest, and slow to draw.
        if has_changed && visit.caption().starts_with("Playing") {
            shown = None;
            continue;
        }
        let now = Some((visit.caption(), visit.draw().clone()));
        assert!(has_changed || now == shown, "at {}", visit.caption());
        shown = now;
    }
    frames
}

#[test]
fn whatever_is_pressed_no_change_goes_untold() {
    let modes = Title::all()
        .iter()
        .flat_map(|&title| title.modes().iter().map(move |mode| (title, mode)));
    let pages = modes.map(|(title, mode)| {
        let choice = Choice::new(title, mode, Setup::default()).unwrap();
        Visit::start_page(choice, Language::English)
    });
    let mut random = Random::new(1);
    for mut visit in pages.chain([Visit::menu(), Visit::menu()]) {
        frames_in(&mut visit, SECOND);
        for _ in 0..12 {
            visit.tap(random.pick(KEYS.into_iter()).unwrap());
            frames_in(&mut visit, 1 + random.below(SECOND / 2));
        }
    }
}

#[test]
fn a_paused_game_asks_for_no_frames_and_an_idle_menu_for_few() {
    let mut paused = Visit::playing(choice("pacman", &["#P .#"]));
    assert_eq!(frames_in(&mut paused, SECOND), SECOND);
    paused.tap("p");
    for (mut visit, wanted) in [(paused, 0..1), (Visit::menu(), 2..30)] {
        visit.wait(SECOND);
        frames_in(&mut visit, 1);
        let frames = frames_in(&mut visit, 2 * SECOND);
        assert!(wanted.contains(&frames), "{frames} frames");
    }
}

#[test]
fn reopening_on_another_page_asks_for_a_frame() {
    let mut paused = Visit::playing(choice("pacman", &["#P .#"]));
    paused.tap("p");
    paused.wait(SECOND);
    paused.draw();
    assert!(!paused.has_changed());
    paused.reopen(None);
    assert!(paused.has_changed());
}
