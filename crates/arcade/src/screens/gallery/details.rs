//! Draws the details of the selected card, and its buttons.

use laberinto_media::picture::{Rect, Style, palette};
use laberinto_views::keys::{Command, Tap};
use laberinto_views::paint::{Group, Painter, Pen, Region};
use laberinto_views::scene::clock_face;

use super::Gallery;
use super::card::{Card, Kind};
use crate::cabinet::Cabinet;
use crate::catalogue::Medal;
use crate::screens::widgets::{badges, draw_button};

/// The whole panel.
const PANEL: Rect = Rect::new(431, 4, 205, 319);
/// The picture at its top.
pub(super) const PICTURE: Rect = Rect::new(PANEL.x + 6, PANEL.y + 6, 193, 104);
/// The area for the words, from the top of the first line under the name.
const WORDS: Rect = Rect::new(PANEL.x + 9, PANEL.y + 132, 187, 0);
/// The height of each line with a small sprite.
const LINE: i32 = 14;
/// The height of a row of buttons, with the gap under it.
const BUTTON_PITCH: i32 = 19;
/// The same for the first row.
const MAIN_PITCH: i32 = 25;
/// The height of the row of medals.
const MEDALS_HEIGHT: i32 = 56;

impl Gallery {
    /// Draws the panel.
    pub(super) fn draw_details(
        &self,
        painter: &mut Painter,
        cabinet: &Cabinet,
    ) {
        let (card, texts) = (self.cards.selected(), painter.texts());
        let rim =
            if self.is_on_buttons { palette::GOLD } else { palette::LILAC };
        painter.panel(PANEL, rim);
        card.draw_picture(painter.canvas, PICTURE);
        painter.group(Group::Aside, |painter| self.record_picture(painter));
        let top = (PANEL.centre().0, PICTURE.bottom() + 2);
        painter.write_within(Pen::HEADING, &card.name(texts), top, WORDS.width);

        let small_rows = self.buttons.rows.len() as i32 - 1;
        let buttons_top =
            PANEL.bottom() - 4 - MAIN_PITCH - BUTTON_PITCH * small_rows;
        let words = match (&card.kind, &card.summary) {
            (_, Some(summary)) => summary.words.clone(),
            (Kind::New, _) => texts.get("gallery-new.text"),
            _ => texts.get("gallery-paste.text"),
        };
        let ink = if card.is_broken() { palette::PINK } else { palette::MIST };
        let pen = Pen::SMALL.centred().coloured(ink);
        let par = card.summary.as_ref().and_then(|own| own.par);
        let room = match par {
            Some(_) => 3,
            None => (buttons_top - WORDS.y) / pen.font().height(),
        };
        let lines = pen.wrap(&words, WORDS.width, room as usize);
        let y = painter.write_lines(pen, &words, &lines, WORDS) + 4;
        let y = painter.group(Group::Stack, |painter| {
            par.map_or(y, |par| self.draw_medals(painter, par, y, cabinet))
        });
        self.draw_records(painter, y + 2, cabinet);
        self.draw_buttons(painter, buttons_top);
    }

    /// Records the selected card's picture. The panel's own is too small for a
    /// phone, so it serves only where there is no large one.
    fn record_picture(&self, painter: &mut Painter) {
        let is_shown = painter.is_described() && self.is_on_buttons;
        let card = Some(self.cards.selected()).filter(|_| is_shown);
        match card.and_then(Card::large_picture) {
            Some(picture) => painter.record_picture(picture, "levels.picture"),
            None => painter.snapshot(PICTURE, "levels.picture"),
        }
    }

