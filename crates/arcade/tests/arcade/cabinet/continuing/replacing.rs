//! A new game replaces the saved one, and asks first if that one is long.

use std::rc::Rc;

use laberinto_arcade::{Choice, Title};
use laberinto_rules::Setup;

use super::{Disk, KEYS, MODES, Steps};
use crate::levels::level_file;
use crate::support::{SECOND, Visit};

/// A level that suits only Bomberman.
const YARD: &str = "#######\n#P *X1#\n#######";
/// A level that suits Pac-Man.
const CORRIDOR: &str = "#####\n#P..#\n#####";

/// The ways to start a trial from the story's start page.
const TRIALS: [Steps; 2] = [
    |visit| visit.choose(KEYS, "Practice"),
    |visit| visit.open(level_file(YARD)),
];

/// A disk with a story of this many `seconds`.
fn with_story(seconds: u32) -> Rc<Disk> {
    let disk = Disk::new();
    disk.story(seconds).shut_down();
    disk
}

/// In a game that `start` begins on the story's start page, after this many
/// `seconds`.
fn started(disk: &Rc<Disk>, start: Steps, seconds: u32) -> Visit {
    let mut visit = disk.story_page();
    start(&mut visit);
    visit.wait_for_control();
    visit.play_until(seconds);
    visit
}

/// Each way to start a game, with a way to start the one that it replaces.
fn replacements() -> [(Steps, Steps); 3] {
    let story: Steps = |visit| visit.choose(KEYS, "Play · Story");
    let new_story: Steps = |visit| visit.choose(KEYS, "New game");
    [(new_story, story), (TRIALS[0], TRIALS[1]), (TRIALS[1], TRIALS[0])]
}

#[test]
fn a_new_game_replaces_a_short_one_with_no_question() {
    for (start, start_old) in replacements() {
        let disk = Disk::new();
        started(&disk, start_old, 58).shut_down();
        started(&disk, start, 0).shut_down();
        assert_eq!(disk.lengths(), [1]);
    }
}

#[test]
fn a_new_game_asks_before_it_replaces_one_of_over_a_minute() {
    for (start, start_old) in replacements() {
        let disk = Disk::new();
        started(&disk, start_old, 61).shut_down();
        let (mut visit, old) = (disk.story_page(), disk.lengths());
        start(&mut visit);
        assert!(visit.says("replaces this saved game") && visit.says("· 1:01"));
        // A second press of the same key is a no.
        visit.tap("enter");
        assert_eq!(
            (visit.place().as_str(), disk.lengths()),
            ("Bomberman", old)
        );

        start(&mut visit);
        visit.choose(KEYS, "Yes");
        visit.wait_for_control();
        visit.shut_down();
        assert_eq!(disk.lengths(), [1]);
    }
}

#[test]
fn a_level_dropped_on_a_long_trial_asks_and_a_no_keeps_that_game() {
    let disk = Disk::new();
    let mut visit = started(&disk, TRIALS[0], 61);
    let history = visit.history();
    visit.open(level_file(YARD));
    assert!(visit.shows("Start a new game?"));
    visit.tap("esc");
    assert_eq!((visit.place().as_str(), visit.history()), ("Paused", history));

    visit.open(level_file(YARD));
    visit.choose(KEYS, "Yes");
    visit.wait_for_control();
    visit.shut_down();
    assert_eq!(disk.lengths(), [1]);
}

#[test]
fn practice_and_levels_never_cost_the_story() {
    for start in TRIALS {
        let disk = with_story(61);
        let story = disk.lengths()[0];
        started(&disk, start, 0).shut_down();
        assert_eq!(disk.lengths(), [story, 1]);
    }
    let disk = Disk::new();
    let mut visit = disk.story(61);
    let history = visit.history();
    visit.open(level_file(YARD));
    visit.wait_for_control();
    visit.tap("q enter down enter");
    assert_eq!(visit.history(), history);
}

#[test]
fn a_game_of_another_mode_replaces_nothing() {
    let disk = Disk::new();
    let mut visit = disk.story(61);
    let tick = visit.game_tick();
    visit.open(level_file(CORRIDOR));
    visit.tap("enter");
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
