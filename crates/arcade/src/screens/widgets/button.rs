//! A small button, such as those in the strip under a list.

use laberinto_media::picture::{Rect, palette};
use laberinto_views::keys::Tap;
use laberinto_views::paint::{Painter, Pen};

/// Draws a small button in `area`, with its `words`.
pub(crate) fn draw_button(
    painter: &mut Painter,
    area: Rect,
    words: &str,
    tap: Tap,
    is_chosen: bool,
) {
    let (rim, face, ink) = if is_chosen {
        (palette::YELLOW, palette::VIOLET, palette::WHITE)
    } else {
        (palette::SLATE, palette::NIGHT, palette::MIST)
    };
    painter.canvas.fill_rounded(area.inset(-1), 5, palette::INK);
    painter.canvas.fill_rounded(area, 4, rim);
    painter.canvas.fill_rounded(area.inset(1), 3, face);
    painter.button(area, tap, is_chosen, |painter| {
        let pen = Pen::SMALL.centred().coloured(ink);
        painter.write(pen, words, area.centre().0, area.centre().1 - 7);
    });
}
