//! Name entry, by keyboard or by a board of letters. The score is saved before
//! this screen opens, so all that it can change is the name.

mod letters;

use std::mem;

use laberinto_media::picture::{Rect, palette};
use laberinto_views::assets::{ART, SOUNDS};
use laberinto_views::keys::{Command, Key, PadButton, Prompt, Tap};
use laberinto_views::paint::{Content, Group, Hint, Node, Painter, Pen};
use laberinto_views::scene::Cue;

use letters::Letters;

use super::table::{self, Table};
use super::{Flow, Screen};
use crate::cabinet::Cabinet;
use crate::catalogue::Choice;
use crate::input::{Control, Layout, Press};
use crate::saved::Name;

/// The whole panel.
const PANEL: Rect = Rect::new(8, 50, 624, 286);
/// The box that the name is written in.
const FIELD: Rect = Rect::new(392, 140, 226, 28);
/// The keys and buttons that work here. Each device shows only its own.
const HINTS: &[Hint] = &[
    Hint(
        Prompt::Fixed(
            &[],
            &[
                PadButton::Left,
                PadButton::Up,
                PadButton::Down,
                PadButton::Right,
            ],
        ),
        "hint-choose",
    ),
    Hint(Prompt::Fixed(&[], &[PadButton::South]), "name.add"),
    Hint(Prompt::Fixed(&[], &[PadButton::West]), "name.case"),
    Hint(Prompt::Fixed(&[Key::Backspace], &[PadButton::East]), "name.rub-out"),
    Hint(Prompt::Fixed(&[Key::Enter], &[PadButton::Start]), "name.done"),
    Hint(Prompt::Fixed(&[Key::Escape], &[]), "name.skip"),
];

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
        let table = cabinet.scores().table(choice.title, choice.mode);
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
            let Choice { title, mode, .. } = self.choice;
            let table = cabinet.scores().table(title, mode);
            let entry = table.iter().find(|entry| entry.id == self.id);
            let own = entry.map(|entry| Name::from(entry.name().to_owned()));
            self.replaced = self.replaced.take().or(own);
            cabinet.set_score_name(self.id, name);
        } else if let Some(own) = self.replaced.take() {
            cabinet.set_score_name(self.id, own);
        }
    }

    /// Draws the name so far: highlighted if a letter would replace it, and
    /// otherwise with a caret.
    fn draw_field(&self, painter: &mut Painter) {
        painter.canvas.fill_rounded(FIELD, 4, palette::LILAC);
        painter.canvas.fill_rounded(FIELD.inset(1), 3, palette::INK);
        let width = Pen::LARGE.font().width(self.name.as_str());
        let words = FIELD.centred(width, 18);
        if self.is_suggested && width > 0 {
            painter.canvas.fill(words.inset(-1), palette::VIOLET);
        } else if painter.beat(12) % 5 < 3 {
            painter.canvas.fill(
                Rect { x: words.right() + 2, width: 2, ..words },
                palette::YELLOW,
            );
        }
        let (text, is_selected) = (self.name.as_str(), self.is_suggested);
        painter.canvas_only(|painter| {
            painter.write(Pen::LARGE, text, words.x, words.y)
        });
        let label = painter.texts().get("name");
        let field = Content::Field { text: text.into(), is_selected };
        painter.record(|| Node::new(field).labelled(label));
    }

    /// Draws all that is beside the table: the `rank`, the name so far, and the
    /// board of letters or else a picture.
    fn draw_form(&self, painter: &mut Painter, rank: usize, cabinet: &Cabinet) {
        let middle = FIELD.centre().0;
        if self.is_triumph {
            let trophy = ART.looped("trophy", painter.beat(8));
            painter.sprite(trophy, middle - 16, PANEL.y + 12);
        }
        let rank = cabinet.texts.counted("name.place", rank as u32);
        painter.write(Pen::HEADING, &rank, middle, PANEL.y + 48);
        painter.say(Pen::SMALL.centred(), "name.ask", middle, FIELD.y - 16);
        self.draw_field(painter);
        let count = format!(
            "{} / {}",
            self.name.as_str().chars().count(),
            Name::MAX_CHARS
        );
        let quiet = Pen::SMALL.centred().coloured(palette::STEEL);
        painter.write(quiet, &count, middle, FIELD.bottom() + 4);
        // A document's field brings up the phone's own keyboard.
        let has_keyboard = cabinet.controls.last_pad().is_none()
            || painter.is_described() && painter.context.keys.is_touch();
        if has_keyboard {
            let title = self.choice.title;
            let name = title.part(if self.is_triumph { "won" } else { "lost" });
            let picture = title.art.looped(&name, painter.beat(20));
            let x = middle - picture.width() / 2;
            painter.canvas.draw(picture, x, FIELD.bottom() + 40);
        } else {
            painter.group(Group::Letters, |painter| {
                self.letters.draw(painter, (FIELD.x + 4, FIELD.bottom() + 30));
            });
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
        let Choice { title, mode, .. } = self.choice;
        let entries = cabinet.scores().table(title, mode);
        let place = entries.iter().position(|entry| entry.id == self.id);
        let rank = place.map_or(entries.len(), |place| place + 1);
        let highlight =
            place.map(|place| (place, self.name_or(entries[place].name())));
        painter.dim();
        painter.panel(PANEL, palette::GOLD);
        painter.group(Group::Aside, |painter| {
            self.draw_form(painter, rank, cabinet)
        });
        let x = PANEL.x + 12;
        painter.say(Pen::HEADING, "top", x + table::WIDTH / 2, PANEL.y + 16);
        let table =
            Table { title, ranked: &entries, highlight, has_replays: false };
        table.draw(painter, (x, PANEL.y + 44));
        painter.bar_button(Tap::Command(Command::Confirm), "name.done");
        painter.hint_bar(HINTS);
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
