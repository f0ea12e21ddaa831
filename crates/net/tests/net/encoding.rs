//! The bytes of the protocol, which must not change within a version.

use std::fmt::Debug;

use laberinto_bots::Strength;
use laberinto_net::limits::MAX_INPUTS_PER_MESSAGE;
use laberinto_net::protocol::*;
use laberinto_net::{Config, Status};
use laberinto_rules::board::Direction;
use laberinto_rules::{Button, Input};

use crate::client::client_that_gets;
use crate::simulation::World;
use crate::simulation::setups::{mode, setup};
use crate::support::{Peer, comeback, hello, refused};

/// The messages of version 1, one on each line, in hexadecimal.
const VERSION_1: &str = include_str!("../fixtures/protocol-1.txt");

fn name() -> Name {
    "Iñés".to_owned().into()
}

fn settings() -> Settings {
    let setup =
        setup("battle", "wins=2 teams=1,2", Some("name = Duel\n\nP* P"))
            .seeded(300)
            .with_players(2)
            .with_cast(vec![5, 0]);
    Settings {
        strengths: vec![Strength::Weak, Strength::Fair, Strength::Strong],
        has_random_seed: true,
        ..Settings::new(mode("battle"), &setup)
    }
}

/// Every input that a player can give online.
fn inputs() -> Vec<Input> {
    use Direction::{Down, Left, Right, Up};
    let mut inputs = vec![Input::NONE];
    for newer in [Up, Left, Down, Right] {
        let older = [Up, Left, Down, Right].map(|it| Input::NONE.holding(it));
        inputs.extend(older.map(|input| input.holding(newer)));
    }
    for button in [Button::Bomb, Button::Detonate] {
        inputs.extend(inputs.clone().iter().map(|it| it.pressing(button)));
    }
    inputs
}

/// Every kind of message from a client.
pub(crate) fn client_messages() -> Vec<ClientMessage> {
    use Command::*;
    let code = Code::parse("A7K2M9Q").unwrap();
    let progress = Progress { number: 1, ticks: 200 };
    let mut messages = vec![
        hello(Request::Open(settings())),
        hello(Request::Join(code)),
        hello(comeback(code, Token(u128::MAX / 3))),
        ClientMessage::Ping(Ping {
            sent: 70_000,
            answered: 69_840,
            progress,
            round_trip: 150,
            is_present: true,
        }),
        ClientMessage::Inputs {
            number: 1,
            tick: 210,
            inputs: vec![(0, PackedInput::new(inputs()[20]))],
        },
        ClientMessage::Resend,
        ClientMessage::Configure(settings()),
    ];
    let commands = [
        SetName(name()),
        SetPeople(2),
        SetReady(true),
        NextCharacter { seat: 1, is_forwards: false },
        NextTeam { seat: 0, is_forwards: true },
        Skip,
        Leave,
        Lock(true),
        Remove(MemberId(2)),
        Start,
        Stop,
    ];
    let emotes = laberinto_net::protocol::Emote::ALL.map(Command::Emote);
    let commands = commands.into_iter().chain(emotes);
    messages.extend(commands.map(ClientMessage::Command));
    messages
}

/// Every kind of message from a server. The refusals are last.
pub(crate) fn server_messages() -> Vec<ServerMessage> {
    use Refusal::*;
    let (id, code) = (MemberId(1), Code::parse("A7K2M9Q").unwrap());
    let member = Member {
        id,
        name: name(),
        people: 2,
        is_ready: true,
        is_away: false,
        round_trip: 150,
    };
    let place = Place { owner: Some(id), character: 5, team: Some(2) };
    let mut messages = vec![
        ServerMessage::Welcome { code, member: id, token: Token(1 << 100) },
        ServerMessage::Settings(settings()),
        ServerMessage::Roster(Roster {
            members: vec![member],
            host: id,
            places: vec![place, Place { owner: None, team: None, ..place }],
            stage: 3,
            is_locked: false,
            is_playing: true,
        }),
        ServerMessage::Match(MatchStart {
            number: 1,
            setup: settings().setup,
            owners: vec![Some((id, name())), None],
        }),
        ServerMessage::Pong(Pong { sent: 70_000, clock: Some((1, -300)) }),
        ServerMessage::Ticks(Ticks {
            inputs: inputs().into_iter().map(PackedInput::new).collect(),
            checksum: Some(u64::MAX / 5),
            is_last: false,
        }),
        ServerMessage::Emote(id, Emote::Again),
    ];
    let refusals = [
        OtherVersion(Versions { protocol: 7, rules: 9 }),
        TooLarge,
        Malformed,
        TooFrequent,
        NotYourSeat,
        NotHost,
        BadSettings,
        LevelTooLarge,
        NoSuchRoom,
        WrongToken,
        TooManyTries,
        AddressLimit,
        ServerFull,
        RoomFull,
        Locked,
        Removed,
        Replaced,
        Silent,
        NotReading,
        Idle,
        ShuttingDown,
        HostLeft,
        ForeignOrigin,
    ];
    messages.extend(refusals.map(ServerMessage::Refused));
    messages
}

/// The line of the fixture for a `message` that has these `bytes`.
fn line(message: &impl Debug, bytes: &[u8]) -> String {
    let label = format!("{message:?}");
    let words = label.split(|it: char| !it.is_alphabetic());
    let label: Vec<_> = words.filter(|it| !it.is_empty()).take(2).collect();
    let hex: String = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    format!("{hex} {}", label.join(" "))
}

