//! The player, the enemies and blasts go over the edges.

use laberinto_rules::board::{CELL, Cell};
use laberinto_rules::bomberman::{Event, Terrain, Wall};

use super::{BLAST, Bomberman};

const CROSS: &str = "
    range = 3
    # ####
    .P....
    # ####
    # ####
    # ####
    # ####";

#[test]
fn he_goes_through_a_tunnel_each_way_at_full_speed() {
    for key in ["left", "right", "up", "down"] {
        let mut play = Bomberman::drawn(CROSS);
        play.keys(&format!("{key}:90"));
        assert_eq!(play.bomber().position(), (CELL, CELL), "{key}");
        assert_eq!(play.bomber().travelled, 6 * CELL as u32);
        assert_eq!(play.count(Event::Tunnelled), 1);
    }
}

#[test]
fn he_can_turn_back_in_the_mouth_of_a_tunnel() {
    let mut play = Bomberman::drawn(CROSS);
    play.keys("left:23");
    assert_eq!(play.bomber_cell(), (5, 1));
    play.keys("right");
    assert_eq!(play.bomber_cell(), (0, 1));
}

#[test]
fn an_opening_that_faces_a_wall_is_a_wall() {
    for row in [" P #", ".P #"] {
        let mut play = Bomberman::corridor("", row);
        play.keys("left:30");
        assert_eq!(play.bomber_cell(), (1, 1));
    }
}

#[test]
fn a_bomb_in_the_far_mouth_blocks_the_tunnel() {
    let mut play = Bomberman::drawn(CROSS);
    play.keys("left:30 space right:15 left:30");
    assert_eq!(play.bomber_cell(), (0, 1));
}

#[test]
fn a_blast_goes_through_both_tunnels() {
    let mut play = Bomberman::drawn(&CROSS.replace("= 3", "= 2"));
    play.keys(BLAST);
    play.assert_field(
        "
        #~####
        ~~~~ ~
        #~####
        #~####
        # ####
        #~####",
    );
}

#[test]
fn a_blast_breaks_and_kills_beyond_a_tunnel() {
    let mut play = Bomberman::corridor("range = 4", ".P#**1.");
    play.keys(&format!("1 {BLAST}"));
    play.assert_row("~~#*~~~");
    assert_eq!(play.score(), 100);
}

#[test]
fn a_blast_that_wraps_onto_itself_ends_and_strikes_once() {
    let mut play = Bomberman::corridor("range = 10", ".P1.");
    play.keys(&format!("1 {BLAST}"));
    assert_eq!((play.exploded().len(), play.score()), (1, 100));
    assert_eq!(play.field().flames().len(), 4);
    play.keys("wait:30");
    play.assert_row("    ");
}

#[test]
fn steel_struck_by_both_arms_of_one_bomb_cracks_once() {
    let mut play = Bomberman::corridor("range = 10", ".P+.");
    play.keys(BLAST);
    let steel = play.field().terrain()[Cell::new(2, 1)];
    assert_eq!(steel, Terrain::Wall(Wall::Steel(1)));
}

#[test]
fn every_kind_of_enemy_goes_to_and_fro_through_either_tunnel() {
    for kind in '1'..='7' {
        let across = format!("#####\n#####\n{kind}###.\n##P##\n#####");
        let down = format!("##{kind}###\n####P#\n##.###");
        for (board, far) in [(across, (4, 2)), (down, (2, 2))] {
            let trail = Bomberman::drawn(&board).trail(300);
            assert_eq!(trail[1..5], [far, trail[0], far, trail[0]], "{board}");
        }
    }
}

#[test]
fn a_coin_takes_the_tunnel_when_that_is_shorter() {
    let mut play = Bomberman::corridor("", ".P       4.");
    play.keys("2");
    assert_eq!(play.trail(55), [(9, 1), (10, 1), (0, 1), (1, 1)]);
}

#[test]
fn he_cannot_slip_past_an_enemy_in_a_tunnel() {
    for delay in 0..20 {
        let mut play = Bomberman::corridor("", ".P#4.");
        play.keys(&format!("wait:{delay} left:30"));
        assert_eq!(play.lives(), 2, "{delay}");
    }
}
