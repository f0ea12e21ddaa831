//! The `features` observation: a short vector that describes the board from
//! where the player stands.
//!
//! It has a block of [`WayFeature`]s for each direction, and then the
//! [`Feature`]s of the whole game. No feature tells where on the board he is,
//! so what an agent learns in one maze holds in another.
//!
//! Every value is one whole number divided by another. IEEE 754 fixes the
//! result of a division, so the values are the same on every platform.

mod bomberman;
mod escape;
mod goal;
mod maze;
mod names;
mod search;
mod writer;

use laberinto_rules::board::{Cell, Direction};

use super::danger::Danger;
use super::layout::Layout;
use super::scene::Scene;
use crate::game::{AnyGame, GameKind};
use names::{Feature, WayFeature};
use search::Search;
use writer::Writer;

/// The features of one mode, and the buffers in which they are worked out.
#[derive(Clone, Debug)]
pub(super) struct Features {
    names: Vec<&'static str>,
    way_layout: Layout<WayFeature, { WayFeature::COUNT }>,
    layout: Layout<Feature, { Feature::COUNT }>,
    /// A search from the player, and one from his enemies.
    searches: [Search; 2],
    /// The cells of a bomber's goals.
    goals: Vec<Cell>,
}

impl Features {
    /// The features of games of this `kind`.
    pub(super) fn new(kind: GameKind) -> Self {
        let block = |way| WayFeature::all_of(kind).map(move |it| it.named(way));
        let blocks = Direction::ALL.into_iter().flat_map(block);
        let others = Feature::all_of(kind).map(Feature::name);
        Self {
            names: blocks.chain(others).collect(),
            way_layout: Layout::new(WayFeature::all_of(kind)),
            layout: Layout::new(Feature::all_of(kind)),
            searches: Default::default(),
            goals: Vec::new(),
        }
    }

    /// Their names, in order.
    pub(super) fn names(&self) -> &[&'static str] {
        &self.names
    }

    /// Overwrites `values` with the features of the player in `seat`.
    pub(super) fn write(
        &mut self,
        game: AnyGame,
        seat: usize,
        danger: &mut Danger,
        values: &mut [f32],
    ) {
        let Self { names, way_layout, layout, searches, goals } = self;
        assert_eq!(values.len(), names.len(), "the buffer must fit the names");
        let writer = &mut Writer::new(values, way_layout, layout);
        let scene = match game {
            AnyGame::PacMan(game) => {
                return maze::write_pacman(game, searches, writer);
            }
            AnyGame::Arcade(game) => {
                return maze::write_arcade(game, searches, writer);
            }
            AnyGame::Chase(game) => {
                return maze::write_chase(game, searches, writer);
            }
            AnyGame::Story(game) => Scene::of_story(game),
            AnyGame::Adventure(game) => Scene::of_adventure(game, seat),
            AnyGame::Battle(game) => Scene::of_battle(game, seat),
        };
        let [search, _] = searches;
        bomberman::write_status(&scene, writer);
        if scene.player().is_alive {
            bomberman::write_surroundings(&scene, search, writer);
            goal::write(&scene, goals, search, writer);
            escape::write(&scene, danger, search, writer);
        } else if let Some(rider) = scene.rider(seat) {
            goal::write_for_rider(rider, &scene, writer);
        }
    }
}
