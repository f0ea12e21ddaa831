//! What a resampled game keeps, and what it draws again.

use std::collections::BTreeSet;

use laberinto_bots::{ArcadePacmanBot, Bot};
use laberinto_rules::bomberman::Story;
use laberinto_rules::bomberman::adventure::{self, Adventure};
use laberinto_rules::bomberman::battle::Battle;
use laberinto_rules::pacman::arcade::Arcade;
use laberinto_rules::{Game, Input, Report, Restorable, Setup};

use crate::support::{Play, SECOND};

/// The games that forty seeds make of `game`.
fn resampled<G: Restorable>(game: &G) -> impl Iterator<Item = G> {
    (0..40).map(|seed| {
        let mut game = game.clone();
        game.resample(seed);
        game
    })
}

/// The rows of the board of `game`, with a letter for all that is hidden.
fn rows(game: &impl Game) -> Vec<String> {
    let mut report = serde_json::to_value(Report::new(game, 0)).unwrap();
    serde_json::from_value(report["board"].take()).unwrap()
}

/// The letters of all that the walls of `game` hide, in alphabetical order.
fn hidden(game: &impl Game) -> String {
    let mut letters = rows(game).concat().into_bytes();
    // A `G` is a hedge.
    letters.retain(|&letter| letter.is_ascii_uppercase() && letter != b'G');
    letters.sort_unstable();
    String::from_utf8(letters).unwrap()
}

/// The column and the row of each hidden door, in any game made of `game`.
fn doors(game: &impl Restorable) -> BTreeSet<(usize, usize)> {
    let door = |game| {
        let rows = rows(&game);
        assert_eq!(rows.concat().matches('X').count(), 1, "{rows:#?}");
        (0..rows.len()).find_map(|y| Some((rows[y].find('X')?, y)))
    };
    resampled(game).filter_map(door).collect()
}

/// How many different boards the games made of `game` have.
fn boards(game: &impl Restorable) -> usize {
    BTreeSet::from_iter(resampled(game).map(|game| rows(&game))).len()
}

#[test]
fn a_built_in_board_hides_the_same_tiles_under_other_walls() {
    fn check(game: &impl Restorable) {
        assert!(resampled(game).all(|other| hidden(&other) == hidden(game)));
        assert_eq!(boards(game), 40);
    }
    check(&*Play::<Story>::built_in(1));
    check(&*Play::<Battle>::built_in(1));
}

#[test]
fn a_stage_of_the_adventure_hides_as_many_tiles_but_of_other_kinds() {
    let game = Adventure::new(&Setup::default()).unwrap();
    let kinds = BTreeSet::from_iter(resampled(&game).map(|it| hidden(&it)));
    assert!(kinds.len() > 5 && kinds.iter().all(|tiles| tiles.len() == 3));
}

#[test]
fn the_door_of_a_built_in_stage_moves() {
    let lanterns = Adventure::new(&Setup::default().at_stage(4)).unwrap();
    assert!(doors(&lanterns).len() > 5);
    assert!(doors(&*Play::<Story>::built_in(1)).len() > 5);
}

#[test]
fn level_files_that_differ_only_in_what_they_hide_give_the_same_bytes() {
    fn check<G: Restorable<Event: Clone>>(other: char, settings: &str) {
        let bytes = |settings, walls, seed| {
            let border = "#".repeat(13);
            let file = format!(
                "{settings}\n{border}\n#P  {walls}  {other}#\n{border}"
            );
            let mut play = Play::<G>::seeded(&file, seed);
            play.resample(5);
            play.save()
        };
        let (few, many) = match other {
            'P' => ("*****", "BMWRR"),
            _ => ("X****", "BMXRX"),
        };
        assert!(bytes("", few, 1) == bytes(settings, many, 2), "{}", G::MODE);
    }
    check::<Story>('1', "");
    check::<Adventure>('1', "tiles = 4");
    check::<Battle>('P', "");
}

/// Of its five soft walls, the player cannot get to the last.
const SHUT_IN: &str = "
    ###########
    #P  *X*1#*#
    # #########
    #  *#######
    ###########";

#[test]
fn a_door_moves_to_any_wall_that_the_player_can_get_to() {
    let walls = BTreeSet::from([(4, 1), (5, 1), (6, 1), (3, 3)]);
    assert_eq!(doors(&*Play::<Story>::on(SHUT_IN)), walls);
    assert_eq!(doors(&*Play::<Adventure>::on(SHUT_IN)), walls);
}

#[test]
fn a_door_that_glints_stays() {
    let (file, door) = (SHUT_IN.replace('1', " "), BTreeSet::from([(5, 1)]));
    assert_eq!(doors(&*Play::<Story>::on(&file)), door);
    assert_eq!(doors(&*Play::<Adventure>::on(&file)), door);
}

#[test]
fn the_next_life_has_the_door_that_was_drawn_again() {
    for seed in 0..10 {
        let mut play = Play::<Story>::on(SHUT_IN);
        play.resample(seed);
        let board = play.rows();
        play.keys("space");
        play.wait_until(|play| play.status().lives == 2);
        assert_eq!(play.rows(), board);
    }
}

#[test]
fn an_arena_stays_symmetrical_in_what_it_hides() {
    for game in resampled(&*Play::<Battle>::built_in(2)) {
        let rows = rows(&game);
        assert!(rows.iter().eq(rows.iter().rev()));
        assert!(rows.iter().all(|row| row.chars().eq(row.chars().rev())));
    }
}

#[test]
fn a_boss_may_begin_any_move_of_its_phase() {
    let boar = Adventure::new(&Setup::default().at_stage(5)).unwrap();
    let first_move = |mut game: Adventure| loop {
        game.step(&[]);
        for event in game.events() {
            if let adventure::Event::BossBegan(action) = event {
                return format!("{action:?}");
            }
        }
    };
    let moves = BTreeSet::from_iter(resampled(&boar).map(first_move));
    assert!(moves.iter().eq(["Aiming", "Casting", "Resting"]), "{moves:?}");
}

#[test]
fn fruit_stays_for_nine_to_ten_seconds_in_all() {
    let (mut play, mut bot) =
        (Play::<Arcade>::built_in(1), ArcadePacmanBot::default());
    while play.fruit_cell().is_none() {
        play.tick(bot.choose(&play.sight()));
    }
    play.tick(Input::NONE);
    let left = |game: Arcade| game.round().fruit().left();
    let times = BTreeSet::from_iter(resampled(&*play).map(left));
    let limits = 9 * SECOND - 1..10 * SECOND;
    assert!(times.len() > 10 && times.iter().all(|it| limits.contains(it)));
}
