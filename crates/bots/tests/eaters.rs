//! How the Pac-Man and Tom & Jerry bots behave.
#![cfg(test)]

use laberinto_bots::{ArcadePacmanBot, Bot, PacmanBot, TomJerryBot};
use laberinto_rules::board::{Cell, Direction};
use laberinto_rules::level::Level;
use laberinto_rules::pacman::Event;
use laberinto_rules::tomjerry::Chase;
use laberinto_rules::{Game, Outcome, Setup};

/// Five minutes.
const MAX_TICKS: u32 = 18_000;

/// A setup on `drawing`, which may be indented.
fn drawn<B: Bot>(drawing: &str) -> Setup {
    let rows: Vec<&str> = drawing.trim().lines().map(str::trim).collect();
    let reading = Level::read(rows.join("\n").as_bytes(), B::Game::LEGEND);
    Setup::default().on(reading.unwrap().level)
}

/// Has a new `B` play until the end, or until `stop` after some tick.
fn play<B: Bot + Default>(
    setup: &Setup,
    mut stop: impl FnMut(&B::Game) -> bool,
) -> B::Game {
    let (mut bot, mut game) = (B::default(), B::Game::new(setup).unwrap());
    for _ in 0..MAX_TICKS {
        game.step(&[bot.choose(&game.sight())]);
        if stop(&game) || game.status().outcome != Outcome::Playing {
            break;
        }
    }
    game
}

fn outcome<B: Bot + Default>(drawing: &str) -> Outcome {
    play::<B>(&drawn::<B>(drawing), |_| false).status().outcome
}

#[track_caller]
fn assert_both_win(drawing: &str) {
    assert_eq!(outcome::<PacmanBot>(drawing), Outcome::Won);
    assert_eq!(outcome::<TomJerryBot>(drawing), Outcome::Won);
}

/// A walled square with Pac-Man at the top left, and `inside` for the rest.
fn square(side: usize, inside: impl Fn(usize, usize) -> char) -> String {
    let symbol = |x, y| match (x, y) {
        _ if x == side => '\n',
        _ if x % (side - 1) == 0 || y % (side - 1) == 0 => '#',
        (1, 1) => 'P',
        _ => inside(x, y),
    };
    (0..side).flat_map(|y| (0..=side).map(move |x| symbol(x, y))).collect()
}

#[test]
fn they_clear_dead_ends_and_open_floor() {
    assert_both_win(
        "###########
         #.#.#.....#
         #.#.#.....#
         #..P......#
         #.###.###.#
         #...#.#...#
         ###########",
    );
}

#[test]
fn they_go_through_a_tunnel_for_what_lies_beyond() {
    assert_both_win(
        "#######
         .P.#...
         #######",
    );
}

#[test]
fn they_cross_a_huge_maze_for_a_few_dots() {
    assert_both_win(&square(512, |x, y| match (x, y) {
        (510, 1) | (1, 510) | (255, 255) => '.',
        _ if x % 4 == 0 && y % 2 == 0 => '#',
        _ => ' ',
    }));
}

#[test]
fn they_keep_eating_on_a_huge_board_with_the_most_enemies() {
    fn score<B: Bot + Default>(board: &str) -> u32 {
        let is_time = |game: &B::Game| game.status().tick == 200;
        play::<B>(&drawn::<B>(board), is_time).status().score
    }
    let board = square(512, |x, y| if y == 40 && x <= 64 { 'G' } else { '.' });
    assert!(score::<PacmanBot>(&board) >= 200);
    assert!(score::<TomJerryBot>(&board) >= 20);
}

#[test]
fn they_get_round_an_enemy_to_the_food_behind_it() {
    assert_both_win(
        "###############
         #P    G .     #
         # ### ### ### #
         #             #
         # ### ### ### #
         #             #
         ###############",
    );
}

#[test]
fn a_bot_with_nowhere_to_go_is_caught_without_a_panic() {
    let cell = "#####\n#PG.#\n#####";
    assert_eq!(outcome::<PacmanBot>(cell), Outcome::Lost);
}

#[test]
fn a_cornered_pacman_takes_the_big_dot_and_eats_his_way_out() {
    let trap = "##############
                #o P     1 ..#
                ##############";
    let mut ghosts = 0;
    let game = play::<PacmanBot>(&drawn::<PacmanBot>(trap), |game| {
        ghosts += game.events().contains(&Event::GhostEaten { ghost: 0 }) as u8;
        false
    });
    assert_eq!((game.status().outcome, ghosts), (Outcome::Won, 1));
}

#[test]
fn pacman_leaves_the_dots_to_hunt_a_blue_ghost() {
    let maze = "##############################
                #..........       Po     3   #
                ##############################";
    let has_eaten = |game: &<PacmanBot as Bot>::Game| {
        game.events().contains(&Event::GhostEaten { ghost: 0 })
    };
    let game = play::<PacmanBot>(&drawn::<PacmanBot>(maze), has_eaten);
    assert!(has_eaten(&game));
    assert_eq!(game.food_left(), 10);
}

#[test]
fn jerry_spends_his_invisibility_on_the_cramped_cheese() {
    let cramped = |game: &Chase| {
        let house = game.house();
        let is_cramped = |&cell: &Cell| {
            let sides = Direction::ALL.map(|way| house.size().step(cell, way));
            sides.iter().filter(|&&side| house.admits_jerry(side)).count() <= 2
        };
        let cheese = game.round().cheese().cells_where(|&cheese| cheese);
        let share = cheese.clone().filter(is_cramped).count() * 100;
        share / cheese.count()
    };
    let setup = Setup::default().at_stage(3);
    let before = Chase::new(&setup).unwrap();
    let after = play::<TomJerryBot>(&setup, |game| game.status().stage == 4);
    assert_eq!(after.status().stage, 4);
    assert!(cramped(&after) < cramped(&before));
}

#[test]
fn the_same_seed_gives_the_same_game() {
    fn checksum<B: Bot + Default>() -> impl Eq + std::fmt::Debug {
        let is_time = |game: &B::Game| game.status().tick == 1200;
        play::<B>(&Setup::default().seeded(7), is_time).checksum()
    }
    assert_eq!(checksum::<PacmanBot>(), checksum::<PacmanBot>());
    assert_eq!(checksum::<TomJerryBot>(), checksum::<TomJerryBot>());
}

#[test]
fn the_arcade_bot_clears_a_maze_and_each_seed_is_another_game() {
    let mut games = Vec::new();
    for seed in 0..4 {
        let setup = Setup::default().seeded(seed);
        let game =
            play::<ArcadePacmanBot>(&setup, |game| game.status().stage > 1);
        assert_eq!(game.status().stage, 2);
        assert!(game.status().score > 2600, "it ate no ghost and no fruit");
        assert!(!games.contains(&game.status()));
        games.push(game.status());
    }
}
