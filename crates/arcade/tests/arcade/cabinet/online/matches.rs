//! An online match: steering, dropping out, coming back, and its end.

use std::time::Duration;

use laberinto_arcade::Storage;

use super::{CORRIDORS, Party, game};
use crate::support::SECOND;

fn duel() -> Party {
    Party::playing(game("battle", CORRIDORS), &["Ana", "Luis"])
}

/// The same, with a round trip of 250 ms.
fn distant_duel() -> Party {
    let mut party = Party::new(game("battle", CORRIDORS), &["Ana", "Luis"]);
    party.lan.delay.set(Duration::from_millis(125));
    party.start();
    party
}

#[test]
fn a_match_ends_with_one_replay_for_all_and_a_rematch_needs_no_rejoining() {
    let mut party = distant_duel();
    party.tap(1, "space");
    party.wait_for(0, "Match over");
    party.sees(1, "Ana");
    assert_eq!(party.replay(0), party.replay(1));
    party.tap(1, "enter");
    party.sees(0, "Ready to play again: 1 of 2");
    party.tap(0, "enter");
    party.wait(SECOND);
    assert_eq!(party.places(), ["Playing"; 2]);
    assert_eq!(party.lan.connections.get(), 2);
}

#[test]
fn an_own_move_shows_within_three_ticks_at_a_round_trip_of_250_ms() {
    let picture_after = |keys| {
        let mut party = distant_duel();
        party.members[1].hold(keys);
        party.wait(3);
        party.members[1].pixels()
    };
    assert!(picture_after("f9") == picture_after("f9"));
    assert!(picture_after("right") != picture_after("f9"));
}

#[test]
fn a_menu_pauses_nobody_and_its_keys_do_not_steer() {
    let mut party = duel();
    party.tap(1, "esc down down");
    party.members[1].hold("right");
    let before = party.members[0].game_tick();
    party.wait(SECOND);
    assert_eq!(party.members[0].game_tick() - before, u64::from(SECOND));
    assert_eq!(party.places(), ["Playing", "Menu"]);
    assert!(party.inputs(1)[1].trim_matches(char::is_numeric) == ".");
}

#[test]
fn each_of_the_six_digits_shows_its_emote_in_a_match() {
    let mut party = duel();
    let words = ["Hello", "Well", "Ha, ha", "Oops", "You will", "One more"];
    for (digit, words) in (1..).zip(words) {
        party.tap(1, &format!("{digit} f9 f9"));
        party.sees(0, &format!("Luis: {words}"));
    }
}

#[test]
fn two_people_at_one_keyboard_steer_a_seat_each() {
    let mut party = Party::new(game("battle", ""), &["Ana", "Luis"]);
    party.tap(1, "tab");
    party.sees(0, "Luis (2)");
    party.start();
    party.members[1].hold("up a");
    party.wait(SECOND);
    let inputs = party.inputs(0);
    assert!(inputs[1].contains('U') && !inputs[1].contains('L'), "{inputs:?}");
    assert!(inputs[2].contains('L') && !inputs[2].contains('U'), "{inputs:?}");
}

#[test]
fn a_player_who_reloads_gets_his_seat_back_from_the_bot() {
    let mut party = duel();
    let away = party.members.remove(1);
    party.wait(2 * SECOND);
    party.sees(0, "The CPU plays for Luis.");
    party.members.push(away);
    party.reload(1);
    party.wait(SECOND);
    party.sees(0, "Luis is back.");
    party.members[1].hold("up");
    party.wait(SECOND / 2);
    let inputs = party.inputs(0);
    assert!(
        inputs[1].trim_matches(char::is_numeric).ends_with('U'),
        "{inputs:?}"
    );
}

#[test]
fn a_bot_plays_for_a_hidden_tab_which_keeps_its_connection() {
    let mut party = duel();
    let mut hidden = party.members.remove(1);
    hidden.tick_unseen();
    party.wait(SECOND / 2);
    party.sees(0, "The CPU plays for Luis.");
    for _ in 0..20 {
        hidden.tick_unseen();
        party.wait(SECOND);
    }
    party.members.push(hidden);
    party.wait(SECOND);
    party.sees(0, "Luis is back.");
    assert_eq!(party.lan.connections.get(), 2);
}

#[test]
fn somebody_who_comes_late_watches_and_cannot_steer() {
    let mut party = duel();
    party.join("Eva");
    party.members[2].hold("right space");
    party.wait(SECOND);
    assert_eq!(party.places(), ["Playing"; 3]);
    party.sees(2, "You are watching.");
    assert!(!party.inputs(2).concat().contains(['R', 'b']));
}

#[test]
fn when_the_server_dies_everybody_is_told_and_keeps_the_replay() {
    let mut party = duel();
    party.lan.kill_server();
    party.wait(2);
    party.sees(1, "The connection was lost. Connecting again…");
    party.wait_for(1, "Disconnected");
    for member in 0..2 {
        party.sees(member, "The connection to the server was lost");
        party.sees(member, "The replay was saved");
        assert!(party.replay(member)["ticks"].as_u64() > Some(0));
        party.tap(member, "down enter");
        assert_eq!(party.members[member].place(), "Replay");
        party.members[member].shut_down();
        let saved = party.members[member].disk.read(LAST_BATTLE).unwrap();
        assert!(saved.is_some());
    }
}

/// The file of the last battle's replay.
const LAST_BATTLE: &str = "replays/last-bomberman-battle.replay";

#[test]
fn the_host_can_end_a_match_for_everybody() {
    let mut party = duel();
    party.tap(1, "esc");
    assert!(!party.members[1].shows("End the game"));
    party.tap(0, "esc down down down enter up enter");
    assert_eq!(party.places(), ["Online room"; 2]);
    party.sees(1, "The host ended the game.");
}

#[test]
fn a_match_that_is_ended_before_its_winner_is_named_returns_to_the_room() {
    let mut party = duel();
    party.tap(1, "space");
    party.tap(0, "esc down down down enter up");
    party.wait(SECOND);
    party.tap(0, "enter");
    assert_eq!(party.places(), ["Online room"; 2]);
}

#[test]
fn the_adventure_is_played_together_from_the_hosts_map() {
    let mut party = Party::new(game("adventure", ""), &["Ana", "Luis"]);
    party.tap(0, "up up up enter down right enter");
    party.sees(1, "Hard");
    party.tap(0, "down down down");
    party.start();
    // The stage's card is skipped once both have asked for that.
    party.tap(0, "enter");
    assert_eq!(party.members[0].game_tick(), 0);
    party.tap(1, "enter");
    assert_ne!(party.members[0].game_tick(), 0);
    let replay = party.replay(1);
    assert_eq!(
        (&replay["mode"], &replay["players"]),
        (&"adventure".into(), &2.into())
    );
    assert_eq!(replay["options"]["difficulty"], "hard");
}
