//! `laberinto sim`: what it prints, and when it stops.

use std::fs;
use std::process::Stdio;

use serde_json::json;

use crate::support::{Run, Shell};

/// No ghost, and a dot that is safe from a Pac-Man who goes right.
const QUIET: &str = "#.P...#";

/// The tick of each state that `flags` print on `level`.
fn ticks(level: &str, flags: &str) -> Vec<u64> {
    let states = Shell::with_level(level).sim(flags).states();
    states.iter().map(|state| state["tick"].as_u64().unwrap()).collect()
}

#[test]
fn a_state_is_one_line_with_these_fields_and_no_others() {
    let shell = Shell::with_level("lives = 2\n\n%%%%%%%\n%P.o-1%\n%%%%%%%\n");
    let mut state = shell.sim("--seed 7").state();
    assert!(state["checksum"].take().is_string());
    let expected = json!({
        "game": "pacman", "mode": "standard", "seed": 7, "tick": 0,
        "outcome": "playing", "score": 0, "lives": 2, "stage": 1,
        "players": [{"x": 1, "y": 1}],
        "enemies": [{"kind": "blinky", "x": 5, "y": 1, "state": "normal"}],
        "board": ["#######", "# .o- #", "#######"],
        "checksum": null,
    });
    assert_eq!(state, expected);
}

#[test]
fn the_keys_steer_and_a_ghost_goes_from_normal_to_blue_to_eyes() {
    let shell = Shell::with_level("#.Po  1    #");
    let states = shell.sim("--keys 'right wait:90' --every 1").states();
    let mut seen: Vec<_> = states
        .iter()
        .map(|state| json!([state["enemies"][0]["state"], state["score"]]))
        .collect();
    seen.dedup();
    assert_eq!(
        json!(seen),
        json!([["normal", 0], ["blue", 50], ["eyes", 150]])
    );
}

#[test]
fn the_seed_is_zero_unless_given_and_decides_the_game() {
    let played = |flags: &str| {
        Shell::new().run(&format!("sim pacman --ticks 200 {flags}")).state()
    };
    assert_eq!(played(""), played("--seed 0 --mode standard --stage 1"));
    assert_ne!(played("")["checksum"], played("--seed 1")["checksum"]);
}

#[test]
fn it_plays_the_length_of_the_script_unless_ticks_says_otherwise() {
    let keys = "--keys 'right:30 space wait:120 1+2'";
    assert_eq!(ticks(QUIET, keys), [152]);
    assert_eq!(ticks(QUIET, &format!("{keys} --ticks 9")), [9]);
    assert_eq!(ticks(QUIET, &format!("{keys} --ticks 500")), [500]);
}

#[test]
fn every_prints_each_nth_tick_and_the_final_state_once() {
    assert_eq!(ticks(QUIET, "--ticks 25 --every 10"), [10, 20, 25]);
    assert_eq!(ticks(QUIET, "--ticks 20 --every 10"), [10, 20]);
    assert_eq!(ticks(QUIET, "--ticks 0 --every 10"), [0]);
}

#[test]
fn it_stops_when_the_game_is_won_or_lost() {
    for (level, outcome, lives) in [("#P.#", "won", 1), ("#.P 1#", "lost", 0)] {
        let state = Shell::with_level(level).sim("--keys right:999").state();
        assert_eq!(state["outcome"], outcome);
        assert_eq!(state["lives"], lives);
        assert!(state["tick"].as_u64().unwrap() < 60);
    }
}

#[test]
fn the_state_for_the_tick_of_a_death_is_already_the_restarted_one() {
    let shell = Shell::with_level("lives = 2\n\n#.P     1#");
    let states = shell.sim("--keys right:999 --every 1").states();
    let death = states.iter().find(|state| state["lives"] == 1).unwrap();
    assert_eq!(death["players"], json!([{"x": 2, "y": 0}]));
    assert_eq!(death["enemies"][0]["x"], 8);
}

#[test]
fn a_screenshot_is_a_png_of_the_last_frame_and_changes_no_state() {
    let shell = Shell::with_level(QUIET);
    let picture = |flags: &str| {
        let state = shell.sim(&format!("{flags} --screenshot a.png")).state();
        assert_eq!(state, shell.sim(flags).state());
        fs::read(shell.path("a.png")).unwrap()
    };
    let moved = picture("--keys right:20");
    assert!(moved.starts_with(b"\x89PNG"));
    assert_eq!(moved[16..24], [640, 360].map(u32::to_be_bytes).concat());
    assert!(moved != picture("--ticks 20"));
    assert!(moved != picture("--keys right:20 --lang es"));
}

#[test]
fn it_leaves_nothing_in_the_home_or_the_data_folder() {
    let shell = Shell::new();
    for flags in ["", "--data-dir data --mute --fullscreen"] {
        shell.run(&format!("sim pacman --keys left:9999 {flags}")).state();
    }
    assert_eq!(fs::read_dir(shell.path("")).unwrap().count(), 0);
}

#[test]
fn a_closed_pipe_is_no_error() {
    let shell = Shell::with_level(QUIET);
    let endless = "sim pacman --level level.lay --ticks 4000000000 --every 1";
    for arguments in [endless, "--help"] {
        let (_, closed) = std::io::pipe().unwrap();
        let run = Run::of(shell.command(arguments).stdout(Stdio::from(closed)));
        assert_eq!((run.status, run.errors.as_str()), (Some(0), ""));
    }
}