    /// Draws the three medals from the row `y`, each over what it asks for.
    /// Those that are won are lit. Returns the row under them.
    fn draw_medals(
        &self,
        painter: &mut Painter,
        par: u32,
        y: i32,
        cabinet: &Cabinet,
    ) -> i32 {
        let won = self.cards.selected().best(&self.choice, cabinet).medal;
        let width = (PICTURE.width + 2) / Medal::ALL.len() as i32;
        for (column, medal) in (0..).zip(Medal::ALL) {
            let plate = Rect::new(
                PICTURE.x + column * width,
                y,
                width - 2,
                MEDALS_HEIGHT,
            );
            let name = format!("medal-goal.{}", medal.name());
            let goal =
                painter.texts().with(&name, &[("time", &clock_face(par))]);
            let (style, face, ink) = match won >= Some(medal) {
                true => (Style::PLAIN, palette::DUSK, badges::colour(medal)),
                false => (
                    Style::PLAIN.tinted(palette::INK, 135),
                    palette::INK,
                    palette::STEEL,
                ),
            };
            painter.canvas.fill_rounded(plate, 4, face);
            painter.group(Group::Line, |painter| {
                let sprite = badges::large_medal(medal, 0);
                painter.sprite_centred(
                    sprite,
                    (plate.centre().0, y + 15),
                    style,
                );
                let pen = Pen::SMALL.centred().coloured(ink);
                let lines = pen.wrap(&goal, plate.width - 2, 2);
                painter.write_lines(pen, &goal, &lines, plate.moved(0, 28));
            });
        }
        y + MEDALS_HEIGHT + 2
    }

    /// Draws the best result from the row `y`, and the streak under it.
    fn draw_records(
        &self,
        painter: &mut Painter,
        mut y: i32,
        cabinet: &Cabinet,
    ) {
        let (card, texts) = (self.cards.selected(), painter.texts());
        let best = card.best(&self.choice, cabinet);
        if let Some(line) = badges::describe_best(best, texts) {
            let pen = Pen::SMALL.centred().coloured(palette::YELLOW);
            painter.write_fitted(
                pen,
                &line,
                (WORDS.centre().0, y),
                WORDS.width,
            );
            y += LINE;
        }
        if let Some(streak) = card.streak(&self.choice, cabinet) {
            let words = badges::describe_streak(streak, texts);
            let is_lit = best.medal.is_some();
            let x = WORDS.centre().0 - badges::flame_line_width(&words) / 2;
            badges::draw_flame_line(painter, &words, is_lit, (x, y + 1));
        }
    }

    /// Draws the rows of buttons, from the row of pixels `y`. The first row is
    /// larger, and in a document it is in the bar.
    fn draw_buttons(&self, painter: &mut Painter, mut y: i32) {
        let (texts, mut index) = (painter.texts(), 0);
        for (row, actions) in self.buttons.rows.iter().enumerate() {
            let pitch = (PICTURE.width + 2) / actions.len() as i32;
            let height = if row == 0 { MAIN_PITCH } else { BUTTON_PITCH };
            let first = Rect::new(PICTURE.x, y, pitch - 2, height - 3);
            let draw_one =
                if row == 0 { draw_main_button } else { draw_button };
            let draw = |painter: &mut Painter| {
                for (column, &action) in (0..).zip(actions) {
                    let is_chosen =
                        self.is_on_buttons && action == self.buttons.current();
                    let area = first.moved(column * pitch, 0);
                    let tap = Tap::Choice(index, Some(Command::Confirm));
                    let words = texts.get(action.text());
                    draw_one(painter, area, &words, tap, is_chosen);
                    index += 1;
                }
            };
            match row {
                0 if self.is_on_buttons => painter.region(Region::Bar, draw),
                _ => painter.group(Group::Strip, draw),
            }
            y += height;
        }
    }
}

/// Draws a button of the first row, with its `words`.
fn draw_main_button(
    painter: &mut Painter,
    area: Rect,
    words: &str,
    tap: Tap,
    is_chosen: bool,
) {
    let (rim, face) = match is_chosen {
        true => (palette::YELLOW, palette::VIOLET),
        false => (palette::LILAC, palette::DUSK),
    };
    painter.canvas.fill_rounded(area.inset(-1), 5, palette::INK);
    painter.canvas.fill_rounded(area, 4, rim);
    painter.canvas.fill_rounded(area.inset(1), 3, face);
    painter.button(area, tap, is_chosen, |painter| {
        painter.write(Pen::LARGE.centred(), words, area.centre().0, area.y + 1);
    });
}
