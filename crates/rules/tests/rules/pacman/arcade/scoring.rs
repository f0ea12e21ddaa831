//! Points, fruit and lives.

use laberinto_rules::pacman::arcade::Event;
use laberinto_rules::{Game, Outcome};
use serde_json::json;

use super::{Run, dots, floor, lanes};

fn has_fruit(run: &Run) -> bool {
    run.fruit_cell().is_some()
}

/// With no house, fruit lies at his start. This one is near enough to go back
/// to after 70 dots.
fn orchard() -> String {
    let row = dots(35);
    let (wall, inner) = ("#".repeat(38), "#".repeat(34));
    format!("{wall}\n#P{row}#\n#.{inner}.#\n#.{row}#\n#.{inner}##\n{wall}")
}

#[test]
fn a_dot_scores_10_and_a_big_one_50() {
    let mut run = Run::at(1, &lanes(&[".P.o"]));
    run.run_until(|run| run.eaten() == 1);
    assert_eq!(run.score(), 10);
    run.wait_until(|run| run.eaten() == 2);
    assert_eq!(run.score(), 60);
}

#[test]
fn ghosts_score_200_400_800_and_then_1600_each() {
    let mut run = Run::at(1, &lanes(&[".Po    22222"]));
    run.run_until(|run| run.chain().len() == 5);
    assert_eq!(run.chain(), [200, 400, 800, 1600, 1600]);
    assert_eq!(run.score(), 50 + 4600);
}

#[test]
fn each_big_dot_starts_the_chain_again() {
    let mut run =
        Run::at(1, &lanes(&[&format!(".Po 22{}o{}2", floor(12), floor(12))]));
    run.run_until(|run| run.chain().len() == 3);
    assert_eq!(run.chain(), [200, 400, 200]);
}

#[test]
fn fruit_comes_at_70_and_170_dots_and_stays_for_9_to_10_seconds() {
    let board = lanes(&[&format!("P{}", dots(300))]);
    let mut stays = Vec::new();
    for seed in 0..40 {
        let mut run = Run::seeded(&board, seed);
        for count in [70, 170] {
            run.run_until(has_fruit);
            assert_eq!(run.eaten(), count);
            stays.push(run.wait_until(|run| !has_fruit(run)));
        }
        run.wait_for(Event::Cleared { level: 1 });
        let appeared = |event: &&Event| **event == Event::FruitAppeared;
        assert_eq!(run.history.iter().filter(appeared).count(), 2);
    }
    stays.sort();
    assert!((540..550).contains(&stays[0]) && (590..=600).contains(&stays[79]));
}

#[test]
fn each_level_has_its_own_fruit_and_points() {
    for (levels, kind, points) in [
        (1..=1, "cherry", 100),
        (2..=2, "strawberry", 300),
        (3..=4, "orange", 500),
        (5..=6, "apple", 700),
        (7..=8, "melon", 1000),
        (9..=10, "comet", 2000),
        (11..=12, "bell", 3000),
        (13..=22, "key", 5000),
    ] {
        for level in levels {
            let mut run = Run::at(level, &orchard());
            run.run_until(|run| run.eaten() == 35);
            run.keys("down");
            run.wait_until(|run| run.eaten() == 37);
            run.keys("left");
            run.wait_until(has_fruit);
            let fruit = json!({"kind": kind, "x": 1, "y": 1, "points": points});
            assert_eq!(run.report()["fruit"], fruit);
            run.keys("up:60");
            assert_eq!(run.score(), 10 * run.eaten() + points);
            assert!(run.report()["fruit"].is_null());
        }
    }
}

#[test]
fn a_death_takes_the_fruit_away_and_leaves_the_dots_and_the_score() {
    let lane = format!("2{}P{}", floor(20), dots(100));
    let mut run = Run::at(1, &lanes(&[&lane]));
    let start = run.hero();
    run.run_until(has_fruit);
    run.wait_until(|run| run.eaten() == 71);
    run.keys("left");
    run.wait_for(Event::Caught);
    assert!(
        run.ended_round().unwrap().fruit().is_running() && !has_fruit(&run)
    );
    assert_eq!((run.eaten(), run.score(), run.hero()), (71, 710, start));
}

#[test]
fn he_has_three_lives_or_as_many_as_the_level_gives() {
    for (header, lives) in [("", 3), ("lives = 5\n", 5)] {
        let mut run = Run::at(1, &format!("{header}{}", lanes(&[".P  1"])));
        run.wait_until(|run| run.outcome() == Outcome::Lost);
        let is_death = |event: &&Event| **event == Event::Caught;
        assert_eq!(run.history.iter().filter(is_death).count(), lives);
    }
}

#[test]
fn there_is_one_extra_life_and_it_comes_at_10000_points() {
    let mut run = Run::at(1, &lanes(&[&format!("P{}", "o".repeat(450))]));
    run.run_until(|run| run.status().lives == 4);
    assert_eq!(run.score(), 10_000);
    assert!(run.events().contains(&Event::ExtraLife));
    run.wait_until(|run| run.score() > 21_000);
    assert_eq!(run.status().lives, 4);
}
