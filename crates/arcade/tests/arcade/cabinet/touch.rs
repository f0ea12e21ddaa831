//! The cross, the buttons and the swipes of a touch screen, and sticks that are
//! pushed diagonally.

use laberinto_arcade::{Choice, PadEvent, TOUCH_PAD, Title};
use laberinto_rules::Setup;

use super::pads::{jerry, keeps_eating};
use super::{Disk, PAD, ranked};
use crate::support::{self, SECOND, Visit};

/// Pushes a stick all the way, this many degrees clockwise from the right.
type Thumb = fn(&mut Visit, f32);
const STICK: Thumb = |visit, degrees| {
    let (down, across) = degrees.to_radians().sin_cos();
    visit.pad(0, PadEvent::Stick(across, down));
};
const CROSS: Thumb = |visit, degrees| {
    let (down, across) = degrees.to_radians().sin_cos();
    visit.touch_cross(0.7 * across, 0.7 * down);
};

/// A corner, with three things to eat on the right and one below.
const CORNER: [&str; 4] = ["######", "#P...#", "#.####", "######"];
/// A corridor with one dot in a turning that is far from the start, and another
/// round the bend after it.
const TURNING: [&str; 5] =
    ["##########", "#P       #", "######.###", "#.     ###", "##########"];

impl Visit {
    /// Moves one finger through `points`, and lifts it.
    fn swipe(&mut self, points: &[(f32, f32)]) {
        points.iter().for_each(|&(x, y)| self.swipe_to(x, y));
        self.end_swipe();
    }

    /// The score two seconds from now.
    fn later_score(&mut self) -> u32 {
        self.wait(2 * SECOND);
        self.score()
    }
}

#[test]
fn the_stronger_direction_wins_however_the_thumb_got_there() {
    let paths: [(&[f32], u32); 6] = [
        (&[34.0], 3),
        (&[56.0], 1),
        (&[0.0, 34.0], 3),
        (&[90.0, 56.0], 1),
        (&[90.0, 56.0, 34.0], 3),
        (&[0.0, 34.0, 56.0], 1),
    ];
    for (game, points) in [("tomjerry", 1), ("pacman", 10)] {
        for (thumb, (path, eaten)) in
            [STICK, CROSS].into_iter().flat_map(|one| paths.map(|p| (one, p)))
        {
            let mut visit = Visit::playing(support::choice(game, &CORNER));
            path.iter().for_each(|&degrees| thumb(&mut visit, degrees));
            assert_eq!(visit.later_score(), eaten * points, "{game} {path:?}");
        }
    }
}

#[test]
fn the_weaker_direction_serves_where_the_stronger_is_blocked() {
    let mut visit = jerry();
    CROSS(&mut visit, 56.0);
    assert!(keeps_eating(&mut visit));
}

#[test]
fn a_stick_32_degrees_off_down_moves_the_cursor_and_changes_no_option() {
    for degrees in [58.0, 122.0] {
        let mut visit = Visit::menu();
        visit.choose(PAD, "Options");
        STICK(&mut visit, degrees);
        assert_eq!(visit.lit().unwrap().text, "Sound");
        assert_eq!(visit.value("Sound"), "On");
    }
}

#[test]
fn a_thumb_that_trembles_on_a_diagonal_keeps_its_direction() {
    let mut visit = jerry();
    for y in [0.48, 0.52, 0.48, 0.52] {
        assert_eq!(visit.touch_cross(0.5, y), Some("right"));
    }
    assert_eq!(visit.touch_cross(0.5, 0.7), Some("down"));
    assert_eq!(visit.touch_cross(0.1, 0.1), None);
}

#[test]
fn no_rebinding_changes_the_touch_pad() {
    let options = r#"{"version": 1, "pad": {"bomb": "r2", "pause": "south"}}"#;
    let choice = support::choice("bomberman", &["#P      X#"]);
    let mut visit = Disk::with("options.json", options).start_page(choice);
    visit.tap("enter");
    visit.wait_for_control();
    visit.touch_button("bomb", true);
    visit.tick();
    assert_eq!(visit.value("Bombs"), "0/1");
    visit.touch_button("pause", true);
    assert_eq!(visit.place(), "Paused");
}

#[test]
fn the_touch_pad_has_only_what_the_game_uses() {
    let controls = |game| Visit::playing(ranked(game)).touch_controls();
    assert_eq!(controls("pacman"), ["pause", "cross"]);
    assert_eq!(controls("tomjerry"), ["pause", "cross"]);
    assert_eq!(controls("bomberman"), ["pause", "cross", "bomb", "detonate"]);
    assert!(Visit::menu().touch_controls().is_empty());

    let mut visit = Disk::new().start_page(ranked("pacman"));
    visit.choose(PAD, "Practice");
    assert_eq!(visit.touch_controls(), ["pause", "rewind", "cross"]);
}

