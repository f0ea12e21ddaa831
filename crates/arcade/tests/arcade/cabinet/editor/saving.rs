//! Saving, leaving, and the work that survives a crash.

use std::rc::Rc;

use laberinto_arcade::{Memory, Storage};

use super::super::KEYS;
use super::{Author, FILE, ROOM, usual};
use crate::levels::level_file;
use crate::support::SECOND;

/// [`ROOM`] after one press of the key that draws.
const DRAWN: &str = "#######\n#P    #\n#  #  #\n#    .#\n#######\n";
/// What another program saves meanwhile.
const THEIRS: &str = "#####\n#P..#\n#####\n";

/// Draws a wall, and loses the program without any warning.
fn crash(mut author: Author) -> Rc<Memory> {
    author.tap("space");
    author.wait(SECOND);
    author.storage
}

/// Draws a wall and saves, after another program has changed the file.
fn save_over_theirs() -> Author {
    let mut author = Author::editing(ROOM);
    author.tap("space");
    author.storage.write(FILE, THEIRS.as_bytes()).unwrap();
    author.wait(SECOND);
    assert_eq!(author.saved(), THEIRS);
    assert_eq!(author.place(), "The file has changed");
    author
}

#[test]
fn a_file_that_changed_meanwhile_is_overwritten_only_on_request() {
    let mut author = save_over_theirs();
    author.tap("esc");
    assert_eq!(author.saved(), THEIRS);
    author.choose(KEYS, "Overwrite the file");
    assert_eq!(author.stored(FILE), DRAWN);
}

#[test]
fn enter_at_that_question_keeps_both_versions() {
    let mut author = save_over_theirs();
    author.tap("enter enter");
    assert_eq!(author.stored(FILE), THEIRS);
    assert!(author.stored("levels/pacman/My level.txt").ends_with(DRAWN));
}

#[test]
fn loading_the_other_version_can_be_undone() {
    let mut author = save_over_theirs();
    author.choose(KEYS, "Load the file instead");
    author.tap("left");
    assert!(author.says("5 × 3"));
    author.tap("z");
    assert_eq!(author.saved(), DRAWN);
}

#[test]
fn comments_are_not_dropped_without_a_question() {
    let commented = format!("My first maze\n{ROOM}");
    let mut author = Author::editing(&commented);
    assert_eq!(author.saved(), commented);
    author.tap("space");
    assert_eq!(author.saved(), commented);
    author.choose(KEYS, "Overwrite the file");
    assert_eq!(author.stored(FILE), DRAWN);
}

#[test]
fn another_spelling_of_the_same_level_needs_no_question() {
    let text = ROOM.replace('#', "%").replace('\n', "\r\n").to_lowercase();
    let mut author = Author::editing(&text);
    author.tap("space");
    assert_eq!(author.saved(), DRAWN);
}

#[test]
fn a_level_that_cannot_be_played_yet_is_saved_and_opens_again() {
    let mut author = Author::editing(ROOM);
    author.drag((1, 1), (1, 1));
    assert_eq!(author.saved(), ROOM.replace('P', "#"));
    let mut again = Author::launch(&author.storage, 1).opening_file();
    assert_eq!(again.place(), "Editor");
    again.tap("t");
    assert!(again.says("Fix this first"));
}

#[test]
fn a_new_level_never_replaces_another_of_the_same_name() {
    let mut author = Author::beginning("pacman", "standard");
    author.storage.write("levels/pacman/a.txt", THEIRS.as_bytes()).unwrap();
    author.tap("enter");
    assert_eq!(author.saved_as_new("pacman"), THEIRS);
    assert!(author.says("Saved as a 2.txt"));
}

#[test]
fn leaving_asks_about_changes_and_can_save_or_lose_them() {
    for (answer, text) in
        [("Save and leave", DRAWN), ("Leave without saving", ROOM)]
    {
        let mut author = Author::editing(ROOM);
        author.tap("space esc up enter");
        author.choose(KEYS, answer);
        assert_eq!(author.place(), "Laberinto");
        let mut again = Author::launch(&author.storage, 1).opening_file();
        assert!(!again.says("unsaved"));
        assert_eq!(again.saved(), text);
    }
}

