//! One agent, asked turn by turn or tick by tick.

use std::time::{Duration, Instant};

use laberinto_agents::process::{Agent, Driver, Limits};
use laberinto_learn::game::Action;
use laberinto_play::Session;
use laberinto_rules::{Input, Outcome};

use crate::scripts::{Folder, each_turn, program};
use crate::support::{AGES, corridor, generous_limits};

/// Waits in a script until the test creates the file `gate`.
const AWAIT_GATE: &str = "until [ -e gate ]; do sleep 0.01; done";

/// Plays one turn of `agent`, and returns its action.
fn turn(agent: &mut Agent, session: &Session) -> Action {
    agent.ask(session);
    loop {
        match agent.answer(session) {
            Some(action) => return action,
            None => Agent::wait([&mut *agent], AGES),
        }
    }
}

#[test]
fn a_late_answer_is_no_move_and_the_agent_goes_on_from_the_present() {
    let (folder, session) = (Folder::new(), corridor().start(0).unwrap());
    let body = format!(
        "echo $n >> seen; case $n in 1) say up;; 2) {AWAIT_GATE}; say down;; \
         *) say left;; esac"
    );
    let limits =
        Limits { move_time: Duration::from_millis(30), ..generous_limits() };
    let mut agent = Agent::new(folder.program(&each_turn(&body)), limits);
    agent.begin(&session, 0);
    let actions = [(); 4].map(|()| turn(&mut agent, &session));
    assert_eq!(actions, [Action::Up, Action::Wait, Action::Wait, Action::Wait]);
    assert_eq!((agent.turns(), agent.late()), (4, 3));
    folder.touch("gate");
    let mut later = (0..1000).map(|_| turn(&mut agent, &session));
    assert_eq!(later.find(|&it| it != Action::Wait), Some(Action::Left));
    assert_eq!(agent.failure(), None);
    let seen = folder.lines("seen");
    assert!(seen[..2] == ["1", "2"] && seen[2].parse::<u32>().unwrap() > 4);
}

#[test]
fn starting_and_the_first_turn_have_time_limits_of_their_own() {
    let session = corridor().start(0).unwrap();
    let script = format!("sleep 0.05; {}", each_turn("sleep 0.05; say up"));
    let limits =
        Limits { move_time: Duration::from_millis(1), ..generous_limits() };
    let mut agent = Agent::new(program(&script), limits);
    agent.begin(&session, 0);
    assert_eq!(turn(&mut agent, &session), Action::Up);
}

#[test]
fn a_driver_plays_one_game_after_another_with_one_process() {
    let folder = Folder::new();
    let script = "echo >> starts; LOG=log; greet; serve";
    let mut drivers = [Driver::new(folder.program(script), generous_limits())];
    for seed in 0..2 {
        let mut session = corridor().start(seed).unwrap();
        drivers[0].begin(&session, 0);
        while !session.has_ended() {
            while !Driver::wait_briefly(&mut drivers, &session) {}
            session.step(&[drivers[0].input()]);
            drivers[0].follow(&session);
        }
        drivers[0].end(&session);
        assert_eq!(session.status().outcome, Outcome::Won);
        assert_eq!(drivers[0].agent().turns(), 3);
    }
    assert_eq!(drivers.map(Driver::close), [""]);
    assert_eq!(folder.lines("starts").len(), 1);
    assert!(folder.lines("log")[4].contains(r#""outcome":"won""#));
}

#[test]
fn polling_never_waits_and_passes_on_the_standard_error() {
    let (folder, session) = (Folder::new(), corridor().start(0).unwrap());
    let body = format!(r"printf 'hmm\033\n' >&2; {AWAIT_GATE}; say right");
    let mut driver =
        Driver::new(folder.program(&each_turn(&body)), generous_limits());
    driver.begin(&session, 0);
    let (start, mut errors) = (Instant::now(), String::new());
    while errors.is_empty() && start.elapsed() < AGES {
        assert!(!driver.poll(&session));
        assert_eq!(driver.input(), Input::NONE);
        errors = driver.take_errors();
        std::thread::sleep(Duration::from_millis(1));
    }
    assert_eq!(errors, "hmm\u{fffd}\n");
    folder.touch("gate");
    while !driver.poll(&session) {
        std::thread::sleep(Duration::from_millis(1));
    }
    assert_eq!(driver.input(), Action::Right.input(true));
}

#[test]
fn a_driver_whose_agent_has_failed_presses_nothing() {
    let session = corridor().start(0).unwrap();
    let mut drivers = [Driver::new(program("exit 1"), generous_limits())];
    drivers[0].begin(&session, 0);
    while !Driver::wait_briefly(&mut drivers, &session) {}
    assert_eq!(drivers[0].input(), Input::NONE);
    let failure = drivers[0].agent().failure().unwrap();
    assert_eq!(failure.to_string(), "exited with status 1");
}
