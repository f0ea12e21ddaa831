//! People meet in the lobby, fight a battle, and see how it went.

use std::time::Duration;

use laberinto_arcade::PadEvent::{Pressed, Released, Unplugged};
use laberinto_arcade::{
    Choice, Language, PadButton, Request, Storage, Texts, Title,
};
use laberinto_media::picture::palette;
use laberinto_rules::Setup;
use laberinto_rules::level::Level;

use super::{Disk, KEYS};
use crate::layout::check_frame;
use crate::support::{SECOND, Visit};

/// Two bombers, each in a room of his own.
const CELLS: &str = "#########\n#P  #  P#\n#########";
/// Four, likewise.
const FOUR_CELLS: &str =
    "#########\n#P  #  P#\n#########\n#P  #  P#\n#########";

/// A battle, on `level` unless that is empty.
fn battle(level: &str) -> Choice {
    let title = Title::named("bomberman").unwrap();
    let (mode, mut setup) = (&title.modes()[1], Setup::default());
    setup.level = Level::read(level.as_bytes(), mode.legend())
        .ok()
        .map(|reading| reading.level);
    Choice::new(title, mode, setup).unwrap()
}

fn lobby(level: &str) -> Visit {
    let mut visit = Visit::start_page(battle(level), Language::English);
    visit.tap("enter");
    assert_eq!(visit.place(), "Lobby");
    visit
}

/// In a round on `level`, between two people at the keyboard.
fn duel(level: &str) -> Visit {
    let mut visit = lobby(level);
    visit.tap("tab enter");
    visit.wait_for_control();
    visit
}

impl Visit {
    /// Presses and releases a button of the pad with this number.
    pub(super) fn click_on(&mut self, pad: usize, button: PadButton) {
        self.pad(pad, Pressed(button));
        self.pad(pad, Released(button));
    }

    /// How many people the lobby has seated.
    pub(super) fn people(&mut self) -> usize {
        let lines = self.lines();
        let is_seated = |number: &usize| {
            let names = [format!("Player {number}"), format!("P{number}")];
            names.iter().any(|name| lines.contains(name))
        };
        (1..=9).filter(is_seated).count()
    }

    #[track_caller]
    fn wait_to_read(&mut self, line: &str) {
        self.wait_until(|visit| visit.shows(line));
    }
}

#[test]
fn people_join_by_key_or_pad_and_bots_fill_the_rest() {
    let mut visit = lobby("");
    let bots = |visit: &mut Visit| {
        visit.lines().iter().filter(|line| *line == "Normal").count()
    };
    assert_eq!((visit.people(), bots(&mut visit)), (1, 3));
    visit.tap("tab");
    visit.click_on(3, PadButton::South);
    assert_eq!((visit.people(), bots(&mut visit)), (3, 1));
    visit.click_on(5, PadButton::Start);
    visit.click_on(6, PadButton::South);
    assert_eq!((visit.people(), visit.place().as_str()), (5, "Lobby"));
}

#[test]
fn people_leave_as_they_came_and_the_last_one_closes_the_lobby() {
    let mut visit = lobby("");
    visit.tap("tab");
    (0..2).for_each(|pad| visit.click_on(pad, PadButton::South));
    visit.click_on(0, PadButton::East);
    assert_eq!(visit.people(), 3);
    visit.pad(1, Unplugged);
    visit.wait(1);
    assert_eq!(visit.people(), 2);
    visit.tap("tab");
    assert_eq!(visit.people(), 1);
    visit.tap("esc");
    assert_eq!(visit.place(), "Bomberman");
}

#[test]
fn the_lobby_sets_the_arena_the_number_of_players_and_the_bots() {
    let mut visit = lobby("");
    let mut arenas = Vec::new();
    while !arenas.contains(&visit.value("Arena")) {
        arenas.push(visit.value("Arena"));
        visit.tap("right");
    }
    assert!(arenas.len() >= 6, "{arenas:?}");
    visit.tap("down left left down right enter");
    assert!(visit.shows("Scarlet") && !visit.shows("Rivet"));
    assert!(visit.shows("Hard"));
}

#[test]
fn two_at_one_keyboard_each_lay_their_own_bombs() {
    for (bomb, verdict) in [
        ("enter", "Scarlet takes the round!"),
        ("space", "Sparky takes the round!"),
        ("enter space", "A draw!"),
    ] {
        let mut visit = duel(CELLS);
        visit.tap(bomb);
        visit.wait_to_read(verdict);
    }
}

