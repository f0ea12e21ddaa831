//! The state that all the screens share.

mod download;
mod games;
mod journeys;
mod launch;
mod levels;
mod lobbies;
mod notices;
mod options;
mod own_levels;
mod records;
mod request;
mod results;
mod saving;
mod sharing;
mod speaker;
mod unsaved;

use std::rc::Rc;
use std::time::Duration;

use laberinto_rules::replay::Replay;
use laberinto_rules::{Random, TICKS_PER_SECOND};
use laberinto_views::Texts;
use laberinto_views::assets::{SOUNDS, Sounds};
use laberinto_views::keys::{KeyCap, KeyLabels, Prompt};
use laberinto_views::paint::{Context, SCREEN};
use laberinto_views::scene::Cue;

pub(crate) use download::Download;
pub use launch::Launch;
use notices::Notices;
pub use request::Request;
use sharing::Sharing;
pub use speaker::Speaker;

use crate::catalogue::{Choice, Lineup};
use crate::input::{Controls, TOUCH_PAD};
use crate::online::Network;
use crate::saved::{
    File, Games, Lobbies, Name, Options, Progress, Replays, Results,
    SavedMedals, Scores, Storage, UnsavedLevels, Writer,
};

/// New seeds are below this limit, so that they are easy to read and type.
const SEED_LIMIT: u32 = 1_000_000;

/// The state that the screens share, named after an arcade cabinet: controls,
/// speaker, settings and saved data.
pub(crate) struct Cabinet {
    /// The texts, in the player's language.
    pub(crate) texts: Texts,
    /// The keyboard and the pads.
    pub(crate) controls: Controls,
    /// The output for all sound.
    pub(crate) speaker: Speaker,
    /// Whether all sound is off.
    pub(crate) muted: bool,
    /// Whether the window is full screen.
    pub(crate) fullscreen: bool,
    /// Whether files can be dropped on the window.
    pub(crate) can_drop_files: bool,
    /// Whether the host shows documents, and only the board of a game.
    pub(crate) is_described: bool,
    /// The width and the height that such a host has for the picture.
    pub(crate) picture_size: (i32, i32),
    /// Whether games show their debug view.
    pub(crate) debug: bool,
    /// Whether the menu offers to quit.
    pub(crate) can_quit: bool,
    /// Ticks since launch, which time the menus' animations.
    pub(crate) clock: u32,
    /// How much of the present tick has passed, on a fast display.
    pub(crate) phase: Option<f32>,
    /// The requests that the host has not taken yet.
    pub(crate) requests: Vec<Request>,
    /// The messages that are waiting to be shown.
    pub(crate) notices: Notices,
    /// A clock that limits the time spent on loading a replay in each tick.
    pub(crate) stopwatch: fn() -> Duration,
    /// The match that a lobby was set to when it was last closed or covered.
    /// Unlike the saved file, it has the people and any level that was opened.
    pub(crate) last_lobby: Option<Choice>,
    /// The game of a journey that has just been left, with the team and the
    /// stage that it ended with, until the map under it takes it.
    pub(crate) last_journey: Option<Choice>,
    /// The host's sockets, if it has any.
    pub(crate) network: Option<Rc<dyn Network>>,
    /// The name for online rooms that the command line gives.
    pub(crate) online_name: Option<Name>,
    /// The last link that was typed, so that a mistake in it can be fixed.
    pub(crate) typed_link: String,
    /// The site for links to levels, and what the host can do with one.
    pub(crate) sharing: Sharing,
    /// Where the options, scores, progress, games and replays are saved.
    storage: Rc<dyn Storage>,
    /// Saves files in the background.
    writer: Writer,
    /// The storage errors that the player has been told about.
    reported_errors: Vec<String>,
    options: File<Options>,
    scores: File<Scores>,
    progress: File<Progress>,
    replays: Replays,
    /// The saved games. They are first read when a start page opens.
    games: File<Games>,
    /// The saved lobbies. They are first read when a lobby opens.
    lobbies: File<Lobbies>,
    /// The saved medals. They are first read when a map opens.
    medals: File<SavedMedals>,
    /// The editor's unsaved work. It is first read when Levels opens.
    unsaved: File<UnsavedLevels>,
    /// The best results on levels. They are first read when a start page opens.
    results: File<Results>,
    /// The ids of the games that the player has given up in this run.
    discarded_games: Vec<u32>,
    /// The replay of the last game, whether or not it could be saved.
    last_replay: Option<Replay>,
    /// Whether the host wants each game's replay.
    wants_replays: bool,
    /// Returns the local date, as `2026-12-25`.
    today: fn() -> String,
    /// Generates seeds, and the ids of scores and games.
    random: Random,
}

