//! Every screen, in each state that changes its hints.

use std::collections::BTreeSet;
use std::fs;
use std::rc::Rc;

use walkdir::WalkDir;

use super::super::online::lan::{Lan, own_clock};
use super::super::sharing::{MAZE, ask_for_code, link_to, on_site};
use super::super::{Disk, Steps};
use crate::levels::{Draft, level_file};
use crate::loading::{replay, slow_stopwatch};
use crate::support::{SECOND, Visit, choice};

/// The type of a screen, its caption, and the way to it from the menu. The way
/// uses only keys that no binding changes.
pub(crate) struct Scene(pub &'static str, pub &'static str, Steps);

/// A key that only makes the hints show the keyboard again.
const UNUSED_KEY: &str = "f9";
/// A battle in which the first player's bomb key is all that it takes to lose.
const DUEL: &str = "#######\n#P#P###\n#######";

#[rustfmt::skip]
pub(crate) const SCENES: &[Scene] = &[
    Scene("Menu", "Laberinto", |_| {}),
    Scene("StartPage", "Pac-Man", |visit| visit.tap("enter")),
    Scene("StartPage", "Tom & Jerry", |visit| visit.tap("left enter")),
    Scene("StartPage", "Bomberman", |visit| {
        play(visit, "right enter enter");
        visit.tap("esc up enter");
        visit.wait(SECOND);
        visit.tap("enter");
    }),
    Scene("Demo", "Demo", |visit| {
        visit.tap("enter");
        visit.wait_for("Demo");
    }),
    Scene("Gallery", "Levels", |visit| visit.tap("enter down down enter down")),
    Scene("Gallery", "Level", |visit| {
        visit.tap("enter down down enter down enter");
    }),
    Scene("Manual", "Manual", |visit| visit.tap("enter up right enter")),
    Scene("Manual", "Manual", |visit| visit.tap("enter up right enter left")),
    Scene("TopTen", "Top 10", |visit| visit.tap("down enter")),
    Scene("TopTen", "Top 10", |visit| {
        play(visit, "enter enter");
        visit.tap("esc up enter");
        visit.wait(SECOND);
        visit.tap("down enter");
    }),
    Scene("LevelEditor", "Editor", |visit| edit(visit, "left")),
    Scene("LevelEditor", "Editor", |visit| edit(visit, "left tab")),
    Scene("Question", "Menu", |visit| edit(visit, "esc")),
    Scene("LevelSettings", "Level settings", |visit| edit(visit, "k down")),
    Scene("NewLevel", "New level", |visit| {
        edit(visit, "esc up up enter right");
    }),
    Scene("LevelTest", "Testing", |visit| edit(visit, "t")),
    Scene("LevelTest", "The bot tries", |visit| edit(visit, "b")),
    Scene("OptionsPage", "Options", |visit| visit.tap("down right enter")),
    Scene("Rebinding", "Keyboard", |visit| {
        visit.tap("down right enter up up up up enter");
    }),
    Scene("Lobby", "Lobby", |visit| visit.tap(LOBBY)),
    Scene("Lobby", "Lobby", |visit| visit.tap(&format!("{LOBBY} tab"))),
    Scene("Lobby", "Lobby", |visit| {
        visit.tap(LOBBY);
        visit.click("a");
        visit.tap(UNUSED_KEY);
    }),
    Scene("Lobby", "Lobby", |visit| {
        visit.tap(&format!("{LOBBY} down left left left up up"));
    }),
    Scene("Lobby", "Rules", |visit| visit.tap(&format!("{LOBBY} up up enter"))),
    Scene("Lobby", "Player", |visit| visit.tap(&format!("{LOBBY} up enter"))),
    Scene("Map", "Map", |visit| visit.tap(MAP)),
    Scene("Map", "Map", |visit| visit.tap(&format!("{MAP} tab up right"))),
    Scene("Play", "Playing", |visit| visit.tap(&format!("{MAP} enter enter"))),
    Scene("Ending", "Game over", |visit| {
        visit.tap(&format!("{MAP} down right enter enter"));
        visit.lose_every_life();
    }),
    Scene("Opening", "Opening", |visit| visit.tap("right enter enter")),
    Scene("Play", "Playing", |visit| play(visit, "enter enter")),
    Scene("Play", "Playing", |visit| play(visit, "enter down enter")),
    Scene("Play", "Playing", |visit| play(visit, "left enter enter")),
    Scene("Play", "Playing", |visit| visit.tap("right enter enter enter")),
    Scene("Play", "Playing", |visit| play(visit, "right enter enter")),
    Scene("Play", "Playing", |visit| play(visit, &format!("{LOBBY} enter"))),
    Scene("Play", "Playing", |visit| {
        play(visit, &format!("{LOBBY} tab enter"));
    }),
    Scene("Pause", "Paused", |visit| visit.tap("enter enter esc")),
    Scene("Pause", "Paused", |visit| visit.tap("left enter enter esc")),
    Scene("Pause", "Paused", |visit| visit.tap("enter enter esc f3")),
    Scene("Confirm", "Are you sure?", |visit| {
        visit.tap("right enter enter enter esc up up enter");
    }),
    Scene("SwitchGame", "Switch to another game?", |visit| {
        visit.tap("enter");
        visit.open(level_file("#P..*X#"));
    }),
    Scene("Standby", "Level loaded", |visit| {
        visit.lose_focus();
        visit.open(level_file("P.."));
    }),
    Scene("Ending", "Game over", |visit| lose(visit, "enter enter")),
    Scene("Ending", "Game over", |visit| lose(visit, "enter down enter")),
    Scene("NameEntry", "Your name", |visit| {
        lose(visit, "enter enter");
        visit.wait_for("Your name");
        visit.type_text("Ana");
    }),
    Scene("Rematch", "Match over", |visit| {
        visit.tap("right enter left");
        visit.open(level_file(DUEL));
        visit.tap("down down down right enter");
        for _ in 0..120 {
            if visit.place() == "Playing" {
                visit.click("a");
                visit.wait(SECOND);
            }
        }
        visit.tap(UNUSED_KEY);
    }),
    Scene("Loading", "Loading the replay", |visit| {
        visit.open(Draft::new("long.replay", &replay(400, false)));
    }),
    Scene("Viewer", "Replay", |visit| {
        visit.open(Draft::new("short.replay", &replay(9, false)));
        visit.wait(SECOND);
    }),
    Scene("Offer", "Shared level", |visit| arrive(visit, "")),
    Scene("SharePage", "Share the level", |visit| arrive(visit, "down enter")),
    Scene("SharePage", "Share the level", |visit| {
        on_site(visit);
        arrive(visit, "down enter");
    }),
    Scene("TextEntry", "Open a link or a code", |visit| {
        ask_for_code(visit);
        visit.type_text(&link_to("pacman", "standard", MAZE));
    }),
    Scene("TextEntry", "Website for links", |visit| {
        arrive(visit, "down enter down down enter");
        visit.type_text("example.org");
    }),
    Scene("Room", "Online room", |visit| host(visit, "")),
    Scene("Room", "Say something", |visit| host(visit, "down down down enter")),
    Scene("Room", "People", |visit| host(visit, "up up enter")),
    Scene("Room", "Player", |visit| host(visit, "up enter")),
    Scene("Room", "Disconnected", |visit| {
        visit.tap("down right right enter");
        visit.type_text("localhost A7K2M9Q");
        visit.tap("enter");
    }),
    Scene("TextEntry", "Join online", |visit| {
        visit.tap("down right right enter");
        visit.type_text("localhost A7K2M9Q");
    }),
    Scene("TextEntry", "Your name", |visit| {
        host(visit, "down down enter");
        visit.type_text("Ana");
    }),
    Scene("OnlinePlay", "Playing", |visit| {
        host(visit, "enter");
        visit.wait(3 * SECOND);
    }),
    Scene("OnlineMenu", "Menu", |visit| {
        host(visit, "enter");
        visit.wait(3 * SECOND);
        visit.tap("esc");
    }),
    Scene("OnlineResult", "Match over", |visit| {
        visit.tap("right enter left");
        visit.open(level_file(DUEL));
        visit.tap("up up up enter up up left left esc down down enter");
        visit.wait(SECOND);
        visit.tap("enter");
        visit.wait(3 * SECOND);
        visit.click("a");
        visit.wait_for("Match over");
        visit.tap(UNUSED_KEY);
    }),
];
/// The screens that need a network, and a clock that each tick moves.
const ONLINE: [&str; 5] =
    ["Room", "TextEntry", "OnlinePlay", "OnlineMenu", "OnlineResult"];

