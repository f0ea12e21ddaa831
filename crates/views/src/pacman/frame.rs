//! The picture under the panel, which both modes draw in the same way.

use laberinto_media::picture::{Canvas, Rect, Sprite, Style, palette};
use laberinto_rules::PauseKind;
use laberinto_rules::board::{Body, Cell, Grid};
use laberinto_rules::pacman::{Food, Maze};

use super::actors::{self, GhostLook, PacmanPose};
use super::walls::{self, WallLook};
use super::{ART, maze, panel, win};
use crate::paint::{Painter, SCREEN};
use crate::scene::minimap::{self, CellKind};
use crate::scene::{
    BoardCanvas, Camera, Role, Scenery, Show, draw_ready, playfield,
};

/// The screen under the panel.
const VIEWPORT: Rect =
    Rect { y: panel::HEIGHT, height: SCREEN.height - panel::HEIGHT, ..SCREEN };
/// Where the debug view lists its values: along the top wall, under the column
/// numbers.
pub(super) const READOUT: Rect =
    Rect::new(24, VIEWPORT.y + 11, SCREEN.width - 48, 0);

/// A camera on `maze`.
pub(super) fn camera(maze: &Maze) -> Camera {
    Camera::new(VIEWPORT, maze.size(), maze::SIDE)
}

/// Everything that is visible of a game at one moment.
pub(super) struct Frame<'a> {
    pub(super) maze: &'a Maze,
    pub(super) walls: WallLook,
    /// The dots, unless they are all gone.
    pub(super) food: Option<&'a Grid<Option<Food>>>,
    /// The fruit's sprite and cell, if there is a fruit.
    pub(super) fruit: Option<(&'a Sprite, Cell)>,
    /// Where Pac-Man is.
    pub(super) hero: &'a Body,
    /// What Pac-Man is doing.
    pub(super) pose: PacmanPose,
    /// The ghosts, from back to front.
    pub(super) ghosts: Vec<GhostLook>,
}

impl Frame<'_> {
    /// Draws every layer, starting with the floor.
    pub(super) fn draw(
        &self,
        painter: &mut Painter,
        camera: Camera,
        scenery: &mut Scenery,
        show: &Show,
    ) {
        let Self { maze, hero, pose, .. } = *self;
        scenery.draw(painter.canvas, camera, |board| {
            walls::draw(board, maze.terrain(), self.walls)
        });
        let mut board =
            BoardCanvas::new(painter.canvas, camera).lagging(show.lag());
        board.tunnels(&ART, show.clock / 6, |cell| maze.is_floor(cell));
        maze::draw_contents(
            &mut board,
            maze.terrain(),
            |cell| self.food_at(cell),
            show.clock,
        );
        if let Some((sprite, cell)) = self.fruit {
            board.glow(camera.middle(cell), 20, palette::CREAM);
            board.actor_as(
                Role::Prize,
                sprite,
                camera.middle(cell),
                Style::PLAIN,
            );
        }
        if show.pause_kind() == Some(PauseKind::Cleared) {
            win::draw_wave(&mut board, maze.terrain(), hero.cell, show.age());
        }
        show.effects.draw_debris(&mut board);
        for ghost in self.ghosts.iter().filter(|_| !pose.hides_ghosts()) {
            actors::draw_ghost(&mut board, ghost, show.clock);
        }
        actors::draw_hero(&mut board, hero, maze, pose, show.clock);
        show.effects.draw_popups(&mut board, painter.context.texts);
        drop(board);
        self.draw_map(painter.canvas, camera);
        if show.pause_kind() == Some(PauseKind::Ready) {
            draw_ready(painter, &camera, hero, "touch.steer");
        }
    }

    /// Records where Pac-Man and the ghosts are, through a `camera` that does
    /// not shake.
    pub(super) fn note_playfield(
        &self,
        painter: &mut Painter,
        camera: &Camera,
        show: &Show,
    ) {
        let ghosts = self.ghosts.iter().filter(|ghost| !ghost.phase.is_eyes());
        let ghosts =
            ghosts.map(|ghost| (camera.point(&ghost.body), ghost.colour()));
        let is_open = |cell| self.maze.is_floor(cell);
        painter.note_playfield(|| {
            playfield(
                camera,
                Some(&show.lag().body(self.hero)),
                ghosts,
                is_open,
            )
        });
    }

    /// What there is to eat on `cell`.
    fn food_at(&self, cell: Cell) -> Option<Food> {
        self.food?[cell]
    }

    /// Draws the map of a maze that scrolls.
    fn draw_map(&self, canvas: &mut Canvas, camera: Camera) {
        let kind_of = |cell| match self.food_at(cell) {
            Some(_) => CellKind::Prize,
            None if self.maze.is_floor(cell) => CellKind::Floor,
            None => CellKind::Wall,
        };
        let ghosts = self.ghosts.iter().filter(|ghost| !ghost.phase.is_eyes());
        let spots = ghosts.map(|ghost| (ghost.body.cell, ghost.colour()));
        minimap::draw(canvas, camera, kind_of, self.hero.cell, spots);
    }
}
