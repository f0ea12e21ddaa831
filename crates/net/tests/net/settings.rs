//! The host's own arena, and settings that cannot be played.

use laberinto_net::Config;
use laberinto_net::limits::{MAX_LARGE_MESSAGE_BYTES, MAX_LEVEL_SIDE};
use laberinto_net::protocol::{
    ClientMessage, Command, GameSetup, Refusal, Request, Settings,
};
use laberinto_play::Mode;
use laberinto_rules::Setup;
use serde_json::{Value, json};

use crate::simulation::setups::{
    self, CORRIDORS, SHORT_ADVENTURE, battle, on_level,
};
use crate::simulation::{World, seconds};
use crate::support::*;

/// An open arena for eight with sides of so many cells, and a name of so many
/// bytes.
fn arena(side: usize, name: usize) -> Settings {
    let mut rows = vec![format!("#{}#", " ".repeat(side - 2)); side];
    rows[1].replace_range(1..16, "P P P P P P P P");
    let file = format!("name = {}\n\n{}", "x".repeat(name), rows.join("\n"));
    on_level("battle", &file, "teams=1,2")
}

/// `settings` with another `value` in a `field` of their setup.
fn forged(mut settings: Settings, field: &str, value: Value) -> Settings {
    let mut setup = serde_json::to_value(&settings.setup).unwrap();
    setup[field] = value;
    settings.setup = serde_json::from_value::<GameSetup>(setup).unwrap();
    settings
}

/// Why a server refuses to open a room with these `settings`.
fn refusal_of(settings: Settings) -> Option<Refusal> {
    let mut world = World::new(Config::default(), 1);
    Peer::asking(&mut world, Request::Open(settings)).refusal()
}

#[test]
fn the_guests_play_on_the_hosts_own_arena() {
    let mut world = room(battle(2, ""), &[1, 1]);
    world[0].client.configure(corridors()).unwrap();
    start(&mut world);
    let level = &world[1].timeline().shown().setup().level;
    assert_eq!(*level, setups::setup("battle", "", Some(CORRIDORS)).level);
}

#[test]
fn a_level_that_is_too_large_is_refused_before_it_is_sent() {
    for settings in
        [arena(MAX_LEVEL_SIDE + 1, 1), arena(20, MAX_LARGE_MESSAGE_BYTES)]
    {
        let mut world = room(corridors(), &[1]);
        let result = world[0].client.configure(settings.clone());
        assert_eq!(result, Err(Refusal::LevelTooLarge));
        world.host(settings, 1);
        settle(&mut world);
        assert_eq!(*world[1].client.status(), refused(Refusal::LevelTooLarge));
        assert_eq!(world.refusals(), []);
    }
    let refusal = refusal_of(arena(MAX_LEVEL_SIDE + 1, 1));
    assert_eq!(refusal, Some(Refusal::LevelTooLarge));
}

#[test]
fn the_largest_level_that_is_accepted_fits_in_every_message() {
    let lengths = Vec::from_iter(1..MAX_LARGE_MESSAGE_BYTES);
    let fits = |&name: &usize| arena(MAX_LEVEL_SIDE, name).setup.read().is_ok();
    let settings = arena(MAX_LEVEL_SIDE, lengths.partition_point(fits));
    let mut world = room(settings, &[1; 8]);
    for device in 0..8 {
        command(&mut world, device, Command::SetName("𝔸".repeat(12).into()));
    }
    command(&mut world, 0, Command::Start);
    assert_eq!(world[7].timeline().shown().seats().len(), 8);
}

#[test]
fn settings_that_cannot_be_played_are_refused() {
    let pacman = Mode::all().iter().find(|it| !it.is_multiplayer()).unwrap();
    let strengths = vec![laberinto_bots::Strength::Weak; 9];
    let changes = [
        ("mode", json!("nothing")),
        ("stage", json!(0)),
        ("stage", json!(u32::MAX)),
        ("cast", json!(vec![0; 9])),
        ("options", json!([["speed", "9"]])),
        ("options", json!([["teams", "1,1"]])),
        ("options", json!([["teams", "0,9"]])),
        ("options", json!([["wins", format!("{:300}", 1)]])),
        ("level", json!([])),
        ("level", json!(["P#", "#"])),
        ("level", json!(["P.ñP"])),
        ("level", json!(["name = a\nb", "", "P..P"])),
    ];
    let forgeries =
        changes.map(|(field, value)| forged(battle(2, ""), field, value));
    let others = [
        Settings::new(pacman, &Setup::default()),
        Settings { strengths, ..corridors() },
        forged(corridors(), "stage", json!(2)),
    ];
    for settings in forgeries.into_iter().chain(others) {
        let refusal = refusal_of(settings.clone());
        assert_eq!(refusal, Some(Refusal::BadSettings), "{settings:?}");
    }
}

#[test]
fn odd_settings_give_a_match_that_the_clients_can_play() {
    let adventure = on_level("adventure", SHORT_ADVENTURE, "");
    let teams = battle(2, "teams=4,4,4,4,4,4,4,1");
    for settings in [battle(2, ""), teams, corridors(), adventure] {
        for (field, value) in [
            ("players", json!(0)),
            ("players", json!(1)),
            ("players", json!(255)),
            ("players", json!(null)),
            ("cast", json!([255, 3, 3, 3, 8])),
            ("seed", json!(u64::MAX)),
        ] {
            for people in [[0, 0], [1, 255]] {
                let settings = forged(settings.clone(), field, value.clone());
                let mut world = room(settings, &people);
                command(&mut world, 0, Command::Start);
                let places = world[1].client.roster().places.len();
                assert_eq!(world[1].timeline().shown().seats().len(), places);
                assert!(world[1].is_connected() && world[1].news.len() == 1);
            }
        }
    }
}

#[test]
fn a_room_keeps_its_mode() {
    let mut world = World::new(Config::default(), 1);
    let mut host = Peer::asking(&mut world, Request::Open(corridors()));
    let other = on_level("adventure", SHORT_ADVENTURE, "");
    host.send(&mut world, &ClientMessage::Configure(other));
    assert_eq!(host.refusal(), Some(Refusal::BadSettings));
}

#[test]
fn the_hosts_commands_may_come_in_any_order() {
    for order in 0..81 {
        let mut world = room(battle(8, "teams=1,2"), &[1, 3]);
        for place in [1, 3, 9, 27] {
            match order / place % 3 {
                0 => world[0].client.command(Command::Start),
                1 => world[0].client.command(Command::Stop),
                _ => world[0].client.configure(corridors()).unwrap(),
            }
            world.run(laberinto_net::TICK * (order % 2));
        }
        command(&mut world, 0, Command::Stop);
        command(&mut world, 0, Command::Start);
        world.run(seconds(1));
        assert!(world[1].timeline().confirmed_ticks() > 60, "{order}");
        assert!(world[1].news.len() == 1 && world.refusals().is_empty());
    }
}
