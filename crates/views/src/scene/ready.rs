//! The "ready" sign that is shown before each life.

use laberinto_media::picture::{Rect, palette};
use laberinto_rules::board::Body;

use super::{Camera, draw_news};
use crate::paint::{Hint, Painter, Pen, SCREEN};

/// Draws the "ready" sign near the `hero`, without covering him. On a touch
/// screen, the text called `steering` says how to steer him.
pub(crate) fn draw_ready(
    painter: &mut Painter,
    camera: &Camera,
    hero: &Body,
    steering: &str,
) {
    let text = painter.texts().get("ready");
    let keys_width = painter.hints_width(&[Hint::MOVE]);
    let (x, y) = camera.pixel(camera.point(hero));
    let width = Pen::LARGE.font().width(&text).max(keys_width) + 24;
    // A spectator is shown no keys.
    let height = if keys_width > 0 { 45 } else { 28 };
    let gap = 16 * camera.zoom();
    let above = y - gap - height;
    let y = if above >= camera.viewport().y { above } else { y + gap };
    let sign = Rect::new(
        (x - width / 2).clamp(0, SCREEN.width - width),
        y,
        width,
        height,
    );
    draw_news(painter, |painter| {
        painter.panel(sign, palette::GOLD);
        painter.write(Pen::HEADING, &text, sign.centre().0, sign.y + 4);
        painter.hints(
            &[Hint::MOVE],
            sign.centre().0 - keys_width / 2,
            sign.y + 25,
        );
        if !painter.usable(&[Hint::SWIPE]).is_empty() {
            painter.record_text(Pen::SMALL, steering);
        }
    });
}
