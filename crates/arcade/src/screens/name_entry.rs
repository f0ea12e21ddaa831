//! Name entry, by keyboard or by a board of letters. The score is saved before
//! this screen opens, so all that it can change is the name.

mod letters;
mod picture;

use std::mem;

use laberinto_views::assets::SOUNDS;
use laberinto_views::keys::{Command, Key, PadButton};
use laberinto_views::paint::Painter;
use laberinto_views::scene::Cue;

use letters::Letters;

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
    /// The name typed so far.
    name: Name,
    /// Whether `name` is still the last player's, which the first letter
    /// replaces.
    is_suggested: bool,
    letters: Letters,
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
            name,
            is_suggested: true,
            letters: Letters::default(),
            replaced: None,
        }
    }

    /// The name typed so far. If that is empty, it is the entry's own name,
    /// which is `kept` unless it has been replaced.
    fn name_or<'a>(&'a self, kept: &'a str) -> &'a str {
        match self.name.as_str() {
            "" => self.replaced.as_ref().map_or(kept, Name::as_str),
            name => name,
        }
    }

    /// Saves the name typed so far. If that is empty, the entry keeps its own.
    fn save(&mut self, cabinet: &mut Cabinet) {
        let name = Name::from(self.name.as_str().to_owned());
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
        match (press.control, press.command) {
            (
                Control::Key(Key::Enter) | Control::Button(_, PadButton::Start),
                _,
            )
            | (
                Control::Pointer(None),
                Some(Command::Confirm | Command::Back),
            ) => {
                cabinet.play_menu_sound("choose");
                return mem::take(&mut self.next).after_dialogue();
            }
            (Control::Key(Key::Escape), _) => {
                self.name = Name::default();
                return mem::take(&mut self.next).after_dialogue();
            }
            (
                Control::Key(Key::Backspace)
                | Control::Button(_, PadButton::East),
                _,
            ) => {
                self.is_suggested = false;
                let removed = self.name.pop();
                cabinet.play_menu_sound(if removed {
                    "back"
                } else {
                    "refuse"
                });
            }
            (Control::Pointer(Some(index)), _) => {
                self.letters.point_at(index);
                self.type_letter(self.letters.current(), cabinet);
            }
            (Control::Key(_) | Control::Pointer(None), _) => {}
            (Control::Button(_, PadButton::South), _) => {
                self.type_letter(self.letters.current(), cabinet)
            }
            (Control::Button(_, PadButton::West), _) => {
                self.letters.switch_case()
            }
            (_, Some(Command::Go(direction))) => {
                self.letters.go(direction);
                cabinet.play_menu_sound("move");
            }
            _ => {}
        }
        Flow::Stay
    }

    fn type_letter(&mut self, letter: char, cabinet: &mut Cabinet) {
        // A leading space comes from the key that closed the previous screen.
        if letter.is_control()
            || letter == ' '
                && (self.is_suggested || self.name.as_str().is_empty())
        {
            return;
        }
        if self.is_suggested {
            self.is_suggested = false;
            self.name = Name::default();
        }
        let added = self.name.push(letter);
        cabinet.play_menu_sound(if added { "type" } else { "refuse" });
    }

    fn set_text(&mut self, text: &str, cabinet: &mut Cabinet) {
        self.is_suggested = false;
        self.name = Name::default();
        let mut is_whole = true;
        for letter in text.trim_start().chars() {
            is_whole &= self.name.push(letter);
        }
        cabinet.play_menu_sound(if is_whole { "type" } else { "refuse" });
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
        match press.control {
            Control::Key(Key::Backspace)
            | Control::Button(_, PadButton::East) => {
                !self.name.as_str().is_empty()
            }
            // A held direction stops at the edge of the board.
            _ => press.direction().is_some_and(|way| self.letters.can_go(way)),
        }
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
