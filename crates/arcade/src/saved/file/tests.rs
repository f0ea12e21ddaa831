//! Tests of what is recovered from each file, wherever it is cut or corrupted.

use encoding_rs::WINDOWS_1252;
use laberinto_play::Mode;
use laberinto_rules::replay::Replay;
use serde_json::Value;

use super::*;
use crate::saved::writer::run_locked;
use crate::saved::{
    Games, Lobbies, Memory, Options, Progress, Results, SavedMedals, Scores,
    SharingOptions, UnsavedLevels,
};

/// The text of a file in `tests/fixtures`.
macro_rules! fixture {
    ($name:literal) => {
        include_str!(concat!("../../../tests/fixtures/", $name))
    };
}

const SCORES: &str = fixture!("v1/scores.json");
const OPTIONS: &str = fixture!("v1/options.json");
const PROGRESS: &str = fixture!("v1/progress.json");

/// Reads the file, repairs it if it needs that, and returns the errors.
fn refresh<D: Document>(storage: &Memory) -> Vec<StorageError> {
    run_locked(storage, File::<D>::default().refresh(storage).unwrap())
}

/// What is recovered from `damaged`, which must be set aside exactly once.
fn recovered<D: Document>(damaged: &[u8]) -> Value {
    let (storage, name) = (Memory::default(), D::file_name());
    storage.write(&name, damaged).unwrap();
    let errors = refresh::<D>(&storage);
    let [StorageError::SetAside(aside)] = &errors[..] else {
        panic!("{errors:?} for {}", String::from_utf8_lossy(damaged));
    };
    assert_eq!(storage.read(aside).unwrap().unwrap(), damaged);
    assert!(refresh::<D>(&storage).is_empty());
    serde_json::from_slice(&storage.read(&name).unwrap().unwrap()).unwrap()
}

/// Each shorter prefix of `text`, and what is recovered from it.
fn cuts<D: Document>(text: &str) -> impl Iterator<Item = (&[u8], Value)> {
    let starts = (0..text.trim_end().len()).map(|end| &text.as_bytes()[..end]);
    starts.map(|start| (start, recovered::<D>(start)))
}

/// Checks that every cut of `text` keeps the finished items of its `list`.
fn check_list<D: Document>(text: &str, list: &str) {
    let whole: Value = serde_json::from_str(text).unwrap();
    for (start, kept) in cuts::<D>(text) {
        let finished = start.iter().filter(|&&byte| byte == b'}').count();
        let items = whole[list].as_array().unwrap();
        assert_eq!(kept[list].as_array().unwrap(), &items[..finished]);
    }
}

/// Checks that `text` opens with no error, and that saving it loses nothing.
fn check_whole<D: Document>(text: &str) {
    let (storage, name) = (Memory::default(), D::file_name());
    storage.write(&name, text.as_bytes()).unwrap();
    let job = File::<D>::default().change(|_| {});
    assert!(run_locked(&storage, [job]).is_empty());
    let saved = storage.read(&name).unwrap().unwrap();
    let [saved, old] = [&saved, text.as_bytes()]
        .map(|bytes| serde_json::from_slice::<Value>(bytes).unwrap());
    assert!(holds(&saved, &old), "{saved} lacks part of {old}");
}

/// Whether `new` has all of `old`. It may have more fields.
fn holds(new: &Value, old: &Value) -> bool {
    match old {
        Value::Object(fields) => {
            fields.iter().all(|(key, old)| holds(&new[key], old))
        }
        Value::Array(items) => {
            items.iter().enumerate().all(|(index, old)| holds(&new[index], old))
        }
        _ => new == old,
    }
}

#[test]
fn version_1_of_each_file_opens_whole() {
    check_whole::<Scores>(SCORES);
    check_whole::<Options>(OPTIONS);
    check_whole::<Progress>(PROGRESS);
    check_whole::<Games>(fixture!("v1/games.json"));
    check_whole::<Lobbies>(fixture!("v1/lobby.json"));
    check_whole::<SavedMedals>(fixture!("v1/medals.json"));
    check_whole::<Results>(fixture!("v1/results.json"));
    check_whole::<SharingOptions>(fixture!("v1/sharing.json"));
    check_whole::<UnsavedLevels>(fixture!("v1/unsaved.json"));
}

#[test]
fn the_options_and_the_games_of_release_0_2_open_whole() {
    check_whole::<Options>(fixture!("0.2.0/options.json"));
    let text = fixture!("0.2.0/games.json");
    check_whole::<Games>(text);
    for game in serde_json::from_str::<Games>(text).unwrap().newest_first() {
        let replay = Replay::read(game.replay.get().as_bytes()).unwrap();
        let mut session = Mode::load(&replay).unwrap().finish().unwrap();
        session.seek(game.ticks);
        assert_eq!(session.status().score, game.score);
    }
}

#[test]
fn scores_cut_at_any_length_keep_every_finished_entry() {
    check_list::<Scores>(SCORES, "scores");
}

#[test]
fn progress_cut_at_any_length_keeps_every_finished_entry() {
    check_list::<Progress>(PROGRESS, "reached");
}

#[test]
fn options_cut_at_any_length_keep_those_finished_and_invent_none() {
    let (whole, defaults) = (
        recovered::<Options>(format!("{OPTIONS}!").as_bytes()),
        recovered::<Options>(b""),
    );
    let keys = [
        "language",
        "music",
        "effects",
        "fullscreen",
        "calm",
        "keyboard",
        "pad",
    ];
    for (start, kept) in cuts::<Options>(OPTIONS) {
        for key in keys {
            let at = OPTIONS.find(&format!("\"{key}\":")).unwrap();
            let last = if whole[key].is_object() { '}' } else { ',' };
            let end = at + OPTIONS[at..].find(last).unwrap();
            assert_ne!(whole[key], defaults[key]);
            let may_be_lost = start.len() <= end && kept[key] == defaults[key];
            assert!(kept[key] == whole[key] || may_be_lost, "{key}: {kept}");
        }
    }
}

#[test]
fn one_bad_byte_anywhere_is_noticed_and_spoils_at_most_one_score() {
    let whole: Value = serde_json::from_str(SCORES).unwrap();
    for index in 0..SCORES.len() {
        let mut bytes = SCORES.as_bytes().to_owned();
        bytes[index] = 0xff;
        let kept = recovered::<Scores>(&bytes);
        let is_lost = |entry: &&Value| {
            !kept["scores"].as_array().unwrap().contains(entry)
        };
        let lost = whole["scores"].as_array().unwrap().iter().filter(is_lost);
        assert!(lost.count() <= 1, "byte {index}: {kept}");
    }
}

#[test]
fn a_damaged_file_in_windows_1252_keeps_its_accents() {
    let bytes = WINDOWS_1252.encode(SCORES).0;
    let kept = recovered::<Scores>(&bytes[..bytes.len() - 9]);
    assert_eq!(kept["scores"][1]["name"], "Begoña");
}

#[test]
fn a_key_bound_twice_or_unknown_is_damage_and_the_other_bindings_stay() {
    for key in ["\"w\"", "\"escape\"", "\"no such key\""] {
        let kept =
            recovered::<Options>(OPTIONS.replace("\"f4\"", key).as_bytes());
        assert_eq!(kept["keyboard"]["detonate"], "ñ");
    }
}
