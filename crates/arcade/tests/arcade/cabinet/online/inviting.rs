//! A room's link is copied by its host, and pasted by a friend.

use laberinto_arcade::Request;

use super::{Party, game};
use crate::support::SECOND;

#[test]
fn a_room_copies_its_link_and_says_if_it_could_not() {
    let mut party = Party::new(game("battle", ""), &["Ana"]);
    let link = party.lan.link().to_string();
    let host = &mut party.members[0];
    host.tap("c");
    assert_eq!(host.take_requests(), [Request::Copy(link)]);
    host.report_copy(false);
    assert!(host.shows("The clipboard cannot be used here."));
}

#[test]
fn a_message_with_a_link_is_pasted_on_the_menu_or_in_the_dialogue() {
    let mut party = Party::new(game("battle", ""), &["Ana"]);
    let message = format!("¡Ven a jugar!\n{}\nAna", party.lan.link());
    party.switch_on("Eva", None).paste(&message);
    party.wait(SECOND);
    assert_eq!(party.places()[1], "Join online");
    assert_eq!(party.lan.connections.get(), 1, "she has not agreed yet");
    party.tap(1, "enter");

    let friend = party.switch_on("Luis", None);
    friend.tap("down right right enter");
    friend.click_words("Paste");
    assert_eq!(friend.take_requests(), [Request::Paste]);
    friend.paste(&message);
    friend.tap("enter");
    party.wait(SECOND);
    assert_eq!(party.places(), ["Online room"; 3]);
}

#[test]
fn the_dialogue_for_joining_says_how_to_open_a_room() {
    let mut party = Party::new(game("battle", ""), &["Ana"]);
    let friend = party.switch_on("Eva", None);
    friend.tap("down right right enter");
    assert!(friend.says("To open a room, choose Bomberman"));
}
