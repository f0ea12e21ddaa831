//! What costs a life, and what a death keeps.

use laberinto_rules::bomberman::{Charge, Event};
use laberinto_rules::{Game, Outcome};

use super::{BLAST_OVER, Bomberman};
use crate::support::SECOND;

#[test]
fn he_starts_with_three_lives_one_bomb_range_one_and_an_empty_store() {
    let play = Bomberman::built_in(0);
    let kit = play.kit();
    assert_eq!((play.lives(), play.score(), play.status().stage), (3, 0, 1));
    assert_eq!((kit.bombs, kit.range, kit.wallpass), (1, 1, false));
    assert_eq!(play.store(), [0; 4]);
}

#[test]
fn his_own_blast_kills_him_as_it_goes_off() {
    let mut play = Bomberman::corridor("", "#P  #");
    play.keys("space right:22");
    assert_eq!(play.wait_for(Event::Died), 120 - 22);
    assert_eq!((play.lives(), play.bomber_cell()), (2, (1, 1)));
}

#[test]
fn he_is_safe_once_his_centre_is_past_the_flames() {
    let mut play = Bomberman::corridor("", "#P  #");
    play.keys("space right:23 wait:150");
    assert_eq!(play.lives(), 3);
}

#[test]
fn walking_into_a_flame_kills_until_its_last_tick() {
    for (age, lives) in [(1, 2), (29, 2), (30, 3)] {
        let mut play = Bomberman::corridor("", "#P  #");
        play.keys(&format!("space right:23 wait:{} left", 96 + age));
        assert_eq!(play.lives(), lives, "{age}");
    }
}

#[test]
fn touching_any_kind_of_enemy_costs_a_life() {
    for kind in '1'..='7' {
        let mut play = Bomberman::corridor("", &format!("#P{kind}#"));
        play.wait_for(Event::Died);
        assert_eq!(play.lives(), 2, "{kind}");
    }
}

#[test]
fn he_never_swaps_cells_with_an_enemy() {
    for kind in '1'..='7' {
        for delay in 0..30 {
            let mut play = Bomberman::corridor("", &format!("#P   {kind}#"));
            play.keys(&format!("wait:{delay}"));
            while play.lives() == 3 {
                let (his, its) = (play.bomber_cell(), play.enemy_cell(0));
                assert!(his.0 < its.0, "{kind} after {delay}");
                play.keys("right");
            }
        }
    }
}

#[test]
fn an_enemy_in_the_next_cell_or_behind_a_wall_is_harmless() {
    let mut play = Bomberman::corridor("", "#7#P1#");
    play.keys("1 right:7 wait:500");
    assert_eq!(play.lives(), 3);
}

#[test]
fn two_enemies_at_once_cost_one_life() {
    let mut play = Bomberman::corridor("", "#4P4#");
    play.wait_for(Event::Died);
    assert_eq!((play.lives(), play.count(Event::Died)), (2, 1));
}

#[test]
fn a_blast_that_kills_him_still_scores_on_either_side() {
    for row in ["#1P #", "# P1#"] {
        let mut play = Bomberman::corridor("", row);
        play.keys("1+space wait:120");
        assert_eq!((play.lives(), play.score()), (2, 100), "{row}");
    }
}

#[test]
fn the_last_death_loses_the_game_and_nothing_moves_after() {
    let mut play = Bomberman::corridor("", "#P#");
    play.keys(&"space wait:120 ".repeat(2));
    assert_eq!((play.lives(), play.outcome()), (1, Outcome::Playing));
    play.keys("space wait:120");
    assert_eq!((play.lives(), play.outcome()), (0, Outcome::Lost));
    let end = play.checksum();
    play.keys("space right:200");
    assert_eq!((play.checksum(), play.events()), (end, &[][..]));
}

#[test]
fn a_death_brings_a_new_field_and_a_full_clock() {
    let mut play = Bomberman::at_stage(3, 0);
    let first = play.rows();
    play.keys("space");
    play.wait_for(Event::Died);
    assert_ne!(play.rows(), first);
    assert_eq!((play.status().stage, play.bomber_cell()), (3, (1, 1)));
    assert_eq!(play.round().clock().left(), 180 * SECOND);
    assert_eq!(play.kinds().len(), 6);
}

#[test]
fn a_death_keeps_the_store_bombs_range_and_speed_but_not_wall_pass() {
    let mut play = Bomberman::corridor("shield = 6", "#PBRSDMW#");
    play.keys(&format!("{BLAST_OVER} right:15 ").repeat(6));
    assert!(play.kit().wallpass);
    play.wait_until(|play| !play.round().shield().is_running());
    play.keys("space wait:120");
    let kit = play.kit();
    assert_eq!((play.lives(), play.store()), (2, [9, 0, 5, 5]));
    assert_eq!((kit.bombs, kit.range, kit.speed), (2, 2, 45));
    assert!(!kit.wallpass);
}

#[test]
fn a_death_ends_a_freeze_and_puts_armed_capsules_back() {
    let mut play = Bomberman::corridor("detonator = 1\nmega = 1", "#P#");
    play.keys("1+space 3+4 wait:119");
    assert_eq!((play.lives(), play.store()), (2, [8, 9, 1, 1]));
    assert!(!play.round().freeze().is_running());
    assert_eq!(play.round().armed(), Charge::default());
}

#[test]
fn bombs_that_are_down_at_a_death_are_given_back() {
    let mut play = Bomberman::corridor("bombs = 2", "#P   1#");
    play.keys("1+space+right:15 space+right:38");
    assert_eq!((play.lives(), play.bomb_cells()), (2, vec![]));
    play.keys("space+right:15 space");
    assert_eq!(play.bomb_cells(), [(1, 1), (2, 1)]);
}

#[test]
fn the_round_in_which_he_died_is_kept_to_be_shown() {
    let mut play = Bomberman::corridor("", "#P *#");
    play.keys("right:15 space wait:119");
    assert!(play.ended_round().is_none());
    play.keys("wait");
    let ended = play.ended_round().unwrap();
    assert_eq!((ended.bomber().cell.x, ended.field().flames().len()), (2, 3));
    play.assert_row("#  *#");
}
