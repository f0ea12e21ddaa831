//! What an agent does wrong costs it that game, and nothing else.

use std::time::{Duration, Instant};

use laberinto_agents::failure::{Cause, Failure};
use laberinto_agents::process::{Limits, Program};
use laberinto_agents::protocol::Outcome;
use laberinto_agents::tournament::{Entrant, Plan};

use crate::scripts::{Folder, each_turn, entrant, games_of};
use crate::support::{AGES, corridor, generous_limits, plan, play};

/// A time that the agents of these tests always exceed.
const MOMENT: Duration = Duration::from_millis(20);

/// The failure of `entrant`'s one game, under these `limits`.
fn failure_under(limits: Limits, entrant: Entrant) -> Failure {
    let results = play(corridor(), Plan { limits, ..plan([entrant], 1) });
    let game = games_of(&results, 0)[0];
    assert_eq!(game.outcome, Outcome::Lost);
    game.failure.clone().unwrap()
}

/// The failure of the agent that runs `script`, with no time limit.
fn failure(script: &str) -> Failure {
    failure_under(generous_limits(), entrant(script))
}

#[test]
fn a_program_that_does_not_exist_cannot_start() {
    let program = Program::new(["no-such-agent"]);
    let failure =
        failure_under(generous_limits(), Entrant::program("", program));
    assert_eq!(failure.cause.name(), "cannot_start");
    assert!(failure.to_string().starts_with("cannot run `no-such-agent`: "));
    let spanish = failure.describe(laberinto_views::Language::Spanish);
    assert!(spanish.contains("el archivo no existe"), "{spanish}");
}

#[test]
fn a_crash_keeps_its_status_and_the_end_of_its_standard_error() {
    let body = r"seq 20000 >&2; printf 'Oops \033[2J' >&2; exit 3";
    let Failure { cause, stderr } = failure(&each_turn(body));
    assert_eq!(cause, Cause::Exited { status: Some(3), signal: None });
    assert!(stderr.ends_with("19999\n20000\nOops \u{fffd}[2J"), "{stderr}");
    assert!(stderr.len() < 5000);
}

#[test]
fn a_signal_is_named() {
    let cause = failure(&each_turn("kill -s KILL $$")).cause;
    assert_eq!(cause, Cause::Exited { status: None, signal: Some(9) });
}

#[test]
fn an_agent_that_closes_its_output_is_not_waited_for() {
    let cause = failure("greet; exec >&-; stall").cause;
    assert_eq!(cause, Cause::Exited { status: None, signal: None });
}

#[test]
fn a_crash_is_noticed_although_a_child_keeps_the_output_open() {
    let start = Instant::now();
    let cause = failure(&each_turn("stall & exit 3")).cause;
    assert!(start.elapsed() < AGES, "it waited for the time limit");
    assert_eq!(cause, Cause::Exited { status: Some(3), signal: None });
}

