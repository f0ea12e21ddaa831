//! Playing the level from the editor, and having the bot play it.

use laberinto_arcade::Storage;

use super::{Author, FILE, ROOM, usual};
use crate::support::SECOND;

/// A level that the right arrow wins.
const CORRIDOR: &str = "#######\n#P   .#\n#######\n";

#[test]
fn one_key_plays_the_level_as_drawn_and_the_same_key_comes_back() {
    let mut author = Author::editing(ROOM);
    author.tap("e e space t");
    assert_eq!(author.place(), "Testing");
    author.wait_for_control();
    assert!(author.says("2 left"));
    author.tap("t");
    assert_eq!(author.place(), "Editor");
    author.wait(SECOND);
    author.tap("z");
    assert_eq!(author.saved(), ROOM);
}

#[test]
fn a_won_test_comes_back_by_itself_and_leaves_nothing_saved() {
    let mut author = Author::editing(CORRIDOR);
    author.tap("t");
    author.hold("right");
    author.wait_for("Editor");
    assert!(author.says("You cleared the level in 0:00"));
    for name in ["scores.json", "games.json", "results.json"] {
        assert_eq!(author.storage.read(name).unwrap(), None, "{name}");
    }
    assert_eq!(author.replay(), None);
}

#[test]
fn the_bot_says_whether_it_won_and_never_that_a_level_is_impossible() {
    let mut author = Author::editing(CORRIDOR);
    author.tap("b enter enter");
    author.wait_for("Editor");
    assert!(author.says("The bot cleared the level"));
    let mut author = Author::editing("#######\n#P 1 .#\n#######\n");
    author.tap("b enter enter");
    author.wait_for("Editor");
    assert!(author.says("Not solved by the bot"));
}

#[test]
fn a_bot_that_gets_nowhere_is_stopped() {
    let mut author = Author::editing(CORRIDOR);
    let title = usual("bomberman", "standard");
    author.storage.write(FILE, b"time = 99999\n#####\n#P#X#\n#####").unwrap();
    let file = author.storage.level_at(FILE).unwrap();
    author.edit(&title.reloading_from(file), false);
    author.tap("b enter enter");
    author.wait_for("Editor");
    assert!(author.says("Not solved by the bot in 10:0"));
}

#[test]
fn a_house_is_tested_to_its_last_cheese_and_not_to_its_second_level() {
    let mut author = Author::editing(&format!("#P{}#", ".".repeat(130)));
    let file = author.storage.level_at(FILE).unwrap();
    author.edit(&usual("tomjerry", "standard").reloading_from(file), false);
    author.tap("b enter");
    author.wait_until(|visit| visit.shows("110"));
    author.wait_for("Editor");
    assert!(author.says("The bot cleared the level"));
}

#[test]
fn a_key_that_is_still_tapped_when_a_test_ends_draws_nothing() {
    for (start, key) in [("b", "enter"), ("t", "space")] {
        let mut author = Author::editing(CORRIDOR);
        author.tap(start);
        author.hold("right");
        for _ in 0..100 {
            author.tap(key);
            author.wait(10);
        }
        assert!(author.says("cleared the level"), "{key}");
        assert_eq!(author.saved(), CORRIDOR);
    }
}

#[test]
fn a_mode_that_repeats_its_level_is_tested_only_once() {
    let mut author = Author::editing(CORRIDOR);
    let file = author.storage.level_at(FILE).unwrap();
    author.edit(&usual("pacman", "arcade").reloading_from(file), false);
    author.tap("b");
    author.wait_for("Editor");
    assert!(author.says("The bot cleared the level"));
}

#[test]
fn a_level_that_cannot_be_played_shows_why_instead() {
    let mut author = Author::editing("#####\n#P#.#\n#####\n");
    for key in ["t", "b"] {
        author.tap(&format!("left left {key}"));
        assert_eq!(author.place(), "Editor");
        assert!(
            author.says("Fix this first") && author.shows("Column 4, row 2")
        );
    }
}
