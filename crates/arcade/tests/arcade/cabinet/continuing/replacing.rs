//! A new game replaces the saved one, and asks first if that one is long.

use std::rc::Rc;

use laberinto_arcade::{Choice, Title};
use laberinto_rules::Setup;

use super::{Disk, KEYS, MODES};
use crate::levels::level_file;
use crate::support::{SECOND, Visit};

/// A level that suits only Bomberman.
const YARD: &str = "#######\n#P *X1#\n#######";
/// A level that suits Pac-Man.
const CORRIDOR: &str = "#####\n#P..#\n#####";

/// The ways to start a new story from its start page, with a saved one.
const NEW_GAMES: [fn(&mut Visit); 3] = [
    |visit| visit.choose(KEYS, "New game"),
    |visit| visit.choose(KEYS, "Practice"),
    |visit| visit.open(level_file(YARD)),
];

/// A disk with a story of this many `seconds`.
fn with_story(seconds: u32) -> Rc<Disk> {
    let disk = Disk::new();
    disk.story(seconds).shut_down();
    disk
}

#[test]
fn a_new_game_replaces_a_short_one_with_no_question() {
    for start in NEW_GAMES {
        let disk = with_story(58);
        let mut visit = disk.story_page();
        start(&mut visit);
        visit.walk("", 5);
        visit.shut_down();
        assert_eq!(disk.lengths(), [6]);
    }
}

#[test]
fn a_new_game_asks_before_it_replaces_one_of_over_a_minute() {
    for start in NEW_GAMES {
        let disk = with_story(61);
        let (mut visit, old) = (disk.story_page(), disk.lengths());
        start(&mut visit);
        assert!(visit.says("your saved game, with 1:01 of play: Stage 1 · 0"));
        // A second press of the same key is a no.
        visit.tap("enter");
        assert_eq!(
            (visit.place().as_str(), disk.lengths()),
            ("Bomberman", old)
        );

        visit.wait(SECOND);
        start(&mut visit);
        visit.choose(KEYS, "Yes");
        visit.walk("", 5);
        visit.shut_down();
        assert_eq!(disk.lengths(), [6]);
    }
}

#[test]
fn a_level_dropped_on_a_long_story_asks_and_a_no_keeps_the_story() {
    let disk = Disk::new();
    let mut visit = disk.story(61);
    let history = visit.history();
    visit.open(level_file(YARD));
    assert!(visit.shows("Start a new game?"));
    visit.tap("esc");
    assert_eq!((visit.place().as_str(), visit.history()), ("Paused", history));

    visit.open(level_file(YARD));
    visit.choose(KEYS, "Yes");
    visit.walk("", 5);
    visit.shut_down();
    assert_eq!(disk.lengths(), [6]);
}

#[test]
fn a_game_of_another_mode_replaces_nothing() {
    let disk = Disk::new();
    let mut visit = disk.story(61);
    let tick = visit.game_tick();
    visit.open(level_file(CORRIDOR));
    visit.walk("", 5);
    assert_eq!(visit.caption(), "Playing · Pac-Man · Laberinto");
    visit.shut_down();
    assert_eq!(disk.lengths(), [tick, 6]);
}

#[test]
fn a_restart_replaces_the_game_that_it_restarts() {
    let disk = Disk::new();
    let mut visit = disk.playing(MODES[0]);
    visit.tap("p r");
    visit.walk("", 5);
    visit.shut_down();
    assert_eq!(disk.lengths(), [6]);
}

#[test]
fn a_restart_asks_after_a_minute_except_in_tom_and_jerry() {
    for (game, place) in [("pacman", "Are you sure?"), ("tomjerry", "Playing")]
    {
        let level = Vec::from_iter(CORRIDOR.lines());
        let mut visit = Visit::playing(crate::support::choice(game, &level));
        visit.wait(61 * SECOND);
        visit.tap("r");
        assert_eq!(visit.place(), place);
    }
}

#[test]
fn a_given_seed_hides_the_saved_game_but_still_asks_before_replacing_it() {
    let (disk, title) = (with_story(61), Title::named("bomberman").unwrap());
    let choice = Choice::new(title, &title.modes()[0], Setup::default());
    let mut visit = disk.start_page(choice.unwrap());
    assert!(!visit.shows("Continue"));
    visit.tap("enter");
    assert!(visit.shows("Start a new game?"));
}
