//! The walls that close in.

use laberinto_rules::board::Cell;
use laberinto_rules::bomberman::battle::Event;
use laberinto_rules::bomberman::{Terrain, Wall};
use laberinto_rules::{Game, Input, Outcome};

use super::{Match, setup};
use crate::support::SECOND;

/// A room whose bombers stand on the last cells but one to be filled.
const ROOM: &str = "
    #########
    #       #
    #  P P  #
    #       #
    #########";

fn wait_for_cell(play: &mut Match, x: i32, y: i32) {
    play.wait_for(Event::WallLanded(Cell::new(x, y)));
}

#[test]
fn the_walls_close_over_the_last_thirty_seconds_of_two_minutes() {
    let mut play = Match::on(ROOM);
    assert_eq!(play.wait_for(Event::ClosingBegan), 90 * SECOND);
    assert_eq!(play.round().closed().count(), 0);
    play.all(&["right:15", "left:15"]);
    play.wait_for(Event::RoundEnded { winner: None });
    assert_eq!(play.status().tick, 120 * SECOND);
    assert_eq!(play.ended_round().unwrap().closed().count(), 7 * 3);
    assert_eq!(play.deaths(), [(0, None), (1, None)]);
}

#[test]
fn in_a_short_round_they_take_the_second_half() {
    let mut play = Match::corridor("time = 10", "#P P#");
    assert_eq!(play.wait_for(Event::ClosingBegan), 5 * SECOND);
}

#[test]
fn each_ring_grows_from_its_four_corners() {
    let mut play = Match::on(ROOM);
    wait_for_cell(&mut play, 2, 1);
    play.assert_shows(
        "
        #########
        ###   ###
        ## P P ##
        ###   ###
        #########",
    );
}

#[test]
fn a_shadow_gives_a_seconds_warning_of_each_wall() {
    let mut play = Match::on(ROOM);
    play.wait_until(|play| play.round().falling().next().is_some());
    let (cell, ticks) = play.round().falling().next().unwrap();
    assert_eq!(ticks, SECOND);
    assert_eq!(play.wait_for(Event::WallLanded(cell)), ticks);
    assert!(play.round().falling().all(|landing| landing.0 != cell));
}

#[test]
fn a_wall_crushes_a_bomber_through_his_shield() {
    let mut play = Match::corridor("shield = 99", "#P P #");
    play.wait_for(Event::RoundEnded { winner: Some(1) });
    assert_eq!(play.deaths(), [(0, None)]);
}

#[test]
fn a_wall_crushes_tiles_and_bombs_and_the_owner_has_the_bomb_back() {
    let mut play = Match::corridor("shield = 1\ndetonator = 9", "#RP  P    #");
    play.keys("space d wait:40 space right:30");
    let counts = |play: &Match| {
        (play.field().pickups().len(), play.field().bombs().len())
    };
    assert_eq!(counts(&play), (1, 1));
    wait_for_cell(&mut play, 2, 1);
    assert_eq!((counts(&play), play.field().flames()), ((0, 0), &[][..]));
    play.keys("space");
    assert_eq!(counts(&play), (0, 1));
}

#[test]
fn a_mega_bomb_breaks_a_pillar_but_no_closing_wall() {
    let mut play = Match::corridor("shield = 99\nmega = 1", "#  P#P      #");
    wait_for_cell(&mut play, 1, 1);
    play.keys("space wait:150");
    let terrain = |x| play.field().terrain()[Cell::new(x, 1)];
    assert_eq!(
        (terrain(1), terrain(4)),
        (Terrain::Wall(Wall::Hard), Terrain::Floor)
    );
    play.all(&["right:15", "right:15"]);
    wait_for_cell(&mut play, 4, 1);
    assert_eq!(play.deaths(), [(0, None)]);
}

#[test]
fn a_match_ends_on_the_smallest_board_and_a_round_on_the_largest() {
    let mut tiny = Match::start(&setup("time = 1\nPP"));
    tiny.wait_until(|play| play.outcome() != Outcome::Playing);
    assert_eq!(tiny.status().tick, 15 * SECOND);

    let row = format!("{}\n", ".".repeat(512));
    let middle = format!("{0}PP{0}\n", ".".repeat(255));
    let file =
        format!("time = 2\n{}{middle}{}", row.repeat(255), row.repeat(256));
    let mut huge = Match::start(&setup(&file));
    (0..2 * SECOND).for_each(|_| huge.tick(Input::NONE));
    assert_eq!(huge.ended_round().unwrap().closed().count(), 512 * 512);
}
