//! The level reader: what it takes, what it warns of and what it refuses.

mod doubts;
mod drafts;
mod foreign;
mod habits;
mod keys;
mod spellings;
mod symbols;
mod titles;

use laberinto_rules::level::{Cause, Legend, Level, Problem, Reading};
use laberinto_rules::pacman::Standard;
use laberinto_rules::{Game, Setup};
use proptest::prelude::*;

use crate::pacman::Pacman;

/// A cause, with its line and column.
type Finding = (Cause, Option<(usize, usize)>);

fn read(file: impl AsRef<[u8]>) -> Result<Reading, Problem> {
    Level::read(file.as_ref(), Standard::LEGEND)
}

fn finding(problem: Problem) -> Finding {
    (problem.cause, problem.place.map(|place| (place.line, place.column)))
}

fn refusal(file: impl AsRef<[u8]>) -> Finding {
    finding(read(file).unwrap_err())
}

/// Checks that `file` plays as `clean` does, with only this `warning`.
#[track_caller]
fn assert_warns(file: &str, warning: Finding, clean: &str) {
    let Reading { level, warnings, .. } = read(file).unwrap();
    assert_eq!(Vec::from_iter(warnings.into_iter().map(finding)), [warning]);
    assert_eq!(level, read(clean).unwrap().level);
}

/// A board for Pac-Man. Its `_` are floor.
const MAZE: &str = "########\n#P.._.o#\n#.####.#\n#..G...#\n########\n";
/// A board for Bomberman's story.
const YARD: &str = "#######\n#P_*_R#\n#_#+#_#\n#2_*_X#\n#######\n";

/// The causes of the warnings about `file`, which must play as `clean` does.
#[track_caller]
fn as_clean(file: &str, clean: &str, legend: &Legend) -> Vec<Cause> {
    let read = |file: &str| match Level::read(file.as_bytes(), legend) {
        Ok(reading) => reading,
        Err(error) => panic!("{error}\n{file}"),
    };
    let reading = read(file);
    assert_eq!(reading.level, read(clean).level, "\n{file}");
    reading.warnings.into_iter().map(|warning| warning.cause).collect()
}

/// The causes of the warnings about `file`, which must play as [`MAZE`] does.
#[track_caller]
fn as_maze(file: &str) -> Vec<Cause> {
    as_clean(file, MAZE, Standard::LEGEND)
}

#[test]
fn a_level_is_played_as_drawn() {
    let drawing = "
        #######
        #P .o #
        ###-###
        ##   ##
        #######";
    Pacman::on(drawing).assert_shows(drawing);
}

#[test]
fn the_header_gives_a_name_and_lives() {
    let file = "name = First steps\nlives = 2\n\n####\n#P.#\n####\n";
    assert_eq!(read(file).unwrap().level.name(), Some("First steps"));
    assert_eq!(Pacman::on(file).status().lives, 2);
    assert_eq!(read("#P.#").unwrap().level.name(), None);
}

#[test]
fn a_percent_sign_is_a_wall() {
    let level = |file| read(file).unwrap().level;
    assert_eq!(level("%%%%\n%P.%\n%%%%"), level("####\n#P.#\n####"));
}

#[test]
fn each_g_is_the_next_ghost_in_turn() {
    let kinds = Pacman::on("#P.GGGG#").enemies("kind");
    assert_eq!(kinds, ["blinky", "pinky", "clyde", "blinky"]);
}

#[test]
fn a_digit_names_its_ghost() {
    let kinds = Pacman::on("#P.4321#").enemies("kind");
    assert_eq!(kinds, ["inky", "clyde", "pinky", "blinky"]);
}

#[test]
fn on_a_board_of_one_row_a_ghost_walks_along_it() {
    for ghost in '1'..='4' {
        let mut play = Pacman::on(&format!("#.P#  {ghost}  #"));
        play.wait_until(|play| play.report()["enemies"][0]["x"] == 8);
    }
}

#[test]
fn an_unknown_symbol_is_floor_with_a_warning() {
    assert_warns(
        "lives = 2\n\n######\n#P ñ.#\n######",
        (Cause::UnknownSymbol('ñ'), Some((4, 4))),
        "lives = 2\n######\n#P  .#\n######",
    );
}

#[test]
fn another_games_symbol_is_unknown() {
    for symbol in ['*', '+', 'X', '5'] {
        let warning = (Cause::UnknownSymbol(symbol), Some((1, 3)));
        assert_warns(&format!("#P{symbol}.#"), warning, "#P .#");
    }
}

