//! How a room runs its matches.

use std::collections::BTreeSet;

use laberinto_net::protocol::{Command, PackedInput, Settings};
use laberinto_net::{Event, TICK};
use laberinto_rules::board::Direction::{Left, Right};
use laberinto_rules::{Button, Input, Outcome};

use crate::simulation::setups::{self, SHORT_ADVENTURE, battle, on_level};
use crate::simulation::steady::in_corridors;
use crate::simulation::{Hands, Quality, Screen, Way, World, millis, seconds};
use crate::support::*;

/// An arena on which two bots never finish a round.
const THREE_CELLS: &str = "time = 999\n\n#######\n#P#P#P#\n#######";

/// Makes the people of `device` lay a bomb, and stand on it.
pub(crate) fn lay_bomb(world: &mut World, device: usize) {
    world[device].hands = Hands::Holding(Input::NONE.pressing(Button::Bomb));
}

/// How many bombs the server has had from the first of two seats.
fn bombs_laid(world: &World) -> usize {
    let log = &world[1].line.0.borrow().tap.log;
    let presses = |it: &&PackedInput| it.unpack().presses(Button::Bomb);
    log.iter().step_by(2).filter(presses).count()
}

/// How many ticks the server closes in the next second.
fn ticks_in_a_second(world: &mut World) -> u32 {
    let before = world[0].timeline().confirmed_ticks();
    world.run(TICK * 60);
    world[0].timeline().confirmed_ticks() - before
}

#[test]
fn two_people_on_one_device_steer_their_own_seats_and_no_other() {
    let mut world = room(battle(2, ""), &[1, 2]);
    start(&mut world);
    world[1].hands = Hands::mashing(1, u32::MAX);
    world.run(seconds(3));
    let log = world[0].line.0.borrow().tap.log.clone();
    let of = |seat| Vec::from_iter(log.iter().skip(seat).step_by(3));
    let is_idle = |seat| of(seat).iter().all(|it| it.unpack() == Input::NONE);
    assert!(is_idle(0) && !is_idle(1) && !is_idle(2) && of(1) != of(2));
}

#[test]
fn a_spectator_who_comes_late_catches_up_and_sees_the_end() {
    let mut world = room(corridors(), &[1, 1]);
    start(&mut world);
    world.run(seconds(20));
    join(&mut world, 0);
    let ticks = |device: usize| world[device].timeline().confirmed_ticks();
    assert!(ticks(0).abs_diff(ticks(2)) < 3);
    lay_bomb(&mut world, 1);
    world.run_until(seconds(12), |world| world[2].has_finished(1));
    assert_eq!(world[2].timeline().shown().status().outcome, Outcome::Won);
    assert_eq!(world[2].referee.predictions, 0);
}

#[test]
fn a_rematch_needs_no_rejoining_and_seats_those_who_came_since() {
    let mut world = room(battle(2, ""), &[1, 1]);
    start(&mut world);
    join(&mut world, 1);
    command(&mut world, 2, Command::SetReady(true));
    command(&mut world, 0, Command::Stop);
    assert!(world.devices.iter().all(|device| device.has_finished(1)));
    for device in [0, 1] {
        command(&mut world, device, Command::SetReady(true));
    }
    let start = world[2].timeline().start();
    assert_eq!((start.number, start.owner_of(2)), (2, Some(id(&world, 2))));
}

#[test]
fn marks_that_are_set_during_a_match_do_not_start_the_next() {
    let mut world = room(corridors(), &[1, 1]);
    start(&mut world);
    for device in [0, 1] {
        command(&mut world, device, Command::SetReady(true));
    }
    command(&mut world, 0, Command::Stop);
    assert!(world[1].has_finished(1) && !world[0].member().is_ready);
}

#[test]
fn random_arenas_and_seeds_differ_from_one_match_to_the_next() {
    let (has_random_stage, has_random_seed) = (true, true);
    let settings =
        Settings { has_random_stage, has_random_seed, ..battle(2, "") };
    let mut world = room(settings, &[6]);
    let (mut last, mut seeds) = (0, BTreeSet::new());
    for _ in 0..12 {
        command(&mut world, 0, Command::Start);
        command(&mut world, 0, Command::Stop);
        let session = world[0].timeline().shown();
        assert_eq!(session.seats().len(), 6);
        assert!(
            session.setup().stage != last && seeds.insert(session.setup().seed)
        );
        last = session.setup().stage;
    }
}

#[test]
fn an_adventure_on_a_level_file_is_played_to_its_end() {
    let mut world = room(on_level("adventure", SHORT_ADVENTURE, ""), &[1, 1]);
    start(&mut world);
    world.run_until(seconds(40), |world| world[1].has_finished(1));
    assert!(world[1].timeline().shown().has_ended());
}

