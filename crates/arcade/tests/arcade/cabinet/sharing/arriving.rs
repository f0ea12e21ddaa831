//! What happens when a link is opened or pasted.

use std::io::ErrorKind;

use laberinto_arcade::{
    Language, Request, Storage, Texts, describe_code_error,
};
use laberinto_net::sharing::CodeError;

use super::super::hints::scenes::LOBBY;
use super::super::online::lan::Lan;
use super::super::{Disk, KEYS, PAD};
use super::{MAZE, ask_for_code, link_to};
use crate::levels::Draft;
use crate::support::{SECOND, Visit};

/// An arena, as it is printed.
const ARENA: &str = "name = Duel\n\n#######\n#P * P#\n#######\n";

/// The link to [`MAZE`].
fn maze_link() -> String {
    link_to("pacman", "standard", MAZE)
}

/// The text of each of the Pac-Man levels on `disk`.
fn levels(disk: &Disk) -> Vec<String> {
    let files = disk.levels("pacman").into_iter();
    files.map(|file| String::from_utf8(file.read().unwrap()).unwrap()).collect()
}

#[test]
fn a_pasted_link_shows_its_level_and_one_press_plays_it() {
    for hand in [KEYS, PAD] {
        let mut visit = Disk::new().menu();
        visit.paste(&format!("Try this one: {}. Bye!", maze_link()));
        assert_eq!(visit.place(), "Shared level");
        assert!(visit.shows("Año <b>1</b>") && visit.says("6 × 3"));
        hand(&mut visit, "enter");
        assert_eq!(visit.caption(), "Playing · Pac-Man · Laberinto");
        visit.wait_for_control();
        visit.hold("right");
        visit.wait_until(|visit| visit.score() == 10);
    }
}

#[test]
fn an_arena_opens_in_its_lobby() {
    let mut visit = Disk::new().menu();
    visit.open_link(&link_to("bomberman", "battle", ARENA));
    assert_eq!(visit.caption(), "Lobby · Bomberman · Laberinto");
    visit.wait(10 * SECOND);
    assert!(visit.says("Duel"));
}

#[test]
fn a_level_is_kept_once_however_often_its_link_is_opened() {
    let disk = Disk::new();
    let mut visit = disk.menu();
    visit.open_link(&maze_link());
    assert!(visit.says("“Año <b>1</b>” is now among your Pac-Man levels"));
    visit.open_link(&maze_link());
    assert!(visit.says("is already among your Pac-Man levels"));
    visit.tap("esc");
    assert_eq!(visit.place(), "Laberinto");
    assert_eq!(levels(&disk), [MAZE]);

    let renamed = MAZE.replace("Año", "Mine");
    disk.levels("pacman")[0].write(renamed.as_bytes()).unwrap();
    disk.menu().open_link(&maze_link());
    assert_eq!(levels(&disk), [renamed]);
}

#[test]
fn another_level_of_the_same_name_is_kept_beside_the_first() {
    let (disk, other) = (Disk::new(), MAZE.replace("P  .", "P..."));
    disk.menu().open_link(&maze_link());
    disk.menu().open_link(&link_to("pacman", "standard", &other));
    let mut kept = levels(&disk);
    kept.sort();
    assert_eq!(kept, [MAZE, &other]);
}

#[test]
fn a_level_that_cannot_be_saved_still_plays() {
    let disk = Disk::new();
    disk.fault.set(Some(ErrorKind::StorageFull));
    let mut visit = disk.menu();
    visit.open_link(&maze_link());
    assert!(visit.says("could not be saved"));
    visit.tap("enter");
    assert_eq!(visit.place(), "Playing");
}

#[test]
fn a_game_in_progress_is_only_paused_until_the_player_chooses() {
    for link in [maze_link(), link_to("bomberman", "battle", ARENA)] {
        let mut visit = Disk::new().scoring();
        let score = visit.score();
        visit.open_link(&link);
        visit.wait(SECOND);
        assert_eq!(visit.place(), "Shared level");
        visit.tap("space");
        assert_eq!((&*visit.place(), visit.score()), ("Paused", score));
    }
}

