//! A pad alone does everything, and comes and goes at any time.

use laberinto_arcade::PadEvent::{
    Plugged, Pressed, Released, StickAcross, StickDown, Unplugged,
};
use laberinto_arcade::{PadButton, Request, Title};
use laberinto_rules::Random;

use super::{Disk, PAD};
use crate::pacman::{self, CORRIDOR};
use crate::support::{self, SECOND, Visit};

/// Jerry in a corridor of cheese. He moves only while he is steered.
pub(super) fn jerry() -> Visit {
    let corridor = format!("#P{}#", ".".repeat(24));
    let wall = "#".repeat(corridor.len());
    Visit::playing(support::choice("tomjerry", &[&wall, &corridor, &wall]))
}

/// Bomberman in a corridor, with one of each capsule.
pub(super) fn bomberman() -> Visit {
    let level = ["freeze=1", "shield=1", "detonator=1", "mega=1", "#P      X#"];
    Visit::playing(support::choice("bomberman", &level))
}

/// Whether he eats anything in the next half second, after a step to stop in.
pub(super) fn keeps_eating(visit: &mut Visit) -> bool {
    visit.wait(SECOND / 4);
    let before = visit.lines();
    visit.wait(SECOND / 2);
    let numbers = |lines: Vec<String>| -> Vec<u32> {
        lines.iter().filter_map(|line| line.parse().ok()).collect()
    };
    numbers(visit.lines()) != numbers(before)
}

/// Wanders with the stick, and lays a bomb now and then, until the game ends.
fn blunder(visit: &mut Visit, random: &mut Random) {
    while visit.place() == "Playing" {
        let ways = [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)];
        let (across, down) = ways[random.below(4) as usize];
        visit.pad(0, StickAcross(across));
        visit.pad(0, StickDown(down));
        visit.click(if random.below(12) == 0 { "a" } else { "" });
        visit.wait(SECOND / 2);
    }
    visit.pad(0, StickAcross(0.0));
    visit.pad(0, StickDown(0.0));
}

#[test]
fn each_game_goes_from_the_menu_to_a_saved_name_by_pad_alone() {
    for (place, title) in Title::all().iter().enumerate() {
        let (disk, mut random) = (Disk::new(), Random::new(1));
        let mut visit = disk.menu();
        visit.click(&"right ".repeat(place));
        visit.click("a");
        // A game with no points earns no place, so it may take a few.
        let is_asked = (0..100).any(|_| {
            visit.click("a");
            blunder(&mut visit, &mut random);
            visit.wait(SECOND);
            visit.click("a");
            visit.wait(SECOND);
            visit.place() == "Your name"
        });
        assert!(is_asked, "{}", visit.caption());
        visit.click("a x down right right right right a");
        visit.click("down down left left left left a a b start");
        let [entry] = disk.table(title.name()).try_into().unwrap();
        assert!(entry.starts_with("Añá "), "{entry}");
    }
}

#[test]
fn a_resting_stick_does_not_walk_and_a_pushed_one_does() {
    let mut visit = jerry();
    for (lean, walks) in
        [(0.1, false), (0.45, false), (0.7, true), (0.2, false)]
    {
        visit.pad(0, StickAcross(lean));
        assert_eq!(keeps_eating(&mut visit), walks, "at {lean}");
    }
}

#[test]
fn a_trembling_stick_is_one_press() {
    let mut visit = Visit::menu();
    visit.choose(PAD, "Options");
    for lean in [0.55, 0.45].repeat(5) {
        visit.pad(0, StickDown(lean));
    }
    assert_eq!(visit.lit().unwrap().text, "Sound");
}

#[test]
fn a_stick_pushed_down_diagonally_changes_no_option() {
    let mut visit = Visit::menu();
    visit.choose(PAD, "Options");
    visit.pad(0, StickDown(0.8));
    visit.pad(0, StickAcross(0.6));
    assert_eq!(visit.lit().unwrap().text, "Sound");
    assert_eq!(visit.value("Sound"), "On");
}

#[test]
fn a_stick_pushed_diagonally_slides_along_a_wall() {
    let mut visit = jerry();
    visit.pad(0, StickDown(0.8));
    visit.pad(0, StickAcross(0.6));
    assert!(keeps_eating(&mut visit));
}

#[test]
fn a_stick_let_go_in_another_window_does_not_walk_on_return() {
    let mut visit = jerry();
    visit.pad(0, StickAcross(1.0));
    visit.lose_focus();
    visit.click("start");
    visit.pad(0, StickDown(0.1));
    assert_eq!(visit.place(), "Playing");
    assert!(!keeps_eating(&mut visit));
}

