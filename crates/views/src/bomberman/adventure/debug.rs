//! The adventure's debug view.

use laberinto_media::picture::palette;
use laberinto_rules::bomberman::Enemy;
use laberinto_rules::bomberman::adventure::Round;

use crate::bomberman::debug;
use crate::paint::{Painter, Pen};
use crate::scene::{BoardCanvas, Camera};

/// Marks the cells of the actors and the delays of the marks, and returns a
/// line for each of the clocks.
pub(super) fn draw(
    painter: &mut Painter,
    camera: Camera,
    round: &Round,
) -> Vec<String> {
    let texts = painter.texts();
    let mut board = BoardCanvas::new(painter.canvas, camera);
    debug::mark_field(&mut board, round.field());
    for mark in round.marks() {
        let delay = mark.delay.left().to_string();
        board.label(Pen::SMALL, &delay, camera.middle(mark.cell));
    }
    for Enemy { body, kind, .. } in round.enemies() {
        board.mark_body(body, None, kind.name(), palette::PINK);
    }
    if let Some(boss) = round.boss() {
        let note = format!("{:?} {}", boss.action, boss.time.left());
        let target = Some(boss.destination);
        board.mark_body(&boss.body, target, &note, palette::PINK);
    }
    round.bombers().iter().for_each(|bomber| board.mark_player(&bomber.body));
    debug::timer_lines(
        texts,
        &[("clock", round.clock()), ("freeze", round.freeze())],
    )
}
