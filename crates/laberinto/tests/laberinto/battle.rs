//! A battle's players and options on the command line.

use serde_json::{Value, json};

use crate::support::{Run, Shell};

fn battle(shell: &Shell, flags: &str) -> Run {
    shell.run(&format!("sim bomberman --mode battle {flags}"))
}

fn state(flags: &str) -> Value {
    battle(&Shell::new(), flags).state()
}

/// One field of each player.
fn each(state: &Value, field: &str) -> Value {
    let players = state["players"].as_array().unwrap().iter();
    players.map(|player| player[field].clone()).collect()
}

#[test]
fn more_than_four_play_only_when_asked_for() {
    for (flags, players, stage) in [
        ("", 4, 1),
        ("--stage 9", 4, 9),
        ("--players 2", 2, 1),
        ("--stage 10 --players 7", 7, 10),
        ("--players 8", 8, 9),
    ] {
        let state = state(flags);
        assert_eq!(state["players"].as_array().unwrap().len(), players);
        assert_eq!(state["stage"], stage, "{flags}");
    }
}

#[test]
fn each_option_reaches_the_rules() {
    let teams = state("--set teams=1,1,2,2 --set time=45");
    assert_eq!(each(&teams, "team"), json!([1, 1, 2, 2]));
    assert_eq!(teams["time_left"], 45 * 60);
    assert!(state("--set items=party")["board"].to_string().contains('K'));
    let dead = state("--set revenge=on --keys space --ticks 125");
    assert_eq!(dead["players"][0]["riding"], json!({"x": 1, "y": 0}));
    let short = state("--players 2 --set wins=1 --keys space --ticks 999");
    assert_eq!((&short["winner"], &short["tick"]), (&json!(1), &json!(121)));
}

#[test]
fn the_default_values_play_the_classic_battle() {
    let defaults = "--set items=classic --set WINS=3 --set revenge=Off \
        --set time=120 --players 4";
    assert_eq!(state(&format!("--ticks 300 {defaults}")), state("--ticks 300"));
}

#[test]
fn a_bad_key_or_value_gets_a_list_of_what_would_do() {
    let shell = Shell::new();
    for (flags, words) in [
        ("--set lives=2", ["`lives=2`", "items, teams, wins, time, revenge"]),
        ("--set party", ["`party`", "items, teams, wins, time, revenge"]),
        ("--set items=all", ["`items=all`", "classic, party"]),
        ("--set revenge", ["`revenge`", "off, on"]),
        ("--set wins=0", ["`wins=0`", " 5"]),
        ("--set wins=6", ["`wins=6`", " 5"]),
        ("--set time=29", ["`time=29`", " 300"]),
        ("--set time=301", ["`time=301`", " 30 "]),
        ("--set teams=1,1,1,1", ["`teams=1,1,1,1`", "1,1,2,2"]),
        ("--set teams=1,2,3,5", ["`teams=1,2,3,5`", " 4,"]),
        ("--set teams=1,2,2", ["`teams=1,2,2`", "--players"]),
        ("--players 1", ["`1`", " 8"]),
        ("--players 9", ["`9`", " 8"]),
        ("--players many", ["`many`", "--players"]),
        ("--players 5 --stage 3", [" 4", "9, 10, 11, 12"]),
    ] {
        for language in ["en", "es"] {
            let run = battle(&shell, &format!("{flags} --lang {language}"));
            run.assert_refused(2, &words);
        }
    }
}

#[test]
fn a_replay_of_a_party_verifies_and_ends_in_the_same_state() {
    let shell = Shell::new();
    let flags = "--players 8 --set items=party --set revenge=on \
        --set teams=1,2,3,4,4,3,2,1 --bot --ticks 900 --record party.replay";
    let played = battle(&shell, flags).state();
    assert_eq!(shell.run("replay party.replay --verify").state(), played);
}