#[test]
fn unsaved_changes_to_a_file_come_back_after_a_crash_and_can_be_undone() {
    let storage = crash(Author::editing(ROOM));
    let mut author = Author::launch(&storage, 1).opening_file();
    assert_eq!(author.stored(FILE), ROOM);
    assert!(author.says("Your unsaved changes are back"));
    assert_eq!(author.saved(), DRAWN);
    assert!(!author.stored("unsaved.json").contains("text"));
    author.tap("z");
    assert_eq!(author.saved(), ROOM);
}

#[test]
fn recovered_changes_do_not_overwrite_a_file_that_changed_since_the_crash() {
    let storage = crash(Author::editing(ROOM));
    storage.write(FILE, THEIRS.as_bytes()).unwrap();
    let mut author = Author::launch(&storage, 1).opening_file();
    assert_eq!(author.saved(), THEIRS);
    assert_eq!(author.place(), "The file has changed");
}

#[test]
fn a_new_level_is_offered_after_a_crash_until_it_is_deleted() {
    let mut author = Author::beginning("bomberman", "battle");
    author.tap("enter left");
    let storage = crash(author);
    let open = |run| {
        let mut author = Author::launch(&storage, run);
        author.edit(&usual("bomberman", "standard"), false);
        author
    };
    open(1).choose(KEYS, "Keep it for later");
    let mut author = open(2);
    author.choose(KEYS, "Go on with it");
    author.tap("left");
    assert!(author.says("4 bombers"), "{:?}", author.lines());
    open(3).choose(KEYS, "Delete those changes");
    assert_eq!(open(4).place(), "New level");
}

#[test]
fn levels_says_that_there_is_unsaved_work() {
    let mut author = Author::launch(&crash(Author::editing(ROOM)), 1);
    author.tap("enter");
    author.choose(KEYS, "Levels");
    assert!(author.says("The editor has unsaved work"));
}

#[test]
fn a_dropped_level_is_edited_and_then_leads_back_to_the_first() {
    let mut author = Author::editing(ROOM);
    author.tap("space");
    author.open(level_file(THEIRS));
    assert!(author.place() == "Editor" && author.says("5 × 3"));
    author.tap("esc up enter");
    assert_eq!(author.saved(), DRAWN);
}

#[test]
fn undo_after_the_first_save_takes_back_a_stroke_and_keeps_the_name() {
    let mut author = Author::beginning("pacman", "standard");
    author.tap("enter space");
    let drawn = author.saved_as_new("pacman");
    author.tap("z");
    author.shortcut('s', false);
    let undone = author.stored("levels/pacman/a.txt");
    assert!(undone.starts_with("name = a\n"));
    assert_eq!(undone.matches('#').count() + 1, drawn.matches('#').count());
}

#[test]
fn a_closed_window_keeps_even_the_last_stroke() {
    let mut author = Author::editing(ROOM);
    author.hold("space");
    assert_eq!(author.shut_down(), [""; 0]);
    assert_eq!(
        Author::launch(&author.storage, 1).opening_file().saved(),
        DRAWN
    );
}

#[test]
fn unsaved_work_of_format_1_opens() {
    let storage = Rc::new(Memory::default());
    let fixture = include_bytes!("../../../fixtures/v1/unsaved.json");
    storage.write("unsaved.json", fixture).unwrap();
    storage.write(FILE, ROOM.as_bytes()).unwrap();
    assert_eq!(Author::launch(&storage, 1).opening_file().saved(), DRAWN);
}

#[test]
fn a_file_that_is_no_level_is_not_opened_and_says_why() {
    let mut author = Author::editing("<?xml version=\"1.0\"?>\n<a>\0</a>");
    assert_eq!(author.place(), "Laberinto");
    assert!(author.says("maze.txt"));
}
