//! The arcade, as the page's scripts see it.

use std::rc::Rc;
use std::time::Duration;

use laberinto_arcade::{App, Language, Launch, Pace, PadEvent, Request};
use laberinto_rules::{level, replay};
use wasm_bindgen::prelude::*;

use crate::browser::{self, LocalStorage, Parameters};
use crate::keyboard::{Keyboard, Stroke};
use crate::pads::{Pads, Reading};
use crate::storage::{Files, Locker, Opened, Pocket};
use crate::{link, picture};

/// A pad to shake.
#[wasm_bindgen]
pub struct Rumble {
    /// Its number.
    pub pad: usize,
    /// For how long.
    pub milliseconds: u32,
}

/// A file for the player to keep.
#[wasm_bindgen(getter_with_clone)]
pub struct Download {
    /// What to call it.
    pub name: String,
    /// What it holds.
    pub bytes: Vec<u8>,
}

/// Stands between the page and the arcade.
#[wasm_bindgen]
pub struct Host {
    /// All that is shown.
    arcade: App,
    /// Where it saves.
    files: Rc<Files>,
    /// Names the keys.
    keyboard: Keyboard,
    /// Names the buttons.
    pads: Pads,
    /// Says when to tick.
    pace: Pace,
    /// Whether this is the page that the player is using.
    has_focus: bool,
}

/// Starting, running and stopping.
#[wasm_bindgen]
impl Host {
    /// Opens where the link's `parameters` say, in the first of `locales` that
    /// the arcade speaks. With no `storage`, nothing outlasts the page.
    #[wasm_bindgen(constructor)]
    pub fn new(
        parameters: &Parameters,
        locales: Vec<String>,
        storage: Option<LocalStorage>,
    ) -> Self {
        browser::throw_panics();
        let storage = storage.filter(|storage| storage.get("").is_ok());
        let is_blocked = storage.is_none();
        let files = Rc::new(Files::new(match storage {
            Some(storage) => Rc::new(storage),
            None => Rc::new(Pocket::default()),
        }));
        let mut launch = Launch::default();
        let mut known =
            locales.iter().filter_map(|locale| Language::of_locale(locale));
        launch.language = known.next().unwrap_or_default();
        launch.storage = files.clone();
        launch.today = browser::today;
        launch.stopwatch = browser::stopwatch;
        launch.can_quit = false;
        launch.entropy = browser::entropy();
        let mut host = Self {
            arcade: link::follow(|name| parameters.get(name), launch),
            files,
            keyboard: Keyboard::default(),
            pads: Pads::default(),
            pace: Pace::default(),
            has_focus: true,
        };
        if is_blocked {
            host.warn("web.blocked");
        }
        host
    }

    /// Plays the ticks that are due on the frame at so many `milliseconds`, and
    /// says whether there were any.
    pub fn advance(&mut self, milliseconds: f64) -> bool {
        let now = Duration::try_from_secs_f64(milliseconds / 1000.0);
        let ticks = self.pace.take_for_frame(now.unwrap_or_default());
        (0..ticks).for_each(|_| self.arcade.tick());
        ticks > 0
    }

    /// Takes the shakes that the arcade has asked for.
    pub fn take_rumbles(&mut self) -> Vec<Rumble> {
        let rumble = |request| match request {
            Request::Rumble(pad, time) => {
                Some(Rumble { pad, milliseconds: time.as_millis() as u32 })
            }
            _ => None,
        };
        self.arcade.take_requests().into_iter().filter_map(rumble).collect()
    }

    /// The player has turned to the page, or away, which pauses a game.
    pub fn set_focus(&mut self, has_focus: bool) {
        self.has_focus = has_focus;
        if has_focus {
            self.arcade.gain_focus();
        } else {
            self.arcade.lose_focus();
        }
    }

    /// The page is being left, so a game in play is kept and ranked. If the
    /// browser brings the page back, it is on the menu.
    pub fn leave(&mut self) {
        for warning in self.arcade.shut_down() {
            self.arcade.warn(warning);
        }
        self.arcade.reopen(None);
    }
}

/// What the player does.
#[wasm_bindgen]
impl Host {
    /// A key went down. Says whether the browser must do nothing about it.
    pub fn press(&mut self, stroke: Stroke) -> bool {
        self.keyboard.press(stroke, &mut self.arcade)
    }

