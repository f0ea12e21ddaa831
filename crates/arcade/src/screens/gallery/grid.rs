//! Draws the grid of cards on the canvas.

use laberinto_media::picture::{Colour, Rect, palette};
use laberinto_views::keys::{Command, Tap};
use laberinto_views::paint::{Painter, Pen};

use super::card::{Card, Kind};
use super::cards::{COLUMNS, ROWS};
use super::{FIRST_CARD, Gallery, NEXT_PAGE, PREVIOUS_PAGE};
use crate::cabinet::Cabinet;
use crate::catalogue::Source;
use crate::screens::widgets::badges;

/// The first card, while the grid is at its top.
const CARD: Rect = Rect::new(8, 30, 134, 94);
/// A card's picture, measured from the card's corner.
pub(super) const PICTURE: Rect = Rect::new(3, 3, 128, 74);
/// The distance from one column to the next.
const COLUMN_PITCH: i32 = CARD.width + 4;
/// The distance from one row to the next.
pub(super) const ROW_PITCH: i32 = CARD.height + 4;
/// The area in which the cards scroll.
const FRAME: Rect = Rect::new(
    CARD.x - 2,
    CARD.y - 2,
    COLUMN_PITCH * COLUMNS as i32,
    ROW_PITCH * ROWS as i32,
);
/// The scroll bar.
const SCROLL_BAR: Rect = Rect { x: FRAME.right() + 1, width: 9, ..FRAME };

impl Gallery {
    /// Draws the cards that are in view, and the scroll bar.
    pub(super) fn draw_grid(&self, painter: &mut Painter, cabinet: &Cabinet) {
        let first = (self.scroll / ROW_PITCH) as usize * COLUMNS;
        let clip = painter.canvas.set_clip(FRAME);
        for index in first..first + COLUMNS * (ROWS + 1) {
            let Some(card) = self.cards.get(index) else { break };
            let area = CARD.moved(
                (index % COLUMNS) as i32 * COLUMN_PITCH,
                (index / COLUMNS) as i32 * ROW_PITCH - self.scroll,
            );
            let seen = area.intersection(FRAME);
            if seen.is_empty() {
                continue;
            }
            // A first click on a level only selects it.
            let is_selected = index == self.cards.cursor();
            let confirms = is_selected || card.source().is_none();
            let command = confirms.then_some(Command::Confirm);
            painter.spot(seen, Tap::Choice(FIRST_CARD + index, command));
            self.draw_card(painter, card, (area, is_selected), cabinet);
        }
        painter.canvas.set_clip(clip);
        if self.cards.row_count() > ROWS {
            self.draw_scroll_bar(painter);
        }
    }

    /// Draws one `card` in its `area`.
    fn draw_card(
        &self,
        painter: &mut Painter,
        card: &Card,
        (area, is_selected): (Rect, bool),
        cabinet: &Cabinet,
    ) {
        let (rim, face, ink) = match (is_selected, self.is_on_buttons) {
            (true, false) => (palette::YELLOW, palette::VIOLET, palette::WHITE),
            (true, true) => (palette::LILAC, palette::VIOLET, palette::WHITE),
            (false, _) => colours_of(card),
        };
        let canvas = &mut *painter.canvas;
        let thickness = i32::from(is_selected);
        canvas.fill_rounded(area.inset(-1 - thickness), 6, palette::INK);
        canvas.fill_rounded(area.inset(-thickness), 5, rim);
        canvas.fill_rounded(area.inset(1), 4, face);
        let picture = PICTURE.moved(area.x, area.y);
        card.draw_picture(canvas, picture);
        self.draw_results(painter, card, (picture, is_selected), cabinet);

        let pen = Pen::SMALL.centred().coloured(ink);
        let name = pen.fit(&card.name(painter.texts()), area.width - 8);
        write(painter, pen, &name, (area.centre().0, picture.bottom() + 2));
    }

