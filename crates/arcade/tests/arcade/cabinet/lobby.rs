//! The lobby sets up a battle: its players, its teams and its rules.

mod arenas;
mod memory;
mod people;

use laberinto_arcade::{Choice, Language, PadButton, Texts, Title};
use laberinto_play::Mode;
use laberinto_rules::bomberman::battle::{self, Battle, Bomber};
use laberinto_rules::replay::Replay;
use laberinto_rules::{Game, Setup};

use super::hints::scenes::LOBBY;
use super::{Disk, KEYS, PAD};
use crate::layout::check_frame;
use crate::support::{Visit, battle_options};

/// The keys that open the page of the rules, from the first row.
const RULES: &str = "down down down down enter";
/// The keys that ask for eight players, and return to the first row.
const EIGHT: &str = "down left left left up";

/// In the lobby, as reached from the menu.
fn lobby() -> Visit {
    Disk::new().menu().in_lobby()
}

/// A battle from a command with this `setup`.
fn command(setup: Setup) -> Choice {
    let title = Title::named("bomberman").unwrap();
    Choice::new(title, &title.modes()[1], setup).unwrap()
}

/// A setup with these options, such as `wins=1 time=60`.
fn with_options(options: &str) -> Setup {
    Setup::default().with_options(battle_options(options))
}

impl Visit {
    /// Goes from the menu, or from a battle's start page, to the lobby.
    fn in_lobby(mut self) -> Self {
        self.tap(if self.place() == "Laberinto" { LOBBY } else { "enter" });
        assert_eq!(self.place(), "Lobby");
        self
    }

    /// The value of the row with this `label`, without its arrows.
    #[track_caller]
    fn setting(&mut self, label: &str) -> String {
        let lines = self.lines();
        let row = lines.windows(2).find_map(|pair| {
            pair[1].strip_prefix("← ").filter(|_| pair[0] == label)
        });
        row.expect(label).trim_end_matches(" →").to_owned()
    }

    /// Clicks the button that starts the match, and returns its setup.
    #[track_caller]
    fn start_match(&mut self) -> Setup {
        self.draw();
        let start = self.find(|line| line.text == "Start").unwrap();
        let (x, y) = start.area.centre();
        laberinto_arcade::App::click(self, x, y);
        self.recorded_setup()
    }

    /// The setup that the replay of the match in play holds.
    #[track_caller]
    fn recorded_setup(&mut self) -> Setup {
        assert_eq!(self.place(), "Playing");
        let replay = Replay::read(&self.replay().unwrap().1).unwrap();
        Mode::load(&replay).unwrap().finish().unwrap().setup().clone()
    }
}

/// The bombers of `setup`, on their starts.
fn bombers(setup: &Setup) -> Vec<Bomber> {
    Battle::new(setup).unwrap().round().bombers().to_vec()
}

/// The character of each bomber of `setup`.
fn characters(setup: &Setup) -> Vec<usize> {
    bombers(setup).iter().map(|bomber| bomber.character).collect()
}

#[test]
fn from_the_menu_enter_starts_a_party_of_four() {
    let mut visit = lobby();
    assert_eq!(visit.setting("Rules"), "Party");
    visit.tap("enter");
    let setup = visit.recorded_setup();
    assert_eq!(setup.options, battle::party_options());
    assert_eq!(characters(&setup), [0, 1, 2, 3]);
}

#[test]
fn the_classic_preset_is_the_released_battle() {
    let mut visit = lobby();
    visit.tap("down down down right");
    assert_eq!(visit.setting("Rules"), "Classic");
    let setup = visit.start_match();
    assert_eq!(setup, Setup::default().seeded(setup.seed).with_players(4));
}

#[test]
fn a_change_of_any_option_makes_the_rules_custom_until_it_is_undone() {
    let changes = ["teams=1,1,2,2", "items=", "revenge=", "wins=4", "time=150"];
    for (row, change) in changes.into_iter().enumerate() {
        let mut visit = lobby();
        let to_row = format!("{RULES} {}", "down ".repeat(row));
        visit.tap(&format!("{to_row} right enter"));
        assert_eq!(visit.setting("Rules"), "Custom", "{change}");
        let (key, value) = change.split_once('=').unwrap();
        let options = visit.start_match().options;
        assert_eq!(options.get(key).unwrap_or(""), value);

        visit.tap(&format!("q up up up {to_row} left enter"));
        assert_eq!(visit.setting("Rules"), "Party", "{change}");
        assert_eq!(visit.start_match().options, battle::party_options());
    }
}

#[test]
fn custom_rules_survive_a_look_at_the_presets() {
    let mut visit = lobby();
    visit.tap(&format!("{RULES} up left enter right right"));
    assert_eq!(visit.setting("Rules"), "Classic");
    visit.tap("right");
    assert_eq!(visit.start_match().options.get("time"), Some("90"));
}