#[test]
fn an_unknown_key_is_passed_over_with_a_warning() {
    assert_warns(
        "lives = 2\nspeed = 9\n#P.#",
        (Cause::UnknownKey("speed".into()), Some((2, 1))),
        "lives = 2\n#P.#",
    );
}

#[test]
fn the_first_of_two_players_counts() {
    assert_warns(
        "#####\n#. P#\n#P  #\n#####",
        (Cause::ExtraPlayer, Some((3, 2))),
        "#####\n#. P#\n#   #\n#####",
    );
}

#[test]
fn enemies_past_sixty_four_are_left_out_with_one_warning() {
    let full = format!("#P.{}   #", "G".repeat(64));
    assert_eq!(Pacman::on(&full).enemies("kind").len(), 64);
    let warning = (Cause::TooManyEnemies, Some((1, 68)));
    assert_warns(&format!("#P.{}#", "G".repeat(67)), warning, &full);
}

#[test]
fn a_flood_of_warnings_ends_in_a_count() {
    let mut warnings = read(format!("P.{}", "P".repeat(60))).unwrap().warnings;
    assert_eq!(warnings.len(), 51);
    let last = finding(warnings.pop().unwrap());
    assert_eq!(last, (Cause::MoreWarnings(10), None));
}

#[test]
fn a_level_with_no_player_is_refused() {
    assert_eq!(refusal("####\n#..#\n####"), (Cause::NoPlayer, None));
}

#[test]
fn a_file_with_no_board_is_refused() {
    for file in ["lives = 2\n", "", " \n", "```\n```"] {
        assert_eq!(refusal(file), (Cause::NoBoard, None), "{file:?}");
    }
}

#[test]
fn a_level_with_nothing_to_eat_is_refused() {
    assert_eq!(refusal("#####\n#P G#\n#####"), (Cause::NothingToEat, None));
}

#[test]
fn food_behind_a_wall_or_a_door_is_refused() {
    for row in ["#P.#.#", "#P.#o#", "#P.-.#"] {
        let file = format!("name = Shut\n\n######\n{row}\n######");
        assert_eq!(refusal(file), (Cause::FoodOutOfReach, Some((4, 5))));
    }
}

#[test]
fn food_beyond_a_tunnel_is_within_reach() {
    assert!(read("#####\n P#. \n#####").is_ok());
}

#[test]
fn a_bad_value_is_refused() {
    let cause = Cause::BadValue { key: "lives", least: 1, most: 99 };
    for value in ["0", "100", "-1", "2.5", "two", "99999999999"] {
        let file = format!("name = Bad\nlives = {value}\n#P.#");
        assert_eq!(refusal(file), (cause.clone(), Some((2, 9))), "{value}");
    }
    assert_eq!(refusal("lives =\n#P.#"), (cause, Some((1, 8))));
}

#[test]
fn a_picture_is_refused_as_not_text() {
    let picture = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x10";
    assert_eq!(refusal(picture), (Cause::NotText, None));
}

#[test]
fn a_board_has_at_most_512_rows() {
    let file = |rows: usize| format!("P.\n{}", "##\n".repeat(rows - 1));
    assert!(read(file(512)).is_ok());
    assert_eq!(refusal(file(513)), (Cause::TooManyRows, Some((513, 1))));
}

#[test]
fn a_board_has_at_most_512_columns() {
    let file = |columns| format!("P.\n{}", "#".repeat(columns));
    assert!(read(file(512)).is_ok());
    assert_eq!(refusal(file(513)), (Cause::TooManyColumns, Some((2, 513))));
}

#[test]
fn a_file_has_at_most_two_mebibytes() {
    let file = |bytes: usize| format!("P.{}", " ".repeat(bytes - 2));
    assert!(read(file(2 << 20)).is_ok());
    assert_eq!(refusal(file((2 << 20) + 1)), (Cause::TooLarge, None));
}

#[test]
fn a_problem_tells_its_place_and_keeps_its_line() {
    let problem = read("#####\n#P#.#\n#####").unwrap_err();
    let message = "line 2, column 4: something to eat cannot be reached";
    assert_eq!(problem.to_string(), message);
    assert_eq!(problem.place.unwrap().text, "#P#.#");
}

proptest! {
    #[test]
    fn any_jumble_of_symbols_is_refused_or_can_be_played(
        file in "[-# .oG1-4\n]{0,20}P[-# .oG1-4=é\n]{0,20}",
    ) {
        if let Ok(reading) = read(file) {
            let setup = Setup::default().on(reading.level);
            let mut play = Pacman::start(&setup);
            play.keys("up:30 left:30 down:30 right:30 wait:300");
            prop_assert!(play.maze().is_floor(play.round().hero().cell));
        }
    }
}
