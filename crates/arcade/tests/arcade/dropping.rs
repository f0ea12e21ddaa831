//! Opening files: which game a level is for, and files that are not levels.

mod several;

use std::io;
use std::rc::Rc;

use laberinto_arcade::{Language, LevelFile, Texts};

use crate::layout::check_frame;
use crate::levels::level_file;
use crate::loading::replay;
use crate::support::{SECOND, Visit};

const MAZE: &str = "######\n#P...#\n######";
const STORY: &str = "#######\n#P *X1#\n#######";
const ARENA: &str = "#######\n#P * P#\n#######";
/// A story level with no door.
const DOORLESS: &str = "#######\n#P **1#\n#######";
/// A story level that is also a maze, with warnings.
const DOTTED: &str = "#######\n#P..*X#\n#######";
const PICTURE: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR P...";

/// A file that is only in memory, as a browser hands it over.
#[derive(Debug)]
struct Upload(String, Vec<u8>);

impl LevelFile for Upload {
    fn name(&self) -> String {
        self.0.clone()
    }

    fn read(&self) -> io::Result<Vec<u8>> {
        Ok(self.1.clone())
    }

    fn has_changed(&self) -> bool {
        false
    }
}

fn upload(name: &str, bytes: impl AsRef<[u8]>) -> Rc<dyn LevelFile> {
    Rc::new(Upload(name.to_owned(), bytes.as_ref().to_owned()))
}

/// Presses `keys` on the menu, and drops a level with this `text`.
fn drop_after(keys: &str, text: &str) -> Visit {
    let mut visit = Visit::menu();
    visit.tap(keys);
    visit.open(level_file(text));
    visit
}

/// Checks that the screen has `words`, on one line or over several.
#[track_caller]
fn assert_says(visit: &mut Visit, words: &str) {
    let text = visit.lines().join(" ");
    assert!(text.contains(words), "no `{words}` in: {text}");
}

#[test]
fn a_bomberman_level_with_a_slip_gets_bombermans_message() {
    for (text, message) in [
        (DOORLESS, "level.lay: the level has no door"),
        (&format!("bombs = 20\n{STORY}"), "`bombs` has a bad value"),
    ] {
        for (keys, place) in [("", "Laberinto"), ("enter", "Pac-Man")] {
            let mut visit = drop_after(keys, text);
            assert_eq!(visit.place(), place);
            assert_says(&mut visit, "Read as a level for Bomberman (Story).");
            assert_says(&mut visit, message);
        }
    }
}

#[test]
fn a_refusal_is_shown_at_once_with_its_likeliest_cause() {
    let mut visit = drop_after("", "######\n#@..G#\n######");
    assert_says(&mut visit, "Pac-Man, it cannot be played: the level has no");
    assert_says(&mut visit, "level.lay:2:2: unknown symbol");
    assert_says(&mut visit, "`player = @`");
}

#[test]
fn a_maze_with_two_players_is_played_as_a_maze_with_a_warning() {
    for (keys, game) in
        [("", "Pac-Man"), ("enter", "Pac-Man"), ("left enter", "Tom & Jerry")]
    {
        let mut visit = drop_after(keys, "######\n#P..P#\n######");
        assert_eq!(visit.caption(), format!("Playing · {game} · Laberinto"));
        visit.wait(SECOND / 2);
        assert_says(&mut visit, &format!("level for {game}. level.lay:2:5:"));
    }
}

#[test]
fn the_menu_goes_straight_to_the_game_of_a_level_and_names_it() {
    let mut visit = drop_after("", STORY);
    assert_eq!(visit.caption(), "Playing · Bomberman · Laberinto");
    assert_says(&mut visit, "level.lay is a level for Bomberman (Story).");
}