#[test]
fn losing_a_pad_pauses_and_lets_go_and_it_works_when_plugged_in_again() {
    for (push, number) in
        [(Pressed(PadButton::Right), 0), (StickAcross(1.0), 3)]
    {
        let mut visit = jerry();
        visit.pad(0, push);
        assert!(keeps_eating(&mut visit));
        visit.pad(0, Unplugged);
        assert_eq!(visit.place(), "Paused");
        assert!(visit.shows("A gamepad was unplugged."));

        visit.pad(number, Plugged);
        visit.pad(number, Pressed(PadButton::Start));
        visit.pad(0, StickDown(0.1));
        assert_eq!(visit.place(), "Playing");
        assert!(!keeps_eating(&mut visit));
        visit.pad(number, push);
        assert!(keeps_eating(&mut visit));
    }
}

#[test]
fn plugging_a_pad_in_is_told_and_stops_nothing() {
    let mut visit = pacman::playing(CORRIDOR);
    visit.pad(1, Plugged);
    assert!(visit.shows("A gamepad is plugged in."));
    assert_eq!(visit.place(), "Playing");
}

#[test]
fn a_held_button_adds_one_letter_while_a_held_stick_moves_on() {
    let disk = Disk::new();
    let mut visit = disk.signing();
    for event in [StickAcross(1.0), Pressed(PadButton::South)] {
        for _ in 0..2 * SECOND {
            visit.pad(0, event);
            visit.tick();
        }
    }
    visit.pad(0, Released(PadButton::South));
    visit.click("a start");
    assert_eq!(disk.table("pacman"), ["JJ 30"]);
}

#[test]
fn prompts_show_the_device_last_used() {
    let mut visit = Visit::menu();
    let prompts = |visit: &mut Visit| (visit.shows("Enter"), visit.shows("A"));
    visit.pad(0, StickAcross(0.2));
    assert_eq!(prompts(&mut visit), (true, false));
    visit.click("right");
    assert_eq!(prompts(&mut visit), (false, true));
    visit.tap("left");
    assert_eq!(prompts(&mut visit), (true, false));
    visit.pad(0, StickAcross(1.0));
    assert_eq!(prompts(&mut visit), (false, true));
    visit.pad(0, Unplugged);
    assert_eq!(prompts(&mut visit), (true, false));
}

#[test]
fn each_of_bombermans_buttons_does_what_its_key_does() {
    let (mut by_key, mut by_pad) = (bomberman(), bomberman());
    let keys = ["1", "2", "3", "4", "space", "d"];
    for (key, button) in keys.into_iter().zip(["x", "y", "lb", "rb", "a", "b"])
    {
        by_key.tap(key);
        by_pad.click(button);
        // A key with no meaning brings the keyboard's prompts back.
        by_pad.tap("f9");
        by_key.wait(5);
        by_pad.wait(5);
        assert!(by_key.pixels() == by_pad.pixels(), "{button} is not {key}");
    }
}

#[test]
fn a_blast_shakes_the_pad_in_use_and_no_other() {
    let shaken = |lay: fn(&mut Visit)| {
        let mut visit = bomberman();
        visit.click("y");
        lay(&mut visit);
        visit.wait(3 * SECOND);
        visit.take_requests()
    };
    let by_pad = shaken(|visit| visit.pad(2, Pressed(PadButton::South)));
    assert!(
        matches!(by_pad[..], [Request::Rumble(2, time)] if !time.is_zero())
    );
    assert_eq!(shaken(|visit| visit.tap("space")), []);
}

#[test]
fn a_pad_alone_reaches_every_screen_and_comes_back() {
    let tour = |visit: &mut Visit, labels: &[&str]| {
        let here = visit.place();
        for &label in labels {
            visit.choose(PAD, label);
            assert_eq!(visit.place(), label);
            visit.click("b");
            assert_eq!(visit.place(), here);
        }
    };
    let mut visit = Visit::menu();
    visit.click("right a");
    tour(&mut visit, &["Top 10", "Manual", "Options"]);
    visit.choose(PAD, "Play · Story");
    visit.click("a start");
    tour(&mut visit, &["Manual", "Top 10", "Options"]);
    visit.choose(PAD, "Restart");
    visit.choose(PAD, "Yes");
    assert_eq!(visit.place(), "Playing");
    visit.click("start");
    visit.choose(PAD, "Leave");
    tour(&mut visit, &["Top 10", "Options"]);
    visit.click("a");
    tour(&mut visit, &["Keyboard", "Gamepad"]);
    visit.choose(PAD, "Back");
    visit.choose(PAD, "Quit");
    assert_eq!(visit.take_requests(), [Request::Quit]);
}
