//! The arcade mode's strip over the maze.

use laberinto_media::picture::{Rect, palette};
use laberinto_rules::Status;
use laberinto_rules::pacman::arcade::{Round, Tier};

use super::looks::is_any_blue;
use crate::pacman::{ART, panel};
use crate::paint::{Painter, Pen, SCREEN};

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
    panel::draw_basics(painter, status, LIVES_X);
    draw_stat(painter, "best", best.max(status.score), BEST_X);
    let x = draw_stat(painter, "level", tier.level, LEVEL_X) + 8;
    let room = ((FRUITS_END - x) / FRUIT_PITCH) as u32;
    let first = tier.level.saturating_sub(FRUITS.min(room)) + 1;
    for (index, level) in (0..).zip(first..=tier.level) {
        let name = format!("fruit.{}.small", Tier::of(level).fruit.name());
        painter.canvas.draw(ART.still(&name), x + index * FRUIT_PITCH, 4);
    }
    if is_any_blue(round) && status.stage == tier.level {
        let width = BLUE_BAR.width * round.blue().left() as i32
            / tier.blue.left() as i32;
        painter
            .canvas
            .fill(BLUE_BAR.centred(width, BLUE_BAR.height), palette::SKY);
    }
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
