//! Kicks, punches, lines and piercing blasts: using them, and dodging them.

use laberinto_bots::Strength::{Fair, Strong, Weak};
use laberinto_rules::bomberman::Event;

use crate::duel::{Duel, TAKE};

/// The rival has shut the bot into a dead end with a bomb, and left.
fn shut_in(kit: &str) -> Duel {
    shut_in_with(kit, 0)
}

/// The same, with this many soft `walls` out of reach. They change its seed.
fn shut_in_with(kit: &str, walls: usize) -> Duel {
    let far = format!("{:#<9}", "*".repeat(walls));
    let wall = "#########";
    let rows = [wall, "#PP     #", "### #####", "###  ####", wall, &far, wall];
    Duel::new(kit, &rows).script(&["", "space right:15 down:30"])
}

#[test]
fn it_kicks_or_punches_its_way_out_of_a_trap() {
    for strength in [Fair, Strong] {
        assert!(!shut_in("").is_saved_by(strength, "wait:110"));
        assert!(shut_in("kick=1").is_saved_by(strength, "wait:110"));
        assert!(shut_in("punch=1").is_saved_by(strength, "wait:110"));
    }
}

#[test]
fn a_weak_bot_seldom_thinks_of_that_in_time() {
    let escapes = |strength| {
        let is_saved = |&walls: &usize| {
            let late = shut_in_with("kick=1", walls).script(&["wait:50"]);
            late.is_saved_by(strength, "wait:60")
        };
        (0..9).filter(is_saved).count()
    };
    assert_eq!(escapes(Strong), 9);
    assert!((1..6).contains(&escapes(Weak)));
}

#[test]
fn it_kicks_a_bomb_down_a_corridor_at_a_rival() {
    let rows = ["###########", "# P      P#", "# #########", "#  ########"];
    let duel = Duel::new("kick=1", &rows).script(&["space left:15"]);
    for strength in [Fair, Strong] {
        let duel = duel.bot(strength, "wait:120");
        assert!(duel.is_won(), "{strength:?}");
        assert!(duel.saw(|event| matches!(event, Event::Kicked(_))));
    }
}

#[test]
fn it_walks_round_a_bomb_to_punch_it_over_a_wall_at_a_rival() {
    let rows = ["########", "#   ####", "# P # P#", "#   ####", "########"];
    let duel = Duel::new("punch=1", &rows).script(&["space up:15"]);
    assert!(duel.bot(Strong, "wait:120").is_won());
}

#[test]
fn it_does_not_kick_a_bomb_by_accident() {
    // Its way out runs up to its team-mate's bomb, and turns just before it.
    let rows = ["##########", "#P  P   ##", "### # ##P#", "##########"];
    let duel = Duel::new("kick=1 range=2 teams=1,1,2", &rows);
    let duel = duel.script(&["space", "space right:15 down:15"]);
    let duel = duel.bot(Strong, "wait:120");
    assert!(!duel.has_died(0));
    assert!(!duel.saw(|event| matches!(event, Event::Kicked(_))));
}

#[test]
fn it_lays_a_line_of_bombs_towards_a_rival() {
    let rows = ["##########", "#PL     P#", "## #######", "##  ######"];
    let duel = Duel::new("bombs=6 shield=1", &rows).script(&[TAKE]);
    let duel = duel.bot(Strong, "wait:200");
    assert!(duel.saw(|event| matches!(event, Event::LineLaid(_))));
    assert!(duel.is_won());
}

#[test]
fn it_does_not_hide_behind_a_soft_wall_from_a_piercing_blast() {
    // The first bomb is laid out of reach, so that the soft wall stays.
    let rows = ["##########", "#P*    PN#", "# # ######", "###  #####"];
    let rival = format!("{TAKE} left:75 space down:30 right:15 wait:20");
    let duel = Duel::new("range=3 shield=1", &rows).script(&["", &rival]);
    assert!(duel.is_saved_by(Fair, "wait:70"));
}

#[test]
fn it_foresees_where_a_kicked_bomb_stops_even_round_an_arrow() {
    let rows = [
        "##########",
        "######## #",
        "#######P #",
        "####### ##",
        "####### ##",
        "# P    A##",
        "##########",
    ];
    let rival = "space left:15 wait:48 right:2";
    let duel = Duel::new("kick=1 range=2", &rows);
    let duel = duel.script(&["", rival]);
    assert!(duel.is_saved_by(Strong, "wait:90"));
}

/// The rival stands behind his bomb, and faces the bot's room beyond a wall.
fn about_to_punch() -> Duel {
    let rows = ["############", "#    P # P #", "############"];
    Duel::new("punch=1 range=3", &rows).script(&["", "space right:18 left:1"])
}

#[test]
fn it_gets_away_from_where_a_punched_bomb_will_land() {
    let duel = about_to_punch().script(&["", "wait:50 d"]);
    assert!(duel.is_saved_by(Strong, "wait:90"));
}

#[test]
fn a_strong_bot_leaves_before_a_punch_that_would_come_too_late_to_dodge() {
    let rival = "wait:97 d wait:60";
    assert!(about_to_punch().is_saved_by(Strong, rival));
    assert!(!about_to_punch().is_saved_by(Fair, rival));
}

#[test]
fn it_runs_as_soon_as_a_stun_is_over() {
    let rows = ["##########", "#   P# P #", "#### #####", "##########"];
    let duel = Duel::new("punch=1", &rows);
    let duel = duel.script(&["", "space right:18 left:1 d wait:25"]);
    assert!(duel.bomber(0).stun.is_running());
    assert!(duel.is_saved_by(Strong, "wait:110"));
}