    /// The key at `place` came up.
    pub fn release(&mut self, place: &str) {
        self.keyboard.release(place, &mut self.arcade);
    }

    /// Whether a name is being asked for.
    pub fn takes_text(&self) -> bool {
        self.arcade.takes_text()
    }

    /// Keys typed `text`, accents and all.
    pub fn type_text(&mut self, text: &str) {
        self.arcade.type_text(text);
    }

    /// The pad numbered `pad` was plugged in, or pulled out.
    pub fn plug(&mut self, pad: usize, is_in: bool) {
        self.pads.forget(pad);
        let event = if is_in { PadEvent::Plugged } else { PadEvent::Unplugged };
        self.arcade.pad(pad, event);
    }

    /// That pad has these buttons `down`, by their places on a standard pad,
    /// and its stick leans so far. Other windows get its presses too, so they
    /// count only while this one has the focus.
    pub fn read_pad(
        &mut self,
        pad: usize,
        down: Vec<u8>,
        across: f32,
        downwards: f32,
    ) {
        let events = self.pads.read(pad, Reading { down, across, downwards });
        for event in events.into_iter().filter(|_| self.has_focus) {
            self.arcade.pad(pad, event);
        }
    }

    /// Has prompts name that pad's buttons, before any has been pressed.
    pub fn prefer_pad(&mut self, pad: usize) {
        self.arcade.prefer_pad(pad);
    }

    /// The picture was clicked at a pixel, or touched by whoever holds `pad`.
    pub fn point(&mut self, x: i32, y: i32, pad: Option<usize>) {
        match pad {
            Some(pad) => self.arcade.touch(pad, x, y),
            None => self.arcade.click(x, y),
        }
    }

    /// How much of a file to read: one byte more than any may have.
    pub fn most_bytes() -> usize {
        replay::MOST_BYTES.max(level::MOST_BYTES) + 1
    }

    /// The player opened a file, with no `bytes` if it could not be read.
    pub fn open(&mut self, name: String, bytes: Option<Vec<u8>>) {
        let file = Rc::new(Opened { name, bytes });
        self.arcade.open(file.clone());
        if let Err(error) = file.keep(&self.files) {
            self.arcade.warn(error.describe(self.arcade.texts()));
        }
    }

    /// The replay being watched, or else that of the present or the last game.
    pub fn replay(&mut self) -> Option<Download> {
        self.arcade.replay().map(|(name, bytes)| Download { name, bytes })
    }

    /// Whether the arcade wants the whole display.
    #[wasm_bindgen(getter)]
    pub fn fullscreen(&self) -> bool {
        self.arcade.is_fullscreen()
    }

    /// Changes its mind.
    #[wasm_bindgen(setter)]
    pub fn set_fullscreen(&mut self, on: bool) {
        if on != self.arcade.is_fullscreen() {
            self.arcade.toggle_fullscreen();
        }
    }
}

/// What the player sees and hears.
#[wasm_bindgen]
impl Host {
    /// Draws the present frame into the `bytes` of an `ImageData`.
    pub fn draw(&mut self, bytes: &mut [u8]) {
        picture::copy(self.arcade.draw(), bytes);
    }

    /// The lines of text on that frame.
    pub fn writings(&self) -> String {
        let lines = self.arcade.writings().iter().map(|line| &*line.text);
        Vec::from_iter(lines).join("\n")
    }

    /// Says how many samples a second the speaker takes.
    pub fn set_sample_rate(&self, rate: u32) {
        self.arcade.speaker().set_sample_rate(rate);
    }

    /// Writes the next `samples`.
    pub fn fill(&self, samples: &mut [f32]) {
        self.arcade.speaker().fill(samples);
    }

    /// Where the player is, for the page's title.
    pub fn caption(&self) -> String {
        self.arcade.caption()
    }

    /// The code of the language that the arcade now speaks.
    pub fn language(&self) -> String {
        self.arcade.texts().language().code().to_owned()
    }

    /// The text called `name`, in that language.
    pub fn text(&self, name: &str) -> String {
        self.arcade.texts().get(name)
    }

    /// Shows that text as a notice, over whatever is on screen.
    pub fn warn(&mut self, name: &str) {
        self.arcade.warn(self.text(name));
    }
}
