//! The adventure's stages, players, difficulties and levels on the command
//! line.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Run, Shell};

/// A level with a beacon, a hedge and a caterpillar, which only the adventure
/// has.
const LEVEL: &str = "########\n#P ! G8#\n# ######\n########\n";

fn adventure(shell: &Shell, flags: &str) -> Run {
    shell.run(&format!("sim bomberman --mode adventure {flags}"))
}

fn state(flags: &str) -> Value {
    adventure(&Shell::new(), flags).state()
}

#[test]
fn the_stage_the_players_and_the_difficulty_reach_the_rules() {
    for (flags, expected) in [
        ("", json!([1, 1, "normal", null])),
        ("--players 4 --set difficulty=easy", json!([1, 4, "easy", null])),
        ("--stage 25 --set difficulty=HARD", json!([25, 1, "hard", "skull"])),
    ] {
        let state = state(flags);
        let players = state["players"].as_array().unwrap().len();
        let seen = json!([
            state["stage"],
            players,
            state["difficulty"],
            state["boss"]["kind"]
        ]);
        assert_eq!(seen, expected, "{flags}");
    }
}

#[test]
fn anything_else_gets_a_message_that_says_what_would_do() {
    let shell = Shell::new();
    for (flags, words) in [
        ("--stage 26", [" 26", " 25"]),
        ("--stage 0", [" 0", " 25"]),
        ("--players 0", ["`0`", " 4"]),
        ("--players 5", ["`5`", " 4"]),
        ("--players 5 --stage 9", ["`5`", " 4"]),
        ("--set difficulty=brutal", ["`difficulty=brutal`", "easy, hard"]),
        ("--set wins=2", ["`wins=2`", ": difficulty"]),
    ] {
        for language in ["en", "es"] {
            let run = adventure(&shell, &format!("{flags} --lang {language}"));
            run.assert_refused(2, &words);
        }
    }
}

#[test]
fn the_keys_steer_the_first_bomber_and_bots_steer_the_rest() {
    let start = state("--players 2");
    let idle = adventure(&Shell::new(), "--players 2 --ticks 90 --every 10");
    let moves = |player: usize| {
        let has_moved = |state: &Value| {
            state["players"][player] != start["players"][player]
        };
        idle.states().iter().any(has_moved)
    };
    assert_eq!([moves(0), moves(1)], [false, true]);
    let steered = state("--players 2 --keys down:30");
    assert_ne!(steered["players"][0]["y"], start["players"][0]["y"]);
}

#[test]
fn a_replay_of_a_team_verifies_and_can_be_exported_as_a_gif() {
    let shell = Shell::new();
    let flags = "--stage 5 --players 3 --set difficulty=hard --bot --ticks 400 \
        --record team.replay --screenshot team.png";
    let played = adventure(&shell, flags).state();
    let export = "replay team.replay --verify --gif team.gif --from 6";
    assert_eq!(shell.run(export).state(), played);
    assert!(fs::read(shell.path("team.gif")).unwrap().starts_with(b"GIF89a"));
    assert!(fs::read(shell.path("team.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn each_stage_has_a_replay_that_clears_it_with_no_life_lost() {
    let folder =
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/0.2.0/replays");
    for stage in 1..=25 {
        let path =
            format!("{folder}/bomberman-adventure-past-stage-{stage}.replay");
        let file: Value =
            serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
        assert_eq!(file["stage"], stage);
        let end =
            Shell::new().run(&format!("replay '{path}' --verify")).state();
        assert!(
            end["stage"] == stage + 1 || end["outcome"] == "won",
            "{stage}"
        );
        assert!(end["lives"].as_u64() >= Some(5), "{stage}");
    }
}

#[test]
fn a_level_with_its_symbols_is_checked_and_played() {
    let shell = Shell::with_level(LEVEL);
    let run = shell.run("check bomberman level.lay --mode adventure");
    assert!(run.output.contains("8 × 4, 1 enemy, 0 bosses"), "{run:?}");
    let state = adventure(&shell, "--level level.lay --players 2").state();
    assert_eq!(state["enemies"][0]["kind"], "caterpillar");
}

#[test]
fn another_mode_refuses_such_a_level_and_names_the_adventure() {
    let shell = Shell::with_level(LEVEL);
    for command in ["check bomberman", "sim bomberman --level"] {
        for language in ["en", "es"] {
            let run =
                shell.run(&format!("{command} level.lay --lang {language}"));
            run.assert_refused(1, &["`--mode adventure`"]);
        }
    }
}

#[test]
fn a_warning_of_the_story_names_the_adventure_only_for_a_level_of_its_own() {
    for (level, status, is_own) in [
        ("P Q X", 0, true),
        ("survive = 30\nP  1", 1, true),
        ("P  1", 1, false),
    ] {
        let run = Shell::with_level(level).run("check bomberman level.lay");
        assert_eq!(run.status, Some(status), "{run:?}");
        assert_eq!(run.errors.contains("--mode adventure"), is_own, "{run:?}");
    }
}

#[test]
fn the_scores_have_a_table_for_each_difficulty_and_mark_co_op_games() {
    let shell = Shell::new();
    let entry = |name, difficulty, players| {
        json!({
            "game": "bomberman", "mode": "adventure", "name": name,
            "score": 900, "stage": 3, "date": "2026-12-25",
            "difficulty": difficulty, "players": players,
        })
    };
    let entries = [entry("Ana", "easy", 1), entry("Bea", "hard", 3)];
    let file = json!({"version": 1, "scores": entries});
    fs::write(shell.path("scores.json"), file.to_string()).unwrap();
    assert_eq!(shell.run("scores --data-dir . --json").state(), json!(entries));

    let text = shell.run("scores bomberman --data-dir .").output;
    let tables = Vec::from_iter(text.split("Bomberman · Adventure · ").skip(1));
    assert!(tables[0].starts_with("Easy") && !tables[0].contains("co-op"));
    assert!(tables[1].starts_with("Normal\n    no scores yet"), "{text}");
    assert!(tables[2].ends_with("2026-12-25  co-op of 3\n"), "{text}");
}

#[test]
fn the_help_the_manual_page_and_the_completions_know_the_mode() {
    let shell = Shell::new();
    for command in
        ["play --help", "sim --help --lang es", "man", "completions bash"]
    {
        assert!(shell.run(command).output.contains("adventure"), "{command}");
    }
    assert!(shell.run("play --help").output.contains("difficulty=easy|normal"));
}
