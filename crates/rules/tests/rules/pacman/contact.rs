//! What happens when two bodies meet.

use laberinto_rules::board::Direction::{Left, Right};
use laberinto_rules::pacman::Event;
use laberinto_rules::{Game, Outcome};

use super::Pacman;

#[test]
fn a_ghosts_touch_takes_his_only_life_and_ends_the_game() {
    let mut play = Pacman::on("########\n#.P   1#\n########");
    assert_eq!(play.status().lives, 1);
    play.wait_for(Event::Caught);
    assert_eq!((play.outcome(), play.status().lives), (Outcome::Lost, 0));
}

#[test]
fn he_never_slips_past_a_ghost_that_he_meets_head_on() {
    for delay in 0..40 {
        let mut play = Pacman::on("##########\n#P      1#\n#.########");
        play.keys(&format!("wait:{delay} right:90"));
        assert_eq!(play.outcome(), Outcome::Lost, "{delay}");
        assert!(play.hero().position() < play.ghost(0).body.position());
    }
}

#[test]
fn a_ghost_behind_a_wall_does_not_touch_him() {
    let mut play = Pacman::on("######\n#.P#1#\n######");
    play.keys("right:600");
    assert_eq!(play.outcome(), Outcome::Playing);
}

#[test]
fn two_ghosts_at_once_take_one_life() {
    let mut play = Pacman::on("lives = 3\n########\n#1 P 2.#\n########");
    play.wait_for(Event::Caught);
    assert_eq!(play.status().lives, 2);
}

#[test]
fn the_next_life_starts_afresh_but_what_was_eaten_stays_eaten() {
    let mut play = Pacman::on(
        "
        lives = 2
        ###########
        #.P..    1#
        ###########",
    );
    let opening = serde_json::to_value(play.round()).unwrap();
    play.keys("right:20 up");
    play.wait_for(Event::Caught);
    assert_eq!((play.outcome(), play.status().lives), (Outcome::Playing, 1));
    assert_eq!(serde_json::to_value(play.round()).unwrap(), opening);
    assert_eq!(play.ended_round().unwrap().hero().cell.x, 5);
    play.assert_shows(
        "
        ###########
        #.P       #
        ###########",
    );
    play.keys("right:90");
    assert_eq!((play.outcome(), play.score()), (Outcome::Lost, 20));
}

#[test]
fn ghosts_that_meet_head_on_both_turn_back() {
    for row in ["#3    4#", "#3     4#", "#1    2#", "#2     3#"] {
        let walls = "#".repeat(row.len());
        let mut play = Pacman::on(&format!("{walls}\n{row}\n{walls}\n#P.#"));
        let headings = |play: &Pacman| {
            [0, 1].map(|ghost| play.ghost(ghost).body.heading.unwrap())
        };
        play.keys("wait");
        assert_eq!(headings(&play), [Right, Left]);
        play.wait_for(Event::Bumped { ghost: 0 });
        assert!(play.events().contains(&Event::Bumped { ghost: 1 }));
        assert_eq!(headings(&play), [Left, Right], "{row}");
        assert_eq!(play.trail(0, 1), "<", "{row}");
    }
}

#[test]
fn ghosts_keep_their_order_in_a_dead_end() {
    let mut play = Pacman::on(
        "
        ############
        #GGG    #P.#
        ############",
    );
    for _ in 0..3000 {
        play.keys("wait");
        let columns = [0, 1, 2].map(|ghost| play.ghost_cell(ghost).0);
        assert!(columns.is_sorted_by(|one, next| one < next), "{columns:?}");
    }
}

#[test]
fn three_chasers_that_meet_at_a_junction_sort_themselves_out() {
    let junction = "
        #######
        ###1###
        ### ###
        #2   1#
        ### ###
        ### ###
        ###P.##
        #######";
    for seed in 0..50 {
        let mut play = Pacman::seeded(junction, seed);
        play.wait_for(Event::Bumped { ghost: 0 });
        assert_eq!(play.events().len(), 3);
        assert!(play.wait_for(Event::Caught) < 600, "seed {seed}");
    }
}

#[test]
fn two_ghosts_that_face_each_other_across_a_junction_both_get_out() {
    let junction = "
        ########
        #3 4#P.#
        ## #####
        ## #####
        ## #####
        ########";
    for seed in 0..50 {
        let mut play = Pacman::seeded(junction, seed);
        for ghost in [0, 1] {
            play.wait_until(|play| play.ghost_cell(ghost).1 > 1);
        }
        assert!(play.history.contains(&Event::Bumped { ghost: 0 }));
    }
}
