//! `--agent`, on `sim` and on `play`.

use std::fs;

use serde_json::{Value, json};

use super::{CORRIDOR, PATIENT, script, shell};

/// An arena in which two bombers can walk towards each other.
const ARENA: &str = "###########\n#P       P#\n###########";

#[test]
fn an_agent_plays_to_the_end_and_its_game_is_recorded_and_pictured() {
    let shell = shell(CORRIDOR);
    let flags = "--record game.replay --screenshot end.png --every 12";
    let states =
        shell.sim(&format!("--agent 'sh right.sh' {PATIENT} {flags}")).states();
    let ticks = Vec::from_iter(states.iter().map(|state| &state["tick"]));
    assert_eq!((ticks[0], ticks.len()), (&json!(12), 2));
    assert_eq!(states[1]["outcome"], "won");
    assert_eq!(shell.run("replay game.replay --verify").state(), states[1]);
    assert!(fs::read(shell.path("end.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn an_agent_is_sent_its_sight_and_the_end_and_its_standard_error_is_shown() {
    let shell = shell(CORRIDOR);
    let echo = script("echo \"$line\" >&2; answer right") + "echo $last >&2";
    fs::write(shell.path("echo.sh"), echo).unwrap();
    let run = shell.sim(&format!("--agent 'sh echo.sh' {PATIENT}"));
    let parse = |line| serde_json::from_str::<Value>(line).unwrap();
    let lines = Vec::from_iter(run.errors.lines().map(parse));
    assert_eq!(lines[1]["sight"]["board"][1], "#  ..#");
    assert_eq!(lines[1]["sight"]["you"]["x"], 2);
    assert_eq!(lines[3], json!({"type": "end", "outcome": "won", "score": 30}));
}

#[test]
fn each_agent_takes_the_next_seat_and_seats_are_added_for_them() {
    let shell = shell(ARENA);
    let agents = "--agent 'sh right.sh' --agent 'sh left.sh' --ticks 45";
    for mode in ["battle", "adventure"] {
        if mode == "adventure" {
            fs::write(shell.path("level.lay"), format!("survive = 9\n{ARENA}"))
                .unwrap();
        }
        let game = format!("sim bomberman --mode {mode} --level level.lay");
        let state = shell.run(&format!("{game} {agents} {PATIENT}")).state();
        let x = |seat: usize| state["players"][seat]["x"].as_u64().unwrap();
        assert!(x(0) > 1 && x(0) + x(1) == 10, "{state}");
    }
}

#[test]
fn the_word_bot_gives_a_seat_to_the_built_in_bot() {
    let shell = shell(CORRIDOR);
    assert_eq!(shell.sim("--agent bot").state(), shell.sim("--bot").state());
    let battle = |agent| {
        let game = "sim bomberman --mode battle --players 2 --ticks 300";
        shell.run(&format!("{game} --agent {agent}")).state()
    };
    assert_ne!(battle("bot:weak"), battle("bot:strong"));
}

#[test]
fn a_failure_is_told_with_its_cause_and_the_game_so_far_is_kept() {
    let shell = shell(CORRIDOR);
    let flags = format!("--agent 'Ana=sh crash.sh' {PATIENT} --record game");
    let run = shell.sim(&flags);
    run.assert_says(1, &["oops\nerror: the agent `Ana` failed", "status 3"]);
    let state: Value = serde_json::from_str(&run.output).unwrap();
    assert_eq!([&state["tick"], &state["score"]], [8, 10]);
    assert_eq!(shell.run("replay game --verify").state(), state);
    let run = shell.sim(&format!("{flags} --lang es"));
    run.assert_says(
        1,
        &["el agente `Ana` falló: terminó con el código de salida 3"],
    );
}

#[test]
fn a_battle_goes_on_without_an_agent_that_has_failed() {
    let run = shell(ARENA).run(&format!(
        "sim bomberman --mode battle --level level.lay --ticks 90 {PATIENT} \
         --agent 'sh crash.sh' --agent 'sh left.sh'"
    ));
    run.assert_says(1, &["[crash] oops\n", "the agent `crash` failed"]);
    assert!(run.output.contains("\"tick\":90,"), "{run:?}");
}

#[test]
fn late_answers_are_counted_in_a_warning() {
    let shell = shell(CORRIDOR);
    let slow = script("[ $turn = 2 ] && sleep 1; answer right");
    fs::write(shell.path("slow.sh"), slow).unwrap();
    let run = shell.sim("--agent 'sh slow.sh' --move-time 0.01");
    run.assert_says(0, &["warning: the agent `slow` did not answer in time"]);
}

#[test]
fn a_command_that_does_not_exist_is_refused_before_any_game_or_window() {
    for command in ["sim", "play"] {
        let run =
            shell(CORRIDOR).run(&format!("{command} pacman --agent nobody"));
        run.assert_refused(1, &["cannot run `nobody`: there is no such file"]);
    }
}

#[test]
fn flags_that_do_not_fit_are_wrong_usage() {
    let shell = shell(CORRIDOR);
    let people = "--agent person ".repeat(3);
    for (line, words) in [
        ("sim pacman --agent bot --keys up", "cannot go with `--keys`"),
        ("sim pacman --agent bot --bot", "cannot go with `--bot`"),
        ("sim pacman --agent bot --agent bot", "it has one seat"),
        ("sim pacman --agent person", "`laberinto play`"),
        ("sim pacman --agent bot:best", "bot:weak, bot:fair"),
        ("sim pacman --agent ' '", "is not a command"),
        ("sim pacman --agent 'sh \"a'", "a quote that is not closed"),
        ("sim pacman --agent bot --move-time 0", "`--move-time`"),
        ("sim pacman --agent bot --start-time 1e99", "`--start-time`"),
        (&format!("play bomberman --mode battle {people}"), "two people"),
        (
            &format!(
                "play bomberman --mode battle --players 2 {}",
                "--agent bot ".repeat(3)
            ),
            "it has 2 seats",
        ),
    ] {
        shell.run(line).assert_refused(2, &[words]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_signal_leaves_no_agent_behind() {
    let shell = shell(CORRIDOR);
    fs::write(shell.path("stuck.sh"), "echo $$ > pid; sleep 60").unwrap();
    let mut command = shell.command("sim pacman --agent 'sh stuck.sh'");
    let mut program = command.spawn().unwrap();
    let agent = super::wait_for_pid(&shell);
    assert!(!super::has_ended(&agent));
    super::terminate(program.id());
    assert_eq!(program.wait().unwrap().code(), None);
    super::wait_until(|| super::has_ended(&agent));
}
