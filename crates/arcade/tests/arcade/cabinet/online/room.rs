//! The room between matches: the invitation, the people and the settings.

use laberinto_arcade::{App, Language, Storage};

use super::lan::{Lan, SERVER};
use super::{CORRIDORS, Disk, Party, game};
use crate::cabinet::hints::scenes::LOBBY;
use crate::layout::check_writings;
use crate::levels::level_file;
use crate::support::SECOND;

fn battle(names: &[&str]) -> Party {
    Party::new(game("battle", ""), names)
}

#[test]
fn no_connection_is_made_until_the_lobby_is_asked_to_play_online() {
    let lan = Lan::new();
    let mut visit = lan.device().launch(&Disk::new(), |_| {});
    visit.tap(&format!("{LOBBY} up up"));
    lan.wait(&mut [&mut visit], SECOND);
    assert_eq!(lan.connections.get(), 0);
    visit.tap("enter");
    lan.wait(&mut [&mut visit], SECOND);
    assert_eq!(visit.caption(), "Online room · Bomberman · Laberinto");
    assert!(visit.shows(&format!("{SERVER}?room={}", lan.link().code)));
    visit.tap("esc");
    assert_eq!(visit.place(), "Lobby");
}

#[test]
fn a_click_on_play_online_opens_a_room_from_the_lobby_and_from_the_map() {
    for keys in [LOBBY, "right enter right enter"] {
        let lan = Lan::new();
        let mut visit = lan.device().launch(&Disk::new(), |_| {});
        visit.tap(keys);
        visit.draw();
        let mut lines = visit.writings().iter();
        let button = lines.find(|line| line.text == "Play online").unwrap();
        let (x, y) = button.area.centre();
        App::click(&mut visit, x, y);
        lan.wait(&mut [&mut visit], SECOND);
        assert_eq!(visit.place(), "Online room", "{keys}");
    }
}

#[test]
fn an_arcade_with_no_network_does_not_offer_to_play_online() {
    let mut visit = Disk::new().menu();
    assert!(!visit.shows("Join online"));
    visit.tap(LOBBY);
    assert!(!visit.shows("Play online"));
}

#[test]
fn a_server_that_cannot_start_is_explained_in_the_lobby() {
    let lan = Lan::new();
    lan.kill_server();
    let mut visit = lan.device().launch(&Disk::new(), |_| {});
    visit.tap(&format!("{LOBBY} up up enter"));
    assert!(visit.place() == "Lobby" && visit.shows("The port is in use."));
}

#[test]
fn a_server_with_no_site_says_how_to_get_one_and_still_shows_its_link() {
    let lan = Lan::new();
    lan.warning.set(Some("online.no-site"));
    let mut visit = lan.device().launch(&Disk::new(), |_| {});
    visit.tap(&format!("{LOBBY} up up enter"));
    lan.wait(&mut [&mut visit], SECOND);
    let text = visit.lines().join(" ");
    assert!(text.contains("cargo xtask web") && text.contains("--site"));
    assert!(visit.shows(&lan.link().to_string()));
}

#[test]
fn a_typed_address_and_code_lead_to_the_room_and_a_mistake_is_explained() {
    let mut party = battle(&["Ana"]);
    let code = party.lan.link().code.to_string().to_lowercase();
    let guest = party.switch_on("Luis", None);
    guest.tap("down right right enter");
    guest.type_text("192.168.100.200:7420");
    guest.tap("enter");
    party.sees(1, "The link has no room code.");
    party.members[1].type_text(" A000000");
    party.tap(1, "enter");
    party.sees(1, "No room has that code.");
    party.tap(1, "esc enter");
    party.sees(1, "192.168.100.200:7420 A000000");
    party.members[1].type_text(&format!("192.168.100.200:7420 {code}"));
    party.tap(1, "enter");
    party.sees(0, "Luis joined.");
    party.sees(1, "Ana");
}

#[test]
fn a_new_name_reaches_the_others_as_plain_text_and_is_kept() {
    let mut party = battle(&["Ana", "Luis"]);
    party.tap(1, "down down enter");
    party.members[1].type_text("{$x} <b>");
    party.tap(1, "enter");
    party.sees(0, "{$x} <b>");
    party.members[1].shut_down();
    let saved = party.members[1].disk.read("options.json").unwrap().unwrap();
    assert!(String::from_utf8(saved).unwrap().contains("{$x} <b>"));
}

