//! Does what the buttons of the selected card offer.

use std::io;

use super::buttons::Action;
use super::{Gallery, naming};
use crate::cabinet::Cabinet;
use crate::catalogue::{Choice, LevelFile, Source};
use crate::saved::with_name;
use crate::screens::{
    Answer, Entrance, Flow, StartPage, confirm, editor, saved_game, sharing,
};

/// The name of the text for the way from a game back to the gallery.
const WAY_BACK: &str = "levels";

impl Gallery {
    /// Does `action` with the selected card.
    pub(super) fn act(
        &mut self,
        action: Action,
        cabinet: &mut Cabinet,
    ) -> Flow {
        use Action::{Continue, Copy, Play, Practise, Rename};

        // The other actions open a screen that has a sound of its own.
        if matches!(action, Continue | Play | Practise | Rename | Copy) {
            cabinet.play_menu_sound("choose");
        }
        let card = self.cards.selected();
        let name = card.name(&cabinet.texts);
        match (action, card.source().cloned()) {
            (Continue, _) => self.continue_game(cabinet),
            (Play | Practise, Some(source)) => {
                self.play(source, action == Practise, cabinet)
            }
            (Action::Share, Some(source)) => {
                let loaded = cabinet.load_level(&self.choice, source);
                loaded.map_or(Flow::Stay, |own| sharing::open(&own, cabinet))
            }
            (Rename, Some(Source::File(file))) => naming::open(file, &name),
            (Copy, Some(Source::File(file))) => {
                self.copy(&*file, &name, cabinet);
                Flow::Stay
            }
            (Action::Delete, _) => confirm::ask_about(
                name,
                ("gallery-delete", "gallery-delete.text"),
                Answer::End,
                cabinet,
            ),
            (Action::Paste, _) => sharing::enter_code(cabinet),
            (Action::Create, _) => editor::open_new(&self.choice, cabinet),
            (Action::Edit, Some(source)) => {
                // The editor reads a file itself, since it may not be playable.
                let choice = match source.day() {
                    Some(day) => self.choice.on_day(day),
                    None => Choice { source, ..self.choice.clone() },
                };
                editor::open(&choice, cabinet)
            }
            _ => Flow::Stay,
        }
    }

    /// Deletes the selected level's file, or says why that failed.
    pub(super) fn delete(&self, cabinet: &mut Cabinet) {
        let Some(Source::File(file)) = self.cards.selected().source() else {
            return;
        };
        if let Err(error) = cabinet.delete_level(file) {
            report("gallery-failure.delete", &error, cabinet);
        }
    }

    /// Continues the selected level's saved game, as it is now: another copy of
    /// the program may have played on in it, or ended it.
    fn continue_game(&mut self, cabinet: &mut Cabinet) -> Flow {
        cabinet.refresh_games();
        self.select(self.cards.cursor(), cabinet);
        let game = self.cards.selected().saved_game(&self.choice, cabinet);
        game.map_or(Flow::Stay, |game| {
            saved_game::open(game, Some(WAY_BACK), cabinet)
        })
    }

    /// Starts a game on the level from `source`, or opens its lobby or its map.
    fn play(
        &mut self,
        source: Source,
        is_practice: bool,
        cabinet: &mut Cabinet,
    ) -> Flow {
        let Some(mut choice) = cabinet.load_level(&self.choice, source) else {
            // Its file has changed since the card was made.
            cabinet.play_menu_sound("refuse");
            self.refresh(cabinet);
            return Flow::Stay;
        };
        if is_practice {
            choice = choice.as_practice();
        }
        if choice.setup.level.is_some() {
            return StartPage::begin(choice.returning_to(WAY_BACK), cabinet);
        }
        // The usual game always ends on its own start page.
        if self.is_over_usual_page {
            StartPage::begin(choice, cabinet).after_dialogue()
        } else {
            Flow::Switch(Box::new(choice), Entrance::Lobby)
        }
    }

    /// Adds a copy of the level in `file`, which is called `name`.
    fn copy(
        &mut self,
        file: &dyn LevelFile,
        name: &str,
        cabinet: &mut Cabinet,
    ) {
        let name = naming::without_extension(name, file);
        let name = cabinet.texts.with("gallery.copy-of", &[("name", &name)]);
        let added = file.read().and_then(|bytes| {
            cabinet.add_level(
                self.choice.title,
                &name,
                &with_name(&bytes, &name),
            )
        });
        if let Err(error) = added {
            report("gallery-failure.copy", &error, cabinet);
        }
        self.refresh(cabinet);
    }
}

/// Tells the player of an `error`, with the message called `name`.
fn report(name: &str, error: &io::Error, cabinet: &mut Cabinet) {
    let reason = cabinet.texts.describe_io(error);
    cabinet.notices.post(cabinet.texts.with(name, &[("reason", &reason)]));
    cabinet.play_menu_sound("refuse");
}
