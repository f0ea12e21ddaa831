//! Every key and target on every screen works, and no hint lies.
//!
//! Each screen is opened afresh for each key that it shows. The key is pressed,
//! and the result is compared with that of pressing nothing, with what its hint
//! promises, and with that of a click on its picture.

pub(super) mod scenes;

use laberinto_arcade::{
    App, Choice, Key, PadButton, PadEvent, Request, Title, Writing,
};
use laberinto_media::picture::Rect;
use laberinto_rules::Setup;
use laberinto_views::keys::{Action, Prompt, Tap};

use super::{Disk, KEYS};
use crate::support::{self, SECOND, Visit};
use scenes::{LOBBY, SCENES, Scene, play};

/// The default options.
const DEFAULTS: &str = r#"{"version": 1}"#;
/// Shortcuts on keys that a menu, the lobby or a second player also uses.
const CLASHING: &str = r#"{"version": 1, "keyboard": {
    "manual": "enter", "restart": "space", "scores": "backspace",
    "mute": "e", "fullscreen": "tab"
}}"#;

/// All that a player can notice after a press.
#[derive(PartialEq)]
struct Outcome {
    place: String,
    requests: Vec<Request>,
    replay: Option<(String, Vec<u8>)>,
    pixels: Vec<u32>,
}

impl Visit {
    /// What there is to notice a moment from now.
    fn outcome(mut self) -> Outcome {
        self.wait(3);
        Outcome {
            place: self.place(),
            requests: self.take_requests(),
            replay: self.replay(),
            pixels: self.pixels(),
        }
    }

    /// Presses and releases the key or the button with this `label`.
    fn press_labelled(&mut self, label: &str, on_pad: bool) {
        let name = match label {
            "←" => "left",
            "→" => "right",
            "↑" => "up",
            "↓" => "down",
            _ => &label.to_lowercase(),
        };
        let key = match name {
            "lt" => {
                self.pad(0, PadEvent::Pressed(PadButton::L2));
                return self.pad(0, PadEvent::Released(PadButton::L2));
            }
            _ if on_pad => return self.click(name),
            "backspace" => Key::Backspace,
            "shift" => Key::Shift,
            _ => support::key(name),
        };
        self.press(key);
        self.release(key);
    }

    /// Clicks a pixel, in a new frame.
    fn click_at(&mut self, (x, y): (i32, i32)) {
        self.draw();
        App::click(self, x, y);
    }
}

/// Whether `after` is what a hint promised, on the screen of `place`. `words`
/// are those after its keys. Hints that are not listed promise only a change.
fn is_kept(prompt: Prompt, words: &str, place: &str, after: &Outcome) -> bool {
    let is_in = |places: &[&str]| places.contains(&after.place.as_str());
    match (prompt, words) {
        (Prompt::Action(Action::Manual), _) => is_in(&["Manual"]),
        (Prompt::Action(Action::Scores), _) => is_in(&["Top 10"]),
        (Prompt::Action(Action::Pause), _) if place == "Paused" => {
            is_in(&["Playing"])
        }
        (Prompt::Action(Action::Pause), "Menu") => is_in(&["Menu"]),
        (Prompt::Action(Action::Pause), _) => is_in(&["Paused"]),
        (Prompt::Action(Action::Rewind), _) => is_in(&["Playing"]),
        (Prompt::Action(Action::Restart), _) => {
            is_in(&["Playing", "Are you sure?", "Your name"])
        }
        (Prompt::Action(Action::Quit), _) => {
            is_in(&["Laberinto", "Your name", "Lobby"])
        }
        (Prompt::Action(Action::Fullscreen), _) => {
            after.requests == [Request::Fullscreen(true)]
        }
        (Prompt::Action(_), _) | (_, "Join" | "Drop out" | "Delete") => {
            is_in(&[place])
        }
        (_, "Back" | "Cancel" | "Done" | "Skip") => !is_in(&[place]),
        (_, "Start") => is_in(&["Playing", "Opening"]),
        (_, "Play" | "Resume") => is_in(&["Playing"]),
        (_, "Watch") => is_in(&["Replay"]),
        (_, "Add your name") => is_in(&["Your name"]),
        (_, "Start page") => is_in(&["Pac-Man"]),
        _ => true,
    }
}

/// What is wrong with the keys that `scene` offers.
fn key_faults(scene: &Scene, options: &str, on_pad: bool) -> Vec<String> {
    let open = || {
        let mut visit = scene.open(options);
        if on_pad {
            visit.prefer_pad(0);
        }
        // A wipe starts from the last frame drawn.
        visit.draw();
        visit
    };
    let visit = open();
    let (writings, idle) = (visit.writings().to_vec(), visit.outcome());
    let mut faults = Vec::new();
    for (index, Writing { text, area, prompt, .. }) in
        writings.iter().enumerate()
    {
        let Some(prompt) = *prompt else { continue };
        let (is_button, can_be_clicked) = match prompt {
            Prompt::Steer => (on_pad, false),
            Prompt::SteerWith(_) | Prompt::PressWith(..) => (false, false),
            Prompt::Button(_)
                if matches!(scene.0, "Lobby" | "Map" | "Room") =>
            {
                continue;
            }
            Prompt::Key(_) => (false, !on_pad),
            _ => (on_pad, true),
        };
        // The cursor may have to be on another row for an arrow to matter.
        let outcome = |rows: usize, label: Option<&str>| {
            let mut visit = open();
            (0..rows).for_each(|_| visit.press_labelled("↓", on_pad));
            label.inspect(|label| visit.press_labelled(label, is_button));
            visit.outcome()
        };
        let pressed = outcome(0, Some(text));
        let works = pressed != idle
            || (1..5)
                .any(|rows| outcome(rows, Some(text)) != outcome(rows, None));
        let words = writings[index..].iter().find(|next| next.prompt.is_none());
        let words = words.map_or("", |words| &words.text);
        let mut fail = |fault| {
            faults.push(format!("{}: {text} ({words}) {fault}", scene.1))
        };
        if !works {
            fail("does nothing".to_owned());
        } else if !is_kept(prompt, words, scene.1, &pressed) {
            fail(format!("leads to {}", pressed.place));
        } else if can_be_clicked {
            let mut visit = open();
            visit.click_at(area.centre());
            if visit.outcome() != pressed {
                fail("does something else when clicked".to_owned());
            }
        }
    }
    faults
}

