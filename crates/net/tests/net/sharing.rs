//! Levels as codes and links: what opens, and why the rest does not.

mod refusals;
mod sites;

use laberinto_net::sharing::{MAX_NAME_CHARS, SharedLevel, Site, pack};
use laberinto_play::Mode;
use laberinto_rules::Random;
use laberinto_rules::level::{Level, MOST_CELLS_A_SIDE};

/// Codes of the first format, each followed by what it holds. Players keep
/// their codes, so this file must never be changed.
const SAMPLES: &str = include_str!("../fixtures/level-codes-1.txt");
/// A level of Pac-Man, with no name.
const BOARD: &str = "#####\n#P..#\n#####\n";

/// Each sample's code, and its text: the game, the mode and the level.
fn samples() -> impl Iterator<Item = (&'static str, &'static str)> {
    let parts = SAMPLES.split("== ").skip(1);
    parts.map(|part| part.split_once('\n').unwrap())
}

/// The code of the first sample.
fn sample() -> &'static str {
    samples().next().unwrap().0
}

/// What the code in `text` holds, in the form of a sample's text.
#[track_caller]
fn contents(text: &str) -> String {
    let SharedLevel { mode, level } = SharedLevel::decode(text).unwrap();
    format!("{} {}\n{level}", mode.game(), mode.name())
}

/// The code of the Pac-Man level in `file`, which may get the `other_name`.
fn code_of(file: &str, other_name: &str) -> String {
    let mode = Mode::named("pacman", "standard").unwrap();
    let level = Level::read(file.as_bytes(), mode.legend()).unwrap().level;
    SharedLevel::encode(mode, &level, other_name)
}

/// The name of the level in `code`.
fn name_in(code: &str) -> Option<String> {
    SharedLevel::decode(code).unwrap().level.name().map(str::to_owned)
}

#[test]
fn every_stored_code_still_opens_as_its_level() {
    samples().for_each(|(code, text)| assert_eq!(contents(code), text));
    for mode in ["standard", "arcade", "adventure", "battle"] {
        assert!(SAMPLES.contains(&format!(" {mode}\n")), "no {mode}");
    }
}

#[test]
fn a_level_comes_back_from_its_code_which_has_only_capitals_and_digits() {
    for (code, text) in samples() {
        let SharedLevel { mode, level } = SharedLevel::decode(code).unwrap();
        let code = SharedLevel::encode(mode, &level, "");
        assert_eq!(contents(&code), text);
        assert!(code.bytes().all(|it| matches!(it, b'A'..=b'Z' | b'2'..=b'7')));
    }
}

#[test]
fn the_largest_board_fits_in_a_code_even_if_it_is_noise() {
    let mut random = Random::new(1);
    let mut file = format!("pacman standard\nname = {}\n\n", "😀".repeat(100));
    file += &format!("P{}\n", ".".repeat(MOST_CELLS_A_SIDE - 1));
    for row in 1..MOST_CELLS_A_SIDE {
        // A dot may only be where the first row and the first column lead.
        let symbols = if row % 2 == 1 { ['#', ' '] } else { ['.', ' '] };
        let cells = (2..MOST_CELLS_A_SIDE).map(|_| random.below(2) as usize);
        let cells = String::from_iter(cells.map(|index| symbols[index]));
        file += &format!(".{cells}#\n");
    }
    assert!(contents(&pack(file.as_bytes())) == file);
}

#[test]
fn a_code_is_found_in_whatever_surrounds_it() {
    let (code, text) = samples().next().unwrap();
    let link = Site::parse("example.org/lbrnt").unwrap().link(code);
    let wrapped = |gap: &str| {
        let lines = link.as_bytes().chunks(7).map(String::from_utf8_lossy);
        Vec::from_iter(lines).join(gap)
    };
    let escaped =
        String::from_iter(link.bytes().map(|it| format!("%{it:02X}")));
    for message in [
        link.clone(),
        format!("  \"{code}\".\r\n"),
        format!("¡Mira! «{link}», ¿te gusta?"),
        format!("LBRNT codes are fun: try {code} before you sleep"),
        format!("[my maze]({link}) or <{link}>"),
        format!("**{code}**"),
        format!("{link}?utm_source=chat&x=1"),
        format!("{} was cut, so: {code}", &code[..40]),
        code.to_lowercase(),
        wrapped("\r\n"),
        wrapped("\n> "),
        wrapped("-\n"),
        wrapped("\u{200b}"),
        wrapped("%20"),
        escaped.replace('%', "%25"),
        escaped,
    ] {
        assert_eq!(contents(&message), text, "{message}");
    }
}

#[test]
fn only_a_level_with_no_name_gets_the_other_one() {
    assert_eq!(name_in(&code_of(BOARD, "")), None);
    assert_eq!(name_in(&code_of(BOARD, "Niño")).unwrap(), "Niño");
    let with_key = code_of(&format!("lives = 2\n{BOARD}"), "Niño");
    assert!(contents(&with_key).contains("name = Niño\nlives = 2\n\n#"));
    let named = code_of(&format!("name = Own\n{BOARD}"), "Niño");
    assert_eq!(name_in(&named).unwrap(), "Own");
}

#[test]
fn a_strangers_name_is_one_short_line_of_plain_text() {
    let long = "ñ".repeat(3000);
    for (name, safe) in [
        ("<b>&\"Hi\"</b>", "<b>&\"Hi\"</b>"),
        ("a\rlives = 9", "a lives = 9"),
        (" \u{1b}[2Ja\0\u{202e}b\u{2028}c ", "[2Jab c"),
        (&long, &long[..2 * MAX_NAME_CHARS]),
    ] {
        let text = format!("pacman standard\nname = {name}\n\n{BOARD}");
        assert_eq!(name_in(&pack(text.as_bytes())).unwrap(), safe);
        assert_eq!(name_in(&code_of(BOARD, name)).unwrap(), safe);
    }
}