#[test]
fn two_at_one_keyboard_each_steer_their_own_bomber() {
    for (ways, verdict) in [
        ("left a", "Sparky takes the round!"),
        ("right d", "Scarlet takes the round!"),
    ] {
        let mut visit = duel(&format!("range = 1\n{CELLS}"));
        visit.tap("enter space");
        visit.hold(ways);
        visit.wait_to_read(verdict);
    }
}

#[test]
fn the_keys_of_a_shared_keyboard_can_be_rebound_even_over_a_hotkey() {
    let disk = Disk::new();
    let mut visit = disk.start_page(battle(CELLS));
    for label in ["Options", "Two on one keyboard"] {
        visit.choose(KEYS, label);
    }
    visit.tap("right right down down down down enter q");
    assert_eq!(
        disk.json("options.json")["shared_keyboard"]["second-bomb"],
        "q"
    );
    let mut visit = disk.start_page(battle(CELLS));
    visit.tap("enter tab enter");
    visit.wait_for_control();
    visit.tap("q");
    visit.wait_to_read("Sparky takes the round!");
}

#[test]
fn on_a_shared_keyboard_only_the_pause_menu_restarts_or_leaves() {
    let mut visit = duel(CELLS);
    visit.tap("r q");
    assert_eq!(visit.place(), "Playing");
    visit.tap("p r up enter");
    assert_eq!(visit.game_tick(), 0);
}

#[test]
fn a_finger_cannot_seat_a_player_who_would_need_keys() {
    let mut visit = lobby("");
    visit.touch_on(&["Add a second player"]);
    assert_eq!(visit.people(), 1);
}

#[test]
fn a_battle_offers_no_top_ten() {
    let mut visit = Visit::start_page(battle(CELLS), Language::English);
    assert!(visit.shows("Manual") && !visit.shows("Top 10"));
    let mut visit = duel(CELLS);
    visit.tap("t");
    assert_eq!(visit.place(), "Playing");
    visit.tap("p t");
    assert!(visit.shows("Manual") && !visit.shows("Top 10"));
    visit.tap("h left");
    assert!(visit.shows("Manual") && !visit.shows("Top 10"));
}

#[test]
fn players_are_warned_four_seconds_before_the_walls_close_in() {
    let mut visit = duel(&format!("time = 12\n\n{CELLS}"));
    visit.wait_to_read("Leave the edges!");
    let warned = visit.game_tick();
    visit.wait_to_read("The walls close in!");
    assert_eq!(visit.game_tick() - warned, u64::from(4 * SECOND));
}

#[test]
fn each_pane_of_a_large_arena_is_named_for_whom_it_follows() {
    let (wall, floor) = ("#".repeat(64), " ".repeat(60));
    let mut visit = duel(&format!("{wall}\n#P{floor}P#\n{wall}"));
    for name in ["Sparky", "Scarlet"] {
        let count = visit.lines().iter().filter(|line| *line == name).count();
        assert_eq!(count, 2, "{name}: on a card, and on a pane");
    }
}

#[test]
fn three_people_share_the_whole_width_of_a_large_arena() {
    let (wall, floor) = ("#".repeat(64), " ".repeat(29));
    let mut visit = lobby(&format!("{wall}\n#P{floor}P {floor}P#\n{wall}"));
    (0..2).for_each(|pad| visit.click_on(pad, PadButton::South));
    visit.tap("enter");
    visit.wait_for_control();
    visit.draw();
    let tabs = ["Sparky", "Scarlet", "Rivet"].map(|name| {
        let tab = visit.writings().iter().find(|line| line.text == name);
        tab.unwrap().area.centre()
    });
    assert!(
        tabs.is_sorted_by(|a, b| a.0 + 150 < b.0 && a.1 == b.1),
        "{tabs:?}"
    );
}

#[test]
fn each_pad_is_one_player_and_all_of_them_rumble() {
    let mut visit = lobby(FOUR_CELLS);
    (0..3).for_each(|pad| visit.click_on(pad, PadButton::South));
    visit.tap("enter");
    visit.wait_for_control();
    visit.tap("space");
    [0, 2].into_iter().for_each(|pad| visit.click_on(pad, PadButton::South));
    visit.wait_to_read("Rivet takes the round!");
    let shaken =
        visit.take_requests().into_iter().filter_map(|request| match request {
            Request::Rumble(pad, time) if time > Duration::ZERO => Some(pad),
            _ => None,
        });
    assert_eq!(Vec::from_iter(shaken), [0, 1, 2]);
}

