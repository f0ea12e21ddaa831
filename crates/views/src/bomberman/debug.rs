//! Bomberman's debug view.

use laberinto_media::picture::palette;
use laberinto_rules::Timer;
use laberinto_rules::bomberman::{Field, Round};

use crate::Texts;
use crate::paint::{Painter, Pen};
use crate::scene::{BoardCanvas, Camera};

/// Marks each bomb's reach and fuse and each enemy's target, and returns a line
/// for each of the clocks.
pub(super) fn draw(
    painter: &mut Painter,
    camera: Camera,
    round: &Round,
) -> Vec<String> {
    let texts = painter.texts();
    let mut board = BoardCanvas::new(painter.canvas, camera);
    mark_field(&mut board, round.field());
    let cell = round.bomber().cell;
    for enemy in round.enemies() {
        board.mark_body(
            &enemy.body,
            enemy.kind.pursues().then_some(cell),
            enemy.kind.name(),
            palette::PINK,
        );
    }
    board.mark_player(round.bomber());
    let timers = [
        ("clock", round.clock()),
        ("freeze", round.freeze()),
        ("shield", round.shield()),
    ];
    timer_lines(texts, &timers)
}

/// A line with the ticks left of each of the `timers`, which are named by their
/// messages.
pub(super) fn timer_lines(
    texts: &Texts,
    timers: &[(&str, Timer)],
) -> Vec<String> {
    let line = |(name, timer): &(&str, Timer)| {
        texts.counted_plainly(&format!("bomberman-debug.{name}"), timer.left())
    };
    timers.iter().map(line).collect()
}

/// Draws the grid, and marks each bomb's reach and fuse.
pub(super) fn mark_field(board: &mut BoardCanvas, field: &Field) {
    board.draw_grid();
    for bomb in field.bombs() {
        field
            .reach_of(bomb)
            .for_each(|cell| board.mark_cell(cell, palette::RED));
        let fuse = bomb.fuse.left().to_string();
        board.label(Pen::SMALL, &fuse, board.camera.middle(bomb.cell));
    }
}
