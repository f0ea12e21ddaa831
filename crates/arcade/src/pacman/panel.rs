//! The strip over the maze, and the word before each life.

use laberinto_media::picture::{Rect, Style, palette};
use laberinto_rules::Game;
use laberinto_rules::board::Body;
use laberinto_rules::pacman::Standard;

use super::ART;
use crate::paint::{Hint, Painter, Pen, SCREEN};
use crate::scene::Camera;

/// How tall the strip is.
pub(super) const HEIGHT: i32 = 20;
/// The bar of dots eaten, or of blue time left.
const GAUGE: Rect = Rect::new(206, 7, 96, 7);
/// The keys that the strip tells of.
const HINTS: &[Hint] = &[Hint::MOVE, Hint::PAUSE, Hint::MANUAL];

/// Draws the score, the lives, the progress and the keys.
pub(super) fn draw(painter: &mut Painter, game: &Standard, food_at_start: u32) {
    let (status, blue) = (game.status(), game.round().blue());
    painter.canvas.fill(Rect { height: HEIGHT, ..SCREEN }, palette::INK);
    let label = painter.say(Pen::SMALL, "score", 14, 4);
    painter.write(
        Pen::LARGE.coloured(palette::YELLOW),
        &status.score.to_string(),
        label.right() + 6,
        1,
    );
    painter.canvas.draw(ART.still("life"), 136, 4);
    painter.write(
        Pen::SMALL.coloured(palette::WHITE),
        &format!("×{}", status.lives),
        151,
        4,
    );

    let icon = (GAUGE.x - 11, GAUGE.centre().1);
    if blue.is_running() {
        painter.canvas.draw_centred(
            ART.still("big-dot"),
            icon,
            Style::PLAIN.tinted(palette::SKY, 150),
        );
        painter.gauge(
            GAUGE,
            (blue.left(), Standard::BLUE_TIME.left()),
            palette::SKY,
        );
    } else {
        painter.canvas.draw_centred(ART.still("dot"), icon, Style::PLAIN);
        painter.gauge(
            GAUGE,
            (food_at_start - game.food_left(), food_at_start),
            palette::GOLD,
        );
    }
    let left = painter.texts().counted("pacman-left", game.food_left());
    painter.write(Pen::SMALL, &left, GAUGE.right() + 5, 4);
    painter.hints(HINTS, SCREEN.width - 20 - painter.hints_width(HINTS), 4);
}

/// Calls the player to attention, near Pac-Man and not over him.
pub(super) fn draw_ready(painter: &mut Painter, camera: &Camera, hero: &Body) {
    let text = painter.texts().get("ready");
    let (x, y) = camera.pixel(camera.point(hero));
    let (width, height) = (Pen::LARGE.font().width(&text) + 24, 28);
    let clear = 16 * camera.zoom();
    let above = y - clear - height;
    let y = if above >= HEIGHT { above } else { y + clear };
    let sign = Rect::new(
        (x - width / 2).clamp(0, SCREEN.width - width),
        y,
        width,
        height,
    );
    painter.panel(sign, palette::GOLD);
    painter.write(Pen::HEADING, &text, sign.centre().0, sign.y + 4);
}
