//! The `grid` observation: the board as a stack of named planes of bytes.

mod bombers;
mod field;
mod maze;
mod plane;
mod stage;
mod writer;

use laberinto_rules::board::Size;

use super::danger::Danger;
use super::layout::Layout;
use super::scene::{Round, Scene};
use crate::game::{AnyGame, GameKind};
use plane::Plane;
use writer::Writer;

/// The planes of one mode, and their size.
#[derive(Clone, Debug)]
pub(super) struct Planes {
    names: Vec<&'static str>,
    layout: Layout<Plane, { Plane::COUNT }>,
    size: Size,
}

impl Planes {
    /// The planes for games of this `kind`, whose boards fit in `size`.
    pub(super) fn new(kind: GameKind, size: Size) -> Self {
        Self {
            names: Plane::all_of(kind).map(Plane::name).collect(),
            layout: Layout::new(Plane::all_of(kind)),
            size,
        }
    }

    /// Their names, in order.
    pub(super) fn names(&self) -> &[&'static str] {
        &self.names
    }

    /// Their number, their height and their width.
    pub(super) fn shape(&self) -> [usize; 3] {
        let Size { width, height } = self.size;
        [self.layout.length(), height as usize, width as usize]
    }

    /// Overwrites `bytes` with what the player in `seat` sees of `game`.
    pub(super) fn write(
        &self,
        game: AnyGame,
        seat: usize,
        danger: &mut Danger,
        bytes: &mut [u8],
    ) {
        let length: usize = self.shape().iter().product();
        assert_eq!(bytes.len(), length, "the buffer must fit the grid");
        let grid = &mut Writer::new(bytes, &self.layout, self.size);
        let scene = match game {
            AnyGame::PacMan(game) => return maze::write_pacman(game, grid),
            AnyGame::Arcade(game) => return maze::write_arcade(game, grid),
            AnyGame::Chase(game) => return maze::write_chase(game, grid),
            AnyGame::Story(game) => Scene::of_story(game),
            AnyGame::Adventure(game) => Scene::of_adventure(game, seat),
            AnyGame::Battle(game) => Scene::of_battle(game, seat),
        };
        danger.forecast(&scene, None);
        field::write(&scene, danger, grid);
        bombers::write(&scene, grid);
        stage::write(&scene, grid);
        match scene.round {
            Round::Story(_) => {}
            Round::Adventure(round) => {
                stage::write_adventure(round, &scene, grid);
            }
            Round::Battle(round) => stage::write_battle(round, grid),
        }
    }
}
