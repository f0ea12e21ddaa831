//! Draws name entry: the table, the name so far and the board of letters.

use laberinto_media::picture::{Rect, palette};
use laberinto_views::assets::ART;
use laberinto_views::keys::{Command, Key, PadButton, Prompt, Tap};
use laberinto_views::paint::{Content, Group, Hint, Node, Painter, Pen};

use super::NameEntry;
use crate::cabinet::Cabinet;
use crate::saved::Name;
use crate::screens::table::{self, Table};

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

impl NameEntry {
    /// Draws the whole screen.
    pub(super) fn draw_panel(&self, painter: &mut Painter, cabinet: &Cabinet) {
        let title = self.choice.title;
        let entries = cabinet.scores().ranked(&self.choice.table_name());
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
