//! Replays that take long to load: their progress, and how to cancel them.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use laberinto_arcade::{
    App, Key, Language, Launch, Memory, ReplayLoader, Request, Storage, Texts,
};
use laberinto_rules::replay::{Replay, ReplayError, Tape};
use laberinto_rules::tomjerry::Chase;
use laberinto_rules::{Game, Input};

use crate::layout::check_frame;
use crate::levels::Draft;
use crate::support::{self, SECOND, Visit};

/// A board on which a mouse who stands still is never caught.
const BOARD: &[&str] = &["#####", "#P .#", "#####"];

/// The clock of a very slow machine. A millisecond passes each time that it is
/// read, so no test depends on the real time.
pub(crate) fn slow_stopwatch() -> Duration {
    thread_local!(static NOW: Cell<Duration> = Cell::default());
    NOW.set(NOW.get() + Duration::from_millis(1));
    NOW.get()
}

/// The file of a game of so many `seconds`. One that `is_altered` has the wrong
/// last checksum, and a correct seal.
pub(crate) fn replay(seconds: u32, is_altered: bool) -> String {
    let setup = support::setup("tomjerry", BOARD);
    let first = Chase::new(&setup).unwrap();
    let (mut game, mut tape) = (first.clone(), Tape::new(&first));
    (0..seconds * SECOND).for_each(|_| tape.step(&mut game, &[Input::NONE]));
    let last = if is_altered { &first } else { &game };
    let bytes = Replay::ending_in(last, &setup, &tape).to_bytes();
    String::from_utf8(bytes).unwrap()
}

/// On the menu of a slow machine, just after `file` was dropped on it.
fn dropped(file: &str, language: Language) -> Visit {
    let mut visit = Visit::launch(|launch| {
        launch.stopwatch = slow_stopwatch;
        launch.language = language;
    });
    visit.open(Draft::new("long.replay", file));
    visit
}

/// The percentage on the loading screen.
fn percent(visit: &mut Visit) -> u32 {
    let number = |line: String| line.strip_suffix('%')?.trim().parse().ok();
    visit.lines().into_iter().find_map(number).unwrap()
}

#[test]
fn a_long_replay_shows_its_progress_and_then_plays_from_its_start() {
    let mut visit = dropped(&replay(100, false), Language::English);
    let mut shown = Vec::new();
    while visit.place() == "Loading the replay" {
        shown.push(percent(&mut visit));
        visit.tick();
    }
    assert!(shown.len() > 20 && shown.is_sorted(), "{shown:?}");
    assert!(shown[0] < 20 && shown[shown.len() - 1] > 95, "{shown:?}");
    assert_eq!((visit.place().as_str(), visit.game_tick()), ("Replay", 0));
    visit.tap("esc");
    assert_eq!(visit.place(), "Laberinto");
}

#[test]
fn a_short_replay_opens_with_no_loading_screen() {
    assert_eq!(dropped(&replay(5, false), Language::English).place(), "Replay");
}

#[test]
fn the_loading_screen_names_its_replay_and_offers_it_for_download() {
    let file = replay(100, false);
    let mut visit = dropped(&file, Language::English);
    assert!(visit.lines().contains(&"Tom & Jerry, 1:40 of play".to_owned()));
    assert_eq!(visit.replay().unwrap().1, file.as_bytes());
}

#[test]
fn a_replay_that_is_dropped_while_another_loads_takes_its_place() {
    for (seconds, place) in [(5, "Replay"), (100, "Loading the replay")] {
        let mut visit = dropped(&replay(100, true), Language::English);
        visit.open(Draft::new("other.replay", &replay(seconds, false)));
        assert_eq!(visit.place(), place);
        visit.tap("esc");
        assert_eq!(visit.place(), "Laberinto");
    }
}

#[test]
fn escape_cancels_the_loading_of_a_kept_replay() {
    let storage = Rc::new(Memory::default());
    let file = replay(100, false);
    let name = "replays/last-tomjerry-standard.replay";
    storage.write(name, file.as_bytes()).unwrap();
    let mut visit = Visit::launch(|launch| {
        launch.stopwatch = slow_stopwatch;
        launch.storage = storage;
        launch.choice = Some(support::choice("tomjerry", BOARD));
    });
    visit.tap("t enter");
    visit.wait(10);
    assert_eq!(visit.place(), "Loading the replay");
    visit.tap("esc");
    visit.wait(2 * SECOND);
    assert_eq!(visit.place(), "Top 10");
}

#[test]
fn a_replay_that_goes_wrong_while_it_loads_is_refused_with_a_notice() {
    let mut visit = dropped(&replay(100, true), Language::English);
    assert_eq!(visit.place(), "Loading the replay");
    visit.wait_for("Laberinto");
    assert!(visit.lines().join(" ").contains("checksum at tick 6000"));
    assert_eq!(visit.take_requests(), []);
}

#[test]
fn a_host_that_opened_on_a_replay_is_told_if_it_is_refused_or_cancelled() {
    let refused = Request::RefuseReplay(ReplayError::Diverged(6000));
    for (key, requests) in [
        (Key::Space, vec![refused, Request::Quit]),
        (Key::Escape, vec![Request::Quit]),
    ] {
        let mut launch = Launch::default();
        launch.stopwatch = slow_stopwatch;
        let loader = ReplayLoader::read(replay(100, true).as_bytes()).unwrap();
        let mut app = App::loading(loader, launch).unwrap();
        app.press(key);
        (0..2 * SECOND).for_each(|_| app.tick());
        assert_eq!(app.take_requests(), requests);
    }
}

#[test]
fn the_text_of_the_loading_screen_fits() {
    for &language in Language::ALL {
        let mut visit = dropped(&replay(100, false), language);
        visit.wait(SECOND / 2);
        let texts = Texts::new(language);
        assert_eq!(visit.place(), texts.get("replay.loading"));
        check_frame(&mut visit, &texts, &["key-escape"]);
    }
}
