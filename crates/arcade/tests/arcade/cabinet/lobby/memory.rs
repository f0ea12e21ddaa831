//! The lobby remembers what it was set to, and a battle returns to it.

use laberinto_arcade::{PadButton, Storage};
use laberinto_rules::Setup;
use laberinto_rules::bomberman::battle;

use super::super::files::from_notepad;
use super::{Disk, RULES, characters, command, lobby, with_options};
use crate::support::{SECOND, Visit};

/// Five bombers in two teams, on stage 10.
const FIXTURE: &str = include_str!("../../../fixtures/v1/lobby.json");

/// The stage, the characters, the options and the bots of the match that
/// starts from a lobby with this `file`.
fn match_from(file: impl AsRef<[u8]>) -> [String; 4] {
    let disk = Disk::with("lobby.json", file);
    let mut visit = disk.menu().in_lobby();
    visit.tap("enter");
    let setup = visit.recorded_setup();
    visit.wait_for_control();
    visit.shut_down();
    let options = setup.options.iter().map(|(_, value)| value);
    [
        setup.stage.to_string(),
        format!("{:?}", characters(&setup)),
        Vec::from_iter(options).join(" "),
        disk.json("games.json")["games"][0]["seats"]["strengths"][2]
            .to_string(),
    ]
}

/// What [`match_from`] gives for the fixture.
const SAVED: [&str; 4] =
    ["10", "[3, 1, 2, 0, 4]", "party 1,1,3,3,3 2", "\"strong\""];

#[test]
fn the_next_run_has_the_same_arena_players_teams_and_rules() {
    let disk = Disk::new();
    let mut visit = disk.menu().in_lobby();
    visit.tap(&format!(
        "right {RULES} right up left esc up left up right right"
    ));
    visit.tap("up up right enter left down right down right esc");
    let (before, setup) = (visit.lines(), visit.start_match());
    let mut visit = disk.menu().in_lobby();
    visit.tap("up right");
    assert_eq!(visit.lines(), before);
    assert_eq!(visit.start_match().seeded(setup.seed), setup);
}

#[test]
fn the_random_arena_is_remembered() {
    let disk = Disk::new();
    disk.menu().in_lobby().tap("left");
    assert_eq!(disk.menu().in_lobby().setting("Arena"), "Random");
}

#[test]
fn a_command_with_no_options_opens_on_classic_whatever_is_remembered() {
    let disk = Disk::with("lobby.json", FIXTURE);
    let mut visit = disk.start_page(command(Setup::default())).in_lobby();
    assert_eq!(visit.setting("Rules"), "Classic");
    let setup = visit.start_match();
    assert!(setup.options.is_empty());
    assert_eq!((setup.stage, setup.players), (1, Some(4)));
    visit.shut_down();
    assert_eq!(disk.file("lobby.json"), FIXTURE.as_bytes());
}

#[test]
fn a_change_in_a_commands_lobby_saves_only_characters_and_strengths() {
    let disk = Disk::with("lobby.json", FIXTURE);
    let mut visit = disk.start_page(command(Setup::default())).in_lobby();
    visit.tap("right down down right right");
    assert_eq!(visit.setting("Bots"), "Hard");
    let mut visit = disk.menu().in_lobby();
    let settings = ["Arena", "Players", "Bots", "Rules"];
    assert_eq!(
        settings.map(|label| visit.setting(label)),
        ["The ice rink", "5", "Hard", "Custom"]
    );
}

#[test]
fn the_menu_first_opens_on_party_even_if_a_commands_lobby_was_changed() {
    let disk = Disk::new();
    disk.start_page(command(Setup::default())).in_lobby().tap("right");
    let mut visit = disk.menu().in_lobby();
    assert!(!visit.says("damaged"));
    let setup = visit.start_match();
    assert_eq!((setup.stage, setup.options), (1, battle::party_options()));
}

#[test]
fn the_saved_file_is_read_as_notepad_saves_it_too() {
    assert_eq!(match_from(FIXTURE), SAVED);
    for bytes in from_notepad(FIXTURE) {
        assert_eq!(match_from(bytes), SAVED);
    }
}

