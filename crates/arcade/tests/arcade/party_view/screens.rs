//! The cards, panes, scoreboard and winner's screen of any number of bombers.

use laberinto_rules::{Input, PauseKind};
use laberinto_views::bomberman::CAST;
use laberinto_views::keys::Device;
use laberinto_views::scene::Player;
use laberinto_views::{Language, Texts};

use super::{BOARD, BOMB, on_level};
use crate::layout::check_writings;
use crate::studio::Studio;

/// A battle of `count` bombers, each in a room of his own.
fn in_rooms(count: usize, options: &str) -> Studio {
    let wall = "#".repeat(2 * count + 1);
    let kit = "kick = 1\npunch = 1\nwallpass = 1\nmega = 0\nbombs = 10";
    on_level(
        &format!("{kit}\n{wall}\n#{}\n{wall}", "P#".repeat(count)),
        options,
    )
}

/// Every bomber but the `survivor` lays a bomb under himself.
fn doom_all_but(studio: &mut Studio, survivor: usize) {
    let mut inputs = [BOMB; 8];
    inputs[survivor] = Input::NONE;
    studio.tick(&inputs);
}

#[test]
fn every_screen_names_every_bomber_and_its_text_fits() {
    use PauseKind::{Cleared, Countdown, Finale, Scoreboard, SlowMotion};
    let matches = [
        (2, "wins=5"),
        (4, "wins=5 teams=4,1,4,2 revenge=on"),
        (3, "wins=1 teams=4,1,4"),
        (5, "wins=1"),
        (8, "wins=5 teams=4,1,2,3,4,1,2,3 revenge=on"),
        (8, "wins=1 teams=4,4,4,4,4,4,4,1"),
    ];
    for (count, options) in matches {
        let mut studio = in_rooms(count, options);
        doom_all_but(&mut studio, 0);
        let pauses: &[_] = if options.contains("wins=1") {
            &[SlowMotion, Cleared, Finale]
        } else {
            &[SlowMotion, Cleared, Scoreboard, Countdown(3)]
        };
        for &pause in pauses {
            studio.until_pause(pause);
            (0..10).for_each(|_| studio.tick(&[]));
            for &language in Language::ALL {
                studio.texts = Texts::new(language);
                let (lines, place) =
                    (studio.lines(), format!("{options} {pause:?}"));
                check_writings(&studio.notes.writings, &place);
                for character in &CAST[..count] {
                    let name = studio.texts.get(character.name);
                    assert!(
                        lines.contains(&name),
                        "{place}: {name} in {lines:?}"
                    );
                }
                for line in &studio.notes.writings {
                    let is_over_board = pause == Cleared && line.area.x < 400;
                    assert!(
                        !is_over_board || line.area.right() <= BOARD.right()
                    );
                }
            }
        }
    }
}

#[test]
fn a_team_takes_the_round_and_the_match_together() {
    let mut studio = in_rooms(4, "wins=1 teams=1,2,1,2");
    assert!(studio.shows("One round wins"));
    studio.tick(&[BOMB, Input::NONE, BOMB]);
    studio.until_pause(PauseKind::Cleared);
    (0..10).for_each(|_| studio.tick(&[]));
    assert!(studio.shows("Blue team takes the round!"));
    studio.until_pause(PauseKind::Finale);
    assert!(studio.shows("Blue team wins the match!"));
}

#[test]
fn in_a_crowd_a_card_shows_the_new_powers_and_then_how_to_throw() {
    let mut studio = in_rooms(8, "revenge=on");
    let card = BOARD.moved(BOARD.width, 0);
    for power in ["power.kick", "power.punch", "power.wallpass"] {
        assert!(studio.find(power, card).is_some(), "{power}");
    }
    studio.tick(&[BOMB]);
    studio.play(130, Input::NONE);
    assert!(studio.shows("Throw far"));
    studio.play(100, Input::NONE);
    assert!(studio.shows("Throw near"));
}

#[test]
fn up_to_eight_people_each_see_their_own_bomber_on_a_large_arena() {
    let (wall, gap) = ("#".repeat(210), "P".to_owned() + &" ".repeat(25));
    let level = format!("{wall}\n#{}#\n{wall}", gap.repeat(8));
    for people in 4..=8 {
        let mut studio = on_level(&level, "");
        studio.players[..people].fill(Player::Local(Device::Keyboard));
        for character in &CAST[..people] {
            let idle = format!("{}.idle", character.sprite);
            assert!(studio.find(&idle, BOARD).is_some(), "{idle} of {people}");
        }
        check_writings(&studio.notes.writings, "panes");
    }
}

#[test]
fn the_scoreboard_says_which_bomber_is_yours() {
    let mut studio = in_rooms(8, "");
    doom_all_but(&mut studio, 3);
    studio.until_pause(PauseKind::Scoreboard);
    assert!(studio.shows("You"));
}
