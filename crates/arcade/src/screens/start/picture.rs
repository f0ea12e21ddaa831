//! What a start page shows around its list: the painting, the logo, the tabs of
//! the modes and any advice.

use laberinto_media::picture::{Rect, Style, palette};
use laberinto_rules::board::Direction;
use laberinto_views::keys::{Command, Tap};
use laberinto_views::paint::{Painter, Pen, SCREEN};

use crate::catalogue::{Choice, Title};

/// How far the modes' tabs rise above the list, in pixels.
const TAB_HEIGHT: i32 = 17;

/// Draws the painting of `title`, and its logo `age` ticks into its entrance.
pub(super) fn draw(painter: &mut Painter, title: &Title, age: i32) {
    painter.canvas.draw(title.art.still(&title.part("title")), 0, 0);
    let logo = title.front.still(&title.part("logo"));
    let centre = (SCREEN.centre().0, 52 + logo_offset(age));
    painter.canvas.draw_centred(logo, centre, Style::PLAIN);
}

/// Draws a tab for each mode along the top of `panel`.
pub(super) fn draw_tabs(painter: &mut Painter, choice: &Choice, panel: Rect) {
    let Choice { title, mode: shown, .. } = *choice;
    let width = (panel.width - 36) / title.modes.len() as i32;
    let top = panel.y - TAB_HEIGHT;
    for (x, direction) in
        [(panel.x, Direction::Left), (panel.right() - 18, Direction::Right)]
    {
        painter.spot(
            Rect::new(x, top, 18, TAB_HEIGHT),
            Tap::Choice(0, Some(Command::Go(direction))),
        );
    }
    for (index, mode) in (0..).zip(title.modes) {
        let tab =
            Rect::new(panel.x + 18 + index * width, top, width, TAB_HEIGHT + 8);
        let (rim, face, ink) = if std::ptr::eq(mode, shown) {
            (palette::LILAC, palette::DUSK, palette::YELLOW)
        } else {
            (palette::SLATE, palette::INK, palette::MIST)
        };
        if !std::ptr::eq(mode, shown) {
            painter
                .spot(tab, Tap::Choice(0, Some(Command::Go(Direction::Right))));
        }
        painter.canvas.fill_rounded(tab, 5, palette::INK);
        painter.canvas.fill_rounded(tab.inset(1), 4, rim);
        painter.canvas.fill_rounded(tab.inset(2), 3, face);
        painter.say(
            Pen::SMALL.centred().coloured(ink),
            &title.part(mode.name()),
            tab.centre().0,
            top + 3,
        );
    }
    let pen = Pen::LARGE.centred().outlined().coloured(palette::YELLOW);
    painter.write(pen, "←", panel.x + 8, top - 2);
    painter.write(pen, "→", panel.right() - 8, top - 2);
}

/// Draws the message called `advice`, above the tabs of `panel`.
pub(super) fn draw_advice(painter: &mut Painter, advice: &str, panel: Rect) {
    let text = painter.texts().get(&format!("{advice}.start"));
    let pen = Pen::SMALL.centred().coloured(palette::WHITE);
    let plate = Rect {
        y: panel.y - TAB_HEIGHT - 21,
        ..panel.centred(pen.font().width(&text) + 16, 17)
    };
    painter.canvas.fill_rounded(plate, 5, palette::INK);
    painter.write(pen, &text, plate.centre().0, plate.y + 2);
}

/// How far below its final position the logo is at `age`, in pixels. It drops
/// in from above, bounces once, and then floats.
pub(super) fn logo_offset(age: i32) -> i32 {
    match age {
        ..24 => (age * age - 24 * 24) / 6,
        24..40 => (age - 24) * (age - 40) / 6,
        _ => [0, 1, 2, 2, 1, 0][(age - 40) as usize / 14 % 6],
    }
}