#[test]
fn the_player_is_asked_before_the_game_or_the_mode_on_show_is_left() {
    for (keys, text, question, game, place) in [
        ("enter", STORY, "game", "Bomberman (Story)", "Playing · Bomberman"),
        ("right enter", MAZE, "game", "Pac-Man", "Playing · Pac-Man"),
        ("right enter", ARENA, "mode", "Bomberman (Battle)", "Lobby"),
        ("right enter left", STORY, "mode", "Bomberman (Story)", "Playing"),
    ] {
        let mut visit = drop_after(keys, text);
        assert_eq!(visit.place(), format!("Switch to another {question}?"));
        assert_says(&mut visit, &format!("looks like a level for {game}."));
        assert!(!visit.lines().join(" ").contains("Try it"));
        visit.tap("enter");
        assert!(visit.caption().starts_with(place), "{}", visit.caption());
    }
}

#[test]
fn saying_no_leaves_the_game_in_progress_as_it_was() {
    for no in ["esc", "up enter", "space"] {
        let mut visit = drop_after("", MAZE);
        visit.wait_for_control();
        let tick = visit.game_tick();
        visit.open(level_file(STORY));
        visit.wait(SECOND);
        visit.tap(no);
        assert_eq!(visit.caption(), "Paused · Pac-Man · Laberinto");
        visit.tap("esc");
        assert_eq!(visit.game_tick(), tick);
    }
}

#[test]
fn a_level_of_another_game_can_be_tried_in_the_one_on_show() {
    let mut visit = drop_after("enter", DOTTED);
    assert_says(&mut visit, "Try it in Pac-Man");
    visit.tap("down enter");
    assert_eq!(visit.caption(), "Playing · Pac-Man · Laberinto");
    assert_says(&mut visit, "unknown symbol");
}

#[test]
fn the_question_fits_however_long_the_name_is() {
    for &language in Language::ALL {
        let mut visit = Visit::launch(|launch| launch.language = language);
        visit.tap("right enter right");
        visit.open(upload(&"W".repeat(300), ARENA));
        visit.wait(SECOND);
        assert_says(&mut visit, "WWW");
        check_frame(&mut visit, &Texts::new(language), &["key-escape"]);
    }
}

#[test]
fn a_picture_a_document_or_an_archive_is_named_for_what_it_is() {
    for (name, bytes, kind) in [
        ("maze.lay", PICTURE, "a picture"),
        ("maze.pdf", b"%PDF-1.4\n%P...%", "a formatted document"),
        ("maze.txt", b"{\\rtf1\n#P...#\\\n}", "a formatted document"),
        ("maze.docx", b"PK\x03\x04\0", "a formatted document"),
        ("mazes.zip", b"PK\x03\x04\0", "a compressed archive"),
    ] {
        let mut visit = Visit::menu();
        visit.open(upload(name, bytes));
        assert_eq!(visit.place(), "Laberinto");
        assert_says(&mut visit, &format!("{name} is {kind}, not a level"));
    }
}

#[test]
fn a_replay_that_is_cut_anywhere_is_called_that_whatever_its_name() {
    let whole = replay(9, false);
    let mut visit = Visit::menu();
    for cut in (1..whole.len() - 30).step_by(7) {
        for part in [&whole[..cut], &whole[cut..]] {
            visit.open(upload("game.txt", part));
            assert_eq!(visit.place(), "Laberinto", "{part}");
            assert_says(&mut visit, "game.txt cannot be watched");
        }
    }
}

#[test]
fn prose_and_source_code_never_start_as_a_maze() {
    for text in [
        include_str!("../../README.md"),
        include_str!("../../LICENSE"),
        include_str!("../../Cargo.toml"),
        include_str!("../../src/lib.rs"),
        include_str!("../fixtures/v1/scores.json"),
        "# Mazes\n\nPlay these in Laberinto.\n\n- Press P.\n- Enjoy...\n",
    ] {
        let mut visit = Visit::menu();
        visit.open(upload("README.md", text));
        assert_eq!(visit.place(), "Laberinto", "{text}");
        assert_says(&mut visit, "README.md");
        assert!(!visit.lines().join(" ").contains("Read as"), "{text}");
    }
}
