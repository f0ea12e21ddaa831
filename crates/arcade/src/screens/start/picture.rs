//! What a start page shows around its list: the painting, the logo, the tabs of
//! the modes and an explanation.

use laberinto_media::picture::{Rect, Style, palette};
use laberinto_rules::board::Direction;
use laberinto_views::keys::{Command, Tap};
use laberinto_views::paint::{Group, Painter, Pen, SCREEN};

use crate::catalogue::{Choice, Title};

/// How far the modes' tabs rise above the list, in pixels.
const TAB_HEIGHT: i32 = 17;
/// The row on which the middle of the logo comes to rest.
const LOGO_Y: i32 = 42;
/// The top of the explanation. The paintings have no character this high up.
const EXPLANATION_Y: i32 = 78;
/// The tap index of the first mode's tab. Lower indices belong to the list.
pub(super) const FIRST_TAB: usize = 100;

/// Draws the painting of `title`, and its logo `age` ticks into its entrance.
pub(super) fn draw(painter: &mut Painter, title: &Title, age: i32) {
    painter.canvas.draw(title.art.still(&title.part("title")), 0, 0);
    let logo = title.front.still(&title.part("logo"));
    let centre = (SCREEN.centre().0, LOGO_Y + logo_offset(age));
    painter.canvas.draw_centred(logo, centre, Style::PLAIN);
    painter.group(Group::Aside, |painter| painter.snapshot(SCREEN, title.name));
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
    painter.group(Group::Tabs, |painter| {
        for (index, mode) in title.tabs().enumerate() {
            let x = panel.x + 18 + index as i32 * width;
            let tab = Rect::new(x, top, width, TAB_HEIGHT + 8);
            let tap = Tap::Choice(FIRST_TAB + index, None);
            let is_shown = std::ptr::eq(mode, shown);
            painter.button(tab, tap, is_shown, |painter| {
                draw_tab(painter, tab, &title.part(mode.name()), is_shown);
            });
        }
    });
    let pen = Pen::LARGE.centred().outlined().coloured(palette::YELLOW);
    painter.canvas_only(|painter| {
        painter.write(pen, "←", panel.x + 8, top - 2);
        painter.write(pen, "→", panel.right() - 8, top - 2);
    });
}

/// Draws one `tab`, with the text called `name`.
fn draw_tab(painter: &mut Painter, tab: Rect, name: &str, is_shown: bool) {
    let (rim, face, ink) = if is_shown {
        (palette::LILAC, palette::DUSK, palette::YELLOW)
    } else {
        (palette::SLATE, palette::INK, palette::MIST)
    };
    painter.canvas.fill_rounded(tab, 5, palette::INK);
    painter.canvas.fill_rounded(tab.inset(1), 4, rim);
    painter.canvas.fill_rounded(tab.inset(2), 3, face);
    let pen = Pen::SMALL.centred().coloured(ink);
    painter.say(pen, name, tab.centre().0, tab.y + 3);
}

/// Draws `text` on a plate under the logo.
pub(super) fn draw_explanation(painter: &mut Painter, text: &str) {
    let pen = Pen::SMALL.centred().coloured(palette::WHITE);
    let plate = Rect {
        y: EXPLANATION_Y,
        ..SCREEN.centred(pen.font().width(text) + 16, 17)
    };
    painter.canvas.fill_rounded(plate, 5, palette::INK);
    painter.write(pen, text, plate.centre().0, plate.y + 2);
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
