//! The picture of an arena alone, which the lobby shows before a battle.

use laberinto_media::picture::Canvas;
use laberinto_rules::MAX_PLAYERS;
use laberinto_rules::bomberman::battle::Round;

use super::arena::Scene;
use crate::bomberman::field;
use crate::bomberman::floors::Floors;
use crate::bomberman::ground;
use crate::bomberman::world::World;
use crate::scene::{BoardCanvas, Pose};

/// Draws the ground of `round` and its bombers, on a canvas of their size.
pub(super) fn draw(
    round: &Round,
    world: &World,
    is_high_contrast: bool,
) -> Canvas {
    let (field, hero) = (round.field(), &round.bombers()[0].body);
    let (mut canvas, camera) =
        field::preview_canvas(field, hero, is_high_contrast);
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