/// The keys from the menu to the adventure's map.
const MAP: &str = "right enter right enter";
/// The keys from the menu to the lobby.
pub(crate) const LOBBY: &str = "right enter left enter";

/// Starts a game with `keys`, and walks left until a little of it is played.
pub(crate) fn play(visit: &mut Visit, keys: &str) {
    visit.tap(keys);
    visit.skip_opening();
    while visit.replay().is_none_or(|file| ticks(&file.1) < 20) {
        visit.tap("left");
        visit.wait(10);
    }
}

/// Opens a small maze in the editor, and presses `keys` in it.
fn edit(visit: &mut Visit, keys: &str) {
    visit.edit(&choice("pacman", &["#####", "#..P#", "#####"]), false);
    visit.tap(keys);
}

/// Opens the link to a level, waits for its notice to go, and presses `keys`.
fn arrive(visit: &mut Visit, keys: &str) {
    visit.open_link(&link_to("pacman", "standard", MAZE));
    visit.wait(5 * SECOND);
    visit.tap(keys);
}

/// Opens an online room from the lobby, and presses `keys` in it.
fn host(visit: &mut Visit, keys: &str) {
    visit.tap(&format!("{LOBBY} up up enter"));
    visit.wait(SECOND);
    visit.tap(keys);
}

