//! Boards as spreadsheets, programs and word processors write them.

use laberinto_rules::bomberman::Story;
use laberinto_rules::bomberman::adventure::Adventure;
use laberinto_rules::level::{Cause, Tidying};
use laberinto_rules::pacman::Standard;
use laberinto_rules::{Game, Random};

use super::{MAZE, YARD, as_clean, as_maze, read, refusal};
use crate::support::seeds;

/// Ways to write a board's cells: what comes before a row, before a cell,
/// after a cell, between cells and after a row.
const STYLES: [[&str; 5]; 11] = [
    ["", "", "", "", ""],
    ["", "", "", " ", ""],
    ["", "", "", ",", ""],
    ["", "", "", ", ", ","],
    [";", "", "", ";", ";;"],
    ["", "", "", "\t", ""],
    ["", "\"", "\"", ",", ""],
    ["[", "'", "'", ", ", "]"],
    [" [", "'", "'", " ", "]"],
    ["{", "'", "'", ",", "},"],
    ["\"", "", "", "", "\","],
];

/// `board` in one of the [`STYLES`], with spaces for floor.
fn styled(board: &str, [start, open, close, gap, end]: [&str; 5]) -> String {
    let row = |row: &str| {
        let row = row.replace('_', " ");
        let cells = row.chars().map(|cell| format!("{open}{cell}{close}"));
        format!("{start}{}{end}\n", Vec::from_iter(cells).join(gap))
    };
    board.lines().map(row).collect()
}

#[test]
fn cells_may_be_split_or_quoted_in_any_style() {
    for style in STYLES {
        let warnings = as_maze(&styled(MAZE, style));
        assert!(warnings.len() <= 1 && warnings.iter().all(Cause::is_tidying));
        as_clean(&styled(YARD, style), YARD, Adventure::LEGEND);
    }
}

#[test]
fn an_empty_cell_is_floor_and_an_empty_row_is_a_blank_line() {
    let file =
        styled(MAZE, STYLES[2]).replace(' ', "").replace('\n', "\n,,,\n");
    assert_eq!(as_maze(&format!("Hall,,,\n,,,\n{file}")), []);
    as_clean(",P,.\n,,\n.,,.", "_P.\n___\n._.", Standard::LEGEND);
}

#[test]
fn a_whole_list_may_be_on_one_line_or_in_a_variable() {
    for style in [STYLES[9], STYLES[10]] {
        let rows = styled(MAZE, style);
        assert_eq!(as_maze(&format!("[{}]", rows.replace('\n', " "))), []);
        assert_eq!(as_maze(&format!("maze = [\n{rows}]")), []);
        assert_eq!(as_maze(&format!("char[][] maze = {{{rows}}};")), []);
    }
}

#[test]
fn spaces_split_cells_only_if_they_do_so_in_every_row() {
    let level = read("#######\n# P . #\n#######").unwrap().level;
    assert_eq!(level.size().width, 7);
}

#[test]
fn a_place_is_that_of_the_cell_in_the_file() {
    let file = "#,#,#,#,#\n\"#\",P,#, .,#\n#,#,#,#,#";
    assert_eq!(refusal(file), (Cause::FoodOutOfReach, Some((2, 10))));
    assert_eq!(refusal("  #P…#.#"), (Cause::FoodOutOfReach, Some((1, 7))));
}

#[test]
fn a_cell_of_several_symbols_is_named() {
    let file = "#,#,#,#\n#,P.,.,#\n#,#,#,#";
    assert_eq!(refusal(file), (Cause::LongCell("P.".into()), Some((2, 3))));
}

#[test]
fn a_comment_is_passed_over_with_a_warning_only_if_it_may_be_cells() {
    assert_eq!(as_maze(&MAZE.replace("o#", "o# // the start")), []);
    let warnings = as_maze(&MAZE.replace("o#", "o#//..#"));
    assert_eq!(warnings, [Cause::Tidied(Tidying::Comment)]);
}

#[test]
fn a_first_line_that_gives_the_size_is_passed_over() {
    for size in ["8 5", "5 8", "8,5", "8x5"] {
        let warnings = as_maze(&format!("{size}\n{MAZE}"));
        assert_eq!(warnings, [Cause::Tidied(Tidying::SizeLine)]);
    }
    as_clean(&format!("7 5\n{YARD}"), YARD, Story::LEGEND);
}

#[test]
fn numbers_that_are_not_the_size_are_warned_of() {
    let wrong = |width, is_row| [Cause::WrongSize { width, height: 5, is_row }];
    assert_eq!(as_maze(&format!("8 6\n{MAZE}")), wrong(8, false));
    let (file, clean) = (format!("7 6\n{YARD}"), format!("7_6\n{YARD}"));
    assert_eq!(as_clean(&file, &clean, Story::LEGEND), wrong(7, true));
}

#[test]
fn a_java_header_gives_the_rows_and_makes_f_a_range_tile() {
    let board = YARD.replace('R', "f").to_lowercase();
    let file =
        format!("1 5 7\n{board}#######\n* - Brick\n").replace('\n', "\r\n");
    let warnings = as_clean(&file, YARD, Story::LEGEND);
    assert_eq!(warnings, [Cause::Tidied(Tidying::JavaHeader(5))]);
}

#[test]
fn a_first_row_that_lost_its_indent_is_put_back_in_line() {
    let warnings = as_maze(&MAZE.replace('\n', "\n\t"));
    assert_eq!(warnings, [Cause::Tidied(Tidying::FirstRowIndent)]);
    as_clean("#####\n P.#\n ###", "#####\n_P.#\n_###", Standard::LEGEND);
}

#[test]
fn any_mix_of_habits_gives_the_same_level_and_no_problem() {
    for seed in seeds(600) {
        let mut random = Random::new(seed);
        let mut pick = |words: &[&'static str]| {
            words[random.below(words.len() as u32) as usize]
        };
        let (board, legend, size) = match pick(&["maze", "yard"]) {
            "maze" => (MAZE, Standard::LEGEND, "8 5\n"),
            _ => (YARD, Story::LEGEND, "5 7\n"),
        };
        let walled = board.replace('#', pick(&["#", "%", "1", "█", "W"]));
        let rows = styled(&walled, STYLES[seed as usize % STYLES.len()])
            .replace("...", pick(&["...", "…"]))
            .replacen('\n', pick(&["\n", " // top wall\n"]), 1);
        let indent = pick(&["", "  ", "\t"]);
        let rows: String =
            rows.lines().map(|row| format!("{indent}{row}\n")).collect();
        let (above, below) = match pick(&["lives: 2\n", "lives 2\n", ""]) {
            "" => ("", "lives = 2\n"),
            key => (key, ""),
        };
        let file = [
            pick(&["", "# The hall\n"]),
            above,
            pick(&["", size]),
            &rows,
            below,
            pick(&["", "\nLegend:\n# - wall\nP - player\n"]),
        ];
        let file = file.concat().replace('\n', pick(&["\n", "\r\n", "\n\n"]));
        let warnings = as_clean(&file, &format!("lives = 2\n{board}"), legend);
        assert!(warnings.iter().all(Cause::is_tidying), "{warnings:?}\n{file}");
    }
}
