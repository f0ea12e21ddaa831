//! The arcade mode's strip over the maze.

use laberinto_media::picture::{Rect, palette};
use laberinto_rules::Status;
use laberinto_rules::pacman::arcade::{Round, Tier};

use super::looks::is_any_blue;
use crate::pacman::{ART, panel};
use crate::paint::{Content, Group, Node, Painter, Pen, SCREEN};

/// The column at which the best score begins.
const BEST_X: i32 = 126;
/// The room for a value, which is enough for eight digits.
const VALUE_WIDTH: i32 = 53;
/// The column at which the lives begin.
const LIVES_X: i32 = 214;
/// The column at which the level begins. The row of fruit follows it.
const LEVEL_X: i32 = 256;
/// How many levels' fruit the row shows.
const FRUITS: u32 = 7;
/// The column by which the row of fruit must end, however long the level's
/// number is.
const FRUITS_END: i32 = 408;
/// The distance from one fruit of the row to the next.
const FRUIT_PITCH: i32 = 13;
/// The line under the strip that shrinks while any ghost is blue.
const BLUE_BAR: Rect = Rect::new(14, panel::HEIGHT - 1, SCREEN.width - 28, 2);

/// Draws the strip of a game with `status`, in `round` of `tier`. The `best`
/// score is the one to beat.
pub(super) fn draw(
    painter: &mut Painter,
    status: Status,
    tier: &Tier,
    round: &Round,
    best: u32,
) {
    panel::draw_strip(painter, status, LIVES_X, |painter| {
        painter.group(Group::Line, |painter| {
            draw_stat(painter, "best", best.max(status.score), BEST_X)
        });
        painter.group(Group::Line, |painter| draw_level(painter, tier.level));
        if is_any_blue(round) && status.stage == tier.level {
            draw_blue_time(painter, round.blue().left(), tier.blue.left());
        }
    });
}

/// Draws the number of the `level`, and the fruit of the last few levels. The
/// document gets only this level's.
fn draw_level(painter: &mut Painter, level: u32) {
    let x = draw_stat(painter, "level", level, LEVEL_X) + 8;
    let room = ((FRUITS_END - x) / FRUIT_PITCH) as u32;
    let first = level.saturating_sub(FRUITS.min(room)) + 1;
    for (index, own) in (0..).zip(first..=level) {
        let name = format!("fruit.{}.small", Tier::of(own).fruit.name());
        let (sprite, x) = (ART.still(&name), x + index * FRUIT_PITCH);
        if own == level {
            painter.sprite(sprite, x, 4);
        } else {
            painter.canvas.draw(sprite, x, 4);
        }
    }
}

/// Draws the line that shows how many ticks are `left` out of `all`.
fn draw_blue_time(painter: &mut Painter, left: u32, all: u32) {
    painter.record(|| Node::new(Content::Gauge(100 * left / all)));
    let width = BLUE_BAR.width * left as i32 / all as i32;
    let line = BLUE_BAR.centred(width, BLUE_BAR.height);
    painter
        .document_or_canvas(|painter| painter.canvas.fill(line, palette::SKY));
}

/// Writes the label called `name` and a `value` from column `x`, and returns
/// the column where they end.
fn draw_stat(painter: &mut Painter, name: &str, value: u32, x: i32) -> i32 {
    let label = painter.say(Pen::SMALL, &format!("pacman-panel.{name}"), x, 4);
    let pen = Pen::SMALL.coloured(palette::WHITE);
    let value = painter.texts().number(value);
    painter
        .write_within(pen, &value, (label.right() + 4, 4), VALUE_WIDTH)
        .right()
}
