//! What all the screens share.

use laberinto_rules::Random;

use crate::assets::SOUNDS;
use crate::controls::Controls;
use crate::speaker::Cue;
use crate::{Launch, Speaker, Texts};

/// Fresh seeds stay below this, so that one is easy to read off and type.
const SEED_LIMIT: u32 = 1_000_000;

/// Something that the arcade needs its host to do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Request {
    /// End the program.
    Quit,
    /// Fill the display (`true`), or go back to a window.
    Fullscreen(bool),
}

/// The machine that the games stand in: its controls, its speaker and its
/// switches.
pub(crate) struct Cabinet {
    /// In the player's language.
    pub(crate) texts: Texts,
    /// The keyboard.
    pub(crate) controls: Controls,
    /// All sound goes here.
    pub(crate) speaker: Speaker,
    /// Whether all sound is off.
    pub(crate) muted: bool,
    /// Whether the window fills the display.
    pub(crate) fullscreen: bool,
    /// Whether games show their debug view.
    pub(crate) debug: bool,
    /// Ticks since launch, which pace the menus' animations.
    pub(crate) clock: u32,
    /// Not yet taken by the host.
    pub(crate) requests: Vec<Request>,
    /// Deals a seed to each game that was given none.
    seeds: Random,
}

impl Cabinet {
    /// Switched on as `launch` says.
    pub(crate) fn new(launch: &Launch) -> Self {
        let speaker = Speaker::new();
        speaker.mixer().set_muted(launch.muted);
        Self {
            texts: Texts::new(launch.language),
            controls: Controls::default(),
            speaker,
            muted: launch.muted,
            fullscreen: launch.fullscreen,
            debug: false,
            clock: 0,
            requests: Vec::new(),
            seeds: Random::new(launch.entropy),
        }
    }

    /// Plays one of the menus' own effects.
    pub(crate) fn chirp(&self, name: &'static str) {
        self.speaker.play(&SOUNDS, Cue::Effect(name));
    }

    /// Turns all sound off, or on again.
    pub(crate) fn toggle_mute(&mut self) {
        self.muted = !self.muted;
        self.speaker.mixer().set_muted(self.muted);
        if !self.muted {
            self.chirp("unmute");
        }
    }

    /// Asks for the whole display, or for a window again.
    pub(crate) fn toggle_fullscreen(&mut self) {
        self.fullscreen = !self.fullscreen;
        self.requests.push(Request::Fullscreen(self.fullscreen));
    }

    /// A seed for a game unlike the last.
    pub(crate) fn fresh_seed(&mut self) -> u64 {
        self.seeds.below(SEED_LIMIT).into()
    }
}
