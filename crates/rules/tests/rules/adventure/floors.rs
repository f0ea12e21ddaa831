//! The mechanics of the five worlds. The battle's tests cover ice, conveyors
//! and warp holes.

use laberinto_rules::Input;
use laberinto_rules::bomberman::adventure::{Event, Pulse};
use laberinto_rules::bomberman::{self, Beat, Floor, Terrain, Wall};

use super::{Trip, at};
use crate::support::SECOND;

const HEDGE: &str = "
    #########
    #  PG   #
    # #####X#
    #   #####
    #########";

/// Burns the hedge of [`HEDGE`] from round the corner.
fn after_burning_the_hedge() -> Trip {
    let mut trip = Trip::on(HEDGE);
    trip.keys("space left:30 down:15 wait:75");
    assert!(!trip.field().is_hedge(at(4, 1)));
    trip
}

#[test]
fn a_hedge_grows_back_eight_seconds_after_it_burns() {
    let mut trip = after_burning_the_hedge();
    assert_eq!(trip.wait_for(Event::HedgeGrew(at(4, 1))), 8 * SECOND);
    assert_eq!(trip.rows()[1], "#   G   #");
}

#[test]
fn a_hedge_waits_for_a_bomber_to_leave_its_cell() {
    let mut trip = after_burning_the_hedge();
    trip.keys("wait:30 up:15 right:45 wait:900");
    assert_eq!(trip.bomber(0).body.cell, at(4, 1));
    assert_eq!(trip.rows()[1], "#       #");
    trip.keys("left:20");
    assert!(trip.field().is_hedge(at(4, 1)));
}

#[test]
fn a_hedge_never_shuts_a_bomber_in_with_nowhere_to_hide() {
    let mut trip = after_burning_the_hedge();
    trip.keys("wait:30 up:15 right:75 wait:900");
    assert_eq!(trip.bomber(0).body.cell, at(6, 1));
    assert!(!trip.field().is_hedge(at(4, 1)));
    // From here, he could walk out of his bomb's range.
    trip.keys("right:15");
    assert!(trip.field().is_hedge(at(4, 1)));
}

#[test]
fn quicksand_halves_a_bombers_speed() {
    let mut trip = Trip::corridor("", "#PQQQQ X#");
    trip.keys("right:15");
    let before = trip.bomber(0).body.position().0;
    trip.keys("right:30");
    assert_eq!(trip.bomber(0).body.position().0 - before, 2400);
}

#[test]
fn a_press_warns_and_then_kills_the_bomber_under_it() {
    let press = Floor::Press(Beat::First);
    let mut trip = Trip::corridor("", "#P[ X#");
    trip.keys("right:15");
    trip.wait_for(Event::FloorWarned(press));
    assert_eq!(trip.wait_for(Event::AllFell), 48);
    assert_eq!(trip.count(Event::FloorStruck(press)), 1);
}

#[test]
fn the_two_groups_of_presses_and_of_vents_never_kill_together() {
    let trip = Trip::corridor("", "#P[]{} X#");
    for (floor, deadly) in
        [(Floor::Press as fn(_) -> _, 120), (Floor::Lava, 225)]
    {
        let kills = |beat, tick| {
            let pulse = trip.round().pulse(floor(beat), tick);
            matches!(pulse, Some(Pulse::Deadly(_)))
        };
        let ticks =
            |beat| Vec::from_iter((0..900).filter(|&it| kills(beat, it)));
        let [first, second] = [Beat::First, Beat::Second].map(ticks);
        assert_eq!((first.len(), second.len()), (deadly, deadly));
        assert!(first.iter().all(|tick| !second.contains(tick)));
    }
}

#[test]
fn a_press_crushes_a_bomb_that_a_conveyor_brings() {
    let mut trip = Trip::corridor("", "# P>[ X#");
    trip.keys("wait:40 right:15 space left:40 wait:200");
    assert_eq!(trip.count(Event::BombCrushed(at(4, 1))), 1);
    assert_eq!(trip.round().spare_bombs(0), 1);
    assert!(!trip.has_seen(bomberman::Event::WallBroken(at(6, 1), Wall::Soft)));
}

#[test]
fn enemies_keep_off_presses() {
    let mut trip = Trip::corridor("", "#P [ 4 7#");
    for _ in 0..20 * SECOND {
        trip.tick(Input::NONE);
        assert!(trip.round().enemies().iter().all(|it| it.body.cell.x > 3));
    }
}

#[test]
fn lava_warns_for_a_second_and_then_kills_bombers_but_not_enemies() {
    let mut trip = Trip::corridor("", "#P{#{1{{#");
    trip.keys("right:15");
    trip.wait_for(Event::FloorWarned(Floor::Lava(Beat::First)));
    assert_eq!(trip.wait_for(Event::AllFell), SECOND);
    trip.keys("wait:900");
    assert_eq!(trip.enemies("kind"), ["balloon"]);
}

#[test]
fn lava_sets_a_bomb_off_at_once_as_a_mega_bomb_that_breaks_hard_walls() {
    let drawing = "
        ##########
        #  P{# #X#
        # ########
        #        #
        ##########";
    let after_waiting = |ticks: u32| {
        let mut trip = Trip::on(drawing);
        trip.keys(&format!(
            "wait:{ticks} right:15 space left:45 down:30 wait:90"
        ));
        assert_eq!(trip.lives(), 5);
        trip.field().terrain()[at(5, 1)]
    };
    assert_eq!(after_waiting(1), Terrain::Wall(Wall::Hard));
    assert_eq!(after_waiting(130), Terrain::Floor);
}