#[test]
fn a_command_opens_on_exactly_its_options_and_players() {
    let setup = with_options("teams=1,2,3,1,2,3 time=47 revenge=on");
    let setup = setup.at_stage(10).with_players(6);
    let mut visit = Disk::new().start_page(command(setup.clone())).in_lobby();
    assert_eq!(visit.setting("Rules"), "Custom");
    assert_eq!(visit.start_match(), setup);
}

#[test]
fn a_card_sets_the_character_the_strength_and_the_team_of_its_bomber() {
    for hand in [KEYS, PAD] {
        let disk = Disk::new();
        let mut visit = disk.menu();
        hand(&mut visit, LOBBY);
        hand(&mut visit, "up right enter right down right down left enter");
        assert_eq!(visit.setting("Bots"), "Mixed");
        let setup = visit.start_match();
        assert_eq!(characters(&setup), [0, 2, 1, 3]);
        assert_eq!(setup.options.get("teams"), Some("1,4,1,2"));
        let strengths = visit.lines().into_iter();
        let strengths =
            strengths.filter(|own| own == "Hard" || own == "Normal");
        assert_eq!(Vec::from_iter(strengths), ["Hard", "Normal", "Normal"]);
    }
}

#[test]
fn a_finger_opens_a_card_and_the_rules_and_starts_from_any_row() {
    let mut visit = lobby();
    visit.touch_on(&["Rivet"]);
    visit.touch_along("← Normal", 0);
    visit.touch_on(&["Done", "Teams and"]);
    visit.touch_along("← 3", 0);
    visit.touch_on(&["Done", "Start"]);
    assert_eq!(visit.recorded_setup().options.get("wins"), Some("2"));
    assert!(visit.shows("Easy"));
}

#[test]
fn no_two_bombers_are_ever_the_same_character() {
    let mut visit = lobby();
    visit.tap(&format!("{EIGHT} up enter right right right esc"));
    visit.tap("left enter left left esc");
    let mut all = characters(&visit.start_match());
    assert_eq!((all[0], all[7]), (3, 5));
    all.sort_unstable();
    assert_eq!(all, Vec::from_iter(0..8));
}

#[test]
fn a_shoulder_button_changes_ones_own_character_but_takes_nobody_elses() {
    let mut visit = lobby();
    visit.click_on(4, PadButton::South);
    visit.click_on(4, PadButton::L1);
    visit.click_on(5, PadButton::R1);
    assert_eq!(characters(&visit.start_match()), [0, 7, 2, 3]);
}

#[test]
fn a_match_never_starts_with_only_one_team() {
    let teams = |visit: &mut Visit| {
        let options = visit.start_match().options;
        visit.tap("q");
        options.get("teams").map(str::to_owned)
    };
    let setup = with_options("teams=1,1,1,2");
    let mut visit = Disk::new().start_page(command(setup)).in_lobby();
    visit.tap("up left enter up left esc");
    assert_eq!(teams(&mut visit), None, "the rivals' team is skipped");
    visit.tap("enter up right esc");
    assert_eq!(teams(&mut visit).unwrap(), "1,1,1,2");
    visit.tap("down down left");
    assert_eq!(teams(&mut visit).unwrap(), "1,1,2");
}

#[test]
fn even_teams_stay_even_when_the_number_of_players_changes() {
    let mut visit = lobby();
    visit.tap(&format!("{RULES} right esc up up right right"));
    assert_eq!(visit.start_match().options.get("teams"), Some("1,1,1,2,2,2"));
}

#[test]
fn every_text_fits_on_each_page_with_any_number_of_players() {
    for &language in Language::ALL {
        let texts = Texts::new(language);
        let mut visit = Visit::launch(|launch| launch.language = language);
        visit.tap(&format!("{LOBBY} tab {RULES} left"));
        let check_rows = |visit: &mut Visit, keys: &str, count: usize| {
            for _ in 0..count {
                visit.tap(keys);
                check_frame(visit, &texts, &["key-escape"]);
                let is_cut = |line: &String| {
                    line.ends_with('…')
                        && *line != texts.get("lobby.edit-rules")
                };
                assert_eq!(visit.lines().into_iter().find(is_cut), None);
            }
        };
        check_rows(&mut visit, "down", 5);
        visit.tap("esc");
        check_rows(&mut visit, "down", 10);
        check_rows(&mut visit, "right", 11);
        visit.tap("up");
        check_rows(&mut visit, "right", 15);
        visit.tap("up left enter");
        check_rows(&mut visit, "down right", 24);
    }
}
