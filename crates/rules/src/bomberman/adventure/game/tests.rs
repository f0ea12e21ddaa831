//! What goes from one stage to the next.

use super::*;
use crate::bomberman::Tile;

/// Clears `stage` at once, with a bomber who has taken five range tiles.
fn after_clearing(stage: u32) -> Adventure {
    let mut game = Adventure::new(&Setup::default().at_stage(stage)).unwrap();
    (0..5).for_each(|_| game.round.bombers[0].kit.take(Tile::Range));
    game.round.goals.clear();
    game.step(&[]);
    assert!(game.events().contains(&Event::Cleared));
    game
}

#[test]
fn inside_a_world_the_tiles_are_kept_and_no_life_is_gained() {
    let game = after_clearing(2);
    let (kit, next) = (game.round.bombers[0].kit, game.round.stage.kit);
    assert_eq!((game.status.stage, game.status.lives), (3, 5));
    assert_eq!((kit.range, kit.bombs), (7, next.bombs));
    assert!(next.bombs > Stage::built_in(2).kit.bombs);
}

#[test]
fn a_new_world_brings_a_life_and_its_own_kit() {
    let game = after_clearing(5);
    assert_eq!((game.status.stage, game.status.lives), (6, 6));
    assert_eq!(game.round.bombers[0].kit, Stage::built_in(6).kit);
    assert_eq!(game.ended_round().unwrap().result().unwrap().clear_bonus, 5000);
}

#[test]
fn the_last_stage_wins_the_game() {
    let game = after_clearing(Adventure::STAGES);
    assert_eq!((game.status.outcome, game.status.stage), (Outcome::Won, 25));
}

#[test]
fn a_player_who_joins_before_a_boss_adds_to_its_health() {
    let mut game = after_clearing(4);
    let alone = game.round.boss.unwrap().health;
    game.step(&[Input::NONE, Input::NONE.pressing(Button::Join)]);
    assert_eq!(game.round.boss.unwrap().health, (alone * 4).div_ceil(3));
}
