//! A level is shared as a link or a code, and opens for whoever gets it.

mod arriving;

use laberinto_arcade::{Language, Request, Texts};
use laberinto_net::sharing::{SharedLevel, Site, pack};
use laberinto_rules::Random;
use serde_json::json;

use super::{Disk, KEYS, PAD};
use crate::layout::check_frame;
use crate::support::{SECOND, Visit};

/// A level of Pac-Man, as it is printed.
pub(super) const MAZE: &str = "name = Año <b>1</b>\n\n######\n#P  .#\n######\n";
/// The address of the site in these tests.
const SITE: &str = "https://example.org/laberinto/";

/// The link to the `printed` level, in a `mode` of `game`.
pub(super) fn link_to(game: &str, mode: &str, printed: &str) -> String {
    let code = pack(format!("{game} {mode}\n{printed}").as_bytes());
    format!("{SITE}#level={code}")
}

/// Puts `visit` in a browser that has a list of apps.
pub(super) fn on_site(visit: &mut Visit) {
    visit.set_own_site(Site::parse(SITE).unwrap(), true);
}

/// Goes from the menu to the dialogue that asks for a code.
pub(super) fn ask_for_code(visit: &mut Visit) {
    visit.tap("enter");
    visit.choose(KEYS, "Levels");
    visit.click_words("Paste a code");
}

/// Goes to the screen that shares the `printed` level of Pac-Man.
fn share(visit: &mut Visit, printed: &str) {
    visit.open_link(&link_to("pacman", "arcade", printed));
    visit.wait(10 * SECOND);
    visit.choose(KEYS, "Share");
}

/// The text that `visit` has just asked to have copied.
#[track_caller]
fn copied(visit: &mut Visit) -> String {
    match &visit.take_requests()[..] {
        [Request::Copy(text)] => text.clone(),
        other => panic!("{other:?}"),
    }
}

/// Whether the frame has a QR code, whose margin is white.
fn has_qr_code(visit: &mut Visit) -> bool {
    let white = Some(laberinto_media::picture::palette::WHITE);
    (24..300).all(|x| visit.draw().pixel(x, 43) == white)
}

/// A level with `side` rows and columns, which compresses badly.
fn noise(side: usize) -> String {
    let mut random = Random::new(1);
    let mut row = || {
        let cells =
            (1..side).map(|_| ['.', 'o', ' '][random.below(3) as usize]);
        format!("{}.\n", String::from_iter(cells)).replacen(' ', ".", 1)
    };
    format!("P{}\n", ".".repeat(side - 1))
        + &String::from_iter((1..side).map(|_| row()))
}

#[test]
fn a_browser_gives_a_link_to_itself_that_holds_the_level_and_its_mode() {
    for hand in [KEYS, PAD] {
        let mut visit = Disk::new().menu();
        on_site(&mut visit);
        share(&mut visit, MAZE);
        assert!(visit.shows("Año <b>1</b>") && visit.shows("Pac-Man · Arcade"));
        assert!(has_qr_code(&mut visit) && !visit.says("website"));
        visit.choose(hand, "Copy the link");
        let link = copied(&mut visit);
        let shared = SharedLevel::decode(&link).unwrap();
        assert_eq!(shared.level.to_string(), MAZE);
        assert_eq!(shared.mode.name(), "arcade");
        visit.choose(hand, "Copy the code");
        assert_eq!(link, format!("{SITE}#level={}", copied(&mut visit)));
        visit.choose(hand, "Send with an app");
        assert_eq!(visit.take_requests(), [Request::Send(link)]);
    }
}

#[test]
fn the_desktop_gives_a_code_until_it_has_a_site() {
    let mut visit = Disk::new().menu();
    share(&mut visit, MAZE);
    assert!(visit.says("need a website") && !visit.shows("Copy the link"));
    visit.choose(KEYS, "Copy the code");
    let code = copied(&mut visit);
    visit.choose(KEYS, "Choose a website");
    visit.paste("example.org/laberinto\n");
    assert!(has_qr_code(&mut visit));
    visit.choose(KEYS, "Copy the link");
    assert_eq!(copied(&mut visit), format!("{SITE}#level={code}"));
}

