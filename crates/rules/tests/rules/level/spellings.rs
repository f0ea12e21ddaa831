//! Random levels of each game, printed and saved in every way that people do.

use laberinto_rules::bomberman::Story;
use laberinto_rules::level::{Legend, Level};
use laberinto_rules::pacman::Standard;
use laberinto_rules::replay::{Replay, Tape};
use laberinto_rules::tomjerry::Chase;
use laberinto_rules::{Game, Random, Setup};

use crate::support::seeds;

/// Each game's legend, what its boards must hold, and what they may.
const GAMES: [(&Legend, u8, &[u8]); 3] = [
    (Standard::LEGEND, b'.', b"##   ...oG1234-"),
    (Chase::LEGEND, b'.', b"##   ...oG"),
    (Story::LEGEND, b'X', b"##    **+1234567SBRWFIDM"),
];

/// Changes to a file's text, in an order in which any of them can be mixed.
const HABITS: [fn(&str) -> String; 12] = [
    |file| file.replace('#', "%"),
    |file| recase(file, str::to_lowercase),
    |file| recase(file, str::to_uppercase),
    |file| format!("```text\n{file}```\n"),
    |file| format!("# My maze\n{file}"),
    |file| file.lines().map(|line| format!("    {line}\n")).collect(),
    |file| file.lines().map(|line| format!("\t{line}\n")).collect(),
    |file| file.replace('\n', " \t \n"),
    |file| format!("\n\n{}", file.replace('\n', "\n\n")),
    |file| file.replace(' ', "\u{a0}"),
    |file| file.trim_end().to_owned(),
    |file| file.replace('\n', "\r\n"),
];

/// Ways to turn that text into bytes.
const ENCODINGS: [fn(&str) -> Vec<u8>; 8] = [
    |text| text.into(),
    |text| text.replace("\r\n", "\n").replace('\n', "\r").into(),
    |text| format!("\u{feff}{text}").into(),
    |text| encoding_rs::WINDOWS_1252.encode(text).0.into(),
    |text| utf16(text, u16::to_le_bytes),
    |text| utf16(text, u16::to_be_bytes),
    |text| utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
    |text| utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
];

/// Changes the case of all but the level's name.
fn recase(file: &str, change: fn(&str) -> String) -> String {
    change(file).replace(&change("Sótano"), "Sótano")
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

/// A file of up to 8 by 6 cells, with no wall round it. It may be unplayable.
fn random_file(random: &mut Random, goal: u8, symbols: &[u8]) -> String {
    let mut below = |limit: usize| random.below(limit as u32) as usize;
    let (width, height) = (2 + below(7), 1 + below(6));
    let mut cells: Vec<u8> =
        (0..width * height).map(|_| symbols[below(symbols.len())]).collect();
    for symbol in [goal, b'P'] {
        cells[below(width * height)] = symbol;
    }
    let grid = cells.chunks(width).collect::<Vec<_>>().join(&b'\n');
    let grid = String::from_utf8(grid).unwrap().to_uppercase();
    ["", "name = Sótano\nlives = 2\n"][below(2)].to_owned() + &grid
}

/// Calls `check` on playable levels of each game. It is also given a test that
/// some bytes read as that level.
fn on_random_levels(check: impl Fn(&str, &mut Random, &dyn Fn(&[u8]))) {
    for (legend, goal, symbols) in GAMES {
        let mut played = 0;
        for seed in seeds(300) {
            let mut random = Random::new(seed);
            let file = random_file(&mut random, goal, symbols);
            let Ok(clean) = Level::read(file.as_bytes(), legend) else {
                continue;
            };
            played += 1;
            check(&clean.level.to_string(), &mut random, &|bytes| {
                let read = Level::read(bytes, legend).map(|read| {
                    (read.level, read.warnings.len() <= clean.warnings.len())
                });
                let shown = bytes.escape_ascii();
                assert_eq!(read, Ok((clean.level.clone(), true)), "{shown}");
            });
        }
        assert!(played >= 100, "only {played} levels could be played");
    }
}

#[test]
fn a_printed_level_reads_back_the_same() {
    on_random_levels(|file, _, assert_same| assert_same(file.as_bytes()));
}

/// Checks that the replays of `G` give back the random levels that they hold.
fn check_replays<G: Game>((legend, goal, symbols): (&Legend, u8, &[u8])) {
    for seed in seeds(300) {
        let file = random_file(&mut Random::new(seed), goal, symbols);
        if let Ok(reading) = Level::read(file.as_bytes(), legend) {
            let setup = Setup::default().on(reading.level);
            let tape = Tape::new(&G::new(&setup).unwrap());
            let read = Replay::new(&setup, &tape).verify::<G>();
            assert_eq!(read.map(|read| read.0), Ok(setup), "{file}");
        }
    }
}

#[test]
fn the_strict_reader_of_replays_reads_every_printed_level() {
    check_replays::<Standard>(GAMES[0]);
    check_replays::<Chase>(GAMES[1]);
    check_replays::<Story>(GAMES[2]);
}

#[test]
fn each_spelling_alone_gives_the_same_level() {
    on_random_levels(|file, _, assert_same| {
        HABITS.iter().for_each(|habit| assert_same(habit(file).as_bytes()));
        ENCODINGS.iter().for_each(|encode| assert_same(&encode(file)));
    });
}

#[test]
fn any_mix_of_spellings_gives_the_same_level() {
    on_random_levels(|file, random, assert_same| {
        for encode in ENCODINGS {
            let habits = HABITS.iter().filter(|_| random.below(2) == 0);
            let text = habits.fold(file.to_owned(), |text, habit| habit(&text));
            assert_same(&encode(&text));
        }
    });
}

#[test]
fn an_ansi_name_is_read_even_if_part_of_it_looks_like_utf_8() {
    let file = encoding_rs::WINDOWS_1252.encode("name = “CAFÉ”\n#P.#").0;
    let level = Level::read(&file, Standard::LEGEND).unwrap().level;
    assert_eq!(level.name(), Some("“CAFÉ”"));
}

#[test]
fn the_rest_of_a_short_row_is_floor() {
    let level = |file| super::read(file).unwrap().level;
    assert_eq!(level("#####\n P.\n#####"), level("#####\n_P.__\n#####"));
}
