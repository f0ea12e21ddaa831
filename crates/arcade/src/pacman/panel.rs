//! The strip over the maze.

use laberinto_media::picture::{Rect, Style, palette};
use laberinto_rules::pacman::Standard;
use laberinto_rules::{Game, TICKS_PER_SECOND};

use super::ART;
use crate::paint::{Hint, Painter, Pen, SCREEN};

/// How tall the strip is.
pub(super) const HEIGHT: i32 = 20;
/// The bar of dots eaten, or of blue time left.
const GAUGE: Rect = Rect::new(206, 7, 96, 7);
/// The keys that the strip tells of.
const HINTS: &[Hint] = &[Hint::MOVE, Hint::PAUSE, Hint::MANUAL];

/// Draws the score, the lives, the progress and the keys.
pub(super) fn draw(painter: &mut Painter, game: &Standard, food_at_start: u32) {
    let status = game.status();
    painter.lit_rows = HEIGHT;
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
    draw_gauge(painter, game, food_at_start);
    painter.hints(HINTS, SCREEN.width - 20 - painter.hints_width(HINTS), 4);
}

/// Draws the blue time left while there is any, and otherwise the dots eaten.
fn draw_gauge(painter: &mut Painter, game: &Standard, food_at_start: u32) {
    let (blue, left) = (game.round().blue().left(), game.food_left());
    let (icon, texts) = ((GAUGE.x - 11, GAUGE.centre().1), painter.texts());
    let label = if blue > 0 && left > 0 {
        let style = Style::PLAIN.tinted(palette::SKY, 150);
        painter.canvas.draw_centred(ART.still("big-dot"), icon, style);
        painter.gauge(GAUGE, (blue, Standard::BLUE_TIME.left()), palette::SKY);
        texts.counted("pacman-seconds", blue.div_ceil(TICKS_PER_SECOND))
    } else {
        let eaten = food_at_start - left;
        painter.canvas.draw_centred(ART.still("dot"), icon, Style::PLAIN);
        painter.gauge(GAUGE, (eaten, food_at_start), palette::GOLD);
        texts.counted("pacman-left", left)
    };
    painter.write(Pen::SMALL, &label, GAUGE.right() + 5, 4);
}