#[test]
fn a_wrong_first_line_is_quoted() {
    for line in ["hello", "[1]", r#"{"protocol": 1, "view": "all"}"#] {
        let cause = failure(&format!("echo '{line}'; serve")).cause;
        assert_eq!(cause, Cause::InvalidGreeting { line: line.to_owned() });
    }
    let cause = failure(r#"echo '{"protocol": 2}'; serve"#).cause;
    assert_eq!(cause, Cause::UnknownProtocol { version: 2 });
}

#[test]
fn a_wrong_answer_is_quoted() {
    let cause = |body| failure(&each_turn(body)).cause;
    let line = "debug \u{fffd}\u{fffd}".to_owned();
    assert_eq!(
        cause(r"printf 'debug \007\377\n'"),
        Cause::InvalidAnswer { line }
    );
    assert_eq!(
        cause("say up; say up"),
        Cause::WrongTurn { expected: 2, answered: 1 }
    );
    for action in [r#""jump""#, r#""bomb""#, "5", "-1", "1.5", "null"] {
        let body = format!(r#"echo '{{"turn": 1, "action": {action}}}'"#);
        let expected = Cause::UnknownAction { action: action.to_owned() };
        assert_eq!(failure(&each_turn(&body)).cause, expected);
    }
}

#[test]
fn endless_output_is_a_flood() {
    for body in ["cat /dev/zero", "yes ''", "yes >&2"] {
        let Failure { cause, stderr } = failure(&each_turn(body));
        assert_eq!(cause, Cause::Flooded, "{body}");
        assert!(stderr.len() < 5000);
    }
    assert_eq!(failure(&each_turn("yes")).cause.name(), "invalid_answer");
}

#[test]
fn much_standard_error_in_each_turn_is_no_flood() {
    let script = each_turn("head -c 500000 /dev/zero >&2; say right");
    let results = play(corridor(), plan([entrant(&script)], 1));
    assert_eq!(results.standings()[0].wins, 1);
}

#[test]
fn an_agent_that_answers_without_reading_fills_no_buffer() {
    let script = "greet; for n in $(seq 1900); do say up; done; stall";
    let limits = Limits { max_steps: 1900, ..generous_limits() };
    assert_eq!(failure_under(limits, entrant(script)).cause, Cause::NotReading);
}

#[test]
fn silence_at_the_start_or_in_a_turn_ends_the_game() {
    let limits = Limits { start_time: MOMENT, ..generous_limits() };
    assert_eq!(
        failure_under(limits, entrant("stall")).cause,
        Cause::NoGreeting
    );
    let limits =
        Limits { move_time: MOMENT, hang_time: MOMENT, ..generous_limits() };
    let script = each_turn("[ $n = 1 ] || stall; say right");
    assert_eq!(failure_under(limits, entrant(&script)).cause, Cause::Hung);
}

#[test]
fn a_hang_in_the_last_turn_is_charged_to_that_game() {
    let (move_time, hang_time) = (MOMENT, 5 * MOMENT);
    let limits =
        Limits { move_time, hang_time, max_steps: 2, ..generous_limits() };
    let script = each_turn("[ $n = 1 ] || stall; say up");
    assert_eq!(failure_under(limits, entrant(&script)).cause, Cause::Hung);
}

#[test]
fn a_failure_keeps_the_points_and_the_next_game_has_a_new_process() {
    let folder = Folder::new();
    let once = "if [ $n = 3 ] && mkdir crashed; then exit; fi; say right";
    let entrants = [folder.entrant(&each_turn(once)), entrant("greet; serve")];
    let results = play(corridor(), plan(entrants, 2));
    let games = games_of(&results, 0);
    assert!(games[0].failure.is_some() && games[0].score > 0);
    assert_eq!(games[1].outcome, Outcome::Won);
    assert_eq!(results.standings()[0].wins, 2);
}

#[test]
fn an_agent_that_exits_after_each_game_loses_none() {
    let script = "end() { exit; }; greet; serve";
    let results = play(corridor(), plan([entrant(script)], 3));
    assert_eq!(results.standings()[0].wins, 3);
}

#[test]
fn an_agent_that_never_starts_or_never_answers_is_given_up() {
    let (first_move_time, move_time, hang_time) = (MOMENT, MOMENT, MOMENT);
    let limits =
        Limits { first_move_time, move_time, hang_time, ..generous_limits() };
    for (script, attempts) in [("exit 1", 2), ("greet; stall", 3)] {
        let folder = Folder::new();
        let entrant = folder.entrant(&format!("echo >> starts; {script}"));
        let results = play(corridor(), Plan { limits, ..plan([entrant], 10) });
        assert_eq!(folder.lines("starts").len(), attempts);
        let games = games_of(&results, 0);
        assert!(games[0].failure.is_some());
        assert_eq!(games[9].failure, games[0].failure);
    }
}

#[test]
fn an_agent_that_crashes_in_its_first_turns_is_not_given_up() {
    let folder = Folder::new();
    let body = "echo >> turns; [ $(wc -l < turns) -gt 4 ] || exit; say right";
    let results = play(corridor(), plan([folder.entrant(&each_turn(body))], 5));
    assert_eq!(games_of(&results, 0)[4].outcome, Outcome::Won);
}
