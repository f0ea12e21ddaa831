//! Shows the adventure.

use laberinto_media::picture::{Style, palette};
use laberinto_rules::PauseKind;
use laberinto_rules::bomberman::adventure::Adventure;

use crate::bomberman::field::{self, SIDE, VIEWPORT};
use crate::bomberman::floors::Floors;
use crate::bomberman::world::World;
use crate::bomberman::{ART, bombers, bombs, ground};
use crate::paint::Painter;
use crate::scene::{BoardCanvas, Camera, Cue, Loops, Pose, Role, Show};
use crate::view::View;

/// Shows an [`Adventure`].
pub(crate) struct AdventureView;

impl View for AdventureView {
    type Game = Adventure;

    fn new(_game: &Adventure) -> Self {
        Self
    }

    fn react(&mut self, _game: &Adventure, _show: &mut Show) {}

    fn jump(&mut self, _game: &Adventure) {}

    fn pause_cue(_game: &Adventure, _kind: PauseKind) -> Option<Cue> {
        None
    }

    fn loops(&self, _game: &Adventure, _pause: Option<PauseKind>) -> Loops {
        Loops::default()
    }

    fn draw(&mut self, game: &Adventure, show: &Show, painter: &mut Painter) {
        let (round, clock) = (game.round(), show.clock);
        let (field, world) = (round.field(), World::numbered(round.world()));
        painter.canvas.fill(painter.canvas.bounds(), palette::INK);
        let camera = Camera::new(VIEWPORT, field.size(), SIDE);
        let board = &mut BoardCanvas::new(painter.canvas, camera);
        ground::paint(board, field.terrain(), world, &[]);
        Floors::new(field).draw(board, field, clock);
        field::draw_fire(board, field, world, 0);
        field.bombs().iter().for_each(|bomb| bombs::draw(board, bomb, clock));
        for enemy in round.enemies() {
            let sprite = ART.still(&format!("{}.idle", enemy.kind.name()));
            let point = camera.point(&enemy.body);
            board.standing_actor(sprite, point, Style::PLAIN);
        }
        for bomber in round.bombers() {
            let look = (Role::Player, &bomber.body);
            bombers::draw(board, bomber, look, Pose::Playing(0), clock);
        }
    }

    fn debug(&self, _game: &Adventure, _painter: &mut Painter) -> Vec<String> {
        Vec::new()
    }
}