    /// Draws the medal, the best score and the streak over a card's `picture`.
    fn draw_results(
        &self,
        painter: &mut Painter,
        card: &Card,
        (picture, is_selected): (Rect, bool),
        cabinet: &Cabinet,
    ) {
        let (best, y) =
            (card.best(&self.choice, cabinet), picture.bottom() - 15);
        if let Some(medal) = best.medal {
            let shines = is_selected
                && !painter.context.is_calm
                && !painter.is_described();
            let step = if shines { painter.beat(6) } else { 0 };
            let sprite = badges::large_medal(medal, step);
            painter.canvas.draw(sprite, picture.right() - 26, picture.y - 2);
        }
        if best.score > 0 {
            let score = painter.texts().number(best.score);
            let width = Pen::SMALL.font().width(&score) + 8;
            let plate = Rect::new(picture.right() - width - 1, y, width, 14);
            painter.canvas.fill_rounded(plate, 4, palette::INK);
            let pen = Pen::SMALL.coloured(palette::YELLOW);
            write(painter, pen, &score, (plate.x + 4, y + 1));
        }
        let streak = card.streak(&self.choice, cabinet);
        if let Some(streak) = streak.filter(|own| own.current > 0) {
            let days = painter.texts().number(streak.current);
            let width = badges::flame_line_width(&days) + 7;
            let plate = Rect::new(picture.x + 1, y - 2, width, 16);
            painter.canvas.fill_rounded(plate, 4, palette::INK);
            let (flame, pen) = badges::flame(best.medal.is_some());
            painter.canvas.draw(flame, plate.x + 3, y - 1);
            write(painter, pen, &days, (plate.x + 2 + badges::INDENT, y));
        }
    }

    /// Draws the scroll bar. A click above or under its thumb turns a page.
    fn draw_scroll_bar(&self, painter: &mut Painter) {
        let whole = self.cards.row_count() as i32 * ROW_PITCH;
        let track = SCROLL_BAR.centred(5, SCROLL_BAR.height - 4);
        let height = (track.height * FRAME.height / whole).max(12);
        let end = whole - FRAME.height;
        let above = (track.height - height) * self.scroll.min(end) / end;
        let thumb = Rect { y: track.y + above, height, ..track };
        painter.canvas.fill_rounded(track, 2, palette::DUSK);
        painter.canvas.fill_rounded(thumb, 2, palette::LILAC);
        if self.cards.top_row() > 0 {
            let upper = Rect { height: thumb.y - SCROLL_BAR.y, ..SCROLL_BAR };
            painter.spot(upper, Tap::Choice(PREVIOUS_PAGE, None));
        }
        if self.cards.top_row() + ROWS < self.cards.row_count() {
            let lower = Rect { y: thumb.bottom(), ..SCROLL_BAR };
            painter.spot(
                lower.intersection(SCROLL_BAR),
                Tap::Choice(NEXT_PAGE, None),
            );
        }
    }
}

/// The colours of the rim, the face and the name, which tell what kind of card
/// this is.
const fn colours_of(card: &Card) -> (Colour, Colour, Colour) {
    match card.kind {
        Kind::Level(Source::Daily(_)) => {
            (palette::ORANGE, palette::RUST, palette::WHITE)
        }
        Kind::Level(Source::File(_)) => {
            (palette::TEAL, palette::DEEP, palette::WHITE)
        }
        Kind::Level(_) => (palette::SLATE, palette::DUSK, palette::MIST),
        Kind::New | Kind::Paste => {
            (palette::SLATE, palette::NIGHT, palette::MIST)
        }
    }
}

/// Writes a line of a card. One that is partly scrolled out of view is not
/// counted among the frame's text.
fn write(painter: &mut Painter, pen: Pen, text: &str, (x, y): (i32, i32)) {
    if y >= FRAME.y && y + pen.font().height() <= FRAME.bottom() {
        painter.write(pen, text, x, y);
    } else {
        pen.write(painter.canvas, text, x, y);
    }
}
