//! Tests of which game and mode a file is taken for.

use super::*;

/// A file with these `keys`, and with `row` between two walls.
fn level(keys: &str, row: &str) -> Vec<u8> {
    let wall = "#".repeat(row.len() + 2);
    format!("{keys}\n{wall}\n#{row}#\n{wall}\n").into_bytes()
}

/// The mode that is written as `game` or as `game mode`.
fn mode(name: &str) -> &'static Mode {
    let (game, mode) = name.split_once(' ').unwrap_or((name, "standard"));
    Title::named(game).unwrap().mode_named(mode).unwrap()
}

fn showing(name: &str) -> Clues {
    Clues { shown: Some(mode(name)), ..Clues::default() }
}

fn on_menu(game: &str) -> Clues {
    Clues { highlighted: Title::named(game), ..Clues::default() }
}

#[track_caller]
fn check(bytes: &[u8], clues: Clues, expected: &str) {
    let verdict = Judgement::new(bytes, clues).verdict().unwrap();
    let (found, expected) = (verdict.mode, mode(expected));
    assert_eq!(
        (found.game, found.name),
        (expected.game, expected.name),
        "{}",
        String::from_utf8_lossy(bytes)
    );
}

#[test]
fn a_story_level_with_a_slip_is_a_story_level_wherever_it_is_opened() {
    for (keys, row) in [
        ("", "P ** 1"),
        ("", "P..**..1"),
        ("", "P **"),
        ("", " ** 1X"),
        ("", "P *X 1 P"),
        ("", "P *X 1 ~"),
        ("", "P *#X"),
        ("bombs = 20", "P *X 1"),
        ("bombs = 20\nrange = lots", "P..*X..1"),
        ("bombs = 20", "P ** 1"),
        ("bombz = 2", "P *X 1"),
    ] {
        let places = [on_menu, showing];
        for clues in places.map(|at| ["pacman", "bomberman"].map(at)).concat() {
            check(&level(keys, row), clues, "bomberman");
        }
    }
    check(&level("", "P  1"), on_menu("pacman"), "bomberman");
}

#[test]
fn a_maze_with_a_slip_is_a_maze_of_the_game_on_show() {
    for (keys, row) in [
        ("", "P...P"),
        ("", "P..P..P..P"),
        ("", "P..P.G.1"),
        ("", "P..G.1.?"),
        ("", "P..*..1"),
        ("", "*P*..G..*G*"),
        ("", "P..o..MAZE..G"),
        ("", "P..LEVEL.ONE..G"),
        ("", "P  G"),
        ("", "...G"),
        ("", "P.#."),
        ("", "P  "),
        ("lives = 0", "P..1"),
    ] {
        for game in ["pacman", "pacman arcade", "tomjerry"] {
            check(&level(keys, row), showing(game), game);
        }
        check(&level(keys, row), on_menu("tomjerry"), "tomjerry");
    }
}

#[test]
fn the_folder_decides_between_two_games_unless_one_is_on_show() {
    let (maze, folder) = (level("", "P..G"), Title::named("tomjerry"));
    check(&maze, Clues { folder, ..on_menu("pacman") }, "tomjerry");
    check(&maze, Clues { folder, ..showing("bomberman") }, "tomjerry");
    check(&maze, Clues { folder, ..showing("pacman") }, "pacman");
    check(&maze, showing("bomberman"), "pacman");
}

#[test]
fn an_arena_and_a_stage_of_the_adventure_are_told_from_the_story() {
    for (keys, row, expected) in [
        ("", "P ** P", "bomberman battle"),
        ("", "P    P", "bomberman battle"),
        ("", "P..**..P", "bomberman battle"),
        ("", "P *K>> ", "bomberman battle"),
        ("", "P P *X P P", "bomberman battle"),
        ("bombs = 20", "P ** P", "bomberman battle"),
        ("", "P * !", "bomberman adventure"),
        ("", "P *X E", "bomberman adventure"),
        ("", "P....!", "bomberman adventure"),
        ("", "P * Z", "bomberman adventure"),
        ("", "P P P P *X 1 2", "bomberman adventure"),
        ("survive = 30", "P  1", "bomberman adventure"),
    ] {
        for clues in
            [on_menu("pacman"), showing("pacman"), showing("bomberman")]
        {
            check(&level(keys, row), clues, expected);
        }
    }
    check(&level("", "P *X 1"), showing("bomberman battle"), "bomberman");
}

#[test]
fn the_mode_on_show_keeps_a_level_that_is_complete_or_unfinished_in_it() {
    for (row, shown) in [
        ("P *X 1", "bomberman adventure"),
        ("P ** 1", "bomberman adventure"),
        ("P....P", "bomberman battle"),
        ("P **", "bomberman battle"),
        ("    ", "bomberman battle"),
    ] {
        check(&level("", row), showing(shown), shown);
    }
}

#[test]
fn every_extra_level_is_judged_as_its_own_game_from_any_other() {
    for &title in Title::all() {
        for &(_, text) in title.modes[0].extras {
            let is_maze = title.name != "bomberman";
            let other = if is_maze { "bomberman" } else { "pacman" };
            let expected = if is_maze { "pacman" } else { "bomberman" };
            check(text.as_bytes(), showing(other), expected);
        }
    }
}

#[test]
fn a_file_with_no_board_has_no_verdict() {
    for bytes in [&b""[..], b"\0\0\0", b"lives = 3"] {
        assert!(Judgement::new(bytes, Clues::default()).verdict().is_none());
    }
}

#[test]
fn a_document_that_shows_levels_is_not_one_but_a_level_may_have_notes() {
    let with_notes = |lines: usize| {
        let maze = "#######\n#P....#\n#.###.#\n#....G#\n#######\n";
        let notes = "Eat the dots.\n".repeat(lines);
        let text = format!("My maze\n{maze}{notes}{maze}");
        Judgement::new(text.as_bytes(), Clues::default()).verdict()
    };
    assert!(with_notes(8).is_some() && with_notes(30).is_none());
}

#[test]
fn the_adventure_is_not_offered_only_because_it_knows_every_symbol() {
    let offer = |bytes: &[u8]| mode("pacman").better_fit(bytes);
    assert!(offer(b"1111\n1201\n1111").is_none());
    assert!(offer(b"##HAZE##\n#P....o#\n#...G..#\n########").is_none());
    assert!(offer(&level("", "P *E 8 X")).unwrap().mode.journey.is_some());
}
