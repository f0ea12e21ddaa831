//! Big dots, and the time for which they turn the ghosts blue.

use laberinto_rules::pacman::{Event, Phase};
use laberinto_rules::{Game, Outcome};

use super::Pacman;

/// One ghost is walled off, and the other starts in the house.
const SAFE: &str = "
    ###########
    #oPo .    #
    #########-#
    #1   ####2#
    ###########";

const CORRIDOR: &str = "
    ########################
    #oP      1            .#
    ########################";

#[test]
fn a_big_dot_turns_every_ghost_blue_even_in_the_house() {
    let mut play = Pacman::on(SAFE);
    play.keys("left:4");
    assert_eq!(play.enemies("state"), ["normal", "normal"]);
    play.keys("left");
    assert_eq!(play.ghost(1).phase, Phase::Waiting);
    assert_eq!(play.enemies("state"), ["blue", "blue"]);
}

#[test]
fn blue_lasts_three_hundred_ticks() {
    let mut play = Pacman::on(SAFE);
    play.keys("left:5");
    assert_eq!(play.wait_until(|play| !play.is_blue()), 300);
    assert_eq!(play.enemies("state")[0], "normal");
}

#[test]
fn a_second_big_dot_restarts_the_time_and_adds_none() {
    let mut play = Pacman::on(SAFE);
    play.keys("left:60 right:13");
    assert_eq!(play.score(), 100);
    play.keys("left");
    assert_eq!(1 + play.wait_until(|play| !play.is_blue()), 300);
}

#[test]
fn ghosts_are_slow_while_they_are_blue() {
    let mut play = Pacman::on(SAFE);
    play.keys("left:5");
    assert_eq!(play.pace(0), 4.0);
    play.wait_until(|play| !play.is_blue());
    assert_eq!(play.pace(0), 6.5);
}

#[test]
fn a_ghost_that_is_closing_in_turns_back_as_it_turns_blue() {
    let mut play = Pacman::on(CORRIDOR);
    play.keys("wait:10 left:5");
    assert_eq!(play.trail(0, 4), ">>>>");
}

#[test]
fn a_blue_ghost_flees_at_every_junction() {
    let room = "
        #########
        #oP     #
        #  1    #
        #       #
        #       #
        #       #
        #       #
        #      .#
        #########";
    for seed in 0..20 {
        let mut play = Pacman::seeded(room, seed);
        play.keys("left:5");
        let trail = play.trail(0, 7);
        assert!(!trail.contains(['<', '^']), "seed {seed}: {trail}");
    }
}

#[test]
fn every_blue_ghost_scores_a_flat_hundred() {
    let mut play = Pacman::on(
        "
        ###########
        #.Po 1 2 3#
        ###########",
    );
    play.keys("right");
    for (ghost, score) in [(0, 150), (1, 250), (2, 350)] {
        play.wait_for(Event::GhostEaten { ghost });
        assert_eq!(play.score(), score);
    }
    assert_eq!(play.enemies("state"), ["eyes"; 3]);
    assert_eq!(play.outcome(), Outcome::Playing);
}

#[test]
fn a_big_dot_saves_him_from_a_touch_in_the_same_tick() {
    let mut play = Pacman::on("######\n#.Po1#\n######");
    play.keys("right:30");
    assert_eq!((play.outcome(), play.score()), (Outcome::Playing, 150));
}

#[test]
fn a_ghost_is_dangerous_again_when_blue_is_over() {
    let mut play = Pacman::on(CORRIDOR);
    play.keys("left");
    play.wait_for(Event::Caught);
    assert!(play.status().tick > 305);
    assert_eq!(play.score(), 50);
}
