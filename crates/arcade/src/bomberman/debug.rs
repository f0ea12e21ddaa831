//! Bomberman's debug view.

use laberinto_media::picture::palette;
use laberinto_rules::bomberman::{Field, Round};

use crate::paint::{Painter, Pen};
use crate::scene::{Camera, Stage};

/// Marks each bomb's reach and fuse and each enemy's target, and returns a line
/// for each of the clocks.
pub(super) fn draw(
    painter: &mut Painter,
    camera: Camera,
    round: &Round,
) -> Vec<String> {
    let texts = painter.texts();
    let mut stage = Stage::new(painter.canvas, camera);
    mark_field(&mut stage, round.field());
    let cell = round.bomber().cell;
    for enemy in round.enemies() {
        stage.mark_body(
            &enemy.body,
            enemy.kind.pursues().then_some(cell),
            enemy.kind.name(),
            palette::PINK,
        );
    }
    stage.mark_player(round.bomber());
    let timers = [
        ("clock", round.clock()),
        ("freeze", round.freeze()),
        ("shield", round.shield()),
    ];
    timers
        .map(|(name, timer)| {
            texts.counted(&format!("bomberman-debug.{name}"), timer.left())
        })
        .into()
}

/// Rules the cells, and marks each bomb's reach and fuse.
pub(super) fn mark_field(stage: &mut Stage, field: &Field) {
    stage.rule_cells();
    for bomb in field.bombs() {
        field
            .reach_of(bomb)
            .for_each(|cell| stage.mark_cell(cell, palette::RED));
        let fuse = bomb.fuse.left().to_string();
        stage.label(Pen::SMALL, &fuse, stage.camera.middle(bomb.cell));
    }
}
