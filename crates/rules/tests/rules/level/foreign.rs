//! Files that are not levels are named for what they are.

use laberinto_rules::bomberman::adventure::Adventure;
use laberinto_rules::level::{Cause, Format, Level};
use laberinto_rules::pacman::Standard;
use laberinto_rules::replay::{Replay, Tape};
use laberinto_rules::{Game, Setup};

use super::{MAZE, as_maze, read};

const README: &str = "# Pacman 2\n\nPlay it. Press P to pause, and eat \
    dots.\n\n---\n\n## Install\n\n```\npip install pacman\n```\n\n\
    | Key | Does |\n|---|---|\n| P | pause... |\n\n\
    Please send your changes as small patches.\n";

/// Checks that `file` is refused for `cause` alone, in the game with the fewest
/// symbols and in the one with the most.
#[track_caller]
fn assert_is(file: &str, cause: &Cause) {
    for legend in [Standard::LEGEND, Adventure::LEGEND] {
        let refusal =
            Level::read_fully(file.as_bytes(), legend).expect_err(file);
        assert_eq!(
            (&refusal.error.cause, refusal.warnings),
            (cause, vec![]),
            "{file}"
        );
    }
}

#[test]
fn another_format_is_named() {
    for (file, format) in [
        ("<?xml version=\"1.0\"?>\n<map>\n#P.1#", Format::Xml),
        ("<map>\n <row>#P.1#</row>\n</map>", Format::Xml),
        ("{\n \"rows\": [\n  \"#P.1#\"\n ]\n}", Format::Json),
        ("[{\"x\": 1}]", Format::Json),
        ("; mine\n[map]\nlives = 0\nrow1=#P.1#", Format::Ini),
        ("1,1,1\n1,2,1\n1,1,1", Format::Numbers),
        ("Tiles\n10 12 7\n3 44 0\n5 5 5", Format::Numbers),
        ("1,1,1\n1,20,1\n1,1,1", Format::Numbers),
        ("1111\n1021\n1111", Format::Numbers),
    ] {
        assert_is(file, &Cause::OtherFormat(format));
    }
}

#[test]
fn walls_of_one_digit_are_no_table_of_numbers() {
    assert_eq!(read("8888\n8  8\n8888").unwrap_err().cause, Cause::NoPlayer);
}

#[test]
fn a_replay_that_is_cut_at_either_end_never_plays() {
    let setup = Setup::default().on(read(MAZE).unwrap().level);
    let tape = Tape::new(&Standard::new(&setup).unwrap());
    let file =
        String::from_utf8(Replay::new(&setup, &tape).to_bytes()).unwrap();
    let (replay, end) =
        (Cause::OtherFormat(Format::Replay), file.find("],").unwrap());
    for cut in 40..end {
        assert_is(&file[..cut], &replay);
        assert_is(&file[cut..], &replay);
    }
}

#[test]
fn prose_and_code_are_not_levels() {
    let code =
        "class Pacman {\n  void eat() {\n    P.go();\n  }\n}\nint lives;";
    for file in [
        README,
        code,
        "Please play Pac-Man. It is good.",
        "Pacman 2\nPlay it today.",
    ] {
        assert_is(file, &Cause::NotALevel);
    }
}

#[test]
fn a_document_that_shows_a_board_is_not_a_level() {
    let prose = "This game was written for the second year course.\n".repeat(6);
    assert_is(&format!("{README}{prose}```\n{MAZE}```"), &Cause::NotALevel);
    assert_eq!(as_maze(&format!("{prose}```\n{MAZE}```\n{prose}")), []);
}
