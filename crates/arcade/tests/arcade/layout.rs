//! What is written on each screen, and where, in both languages.

use laberinto_arcade::{Language, SCREEN, Texts, Title};
use laberinto_views::Writing;

use crate::pacman::{self, DOOMED, ONE_DOT};
use crate::support::{SECOND, Visit};

/// A game's ways from its start page to each screen, and keys named there.
const SCREENS: [(&str, &[&str]); 6] = [
    ("", &["↑", "↓", "key-enter", "H", "M", "F11", "key-escape"]),
    ("enter", &["←", "↑", "↓", "→", "P", "H"]),
    ("enter f3", &["←", "↑", "↓", "→", "P", "H"]),
    ("enter p", &["↑", "↓", "key-enter", "key-space", "M", "F11"]),
    ("enter p f3", &["F3", "F4", "P"]),
    ("h left", &["P", "H", "R", "Q", "M", "F11", "F3", "F4"]),
];

/// Checks that the frame names `keys`, given as labels or as names of texts,
/// and that no line on it leaves the canvas or touches another.
#[track_caller]
pub(crate) fn check_frame(visit: &mut Visit, texts: &Texts, keys: &[&str]) {
    let place = visit.caption();
    for &key in keys {
        let label =
            if key.starts_with("key-") { texts.get(key) } else { key.into() };
        assert!(visit.shows(&label), "{place} does not name {label}");
    }
    check_writings(visit.writings(), &place);
}

/// Checks that none of the `writings` of `place` leaves the canvas or touches
/// another.
#[track_caller]
pub(crate) fn check_writings(writings: &[Writing], place: &str) {
    for (number, line) in writings.iter().enumerate() {
        let seen = line.area.intersection(SCREEN);
        let fits = line.text.is_empty() || seen == line.area;
        assert!(fits, "{place}: {line:?} is off the canvas");
        for other in &writings[..number] {
            let shared = line.area.intersection(other.area);
            assert!(shared.is_empty(), "{place}: {line:?} is on {other:?}");
        }
    }
}

/// Calls `check` on the menu, in each language, with each game chosen.
fn on_each_poster(check: impl Fn(&mut Visit, &Texts)) {
    for &language in Language::ALL {
        for place in 0..Title::all().len() {
            let mut visit = Visit::launch(|launch| launch.language = language);
            visit.tap(&"right ".repeat(place));
            check(&mut visit, &Texts::new(language));
        }
    }
}

#[test]
fn the_menu_names_its_keys_and_its_text_fits() {
    on_each_poster(|visit, texts| {
        check_frame(visit, texts, &["←", "→", "key-enter", "M", "F11", "Q"]);
    });
}

#[test]
fn each_screen_of_a_game_names_its_keys_and_its_text_fits() {
    for (way, keys) in SCREENS {
        on_each_poster(|visit, texts| {
            visit.tap("enter");
            for key in way.split(' ') {
                visit.tap(key);
                visit.skip_opening();
            }
            check_frame(visit, texts, keys);
        });
    }
}

#[test]
fn each_page_of_a_manual_names_its_keys_and_its_text_fits() {
    on_each_poster(|visit, texts| {
        visit.tap("enter h");
        let mut pages = Vec::new();
        while !pages.contains(&visit.lines()) {
            check_frame(visit, texts, &["←", "→", "key-escape"]);
            pages.push(visit.lines());
            visit.tap("right");
        }
        assert!(pages.len() > 1);
    });
}

#[test]
fn the_endings_name_their_keys_and_their_text_fits() {
    for &language in Language::ALL {
        let texts = Texts::new(language);
        for (level, ending) in [(ONE_DOT, "won"), (DOOMED, "lost")] {
            let mut visit = pacman::start_page(level, language);
            visit.hold("enter right");
            visit.wait_for(&texts.get(ending));
            visit.wait(SECOND);
            check_frame(&mut visit, &texts, &["key-enter", "R", "Q"]);
        }
    }
}

#[test]
fn a_long_name_and_big_numbers_still_fit() {
    let name = format!("name = {}", "Ñandú ".repeat(40));
    let dots = ".".repeat(512);
    let mut level = vec![&name, "lives = 9", "", "P"];
    level.extend([dots.as_str(); 200]);
    for &language in Language::ALL {
        let mut visit = pacman::start_page(&level, language);
        check_frame(&mut visit, &Texts::new(language), &["H"]);
        visit.tap("enter");
        check_frame(&mut visit, &Texts::new(language), &["H"]);
    }
}

#[test]
fn the_screens_speak_the_language_of_the_launch() {
    let mut visit = Visit::launch(|launch| launch.language = Language::Spanish);
    for (next, line) in [
        ("enter", "Jugar · Una vida"),
        ("enter", "¡Prepárate!"),
        ("p", "En pausa"),
        ("h", "Cómo se juega"),
    ] {
        visit.tap(next);
        assert!(visit.shows(line), "{:?}", visit.lines());
    }
}
