//! Lines that may have been meant as rows or as keys are warned of.

use laberinto_rules::Game;
use laberinto_rules::bomberman::Story;
use laberinto_rules::level::{Cause, Level, Tidying};
use laberinto_rules::pacman::Standard;

use super::{MAZE, YARD, as_clean, as_maze, read, refusal};

/// The rows of a board, without its top and bottom walls.
const INSIDE: &str = "#P....o#\n#.#..#.#\n#..G...#\n";
/// Its top or bottom wall.
const WALL: &str = "########\n";

/// The causes of the warnings about `file`, as a maze.
fn causes(file: &str) -> Vec<Cause> {
    read(file).unwrap().warnings.into_iter().map(|it| it.cause).collect()
}

#[test]
fn a_top_or_bottom_row_with_words_on_it_is_warned_of() {
    let rows = "########  # north|######## Hall 2|#.. ...#  <- corridor|\
        ###GATE|HALL####|### HALL|```########|The hall ########|\
        hall = \"\"\"########";
    for row in rows.split('|') {
        for file in
            [format!("{row}\n{INSIDE}{WALL}"), format!("{WALL}{INSIDE}{row}")]
        {
            assert_eq!(causes(&file), [Cause::RowWithText], "{file}");
        }
    }
}

#[test]
fn a_heading_is_no_row_even_above_a_board_with_no_top_wall() {
    for title in ["# My hall", "### My hall", "## Hall 2 ##", "# Ghosts"] {
        let warnings = causes(&format!("{title}\n{INSIDE}{WALL}"));
        assert!(warnings.iter().all(Cause::is_tidying), "{title}");
    }
}

#[test]
fn a_top_wall_of_letters_may_mix_their_cases() {
    let file = MAZE.replace('#', "H").replacen("HHH", "hHh", 1);
    assert_eq!(as_maze(&file), [Cause::Tidied(Tidying::OwnWall('H'))]);
}

#[test]
fn a_legend_with_the_symbol_first_is_warned_of_if_it_changes_a_meaning() {
    let board = MAZE.replace('G', "2");
    for (line, key, symbol) in [
        ("2 = wall", "wall", '2'),
        ("2: Walls", "wall", '2'),
        ("P=player, 2=floor", "floor", '2'),
        ("o -> dot", "dot", 'o'),
    ] {
        let warnings = causes(&format!("{line}\n{board}"));
        assert_eq!(warnings, [Cause::SymbolFirst { key, symbol }], "{line}");
    }
    for line in ["# = wall", "2 = ghost", "3 = wall", "o = big dot"] {
        assert_eq!(causes(&format!("{line}\n{board}")), [], "{line}");
    }
}

#[test]
fn an_ordinary_legend_below_the_board_is_no_problem() {
    let legend = "* = wall\n2 = enemy\nX = door\nR: range +1\nM = 3 mega bombs";
    let warnings = as_clean(&format!("{YARD}{legend}"), YARD, Story::LEGEND);
    assert_eq!(warnings, [Cause::Tidied(Tidying::TextBelow)]);
}

#[test]
fn a_short_line_with_a_key_and_a_number_is_warned_of() {
    let lines = "\"lives\": 4,|**Lives:** 4|lives - 4|lives -> 4|4 lives|\
        lives are 4|lives4|Level 2 (4 lives)";
    for line in lines.split('|') {
        let warnings = as_maze(&format!("{line}\n{MAZE}"));
        assert_eq!(warnings, [Cause::NotReadAsKey("lives")], "{line}");
    }
    let warnings = causes(&format!("Lives\n4\n{MAZE}"));
    assert_eq!(warnings[0], Cause::NotReadAsKey("lives"));

    let above =
        |line| as_clean(&format!("{line}\n{YARD}"), YARD, Story::LEGEND);
    assert_eq!(above("time 1:30"), [Cause::NotReadAsKey("time")]);
    assert_eq!(above("Wall pass: 1"), [Cause::NotReadAsKey("wallpass")]);
    for title in ["# World 2", "Level 2: time trial", "Bombs away"] {
        assert_eq!(above(title), [], "{title}");
    }
}

#[test]
fn a_key_with_no_value_is_warned_of_unless_it_is_written_as_a_title() {
    for key in ["wallpass", "shield"] {
        for file in [format!("{key}\n{YARD}"), format!("{YARD}  {key}")] {
            let mut warnings = as_clean(&file, YARD, Story::LEGEND);
            warnings.retain(|cause| !cause.is_tidying());
            assert_eq!(warnings, [Cause::NotReadAsKey(key)], "{file}");
        }
    }
    assert_eq!(as_clean(&format!("Shield\n{YARD}"), YARD, Story::LEGEND), []);
    assert_eq!(as_maze(&format!("wallpass\n{MAZE}")), []);
}

#[test]
fn a_ring_of_big_dots_is_warned_of_until_a_key_says_what_the_walls_are() {
    let file = MAZE.replace('#', "O");
    assert_eq!(causes(&file), [Cause::RingOfBigDots]);
    assert_eq!(causes(&format!("wall = #\n{file}")), []);
}

#[test]
fn a_short_row_outside_a_closed_wall_is_warned_of() {
    for file in [
        format!("lives = 2\n---\n{MAZE}"),
        format!("---\nlives: 2\n---\n{MAZE}"),
        format!("21-4-23\n{MAZE}"),
        format!("{MAZE}--"),
    ] {
        assert_eq!(causes(&file), [Cause::RowOutsideWall], "{file}");
    }
    assert_eq!(causes(&format!("  ###\n{MAZE}")), []);
}

#[test]
fn a_key_with_no_equals_sign_says_that_it_takes_a_symbol() {
    for (line, key, cell) in
        [("floor: 2", "floor", "_"), ("Wall 2", "wall", "#")]
    {
        let (file, clean) =
            (format!("{line}\n{YARD}"), YARD.replace('2', cell));
        let said = Cause::Tidied(Tidying::LooseKey { key, symbol: '2' });
        assert_eq!(as_clean(&file, &clean, Story::LEGEND), [said]);
    }
}

#[test]
fn text_beside_the_rows_is_pointed_at() {
    let noted = MAZE.replace('\n', "  # another row\n");
    assert_eq!(refusal(&noted), (Cause::TextBesideRows, Some((1, 11))));
    assert_eq!(as_maze(&noted.replace("  #", " //")), []);
    let file = "#####\n#P..#  start\n#..G#\n#####";
    let first = super::finding(read(file).unwrap().warnings.remove(0));
    assert_eq!(first, (Cause::TextAsCells, Some((2, 8))));
}

#[test]
fn two_boards_in_one_file_are_named_as_the_cause_of_the_refusal() {
    let file = format!("{MAZE}\n{MAZE}");
    let refusal =
        Level::read_fully(file.as_bytes(), Standard::LEGEND).unwrap_err();
    let first = super::finding(refusal.warnings[0].clone());
    assert_eq!(first, (Cause::SecondBoard, Some((7, 1))));
    let thick = format!("{MAZE}\n{WALL}");
    assert_eq!(causes(&thick), []);
}
