//! The bot as the partner of a person, or of another bot.

use laberinto_bots::{AdventureBot, Bot};

use laberinto_rules::bomberman::Event::{BombLaid, Stunned};
use laberinto_rules::bomberman::adventure::{Adventure, Event};
use laberinto_rules::{Button, Game, Input, Setup};

use crate::goals::{BEACONS, CHICKS};
use crate::{clears_unhurt, count, has_fall, level, play};

/// Plays `file` for half a minute. A person in the first seat gives his `first`
/// input and then nothing, and the bot has the second seat.
fn play_with_person(file: &str, first: Input) -> Vec<Event> {
    let mut game = Adventure::new(&level(file).with_players(2)).unwrap();
    let (mut bot, mut events) = (AdventureBot::default(), Vec::new());
    for tick in 0..1800 {
        let person = if tick == 0 { first } else { Input::NONE };
        game.step(&[person, bot.choose(&game.sight_of(1))]);
        events.extend_from_slice(game.events());
    }
    events
}

#[test]
fn it_goes_back_to_free_a_fallen_friend() {
    let events = play_with_person(
        "#######################
        #P       P        *  X#
        # # # # # # # # ## ####
        #######################",
        Input::NONE.pressing(Button::Bomb),
    );
    assert!(events.contains(&Event::Freed(0)));
    assert!(!events.iter().any(|it| matches!(it, Event::BubbleBurst(_))));
}

#[test]
fn it_lays_no_bomb_that_would_trap_a_friend() {
    // Only a bomb on his own cell leaves the friend a way out.
    let events = play_with_person(
        "range = 3
        #######
        #XP  P#
        #### ##
        #### ##
        #######",
        Input::NONE,
    );
    let sites = |wanted| count(&events, wanted);
    assert!(sites(|it| matches!(it, BombLaid(cell) if cell.x == 2)) > 0);
    assert_eq!(sites(|it| matches!(it, BombLaid(cell) if cell.x > 2)), 0);
    assert!(!has_fall(&events));
}

#[test]
fn it_blasts_a_wall_from_the_side_where_no_friend_stands() {
    let events = play_with_person(
        "range = 3
        ########
        #  PP X#
        # #### #
        #      #
        ########",
        Input::NONE,
    );
    assert!(events.contains(&Event::Cleared));
    assert_eq!(count(&events, |it| matches!(it, Stunned(_))), 0);
}

#[test]
fn two_bots_on_one_cell_do_not_cancel_the_bombs_of_each_other() {
    let room = "#######\n#P   X#\n# # ###\n#   ###\n#######";
    clears_unhurt(&level(room).with_players(2));
}

#[test]
fn two_bots_do_not_spoil_the_chain_of_each_other() {
    clears_unhurt(&level(BEACONS).with_players(2));
}

#[test]
fn two_bots_share_the_chicks() {
    clears_unhurt(&level(CHICKS).with_players(2));
}

#[test]
fn two_bots_do_not_give_way_to_each_other_for_ever() {
    // Here two nests are equally far away, and so are two sides of a door.
    for (stage, seed) in [(2, 6), (19, 2)] {
        let setup = Setup::default().at_stage(stage).with_players(2);
        let events = play(&setup.seeded(seed), 0);
        assert!(events.contains(&Event::Cleared), "stage {stage}");
    }
}
