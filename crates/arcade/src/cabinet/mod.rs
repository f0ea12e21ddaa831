//! What all the screens share.

mod launch;
mod levels;
mod notices;
mod records;
mod speaker;

use std::rc::Rc;
use std::time::Duration;

use laberinto_rules::replay::{Replay, ReplayError};
use laberinto_rules::{Random, TICKS_PER_SECOND};
use laberinto_views::assets::{SOUNDS, Sounds};
use laberinto_views::keys::{KeyCap, KeyLabels, Prompt};
use laberinto_views::paint::Context;
use laberinto_views::scene::Cue;
use laberinto_views::{Language, Texts};

pub use launch::Launch;
use notices::Notices;
pub use speaker::Speaker;

use crate::catalogue::Lineup;
use crate::input::{Controls, Layout};
use crate::saved::{File, Options, Progress, Scores, Storage, StorageError};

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
    /// Shake the pad with this number for so long, if it can.
    Rumble(usize, Duration),
    /// Keep this file, the replay of the game that has just ended.
    Record(Vec<u8>),
    /// Report that the replay which the program opened on cannot be watched.
    /// That was found out only while it was loading.
    RefuseReplay(ReplayError),
}

/// The machine that the games stand in: its controls, its speaker, its
/// switches and its memory.
pub(crate) struct Cabinet {
    /// In the player's language.
    pub(crate) texts: Texts,
    /// The keyboard and the pads.
    pub(crate) controls: Controls,
    /// All sound goes here.
    pub(crate) speaker: Speaker,
    /// Whether all sound is off.
    pub(crate) muted: bool,
    /// Whether the window fills the display.
    pub(crate) fullscreen: bool,
    /// Whether games show their debug view.
    pub(crate) debug: bool,
    /// Whether the menu offers to quit.
    pub(crate) can_quit: bool,
    /// Ticks since launch, which pace the menus' animations.
    pub(crate) clock: u32,
    /// Not yet taken by the host.
    pub(crate) requests: Vec<Request>,
    /// Not yet seen by the player.
    pub(crate) notices: Notices,
    /// Measures time, to share it out while a replay loads.
    pub(crate) stopwatch: fn() -> Duration,
    /// Where the three files below are kept.
    storage: Rc<dyn Storage>,
    /// What the player has chosen.
    options: File<Options>,
    /// The Top 10s.
    scores: File<Scores>,
    /// The worlds reached.
    progress: File<Progress>,
    /// Of the last game, whether or not it could be saved.
    last_replay: Option<Replay>,
    /// Whether the host wants each game's replay.
    records: bool,
    /// Gives the date of a score.
    today: fn() -> String,
    /// Deals seeds, and the numbers of scores.
    chance: Random,
}

/// The labels of the device that the player used last.
impl KeyLabels for Cabinet {
    fn caps(&self, prompt: Prompt, texts: &Texts) -> Vec<KeyCap> {
        self.layout().caps_on(self.controls.last_pad(), prompt, texts)
    }
}

impl Cabinet {
    /// Switched on as `launch` says, with what its storage holds.
    pub(crate) fn new(launch: &Launch) -> Self {
        let storage = launch.storage.clone();
        let (mut options, mut scores, mut progress) =
            (File::<Options>::default(), File::default(), File::default());
        let errors = [
            options.refresh(&*storage),
            scores.refresh(&*storage),
            progress.refresh(&*storage),
        ];
        let chosen =
            options.get().language.filter(|_| !launch.insists_on_language);
        let mut cabinet = Self {
            texts: Texts::new(chosen.unwrap_or(launch.language)),
            controls: Controls::default(),
            speaker: Speaker::new(),
            muted: launch.muted,
            fullscreen: launch.fullscreen || options.get().fullscreen,
            debug: false,
            can_quit: launch.can_quit,
            clock: 0,
            requests: Vec::new(),
            notices: Notices::default(),
            stopwatch: launch.stopwatch,
            storage,
            options,
            scores,
            progress,
            last_replay: None,
            records: launch.records,
            today: launch.today,
            chance: Random::new(launch.entropy),
        };
        cabinet.speaker.mixer().set_muted(launch.muted);
        cabinet.set_volumes();
        errors.into_iter().for_each(|errors| cabinet.tell_of(errors));
        cabinet
    }

