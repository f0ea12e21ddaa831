//! Opens the files that the player drops, and reloads a level when it is saved.

use std::rc::Rc;

use laberinto_rules::replay::ReplayError;

use super::App;
use crate::catalogue::{Choice, LevelFile, Source, Title};
use crate::game::ReplayLoader;
use crate::screens::{Entrance, Flow, Purpose, Screen, confirm, replay_screen};

impl App {
    /// Sets whether files can be dropped on the window, as they can by default.
    /// If not, no screen suggests it.
    #[doc(hidden)]
    pub fn set_can_drop_files(&mut self, can_drop: bool) {
        self.cabinet.can_drop_files = can_drop;
    }

    /// Opens a `file` that the player dropped on the window. A replay is shown.
    /// A level is played in the current game, unless it suits only another one.
    /// An arena is selected in its lobby. For an invalid file, a notice is
    /// shown and the current screen continues.
    pub fn open(&mut self, file: Rc<dyn LevelFile>) {
        let loader = ReplayLoader::read(&file.read().unwrap_or_default());
        let screen = loader.and_then(|loader| {
            replay_screen(loader, Purpose::Watch, &mut self.cabinet)
        });
        match screen {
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
            Err(ReplayError::NotAReplay | ReplayError::TooLarge) => {
                self.play_file(file)
            }
            Err(ReplayError::CutShort) if !file.name().ends_with(".replay") => {
                self.play_file(file)
            }
            Err(error) => self.cabinet.refuse_replay(&error),
        }
    }

    /// Plays `file` in the first game that it suits, trying the current one
    /// first.
    fn play_file(&mut self, file: Rc<dyn LevelFile>) {
        let source = Source::File(file);
        if let Some(room) = self.stack.online() {
            return room.open_level(source, &mut self.cabinet);
        }
        let shown = self.stack.iter().find_map(Screen::choice).cloned();
        // A journey is offered only the levels that were made for it.
        let usual = Title::all().iter().flat_map(|title| title.choices());
        let usual = usual.filter(|choice| choice.mode.journey.is_none());
        let suited = Title::all()
            .iter()
            .map(|title| Choice::default_for(title).suited_to(&source));
        let all: Vec<Choice> =
            shown.into_iter().chain(usual).chain(suited).collect();
        // A level of the current game with a mistake in it must not pass for a
        // valid level of another, so a game must load it with no warning.
        let is_clean = |choice: &&Choice| {
            choice.load(source.clone()).is_ok_and(|loaded| loaded.1.is_empty())
        };
        let choice = all.iter().find(is_clean).unwrap_or(&all[0]);
        let Some(choice) = self.cabinet.load_level(choice, source) else {
            return;
        };
        // This saves any game in progress, which the new one may replace.
        self.dispatch(|screen, cabinet| screen.interrupt(cabinet));
        let switch =
            |entrance| Flow::Switch(Box::new(choice.clone()), entrance);
        let flow = if choice.mode.party.is_some() {
            switch(Entrance::Lobby)
        } else {
            let entrance = if self.has_focus {
                Entrance::Playing
            } else {
                Entrance::Waiting
            };
            confirm::before_new_game(
                &choice,
                switch(entrance),
                &mut self.cabinet,
            )
        };
        let flow = self.stack.before_leaving(flow, &mut self.cabinet);
        self.dispatch(|_, _| flow);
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
