//! The picture of an arena alone, which the lobby shows before a battle.

use laberinto_media::picture::Canvas;
use laberinto_rules::MAX_PLAYERS;
use laberinto_rules::bomberman::battle::Round;

use super::arena::Scene;
use crate::bomberman::field::SIDE;
use crate::bomberman::floors::Floors;
use crate::bomberman::ground;
use crate::bomberman::world::World;
use crate::scene::{BoardCanvas, Camera, Pose};

/// The largest number of columns and of rows that the picture shows. The whole
/// of the largest board would take hundreds of megabytes.
const MAX_CELLS: (i32, i32) = (63, 39);

/// Draws the ground of `round` and its bombers, on a canvas of their size.
pub(super) fn draw(
    round: &Round,
    world: &World,
    is_high_contrast: bool,
) -> Canvas {
    let (field, size) = (round.field(), round.field().size());
    let mut canvas = Canvas::new(
        size.width.min(MAX_CELLS.0) * SIDE,
        size.height.min(MAX_CELLS.1) * SIDE,
    );
    let mut camera = Camera::new(canvas.bounds(), size, SIDE)
        .with_contrast(is_high_contrast);
    camera.follow(&round.bombers()[0].body);
    let mut board = BoardCanvas::new(&mut canvas, camera);
    ground::paint(&mut board, field.terrain(), world, &[]);
    let scene = Scene {
        round,
        world,
        floors: &Floors::new(field),
        players: &[],
        poses: [Pose::Playing(0); MAX_PLAYERS],
        extra_flame_age: 0,
        clock: 0,
        effects: None,
    };
    scene.draw(&mut board);
    drop(board);
    canvas
}