    /// The little that a painter or a view may know of the cabinet.
    pub(crate) fn context(&self) -> Context<'_> {
        Context {
            texts: &self.texts,
            keys: self,
            is_calm: self.options().calm,
            is_debug: self.debug,
            clock: self.clock,
        }
    }

    /// Plays one of the menus' own effects.
    pub(crate) fn chirp(&self, name: &'static str) {
        self.speaker.play(&SOUNDS, Cue::Effect(name));
    }

    /// Plays one of a game's `sounds`, or shakes the pads of `lineup`.
    pub(crate) fn perform(
        &mut self,
        sounds: &Sounds,
        cue: Cue,
        lineup: &Lineup,
    ) {
        match cue {
            Cue::Rumble(ticks) if !self.options().calm => {
                let time = Duration::from_secs(ticks.into()) / TICKS_PER_SECOND;
                let pads = lineup.pads(&self.controls);
                self.requests
                    .extend(pads.map(|pad| Request::Rumble(pad, time)));
            }
            _ => self.speaker.play(sounds, cue),
        }
    }

    /// Turns all sound off, or on again.
    pub(crate) fn toggle_mute(&mut self) {
        self.muted = !self.muted;
        self.speaker.mixer().set_muted(self.muted);
        if !self.muted {
            self.chirp("unmute");
        }
    }

    /// Asks for the whole display, or for a window again, from now on.
    pub(crate) fn toggle_fullscreen(&mut self) {
        let on = !self.fullscreen;
        self.fullscreen = on;
        self.requests.push(Request::Fullscreen(on));
        self.change_options(move |options| options.fullscreen = on);
    }

    /// Speaks `language` from now on.
    pub(crate) fn speak(&mut self, language: Language) {
        self.texts = Texts::new(language);
        self.change_options(move |options| options.language = Some(language));
    }

    /// A seed for a game unlike the last.
    pub(crate) fn fresh_seed(&mut self) -> u64 {
        self.chance.below(SEED_LIMIT).into()
    }

    /// What the player has chosen.
    pub(crate) fn options(&self) -> &Options {
        self.options.get()
    }

    /// What each key and button does.
    pub(crate) fn layout(&self) -> &Layout {
        &self.options().layout
    }

    /// Changes the options, and saves them.
    pub(crate) fn change_options(
        &mut self,
        change: impl Fn(&mut Options) + 'static,
    ) {
        let errors = self.options.change(&*self.storage, change);
        self.tell_of(errors);
        self.set_volumes();
    }

    /// Where things are kept.
    pub(crate) fn storage(&self) -> &dyn Storage {
        &*self.storage
    }

    /// Tries again whatever could not be saved, and tells of what still cannot.
    pub(crate) fn save_the_rest(&mut self) -> Vec<String> {
        let storage = &*self.storage;
        let errors = [
            self.options.retry(storage),
            self.scores.retry(storage),
            self.progress.retry(storage),
        ];
        errors
            .iter()
            .flatten()
            .map(|error| error.describe(&self.texts))
            .collect()
    }

    /// Sets the speaker as the options say.
    fn set_volumes(&self) {
        let [music, effects] = [self.options().music, self.options().effects]
            .map(|volume| volume.min(Options::FULL_VOLUME));
        self.speaker.mixer().set_volumes(music, effects);
    }

    /// Puts each of `errors` on screen.
    fn tell_of(&mut self, errors: Vec<StorageError>) {
        for error in errors {
            self.notices.post(error.describe(&self.texts));
        }
    }
}
