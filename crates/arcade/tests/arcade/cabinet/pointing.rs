//! A finger or the mouse works the menus, and a replay can be taken away.

use laberinto_arcade::{App, Launch, Recording};

use super::{Disk, KEYS, ranked};
use crate::support::{SECOND, Visit};

impl Visit {
    /// Touches the line that `starts` so, a share of the way along it.
    #[track_caller]
    pub(super) fn touch_along(&mut self, starts: &str, percent: i32) {
        self.draw();
        let mut lines = self.writings().iter().rev();
        let area = lines
            .find(|line| line.text.starts_with(starts))
            .expect(starts)
            .area;
        self.touch(9, area.x + area.width * percent / 100, area.centre().1);
    }

    /// Touches the middle of each of those lines in turn.
    #[track_caller]
    pub(super) fn touch_on(&mut self, lines: &[&str]) {
        lines.iter().for_each(|line| self.touch_along(line, 50));
    }
}

#[test]
fn two_taps_lead_from_any_poster_to_play() {
    for (x, game) in
        [(100, "Pac-Man"), (320, "Bomberman"), (540, "Tom & Jerry")]
    {
        let mut visit = Visit::menu();
        visit.draw();
        App::click(&mut visit, x, 180);
        assert_eq!(visit.place(), game);
        visit.touch_on(&["Play ·"]);
        visit.skip_opening();
        assert_eq!(visit.place(), "Playing");
    }
}

#[test]
fn taps_choose_a_mode_and_set_up_a_battle() {
    let mut visit = Disk::new().start_page(ranked("bomberman"));
    visit.touch_on(&["Battle", "Play · Battle"]);
    visit.touch_along("← 4", 0);
    visit.touch_along("← Normal", 99);
    assert_eq!(
        [visit.value("Players"), visit.value("Bots")],
        ["← 3 →", "← Hard →"]
    );
    visit.touch_on(&["Start"]);
    assert_eq!(visit.place(), "Playing");
}

#[test]
fn taps_change_options_turn_pages_and_press_the_keys_that_are_named() {
    let mut visit = Disk::new().start_page(ranked("pacman"));
    visit.touch_on(&["Options", "Less flashing"]);
    assert_eq!(visit.value("Less flashing and shaking"), "Yes");
    visit.touch_on(&["Back", "Manual"]);
    visit.touch_along("← 1 /", 99);
    assert!(visit.says("← 2 /"));
    visit.touch_on(&["Back"]);
    assert_eq!(visit.place(), "Pac-Man");
}

#[test]
fn a_tap_acts_on_release_and_a_miss_can_be_slid_away_from() {
    let mut visit = Visit::playing(ranked("pacman"));
    visit.tap("p");
    visit.draw();
    let [restart, options] = ["Restart", "Options"].map(|name| {
        visit.find(|line| line.text == name).unwrap().area.centre()
    });
    visit.press_pointer(restart.0, restart.1);
    assert_eq!(visit.place(), "Paused");
    visit.move_pointer(options.0, options.1);
    visit.release_pointer();
    assert_eq!(visit.place(), "Paused");

    visit.press_pointer(options.0, options.1);
    visit.cancel_pointer();
    visit.release_pointer();
    assert_eq!(visit.place(), "Paused");

    visit.press_pointer(options.0, options.1);
    visit.move_pointer(options.0 + 50, options.1 + 1);
    visit.release_pointer();
    assert_eq!(visit.place(), "Options");
}

#[test]
fn a_finger_that_went_down_on_one_screen_does_nothing_on_the_next() {
    let mut visit = Disk::new().start_page(ranked("pacman"));
    visit.draw();
    visit.press_pointer(5, 5);
    visit.wait_for("Demo");
    visit.release_pointer();
    assert_eq!(visit.place(), "Demo");
}

#[test]
fn each_arrow_of_the_manual_turns_the_way_that_it_points() {
    let mut visit = Visit::menu();
    visit.tap("h right");
    visit.touch_along("← 2 /", 1);
    assert!(visit.says("← 1 /"));
    visit.touch_along("← 1 /", 99);
    assert!(visit.says("← 2 /"));
}

#[test]
fn a_swipe_turns_a_page_by_its_direction_wherever_it_begins() {
    for (from, to, page) in [
        ((200, 200), (100, 210), "← 3 /"),
        ((600, 200), (500, 190), "← 3 /"),
        ((100, 200), (200, 210), "← 1 /"),
        ((400, 200), (700, 190), "← 1 /"),
        ((400, 100), (440, 300), "← 2 /"),
    ] {
        let mut visit = Visit::menu();
        visit.tap("h right");
        visit.draw();
        visit.press_pointer(from.0, from.1);
        visit.move_pointer(to.0, to.1);
        visit.release_pointer();
        assert!(visit.says(page), "from {from:?} to {to:?}");
    }
}

#[test]
fn a_swipe_changes_no_option() {
    let mut visit = Visit::menu();
    visit.choose(KEYS, "Options");
    visit.draw();
    assert!(!visit.swipe(-200, 0));
    assert!(visit.shows("English"));
}

#[test]
fn nothing_under_an_overlay_can_be_tapped() {
    let mut visit = Disk::new().start_page(ranked("pacman"));
    visit.draw();
    let back = visit.find(|line| line.text == "Back").unwrap().area;
    visit.tap("enter p");
    visit.draw();
    App::click(&mut visit, back.x, back.y);
    assert_eq!(visit.place(), "Paused");
    visit.touch_on(&["Leave"]);
    assert_ne!(visit.place(), "Paused");
}

#[test]
fn a_name_is_entered_by_tapping_its_letters() {
    let disk = Disk::new();
    let mut visit = disk.start_page(ranked("pacman"));
    visit.tap("enter");
    visit.walk("left", 2 * SECOND);
    visit.wait_for("Game over");
    visit.wait(SECOND);
    visit.touch_on(&["Game over", "Ñ", "U", "Z", "Delete", "Done"]);
    assert_eq!(disk.json("scores.json")["scores"][0]["name"], "ÑU");
}

#[test]
fn the_replay_to_take_away_is_the_one_watched_or_played_or_else_the_last() {
    let disk = Disk::new();
    let mut visit = disk.start_page(ranked("tomjerry"));
    assert_eq!(visit.replay(), None);
    visit.tap("enter");
    visit.walk("down", 30);
    let (name, bytes) = visit.replay().unwrap();
    assert_eq!(name, "tomjerry-standard.replay");
    let recording = Recording::read(&bytes).unwrap();
    assert_eq!(u64::from(recording.ticks()), visit.game_tick());
    visit.shut_down();
    assert_eq!(disk.start_page(ranked("tomjerry")).replay().unwrap().1, bytes);
    let mut viewer = App::watching(recording, Launch::default());
    viewer.tick();
    assert_eq!(viewer.replay().unwrap().1, bytes);
}
