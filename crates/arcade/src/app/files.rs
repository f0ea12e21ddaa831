//! Opens the files that the player drops, and reloads a level when it is saved.

use std::ptr;
use std::rc::Rc;

use super::App;
use super::contents::Contents;
use crate::catalogue::{Choice, Clues, LevelFile, Source, Verdict};
use crate::game::ReplayLoader;
use crate::screens::{
    Entrance, Flow, Purpose, Screen, replay_screen, switch_game,
};

impl App {
    /// Sets whether files can be dropped on the window, as they can by default.
    /// If not, no screen suggests it.
    #[doc(hidden)]
    pub fn set_can_drop_files(&mut self, can_drop: bool) {
        self.cabinet.can_drop_files = can_drop;
    }

    /// Opens a `file` that the player dropped on the window. A replay is shown.
    /// A level is played in the game and mode that it fits best, after a
    /// question if another is on screen. An arena is selected in its lobby. For
    /// an invalid file, a notice is shown and the current screen continues.
    pub fn open(&mut self, file: Rc<dyn LevelFile>) {
        let contents = Contents::of(&file, self.clues(), &self.cabinet.texts);
        self.open_contents(file, contents);
    }

    /// Opens `file`, which is known to hold `contents`.
    pub(super) fn open_contents(
        &mut self,
        file: Rc<dyn LevelFile>,
        contents: Contents,
    ) {
        self.cabinet.notices.withdraw_files();
        self.invalidate_frame();
        match contents {
            Contents::Replay(loader) => self.open_replay(*loader),
            Contents::Level(verdict, _) => {
                self.open_level(Source::File(file), &verdict)
            }
            Contents::Link(choice) => self.open_shared(*choice),
            Contents::Unusable(message) => {
                self.cabinet.notices.post_about_level(message, None)
            }
        }
    }

    /// What the screens say about which game a file is likely to be for.
    pub(super) fn clues(&self) -> Clues {
        let chosen = self.stack.iter().find_map(Screen::choice);
        Clues {
            shown: self.shown_choice().map(|choice| choice.mode),
            highlighted: chosen.map(|choice| choice.title),
            folder: None,
        }
    }

    /// Whether following `verdict` would leave the game or the mode on screen.
    pub(super) fn is_switch(&self, verdict: &Verdict) -> bool {
        let shown = self.shown_choice();
        shown.is_some_and(|shown| !ptr::eq(shown.mode, verdict.mode))
    }

    /// The game and mode on screen. The menu shows none, and a replay shows
    /// only its game.
    fn shown_choice(&self) -> Option<Choice> {
        let title = self.stack.iter().find_map(Screen::title)?;
        let chosen = self.stack.iter().find_map(Screen::choice);
        let chosen = chosen.filter(|choice| choice.title.name == title.name);
        Some(chosen.cloned().unwrap_or_else(|| Choice::default_for(title)))
    }

    /// Shows the replay of `loader`, or a notice if it is invalid.
    fn open_replay(&mut self, loader: ReplayLoader) {
        match replay_screen(loader, Purpose::Watch, &mut self.cabinet) {
            Ok(screen) => {
                self.dispatch(|screen, cabinet| screen.interrupt(cabinet));
                self.dispatch(|top, _| {
                    if top.is_loading() {
                        Flow::Replace(screen)
                    } else {
                        Flow::Open(screen)
                    }
                });
            }
            Err(error) => self.cabinet.refuse_replay(&error),
        }
    }

    /// Plays the level from `source` in the game and mode of `verdict`.
    fn open_level(&mut self, source: Source, verdict: &Verdict) {
        if let Some(room) = self.stack.online() {
            return room.open_level(source, &mut self.cabinet);
        }
        let shown = self.shown_choice();
        let best = match &shown {
            Some(shown) if !self.is_switch(verdict) => shown.clone(),
            _ => Choice::default_for(verdict.title).in_mode(verdict.mode),
        };
        if self.is_editing() {
            // It opens over the other level, which keeps its history.
            return self.edit(&Choice { source, ..best }, false);
        }
        match shown {
            Some(shown) if self.is_switch(verdict) && verdict.is_playable => {
                self.dispatch(|screen, cabinet| screen.interrupt(cabinet));
                self.dispatch(|_, cabinet| {
                    switch_game::ask(source, shown, best, cabinet)
                });
            }
            _ => self.play_level(source, &best),
        }
    }

    /// Plays the level from `source` in the game and mode of `choice`, or shows
    /// what is wrong with it.
    fn play_level(&mut self, source: Source, choice: &Choice) {
        let Some(choice) = self.cabinet.load_level(choice, source) else {
            return;
        };
        self.tell_game_if_unexpected(&choice);
        // This saves any game in progress, which the new one may replace.
        self.dispatch(|screen, cabinet| screen.interrupt(cabinet));
        let entrance =
            if self.has_focus { Entrance::Playing } else { Entrance::Waiting };
        let flow =
            switch_game::enter_level(&choice, entrance, &mut self.cabinet);
        let flow = self.stack.before_leaving(flow, &mut self.cabinet);
        self.dispatch(|_, _| flow);
    }

    /// Says which game the level of `choice` is for, if the menu's cursor is on
    /// another and no warning has said so already.
    fn tell_game_if_unexpected(&mut self, choice: &Choice) {
        let Clues { shown, highlighted, .. } = self.clues();
        let is_expected = shown.is_some()
            || highlighted.is_some_and(|it| it.name == choice.title.name);
        let (texts, notices) = (&self.cabinet.texts, &mut self.cabinet.notices);
        if !is_expected && !notices.has_level_warning() {
            let (file, game) = (choice.source.name(texts), choice.label(texts));
            notices.post_about_files(
                texts.with(
                    "level-for.opened",
                    &[("file", &file), ("game", &game)],
                ),
            );
        }
    }

    /// Restarts with the level's file, if that file has changed.
    pub(super) fn watch_level(&mut self) {
        let Some(choice) = self.stack.iter().find_map(Screen::choice) else {
            return;
        };
        let has_changed =
            matches!(&choice.source, Source::File(file) if file.has_changed());
        if !has_changed || self.is_online() {
            return;
        }
        let (source, has_lobby) =
            (choice.source.clone(), choice.plan.is_some());
        let Some(choice) = self.cabinet.load_level(choice, source) else {
            return;
        };
        let entrance = match self.stack.base_and_overlay() {
            (Some(base), None) if base.is_game() && self.has_focus => {
                Entrance::Playing
            }
            (Some(base), _) if base.is_game() => Entrance::Waiting,
            _ if has_lobby => Entrance::Lobby,
            _ => Entrance::StartPage,
        };
        // The level's author has just asked for the new one, by saving it.
        if let Some(id) = self.stack.iter().find_map(Screen::saved_game_id) {
            self.cabinet.discard_game(id);
        }
        self.dispatch(|_, _| Flow::Switch(Box::new(choice), entrance));
    }
}
