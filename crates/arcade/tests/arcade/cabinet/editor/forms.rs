//! The ways to begin a level, and its name, size and keys.

use laberinto_arcade::{Language, Title};
use laberinto_rules::Options;
use laberinto_rules::level::Level;

use super::{Author, ROOM, usual};
use crate::support::Visit;

/// The name of every game, with that of each of its modes.
fn modes() -> impl Iterator<Item = (&'static str, &'static str)> {
    Title::all().iter().flat_map(|title| {
        title.modes().iter().map(|mode| (title.name(), mode.name()))
    })
}

#[test]
fn every_mode_begins_from_the_generator_with_the_typed_seed() {
    for (game, mode) in modes() {
        let mut author = Author::beginning(game, mode);
        author.tap("right down enter");
        author.set_text("77");
        author.tap("enter up enter");
        let mode = laberinto_play::Mode::named(game, mode).unwrap();
        let (generator, options) = (mode.generator(), Options::default());
        let level = generator.generate(77, generator.default_size(), &options);
        let saved = author.saved_as_new(game);
        let saved = Level::read(saved.as_bytes(), mode.legend()).unwrap().level;
        let expected = level.unwrap().to_string().replace("Laberinto 77", "a");
        assert_eq!(saved.to_string(), expected);
    }
}

#[test]
fn every_mode_opens_a_built_in_level_as_a_copy_that_plays() {
    for (game, mode) in modes() {
        let mut author = Author::beginning(game, mode);
        author.tap("left down left enter t");
        assert_eq!(author.place(), "Testing", "{game} {mode}");
    }
}

#[test]
fn a_copy_that_was_not_changed_is_left_with_no_question() {
    let mut visit = Visit::menu();
    visit.edit(&usual("tomjerry", "standard"), true);
    assert!(visit.says("40 × 21"));
    visit.tap("esc up enter");
    assert_eq!(visit.place(), "Laberinto");
}

#[test]
fn an_empty_arena_can_be_fought_in_at_once() {
    let mut author = Author::beginning("bomberman", "battle");
    author.tap("enter t");
    assert_eq!(author.place(), "Testing");
}

#[test]
fn the_name_the_size_and_the_keys_change_as_one_step_of_undo() {
    let mut author = Author::editing(ROOM);
    author.tap("k enter");
    author.set_text("Año = 2: #1");
    author.tap("enter down right down down down right right esc");
    let text = author.saved();
    let legend = Title::all()[0].modes()[0].legend();
    let reading = Level::read(text.as_bytes(), legend).unwrap();
    assert_eq!(reading.warnings, []);
    assert_eq!(reading.level.name(), Some("Año = 2: #1"));
    assert!(text.contains("lives = 3\n\n########\n#P     #\n"), "{text}");
    author.tap("z");
    assert_eq!(author.saved(), ROOM);
}

#[test]
fn shrinking_and_growing_back_loses_nothing() {
    let mut author = Author::editing(ROOM);
    author.tap("k down left left left right right right esc z");
    assert!(author.says("nothing to undo"));
}

#[test]
fn a_typed_number_that_is_out_of_range_says_what_would_do() {
    let mut author = Author::editing(ROOM);
    author.tap("k down enter");
    author.set_text("513");
    author.tap("enter");
    assert!(author.says("from 3 to 512"));
}

#[test]
fn every_row_of_the_settings_has_its_texts_and_steps_to_valid_values() {
    for (game, mode) in modes() {
        let mut visit = Visit::launch(|own| own.language = Language::Spanish);
        visit.edit(&usual(game, mode), true);
        visit.tap("k down down down");
        let keys = laberinto_play::Mode::named(game, mode).unwrap().legend();
        for _ in keys.settings() {
            visit.tap("down left left left");
            // A missing text or a value with no name would fail here.
            visit.draw();
            visit.tap("right right right right right right");
            visit.draw();
        }
        visit.tap("esc");
        assert!(!visit.says("número entero"), "{game} {mode}");
    }
}