/// Fails if any scene's keys have a fault.
#[track_caller]
fn check_keys(options: &str, on_pad: bool) {
    let faults = |scene| key_faults(scene, options, on_pad);
    let faults: Vec<String> = SCENES.iter().flat_map(faults).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_key_on_every_screen_does_what_its_hint_says() {
    check_keys(DEFAULTS, false);
}

#[test]
fn every_button_on_every_screen_does_what_its_hint_says() {
    check_keys(DEFAULTS, true);
}

#[test]
fn no_hint_lies_when_shortcuts_are_bound_to_keys_with_other_uses() {
    check_keys(CLASHING, false);
}

#[test]
fn every_target_on_every_screen_responds_to_a_click() {
    for scene in SCENES {
        let mut visit = scene.open(DEFAULTS);
        visit.draw();
        let (targets, idle) = (visit.targets(), visit.outcome());
        let is_dead = |&&(area, tap): &&(Rect, Tap)| {
            let mut visit = scene.open(DEFAULTS);
            let is_key = matches!(tap, Tap::Key(_) | Tap::Button(..));
            !is_key && {
                visit.click_at(area.centre());
                visit.outcome() == idle
            }
        };
        // The one exception is a click that selects what is selected already.
        let dead: Vec<_> = targets.iter().filter(is_dead).collect();
        let is_fine = matches!(dead[..], [] | [(_, Tap::Choice(_, None))]);
        assert!(is_fine, "{}: {dead:?}", scene.1);
    }
}

#[test]
fn every_key_that_a_manual_lists_works_in_that_game() {
    let shared = "right enter left down enter tab enter";
    for keys in [
        "enter down enter",
        "left enter down enter",
        "right enter down enter",
        shared,
    ] {
        let open = || {
            let mut visit = Disk::new().menu();
            play(&mut visit, keys);
            visit
        };
        let mut visit = open();
        visit.tap("h left");
        visit.draw();
        let is_key = |line: &&Writing| {
            (40..310).contains(&line.area.y) && line.area.height == 7
        };
        let labels = visit.writings().iter().filter(is_key);
        let labels: Vec<String> =
            labels.map(|line| line.text.clone()).collect();
        assert!(labels.len() > 12, "{labels:?}");
        // Alt+Enter is the host's, and F4 says that it is for a paused game.
        let alt = labels.iter().position(|label| label == "Alt").unwrap();
        for label in labels[..alt].iter().chain(&labels[alt + 2..]) {
            let [mut idle, mut pressed] = [open(), open()];
            if label == "F4" {
                idle.tap("p");
                pressed.tap("p");
            }
            pressed.press_labelled(label, false);
            assert!(pressed.outcome() != idle.outcome(), "{label} in {keys}");
        }
    }
}

#[test]
fn a_click_on_a_key_that_is_only_described_does_not_press_it() {
    for (keys, label, place) in
        [("right enter", "Space", "Bomberman"), ("enter h left", "Q", "Manual")]
    {
        let mut visit = Visit::menu();
        visit.tap(keys);
        visit.draw();
        let key = visit.find(|line| line.text == label).unwrap();
        visit.click_at(key.area.centre());
        assert_eq!(visit.place(), place);
    }
}

#[test]
fn esc_leaves_the_lobby_even_if_two_people_share_the_keyboard() {
    let mut visit = Visit::menu();
    visit.tap(&format!("{LOBBY} tab esc"));
    assert_eq!(visit.place(), "Bomberman");
}

#[test]
fn the_manual_gives_the_lives_of_the_level() {
    for game in ["pacman", "tomjerry"] {
        for (key, words) in
            [("lives = 1", "one life"), ("lives = 4", "4 lives")]
        {
            let choice = support::choice(game, &[key, "P.."]);
            let mut visit = Disk::new().start_page(choice);
            visit.tap("h");
            assert!(visit.says(words), "{game}: {words}");
        }
    }
}

#[test]
fn a_start_page_calls_a_stage_what_its_game_does() {
    let title = Title::named("tomjerry").unwrap();
    let setup = Setup::default().at_stage(2);
    let choice = Choice::new(title, &title.modes()[0], setup);
    assert!(
        Disk::new().start_page(choice.unwrap()).shows("Level 2 · no Top 10")
    );
}

#[test]
fn a_given_seed_is_kept_after_a_visit_to_the_levels() {
    let title = Title::all()[0];
    let setup = Setup::default().seeded(7);
    let choice = Choice::new(title, &title.modes()[0], setup);
    let mut visit = Disk::new().start_page(choice.unwrap());
    visit.choose(KEYS, "Levels");
    for level in ["right right", "q left"] {
        visit.tap(&format!("{level} enter enter"));
        visit.wait(SECOND);
        assert_eq!(visit.readout("seed"), 7);
    }
}
