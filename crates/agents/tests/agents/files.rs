//! The table, the CSV and the JSON.

use laberinto_agents::failure::{Cause, Failure};
use laberinto_agents::protocol::Outcome;
use laberinto_agents::results::Results;
use laberinto_agents::tournament::Tournament;
use laberinto_views::Language::{English, Spanish};
use serde_json::{Value, json};

use crate::support::{bots, corridor, invent, plan};

/// Two games for each of `names`. The first entrant wins, and the others crash.
fn results(names: &[&str]) -> Results {
    let tournament = Tournament::new(corridor(), plan(bots(names), 2)).unwrap();
    let records = invent(&tournament, |record| {
        let seat = &mut record.seats[0];
        if seat.entrant == Some(0) {
            (seat.outcome, seat.turns, seat.late) = (Outcome::Won, 9, 1);
            seat.score = 100 + record.seed as u32;
        } else {
            let cause = Cause::Exited { status: Some(1), signal: None };
            let stderr = "Traceback\nKeyError: 'x'".to_owned();
            seat.failure = Some(Failure { cause, stderr });
        }
    });
    Results::new(&tournament, records).unwrap()
}

#[test]
fn the_table_is_aligned_and_gives_the_causes_of_failures() {
    let expected = "\
#  Entrant  Games  Mean score  95% interval  Wins  95% interval  Late  Failures
1  Iñigo        2       100.5     [94, 107]  100%   [34%, 100%]     2         0
2  李明         2         0.0        [0, 0]    0%     [0%, 66%]     0         2

李明, in 2 of 2 games (first: game 3, seed 0): exited with status 1
    Traceback
    KeyError: 'x'
";
    let results = results(&["Iñigo", "李明"]);
    assert_eq!(results.table(English), expected);
    let spanish = results.table(Spanish);
    assert!(spanish.contains("Puntos") && spanish.contains("terminó"));
    assert!(spanish.lines().take(3).all(|line| line.chars().count() <= 80));
}

#[test]
fn the_notes_under_the_table_have_singulars() {
    let mut plan = plan(bots(&["ana", "luis"]), 1);
    plan.limits.max_steps = 1;
    let tournament = Tournament::new(corridor(), plan).unwrap();
    let records = invent(&tournament, |record| {
        let seat = &mut record.seats[0];
        if seat.entrant == Some(0) {
            seat.outcome = Outcome::Unfinished;
        } else {
            let stderr = String::new();
            seat.failure = Some(Failure { cause: Cause::Hung, stderr });
        }
    });
    let results = Results::new(&tournament, records).unwrap();
    for (language, games, steps) in [
        (English, "in 1 of 1 game (", "of 1 step: 1"),
        (Spanish, "en 1 de 1 partida (", "de 1 paso: 1"),
    ] {
        let table = results.table(language);
        assert!(table.contains(games) && table.contains(steps), "{table}");
    }
}

#[test]
fn the_csv_files_have_a_row_for_each_entrant_and_for_each_game() {
    let results = results(&["Iñigo", "a, \"b\""]);
    let entrants = "\u{feff}\
        rank,name,games,score,score_low,score_high,wins,win_rate,win_rate_low,\
        win_rate_high,rating,rating_low,rating_high,turns,late,failures,cause,\
        message\n\
        1,Iñigo,2,100.50,94.15,106.85,2,1.0000,0.3424,1.0000,,,,18,2,0,,\n\
        2,\"a, \"\"b\"\"\",2,0.00,0.00,0.00,0,0.0000,0.0000,0.6576,,,,0,0,2,\
        exited,exited with status 1 (KeyError: 'x')\n";
    assert_eq!(results.csv(English), entrants);
    let games = "\u{feff}\
        game,seed,seat,name,outcome,score,place,ticks,turns,late,cause,message,\
        replay\n\
        1,0,0,Iñigo,won,100,,0,9,1,,,\n";
    assert!(results.games_csv(English).starts_with(games));
    assert_eq!(results.games_csv(English).lines().count(), 5);
}

#[test]
fn an_entrant_that_has_not_played_has_no_mark_in_the_csv() {
    let tournament =
        Tournament::new(corridor(), plan(bots(&["ana"]), 1)).unwrap();
    let csv = Results::new(&tournament, Vec::new()).unwrap().csv(English);
    assert!(csv.ends_with("\n1,ana,0,,,,0,,,,,,,0,0,0,,\n"), "{csv}");
}

#[test]
fn a_name_never_becomes_a_formula() {
    let names = ["=1+1", "+1", "-1", "@A1", "\t=2", "\r=3", "a;=1", "a-b"];
    let safe = ["'=1+1", "'+1", "'-1", "'@A1", "'=2", "'=3", "a;'=1", "a-b"];
    let results = results(&names);
    for csv in [results.csv(English), results.games_csv(English)] {
        for name in safe {
            assert!(csv.contains(&format!(",{name},")), "{name} in {csv}");
        }
    }
}

#[test]
fn the_json_has_a_version_the_setup_the_standings_and_the_games() {
    let json: Value =
        serde_json::from_str(&results(&["a", "b"]).json()).unwrap();
    let heading = json!({
        "version": 1, "game": "pacman", "mode": "standard", "stage": 1,
        "level": "file", "players": 1, "options": {}, "bots": "strong",
        "seeds": [0, 1], "entrants": ["a", "b"],
    });
    for (field, value) in heading.as_object().unwrap() {
        assert_eq!(&json[field], value);
    }
    assert_eq!(json["limits"]["move_time"], 60.0);
    assert_eq!(json["standings"][0]["score"]["value"], 100.5);
    let failed = json!({
        "number": 3, "seed": 0, "ticks": 0, "replay": null,
        "seats": [{
            "entrant": 1, "side": 0, "outcome": "lost", "score": 0,
            "place": null, "turns": 0, "late": 0,
            "failure": {
                "cause": "exited", "status": 1, "signal": null,
                "stderr": "Traceback\nKeyError: 'x'",
            },
        }],
    });
    assert_eq!(json["games"][2], failed);
}

#[test]
fn every_cause_has_one_name_and_a_text_in_each_language() {
    let text = || "x".to_owned();
    let exited = |status, signal| Cause::Exited { status, signal };
    for cause in [
        Cause::CannotStart { program: text(), reason: text() },
        Cause::NoGreeting,
        Cause::InvalidGreeting { line: text() },
        Cause::UnknownProtocol { version: 2 },
        exited(Some(1), None),
        exited(None, Some(9)),
        exited(None, None),
        Cause::InvalidAnswer { line: text() },
        Cause::WrongTurn { expected: 1, answered: 2 },
        Cause::UnknownAction { action: text() },
        Cause::Hung,
        Cause::Flooded,
        Cause::NotReading,
    ] {
        let failure = Failure { cause, stderr: text() };
        assert_eq!(json!(failure)["cause"], failure.cause.name());
        assert_ne!(failure.describe(English), failure.describe(Spanish));
        let read: Failure = serde_json::from_value(json!(failure)).unwrap();
        assert_eq!(read, failure);
    }
}
