//! Lays out the lobby, and says which keys work on it.

use laberinto_media::picture::{Rect, palette};
use laberinto_views::keys::{Command, Device, PadButton, Prompt, Tap};
use laberinto_views::paint::{Group, Hint, Painter, Pen, SCREEN};

use super::{Item, Lobby, Page};
use crate::cabinet::Cabinet;
use crate::input::TOUCH_PAD;
use crate::screens::{joining, online, saved_game};

/// The panel of the list and the preview.
const PANEL: Rect = Rect::new(8, 171, 624, 166);
/// The area of the list, at the left of the panel.
const ROWS: Rect = Rect::new(16, 179, 352, 0);
/// The area of the preview, at the right of the panel.
pub(super) const PREVIEW: Rect = Rect::new(375, 176, 252, 156);
/// The most rows that the list has. Its other choices are buttons.
const MAX_ROWS: usize = 5;
/// The button that opens an online room, under the list.
const ONLINE_BUTTON: Rect = Rect::new(246, 283, 120, 18);
/// The button that continues a saved match, over the foot of the preview.
const CONTINUE_BUTTON: Rect = Rect::new(408, 311, 188, 18);
/// The button that starts the match or closes a page.
const BUTTON: Rect = Rect::new(244, 304, 124, 28);
/// The gap between the key and the word on that button.
const KEY_GAP: i32 = 4;
/// The explanation of the row under the cursor, beside that button.
const EXPLANATION: Rect = Rect::new(22, 281, 216, 52);
/// How many lines the explanation has room for.
const MAX_LINES: usize = 4;
/// The buttons with which the holder of a pad changes his own character.
const SHOULDERS: Prompt = Prompt::Fixed(&[], &[PadButton::L1, PadButton::R1]);

impl Lobby {
    /// Draws the whole screen.
    pub(super) fn paint(&self, painter: &mut Painter, cabinet: &Cabinet) {
        let device = cabinet.controls.last_device();
        let (title, texts) = (self.choice.title, painter.texts());
        painter.canvas.draw(title.art.still(self.plan.party.backdrop), 0, 0);
        let heading = title.part(self.choice.mode.name());
        painter.say(Pen::BANNER, &heading, SCREEN.centre().0, -3);
        painter.panel(PANEL, palette::LILAC);
        painter.group(Group::Aside, |painter| {
            painter.describe_keys(|painter| match &self.room {
                Some(room) => online::draw_cards(painter, &room.borrow(), None),
                None => self.draw_cards(painter),
            });
            // On a phone, another page needs the room for its rows.
            if self.page == Page::Main {
                self.preview.draw(painter, &self.choice);
            } else {
                painter.canvas_only(|painter| {
                    self.preview.draw(painter, &self.choice)
                });
            }
        });
        // These come first, so that a phone shows them with no scrolling.
        if let Some(game) = saved_game::newest(&self.choice, cabinet) {
            let item = (&self.list, Item::Continue);
            saved_game::draw_button(painter, item, game, CONTINUE_BUTTON);
        }
        let words = texts.get("online.play");
        self.list.draw_as_button(painter, Item::Online, ONLINE_BUTTON, &words);
        let row = |item| self.row(item, texts);
        self.list.draw_part(painter, ROWS, 0..MAX_ROWS, row);
        self.draw_explanation(painter);
        self.draw_button(painter, device);
        if self.room.is_some() {
            return painter.hint_bar(&self.hints(device));
        }
        joining::draw_invitations(painter, &self.plan);
        painter.hint_bar(&self.hints(device));
        if self.page == Page::Main {
            joining::offer_seat_to_finger(painter, &self.plan, device);
        }
    }

    /// Explains the row under the cursor, unless there is a warning to give.
    fn draw_explanation(&self, painter: &mut Painter) {
        let texts = painter.texts();
        let (text, ink, group) = match self.warning(texts) {
            Some(warning) => (warning, palette::GOLD, Group::Advice),
            None => (self.explanation(texts), palette::MIST, Group::Stack),
        };
        let line = Rect::new(ROWS.x, EXPLANATION.y - 3, ROWS.width, 1);
        painter.canvas.fill(line, palette::DUSK);
        let pen = Pen::SMALL.coloured(ink);
        let lines = pen.wrap(&text, EXPLANATION.width, MAX_LINES);
        let height = lines.len() as i32 * pen.font().height();
        let area = EXPLANATION.centred(EXPLANATION.width, height);
        painter.group(group, |painter| {
            painter.write_lines(pen, &text, &lines, area)
        });
    }

    /// Draws the button that starts the match or closes a page. It shows the
    /// key that accepts, if that key does the same on `device`.
    fn draw_button(&self, painter: &mut Painter, device: Device) {
        let (tap, name) = (Tap::Command(Command::Confirm), self.button_text());
        painter.spot(BUTTON, tap);
        painter.bar_button(tap, name);
        let hint = self.accept_hint(device).filter(|hint| hint.1 == name);
        let prompt = hint.map_or(Prompt::Nothing, |hint| hint.0);
        let (pen, text) = (Pen::LARGE, painter.texts().get(name));
        let keys_width = painter.keys_width(prompt);
        let gap = if keys_width > 0 { KEY_GAP } else { 0 };
        let width = keys_width + gap + pen.font().width(&text);
        let line = BUTTON.centred(width, pen.font().height());
        painter.panel(BUTTON, palette::GOLD);
        painter.canvas.fill_rounded(BUTTON.inset(3), 3, palette::RUST);
        painter.canvas_only(|painter| {
            let x = painter.keys(prompt, line.x, line.y + 3) + gap;
            painter.write(pen, &text, x, line.y)
        });
    }

    /// The name of the text on that button.
    fn button_text(&self) -> &'static str {
        let starts = self.page == Page::Main && self.room.is_none();
        match (starts, self.choice.is_practice) {
            (true, true) => "practice.start",
            (true, false) => "lobby.start",
            (false, _) => "lobby.done",
        }
    }

    /// What the key that accepts does on `device`, if it does anything.
    fn accept_hint(&self, device: Device) -> Option<Hint> {
        let name = if !self.plan.has(device) && self.room.is_none() {
            self.plan.has_room().then_some("lobby.join")?
        } else if self.list.current().page().is_some() {
            "options.change"
        } else if self.list.current().is_button() {
            self.text_of(self.list.current())
        } else {
            self.button_text()
        };
        Some(Hint(Prompt::CONFIRM, name))
    }

    /// The keys that work here, named for what they do on `device`.
    fn hints(&self, device: Device) -> Vec<Hint> {
        let mut hints = match self.list.current().page() {
            Some(Page::Player(_)) => vec![Hint(Prompt::ARROWS, "hint-choose")],
            Some(_) => vec![Hint::CHOOSE],
            None if self.list.current().is_button() => vec![Hint::CHOOSE],
            None => {
                vec![Hint::CHOOSE, Hint(Prompt::LEFT_RIGHT, "options.change")]
            }
        };
        hints.extend(self.accept_hint(device));
        let is_touch = device == Device::Pad(TOUCH_PAD);
        if self.plan.has(device) && !is_touch && self.room.is_none() {
            hints.push(Hint(SHOULDERS, "lobby.own-character"));
        }
        let back = match self.page {
            Page::Main if self.room.is_none() => {
                joining::back_hint(&self.plan, device)
            }
            _ => Hint::BACK,
        };
        hints.extend([Hint::MANUAL, back]);
        hints
    }
}