/// The labels of the device that the player used last.
impl KeyLabels for Cabinet {
    fn caps(&self, prompt: Prompt, texts: &Texts) -> Vec<KeyCap> {
        self.layout().caps_on(self.controls.last_pad(), prompt, texts)
    }

    fn is_touch(&self) -> bool {
        self.controls.last_pad() == Some(TOUCH_PAD)
    }
}

impl Cabinet {
    /// Applies `launch`, and loads the saved files from its storage.
    pub(crate) fn new(launch: &Launch) -> Self {
        let storage = launch.storage.clone();
        let (mut options, mut scores, mut progress) =
            (File::<Options>::default(), File::default(), File::default());
        let refreshes = [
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
            can_drop_files: true,
            is_described: false,
            picture_size: (SCREEN.width, SCREEN.height),
            debug: false,
            can_quit: launch.can_quit,
            clock: 0,
            phase: None,
            requests: Vec::new(),
            notices: Notices::default(),
            stopwatch: launch.stopwatch,
            writer: Writer::new(storage.clone()),
            storage,
            reported_errors: Vec::new(),
            options,
            scores,
            progress,
            replays: Replays::default(),
            games: File::default(),
            lobbies: File::default(),
            medals: File::default(),
            unsaved: File::default(),
            results: File::default(),
            last_lobby: None,
            last_journey: None,
            network: None,
            online_name: None,
            typed_link: String::new(),
            sharing: Sharing::default(),
            discarded_games: Vec::new(),
            last_replay: None,
            wants_replays: launch.records,
            today: launch.today,
            random: Random::new(launch.entropy),
        };
        cabinet.speaker.mixer().set_muted(launch.muted);
        cabinet.set_volumes();
        refreshes.into_iter().for_each(|result| cabinet.after_refresh(result));
        cabinet
    }

    /// The part of the cabinet that a painter or a view may read.
    pub(crate) fn context(&self) -> Context<'_> {
        Context {
            texts: &self.texts,
            keys: self,
            is_calm: self.options().calm,
            is_high_contrast: self.options().high_contrast,
            is_debug: self.debug,
            clock: self.clock,
            phase: self.phase,
        }
    }

    /// Plays the menu sound effect called `name`.
    pub(crate) fn play_menu_sound(&self, name: &'static str) {
        self.speaker.play(&SOUNDS, Cue::Effect(name));
    }

    /// Plays one of a game's `sounds`, or makes the pads of `lineup` vibrate.
    pub(crate) fn play_cue(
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

    /// A random seed for a new game.
    pub(crate) fn fresh_seed(&mut self) -> u64 {
        self.random.below(SEED_LIMIT).into()
    }

    /// A random id for a saved game or a Top 10 entry. It is never 0, which
    /// stands for an entry with no id.
    pub(crate) fn fresh_id(&mut self) -> u32 {
        loop {
            let id = self.random.below(u32::MAX);
            let mut games = self.games.get().newest_first();
            let is_taken = self.scores().has(id)
                || games.any(|game| game.id == id || game.entry == Some(id));
            if id != 0 && !is_taken {
                return id;
            }
        }
    }

    /// The storage for saved files.
    pub(crate) fn storage(&self) -> &dyn Storage {
        &*self.storage
    }
}
