//! Openings in the edge of the maze.

use laberinto_rules::pacman::Event;
use laberinto_rules::{Game, Outcome};

use super::Pacman;

const TUNNELS: &str = "
    ### ###
    #.  ###
    ### ###
       P
    ### ###
    ### ###
    ### ###";

#[test]
fn a_tunnel_brings_him_in_at_the_opposite_edge() {
    let exits =
        [("left", (6, 3)), ("right", (0, 3)), ("up", (3, 6)), ("down", (3, 0))];
    for (key, exit) in exits {
        let mut play = Pacman::on(TUNNELS);
        play.keys(&format!("{key}:32"));
        assert_eq!(play.hero_cell(), exit);
        assert_eq!(play.history, [Event::Tunnelled]);
    }
}

#[test]
fn he_can_turn_back_anywhere_in_a_tunnel() {
    for ticks in 24..=32 {
        let mut play = Pacman::on(TUNNELS);
        let start = play.hero().position();
        play.keys(&format!("left:{ticks} right:{ticks}"));
        assert_eq!(play.hero().position(), start);
    }
}

#[test]
fn an_opening_that_faces_no_other_is_a_wall() {
    let mut play = Pacman::on(
        "
        # ###
          P.#
        #####",
    );
    play.keys("left:60 up:60");
    play.assert_shows(
        "
        #####
        #P .#
        #####",
    );
}

#[test]
fn a_dot_in_an_opening_does_not_let_him_out() {
    let mut play = Pacman::on("#####\n. P.#\n#####");
    play.keys("left:60");
    assert_eq!((play.hero_cell(), play.score()), ((0, 1), 10));
}

#[test]
fn a_chaser_comes_through_a_tunnel() {
    let mut play = Pacman::on("#########\n  1#.P\n#########");
    assert_eq!(play.trail(0, 6), "<<<<<<");
    assert_eq!(play.outcome(), Outcome::Lost);
}

#[test]
fn he_never_slips_past_a_ghost_where_a_tunnel_wraps() {
    for delay in 0..30 {
        let mut play = Pacman::on("#########\n  1#.P\n#########");
        play.keys(&format!("wait:{delay} right:60"));
        assert_eq!(play.outcome(), Outcome::Lost, "{delay}");
        assert!(play.status().tick < 45, "{delay}");
    }
}

#[test]
fn ghosts_that_meet_where_a_tunnel_wraps_both_get_out() {
    let mut play = Pacman::on("##########\n  3#P.#4\n##########");
    play.wait_for(Event::Bumped { ghost: 0 });
    assert_eq!([play.ghost_cell(0), play.ghost_cell(1)], [(0, 1), (9, 1)]);
    play.wait_until(|play| play.ghost_cell(0) == (2, 1));
    assert_eq!(play.ghost_cell(1), (7, 1));
}
