//! The keys of a level file, however and wherever they are written.

use laberinto_rules::Game;
use laberinto_rules::bomberman::Story;
use laberinto_rules::level::{Cause, Level};
use laberinto_rules::pacman::Standard;

use super::{MAZE, YARD, as_clean, as_maze, read, refusal};

#[test]
fn a_key_is_read_in_each_form_above_inside_and_below_the_board() {
    let clean = format!("lives = 4\n{MAZE}");
    let forms = "lives: 4|Lives:4|lives 4|LIVES\t4|  lives=4|lives = 4 // few|\
        lives,4,,|lives = 4;;;|\"lives = 4\",,|\"lives\",\"4\"|lives = \"4\"";
    for key in forms.split('|') {
        for file in [
            format!("{key}\n{MAZE}"),
            format!("{MAZE}\n{key}"),
            format!("```\n{MAZE}```\n{key}"),
            MAZE.replacen('\n', &format!("\n{key}\n"), 1),
        ] {
            assert_eq!(as_clean(&file, &clean, Standard::LEGEND), []);
        }
    }
}

#[test]
fn a_name_is_read_in_each_form_and_keeps_its_slashes() {
    for line in ["name = A // B", "Name: A // B", "name = A // B,,,"] {
        let level = read(format!("{line}\n{MAZE}")).unwrap().level;
        assert_eq!(level.name(), Some("A // B"), "{line}");
    }
}

#[test]
fn a_number_out_of_range_is_refused_in_each_form() {
    for key in ["lives: 0", "lives 100", "lives: -1"] {
        let (cause, _) = refusal(format!("{MAZE}{key}"));
        assert!(matches!(cause, Cause::BadValue { key: "lives", .. }), "{key}");
    }
}

#[test]
fn a_line_that_may_have_been_a_key_is_warned_of() {
    for (line, cause) in [
        ("lives: four", Cause::NotReadAsKey("lives")),
        ("lives 4 or so", Cause::NotReadAsKey("lives")),
        ("vidas: 4", Cause::UnknownKey("vidas".into())),
        ("bombs 4", Cause::UnknownKey("bombs".into())),
        ("Level 2, lives = 4", Cause::KeyInsideLine("lives")),
        ("- lives: 4", Cause::KeyInsideLine("lives")),
        ("wall = brick", Cause::BadSymbol("wall")),
        ("ghost = 4", Cause::UnusedSymbol('4')),
        ("Player: 1", Cause::NotReadAsKey("player")),
    ] {
        assert_eq!(as_maze(&format!("{line}\n{MAZE}")), [cause], "{line}");
    }
    let titled = format!("World 8\n{YARD}");
    let warnings = as_clean(&titled, YARD, Story::LEGEND);
    assert_eq!(warnings, [Cause::NotReadAsKey("world")]);
}

#[test]
fn a_second_key_on_a_line_is_named() {
    let reading = read(format!("name = Hall; lives = 4\n{MAZE}")).unwrap();
    assert_eq!(reading.level.name(), Some("Hall; lives = 4"));
    assert_eq!(reading.warnings[0].cause, Cause::KeyInsideLine("lives"));

    let file = format!("bombs = 2, range = 3\n{YARD}");
    let refusal =
        Level::read_fully(file.as_bytes(), Story::LEGEND).unwrap_err();
    assert_eq!(refusal.warnings[0].cause, Cause::KeyInsideLine("range"));
}

#[test]
fn the_last_of_two_values_counts_with_a_warning() {
    let clean = format!("lives = 5\n{MAZE}");
    let warnings =
        as_clean(&format!("lives = 4\n{clean}"), &clean, Standard::LEGEND);
    assert_eq!(warnings, [Cause::RepeatedKey("lives")]);
}
