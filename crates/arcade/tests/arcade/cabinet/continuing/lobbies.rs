//! A lobby and a map offer to continue the game that was left.

use crate::cabinet::Disk;
use crate::cabinet::hints::scenes::{LOBBY, play};
use crate::layout::check_writings;
use crate::support::{SECOND, Visit};

/// Each screen, the keys to it, and the keys from its first row to Continue.
const SCREENS: [(&str, &str, &str); 2] =
    [("Lobby", LOBBY, "up up"), ("Map", "right enter right enter", "up")];

/// The words on the button that continues a game, if there is one.
fn button(visit: &mut Visit) -> Option<String> {
    visit.lines().into_iter().find(|line| line.starts_with("Continue · "))
}

#[test]
fn a_game_that_is_left_is_continued_from_its_lobby_or_its_map() {
    for (place, way_in, way_to_button) in SCREENS {
        let mut visit = Disk::new().menu();
        visit.tap(way_in);
        assert_eq!(button(&mut visit), None);
        play(&mut visit, "enter");
        let tick = visit.game_tick();
        for uses_mouse in [false, true] {
            visit.tap("q");
            visit.wait(SECOND);
            assert_eq!(visit.place(), place);
            let words = button(&mut visit).expect(place);
            check_writings(visit.writings(), place);
            if uses_mouse {
                visit.click_words(&words);
            } else {
                visit.tap(&format!("{way_to_button} enter"));
            }
            visit.wait_for("Paused");
            assert_eq!(visit.game_tick(), tick);
        }
        // No second lobby or map has been left under the game.
        visit.tap("q esc");
        assert_eq!(visit.place(), "Bomberman");
    }
}

#[test]
fn a_lobby_for_practice_says_so_and_offers_no_other_match() {
    let mut visit = Disk::new().menu();
    play(&mut visit, &format!("{LOBBY} enter"));
    visit.tap("q esc");
    visit.click_words("Practice");
    assert_eq!(visit.place(), "Lobby");
    assert!(visit.shows("Practise") && !visit.shows("Start"));
    assert_eq!(button(&mut visit), None);
}
