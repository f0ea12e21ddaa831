//! The options' sliders and the viewer's time bar follow the pointer.

use std::rc::Rc;

use laberinto_arcade::{App, Launch, Recording};

use super::replays::watching;
use super::{Disk, KEYS, ranked};
use crate::support::{SECOND, Visit};

/// The column at which the options' sliders are at 0%. Each percent is about
/// one pixel.
const ZERO: i32 = 390;
/// A row of pixels on the viewer's time bar.
const TIME_BAR: i32 = 341;

/// On the options, with the row of pixels of the slider called `label`.
fn options(disk: &Rc<Disk>, label: &str) -> (Visit, i32) {
    let mut visit = disk.menu();
    visit.choose(KEYS, "Options");
    visit.draw();
    let y = visit.find(|line| line.text == label).unwrap().area.centre().1;
    (visit, y)
}

/// How many ticks the replay that is being watched has.
fn length(visit: &mut Visit) -> u64 {
    Recording::read(&visit.replay().unwrap().1).unwrap().ticks().into()
}

#[test]
fn a_click_or_a_touch_sets_a_slider_to_the_nearest_step_and_lets_go() {
    for (label, field) in
        [("Music", "music"), ("Effects", "effects"), ("Game speed", "speed")]
    {
        let disk = Disk::new();
        let (mut visit, y) = options(&disk, label);
        App::click(&mut visit, ZERO + 58, y);
        assert_eq!(visit.value(label), "60%");
        visit.touch(9, ZERO + 83, y);
        visit.move_pointer(ZERO, 0);
        visit.wait(1);
        assert_eq!(disk.json("options.json")[field], 80);
        assert_eq!(visit.lit().unwrap().text, label);
    }
}

#[test]
fn a_click_on_a_sliders_name_changes_nothing() {
    let (mut visit, y) = options(&Disk::new(), "Music");
    App::click(&mut visit, ZERO + 50, y);
    visit.touch_on(&["Music"]);
    assert_eq!(visit.value("Music"), "50%");
}

#[test]
fn a_drag_follows_the_pointer_past_both_ends_until_it_is_released() {
    for (label, lowest) in [("Music", "0%"), ("Game speed", "50%")] {
        let (mut visit, y) = options(&Disk::new(), label);
        visit.press_pointer(ZERO + 90, y);
        for (x, value) in
            [(ZERO + 70, "70%"), (i32::MIN, lowest), (i32::MAX, "100%")]
        {
            visit.move_pointer(x, 0);
            visit.wait(1);
            assert_eq!(visit.value(label), value);
        }
        visit.move_pointer(ZERO + 60, 0);
        visit.release_pointer();
        visit.move_pointer(ZERO + 80, 0);
        visit.wait(1);
        assert_eq!(visit.value(label), "60%");
    }
}

#[test]
fn a_drag_ends_with_its_screen_or_with_the_focus() {
    let interruptions: [fn(&mut Visit); 2] =
        [|visit| visit.tap("esc enter"), |visit| visit.lose_focus()];
    for interrupt in interruptions {
        let (mut visit, y) = options(&Disk::new(), "Music");
        visit.press_pointer(ZERO + 30, y);
        interrupt(&mut visit);
        visit.move_pointer(ZERO + 80, 0);
        visit.wait(1);
        assert_eq!(visit.value("Music"), "30%");
    }
}

#[test]
fn the_time_bar_reaches_both_ends_and_holds_the_replay_while_it_is_dragged() {
    let mut visit = watching();
    let ticks = length(&mut visit);
    visit.tap("space");
    visit.draw();
    visit.press_pointer(639, TIME_BAR);
    assert_eq!(visit.game_tick(), ticks);
    for (x, tick) in [(-50, 0), (213, (ticks + 1) / 3)] {
        visit.move_pointer(x, 0);
        visit.wait(10 * SECOND);
        assert_eq!(visit.game_tick(), tick);
        assert!(visit.shows("Seek"));
    }
    visit.release_pointer();
    visit.wait(10);
    assert_eq!(visit.game_tick(), (ticks + 1) / 3 + 10);
}

#[test]
fn the_viewers_bar_comes_back_when_the_mouse_moves() {
    let mut player = Disk::new().start_page(ranked("bomberman"));
    player.tap("enter");
    player.walk("up", 6 * SECOND);
    let recording = Recording::read(&player.replay().unwrap().1).unwrap();
    *player = App::watching(recording, Launch::default());
    player.wait(5 * SECOND);
    assert!(!player.shows("Seek"));
    player.move_pointer(100, 0);
    player.wait(1);
    assert!(player.has_changed() && player.shows("Seek"));
}

#[test]
fn a_move_of_the_mouse_does_not_redraw_a_menu() {
    let (mut visit, _) = options(&Disk::new(), "Music");
    visit.move_pointer(ZERO, 0);
    assert!(!visit.has_changed());
}
