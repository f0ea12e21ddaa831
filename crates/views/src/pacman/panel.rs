//! The strip over the maze.

use laberinto_media::picture::{Rect, Style, palette};
use laberinto_rules::pacman::Standard;
use laberinto_rules::{Game, Status, TICKS_PER_SECOND};

use super::ART;
use crate::paint::{Group, Hint, Painter, Pen, Region, SCREEN};
use crate::scene::draw_hints;

/// How tall the strip is.
pub(super) const HEIGHT: i32 = 20;
/// The room for the score, which is enough for seven large digits.
const SCORE_WIDTH: i32 = 70;
/// The column at which the standard mode shows the lives.
const LIVES_X: i32 = 136;
/// The bar of dots eaten, or of blue time left.
const GAUGE: Rect = Rect::new(206, 7, 96, 7);
/// The key hints that the strip shows.
const HINTS: &[Hint] = &[Hint::MOVE, Hint::PAUSE, Hint::MANUAL];

/// Draws the standard mode's strip.
pub(super) fn draw(painter: &mut Painter, game: &Standard, food_at_start: u32) {
    draw_strip(painter, game.status(), LIVES_X, |painter| {
        painter.group(Group::Line, |painter| {
            draw_gauge(painter, game, food_at_start)
        });
    });
}

/// Draws what both modes' strips have: the score, the lives from column
/// `lives_x`, and the keys at the far end. `draw_rest` draws the mode's own.
pub(super) fn draw_strip(
    painter: &mut Painter,
    status: Status,
    lives_x: i32,
    draw_rest: impl FnOnce(&mut Painter),
) {
    painter.lit_rows = HEIGHT;
    painter.canvas.fill(Rect { height: HEIGHT, ..SCREEN }, palette::INK);
    painter.region(Region::Panel, |painter| {
        painter.group(Group::Line, |painter| {
            let label = painter.say(Pen::SMALL, "score", 14, 4);
            painter.write_within(
                Pen::LARGE.coloured(palette::YELLOW),
                &painter.texts().number(status.score),
                (label.right() + 6, 1),
                SCORE_WIDTH,
            );
        });
        painter.group(Group::Line, |painter| {
            let pen = Pen::SMALL.coloured(palette::WHITE);
            painter.record_text(Pen::SMALL, "pacman-panel.lives");
            painter.sprite(ART.still("life"), lives_x, 4);
            painter.write(pen, &format!("×{}", status.lives), lives_x + 15, 4);
        });
        draw_rest(painter);
        let x = SCREEN.width - 20 - painter.hints_width(HINTS);
        draw_hints(painter, HINTS, x, 4);
    });
}

/// Draws the blue time left while there is any, and otherwise the dots eaten.
fn draw_gauge(painter: &mut Painter, game: &Standard, food_at_start: u32) {
    let (blue, left) = (game.round().blue().left(), game.food_left());
    let (icon, texts) = ((GAUGE.x - 11, GAUGE.centre().1), painter.texts());
    let label = if blue > 0 && left > 0 {
        let style = Style::PLAIN.tinted(palette::SKY, 150);
        painter.sprite_centred(ART.still("big-dot"), icon, style);
        painter.gauge(GAUGE, (blue, Standard::BLUE_TIME.left()), palette::SKY);
        texts.counted("pacman-seconds", blue.div_ceil(TICKS_PER_SECOND))
    } else {
        let eaten = food_at_start - left;
        painter.sprite_centred(ART.still("dot"), icon, Style::PLAIN);
        painter.gauge(GAUGE, (eaten, food_at_start), palette::GOLD);
        texts.counted("pacman-left", left)
    };
    painter.write(Pen::SMALL, &label, GAUGE.right() + 5, 4);
}
