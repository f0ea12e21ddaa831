//! Text fits on the cabinet's screens, in both languages and on both devices.

use laberinto_arcade::{Language, PadEvent, Storage, Texts};

use super::{Disk, Hand, KEYS, PAD};
use crate::layout::check_frame;
use crate::support::{SECOND, Visit};

/// The widest name that there is.
const WIDE: &str = "WWWWWWWWWWWW";

/// Calls `check` on the menu, over a table of long names and scores. It is also
/// given the labels of what accepts and what goes back.
fn on_each(check: impl Fn(&mut Visit, Hand, &Texts, [&str; 2])) {
    let names = [WIDE, "ÑÁÉÍÓÚÜñáéíó", "María Begoña"].repeat(3);
    let entries: Vec<_> = names.iter().map(|&name| (name, 9_999_990)).collect();
    for &language in Language::ALL {
        for (hand, labels) in
            [(KEYS, ["key-enter", "key-escape"]), (PAD, ["A", "B"])]
        {
            let mut visit = Disk::with_scores(&entries)
                .launch(|launch| launch.language = language);
            check(&mut visit, hand, &Texts::new(language), labels);
        }
    }
}

#[test]
fn the_options_and_the_bindings_fit() {
    on_each(|visit, hand, texts, labels| {
        visit.choose(hand, &texts.get("options"));
        check_frame(visit, texts, &labels);
        for assist in ["options.speed", "options.contrast"] {
            visit.point_at(hand, &texts.get(assist));
            check_frame(visit, texts, &labels);
        }
        for device in ["options.keyboard", "options.pad"] {
            visit.choose(hand, &texts.get(device));
            check_frame(visit, texts, &labels);
            visit.choose(hand, &texts.get("action.mega"));
            check_frame(visit, texts, &["?"]);
            hand(visit, "down");
            visit.wait(6 * SECOND);
            check_frame(visit, texts, &labels);
            hand(visit, "esc");
        }
    });
}

#[test]
fn each_table_fits() {
    on_each(|visit, hand, texts, [_, back]| {
        visit.choose(hand, &texts.get("top"));
        assert!(visit.shows(WIDE));
        for _ in 0..6 {
            check_frame(visit, texts, &["←", "→", back]);
            hand(visit, "right");
        }
    });
}

#[test]
fn the_mark_of_a_slowed_game_fits_in_each_table() {
    let entry = |game, score, ticks: Option<u32>| {
        serde_json::json!({
            "game": game, "mode": "standard", "name": WIDE, "score": score,
            "stage": 4, "date": "2026-08-28", "ticks": ticks, "speed": 80,
        })
    };
    let scores = [
        entry("pacman", 9_999_990, None),
        entry("tomjerry", 488, Some(99_000)),
    ];
    let file = serde_json::json!({ "version": 1, "scores": scores });
    for &language in Language::ALL {
        let disk = Disk::with("scores.json", file.to_string());
        let mut visit = disk.launch(|launch| launch.language = language);
        let texts = Texts::new(language);
        let mark = texts.counted("options.percent", 80);
        for keys in ["t", "left"] {
            visit.tap(keys);
            check_frame(&mut visit, &texts, &[&mark]);
        }
    }
}

#[test]
fn each_game_names_the_device_from_its_start_page_to_its_pause() {
    for place in 0..3 {
        on_each(|visit, hand, texts, [accept, _]| {
            hand(visit, &"right ".repeat(place));
            for (next, label) in
                [("enter", accept), ("enter", "←"), ("p", accept)]
            {
                hand(visit, next);
                visit.skip_opening();
                check_frame(visit, texts, &[label]);
            }
        });
    }
}

#[test]
fn name_entry_fits_with_the_widest_name() {
    on_each(|visit, hand, texts, labels| {
        hand(visit, "enter enter");
        visit.hold("left");
        visit.wait_for(&texts.get("name"));
        hand(visit, "down");
        visit.type_text(WIDE);
        check_frame(visit, texts, &labels);
    });
}

#[test]
fn the_notices_fit() {
    for &language in Language::ALL {
        let disk = Disk::with("options.json", "?");
        disk.write("scores.json", br#"{"version": 2}"#).unwrap();
        let mut visit = disk.launch(|launch| launch.language = language);
        visit.pad(0, PadEvent::Plugged);
        for _ in 0..8 {
            check_frame(&mut visit, &Texts::new(language), &[]);
            visit.wait(2 * SECOND);
        }
    }
}
