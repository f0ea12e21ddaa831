//! Each limit holds, and honest people fit within it.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::time::Duration;

use laberinto_net::limits::*;
use laberinto_net::protocol::{
    ClientMessage, Code, Command, Ping, Progress, Refusal, Request,
    ServerMessage,
};
use laberinto_net::{Config, TICK};
use laberinto_rules::board::Direction::{Left, Right};

use crate::simulation::setups::{battle, on_level};
use crate::simulation::{Noticed, Screen, Way, World, seconds};
use crate::support::*;

/// Eight cells from which nobody can get out, for longer than any match.
const EIGHT_CELLS: &str = "time = 99999

#################
#P#P#P#P#P#P#P#P#
#################";

/// Opens a connection from each of `addresses`. Returns how many are open then.
fn connect(
    world: &mut World,
    addresses: impl Iterator<Item = IpAddr>,
) -> usize {
    let now = world.now;
    addresses.for_each(|address| _ = world.hub().connect(address, now));
    world.run(TICK);
    world.hub().load().connections
}

/// How many inputs `peer` has been sent.
fn inputs_received(peer: &mut Peer) -> usize {
    peer.read();
    let count = |message: &ServerMessage| match message {
        ServerMessage::Ticks(ticks) => ticks.inputs.len(),
        _ => 0,
    };
    peer.received.iter().map(count).sum()
}

#[test]
fn a_classroom_of_forty_behind_one_address_fits() {
    let mut world = room(battle(2, ""), &[1]);
    // Each opens a room of his own, mistypes the teacher's code twice, and then
    // joins. In the match, the classroom's router drops them all.
    let wrong = Request::Join(Code::parse("A000000").unwrap());
    for _ in 0..40 {
        Peer::asking(&mut world, Request::Open(corridors()));
        Peer::asking(&mut world, wrong.clone());
        Peer::asking(&mut world, wrong.clone());
        world.join(1);
    }
    settle(&mut world);
    command(&mut world, 0, Command::Start);
    let noticed = Noticed { by_client: true, by_server: false };
    world.devices.iter().for_each(|device| device.line.cut(noticed));
    world.run(seconds(1));
    assert!(world.devices.iter().all(|device| device.is_connected()));
    assert_eq!(world[0].client.roster().members.len(), 41);
    let is_expected =
        |it: &Refusal| matches!(it, Refusal::NoSuchRoom | Refusal::Replaced);
    assert!(world.refusals().iter().all(is_expected));
}

#[test]
fn a_room_has_a_limit_of_members() {
    let mut world = room(corridors(), &[1]);
    for _ in 1..MAX_MEMBERS {
        assert_eq!(Peer::guest(&mut world).refusal(), None);
    }
    assert_eq!(Peer::guest(&mut world).refusal(), Some(Refusal::RoomFull));
    settle(&mut world);
    assert_eq!(world[0].client.roster().members.len(), MAX_MEMBERS);
}

#[test]
fn a_server_has_a_limit_of_rooms() {
    let mut config = Config::default();
    config.max_rooms = 1;
    let mut world = room_on(config, corridors(), &[1]);
    let open =
        |it: &mut World| Peer::asking(it, Request::Open(corridors())).refusal();
    assert_eq!(open(&mut world), Some(Refusal::ServerFull));
    command(&mut world, 0, Command::Leave);
    assert_eq!(open(&mut world), None);
}

#[test]
fn an_address_has_a_limit_of_rooms_that_spares_other_addresses() {
    let mut world = room(corridors(), &[1]);
    let open =
        |it: &mut World| Peer::asking(it, Request::Open(corridors())).refusal();
    (1..MAX_ROOMS_PER_ADDRESS).for_each(|_| assert_eq!(open(&mut world), None));
    assert_eq!(open(&mut world), Some(Refusal::AddressLimit));
    command(&mut world, 0, Command::Leave);
    assert_eq!(open(&mut world), None);
    world.address = Ipv4Addr::new(192, 0, 2, 2).into();
    assert_eq!(open(&mut world), None);
}

#[test]
fn an_address_or_an_ipv6_network_has_a_limit_of_connections() {
    let plain = Ipv4Addr::new(192, 0, 2, 1);
    let same = [plain.into(), plain.to_ipv6_mapped().into()];
    let network =
        |host| Ipv6Addr::new(0x2001, 0xdb8, 0, 0, host, 0, 0, 1).into();
    let mut world = World::new(Config::default(), 1);
    let count = connect(&mut world, same.into_iter().cycle().take(200));
    assert_eq!(count, MAX_CONNECTIONS_PER_ADDRESS);
    assert_eq!(connect(&mut world, (0..200).map(network)), 2 * count);
    assert!(world.refusals().iter().all(|&it| it == Refusal::AddressLimit));
}

