//! What an agent is shown in a turn.

use laberinto_agents::sight;
use laberinto_learn::scenario::{LevelSpec, Scenario, ScenarioSpec};
use laberinto_play::{Mode, Seat, Session};
use laberinto_rules::Input;
use serde_json::{Value, json};

/// One line for each of [`SAMPLE_GAMES`]. Agents rely on all that it holds, so
/// a field may be added to it, and nothing else may change.
const SAMPLES: &str = include_str!("../fixtures/sights.jsonl");
/// A mode, the rows of a level, and the keys that lead to its sample.
const SAMPLE_GAMES: [(&str, &str, &str); 6] = [
    ("pacman standard", "########|#Po. .G#|########", "right:11"),
    ("pacman arcade", "########|#Po. .1#|########", "right:11"),
    ("tomjerry standard", "########|#P.. .G#|####-###", "right:11"),
    (
        "bomberman standard",
        "mega = 2|#########|#+PR#  1#|## ######|##  X####|#########",
        "space down:40 right:20 wait:62 space wait:2",
    ),
    (
        "bomberman adventure",
        "###########|#P [G    X#|#E { # Z  #|#@:@#8    #|###########",
        "space right:5",
    ),
    (
        "bomberman battle",
        "time = 8|#######|#P >*P#|# #A# #|#######",
        "space down:5",
    ),
];

/// A game of `mode` on a level whose `rows` are separated by bars. Nobody moves
/// in it but the first player.
fn start(mode: &str, rows: &str, seed: u64) -> Session {
    let (game, mode) = mode.split_once(' ').unwrap();
    let spec = ScenarioSpec {
        game: game.to_owned(),
        mode: Some(mode.to_owned()),
        level: LevelSpec::Text(rows.replace('|', "\n")),
        ..ScenarioSpec::default()
    };
    let mut session = Scenario::new(&spec).unwrap().start(seed).unwrap();
    (0..8).for_each(|seat| session.set_seat(seat, Seat::Local));
    session
}

/// Plays the steps of `keys`, which are written as for `sim --keys`.
fn play(session: &mut Session, keys: &str) {
    for input in keys.parse::<laberinto_bots::Script>().unwrap().inputs() {
        session.step(&[input]);
    }
}

fn line(session: &Session, seat: usize) -> String {
    let mut line = Vec::new();
    sight::write(session, seat, &mut line);
    String::from_utf8(line).unwrap()
}

fn seen(session: &Session, seat: usize) -> Value {
    serde_json::from_str(&line(session, seat)).unwrap()
}

/// What `laberinto sim` prints.
fn report(session: &Session) -> Value {
    let mut line = Vec::new();
    session.write_json(&mut line).unwrap();
    serde_json::from_slice(&line).unwrap()
}

/// Checks that wherever both have a field, its value is the same.
#[track_caller]
fn assert_agree(seen: &Value, reported: &Value, path: &str) {
    match (seen, reported) {
        (Value::Object(seen), Value::Object(reported)) => {
            for (name, value) in seen {
                if let Some(other) = reported.get(name) {
                    assert_agree(value, other, &format!("{path}.{name}"));
                }
            }
        }
        (Value::Array(seen), Value::Array(reported)) => {
            assert_eq!(seen.len(), reported.len(), "{path}");
            for (value, other) in seen.iter().zip(reported) {
                assert_agree(value, other, path);
            }
        }
        (Value::String(seen), Value::String(row)) if path == ".board" => {
            let shown = row
                .replace(|symbol| "XSBRWFIDMKHNLC".contains(symbol), "*")
                .replace(['&', '$', '?'], "@");
            assert_eq!(*seen, shown);
        }
        _ => assert_eq!(seen, reported, "{path}"),
    }
}

#[test]
fn each_mode_writes_its_pinned_sample() {
    let lines = SAMPLE_GAMES.map(|(mode, rows, keys)| {
        let mut session = start(mode, rows, 0);
        play(&mut session, keys);
        line(&session, 0) + "\n"
    });
    assert!(lines.concat() == SAMPLES, "{}", lines.concat());
}

