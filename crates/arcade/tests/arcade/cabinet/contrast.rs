//! The high contrast option reaches the picture of every mode.

use laberinto_arcade::{Choice, Title};
use laberinto_media::picture::palette;
use laberinto_rules::Setup;

use super::{Disk, KEYS};
use crate::support::Visit;

/// Plays the first tick of `choice`, with high contrast as it was saved.
fn playing(choice: &Choice, is_high_contrast: bool) -> Visit {
    let file = format!(r#"{{"version":1,"high_contrast":{is_high_contrast}}}"#);
    let mut visit = Disk::with("options.json", file).start_page(choice.clone());
    visit.tap("enter");
    if ["Lobby", "Map"].contains(&visit.place().as_str()) {
        visit.tap("enter");
    }
    visit.wait_for_control();
    visit
}

/// Pauses, switches the option if `switches`, and returns the first frame after
/// the pause.
fn after_a_pause(visit: &mut Visit, switches: bool) -> Vec<u32> {
    visit.tap("p");
    visit.choose(KEYS, "Options");
    visit.point_at(KEYS, "High contrast");
    if switches {
        visit.tap("enter");
    }
    visit.tap("esc p");
    visit.pixels()
}

#[test]
fn high_contrast_switched_in_a_pause_shows_at_once_in_every_mode() {
    let dark = |frame: &[u32]| {
        frame.iter().filter(|&&pixel| pixel == palette::INK.0).count()
    };
    for &title in Title::all() {
        for mode in title.modes() {
            let setup = Setup::default();
            let choice = Choice::new(title, mode, setup).unwrap();
            let frame = |was_on, switches| {
                after_a_pause(&mut playing(&choice, was_on), switches)
            };
            let (plain, high) = (frame(false, false), frame(true, false));
            assert!(dark(&high) > dark(&plain) + 20_000, "{choice:?}");
            assert!(frame(false, true) == high, "{choice:?}");
            assert!(frame(true, true) == plain, "{choice:?}");
        }
    }
}