#[test]
fn an_address_may_not_connect_too_often() {
    let mut world = World::new(Config::default(), 1);
    let address = world.address;
    for _ in 0..=CONNECTION_BURST {
        let id = world.hub().connect(address, Duration::ZERO);
        world.hub().disconnect(id, Duration::ZERO);
    }
    world.run(seconds(1));
    assert_eq!(world.refusals(), [Refusal::AddressLimit]);
    let count = connect(&mut world, std::iter::repeat_n(address, 99));
    assert_eq!(count, CONNECTIONS_PER_SECOND as usize);
}

#[test]
fn a_server_has_a_limit_of_connections() {
    let mut world = World::new(Config::default(), 1);
    let addresses =
        (0..=MAX_CONNECTIONS as u32).map(|it| Ipv4Addr::from(it).into());
    assert_eq!(connect(&mut world, addresses), MAX_CONNECTIONS);
    assert_eq!(world.refusals(), [Refusal::ServerFull]);
}

#[test]
fn a_server_remembers_only_so_many_addresses_and_only_for_a_while() {
    let mut world = World::new(Config::default(), 1);
    for number in 0..=4 * MAX_CONNECTIONS as u32 {
        let id =
            world.hub().connect(Ipv4Addr::from(number).into(), Duration::ZERO);
        world.hub().disconnect(id, Duration::ZERO);
    }
    world.run(seconds(1));
    assert_eq!(world.refusals(), [Refusal::ServerFull]);
    assert_eq!(
        Peer::asking(&mut world, Request::Open(corridors())).refusal(),
        None
    );
}

#[test]
fn guessing_codes_is_throttled_but_a_member_can_still_come_back() {
    let mut world = room(corridors(), &[1]);
    let wrong = Request::Join(Code::parse("A000000").unwrap());
    for _ in 0..WRONG_TRY_BURST {
        let refusal = Peer::asking(&mut world, wrong.clone()).refusal();
        assert_eq!(refusal, Some(Refusal::NoSuchRoom));
    }
    assert_eq!(Peer::guest(&mut world).refusal(), Some(Refusal::TooManyTries));
    world[0].reload();
    settle(&mut world);
    assert!(world[0].is_connected());
    world.run(seconds(1));
    assert_eq!(Peer::guest(&mut world).refusal(), None);
}

#[test]
fn the_busiest_player_is_not_refused_after_the_longest_stall() {
    for stall in [4, 14] {
        let mut world = room(corridors(), &[1, 1]);
        start(&mut world);
        world[1].line.stall(&[Way::Up], seconds(stall));
        for direction in [Left, Right].repeat(600) {
            hold(&mut world, 1, direction);
            world.run(TICK);
        }
        assert!(world[1].is_connected(), "{:?}", world[1].client.status());
        assert!(!world.refusals().contains(&Refusal::TooFrequent));
    }
}

#[test]
fn a_long_match_is_sent_only_as_fast_as_it_is_read() {
    let mut world = room(on_level("battle", EIGHT_CELLS, ""), &[8]);
    start(&mut world);
    world[0].screen = Screen::Hidden;
    world.run(seconds(400));
    let mut peer = Peer::guest(&mut world);
    world.run(seconds(1));
    let count = inputs_received(&mut peer);
    let most = MAX_UNACKNOWLEDGED_BYTES + MAX_LARGE_MESSAGE_BYTES;
    assert!((MAX_UNACKNOWLEDGED_BYTES..most).contains(&count));
    let progress = Progress { number: 1, ticks: count as u32 / 8 };
    peer.send(
        &mut world,
        &ClientMessage::Ping(Ping { progress, ..Ping::default() }),
    );
    world.run(seconds(1));
    assert!(inputs_received(&mut peer) > 400 * 60 * 8);
}

#[test]
fn a_match_is_ended_after_three_hours() {
    let cells = on_level("battle", "time = 99999\n\n#####\n#P#P#\n#####", "");
    let mut world = World::new(Config::default(), 1);
    let mut host = Peer::asking(&mut world, Request::Open(cells));
    host.send(&mut world, &ClientMessage::Command(Command::SetPeople(2)));
    host.send(&mut world, &ClientMessage::Command(Command::Start));
    for second in 0..=MAX_MATCH_TICKS / 60 {
        host.send(&mut world, &ping(second.into()));
        world.run(seconds(1));
    }
    let end = laberinto_net::Event::MatchEnded(1, MAX_MATCH_TICKS);
    assert_eq!(world.log.last(), Some(&end));
}
