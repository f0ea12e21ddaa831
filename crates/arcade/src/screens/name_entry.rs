//! Name entry, by keyboard or by a board of letters. The score is saved before
//! this screen opens, so all that it can change is the name.

mod picture;

use std::mem;

use laberinto_views::assets::SOUNDS;
use laberinto_views::paint::Painter;
use laberinto_views::scene::Cue;

use super::widgets::{Exit, TextField};
use super::{Flow, Screen};
use crate::cabinet::Cabinet;
use crate::catalogue::Choice;
use crate::input::{Control, Layout, Press};
use crate::saved::Name;

/// The screen on which the player enters a name for a Top 10 entry.
pub(super) struct NameEntry {
    /// The game and mode of the table.
    choice: Choice,
    /// The id of the entry.
    id: u32,
    /// Whether the game was won or has beaten another, which earns a trophy.
    is_triumph: bool,
    /// What the player has asked for, which happens after this screen.
    next: Flow,
    /// The name typed so far, which is at first the last player's.
    field: TextField,
    /// The entry's own name, once an unfinished one has been saved over it.
    replaced: Option<Name>,
}

impl NameEntry {
    /// Opens the screen for the entry with this `id`. Once it is named, `next`
    /// is followed.
    pub(super) fn new(
        choice: Choice,
        id: u32,
        is_won: bool,
        next: Flow,
        cabinet: &Cabinet,
    ) -> Self {
        let table = cabinet.scores().ranked(&choice.table_name());
        let is_triumph =
            is_won || table.last().is_some_and(|last| last.id != id);
        if is_triumph {
            cabinet.speaker.play(&SOUNDS, Cue::Jingle("record"));
        }
        let name = cabinet.scores().last_name.clone();
        Self {
            choice,
            id,
            is_triumph,
            next,
            field: TextField::for_name(name),
            replaced: None,
        }
    }

    /// The name typed so far. If that is empty, it is the entry's own name,
    /// which is `kept` unless it has been replaced.
    fn name_or<'a>(&'a self, kept: &'a str) -> &'a str {
        match self.field.text() {
            "" => self.replaced.as_ref().map_or(kept, Name::as_str),
            name => name,
        }
    }

    /// Saves the name typed so far. If that is empty, the entry keeps its own.
    fn save(&mut self, cabinet: &mut Cabinet) {
        let name = Name::from(self.field.text().to_owned());
        if !name.as_str().is_empty() {
            let table = cabinet.scores().ranked(&self.choice.table_name());
            let entry = table.iter().find(|entry| entry.id == self.id);
            let own = entry.map(|entry| Name::from(entry.name().to_owned()));
            self.replaced = self.replaced.take().or(own);
            cabinet.set_score_name(self.id, name);
        } else if let Some(own) = self.replaced.take() {
            cabinet.set_score_name(self.id, own);
        }
    }
}

impl Screen for NameEntry {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        let Some(exit) = self.field.press(press, cabinet) else {
            return Flow::Stay;
        };
        if exit == Exit::Cancelled {
            self.field.clear();
        }
        mem::take(&mut self.next).after_dialogue()
    }

    fn type_letter(&mut self, letter: char, cabinet: &mut Cabinet) {
        self.field.type_letter(letter, cabinet);
    }

    fn set_text(&mut self, text: &str, cabinet: &mut Cabinet) {
        self.field.set_text(text, cabinet);
    }

    fn before_leaving(&mut self, flow: Flow, _cabinet: &mut Cabinet) -> Flow {
        self.next = flow;
        Flow::Stay
    }

    fn close(&mut self, cabinet: &mut Cabinet) {
        self.save(cabinet);
    }

    fn interrupt(&mut self, cabinet: &mut Cabinet) -> Flow {
        // A phone may discard a hidden page, and then nothing is closed.
        self.save(cabinet);
        Flow::Stay
    }

    fn draw(&mut self, painter: &mut Painter, cabinet: &Cabinet) {
        self.draw_panel(painter, cabinet);
    }

    fn repeats(&self, press: Press) -> bool {
        self.field.repeats(press)
    }

    fn claims(&self, _control: Control, _layout: &Layout) -> bool {
        true
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn is_after_game(&self) -> bool {
        true
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn caption(&self) -> Option<&'static str> {
        Some("name")
    }
}
