//! Files that the player hands to the arcade, and levels that are saved again.

use std::rc::Rc;

use laberinto_rules::replay::ReplayError;

use super::App;
use crate::catalogue::{Choice, LevelFile, Source, Title};
use crate::game::ReplayLoader;
use crate::screens::{Entrance, Flow, Requester, Screen, replay_screen};

impl App {
    /// The player has dropped `file` on the window. A replay is watched. A
    /// level is played in the game on show, unless it suits only another. Of a
    /// bad file the player is told, and whatever was going on goes on.
    pub fn open(&mut self, file: Rc<dyn LevelFile>) {
        let loader = ReplayLoader::read(&file.read().unwrap_or_default());
        let screen = loader.and_then(|loader| {
            replay_screen(loader, Requester::Player, &self.cabinet)
        });
        match screen {
            Ok(screen) => {
                self.tell(|screen, cabinet| screen.interrupt(cabinet));
                self.tell(|_, _| Flow::Open(screen));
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

    /// Plays `file` in the first game that it suits: the one on show, if it
    /// can.
    fn play_file(&mut self, file: Rc<dyn LevelFile>) {
        let source = Source::File(file);
        let shown = self.stack.iter().find_map(Screen::choice).cloned();
        let all: Vec<Choice> = shown
            .into_iter()
            .chain(Title::all().iter().flat_map(|title| title.choices()))
            .collect();
        // A slip in a level of the game on show must not be taken for a sound
        // level of another, so another game has to like it with no warning.
        let is_clean = |choice: &&Choice| {
            choice.load(source.clone()).is_ok_and(|loaded| loaded.1.is_empty())
        };
        let choice = all.iter().find(is_clean).unwrap_or(&all[0]);
        self.switch_to(
            choice,
            source,
            if self.has_focus { Entrance::Playing } else { Entrance::Waiting },
        );
    }

    /// Starts again on the level's file, if that has been saved.
    pub(super) fn watch_level(&mut self) {
        let Some(choice) = self.stack.iter().find_map(Screen::choice) else {
            return;
        };
        if matches!(&choice.source, Source::File(file) if file.has_changed()) {
            let entrance = match self.stack.base_and_overlay() {
                (Some(base), None) if base.is_game() && self.has_focus => {
                    Entrance::Playing
                }
                (Some(base), _) if base.is_game() => Entrance::Waiting,
                _ => Entrance::StartPage,
            };
            self.switch_to(&choice.clone(), choice.source.clone(), entrance);
        }
    }

    /// Goes on with `choice` on the level from `source`, if that can be played.
    fn switch_to(
        &mut self,
        choice: &Choice,
        source: Source,
        entrance: Entrance,
    ) {
        self.tell(|_, cabinet| {
            let loaded = cabinet.load_level(choice, source);
            loaded.map_or(Flow::Stay, |choice| {
                Flow::Switch(Box::new(choice), entrance)
            })
        });
    }
}
