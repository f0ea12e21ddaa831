//! The arcade, as the page's scripts see it.

mod document;
mod editing;
mod files;
mod input;
mod online;
mod play;
mod sharing;

use std::rc::Rc;
use std::time::Duration;

use laberinto_arcade::{App, FrameSchedule, Import, Language, Launch, Request};
use laberinto_net::ServerUrl;
use wasm_bindgen::prelude::*;

use crate::browser::{self, LocalStorage, Parameters};
use crate::document::Shown;
use crate::framing::Framing;
use crate::keyboard::Keyboard;
use crate::link;
use crate::pads::Pads;
use crate::refresh_rate::RefreshRate;
use crate::storage::{Files, MemoryStore};

pub use files::Download;

/// A request to make a pad vibrate.
#[wasm_bindgen]
pub struct Rumble {
    /// The pad's number.
    pub pad: usize,
    /// How long the vibration lasts.
    pub milliseconds: u32,
}

/// Connects the page to the application.
#[wasm_bindgen]
pub struct Host {
    /// The application that the page shows.
    app: App,
    /// The files that are being opened.
    import: Import,
    /// Translates key events.
    keyboard: Keyboard,
    /// Translates the readings of pads.
    pads: Pads,
    /// The schedule of ticks and frames.
    schedule: FrameSchedule,
    /// Measures the rate of the display.
    refresh_rate: RefreshRate,
    /// Whether the page has the keyboard focus.
    has_focus: bool,
    /// The document that the page shows.
    shown: Shown,
    /// Chooses the part of each frame to show.
    framing: Framing,
    /// The server of the page, if it has rooms.
    server: Option<ServerUrl>,
    /// The application's requests that the page has not taken yet.
    requests: Vec<Request>,
}

impl Host {
    /// Takes the requests that `read` converts, and keeps the others.
    fn take_requests<T>(
        &mut self,
        read: impl Fn(&Request) -> Option<T>,
    ) -> Vec<T> {
        self.requests.extend(self.app.take_requests());
        let taken = self.requests.iter().filter_map(&read).collect();
        // The page polls `Host::fullscreen`, so it needs no request for it.
        self.requests.retain(|request| {
            read(request).is_none()
                && !matches!(request, Request::Fullscreen(_))
        });
        taken
    }
}

/// Starting, running and stopping.
#[wasm_bindgen]
impl Host {
    /// Opens where the link's `parameters` say, in the first of `locales` that
    /// the arcade supports. With no `storage`, data is lost when the page
    /// closes.
    #[wasm_bindgen(constructor)]
    pub fn new(
        parameters: &Parameters,
        locales: Vec<String>,
        storage: Option<LocalStorage>,
    ) -> Self {
        browser::throw_panics();
        let storage = storage.filter(LocalStorage::is_usable);
        let is_blocked = storage.is_none();
        let files = Rc::new(Files::new(match storage {
            Some(storage) => Rc::new(storage),
            None => Rc::new(MemoryStore::default()),
        }));
        let mut launch = Launch::default();
        let mut known =
            locales.iter().filter_map(|locale| Language::of_locale(locale));
        launch.language = known.next().unwrap_or_default();
        launch.storage = files;
        launch.today = browser::today;
        launch.stopwatch = browser::stopwatch;
        launch.can_quit = false;
        launch.entropy = browser::entropy();
        let mut host = Self {
            app: link::follow(|name| parameters.get_all(name), launch),
            import: Import::default(),
            keyboard: Keyboard::default(),
            pads: Pads::default(),
            schedule: FrameSchedule::default(),
            refresh_rate: RefreshRate::default(),
            has_focus: true,
            shown: Shown::default(),
            framing: Framing::default(),
            server: None,
            requests: Vec::new(),
        };
        if is_blocked {
            host.warn("web.blocked");
        }
        host
    }

    /// Plays the ticks that are due for the frame at the time `milliseconds`,
    /// and returns whether the picture may have changed.
    pub fn advance(&mut self, milliseconds: f64) -> bool {
        let now = Duration::try_from_secs_f64(milliseconds / 1000.0);
        let period = self.refresh_rate.follow(milliseconds);
        self.schedule.set_display_period(period);
        self.schedule.refresh(now.unwrap_or_default(), &mut self.app)
    }

    /// Sets whether to draw no more frames than even motion needs.
    pub fn set_saves_battery(&mut self, saves_battery: bool) {
        self.refresh_rate.saves_battery = saves_battery;
    }

    /// Takes the vibrations that the application has requested.
    pub fn take_rumbles(&mut self) -> Vec<Rumble> {
        self.take_requests(|request| match *request {
            Request::Rumble(pad, time) => {
                Some(Rumble { pad, milliseconds: time.as_millis() as u32 })
            }
            _ => None,
        })
    }

    /// Sets whether the page has the focus. Losing it pauses a game.
    pub fn set_focus(&mut self, has_focus: bool) {
        self.has_focus = has_focus;
        if has_focus {
            self.app.gain_focus();
        } else {
            self.app.lose_focus();
        }
    }

    /// Pauses a game, as when the phone is turned.
    pub fn interrupt(&mut self) {
        self.app.lose_focus();
        self.set_focus(self.has_focus);
    }

    /// Whether the browser's Back has something to do before it leaves.
    pub fn can_go_back(&self) -> bool {
        self.app.can_go_back()
    }

    /// Handles the browser's Back.
    pub fn go_back(&mut self) {
        self.app.go_back();
    }

    /// Whether the player would lose nothing if the page were loaded again.
    pub fn can_reload(&self) -> bool {
        self.app.can_reload()
    }

    /// Saves and ranks any game in progress, as the player leaves the page. If
    /// the browser brings the page back, it is on the menu.
    pub fn leave(&mut self) {
        for warning in self.app.shut_down() {
            self.app.warn(warning);
        }
        self.app.reopen(None);
    }
}

/// What the player sees and hears.
#[wasm_bindgen]
impl Host {
    /// Whether the page should be full screen.
    #[wasm_bindgen(getter)]
    pub fn fullscreen(&self) -> bool {
        self.app.is_fullscreen()
    }

    /// Switches full screen on or off.
    #[wasm_bindgen(setter)]
    pub fn set_fullscreen(&mut self, on: bool) {
        if on != self.app.is_fullscreen() {
            self.app.toggle_fullscreen();
        }
    }

    /// The lines of text on the last frame drawn.
    pub fn writings(&self) -> String {
        let lines = self.app.writings().iter().map(|line| &*line.text);
        Vec::from_iter(lines).join("\n")
    }

    /// Sets the audio device's sample rate, in hertz.
    pub fn set_sample_rate(&self, rate: u32) {
        self.app.speaker().set_sample_rate(rate);
    }

    /// Writes the next `samples`.
    pub fn fill(&self, samples: &mut [f32]) {
        self.app.speaker().fill(samples);
    }

    /// Whether a game is being played, with no menu over it.
    pub fn is_playing(&self) -> bool {
        self.app.is_playing()
    }

    /// Where the player is, for the page's title.
    pub fn caption(&self) -> String {
        self.app.caption()
    }

    /// The code of the current language.
    pub fn language(&self) -> String {
        self.app.texts().language().code().to_owned()
    }

    /// The text called `name`, in the current language.
    pub fn text(&self, name: &str) -> String {
        self.app.texts().get(name)
    }

    /// Shows the text called `name` as a notice, over whatever is on screen.
    pub fn warn(&mut self, name: &str) {
        self.app.warn(self.text(name));
    }
}