#[test]
fn a_match_waits_for_everybody_unless_the_host_starts_without_them() {
    let mut party = battle(&["Ana", "Luis", "Eva"]);
    party.tap(1, "enter");
    party.tap(0, "enter");
    party.wait(3 * SECOND);
    party.sees(0, "Waiting for Eva.");
    assert_eq!(party.places(), ["Online room"; 3]);
    // A match takes a player out of whatever he was doing.
    party.tap(2, "down down enter");
    party.tap(0, "enter");
    assert_eq!(party.places(), ["Playing"; 3]);
}

#[test]
fn no_match_starts_while_the_host_changes_the_settings() {
    let mut party = battle(&["Ana", "Luis"]);
    party.tap(0, "enter up up up enter");
    party.tap(1, "enter");
    assert_eq!(party.places(), ["Lobby", "Online room"]);
}

#[test]
fn the_hosts_arena_rules_and_teams_and_a_guests_character_are_played() {
    let mut party = battle(&["Ana", "Luis"]);
    party.tap(0, "up up up enter right up enter right down right esc enter");
    party.sees(1, "Tiles: Party");
    party.tap(1, "down right down right up up");
    // A later change of the settings keeps what the guest has chosen.
    party.tap(0, "enter down down right enter down down down");
    party.start();
    let replay = party.replay(1);
    assert_eq!(replay["stage"], 2);
    assert_eq!(replay["options"]["items"], "party");
    assert_eq!(replay["options"]["teams"], "1,2,2,2");
    assert_eq!(replay["cast"], serde_json::json!([0, 2, 1, 3]));
}

#[test]
fn a_level_that_the_host_opens_becomes_the_arena_but_not_a_guests() {
    let mut party = battle(&["Ana", "Luis"]);
    let level = format!("name = Two paths\n{CORRIDORS}");
    party.members[1].open(level_file(&level));
    party.sees(1, "Only the host can choose a level");
    party.members[0].open(level_file(&level));
    party.wait(SECOND);
    party.sees(1, "Two paths");
    let wall = "#".repeat(70);
    party.members[0]
        .open(level_file(&format!("{wall}\n#P P{}#\n{wall}", " ".repeat(65))));
    party.sees(0, "too large to play online");
    assert_eq!(party.places(), ["Online room"; 2]);
}

#[test]
fn an_emote_is_shown_to_everybody_for_a_moment() {
    let mut party = battle(&["Ana", "Luis"]);
    party.tap(1, "2");
    party.sees(0, "Luis: Well played!");
    party.wait(3 * SECOND);
    assert!(!party.members[0].shows("Luis: Well played!"));
}

#[test]
fn the_host_removes_a_guest_and_locks_the_room() {
    let mut party = battle(&["Ana", "Luis"]);
    party.tap(0, "up up enter up enter");
    party.sees(0, "Removes Luis, who can join again unless you lock the room.");
    party.tap(0, "enter");
    party.sees(1, "The host removed you from the room.");
    party.tap(0, "down right");
    party.join("Eva");
    party.sees(2, "The host has locked the room.");
    party.tap(0, "right");
    party.tap(2, "enter");
    assert_eq!(party.places(), ["People", "Disconnected", "Online room"]);
}

#[test]
fn when_the_host_leaves_a_guest_takes_over() {
    let mut party = battle(&["Ana", "Luis"]);
    party.tap(0, "esc up enter");
    party.sees(1, "Luis is the host now.");
    party.sees(1, "Change the game…");
    assert_eq!(party.members[0].device.token.get(), None);
}

#[test]
fn every_page_of_a_full_room_has_its_text_on_the_screen_and_apart() {
    let names = ["WWWWWWWWWWWW"; 10];
    for &language in Language::ALL {
        let mut party = Party::speaking(language, game("battle", ""), &names);
        party.wait(3 * SECOND);
        party.tap(0, "up up up enter up enter right esc enter");
        for (member, keys) in [
            (0, "f9"),
            (0, "up up enter"),
            (0, "esc down down enter"),
            (1, "enter"),
            (9, "f9"),
        ] {
            party.tap(member, keys);
            party.members[member].draw();
            check_writings(party.members[member].writings(), keys);
        }
    }
}