#[test]
fn a_pad_that_comes_back_with_another_number_gets_its_bomber_back() {
    let mut visit = lobby(CELLS);
    visit.click_on(0, PadButton::South);
    visit.tap("enter");
    visit.wait_for_control();
    visit.pad(0, Unplugged);
    assert_eq!(visit.place(), "Paused");
    visit.click_on(7, PadButton::Start);
    visit.click_on(7, PadButton::South);
    visit.wait_to_read("Sparky takes the round!");
}

#[test]
fn the_bots_are_hurried_along_once_no_person_is_left() {
    let mut visit = lobby(FOUR_CELLS);
    visit.tap("enter");
    visit.wait_for_control();
    visit.tap("space");
    visit.wait_to_read("→→ Fast forward");
    let before = visit.game_tick();
    visit.wait(SECOND);
    assert_eq!(visit.game_tick() - before, u64::from(4 * SECOND));
    visit.tap("space");
    visit.wait(3 * SECOND);
    assert!(
        !visit.shows("→→ Fast forward"),
        "a key skips the rest of the round"
    );
}

#[test]
fn a_scoreboard_follows_each_round_and_a_winners_screen_the_third() {
    for &language in Language::ALL {
        let texts = Texts::new(language);
        let mut visit = Visit::start_page(battle(CELLS), language);
        visit.tap("enter tab");
        check_frame(
            &mut visit,
            &texts,
            &["key-tab", "W", "key-space", "key-escape"],
        );
        visit.tap("enter");
        for round in 1..=3 {
            visit.wait_to_read(&texts.get("battle.go"));
            visit.wait(SECOND);
            check_frame(&mut visit, &texts, &["W", "←", "P"]);
            visit.tap("space");
            if round < 3 {
                visit.wait_to_read(
                    &texts.with("battle.after", &[("count", &round)]),
                );
                check_frame(&mut visit, &texts, &["key-enter"]);
            }
        }
        visit.wait_for(&texts.get("lobby.over"));
        let name = texts.get("battle-cast.bomber");
        assert!(
            visit.shows(&texts.with("battle.champion", &[("name", &name)]))
        );
        check_frame(&mut visit, &texts, &["key-enter", "R"]);
        assert!(visit.hears(SECOND));
        visit.tap("enter");
        assert_eq!(visit.place(), texts.get("lobby"));
        assert!(visit.shows("W"), "the second player is still there");
    }
}

#[test]
fn a_battle_earns_no_place_but_its_replay_is_kept() {
    let disk = Disk::new();
    let mut visit = disk.start_page(battle(""));
    visit.tap("enter enter");
    visit.walk("right", SECOND);
    visit.shut_down();
    assert_eq!(disk.read("scores.json").unwrap(), None);
    let mut visit = disk.start_page(battle(""));
    visit.choose(KEYS, "The last game");
    assert_eq!(visit.place(), "Replay");
    assert!(visit.shows("Round 1"));
}

#[test]
fn on_an_arena_that_scrolls_each_person_sees_his_own_bomber() {
    let wall = "#".repeat(64);
    let mut visit = duel(&format!("{wall}\n#P{:60}P#\n{wall}", ""));
    visit.wait(SECOND);
    let pixels = visit.pixels();
    // Her hat is the only red on a lawn.
    let is_red = |&place: &usize| pixels[place] == palette::RED.0;
    let hats = (48 * 640..pixels.len()).filter(is_red).map(|place| place % 640);
    assert!(hats.clone().any(|x| x < 64));
    let has_neckerchief = hats.clone().any(|x| (440..504).contains(&x));
    assert!(has_neckerchief, "and so is his neckerchief");
}

#[test]
fn the_manual_names_the_keys_of_two_at_one_keyboard() {
    let mut visit = duel(CELLS);
    visit.tap("h left");
    assert_eq!(visit.value("E"), "Detonate (second)");
    check_frame(
        &mut visit,
        &Texts::new(Language::English),
        &["W", "key-shift"],
    );
}
