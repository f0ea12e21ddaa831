//! Draws name entry: the table, the name so far and the board of letters.

use laberinto_media::picture::{Rect, palette};
use laberinto_views::assets::ART;
use laberinto_views::keys::{Key, Prompt};
use laberinto_views::paint::{Group, Hint, Painter, Pen};

use super::NameEntry;
use crate::cabinet::Cabinet;
use crate::saved::Name;
use crate::screens::table::{self, Table};
use crate::screens::widgets::TextField;

/// The whole panel.
const PANEL: Rect = Rect::new(8, 50, 624, 286);
/// The box that the name is written in.
const FIELD: Rect = Rect::new(392, 140, 226, 28);
/// The key that leaves the entry with the name that it has.
const SKIP: Hint = Hint(Prompt::Fixed(&[Key::Escape], &[]), "name.skip");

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
        self.field.draw_hints(painter, SKIP);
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
        self.field.draw(painter, FIELD, "name");
        let count = format!(
            "{} / {}",
            self.field.text().chars().count(),
            Name::MAX_CHARS
        );
        let quiet = Pen::SMALL.centred().coloured(palette::STEEL);
        painter.write(quiet, &count, middle, FIELD.bottom() + 4);
        if TextField::needs_board(painter, cabinet) {
            self.field.draw_board(painter, (FIELD.x + 4, FIELD.bottom() + 30));
        } else {
            let title = self.choice.title;
            let name = title.part(if self.is_triumph { "won" } else { "lost" });
            let picture = title.art.looped(&name, painter.beat(20));
            let x = middle - picture.width() / 2;
            painter.canvas.draw(picture, x, FIELD.bottom() + 40);
        }
    }
}