/// The length of a `replay`.
fn ticks(replay: &[u8]) -> u64 {
    let replay: serde_json::Value = serde_json::from_slice(replay).unwrap();
    replay["ticks"].as_u64().unwrap()
}

/// Starts a game of Pac-Man with `keys`, and loses it.
fn lose(visit: &mut Visit, keys: &str) {
    play(visit, keys);
    visit.wait_for("Game over");
}

impl Scene {
    /// How many ticks pass before a press shows, since a server must answer.
    pub(crate) fn delay(&self) -> u32 {
        if ONLINE.contains(&self.0) { SECOND / 6 } else { 0 }
    }

    /// Opens it with these `options`, and waits until it takes any press.
    pub(crate) fn open(&self, options: &str) -> Visit {
        let disk: Rc<Disk> = Disk::with("options.json", options);
        let mut visit = if ONLINE.contains(&self.0) {
            let device = Lan::new().device();
            device.launch(&disk, |launch| launch.stopwatch = own_clock)
        } else {
            disk.launch(|launch| launch.stopwatch = slow_stopwatch)
        };
        self.2(&mut visit);
        visit.wait(SECOND);
        assert_eq!(visit.place(), self.1, "the way to {}", self.0);
        visit
    }
}

#[test]
fn every_screen_has_a_scene() {
    let mut screens = BTreeSet::new();
    for file in WalkDir::new("src").into_iter().map(Result::unwrap) {
        let text = fs::read_to_string(file.path()).unwrap_or_default();
        for rest in text.split(" Screen for ").skip(1) {
            screens.insert(rest.split([' ', '<']).next().unwrap().to_owned());
        }
    }
    // No way leads to it from the menu: only `play --agent` opens it.
    assert!(screens.remove("AgentPlay"));
    assert_eq!(screens, SCENES.iter().map(|scene| scene.0.into()).collect());
}
