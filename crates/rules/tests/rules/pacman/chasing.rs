//! How each ghost finds its way.

use std::collections::HashSet;

use laberinto_rules::Outcome;
use laberinto_rules::pacman::Event;

use super::Pacman;

/// An open room, with `G` for the ghost under test.
const ROOM: &str = "
    #########
    #G      #
    #       #
    #       #
    #    P .#
    #########";

/// The first steps of the ghost with this `digit`, which no seed changes.
#[track_caller]
fn trail_of(digit: &str, drawing: &str, steps: usize) -> String {
    let drawing = drawing.replace('G', digit);
    let trail = |seed| Pacman::seeded(&drawing, seed).trail(0, steps);
    assert!((1..8).all(|seed| trail(seed) == trail(0)));
    trail(0)
}

#[test]
fn blinky_closes_the_rows_and_then_the_columns() {
    assert_eq!(trail_of("1", ROOM, 7), "vvv>>>>");
}

#[test]
fn pinky_closes_the_columns_and_then_the_rows() {
    assert_eq!(trail_of("2", ROOM, 7), ">>>>vvv");
}

#[test]
fn a_chaser_takes_its_second_choice_only_while_the_first_is_shut() {
    let steps = "
        #######
        #P   .#
        #  #  #
        #   # #
        #    G#
        #######";
    assert_eq!(trail_of("1", steps, 7), "^^^<<<<");
    let steps = steps.replace("#   # #", "#   ###");
    assert_eq!(trail_of("1", &steps, 7), "<<^<^^<");
}

#[test]
fn clyde_and_inky_wander_wherever_pac_man_is() {
    let elsewhere = ROOM.replace("P .", ". P");
    for digit in ["3", "4"] {
        let trail = |drawing: &str, seed| {
            Pacman::seeded(&drawing.replace('G', digit), seed).trail(0, 6)
        };
        let trails = Vec::from_iter((0..30).map(|seed| trail(ROOM, seed)));
        assert!(HashSet::<_>::from_iter(&trails).len() > 10, "{trails:?}");
        for (seed, expected) in (0..).zip(trails) {
            assert_eq!(trail(&elsewhere, seed), expected);
        }
    }
}

#[test]
fn ghosts_are_a_little_slower_than_pac_man() {
    assert_eq!(Pacman::on(ROOM).pace(0), 6.5);
}

#[test]
fn a_ghost_starts_with_no_heading_and_may_set_off_either_way() {
    for (row, trail) in [("#.P  1   #", "<"), ("#.   1  P#", ">")] {
        let mut play = Pacman::on(&format!("##########\n{row}\n##########"));
        assert_eq!(play.ghost(0).body.heading, None);
        assert_eq!(play.trail(0, 1), trail);
    }
}

#[test]
fn a_ghost_turns_back_at_a_dead_end_and_not_before() {
    let corridor = "
        #########
        #G   #P.#
        #########";
    for digit in ["1", "2", "3"] {
        assert_eq!(trail_of(digit, corridor, 9), ">>><<<>>>");
    }
}

#[test]
fn a_chaser_does_not_turn_back_while_its_other_step_is_open() {
    let mut play = Pacman::on(
        "
        #########
        #2      #
        #       #
        #       #
        #       #
        #   P  .#
        #########",
    );
    // Pac-Man runs under Pinky, whose first choice is then the way back.
    play.keys("left");
    assert_eq!(play.trail(0, 5), ">>v<<");
}

#[test]
fn a_stuck_chaser_takes_the_shortest_way_round() {
    let wall = "
        #########
        #   G   #
        # ####  #
        #   P  .#
        #########";
    assert_eq!(trail_of("1", wall, 6), ">>vv<<");
    assert_eq!(trail_of("2", wall, 6), ">>vv<<");
}

#[test]
fn a_detour_may_begin_by_turning_back() {
    let trap = "
        ########
        #   1  #
        # ## ###
        # ##   #
        # ######
        #   P .#
        ########";
    assert_eq!(trail_of("1", trap, 14), "vv^^<<<vvvv>>>");
}

#[test]
fn a_detour_ends_once_the_chaser_is_nearer_than_where_it_stuck() {
    let ledge = "
        #########
        #   G   #
        #  ######
        #       #
        #       #
        #       #
        #.    P #
        #########";
    // Pinky sticks over Pac-Man, 5 cells away.
    let mut play = Pacman::on(&ledge.replace('G', "2"));
    assert_eq!(play.trail(0, 3), ">><");
    assert!(play.ghost(0).is_on_detour());
    play.wait_until(|play| !play.ghost(0).is_on_detour());
    assert_eq!(play.ghost(0).body.cell.distance(play.hero().cell), 4);
    play.wait_for(Event::Caught);
}

#[test]
fn a_chaser_with_no_path_to_pac_man_wanders() {
    let mut play = Pacman::on(
        "
        #########
        #1   #P.#
        # ## ####
        #    #
        ######",
    );
    let mut visited = HashSet::new();
    play.wait_until(|play| {
        visited.insert(play.ghost_cell(0));
        visited.len() == 10
    });
    assert_eq!(play.outcome(), Outcome::Playing);
}
