//! What the player sees when a saved file is odd, or cannot be saved.

use std::io::ErrorKind;
use std::rc::Rc;

use encoding_rs::WINDOWS_1252;
use laberinto_arcade::Storage;
use laberinto_rules::Random;

use super::{Disk, FIXTURES, ranked};
use crate::support::Visit;

/// On Bomberman's start page, where each of the files leaves a mark.
fn open(disk: &Rc<Disk>) -> Visit {
    disk.start_page(ranked("bomberman"))
}

/// Gives the arcade a score and an option to save.
fn play(disk: &Rc<Disk>) -> Visit {
    let mut visit = disk.scoring();
    visit.tap("r f11");
    visit
}

/// `text` with Windows' line ends, in each of Notepad's encodings.
pub(super) fn from_notepad(text: &str) -> [Vec<u8>; 5] {
    let plain = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{plain}");
    [
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        WINDOWS_1252.encode(&plain).0.into_owned(),
        marked.into_bytes(),
        plain.into_bytes(),
    ]
}

#[test]
fn version_1_of_each_file_shows_on_the_start_page() {
    let marks = ["Best: 48,200 · Begoña", "Ñ Detonar", "← The garden →"];
    for ((name, text), mark) in FIXTURES.into_iter().zip(marks) {
        assert!(!open(&Disk::new()).says(mark));
        let mut visit = open(&Disk::with(name, text));
        assert!(visit.says(mark) && !visit.says(".json"), "{mark}");
    }
}

#[test]
fn a_file_saved_by_notepad_opens_the_same_and_is_left_as_it_is() {
    for (name, text) in FIXTURES {
        let usual = open(&Disk::with(name, text)).lines();
        for bytes in from_notepad(text) {
            let disk = Disk::with(name, &bytes);
            assert_eq!(open(&disk).lines(), usual);
            assert_eq!(disk.read(name).unwrap(), Some(bytes));
        }
    }
}

#[test]
fn each_damaged_file_is_set_aside_under_a_new_name_and_told_of_once() {
    let mut random = Random::new(1);
    let noise: Vec<u8> = (0..4096).map(|_| random.below(256) as u8).collect();
    for (name, text) in FIXTURES {
        let damages: [&[u8]; 7] = [
            &text.as_bytes()[..20],
            b"",
            &noise,
            &[0; 512],
            &[b'['; 4096],
            b"{}",
            br#"{"version": 1, "scores": 7, "music": -1, "reached": "far"}"#,
        ];
        let disk = Disk::new();
        let aside = |number| name.replace('.', &format!(".damaged-{number}."));
        for (number, damaged) in (1..).zip(damages) {
            disk.write(name, damaged).unwrap();
            assert!(open(&disk).says(&format!("is now {}", aside(number))));
        }
        assert!(!open(&disk).says(".json"));
        for (number, damaged) in (1..).zip(damages) {
            assert_eq!(disk.read(&aside(number)).unwrap().unwrap(), damaged);
        }
    }
}

#[test]
fn a_file_from_a_newer_version_is_told_of_and_never_touched() {
    for (name, text) in FIXTURES {
        let newer = text.replace("\"version\": 1", "\"version\": 2");
        let [wide, ..] = from_notepad(&newer);
        let reshaped = br#"{"tables": [[1]], "version": 30}"#;
        for bytes in [newer.as_bytes(), &wide, reshaped] {
            let disk = Disk::with(name, bytes);
            assert!(open(&disk).says(&format!("{name} is from a newer")));
            play(&disk).shut_down();
            assert_eq!(disk.read(name).unwrap().unwrap(), bytes);
        }
    }
}

#[test]
fn what_cannot_be_saved_is_told_of_and_holds_for_the_run() {
    let disk = Disk::new();
    disk.fault.set(Some(ErrorKind::PermissionDenied));
    let mut visit = play(&disk);
    for name in ["scores", "options"] {
        let notice = format!("Cannot save {name}.json: permission is denied.");
        visit.tap("t");
        visit.wait_until(|visit| {
            visit.wait(60);
            visit.says(&notice)
        });
        visit.tap("t");
    }
    visit.tap("t");
    assert!(visit.is_fullscreen() && visit.says("Player 30"));
}

#[test]
fn a_score_that_met_a_full_disk_is_saved_once_there_is_room() {
    let disk = Disk::new();
    disk.fault.set(Some(ErrorKind::StorageFull));
    let mut visit = play(&disk);
    assert!(disk.table("pacman").is_empty());
    disk.fault.set(None);
    visit.shut_down();
    assert_eq!(disk.table("pacman"), ["Player 30"]);
}
