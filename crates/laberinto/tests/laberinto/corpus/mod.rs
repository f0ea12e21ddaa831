//! The corpus of each release: its replays still play, and its commands still
//! print what they did. Never record one again to make a test pass.

mod release_0_1;
mod release_0_2;

use std::fs;

use laberinto_rules::replay::Replay;
use laberinto_rules::{Game, Setup};
use serde_json::{Value, json};

use crate::support::{Run, Shell};

/// This has a folder for each release.
const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");
/// In a command, this stands for a file of JSON that the command writes.
const OUTPUT: &str = "OUTPUT";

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

/// Plays every replay of `G` in a `release`, and shows `watch` each state.
fn watch_all<G: Game>(release: &str, mut watch: impl FnMut(&Setup, &G)) {
    for entry in fs::read_dir(format!("{FIXTURES}/{release}/replays")).unwrap()
    {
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

/// The JSON that the program prints when it is run in `folder`, or that it
/// writes to [`OUTPUT`].
fn json_of(arguments: &[String], folder: &str) -> Value {
    let shell = Shell::new();
    let (mut command, file) = (shell.command(""), shell.path("output.json"));
    for argument in arguments {
        if argument == OUTPUT {
            command.arg(&file);
        } else {
            command.arg(argument);
        }
    }
    let run = Run::of(command.current_dir(folder));
    assert_eq!(run.status, Some(0), "{arguments:?}: {}", run.errors);
    let parse = |text| serde_json::from_str::<Value>(text).unwrap();
    if arguments.iter().any(|argument| argument == OUTPUT) {
        let text = fs::read_to_string(file).unwrap();
        return json!([serde_json::from_str::<Value>(&text).unwrap()]);
    }
    run.output.lines().map(parse).collect()
}

/// Runs each command of a `release` again, and checks that they verify all of
/// its replays.
fn assert_prints_as_in(release: &str) {
    let folder = format!("{FIXTURES}/{release}");
    let transcript =
        fs::read_to_string(format!("{folder}/commands.jsonl")).unwrap();
    let mut verified = 0;
    for line in transcript.lines() {
        let old: Value = serde_json::from_str(line).unwrap();
        let arguments: Vec<String> =
            serde_json::from_value(old["arguments"].clone()).unwrap();
        let printed = json_of(&arguments, &folder);
        let difference = first_difference(&old["printed"], &printed);
        assert_eq!(difference, None, "{arguments:?}");
        verified += usize::from(arguments[0] == "replay");
    }
    let replays = fs::read_dir(format!("{folder}/replays")).unwrap();
    assert_eq!(verified, replays.count());
}

#[test]
fn every_command_prints_all_that_it_printed_in_release_0_1() {
    assert_prints_as_in("0.1.0");
}

#[test]
fn every_command_prints_all_that_it_printed_in_release_0_2() {
    assert_prints_as_in("0.2.0");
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
