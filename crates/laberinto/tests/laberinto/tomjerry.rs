//! `laberinto sim tomjerry`.

use serde_json::{Value, json};

use crate::support::{Run, Shell};

/// Two cheeses on the way to the Toms, and one behind Jerry.
const DOOMED: &str = "###########\n#.P.o    G#\n###########";

fn sim(level: &str, flags: &str) -> Run {
    let arguments = format!("sim tomjerry --level level.lay {flags}");
    Shell::with_level(level).run(&arguments)
}

/// The score, the level, the lives, and how many Toms there are.
fn figures(state: &Value) -> Value {
    let toms = state["enemies"].as_array().unwrap().len();
    json!([state["score"], state["stage"], state["lives"], toms])
}

#[test]
fn a_state_names_the_toms_and_shows_every_cheese_as_a_dot() {
    let mut state = sim(DOOMED, "").state();
    assert!(state["checksum"].take().is_string());
    let tom = json!({"kind": "tom", "x": 9, "y": 1, "state": "normal"});
    let expected = json!({
        "game": "tomjerry", "mode": "standard", "seed": 0, "tick": 0,
        "outcome": "playing", "score": 0, "lives": 3, "stage": 1,
        "players": [{"x": 2, "y": 1}], "enemies": [tom, tom],
        "board": ["###########", "#. ..     #", "###########"],
        "checksum": null,
    });
    assert_eq!(state, expected);
}

#[test]
fn each_death_is_printed_as_the_restart_and_the_third_stops_the_run() {
    let states = sim(DOOMED, "--keys right:9999 --every 1").states();
    for lives in [2, 1] {
        let death = states.iter().find(|at| at["lives"] == lives).unwrap();
        assert_eq!(figures(death), json!([0, 1, lives, 2]));
        assert_eq!(death["board"], states[0]["board"]);
    }
    let lost = states.iter().position(|state| state["outcome"] == "lost");
    assert_eq!(lost, Some(states.len() - 1));
}

#[test]
fn a_long_corridor_goes_through_the_four_levels_to_a_win() {
    let level = format!("#G#P{}#", ".".repeat(305));
    let mut states = sim(&level, "--keys right:9999 --every 4").states();
    assert_eq!(states.last().unwrap()["outcome"], "won");
    states.dedup_by_key(|state| state["stage"].clone());
    assert_eq!(
        Value::from_iter(states.iter().map(figures)),
        json!([[0, 1, 3, 2], [100, 2, 3, 4], [200, 3, 3, 4], [300, 4, 3, 6]])
    );
}

#[test]
fn a_stage_starts_at_its_score_and_one_that_is_not_there_is_refused() {
    let shell = Shell::new();
    let state = shell.run("sim tomjerry --stage 4").state();
    assert_eq!(figures(&state), json!([300, 4, 3, 6]));
    shell.run("sim tomjerry --stage 5").assert_refused(2, &["5", "4"]);
    sim(DOOMED, "--stage 2").assert_refused(2, &["2", "1"]);
}
