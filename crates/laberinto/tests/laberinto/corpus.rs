//! The corpus of release 0.1.0: its replays still play, and its commands still
//! print what they did. Never record it again to make a test pass.

use std::collections::BTreeSet;
use std::fs;

use laberinto_rules::bomberman::battle::{self, Battle};
use laberinto_rules::bomberman::{Capsule, Event, Story};
use laberinto_rules::pacman::{self, arcade};
use laberinto_rules::replay::Replay;
use laberinto_rules::tomjerry::Chase;
use laberinto_rules::{Game, Outcome, Setup};
use serde_json::{Value, json};

use crate::support::{Run, Shell};

const FOLDER: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/0.1.0");

/// The first place where `new` lacks or has changed something of `old`. An
/// object may gain fields.
fn first_difference(old: &Value, new: &Value) -> Option<String> {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            old.iter().find_map(|(name, old)| match new.get(name) {
                Some(new) => {
                    Some(format!(".{name}{}", first_difference(old, new)?))
                }
                None => Some(format!(".{name} is missing")),
            })
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            old.iter().zip(new).enumerate().find_map(|(index, (old, new))| {
                Some(format!("[{index}]{}", first_difference(old, new)?))
            })
        }
        _ => (old != new).then(|| format!(" was {old}, and is {new}")),
    }
}

/// Plays every replay of `G`, and shows each of its states to `watch`.
fn watch_all<G: Game>(mut watch: impl FnMut(&Setup, &G)) {
    for entry in fs::read_dir(format!("{FOLDER}/replays")).unwrap() {
        let bytes = fs::read(entry.unwrap().path()).unwrap();
        let replay = Replay::read(&bytes).unwrap();
        if (replay.game(), replay.mode()) == (G::NAME, G::MODE) {
            let (setup, tape) = replay.verify::<G>().unwrap();
            let mut game = tape.seek(0);
            while tape.play(&mut game) {
                watch(&setup, &game);
            }
        }
    }
}

/// The stages of its own that the replays of `G` start at. One of them must be
/// on a level file, and one must be lost.
fn first_stages<G: Game>() -> Vec<u32> {
    let (mut stages, mut has_level, mut has_loss) =
        (BTreeSet::new(), false, false);
    watch_all::<G>(|setup, game| {
        stages.insert(setup.stage);
        has_level |= setup.level.is_some();
        has_loss |= game.status().outcome == Outcome::Lost;
    });
    assert!(has_level && has_loss, "{} {}", G::NAME, G::MODE);
    stages.into_iter().collect()
}

#[test]
fn every_command_prints_all_that_it_printed_in_the_release() {
    let transcript =
        fs::read_to_string(format!("{FOLDER}/commands.jsonl")).unwrap();
    let (shell, mut verified) = (Shell::new(), 0);
    for line in transcript.lines() {
        let old: Value = serde_json::from_str(line).unwrap();
        let arguments: Vec<String> =
            serde_json::from_value(old["arguments"].clone()).unwrap();
        let run =
            Run::of(shell.command("").args(&arguments).current_dir(FOLDER));
        assert_eq!(run.status, Some(0), "{arguments:?}: {}", run.errors);
        let parse = |line| serde_json::from_str::<Value>(line).unwrap();
        let printed = run.output.lines().map(parse).collect();
        let difference = first_difference(&old["printed"], &printed);
        assert_eq!(difference, None, "{arguments:?}");
        verified += usize::from(arguments[0] == "replay");
    }
    let replays = fs::read_dir(format!("{FOLDER}/replays")).unwrap();
    assert_eq!(verified, replays.count());
}

#[test]
fn a_field_may_be_added_but_none_may_change_or_go() {
    let old = json!([{ "door": null, "x": 1 }]);
    let differs = |new| first_difference(&old, &new).is_some();
    assert!(!differs(json!([{ "door": null, "x": 1, "y": 2 }])));
    assert!(differs(json!([{ "x": 1 }])));
    assert!(differs(json!([{ "door": null, "x": 2 }])));
    assert!(differs(json!([])));
}

#[test]
fn the_corpus_has_every_mode_stage_and_arena() {
    assert_eq!(first_stages::<pacman::Standard>(), [1]);
    assert_eq!(first_stages::<arcade::Arcade>(), Vec::from_iter(1..=21));
    assert_eq!(first_stages::<Story>(), Vec::from_iter(1..=50));
    assert_eq!(first_stages::<Battle>(), Vec::from_iter(1..=8));
    assert_eq!(first_stages::<Chase>(), Vec::from_iter(1..=4));
}

#[test]
fn the_corpus_has_every_button_every_bonus_stage_and_hunters() {
    let mut missing = vec![
        Event::Detonated,
        Event::Used(Capsule::Freeze),
        Event::Used(Capsule::Shield),
        Event::Used(Capsule::Detonator),
        Event::Used(Capsule::Mega),
        Event::Tunnelled,
        Event::HuntersCame,
    ];
    let mut bonus_stages = BTreeSet::new();
    watch_all::<Story>(|_, game| {
        missing.retain(|event| !game.events().contains(event));
        if game.round().is_bonus() {
            bonus_stages.insert(game.round().stage());
        }
    });
    assert_eq!(missing, []);
    assert_eq!(bonus_stages, (5..=45).step_by(5).collect());
}

#[test]
fn the_corpus_has_closing_walls_for_two_three_and_four_players() {
    let mut players = BTreeSet::new();
    watch_all::<Battle>(|_, game| {
        let lands = |event| matches!(event, &battle::Event::WallLanded(_));
        if game.events().iter().any(lands) {
            players.insert(game.players());
        }
    });
    assert_eq!(players, [2, 3, 4].into());
}
