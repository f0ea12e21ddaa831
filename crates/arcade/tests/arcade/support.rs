//! Drives an arcade with keys and ticks, and reads what it shows and sounds.

use std::ops::{Deref, DerefMut};

use laberinto_arcade::{App, Choice, Key, Language, Launch, Title};
use laberinto_rules::bomberman::battle::Battle;
use laberinto_rules::level::{Cause, Level};
use laberinto_rules::{Game, Options, Setup, TICKS_PER_SECOND};
use laberinto_views::keys::{Command, Tap};

/// A second, in ticks.
pub(crate) const SECOND: u32 = TICKS_PER_SECOND;
/// How long [`Visit::wait_until`] waits before it fails the test.
const MAX_WAIT: u32 = 30 * SECOND;
/// How many samples the speaker gives in a tick.
pub(crate) const TICK_SAMPLES: usize = 48_000 / SECOND as usize;

/// A player at the arcade. It dereferences to the arcade itself.
pub(crate) struct Visit(App);

/// The first mode of `game`, on the level file with these `lines`.
pub(crate) fn choice(game: &str, lines: &[&str]) -> Choice {
    let title = Title::named(game).unwrap();
    Choice::new(title, &title.modes()[0], setup(game, lines)).unwrap()
}

/// A setup for `game`, on the level file with these `lines`.
pub(crate) fn setup(game: &str, lines: &[&str]) -> Setup {
    let legend = Title::named(game).unwrap().modes()[0].legend();
    let reading = Level::read(lines.join("\n").as_bytes(), legend).unwrap();
    // Many tests of a battle wall a rival off, to keep the round going.
    let mut causes = reading.warnings.iter().map(|it| &it.cause);
    assert_eq!(causes.find(|&it| *it != Cause::StartWalledOff), None);
    Setup::default().on(reading.level)
}

/// The options of a battle, from a `text` such as `wins=1 revenge=on`.
pub(crate) fn battle_options(text: &str) -> Options {
    let mut options = Options::default();
    for option in text.split_whitespace() {
        let (key, value) = option.split_once('=').unwrap();
        options.set(Battle::OPTIONS, key, value).unwrap();
    }
    options
}

/// The key called `name`: `enter`, `left`, `f3`, or a letter in either case.
pub(crate) fn key(name: &str) -> Key {
    match name {
        "up" => Key::Up,
        "down" => Key::Down,
        "left" => Key::Left,
        "right" => Key::Right,
        "enter" => Key::Enter,
        "esc" => Key::Escape,
        "space" => Key::Space,
        "tab" => Key::Tab,
        _ if name.len() == 1 => Key::Character(name.parse().unwrap()),
        _ => Key::Function(name.strip_prefix('f').unwrap().parse().unwrap()),
    }
}

impl Visit {
    /// Starts an arcade in English, once `adjust` has changed its settings.
    pub(crate) fn launch(adjust: impl FnOnce(&mut Launch)) -> Self {
        let mut launch = Launch::default();
        adjust(&mut launch);
        Self(App::new(launch))
    }

    /// On the menu.
    pub(crate) fn menu() -> Self {
        Self::launch(|_| {})
    }

    /// On a game's start page, as after `laberinto play`.
    pub(crate) fn start_page(choice: Choice, language: Language) -> Self {
        Self::launch(|launch| {
            launch.choice = Some(choice);
            launch.language = language;
        })
    }

    /// In a game whose first tick has been played, with no key down.
    pub(crate) fn playing(choice: Choice) -> Self {
        let mut visit = Self::start_page(choice, Language::English);
        visit.tap("enter");
        visit.wait_for_control();
        visit
    }

    /// Presses and releases each of the keys named, all within one tick.
    pub(crate) fn tap(&mut self, names: &str) {
        for key in names.split_whitespace().map(key) {
            self.press(key);
            self.release(key);
        }
    }

