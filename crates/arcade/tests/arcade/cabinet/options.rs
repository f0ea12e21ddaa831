//! Every option works at once and lasts, by keyboard and by pad.

use std::rc::Rc;

use laberinto_arcade::{Language, Request};

use super::{Disk, Hand, KEYS, PAD};
use crate::support::{self, SECOND, Visit};

/// Makes `presses` on the option called `label` with each device, and calls
/// `check` with the visit as it then is.
fn change(label: &str, presses: &str, check: impl Fn(&Rc<Disk>, Visit, Hand)) {
    for hand in [KEYS, PAD] {
        let disk = Disk::new();
        let mut visit = disk.menu();
        visit.choose(hand, "Options");
        visit.point_at(hand, label);
        hand(&mut visit, presses);
        check(&disk, visit, hand);
    }
}

/// The loudest sample of the next second.
fn peak(visit: &mut Visit) -> f32 {
    visit.listen(SECOND).iter().fold(0.0, |peak, level| level.abs().max(peak))
}

#[test]
fn the_language_changes_and_lasts_unless_a_flag_insists() {
    change("Language / Idioma", "right", |disk, mut visit, _| {
        assert_eq!(visit.value("Idioma / Language"), "Español");
        assert!(disk.menu().shows("Opciones"));
        let mut insistent = disk.launch(|launch| {
            launch.language = Language::English;
            launch.insists_on_language = true;
        });
        assert!(insistent.shows("Options"));
    });
}

#[test]
fn sound_goes_off_for_this_run_only() {
    change("Sound", "enter", |disk, mut visit, _| {
        visit.listen(SECOND / 4);
        assert!(!visit.hears(SECOND));
        assert!(disk.menu().hears(SECOND));
    });
}

#[test]
fn the_music_is_turned_down_by_tenths_and_stays_so() {
    change("Music", &"left ".repeat(5), |disk, mut visit, _| {
        assert_eq!(visit.value("Music"), "50%");
        let (half, full) = (peak(&mut disk.menu()), peak(&mut Visit::menu()));
        assert!(0.0 < half && half < 0.75 * full, "{half} of {full}");
    });
}

#[test]
fn each_volume_stops_at_silence_and_leaves_the_other_alone() {
    change("Music", &"left ".repeat(12), |disk, mut visit, hand| {
        let hears_a_press = || {
            let mut visit = disk.menu();
            visit.listen(SECOND / 4);
            assert!(!visit.hears(SECOND));
            hand(&mut visit, "right");
            visit.hears(SECOND / 4)
        };
        assert!(hears_a_press());
        visit.point_at(hand, "Effects");
        hand(&mut visit, &format!("right {}", "left ".repeat(10)));
        assert_eq!(visit.value("Effects"), "0%");
        assert!(!hears_a_press());
    });
}

#[test]
fn full_screen_is_asked_for_and_lasts_until_f11_undoes_it() {
    change("Full screen", "enter", |disk, mut visit, _| {
        assert_eq!(visit.take_requests(), [Request::Fullscreen(true)]);
        assert!(disk.menu().is_fullscreen());
        visit.tap("f11");
        assert_eq!(visit.take_requests(), [Request::Fullscreen(false)]);
        assert!(!disk.menu().is_fullscreen());
    });
}

#[test]
fn less_shaking_lasts_and_stills_both_the_picture_and_the_pad() {
    let blast = |disk: &Rc<Disk>| {
        let level = ["shield=1", "#P      X#"];
        let mut visit = disk.start_page(support::choice("bomberman", &level));
        visit.click("a");
        visit.wait_for_control();
        visit.click("y a");
        visit.wait(2 * SECOND + 2);
        (visit.pixels(), visit.take_requests().len())
    };
    let (shaken, rumbles) = blast(&Disk::new());
    change("Less flashing and shaking", "enter", |disk, _, _| {
        let (still, calm_rumbles) = blast(disk);
        assert_eq!((rumbles, calm_rumbles), (1, 0));
        assert!(still != shaken);
    });
}

#[test]
fn two_copies_keep_each_others_changes() {
    change("Music", "left", |disk, mut first, hand| {
        disk.menu().tap("f11");
        hand(&mut first, "left");
        let saved = disk.json("options.json");
        assert!(saved["music"] == 80 && saved["fullscreen"] == true, "{saved}");
    });
}

#[test]
fn the_speed_stops_at_half_and_says_that_the_score_is_marked() {
    change("Game speed", &"left ".repeat(7), |disk, mut visit, hand| {
        assert_eq!(visit.value("Game speed"), "50%");
        assert_eq!(disk.json("options.json")["speed"], 50);
        hand(&mut visit, "up");
        assert!(visit.says("marked in the Top 10"));
        hand(&mut visit, &format!("down {}", "right ".repeat(7)));
        assert_eq!(disk.json("options.json")["speed"], 100);
        assert!(visit.says("marked in the Top 10"));
        hand(&mut visit, "up");
        assert!(!visit.says("marked in the Top 10"));
    });
}

#[test]
fn any_speed_in_the_file_is_read_as_a_valid_one() {
    for (saved, shown) in [(0, "50%"), (77, "70%"), (255, "100%")] {
        let file = format!(r#"{{"version": 1, "speed": {saved}}}"#);
        let mut visit = Disk::with("options.json", file).menu();
        visit.choose(KEYS, "Options");
        assert_eq!(visit.value("Game speed"), shown);
    }
}

#[test]
fn high_contrast_is_saved() {
    change("High contrast", "enter", |disk, _, hand| {
        let mut visit = disk.menu();
        visit.choose(hand, "Options");
        assert_eq!(visit.value("High contrast"), "Yes");
    });
}

#[test]
fn the_assists_are_recovered_from_a_damaged_file() {
    let file = r#"{"version": 1, "speed": 60, "high_contrast": true, "mu"#;
    let mut visit = Disk::with("options.json", file).menu();
    visit.wait(20 * SECOND);
    visit.choose(KEYS, "Options");
    assert_eq!(visit.value("Game speed"), "60%");
    assert_eq!(visit.value("High contrast"), "Yes");
}
