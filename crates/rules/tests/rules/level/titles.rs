//! Which first lines are titles, and which are rows.

use laberinto_rules::Game;
use laberinto_rules::bomberman::Story;
use laberinto_rules::level::{Cause, Level};
use laberinto_rules::pacman::Standard;

use super::read;

#[test]
fn a_title_changes_nothing() {
    let titles = "Level 1|# My maze|Nivel 2: el sótano|MAP|=== Maze ===|迷路|\
        ###Maze###|# Map 1.2 #|Pac-Man (v2)|Go|Go!|Mi|Bird|v2|// v2|L1|\
        Maze\n====|# Maze\n\nDrawn by Ana.";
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
