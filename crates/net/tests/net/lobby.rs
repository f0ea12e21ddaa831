//! What the members of a room choose before a match.

use laberinto_net::News;
use laberinto_net::limits::EMOTE_INTERVAL;
use laberinto_net::protocol::{Command, Emote};

use crate::simulation::setups::{SHORT_ADVENTURE, battle, on_level};
use crate::simulation::{Quality, Screen, World, bombers, seconds};
use crate::support::*;

fn characters(world: &World) -> Vec<u8> {
    world[0].client.roster().places.iter().map(|it| it.character).collect()
}

fn teams(world: &World) -> Vec<u8> {
    world[0].client.roster().places.iter().flat_map(|it| it.team).collect()
}

fn is_playing(world: &World) -> bool {
    world[0].client.roster().is_playing
}

#[test]
fn people_take_the_places_of_bots_in_the_order_in_which_they_came() {
    let world = room(battle(4, ""), &[1, 0, 2]);
    assert_eq!(seating(&world), [Some(0), Some(2), Some(2), None]);
    assert!(world[0].client.is_host() && !world[1].client.is_host());
    assert_eq!(world[2].client.settings(), Some(&battle(4, "")));
}

#[test]
fn a_new_name_is_shown_to_all_and_goes_into_the_match() {
    let mut world = room(corridors(), &[1, 1]);
    command(&mut world, 1, Command::SetName("Íñigo".to_owned().into()));
    assert_eq!(world[0].client.roster().members[1].name.as_str(), "Íñigo");
    start(&mut world);
    let owner = world[0].timeline().start().owners[1].clone().unwrap();
    assert_eq!(owner.1.as_str(), "Íñigo");
}

#[test]
fn the_roster_shows_each_members_round_trip() {
    let mut world = room(corridors(), &[1]);
    world.quality = Quality::new(200, 0);
    world.join(1);
    world.run(seconds(6));
    let members = &world[0].client.roster().members;
    assert!(members[0].round_trip < 20);
    assert!((200..220).contains(&members[1].round_trip));
}

#[test]
fn a_player_takes_a_bots_character_and_never_another_persons() {
    let mut world = room(battle(3, ""), &[1, 1]);
    let next = |seat, is_forwards| Command::NextCharacter { seat, is_forwards };
    command(&mut world, 0, next(0, true));
    assert_eq!(characters(&world), [2, 1, 0]);
    command(&mut world, 1, next(1, false));
    command(&mut world, 1, next(1, false));
    assert_eq!(characters(&world), [2, 7, 1]);
    start(&mut world);
    let cast =
        bombers(world[1].timeline().shown()).iter().map(|it| it.character);
    assert_eq!(Vec::from_iter(cast), [2, 7, 1]);
}

#[test]
fn only_the_host_changes_a_player_who_is_not_his_own() {
    let mut world = room(battle(3, "teams=1,2,3"), &[1, 1]);
    let is_forwards = true;
    for seat in [0, 2, 255] {
        command(&mut world, 1, Command::NextCharacter { seat, is_forwards });
        command(&mut world, 1, Command::NextTeam { seat, is_forwards });
    }
    assert_eq!(
        (characters(&world), teams(&world)),
        (vec![0, 1, 2], vec![1, 2, 3])
    );
    assert!(world[1].is_connected());
    command(&mut world, 0, Command::NextTeam { seat: 1, is_forwards });
    assert_eq!(teams(&world), [1, 3, 3]);
}

#[test]
fn the_players_are_never_all_in_one_team() {
    let mut world = room(battle(2, "teams=1,2"), &[1, 1, 1]);
    assert_eq!(teams(&world), [1, 2, 1]);
    command(&mut world, 1, Command::NextTeam { seat: 1, is_forwards: false });
    assert_eq!(teams(&world), [1, 4, 1]);
    command(&mut world, 1, Command::Leave);
    assert_eq!(teams(&world), [1, 2]);
    start(&mut world);
    let options = &world[2].timeline().shown().setup().options;
    assert_eq!(options.teams(), Some(vec![1, 2]));
}

