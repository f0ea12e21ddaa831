//! Going from stage to stage, with a short cut to each door.

use super::*;
use crate::board::{Body, Cell};
use crate::bomberman::{Enemy, Kind, Terrain, Wall};
use crate::{Button, Report};

fn at_stage(stage: u32) -> Story {
    Story::new(&Setup::default().at_stage(stage)).unwrap()
}

/// Kills the enemies, opens a door under the player and plays a tick.
fn pass(story: &mut Story) {
    story.round.enemies.clear();
    story.round.field.doors.push(story.round.bomber.body.cell);
    story.step(&[]);
    assert_eq!(story.events(), [Event::Cleared]);
}

/// A story at the start of the bonus stage that follows the fifth.
fn in_bonus() -> Story {
    let mut story = at_stage(5);
    pass(&mut story);
    story
}

/// Waits until a bonus stage ends, and returns how many ticks it took.
fn sit_out(story: &mut Story) -> u32 {
    let start = story.status.tick;
    while story.round.is_bonus() {
        story.step(&[]);
    }
    story.status.tick - start
}

#[test]
fn passing_a_stage_gives_a_life_and_the_next_with_a_full_clock() {
    let mut story = at_stage(1);
    pass(&mut story);
    for _ in 0..10 {
        story.step(&[]);
    }
    assert_eq!((story.status.stage, story.status.lives), (2, 4));
    assert_eq!((story.round.stage(), story.round.clock.left()), (2, 10_790));
    assert_eq!(story.ended_round().unwrap().stage(), 1);
}

#[test]
fn the_whole_kit_goes_on_to_the_next_stage_and_running_effects_do_not() {
    let mut story = at_stage(1);
    (story.round.bomber.kit.wallpass, story.round.bomber.kit.range) = (true, 5);
    (story.round.freeze, story.round.bomber.shield) = (BONUS_TIME, BONUS_TIME);
    let kit = *story.kit();
    pass(&mut story);
    assert_eq!(*story.kit(), kit);
    assert_eq!(
        [story.round.freeze, story.round.bomber.shield],
        [Timer::DONE; 2]
    );
}

#[test]
fn a_bonus_follows_every_fifth_stage_but_the_fiftieth_which_wins() {
    let mut story = at_stage(1);
    let mut bonuses = Vec::new();
    for stage in 1..=50 {
        assert_eq!(story.status.stage, stage);
        assert_eq!(story.status.outcome, Outcome::Playing);
        pass(&mut story);
        if story.round.is_bonus() {
            bonuses.push(stage);
            sit_out(&mut story);
        }
    }
    assert_eq!(bonuses, [5, 10, 15, 20, 25, 30, 35, 40, 45]);
    assert_eq!(story.status.outcome, Outcome::Won);
    assert_eq!((story.status.stage, story.status.lives), (50, 53));
}

#[test]
fn a_bonus_stage_lasts_30_seconds_and_gives_no_life() {
    let mut story = in_bonus();
    assert_eq!((story.status.stage, story.status.lives), (5, 4));
    assert_eq!(sit_out(&mut story), 1800);
    assert_eq!(story.events(), [Event::BonusEnded]);
    assert_eq!((story.status.stage, story.status.lives), (6, 4));
}

#[test]
fn a_bonus_stage_has_only_hard_walls_and_says_what_it_is() {
    let story = in_bonus();
    let is_bare =
        |terrain| matches!(terrain, Terrain::Floor | Terrain::Wall(Wall::Hard));
    let terrain = story.round.field.terrain();
    assert!(terrain.size().cells().all(|cell| is_bare(terrain[cell])));
    let report = serde_json::to_value(Report::new(&story, 0)).unwrap();
    assert_eq!(report["bonus"], true);
    assert_eq!(report["time_left"], 1800);
}

#[test]
fn in_a_bonus_stage_nothing_kills_him_and_kills_score_and_are_replaced() {
    let mut story = in_bonus();
    let start = story.round.bomber.body.cell;
    story.round.freeze = BONUS_TIME;
    story.round.enemies[0] = Enemy::new(Kind::Balloon, start);
    story.step(&[Input::NONE.pressing(Button::Bomb)]);
    for _ in 0..120 {
        story.step(&[]);
    }
    assert!(story.round.field.is_burning(start));
    assert_eq!((story.status.lives, story.status.score), (4, 100));
    assert_eq!(story.round.enemies.len(), 10);
    assert!(story.round.enemies[9].body.cell.distance(start) >= 5);
}

#[test]
fn killing_a_whole_bonus_pack_is_not_the_last_enemy() {
    let mut story = in_bonus();
    story.round.freeze = BONUS_TIME;
    for enemy in &mut story.round.enemies {
        enemy.body = Body::at(Cell::new(2, 1));
    }
    story.step(&[Input::NONE.pressing(Button::Bomb)]);
    while story.status.score == 0 {
        story.step(&[]);
    }
    assert_eq!((story.status.score, story.round.enemies.len()), (2000, 10));
    assert!(!story.events().contains(&Event::LastEnemyKilled));
}

#[test]
fn a_bonus_stage_gets_no_new_enemy_while_the_player_has_no_room() {
    for (version, enemies) in [(RulesVersion::V1, 10), (RulesVersion::V2, 0)] {
        let mut story = Story { version, ..in_bonus() };
        story.round.enemies.clear();
        for cell in [Cell::new(3, 1), Cell::new(1, 3)] {
            story.round.field.set(cell, Terrain::Wall(Wall::Hard));
        }
        story.step(&[]);
        assert_eq!(story.round.enemies.len(), enemies);
    }
}
