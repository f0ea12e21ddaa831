//! `laberinto sim bomberman`: its keys, and the fields that it adds.

use std::fs;

use serde_json::{Value, json};

use crate::support::Shell;

/// The last state after `keys` on `level`.
fn after(level: &str, keys: &str) -> Value {
    let flags = format!("sim bomberman --level level.lay --keys '{keys}'");
    Shell::with_level(level).run(&flags).state()
}

#[test]
fn a_state_is_one_line_with_these_fields_and_no_others() {
    let level = "freeze = 2\nmega = 3\n\n########\n#P*+R1X#\n########";
    let mut state = after(level, "1+space");
    assert!(state["checksum"].take().is_string());
    let expected = json!({
        "game": "bomberman", "mode": "standard", "seed": 0, "tick": 1,
        "outcome": "playing", "score": 0, "lives": 3, "stage": 1,
        "players": [{"x": 1, "y": 1}],
        "enemies": [{"kind": "balloon", "x": 5, "y": 1, "state": "frozen"}],
        "board": ["########", "# *+R X#", "########"],
        "checksum": null, "time_left": 180 * 60 - 1, "bonus": false,
        "bombs": [{"x": 1, "y": 1}], "flames": [], "items": [], "door": null,
        "store": {"freeze": 1, "shield": 0, "detonator": 0, "mega": 3},
    });
    assert_eq!(state, expected);
}

#[test]
fn the_digits_and_d_work_the_store() {
    let level = "shield = 1\ndetonator = 1\nmega = 1\n\n#R*P*X#";
    let waiting = after(level, "2+3+4 space wait:200");
    assert_eq!(waiting["bombs"], json!([{"x": 3, "y": 0}]));
    let fired = after(level, "2+3+4 space wait:200 d wait:40");
    assert_eq!(fired["items"], json!([{"kind": "range", "x": 1, "y": 0}]));
    assert_eq!(fired["door"], json!({"x": 5, "y": 0}));
    assert_eq!(fired["lives"], 3);
}

#[test]
fn it_stops_at_the_door_of_a_level_file_or_with_the_last_life() {
    let won = after("#XP   #", "space right:30 wait:130 left:999");
    assert_eq!(json!([won["outcome"], won["lives"]]), json!(["won", 4]));
    assert!(won["tick"].as_u64().unwrap() < 210);
    let lost = after("lives = 1\n\n#P  X#", "space wait:999");
    assert_eq!(json!([lost["outcome"], lost["tick"]]), json!(["lost", 121]));
}

#[test]
fn a_death_and_its_card_take_no_time() {
    let state = after("#P* X#", "space wait:120");
    assert_eq!(state["lives"], 2);
    assert_eq!(state["time_left"], 180 * 60);
    assert_eq!(state["board"], json!(["# * X#"]));
}

#[test]
fn the_stage_and_the_seed_choose_the_field() {
    let shell = Shell::new();
    let run = |flags: &str| shell.run(&format!("sim bomberman {flags}"));
    let last = run("--stage 50").state();
    assert_eq!(last["stage"], 50);
    assert_eq!(last, run("--stage 50 --seed 0").state());
    assert_ne!(last["board"], run("--stage 50 --seed 1").state()["board"]);
    run("--stage 51").assert_refused(2, &["50"]);
}

#[test]
fn a_screenshot_shows_the_board_and_not_the_card() {
    let picture = |level| {
        let shell = Shell::with_level(level);
        shell.run("sim bomberman --level level.lay --screenshot a.png").state();
        fs::read(shell.path("a.png")).unwrap()
    };
    assert!(picture("#P* X#") != picture("#P+ X#"));
}

#[test]
fn in_a_battle_the_script_steers_the_first_of_four_and_bots_the_rest() {
    let run = |keys| {
        Shell::new()
            .run(&format!("sim bomberman --mode battle --keys '{keys}'"))
            .state()
    };
    let (start, later) = (run("wait"), run("right:15 wait:400"));
    assert_eq!(later["players"].as_array().unwrap().len(), 4);
    assert_eq!(
        (&later["players"][0]["x"], &later["players"][0]["y"]),
        (&2.into(), &1.into())
    );
    assert_ne!(later["board"], start["board"], "the bots dig");
}

#[test]
fn a_battle_of_bots_ends_and_its_replay_needs_no_bot() {
    let shell = Shell::new();
    let played = shell
        .run("sim bomberman --mode battle --stage 4 --bot --record game.replay")
        .state();
    assert_ne!(played["outcome"], "playing");
    assert_eq!(shell.run("replay game.replay --verify").state(), played);
}
