//! The state as `laberinto sim` prints it.

use laberinto_rules::Game;
use serde_json::json;

use super::{BLAST, BLAST_OVER, Bomberman, walled};

#[test]
fn a_new_game_reports_every_field() {
    let play = Bomberman::seeded(&walled("#P.*+XB2#"), 7);
    let expected = json!({
        "game": "bomberman", "mode": "standard", "seed": 7, "tick": 0,
        "outcome": "playing", "score": 0, "lives": 3, "stage": 1,
        "players": [{"x": 1, "y": 1}],
        "enemies": [{"kind": "onion", "x": 7, "y": 1, "state": "normal"}],
        "board": ["#########", "#  *+XB #", "#########"],
        "checksum": play.checksum().to_string(),
        "time_left": 10800, "bonus": false, "bombs": [], "flames": [],
        "items": [], "door": null,
        "store": {"freeze": 0, "shield": 0, "detonator": 0, "mega": 0},
    });
    assert_eq!(play.report(), expected);
}

#[test]
fn a_game_under_way_reports_what_is_on_the_board() {
    let mut play = Bomberman::corridor("detonator = 2\nmega = 3", "#XPR#1#");
    play.keys(&format!("1 1 {BLAST_OVER} space"));
    let report = play.report();
    assert_eq!(
        (&report["tick"], &report["time_left"]),
        (&json!(154), &json!(10646))
    );
    assert_eq!(report["board"][1], "#   # #");
    assert_eq!(report["bombs"], json!([{"x": 2, "y": 1}]));
    assert_eq!(report["items"], json!([{"kind": "range", "x": 3, "y": 1}]));
    assert_eq!(report["door"], json!({"x": 1, "y": 1}));
    assert_eq!(report["enemies"][0]["state"], "frozen");
    assert_eq!(
        report["store"],
        json!({"freeze": 7, "shield": 8, "detonator": 2, "mega": 3})
    );
}

#[test]
fn a_cell_under_two_flames_is_listed_once() {
    let mut play = Bomberman::corridor("", "# P#");
    play.keys(&format!("{BLAST} space"));
    let flames = json!([{"x": 1, "y": 1}, {"x": 2, "y": 1}]);
    assert_eq!(play.report()["flames"], flames);
}

#[test]
fn every_tile_has_its_name() {
    let names = "speed bomb range wallpass freeze shield detonator mega";
    for (symbol, name) in "SBRWFIDM".chars().zip(names.split(' ')) {
        let mut play = Bomberman::corridor("", &format!("#P{symbol}#"));
        play.keys(BLAST_OVER);
        assert_eq!(play.report()["items"][0]["kind"], name);
    }
}

#[test]
fn swifts_and_hunters_have_their_names() {
    let mut play = Bomberman::corridor("time = 5", "#PX #");
    play.keys(&format!("{BLAST_OVER} {BLAST}"));
    assert_eq!(play.enemies("kind"), ["swift"; 10]);
    play.keys("wait:30");
    assert_eq!(play.enemies("kind"), ["hunter"; 10]);
}

#[test]
fn the_end_is_reported_as_won_or_lost() {
    for (keys, outcome) in [("2+space", "won"), ("space", "lost")] {
        let mut play = Bomberman::corridor("lives = 1", "#PX#");
        play.keys(&format!("{keys} right:200"));
        assert_eq!(play.report()["outcome"], outcome);
    }
}

#[test]
fn the_checksum_tells_apart_states_that_look_alike() {
    let after = |keys| {
        let mut play = Bomberman::corridor("mega = 1", "#P #");
        play.keys(keys);
        play.checksum()
    };
    assert_eq!(after("space wait"), after("space wait"));
    assert_ne!(after("space wait"), after("wait space"));
    assert_ne!(after("2 wait"), after("wait 2"));
    assert_ne!(after("wait"), after("4"));
    assert_ne!(after("wait"), after("right"));
}