    /// Presses each of the keys named, and leaves it down.
    pub(crate) fn hold(&mut self, names: &str) {
        names.split_whitespace().for_each(|name| self.press(key(name)));
    }

    pub(crate) fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.tick());
    }

    /// Lets ticks pass until `done`.
    #[track_caller]
    pub(crate) fn wait_until(
        &mut self,
        mut done: impl FnMut(&mut Self) -> bool,
    ) {
        for _ in 0..MAX_WAIT {
            if done(self) {
                return;
            }
            self.tick();
        }
        panic!("still waiting on {}: {:?}", self.caption(), self.lines());
    }

    /// Lets ticks pass until the player is at `place`.
    #[track_caller]
    pub(crate) fn wait_for(&mut self, place: &str) {
        self.wait_until(|visit| visit.place() == place);
    }

    /// Skips the opening, if one is being shown, without using any device.
    pub(crate) fn skip_opening(&mut self) {
        if matches!(self.place().as_str(), "Opening" | "Introducción") {
            self.0.choose(Tap::Command(Command::Confirm), -1000, -1000);
        }
    }

    /// Lets any interludes pass, and the first tick of play after them.
    pub(crate) fn wait_for_control(&mut self) {
        self.skip_opening();
        let before = self.game_tick();
        self.wait_until(|visit| visit.game_tick() != before);
    }

    /// The first part of the caption: `Paused`, a game's name on its start
    /// page, or `Laberinto` on the menu.
    pub(crate) fn place(&self) -> String {
        self.caption().split(" · ").next().unwrap().to_owned()
    }

    /// The lines of text on the present frame, in the order they are drawn.
    pub(crate) fn lines(&mut self) -> Vec<String> {
        self.draw();
        self.writings().iter().map(|writing| writing.text.clone()).collect()
    }

    /// Whether one of them is `line`.
    pub(crate) fn shows(&mut self, line: &str) -> bool {
        self.lines().iter().any(|shown| shown == line)
    }

    pub(crate) fn pixels(&mut self) -> Vec<u32> {
        self.draw().pixels().to_vec()
    }

    /// The number after the word `Score`.
    #[track_caller]
    pub(crate) fn score(&mut self) -> u32 {
        let lines = self.lines();
        let label = lines.iter().position(|line| line == "Score");
        let score = &lines[label.expect("no score on screen") + 1];
        score.replace(',', "").parse().unwrap()
    }

    /// The number after `label` in the debug view, which must be off.
    #[track_caller]
    pub(crate) fn readout(&mut self, label: &str) -> u64 {
        self.tap("f3");
        let lines = self.lines();
        self.tap("f3");
        let number =
            |line: &String| line.strip_prefix(label)?.trim().parse().ok();
        lines.iter().find_map(number).expect("not in the debug view")
    }

    /// The ticks that the rules have played.
    #[track_caller]
    pub(crate) fn game_tick(&mut self) -> u64 {
        self.readout("tick")
    }

    /// Lets `ticks` pass, and returns what the speaker gave meanwhile.
    pub(crate) fn listen(&mut self, ticks: u32) -> Vec<f32> {
        let mut samples = vec![0.0; ticks as usize * TICK_SAMPLES];
        for part in samples.chunks_mut(TICK_SAMPLES) {
            self.tick();
            self.speaker().fill(part);
        }
        samples
    }

    /// Whether anything can be heard in the next `ticks`.
    pub(crate) fn hears(&mut self, ticks: u32) -> bool {
        self.listen(ticks).iter().any(|sample| sample.abs() > 0.001)
    }
}

impl Deref for Visit {
    type Target = App;

    fn deref(&self) -> &App {
        &self.0
    }
}

impl DerefMut for Visit {
    fn deref_mut(&mut self) -> &mut App {
        &mut self.0
    }
}

impl From<App> for Visit {
    fn from(arcade: App) -> Self {
        Self(arcade)
    }
}
