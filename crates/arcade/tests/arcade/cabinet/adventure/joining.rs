//! People join between two stages, and keep their seats afterwards.

use laberinto_arcade::PadEvent::{Pressed, Released, Unplugged};
use laberinto_arcade::{Key, Language, PadButton, Texts};
use serde_json::{Value, json};

use super::super::Disk;
use super::START_PAGE;
use crate::layout::check_frame;
use crate::support::{SECOND, Visit};

/// On the card of the first stage, after these `keys` on the map.
fn on_card(keys: &str) -> Visit {
    let mut visit = Disk::new().map();
    visit.tap(keys);
    visit.start_stage();
    visit
}

/// Whether the bomber in `seat` is the only one that moves, when a direction
/// of the pad with this number is held.
fn steers(visit: &mut Visit, pad: usize, seat: usize) -> bool {
    let before = visit.bombers();
    visit.pad(pad, Pressed(PadButton::Right));
    visit.wait(SECOND / 2);
    visit.pad(pad, Released(PadButton::Right));
    let after = visit.bombers();
    (0..after.len()).all(|own| (before[own] != after[own]) == (own == seat))
}

#[test]
fn a_free_pad_joins_on_the_card_without_skipping_it() {
    let mut visit = on_card("");
    assert!(visit.shows("Join with a gamepad"));
    visit.click_on(4, PadButton::South);
    assert!(visit.shows("Player 2 joined!"));
    visit.wait(SECOND);
    assert_eq!(visit.game_tick(), 0);
    assert!(steers(&mut visit, 4, 1));
}

#[test]
fn the_pad_of_a_lone_player_skips_the_card_and_the_keyboard_joins() {
    for (key, players) in [("", 1), ("tab", 2)] {
        let mut visit = Disk::new().menu();
        visit.click(&format!("{START_PAGE} a a a"));
        visit.wait(SECOND / 2);
        visit.tap(key);
        visit.click("a");
        visit.tick();
        assert_eq!(visit.state()["players"].as_array().unwrap().len(), players);
        assert!(steers(&mut visit, 0, 0));
    }
}

#[test]
fn tab_splits_the_keyboard_and_each_half_has_its_own_bomb() {
    let mut visit = on_card("");
    visit.tap("tab");
    let bombers = visit.bombers();
    for (count, (key, bomber)) in
        ["enter", "space"].iter().zip(bombers).enumerate()
    {
        visit.tap(key);
        visit.tick();
        assert_eq!(visit.state()["bombs"][count]["x"], bomber["x"], "{key}");
    }
}

#[test]
fn a_newcomer_can_drop_out_until_the_stage_begins() {
    let mut visit = on_card("");
    visit.tap("tab");
    visit.click_on(1, PadButton::South);
    visit.click_on(1, PadButton::East);
    visit.tap("tab");
    assert!(!visit.says("joined"));
    assert_eq!(visit.bombers().len(), 1);
    assert!(steers(&mut visit, 1, 0), "a lone player has every device again");
}

#[test]
fn nobody_joins_during_a_stage() {
    let mut visit = on_card("");
    visit.wait_for_control();
    assert!(!visit.shows("Join with a gamepad"));
    visit.tap("tab");
    visit.click_on(1, PadButton::South);
    assert_eq!(visit.bombers().len(), 1);
}

#[test]
fn in_a_full_team_a_newcomer_takes_the_seat_of_a_bot() {
    let disk = Disk::new();
    let mut visit = disk.map();
    visit.tap("up left");
    visit.start_stage();
    visit.click_on(2, PadButton::South);
    assert_eq!(visit.bombers().len(), 4);
    visit.tap("p");
    let seats = &disk.json("games.json")["games"][0]["seats"];
    assert_eq!(seats["people"], json!(["keyboard", {"pad": 2}]));
    assert_eq!(seats["places"], json!([0, 3]));
}

#[test]
fn somebody_who_joins_on_the_results_is_in_the_game_when_it_is_continued() {
    for has_begun in [false, true] {
        let disk = Disk::new();
        let mut visit = disk.clear(1, Value::Null);
        visit.wait_until(|visit| visit.shows("Join with a gamepad"));
        assert!(visit.shows("Continue"));
        visit.click_on(1, PadButton::South);
        if has_begun {
            visit.wait_for_control();
        }
        visit.shut_down();

        let mut visit = disk.continued();
        assert!(steers(&mut visit, 6, 1), "any free pad takes over the seat");
        assert_eq!(visit.state()["stage"], 2);
    }
}

#[test]
fn practice_can_be_rewound_to_before_a_join_and_the_newcomer_joins_again() {
    let mut visit = Disk::new().menu();
    visit.tap(&format!("{START_PAGE} down enter enter"));
    visit.click_on(1, PadButton::South);
    visit.wait_for_control();
    visit.wait(SECOND / 2);
    visit.press(Key::Backspace);
    visit.wait_until(|visit| visit.game_tick() == 0);
    visit.release(Key::Backspace);
    assert!(steers(&mut visit, 1, 1));
}

#[test]
fn an_unplugged_pad_pauses_the_game_and_the_next_free_pad_takes_over() {
    let mut visit = on_card("");
    visit.click_on(1, PadButton::South);
    visit.wait_for_control();
    visit.pad(1, Unplugged);
    assert_eq!(visit.place(), "Paused");
    visit.tap("esc");
    assert!(steers(&mut visit, 2, 1));
}

#[test]
fn those_who_joined_stay_for_a_restart_and_on_the_map() {
    let mut visit = on_card("");
    visit.click_on(1, PadButton::South);
    visit.wait_for_control();
    visit.tap("r r");
    assert!(steers(&mut visit, 1, 1));
    visit.tap("q");
    assert_eq!(visit.place(), "Map");
    visit.start_stage();
    assert!(steers(&mut visit, 1, 1));
}

#[test]
fn the_hints_for_joining_fit_on_the_card_in_both_languages() {
    for &language in Language::ALL {
        let texts = Texts::new(language);
        let mut visit = Visit::launch(|launch| launch.language = language);
        visit.tap(&format!("{START_PAGE} enter enter enter"));
        visit.wait(SECOND);
        check_frame(&mut visit, &texts, &["Tab", "A"]);
        visit.tap("tab");
        check_frame(
            &mut visit,
            &texts,
            &["key-enter", "W", "key-space", "Tab"],
        );
        visit.click_on(1, PadButton::South);
        check_frame(&mut visit, &texts, &["B", "A"]);
    }
}