#[test]
fn the_seed_the_name_and_what_walls_hide_make_no_difference() {
    for mode in ["standard", "adventure", "battle"] {
        let other = if mode == "battle" { 'P' } else { '1' };
        let game = |name, walls, seed| {
            let rows = format!(
                "name = {name}|#########|#P {walls} {other}#|#########"
            );
            start(&format!("bomberman {mode}"), &rows, seed)
        };
        let (one, two) = (game("One", "XRB", 1), game("Two", "*WX", 2));
        assert_ne!(report(&one)["board"], report(&two)["board"]);
        assert_eq!(line(&one, 0), line(&two, 0));
    }
    for mode in ["pacman standard", "pacman arcade", "tomjerry standard"] {
        let game = |name, seed| {
            start(mode, &format!("name = {name}|######|#P..G#|######"), seed)
        };
        let (one, two) = (game("One", 1), game("Two", 2));
        assert_ne!(one.checksum(), two.checksum());
        assert_eq!(line(&one, 0), line(&two, 0));
    }
}

#[test]
fn a_field_that_sim_also_prints_has_the_same_value() {
    for mode in Mode::all() {
        let stages: &[u32] = match mode.name() {
            "adventure" => &[7, 10, 13, 20, 23],
            "battle" => &[1, 8, 9, 10],
            _ => &[1],
        };
        for &stage in stages {
            let mut setup = laberinto_rules::Setup::default();
            setup.stage = stage;
            let mut session = mode.start(&setup).unwrap();
            session.set_seat(0, Seat::Bot(laberinto_bots::Strength::Strong));
            for _ in 0..6 {
                (0..70).for_each(|_| _ = session.step(&[]));
                let mut reported = report(&session);
                if mode.name() == "battle" {
                    reported["score"] = reported["players"][0]["kills"].clone();
                }
                assert_agree(&seen(&session, 0), &reported, "");
            }
        }
    }
}

#[test]
fn each_seat_of_a_battle_has_its_own_body_and_lives() {
    let rows = "#########|#P  P# P#|#########";
    let mut session = start("bomberman battle", rows, 0);
    let own = |session: &Session, seat| {
        let seen = seen(session, seat);
        json!([seen["you"]["x"], seen["seat"], seen["lives"]])
    };
    assert_eq!(own(&session, 1), json!([4, 1, 1]));
    play(&mut session, "space wait:125");
    assert_eq!(own(&session, 0), json!([1, 0, 0]));
    assert_eq!(own(&session, 2), json!([7, 2, 1]));
}

#[test]
fn a_hazard_kills_after_its_delay_and_for_its_life() {
    let rows = "#########|#P []{}##|#######1#|#########";
    let mut session = start("bomberman adventure", rows, 0);
    let mut history = Vec::new();
    for _ in 0..450 {
        let game: &laberinto_rules::bomberman::adventure::Adventure =
            session.game().downcast_ref().unwrap();
        let cells = (3..7).map(|x| laberinto_rules::board::Cell { x, y: 1 });
        let kills = cells.map(|cell| game.round().is_floor_deadly(cell));
        history.push(Vec::from_iter(kills));
        session.step(&[Input::NONE]);
    }
    for tick in [0, 40, 110, 170] {
        let mut session = start("bomberman adventure", rows, 0);
        play(&mut session, &format!("wait:{tick}"));
        let seen = seen(&session, 0);
        for number in 0..4 {
            let ticks = |name| seen["hazards"][number][name].as_u64().unwrap();
            let mut expected = vec![false; ticks("delay") as usize];
            expected.extend((0..ticks("life")).map(|_| true).chain([false]));
            let actual = history[tick..].iter().map(|kills| kills[number]);
            let pairs = actual.zip(&expected);
            assert!(pairs.into_iter().all(|(one, &other)| one == other));
        }
    }
}
