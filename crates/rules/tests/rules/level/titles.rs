//! Which first lines are titles, and which are rows.

use laberinto_rules::Game;
use laberinto_rules::bomberman::Story;
use laberinto_rules::bomberman::battle::Battle;
use laberinto_rules::level::{Cause, Level, Tidying};
use laberinto_rules::pacman::Standard;

use super::{MAZE, YARD, as_clean, as_maze, read};

#[test]
fn a_title_changes_nothing() {
    let titles = "Level 1|# My maze|Nivel 2: el sótano|MAP|=== Maze ===|迷路|\
        Pac-Man (v2)|Go!|v2|// v2|L1|Maze\n====|# Maze\n\nDrawn by Ana.|\
        <b>Maze</b>|[Level 1]|Floor 2|Lives are short|Author: Ana";
    for (legend, grid) in [
        (Standard::LEGEND, "######\n#P.  #"),
        (Story::LEGEND, "######\n#PX  #"),
    ] {
        let clean = Level::read(grid.as_bytes(), legend).unwrap().level;
        for title in titles.split('|') {
            let file = format!("{title}\n{grid}");
            let reading = Level::read(file.as_bytes(), legend).unwrap();
            assert_eq!(reading.level, clean, "{title}");
            assert_eq!(reading.warnings, [], "{title}");
        }
    }
}

#[test]
fn a_first_row_of_symbols_is_no_title() {
    for row in ["# ###", "#Goo#", "..Go.", "GOO", "oooo", "%%TT%", "G1 G2"] {
        let level = read(format!("{row}\nP....")).unwrap().level;
        assert_eq!(level.size().height, 2, "{row}");
    }
}

#[test]
fn a_slip_in_the_first_row_is_warned_of() {
    let warnings = read("#Pxo.#\n#....#").unwrap().warnings;
    assert_eq!(warnings[0].cause, Cause::UnknownSymbol('x'));
}

#[test]
fn a_first_row_that_spells_a_word_is_printed_as_a_row() {
    let level = read("GOO\nP..").unwrap().level;
    assert_eq!(read(level.to_string()).unwrap().level, level);
}

#[test]
fn a_line_that_could_be_either_is_a_row_if_it_is_as_wide_as_the_board() {
    assert_eq!(as_clean("Go G\n.P..", "GO G\n.P..", Standard::LEGEND), []);
    assert_eq!(as_clean(".P..\nGo G", ".P..\nGO G", Standard::LEGEND), []);
    let file = MAZE.replacen("########", "##HALL##", 1);
    let warnings = read(file).unwrap().warnings;
    assert_eq!(warnings[0].cause, Cause::UnknownSymbol('H'));
}

#[test]
fn a_first_row_of_the_newer_letters_is_a_row() {
    for row in ["KHNL*", "Link*", " KH  "] {
        let file = format!("{row}\nP * P");
        let reading = Level::read(file.as_bytes(), Battle::LEGEND).unwrap();
        assert_eq!(reading.level.size().height, 2, "{row}");
    }
}

#[test]
fn a_line_that_could_be_a_row_is_not_dropped_in_silence() {
    let title = [Cause::Tidied(Tidying::Title)];
    for line in ["Go", "###Maze###", "# Map 1.2 #", "..Pxyz..", "====="] {
        assert_eq!(as_maze(&format!("{line}\n{MAZE}")), title, "{line}");
    }
    assert_eq!(as_clean(&format!("Bird\n{YARD}"), YARD, Story::LEGEND), title);
}

#[test]
fn text_below_the_board_is_passed_over_with_one_warning() {
    let notes = "By Ana|\n# wall\n. dot\nP player|P = player\n# = wall|\
        Legend\n------\nG: ghost|=====";
    for note in notes.split('|') {
        let warnings = as_maze(&format!("{MAZE}{note}"));
        assert_eq!(warnings, [Cause::Tidied(Tidying::TextBelow)], "{note}");
    }
}

#[test]
fn a_slip_that_reads_as_a_word_does_not_split_the_board() {
    let clean = "######\n#P...#\n#.   #\n######";
    for row in ["#.xyz#", "#. xy#"] {
        let file = clean.replace("#.   #", row);
        let warnings = as_clean(&file, clean, Standard::LEGEND);
        assert_eq!(warnings[0], Cause::UnknownSymbol('x'));
    }
}

#[test]
fn a_second_board_is_warned_of() {
    for between in ["\nLevel 2\n", "```\n"] {
        let warnings = as_maze(&format!("{MAZE}{between}####\n#P.#\n####"));
        assert_eq!(warnings[0], Cause::RowsOutsideBoard);
    }
}
