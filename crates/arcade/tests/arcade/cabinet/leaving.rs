//! What a page does about the browser's Back, a hidden tab and a new release.

use std::io::ErrorKind;

use super::hints::scenes::{SCENES, play};
use super::{Disk, KEYS, ranked};
use crate::levels::level_file;
use crate::support::{SECOND, Visit};

/// The default options.
const DEFAULTS: &str = r#"{"version": 1}"#;

/// The place after each Back, until Back would leave the site.
fn way_out(visit: &mut Visit) -> Vec<String> {
    let mut places = Vec::new();
    while visit.can_go_back() && places.len() < 10 {
        visit.go_back();
        places.push(visit.place());
    }
    places
}

#[test]
fn back_leads_from_every_screen_to_the_menu_and_through_none_twice() {
    for scene in SCENES {
        let mut visit = scene.open(DEFAULTS);
        let mut places = vec![visit.place()];
        places.extend(way_out(&mut visit));
        assert_eq!(visit.place(), "Laberinto", "{places:?}");
        assert!(!places[1..].contains(&"Playing".into()), "{places:?}");
        for (index, place) in places.iter().enumerate() {
            assert!(!places[..index].contains(place), "{places:?}");
        }
    }
}

#[test]
fn back_pauses_every_game_and_then_leaves_it_saved() {
    for keys in ["enter enter", "left enter enter", "right enter enter"] {
        let disk = Disk::new();
        let mut visit = disk.menu();
        play(&mut visit, keys);
        let tick = visit.game_tick();
        assert_eq!(way_out(&mut visit), ["Paused", "Laberinto"]);
        assert_eq!(disk.json("games.json")["games"][0]["ticks"], tick);
    }
}

#[test]
fn back_asks_before_it_leaves_a_game_that_cannot_be_saved() {
    let disk = Disk::new();
    let mut visit = disk.menu();
    disk.fault.set(Some(ErrorKind::StorageFull));
    play(&mut visit, "right enter enter");
    visit.go_back();
    visit.go_back();
    assert_eq!(visit.place(), "Are you sure?");
}

#[test]
fn back_on_the_start_page_of_a_link_is_left_to_the_browser() {
    let mut visit = Disk::new().start_page(ranked("pacman"));
    assert!(!visit.can_go_back());
    visit.go_back();
    assert_eq!(visit.place(), "Pac-Man");
    assert!(visit.take_requests().is_empty());
}

#[test]
fn a_hidden_page_has_saved_its_game_and_its_score_under_any_screen() {
    for (keys, row) in [
        ("", None),
        ("p", None),
        ("h", None),
        ("t", None),
        ("p", Some("Options")),
    ] {
        let disk = Disk::new();
        let mut visit = disk.scoring();
        let tick = visit.game_tick();
        visit.tap(keys);
        if let Some(row) = row {
            visit.choose(KEYS, row);
        }
        visit.lose_focus();
        assert_eq!(disk.json("games.json")["games"][0]["ticks"], tick);
        assert_eq!(disk.table("pacman"), ["Player 30"], "{keys}");
    }
}

#[test]
fn a_hidden_page_has_saved_a_half_typed_name() {
    let disk = Disk::new();
    let mut visit = disk.signing();
    visit.type_text("An");
    visit.lose_focus();
    assert_eq!(disk.table("pacman"), ["An 30"]);
    visit.gain_focus();
    visit.type_text("a");
    visit.tap("enter");
    assert_eq!(disk.table("pacman"), ["Ana 30"]);
}

#[test]
fn skipping_the_name_undoes_the_part_that_a_hidden_page_saved() {
    let disk = Disk::new();
    let mut visit = disk.signing();
    for letter in ["A", "n"] {
        visit.type_text(letter);
        visit.lose_focus();
        visit.gain_focus();
    }
    visit.tap("esc");
    assert_eq!(disk.table("pacman"), ["Player 30"]);
}

#[test]
fn only_the_first_screen_may_be_reloaded() {
    for scene in SCENES {
        let can_reload = scene.open(DEFAULTS).can_reload();
        assert_eq!(can_reload, scene.0 == "Menu", "{}", scene.0);
    }
    assert!(Disk::new().start_page(ranked("pacman")).can_reload());
}

#[test]
fn a_notice_or_a_level_file_is_not_lost_to_a_reload() {
    let mut visit = Disk::new().menu();
    visit.warn("Read this.".into());
    assert!(!visit.can_reload());
    visit.wait_until(|visit| visit.can_reload());

    visit.reopen(Some(ranked("pacman")));
    visit.open(level_file("P."));
    visit.wait_until(|visit| {
        visit.tap("right enter");
        !visit.can_go_back()
    });
    visit.wait(10 * SECOND);
    assert!(!visit.can_go_back() && !visit.can_reload());
}

#[test]
fn a_score_that_could_not_be_saved_is_not_lost_to_a_reload() {
    let disk = Disk::new();
    let mut visit = disk.scoring();
    disk.fault.set(Some(ErrorKind::StorageFull));
    visit.reopen(None);
    visit.wait(60 * SECOND);
    assert!(!visit.can_reload());
}
