//! What a battle shows of itself: reports, sights and replays.

use laberinto_bots::Masher;
use laberinto_rules::board::Direction;
use laberinto_rules::bomberman::battle::Battle;
use laberinto_rules::replay::{Replay, ReplayError, Tape};
use laberinto_rules::{Game, Imagine, Input, Setup};
use serde_json::json;

use super::{Match, STAY};

/// The file of twenty seconds of random play, and the game at its end.
fn recorded(setup: &Setup) -> (String, Battle) {
    let mut battle = Battle::new(setup).unwrap();
    let (mut tape, mut mashers) =
        (Tape::new(&battle), [0, 1, 2, 3].map(Masher::new));
    for _ in 0..1200 {
        tape.step(
            &mut battle,
            &mashers.each_mut().map(|masher| masher.next().unwrap()),
        );
    }
    let bytes = Replay::new(setup, &tape).to_bytes();
    (String::from_utf8(bytes).unwrap(), battle)
}

#[test]
fn a_report_has_the_usual_fields_and_how_the_match_stands() {
    let mut play = Match::corridor("mega = 2", "#PP#R##  P#");
    for _ in 0..2 {
        play.keys(STAY);
    }
    assert_eq!(play.report()["winner"], json!(null));
    assert_eq!(play.report()["board"][1], "#  #R##   #");
    play.keys(STAY);
    let player = |x, alive, (wins, kills), mega| {
        json!({
            "x": x, "y": 1, "alive": alive, "wins": wins, "kills": kills,
            "team": null, "shield": 0, "stun": 0, "curse": null, "riding": null,
            "kit": {
                "bombs": 1, "range": 1, "speed": 40, "wallpass": false,
                "kick": false, "punch": false, "pierce": false, "line": false,
                "store": {
                    "freeze": 0, "shield": 0, "detonator": 0, "mega": mega,
                },
            },
        })
    };
    let expected = json!({
        "game": "bomberman", "mode": "battle", "seed": 0, "tick": 363,
        "outcome": "lost", "score": 0, "lives": 0, "stage": 1,
        "players": [
            player(1, false, (0, 3), 1),
            player(2, false, (0, 0), 2),
            player(9, true, (3, 0), 2),
        ],
        "enemies": [], "board": ["###########", "#     #   #", "###########"],
        "checksum": play.checksum().to_string(),
        "time_left": 7079, "bonus": false, "bombs": [],
        "flames": (1..=5).map(|x| json!({"x": x, "y": 1})).collect::<Vec<_>>(),
        "items": [], "door": null,
        "store": {"freeze": 0, "shield": 0, "detonator": 0, "mega": 1},
        "round": 3, "winner": 2,
    });
    assert_eq!(play.report(), expected);
}

#[test]
fn a_sight_shows_nothing_that_walls_hide() {
    let seen = |row| format!("{:?}", Match::corridor("", row).sight_of(1));
    assert_eq!(seen("#PRP#"), seen("#P*P#"));
}

#[test]
fn imagining_moves_only_the_bomber_whose_sight_it_is() {
    let mut play = Match::corridor("", "#P   P#");
    let mut sight = play.sight_of(1);
    (0..20).for_each(|_| sight.imagine(Input::NONE.holding(Direction::Left)));
    play.all(&["wait", "left:20"]);
    assert_eq!(sight.round.bombers(), play.round().bombers());
    assert_eq!(sight.round.clock(), play.round().clock());
}

#[test]
fn a_replay_keeps_every_players_input_and_how_many_there_were() {
    let setup = Setup::default().at_stage(4).seeded(9);
    for setup in [setup.clone(), setup.with_players(3)] {
        let (file, battle) = recorded(&setup);
        assert_eq!(file.contains("players"), setup.players.is_some());
        let replay = Replay::read(file.as_bytes()).unwrap();
        let (read, tape) = replay.verify::<Battle>().unwrap();
        assert_eq!(read, setup);
        assert_eq!(tape.seek(tape.ticks()).checksum(), battle.checksum());
    }
}

#[test]
fn the_seal_covers_the_number_of_players() {
    let (file, _) = recorded(&Setup::default().with_players(3));
    let altered = file.replace(r#""players": 3"#, r#""players": 2"#);
    assert_eq!(Replay::read(altered.as_bytes()), Err(ReplayError::Altered));
}
