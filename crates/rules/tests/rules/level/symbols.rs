//! Files with symbols of their own: in a ring, in keys, or unexplained.

use laberinto_rules::Game;
use laberinto_rules::bomberman::Story;
use laberinto_rules::bomberman::adventure::Adventure;
use laberinto_rules::bomberman::battle::Battle;
use laberinto_rules::level::{Cause, Draft, Level, Tidying};
use laberinto_rules::pacman::Standard;

use super::{MAZE, YARD, as_clean, as_maze, read};

#[test]
fn the_symbol_of_the_ring_is_the_wall_everywhere() {
    for wall in ['X', '0', '1', 'W', '█', '=', '@', '/', '🧱'] {
        let file = format!("Hall\n{}", MAZE.replace('#', &wall.to_string()));
        assert_eq!(as_maze(&file), [Cause::Tidied(Tidying::OwnWall(wall))]);
    }
    as_clean(&YARD.replace('#', "w"), YARD, Story::LEGEND);
}

#[test]
fn a_ring_may_have_tunnels() {
    let clean = "#######\n_P...._\n#.....#\n#######";
    as_clean(&clean.replace('#', "H"), clean, Standard::LEGEND);
}

#[test]
fn a_ring_of_ground_or_of_soft_walls_stays_as_drawn() {
    for ring in ['*', '+', ':'] {
        let file = "?????\n?P P?\n?????".replace('?', &ring.to_string());
        let reading = Level::read(file.as_bytes(), Battle::LEGEND).unwrap();
        assert_eq!(reading.level.count(&ring.to_string()), 12);
    }
    assert_eq!(read("...\n.P.\n...").unwrap().level.count("."), 8);
    let level = read("wall = #\n1111\n1P.1\n1111").unwrap().level;
    assert_eq!(level.count("1"), 10);
}

#[test]
fn keys_give_the_files_own_legend() {
    let board = "11111111\n12330341\n13111131\n13353331\n11111111\n";
    let keys =
        "wall = 1\nfloor: 0\nplayer 2\ndot = '3'\nBig_Dot = 4\nghost=5\n";
    let said =
        [Cause::Tidied(Tidying::LooseKey { key: "player", symbol: '2' })];
    assert_eq!(as_maze(&format!("{keys}{board}")), said);
    assert_eq!(as_maze(&format!("{board}{keys}")), said);
    let boxed = "wall = ┌ ─ ┐\nwall = │, └, ┘\n┌──┐\n│P.│\n└──┘";
    assert_eq!(as_clean(boxed, "####\n#P.#\n####", Standard::LEGEND), []);
    let letters = "floor = a\ndot = space\nplayer = m\nam za\naa aa";
    as_clean(letters, "_P.__\n__.__", Standard::LEGEND);
}

#[test]
fn every_symbol_of_every_game_has_a_key() {
    for legend in
        [Standard::LEGEND, Story::LEGEND, Battle::LEGEND, Adventure::LEGEND]
    {
        for symbol in legend.symbols() {
            let file = format!("{} = ~\n#~#", legend.key_of(symbol));
            let (draft, warnings) =
                Draft::read(file.as_bytes(), legend).unwrap();
            let middle = laberinto_rules::board::Cell::new(1, 0);
            assert_eq!((draft.symbols[middle], warnings), (symbol, vec![]));
        }
    }
}

#[test]
fn an_unknown_symbol_gets_one_warning_that_counts_it() {
    let warnings = read("#P.T.t#\n#T....#").unwrap().warnings;
    let [warning] = &warnings[..] else { panic!("{warnings:?}") };
    let advice = warning.advice.as_ref().unwrap();
    assert_eq!((&warning.cause, advice.count), (&Cause::UnknownSymbol('T'), 3));
    assert_eq!(advice.symbols, Standard::LEGEND.symbols());
}

#[test]
fn the_key_that_a_refusal_shows_first_mends_the_file() {
    for (file, legend) in [
        (MAZE.replace('P', "@").replace('_', "~~"), Standard::LEGEND),
        (MAZE.replace(['.', 'o'], "C").replace('_', "0"), Standard::LEGEND),
        (format!("speed = 2\n{}", YARD.replace('X', "E")), Story::LEGEND),
    ] {
        let refusal = Level::read_fully(file.as_bytes(), legend).unwrap_err();
        let first = &refusal.warnings[0];
        let Cause::UnknownSymbol(symbol) = first.cause else {
            panic!("{first}")
        };
        let key = first.advice.as_ref().unwrap().key;
        let mended = format!("{key} = {symbol}\n{file}");
        assert!(Level::read(mended.as_bytes(), legend).is_ok(), "{mended}");
    }
}
