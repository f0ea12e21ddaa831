//! The picture of an arena alone, which the lobby shows before a battle.

use laberinto_media::picture::Canvas;
use laberinto_rules::bomberman::battle::Round;

use super::arena;
use crate::bomberman::field::{self, SIDE};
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
    field::draw_tunnels(&mut board, field, 0);
    arena::draw_actors(&mut board, round, &[], |_| Pose::Playing(0), 0);
    drop(board);
    canvas
}