#[test]
fn a_game_on_the_level_comes_back_when_its_link_is_loaded_again() {
    let (disk, level) = (Disk::new(), MAZE.replace("P  .", ".P.."));
    let link = link_to("pacman", "standard", &level);
    let mut visit = disk.menu();
    visit.open_link(&link);
    visit.tap("enter");
    visit.walk("left", SECOND);
    visit.shut_down();
    let mut visit = disk.menu();
    visit.open_link(&link);
    visit.wait(10 * SECOND);
    visit.choose(KEYS, "Continue your game");
    assert_eq!(visit.caption(), "Paused · Pac-Man · Laberinto");
    assert_eq!(visit.score(), 10);
}

#[test]
fn a_paste_does_nothing_to_a_game_in_play() {
    let mut visit = Disk::new().scoring();
    visit.paste(&maze_link());
    assert_eq!(visit.place(), "Playing");
}

#[test]
fn a_bad_link_gets_a_notice_and_changes_nothing() {
    let (disk, link) = (Disk::new(), maze_link());
    for (text, words) in [
        (&link[..link.len() - 3], "is incomplete"),
        (&link.replace("LBRNTA", "LBRNTB"), "is damaged"),
        (&link_to("snake", "standard", MAZE), "newer version"),
        (&link_to("pacman", "standard", &".".repeat(600)), "too large"),
        (&link_to("pacman", "standard", "#P#"), "not valid"),
        ("hello", "no link or code"),
        (" \n", "has no text"),
    ] {
        let mut visit = disk.menu();
        visit.paste(text);
        assert!(visit.says(words), "{words}: {:?}", visit.lines());
        assert_eq!(visit.place(), "Laberinto");
    }
    assert!(levels(&disk).is_empty());
    let texts = Texts::new(Language::Spanish);
    assert!(describe_code_error(CodeError::Cut, &texts).contains("incompleto"));
}

#[test]
fn a_dropped_text_file_with_a_link_opens_its_level() {
    let (mut visit, link) = (Disk::new().menu(), maze_link());
    visit.open(Draft::new("cut.txt", &link[..link.len() - 3]));
    assert!(visit.says("is incomplete"));
    visit.open(Draft::new("link.txt", &format!("Hi!\n{link}\n")));
    assert_eq!(visit.place(), "Shared level");
}

#[test]
fn every_link_of_a_drop_is_kept_but_not_one_that_a_level_only_mentions() {
    let disk = Disk::new();
    let (mut visit, mut import) = (disk.menu(), Default::default());
    let other = MAZE.replace("P  .", "P...");
    let mention = format!("name = {}\n\n#P.#\n", maze_link());
    for (name, text) in [
        ("a.txt", maze_link()),
        ("b.txt", link_to("pacman", "standard", &other)),
        ("c.txt", mention.clone()),
    ] {
        visit.import(&mut import, Draft::new(name, &text));
    }
    visit.finish_import(import);
    let mut kept = levels(&disk);
    kept.sort();
    assert_eq!(kept, [MAZE, &other, &mention]);
}

#[test]
fn a_pad_or_a_mouse_can_ask_for_a_paste_and_a_bad_code_can_be_replaced() {
    let (mut visit, link) = (Disk::new().menu(), maze_link());
    ask_for_code(&mut visit);
    visit.click_words("Paste");
    visit.click("y");
    assert_eq!(visit.take_requests(), [Request::Paste, Request::Paste]);
    visit.paste(&link[..link.len() - 3]);
    assert!(visit.says("is incomplete"));
    visit.paste(&link.replace("AE", "A\r\nE"));
    assert_eq!(visit.place(), "Shared level");
    visit.tap("esc");
    assert_eq!(visit.place(), "Levels");
}

#[test]
fn a_link_does_not_take_the_player_out_of_a_room() {
    let (lan, disk) = (Lan::new(), Disk::new());
    let mut visit = lan.device().launch(&disk, |_| {});
    visit.tap(&format!("{LOBBY} up up enter"));
    lan.wait(&mut [&mut visit], SECOND);
    visit.open_link(&maze_link());
    assert_eq!(visit.place(), "Online room");
    assert_eq!(levels(&disk), [MAZE]);
}

#[test]
fn the_link_to_a_room_can_be_pasted_too() {
    let mut visit: Visit = Lan::new().device().launch(&Disk::new(), |_| {});
    visit.tap("down right right enter");
    visit.paste("http://localhost/?room=A7K2M9Q\n");
    assert!(visit.shows("http://localhost/?room=A7K2M9Q"));
}