#[test]
fn the_site_is_checked_saved_in_its_own_file_and_can_be_removed() {
    let disk = Disk::new();
    let mut visit = disk.menu();
    visit.choose(KEYS, "Options");
    visit.choose(KEYS, "Website for links");
    visit.type_text("ftp://example.org");
    visit.tap("enter");
    assert!(visit.says("must begin with https://"));
    visit.set_text("example.org/laberinto");
    visit.tap("enter");
    assert_eq!(visit.value("Website for links"), "example.org/laberinto");
    let fixture = include_str!("../../fixtures/v1/sharing.json");
    assert_eq!(disk.file("sharing.json"), fixture.as_bytes());

    let disk = Disk::with("sharing.json", fixture);
    let mut visit = disk.menu();
    visit.choose(KEYS, "Options");
    visit.choose(KEYS, "Website for links");
    assert!(visit.shows(SITE));
    visit.set_text("");
    visit.tap("enter");
    assert_eq!(visit.value("Website for links"), "None");
    assert_eq!(disk.json("sharing.json"), json!({"version": 1, "site": null}));
}

#[test]
fn a_browser_has_no_option_for_the_site() {
    let mut visit = Disk::new().menu();
    on_site(&mut visit);
    visit.choose(KEYS, "Options");
    assert!(visit.shows("Full screen") && !visit.shows("Website for links"));
}

#[test]
fn a_failed_copy_points_to_a_file_whose_name_is_safe() {
    let mut visit = Disk::new().menu();
    share(&mut visit, MAZE);
    visit.report_copy(false);
    assert!(visit.says("Choose “Save as a file”"));
    visit.choose(KEYS, "Save as a file");
    let requests = visit.take_requests();
    let [Request::SaveFile { name, text }] = &requests[..] else { panic!() };
    assert!(name.starts_with("año-b-1-b-") && name.ends_with(".txt"), "{name}");
    assert_eq!(SharedLevel::decode(text).unwrap().level.to_string(), MAZE);
}

#[test]
fn a_link_that_is_too_long_for_a_qr_code_or_a_chat_says_so() {
    for (side, has_code, suits_chat) in
        [(30, true, true), (64, false, true), (100, false, false)]
    {
        let mut visit = Disk::new().menu();
        on_site(&mut visit);
        share(&mut visit, &noise(side));
        assert_eq!(has_qr_code(&mut visit), has_code, "{side}");
        assert_eq!(visit.says("too large for a QR code"), !has_code);
        assert_eq!(visit.says("too long for some chats"), !suits_chat);
    }
}

#[test]
fn the_screens_fit_with_the_longest_name_in_both_languages() {
    let level = format!("name = {}\n\n{}", "W".repeat(100), noise(100));
    for &language in Language::ALL {
        let texts = Texts::new(language);
        let mut visit = Disk::new().launch(|launch| launch.language = language);
        visit.open_link(&link_to("pacman", "arcade", &level));
        visit.wait(15 * SECOND);
        check_frame(&mut visit, &texts, &["key-escape"]);
        for row in ["offer.share", "site.choose"] {
            visit.choose(KEYS, &texts.get(row));
            check_frame(&mut visit, &texts, &["key-escape"]);
        }
        visit.paste("example.org/año");
        check_frame(&mut visit, &texts, &["key-escape"]);
        visit.paste(SITE);
        check_frame(&mut visit, &texts, &["key-escape"]);
    }
}

#[test]
fn with_no_qr_code_the_level_itself_is_shown_in_its_place() {
    let left_half = |row: &str| {
        let mut visit = Visit::menu();
        share(&mut visit, &format!("#######\n{row}\n#######\n"));
        let canvas = visit.draw();
        Vec::from_iter((30..290).map(|x| canvas.pixel(x, 156)))
    };
    assert_ne!(left_half("#P   .#"), left_half("#.   P#"));
}

#[test]
fn a_level_is_offered_with_no_panel_of_a_game_over_its_picture() {
    let mut visit = Visit::menu();
    visit.open_link(&link_to("bomberman", "standard", "#####\n#P X#\n#####\n"));
    visit.wait(SECOND);
    assert_eq!(visit.place(), "Shared level");
    let canvas = visit.draw();
    assert!((34..354).all(|x| canvas.pixel(x, 108) == canvas.pixel(34, 108)));
}
