//! Up to eight people play, and two can share the keyboard.

use laberinto_arcade::PadEvent::Unplugged;
use laberinto_arcade::{PadButton, Request};
use laberinto_rules::Setup;
use laberinto_rules::bomberman::battle::Battle;

use super::{Disk, bombers, characters, command, lobby};
use crate::levels::level_file;
use crate::support::{SECOND, Visit};

/// Eight bombers, each in a room of his own.
const EIGHT_CELLS: &str =
    "#########\n#P#P#P#P#\n#########\n#P#P#P#P#\n#########";

/// Opens an `arena` whose starts are walled apart, and waits until the warning
/// about that has gone, since it would cover what a round says.
fn open_cells(visit: &mut Visit, arena: &str) {
    visit.open(level_file(arena));
    assert!(visit.says("apart from other bombers"));
    visit.wait_until(|visit| {
        visit.wait(SECOND);
        !visit.says("apart from other bombers")
    });
}

/// In the first round between two people at the keyboard and six with pads.
fn eight_people() -> Visit {
    let mut visit =
        Disk::new().start_page(command(Setup::default())).in_lobby();
    visit.tap("tab");
    (10..17).for_each(|pad| visit.click_on(pad, PadButton::South));
    open_cells(&mut visit, EIGHT_CELLS);
    assert_eq!(visit.people(), 8, "the ninth is not seated");
    visit.tap("enter");
    visit.wait_for_control();
    visit
}

#[test]
fn each_of_eight_people_controls_his_own_bomber() {
    for survivor in 0..8 {
        let mut visit = eight_people();
        for person in (0..8).filter(|&person| person != survivor) {
            match person {
                0 => visit.tap("enter"),
                1 => visit.tap("space"),
                _ => visit.click_on(8 + person, PadButton::South),
            }
        }
        let name =
            visit.texts().get(laberinto_views::bomberman::CAST[survivor].name);
        visit.wait_until(|visit| {
            visit.shows(&format!("{name} takes the round!"))
        });
    }
}

#[test]
fn only_the_pads_that_have_joined_rumble() {
    let mut visit = eight_people();
    visit.tap("enter");
    visit.wait(3 * SECOND);
    let mut pads = Vec::new();
    for request in visit.take_requests() {
        if let Request::Rumble(pad, _) = request
            && !pads.contains(&pad)
        {
            pads.push(pad);
        }
    }
    assert_eq!(pads, Vec::from_iter(10..16));
}

#[test]
fn the_right_of_the_keyboard_starts_on_the_right_of_every_arena() {
    for stage in 1..=Battle::ARENAS {
        let counts = if (9..=12).contains(&stage) { 2..=8 } else { 2..=4 };
        for players in counts {
            let setup = Setup::default().at_stage(stage).with_players(players);
            let mut visit = Disk::new().start_page(command(setup)).in_lobby();
            visit.tap("tab enter");
            let mut bombers = bombers(&visit.recorded_setup());
            bombers.sort_by_key(|bomber| bomber.character);
            let (right, left) =
                (bombers[0].body.cell.x, bombers[1].body.cell.x);
            assert!(left < 10 && 10 < right, "{players} on {stage}");
        }
    }
}

#[test]
fn people_keep_their_characters_while_others_come_and_go() {
    let mut visit = lobby();
    (0..3).for_each(|pad| visit.click_on(pad, PadButton::South));
    visit.click_on(0, PadButton::East);
    assert_eq!(characters(&visit.start_match()), [0, 2, 3, 1]);
}

#[test]
fn a_finger_leaves_the_match_to_the_pads_and_joins_it_again() {
    let mut visit = lobby().on_phone();
    visit.choose_named("Join", 0);
    assert_eq!(visit.people(), 2);
    visit.choose_named("Drop out", 0);
    assert_eq!((visit.place(), visit.people()), ("Lobby".into(), 1));
    visit.choose_named("Join", 0);
    visit.choose_named("Back", 0);
    assert_eq!(visit.place(), "Bomberman");
}

#[test]
fn somebody_who_changed_pads_in_a_match_is_still_in_the_lobby_after_it() {
    let mut visit = lobby();
    visit.click_on(0, PadButton::South);
    visit.tap("enter");
    visit.pad(0, Unplugged);
    visit.click_on(7, PadButton::Start);
    visit.click_on(7, PadButton::Down);
    visit.tap("q");
    visit.wait(1);
    assert_eq!((visit.place(), visit.people()), ("Lobby".into(), 2));
}

#[test]
fn both_people_at_the_keyboard_work_the_pause_menu_with_their_own_keys() {
    let rebound = r#"{"version": 1, "shared_keyboard":
        {"second-up": "i", "second-bomb": "q", "up": "8", "bomb": "0"}}"#;
    for (options, up, accept) in [
        (r#"{"version": 1}"#, "up", "enter"),
        (r#"{"version": 1}"#, "w", "space"),
        (rebound, "8", "0"),
        (rebound, "i", "q"),
    ] {
        let mut visit = Disk::with("options.json", options).menu().in_lobby();
        visit.tap("tab enter");
        visit.wait_for_control();
        visit.tap(&format!("esc {accept}"));
        assert_eq!(visit.place(), "Playing");
        visit.tap(&format!("esc {up} {up} {accept}"));
        assert_eq!(visit.place(), "Are you sure?");
        visit.tap(&format!("{up} {accept}"));
        assert_eq!(visit.game_tick(), 0);
        visit.tap(&format!("esc {up} {accept}"));
        assert_eq!(visit.place(), "Lobby");
    }
}

#[test]
fn steering_does_not_skip_the_slow_replay_but_the_bomb_key_does() {
    let mut visit = lobby();
    open_cells(&mut visit, "#####\n#P#P#\n#####");
    visit.tap("enter");
    visit.wait_for_control();
    visit.tap("space");
    visit.wait_until(|visit| visit.shows("Replay"));
    visit.wait(30);
    visit.tap("left right");
    assert!(visit.shows("Replay"));
    visit.tap("space");
    assert!(!visit.shows("Replay"));
}