#[test]
fn a_battle_of_two_has_the_cross_only_if_somebody_joined_by_touch() {
    let title = Title::named("bomberman").unwrap();
    let battle = Choice::new(title, &title.modes()[1], Setup::default());
    for (pad, has_cross) in [(0, false), (TOUCH_PAD, true)] {
        let mut visit = Disk::new().start_page(battle.clone().unwrap());
        visit.tap("enter");
        visit.pad(pad, PadEvent::Pressed(super::button("a")));
        visit.tap("enter");
        assert_eq!(visit.place(), "Playing");
        assert_eq!(visit.touch_controls().contains(&"cross"), has_cross);
    }
}

#[test]
fn thumbs_that_are_still_on_the_pad_do_nothing_in_a_menu() {
    let mut visit = jerry();
    visit.touch_button("pause", true);
    visit.wait(SECOND);
    CROSS(&mut visit, 90.0);
    visit.swipe(&[(0.0, 0.0), (0.0, 50.0)]);
    visit.touch_button("bomb", true);
    assert_eq!(visit.place(), "Paused");
    assert_eq!(visit.lit().unwrap().text, "Resume");
}

#[test]
fn an_early_swipe_takes_pac_mans_next_corner_in_both_modes() {
    let title = Title::named("pacman").unwrap();
    for mode in title.modes() {
        let setup = support::setup("pacman", &TURNING);
        let mut visit =
            Visit::playing(Choice::new(title, mode, setup).unwrap());
        visit.swipe(&[(0.0, 0.0), (20.0, 3.0)]);
        visit.tick();
        visit.swipe(&[(0.0, 0.0), (-3.0, 20.0)]);
        assert_eq!(visit.later_score(), 10, "{}", mode.name());
    }
}

#[test]
fn a_finger_that_stays_down_turns_again_before_it_is_lifted() {
    let mut visit = Visit::playing(support::choice("pacman", &TURNING));
    for (x, y) in [(0.0, 0.0), (20.0, 0.0), (90.0, 0.0), (92.0, 20.0)] {
        visit.swipe_to(x, y);
        visit.tick();
    }
    assert_eq!(visit.later_score(), 10);
}

#[test]
fn a_tap_that_slips_a_little_is_no_swipe() {
    let mut visit = Visit::playing(support::choice("pacman", &CORNER));
    visit.swipe(&[(0.0, 0.0), (9.0, 0.0)]);
    assert_eq!(visit.later_score(), 0);
}

#[test]
fn steering_in_another_way_cancels_a_swipe() {
    let mut visit = Visit::playing(support::choice("pacman", &TURNING));
    visit.swipe(&[(0.0, 0.0), (0.0, 20.0)]);
    visit.tap("right");
    assert_eq!(visit.later_score(), 0);
}

#[test]
fn a_new_life_does_not_begin_with_the_last_swipe() {
    // The ghost catches him on his way right, before he reaches the dot.
    let level =
        ["lives=2", "##############", "#P    1     .#", "##############"];
    let ticks_of_second_life = |is_swiped: bool| {
        let mut visit = Visit::playing(support::choice("pacman", &level));
        if is_swiped {
            visit.swipe(&[(0.0, 0.0), (20.0, 0.0)]);
        }
        visit.wait_until(|visit| visit.shows("Ready!"));
        let start = visit.game_tick();
        visit.wait_until(|visit| visit.shows("×0"));
        visit.game_tick() - start
    };
    assert_eq!(ticks_of_second_life(true), ticks_of_second_life(false));
}

#[test]
fn jerry_follows_a_swipe_only_while_the_finger_is_down() {
    let mut visit = jerry();
    visit.swipe_to(0.0, 0.0);
    visit.swipe_to(20.0, 0.0);
    assert!(keeps_eating(&mut visit));
    visit.end_swipe();
    assert!(!keeps_eating(&mut visit));
}

#[test]
fn hints_name_the_touch_controls_and_no_letter_of_a_pad() {
    let mut visit = Disk::new().start_page(ranked("bomberman"));
    visit.prefer_pad(TOUCH_PAD);
    assert!(visit.says("Cross Move Swipe Also move Yellow button Bomb"));
    assert!(visit.says("Tap in the store Capsules"));
    for letter in ["A", "B", "X", "Y", "LB", "RB", "Start"] {
        assert!(!visit.shows(letter), "{letter}");
    }
}