#[test]
fn a_bad_saved_value_loses_nothing_else() {
    for (good, bad, part, fallback) in [
        ("\"10\"", "\"99\"", 0, "9"),
        ("\"10\"", "[]", 0, "9"),
        ("\"frog\"", "\"yeti\"", 1, "[3, 1, 2, 0, 4]"),
        ("\"robot\"", "\"pirate\"", 1, "[3, 2, 1, 0, 4]"),
        ("wins=2", "wins=9", 2, "party 1,1,3,3,3"),
        ("wins=2", "teams=1,2", 2, "party 1,1,3,3,3"),
        ("[1, 1, 3, 3, 3]", "[1, 1, 1, 1, 1]", 2, "party 1,1,1,1,2 2"),
        ("[1, 1, 3, 3, 3]", "[0, 9, 3, 3, 3]", 2, "party 1,2,3,3,3 2"),
        ("\"wins=2\"", "2", 2, "party 1,1,3,3,3"),
        ("\"weak\"", "null", 3, "\"strong\""),
        ("\"chosen\"", "7", 2, "party 2"),
        ("\"strong\"", "\"godlike\"", 3, "\"fair\""),
    ] {
        let mut expected = SAVED;
        expected[part] = fallback;
        assert_eq!(match_from(FIXTURE.replace(good, bad)), expected, "{bad}");
    }
    for players in ["0", "9", "-1", "\"many\""] {
        let file = FIXTURE.replace(": 5", &format!(": {players}"));
        assert_eq!(match_from(file)[1], "[3, 1, 2, 0]");
    }
}

#[test]
fn a_file_that_is_cut_short_is_set_aside_and_what_is_whole_is_kept() {
    let cut = &FIXTURE[..FIXTURE.find("robot").unwrap()];
    let disk = Disk::with("lobby.json", cut);
    let mut visit = disk.menu().in_lobby();
    assert!(visit.says("lobby.damaged-1.json"));
    assert_eq!(visit.setting("Players"), "5");
    assert_eq!(
        disk.read("lobby.damaged-1.json").unwrap().unwrap(),
        cut.as_bytes()
    );
}

#[test]
fn a_battle_that_is_left_returns_to_the_lobby_with_its_people() {
    for keys in ["q", "p up enter"] {
        let mut visit = lobby();
        visit.click_on(2, PadButton::South);
        visit.tap("right enter");
        visit.wait_for_control();
        visit.tap(keys);
        assert_eq!(visit.setting("Arena"), "The tunnels");
        assert_eq!(visit.people(), 2);
    }
}

#[test]
fn the_people_are_still_there_after_a_visit_to_the_menu() {
    let mut visit = lobby();
    visit.tap("tab esc esc enter left enter");
    assert_eq!((visit.place(), visit.people()), ("Lobby".into(), 2));
}

#[test]
fn the_menu_opens_on_party_even_after_a_link_to_a_classic_battle() {
    let mut visit = Visit::launch(|launch| {
        launch.choice = Some(command(Setup::default()));
        launch.can_quit = false;
    });
    visit.tap("enter esc esc");
    assert_eq!(visit.in_lobby().start_match().options, battle::party_options());
}

#[test]
fn a_continued_battle_keeps_its_seats_and_options_and_returns_to_the_lobby() {
    let disk = Disk::new();
    let setup = with_options("teams=1,2,2,3,3,1 wins=5").at_stage(11);
    let mut visit = disk.start_page(command(setup.with_players(6))).in_lobby();
    visit.tap("tab up left enter right down left esc down");
    let (before, setup) = (visit.lines(), visit.start_match());
    visit.wait_for_control();
    visit.shut_down();
    let seats = disk.json("games.json")["games"][0]["seats"].clone();
    disk.remove("lobby.json").unwrap();

    let mut visit = disk.menu();
    visit.tap("right enter enter p");
    assert_eq!(visit.recorded_setup(), setup);
    visit.tap("p up enter");
    assert_eq!(disk.json("games.json")["games"][0]["seats"], seats);
    visit.wait(SECOND);
    let mut after = visit.lines();
    after.retain(|line| !line.starts_with("Continue · "));
    assert_eq!(after, before);
    assert_eq!(visit.start_match().seeded(setup.seed), setup);
}