#[test]
fn the_next_adventure_starts_at_the_stage_that_the_last_one_reached() {
    let setup =
        setups::setup("adventure", "difficulty=easy", None).with_players(2);
    let mut world =
        room(Settings::new(setups::mode("adventure"), &setup), &[0]);
    start(&mut world);
    world.run_until(seconds(200), |world| {
        world[0].timeline().confirmed().status().stage == 2
    });
    command(&mut world, 0, Command::Stop);
    command(&mut world, 0, Command::Start);
    assert_eq!(world[0].timeline().shown().setup().stage, 2);
}

#[test]
fn a_late_press_counts_once_and_a_very_late_one_not_at_all() {
    for (stall, bombs) in [(300, 1), (2500, 0)] {
        let mut world = in_corridors(Quality::new(40, 0), 1);
        // He lays a bomb while the server cannot hear him.
        world[0].line.stall(&[Way::Up], millis(stall));
        lay_bomb(&mut world, 0);
        world.run(millis(stall - 10));
        let by_the_bot = bombs_laid(&world);
        world.run(seconds(1));
        assert_eq!(bombs_laid(&world) - by_the_bot, bombs);
    }
}

#[test]
fn a_direction_stays_held_while_no_message_comes() {
    let mut world = in_corridors(Quality::new(40, 0), 1);
    hold(&mut world, 1, Left);
    settle(&mut world);
    world[1].line.stall(&[Way::Up], seconds(1));
    hold(&mut world, 1, Right);
    world.run(millis(900));
    let input = world[0].timeline().confirmed().last_inputs()[1];
    assert_eq!(input, Input::NONE.holding(Left));
    settle(&mut world);
    assert_eq!(facing(&world, 1), Right);
}

#[test]
fn a_pause_is_skipped_only_when_every_player_who_is_present_asks() {
    let settings = on_level("adventure", SHORT_ADVENTURE, "");
    let mut world = room(settings, &[1, 1, 1, 0]);
    world[2].screen = Screen::Hidden;
    command(&mut world, 0, Command::Start);
    let is_paused =
        |world: &World| world[0].timeline().confirmed().pause().is_some();
    for device in [0, 3, 0] {
        command(&mut world, device, Command::Skip);
    }
    assert!(is_paused(&world));
    command(&mut world, 1, Command::Skip);
    assert!(!is_paused(&world));
}

#[test]
fn bots_hurry_once_the_people_are_out_with_no_more_messages() {
    let mut world = room(on_level("battle", THREE_CELLS, ""), &[1]);
    start(&mut world);
    assert_eq!(ticks_in_a_second(&mut world), 60);
    lay_bomb(&mut world, 0);
    world.run(seconds(6));
    let messages = |world: &World| world[0].line.0.borrow().tap.down.messages;
    let before = messages(&world);
    assert_eq!(ticks_in_a_second(&mut world), 240);
    assert!(messages(&world) - before < 70);
}

#[test]
fn bots_wait_for_a_player_who_is_away_and_not_for_one_who_has_left() {
    let mut world = room(on_level("battle", THREE_CELLS, ""), &[1, 1]);
    start(&mut world);
    world[1].screen = Screen::Hidden;
    lay_bomb(&mut world, 0);
    world.run(seconds(6));
    assert_eq!(ticks_in_a_second(&mut world), 60);
    command(&mut world, 1, Command::Leave);
    assert_eq!(ticks_in_a_second(&mut world), 240);
}

#[test]
fn a_stalled_spectator_changes_nothing_that_the_players_get() {
    let seen = |stall| {
        let mut world = room(corridors(), &[1, 1, 0]);
        start(&mut world);
        world[1].hands = Hands::mashing(1, u32::MAX);
        world[2].line.stall(&[Way::Up, Way::Down], stall);
        let look = |_| {
            world.run(TICK);
            let timeline = world[0].timeline();
            (timeline.confirmed_ticks(), timeline.shown().checksum())
        };
        (0..1200).map(look).collect::<Vec<_>>()
    };
    assert!(seen(seconds(0)) == seen(seconds(60)));
}

#[test]
fn a_stalled_player_does_not_slow_the_others() {
    let mut world = room(corridors(), &[1, 1]);
    start(&mut world);
    world[1].line.stall(&[Way::Up, Way::Down], seconds(60));
    for _ in 0..4 {
        assert_eq!(ticks_in_a_second(&mut world), 60);
    }
}

#[test]
fn the_log_counts_rooms_and_matches() {
    let mut world = room(corridors(), &[1]);
    start(&mut world);
    command(&mut world, 0, Command::Stop);
    let ticks = world[0].timeline().confirmed_ticks();
    command(&mut world, 0, Command::Leave);
    use Event::*;
    assert_eq!(
        world.log,
        [RoomOpened(1), MatchStarted(1), MatchEnded(1, ticks), RoomClosed(1)]
    );
}
