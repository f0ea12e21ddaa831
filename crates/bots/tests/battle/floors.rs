//! Conveyors, ice and warp holes.

use laberinto_bots::Strength::{self, Fair, Strong};
use laberinto_rules::bomberman::Event;

use crate::duel::Duel;

#[test]
fn it_hunts_along_and_against_conveyors_over_ice_and_through_holes() {
    for way in [">>>>>", "<<<<<", ":::::", "@###@"] {
        let row = format!("#P{way}  P#");
        let rows = ["###########", &row, "# ##### # #", "#######   #"];
        let duel =
            Duel::new("range=2", &[&rows[..], &["###########"]].concat());
        assert!(duel.bot(Strong, "wait:900").is_won(), "{way}");
    }
}

#[test]
fn it_escapes_through_a_warp_hole() {
    let rows = ["#########", "#@P P#@ #", "#########"];
    let duel = Duel::new("range=3", &rows).script(&["", "space"]);
    for &strength in Strength::ALL {
        let duel = duel.bot(strength, "wait:125");
        assert!(duel.is_won(), "{strength:?}");
        assert!(duel.saw(|event| matches!(event, Event::Warped { .. })));
    }
}

#[test]
fn it_foresees_where_a_conveyor_takes_a_bomb() {
    let rows = ["##########", "# P <<<<P#", "######## #", "##########"];
    let rival = "left:12 space right:25 down:15 wait:30";
    let duel = Duel::new("", &rows).script(&["", rival]);
    assert!(duel.is_saved_by(Fair, "wait:70"));
}

#[test]
fn it_holds_its_place_on_a_conveyor_or_on_ice_that_leads_into_a_blast() {
    for floor in ['>', ':'] {
        let row = format!("#P{}P #", floor.to_string().repeat(4));
        let rows = ["#########", &row, "####### #", "#########"];
        let duel = Duel::new("range=3", &rows);
        let duel = duel.script(&["", "space right:15 down:15 wait:50"]);
        let duel = duel.script(&["right:12"]);
        assert!(duel.is_saved_by(Strong, "wait:70"), "{floor}");
    }
}

#[test]
fn it_allows_for_being_slow_against_a_conveyor() {
    // The way to the left is shorter, but it is too slow to leave the blast.
    let rows = [
        "###########",
        "# >>P     #",
        "# ###### ##",
        "####P######",
        "###########",
    ];
    let duel = Duel::new("range=5", &rows).script(&["space wait:44"]);
    assert!(duel.is_saved_by(Strong, "wait:100"));
}
