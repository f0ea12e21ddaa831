//! What an agent is sent, and what it may answer.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use laberinto_agents::protocol::Outcome;
use laberinto_agents::tournament::Plan;
use laberinto_learn::scenario::{LevelSpec, Scenario, ScenarioSpec};
use laberinto_play::Mode;
use serde_json::{Value, json};

use crate::scripts::{Folder, each_turn, entrant, games_of};
use crate::support::{corridor, plan, play};

/// A seed that would be noticed in any message.
const SEED: u64 = 918_273_645_546;

/// The messages of a game of `scenario`, up to its third turn, to an agent that
/// asks for `view`.
fn messages(scenario: Scenario, view: &str, seed: u64) -> Vec<Value> {
    let folder = Folder::new();
    let greeting = json!({"protocol": 1, "view": view});
    let script = format!("LOG=log; echo '{greeting}'; serve");
    let mut plan = plan([folder.entrant(&script)], 1);
    (plan.seeds, plan.limits.max_steps) = (vec![seed], 3);
    play(scenario, plan);
    let lines = folder.lines("log");
    lines.iter().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Pac-Man, on a level that has a name and a ghost.
fn named_level() -> Scenario {
    let text = "name = Secret\n\n###########\n#P.......G#\n###########";
    let level = LevelSpec::Text(text.to_owned());
    let spec = ScenarioSpec { game: "pacman".into(), level, ..<_>::default() };
    Scenario::new(&spec).unwrap()
}

#[test]
fn a_game_is_a_start_numbered_turns_and_an_end() {
    let [start, turns @ .., end] = &messages(corridor(), "sight", 0)[..] else {
        panic!("too few messages");
    };
    let expected = json!({
        "type": "start", "game": "pacman", "mode": "standard", "seat": 0,
        "players": 1, "actions": ["wait", "up", "left", "down", "right"],
        "move_time": 60.0, "random": start["random"].as_u64().unwrap(),
    });
    assert_eq!(start, &expected);
    let numbers = Vec::from_iter(turns.iter().map(|turn| &turn["turn"]));
    assert_eq!(numbers, [1, 2, 3]);
    assert_eq!(turns[0]["legal"], json!(["wait", "right"]));
    assert_eq!(turns[0]["sight"]["tick"], 0);
    assert_eq!((&end["type"], &end["outcome"]), (&json!("end"), &json!("won")));
    assert!(end["score"].as_u64().unwrap() > 0);
}

#[test]
fn no_message_holds_the_seed_or_the_name_of_the_level() {
    for view in ["sight", "state"] {
        let text = json!(messages(named_level(), view, SEED)).to_string();
        assert!(text.contains(view));
        assert!(!text.contains(&SEED.to_string()) && !text.contains("Secret"));
    }
}

#[test]
fn a_state_is_the_game_with_another_future() {
    let turn = &messages(named_level(), "state", SEED)[1];
    let bytes = BASE64.decode(turn["state"].as_str().unwrap()).unwrap();
    let state = Mode::restore_state(&bytes).unwrap();
    let truth = named_level().start(SEED).unwrap();
    assert_eq!(state.status(), truth.status());
    assert_ne!(bytes, truth.save_state());
    assert_ne!(bytes, truth.resample(SEED).save_state());
    assert_eq!(turn.get("sight"), None);
}

#[test]
fn the_same_game_has_the_same_messages_and_another_has_another_random() {
    let [first, again, other] =
        [1, 1, 2].map(|seed| messages(named_level(), "state", seed));
    assert_eq!(first, again);
    assert_ne!(first[0]["random"], other[0]["random"]);
}

#[test]
fn an_answer_may_be_written_in_several_ways() {
    let answers = [
        r#"echo "{\"turn\": $n, \"action\": 4}""#,
        r#"echo "{\"note\": [], \"action\": \"RIGHT\", \"turn\": $n}""#,
        r#"printf '\n {"turn": %s, "action": "right"}\r\n\r\n' $n"#,
        r#"printf '{"turn": %s,' $n; sleep 0.01; echo '"action": 4}'"#,
    ];
    let mut entrants = Vec::from(answers.map(|it| entrant(&each_turn(it))));
    entrants.push(entrant(r"printf '\357\273\277'; greet; serve"));
    let results = play(corridor(), Plan { jobs: Some(2), ..plan(entrants, 1) });
    for standing in results.standings() {
        assert_eq!((standing.wins, standing.turns), (1, 3), "{standing:?}");
    }
}

#[test]
fn an_action_that_is_not_legal_is_no_failure() {
    let results = play(corridor(), plan([entrant(&each_turn("say up"))], 1));
    let game = games_of(&results, 0)[0];
    assert_eq!((game.outcome, &game.failure), (Outcome::Unfinished, &None));
}