#[test]
fn chosen_teams_outlast_a_change_of_the_other_options() {
    let mut world = room(battle(3, "teams=1,2"), &[1]);
    command(&mut world, 0, Command::NextTeam { seat: 2, is_forwards: true });
    for (options, kept) in [("teams=1,2 wins=1", &[1, 2, 2][..]), ("", &[])] {
        world[0].client.configure(battle(3, options)).unwrap();
        settle(&mut world);
        assert_eq!(teams(&world), kept);
    }
}

#[test]
fn a_person_keeps_his_character_when_another_leaves() {
    let mut world = room(battle(2, ""), &[1, 1, 1]);
    command(&mut world, 1, Command::Leave);
    assert_eq!(
        (seating(&world), characters(&world)),
        (vec![Some(0), Some(2)], vec![0, 2])
    );
}

#[test]
fn a_match_starts_when_the_host_and_all_players_are_ready() {
    let mut world = room(battle(2, ""), &[0, 1, 1, 0]);
    for device in [1, 2] {
        command(&mut world, device, Command::SetReady(true));
    }
    command(&mut world, 2, Command::SetReady(false));
    command(&mut world, 0, Command::SetReady(true));
    assert!(!is_playing(&world) && world[1].member().is_ready);
    command(&mut world, 2, Command::SetReady(true));
    assert!(is_playing(&world) && !world[1].member().is_ready);
}

#[test]
fn nobody_waits_for_a_guest_who_is_away() {
    let mut world = room(battle(2, ""), &[1, 1]);
    command(&mut world, 0, Command::SetReady(true));
    world[1].screen = Screen::Hidden;
    world.run_until(seconds(1), is_playing);
}

#[test]
fn a_match_starts_with_what_the_host_chose_just_before() {
    let mut world = room(battle(2, ""), &[1, 1]);
    for wins in 1..=5 {
        world[0].client.configure(battle(2, &format!("wins={wins}"))).unwrap();
        world.run(laberinto_net::TICK);
    }
    start(&mut world);
    let options = &world[1].timeline().shown().setup().options;
    assert_eq!(options.number("wins"), Some(5));
}

#[test]
fn more_people_move_the_match_to_an_arena_with_starts_for_them() {
    let mut world = room(battle(2, ""), &[4]);
    assert_eq!(world[0].client.roster().stage, 1);
    join(&mut world, 3);
    let stage = world[0].client.roster().stage;
    assert_ne!(stage, 1);
    start(&mut world);
    let session = world[1].timeline().shown();
    assert_eq!((session.setup().stage, session.seats().len()), (stage, 7));
}

#[test]
fn those_who_do_not_fit_watch_until_a_place_is_free() {
    let mut world = room(corridors(), &[0, 1, 1, 1]);
    assert_eq!(seating(&world), [Some(1), Some(2)]);
    command(&mut world, 1, Command::SetPeople(0));
    command(&mut world, 1, Command::SetPeople(255));
    assert_eq!(seating(&world), [Some(2), Some(3)]);
}

#[test]
fn a_battle_has_eight_places_and_an_adventure_four() {
    assert_eq!(seating(&room(battle(2, ""), &[5, 5])).len(), 8);
    let adventure = on_level("adventure", SHORT_ADVENTURE, "");
    assert_eq!(seating(&room(adventure, &[3, 3])).len(), 4);
}

#[test]
fn an_emote_reaches_everybody_unless_it_follows_the_last_too_soon() {
    let mut world = room(corridors(), &[1, 0]);
    command(&mut world, 1, Command::Emote(Emote::Hello));
    command(&mut world, 1, Command::Emote(Emote::Angry));
    world.run(EMOTE_INTERVAL);
    command(&mut world, 1, Command::Emote(Emote::Good));
    let shown =
        [Emote::Hello, Emote::Good].map(|it| News::Emote(id(&world, 1), it));
    assert!(world.devices.iter().all(|device| device.news[1..] == shown));
}
