//! A held control repeats where that helps, and nowhere else.

use laberinto_arcade::{Key, PadButton, PadEvent};

use super::replays::watching;
use super::{Disk, KEYS, PAD, button, ranked};
use crate::support::{SECOND, Visit, key};

/// How many ticks a control is held before it first repeats.
const DELAY: u32 = 24;
/// How many ticks pass from one repeat to the next.
const INTERVAL: u32 = 5;

/// A device: puts the named control down, or lets it up.
type Holder = fn(&mut Visit, &str, bool);
const KEY: Holder = |visit, name, is_down| match is_down {
    true => visit.press(key(name)),
    false => visit.release(key(name)),
};
const BUTTON: Holder = |visit, name, is_down| match is_down {
    true => visit.pad(0, PadEvent::Pressed(button(name))),
    false => visit.pad(0, PadEvent::Released(button(name))),
};
const STICK: Holder = |visit, name, is_down| {
    let lean = if is_down { 1.0 } else { 0.0 };
    let event = match name {
        "up" => PadEvent::StickDown(-lean),
        "down" => PadEvent::StickDown(lean),
        "left" => PadEvent::StickAcross(-lean),
        _ => PadEvent::StickAcross(lean),
    };
    visit.pad(0, event);
};

/// Holds the control called `name` for `ticks`, and lets it up.
fn hold(visit: &mut Visit, holder: Holder, name: &str, ticks: u32) {
    holder(visit, name, true);
    visit.wait(ticks);
    holder(visit, name, false);
}

/// On the options, with the cursor on the row called `label`.
fn on_option(label: &str) -> Visit {
    let mut visit = Disk::new().menu();
    visit.choose(KEYS, "Options");
    visit.point_at(KEYS, label);
    visit
}

/// The text of the row under the cursor.
fn row(visit: &mut Visit) -> String {
    visit.lit().unwrap().text
}

#[test]
fn a_held_direction_waits_and_then_moves_a_slider_until_it_is_released() {
    for holder in [KEY, BUTTON, STICK] {
        let mut visit = on_option("Music");
        holder(&mut visit, "left", true);
        for (ticks, value) in
            [(DELAY - 1, "90%"), (1, "80%"), (INTERVAL, "70%")]
        {
            visit.wait(ticks);
            assert_eq!(visit.value("Music"), value);
        }
        holder(&mut visit, "left", false);
        visit.wait(SECOND);
        assert_eq!(visit.value("Music"), "70%");
    }
}

#[test]
fn a_held_direction_stops_at_the_end_of_a_list_and_a_new_press_wraps() {
    for holder in [KEY, BUTTON, STICK] {
        for extra in [0, INTERVAL] {
            let mut visit = on_option("Sound");
            hold(&mut visit, holder, "down", 3 * SECOND + extra);
            assert_eq!(row(&mut visit), "Back");
            hold(&mut visit, holder, "up", 3 * SECOND + extra);
            assert_eq!(row(&mut visit), "Language / Idioma");
            hold(&mut visit, holder, "up", 1);
            assert_eq!(row(&mut visit), "Back");
        }
    }
}

#[test]
fn a_stick_that_drifts_sideways_keeps_going_down_and_changes_nothing() {
    let mut visit = on_option("Sound");
    STICK(&mut visit, "down", true);
    visit.pad(0, PadEvent::StickAcross(-0.6));
    visit.wait(3 * SECOND);
    assert_eq!(row(&mut visit), "Back");
    assert_eq!(visit.value("Music"), "100%");
}

#[test]
fn a_held_control_changes_a_switch_only_once() {
    for label in ["Language / Idioma", "Sound", "Full screen", "High contrast"]
    {
        for name in ["right", "enter"] {
            let mut visit = on_option(label);
            visit.hold(name);
            let changed = visit.lines();
            visit.wait(DELAY);
            assert_eq!(visit.lines(), changed, "{name} on {label}");
        }
    }
}

#[test]
fn a_held_arrow_turns_one_page() {
    for (screen, name) in [("h", "right"), ("h", "down"), ("t", "right")] {
        let mut visit = Disk::new().start_page(ranked("bomberman"));
        visit.tap(screen);
        visit.hold(name);
        let page = visit.lines();
        visit.wait(DELAY);
        assert_eq!(visit.lines(), page, "{name} on {screen}");
    }
}

#[test]
fn a_direction_held_from_another_screen_does_not_move_the_cursor() {
    let mut visit = Disk::new().scoring();
    visit.hold("down");
    visit.pad(1, PadEvent::Unplugged);
    visit.wait(SECOND);
    assert_eq!(row(&mut visit), "Resume");

    visit.release(Key::Down);
    visit.hold("down");
    visit.touch_on(&["Options"]);
    visit.wait(SECOND);
    assert_eq!(row(&mut visit), "Language / Idioma");
}

#[test]
fn losing_the_focus_or_the_pad_stops_a_repeat() {
    let mut visit = on_option("Music");
    visit.hold("left");
    visit.lose_focus();
    visit.wait(SECOND);
    BUTTON(&mut visit, "left", true);
    visit.pad(0, PadEvent::Unplugged);
    visit.wait(SECOND);
    assert_eq!(visit.value("Music"), "80%");
}

#[test]
fn an_arrow_that_has_just_been_bound_does_not_move_the_cursor() {
    let mut visit = on_option("Keyboard");
    visit.tap("enter enter");
    hold(&mut visit, KEY, "down", SECOND);
    assert_eq!(row(&mut visit), "Up");
}

#[test]
fn a_held_delete_key_or_button_empties_the_name_and_stays_on_the_screen() {
    let deletes: [fn(&mut Visit); 2] = [
        |visit| visit.press(Key::Backspace),
        |visit| visit.pad(0, PadEvent::Pressed(PadButton::East)),
    ];
    for delete in deletes {
        let mut visit = Disk::new().signing();
        visit.wait(SECOND);
        visit.type_text("Maximiliano");
        delete(&mut visit);
        visit.wait(DELAY + INTERVAL);
        assert!(visit.shows("Maximili"));
        visit.wait(2 * SECOND);
        assert!(visit.shows("0 / 12"));
    }
}

#[test]
fn a_held_direction_crosses_the_board_of_letters_and_stops_at_its_edge() {
    for holder in [BUTTON, STICK] {
        let mut visit = Disk::new().signing();
        visit.wait(SECOND);
        hold(&mut visit, holder, "right", 2 * SECOND);
        hold(&mut visit, BUTTON, "a", SECOND);
        hold(&mut visit, holder, "down", 2 * SECOND);
        PAD(&mut visit, "a");
        assert!(visit.shows("J9"), "{:?}", visit.lines());
    }
}

#[test]
fn the_viewer_keeps_stepping_and_seeking() {
    let mut visit = watching();
    hold(&mut visit, KEY, ".", DELAY + 2 * INTERVAL);
    assert_eq!(visit.game_tick(), 4);
    hold(&mut visit, BUTTON, "lb", DELAY);
    assert_eq!(visit.game_tick(), 2);

    visit.tap("space");
    visit.hold("left");
    visit.wait(10 * SECOND);
    assert!(visit.game_tick() <= u64::from(INTERVAL));
}