/// If this fails, undo the change. Or else raise `VERSION`, and add a fixture.
#[test]
fn the_messages_of_version_1_keep_their_bytes() {
    assert_eq!(VERSION, 1);
    let mut lines = Vec::new();
    for mut message in client_messages() {
        assert_eq!(
            ClientMessage::decode(&message.encode()),
            Ok(message.clone())
        );
        if let ClientMessage::Hello(hello) = &mut message {
            // A new version of the rules needs no new protocol.
            hello.versions.rules = 1;
        }
        lines.push(line(&message, &message.encode()));
    }
    for message in server_messages() {
        assert_eq!(
            ServerMessage::decode(&message.encode()),
            Ok(message.clone())
        );
        lines.push(line(&message, &message.encode()));
    }
    let bytes = |line: &str| line.split(' ').next().unwrap().to_owned();
    assert_eq!(lines.len(), VERSION_1.lines().count());
    for (line, frozen) in lines.iter().zip(VERSION_1.lines()) {
        assert_eq!(bytes(line), bytes(frozen), "{frozen}");
    }
}

/// A message of `count` inputs, in which one of eight players turns each tick.
fn many_ticks(count: usize) -> ServerMessage {
    let all = inputs();
    let input = |at: usize| all[(at % 8 + (at + at % 8 * 8) / 64) % all.len()];
    let inputs = (0..count).map(input).map(PackedInput::new).collect();
    ServerMessage::Ticks(Ticks { inputs, checksum: None, is_last: false })
}

#[test]
fn the_inputs_of_many_ticks_are_compressed_and_arrive_whole() {
    let message = many_ticks(MAX_INPUTS_PER_MESSAGE);
    let bytes = message.encode();
    assert!(bytes.len() < MAX_INPUTS_PER_MESSAGE / 4);
    assert_eq!(ServerMessage::decode(&bytes), Ok(message));
}

#[test]
fn compressed_inputs_of_version_1_are_plain_deflate() {
    // Python's zlib made these from 600 zeros.
    let deflated = [99, 96, 24, 5, 163, 128, 250, 0, 0];
    let bytes =
        [&[5, 1, deflated.len() as u8], &deflated[..], &[0, 0]].concat();
    let inputs = vec![PackedInput::default(); 600];
    let ticks = Ticks { inputs, checksum: None, is_last: false };
    assert_eq!(ServerMessage::decode(&bytes), Ok(ServerMessage::Ticks(ticks)));
}

#[test]
fn a_small_message_cannot_expand_to_more_inputs_than_the_limit() {
    let bytes = many_ticks(MAX_INPUTS_PER_MESSAGE + 1).encode();
    assert_eq!(ServerMessage::decode(&bytes), Err(Refusal::Malformed));
}

#[test]
fn every_input_survives_packing() {
    for input in inputs() {
        assert_eq!(PackedInput::new(input).unpack(), input);
    }
}

#[test]
fn a_server_tells_a_client_of_any_other_version_its_own() {
    let rules = Versions::OWN.rules as u8;
    // What follows the versions may be anything, and of any length.
    for (start, rest) in
        [([0, 2, rules], 0), ([0, 0, rules], 9), ([0, 1, 99], 99_999)]
    {
        let mut world = World::new(Config::default(), 1);
        let mut peer = Peer::new(&mut world);
        peer.send_bytes(&mut world, [&start[..], &vec![0xff; rest]].concat());
        assert_eq!(peer.refusal(), Some(Refusal::OtherVersion(Versions::OWN)));
        assert_eq!(peer.received[0].encode(), [0, 0, 1, rules]);
    }
}

#[test]
fn a_hello_with_a_padded_first_byte_has_its_versions_checked_too() {
    let refusal = ClientMessage::decode(&[0x80, 0, 127, 0, 0, 0, 1, 1]);
    assert_eq!(refusal, Err(Refusal::OtherVersion(Versions::OWN)));
}

#[test]
fn a_client_learns_whether_a_server_of_another_version_is_newer() {
    for (protocol, rules, is_newer) in
        [(2, 1, true), (1, 99, true), (0, 99, false), (1, 0, false)]
    {
        let client = client_that_gets(vec![vec![0, 0, protocol, rules]]);
        let versions =
            Versions { protocol: protocol.into(), rules: rules.into() };
        let status: &Status = client.status();
        assert_eq!(*status, refused(Refusal::OtherVersion(versions)));
        assert_eq!(versions.is_newer(), is_newer);
    }
}

#[test]
fn a_name_stays_short_and_printable_whatever_is_sent() {
    for (sent, kept) in [
        ("  Ana\n\u{1b}[2J ", "Ana[2J"),
        ("\u{200b} \u{202e}Ana", "Ana"),
        ("Maximiliano del Sol", "Maximiliano"),
        ("<b>Ana</b>", "<b>Ana</b>"),
        ("\0\t", ""),
    ] {
        let bytes = [&[5, 0, sent.len() as u8], sent.as_bytes()].concat();
        let Ok(ClientMessage::Command(Command::SetName(name))) =
            ClientMessage::decode(&bytes)
        else {
            panic!("{sent:?} is not read as a name");
        };
        assert_eq!(name.as_str(), kept);
    }
}
