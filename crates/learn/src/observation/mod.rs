//! What an agent is shown of a game, as numbers.
//!
//! The `grid` is the whole board, as a stack of planes of bytes. The `features`
//! are a short vector that describes the board from where the player stands.
//!
//! Both hold only what a player sees. A game's `Sight` is a copy of the game,
//! and that is too slow to make at every step. So they read the game itself,
//! and tests check that nothing hidden changes them.
//!
//! The `-v0` environments promise both for ever: no plane or feature may be
//! added, moved or changed.

mod danger;
mod features;
mod grid;
mod layout;
mod maze;
mod scene;

use laberinto_play::Session;
use laberinto_rules::board::Size;

use crate::game::{AnyGame, GameKind};
use crate::scenario::Scenario;
use danger::Danger;
use features::Features;
use grid::Planes;

/// Writes the observations of the games of one scenario.
///
/// It keeps only buffers from one call to the next, so one observer can serve
/// any number of games and seats.
#[derive(Clone, Debug)]
pub struct Observer {
    planes: Planes,
    features: Features,
    danger: Danger,
}

impl Observer {
    /// An observer for the games of `scenario`.
    pub fn new(scenario: &Scenario) -> Self {
        Self::with(scenario.kind(), scenario.largest_board())
    }

    /// An observer for the game of `session`. It has the same shapes as that of
    /// the game's scenario.
    pub fn of(session: &Session) -> Self {
        let game = AnyGame::of(session);
        Self::with(game.kind(), game.largest_board())
    }

    /// An observer for games of this `kind`, whose boards fit in `size`.
    fn with(kind: GameKind, size: Size) -> Self {
        Self {
            planes: Planes::new(kind, size),
            features: Features::new(kind),
            danger: Danger::default(),
        }
    }

    /// The names of the grid's planes, in order.
    pub fn planes(&self) -> &[&'static str] {
        self.planes.names()
    }

    /// The grid's number of planes, its height and its width.
    pub fn grid_shape(&self) -> [usize; 3] {
        self.planes.shape()
    }

    /// The names of the features, in order.
    pub fn feature_names(&self) -> &[&'static str] {
        self.features.names()
    }

    /// Overwrites `bytes` with the grid that the player in `seat` sees.
    ///
    /// # Panics
    /// If `bytes` is not as long as the grid's shape says, or the game is of
    /// another scenario, or it has no such seat.
    pub fn write_grid(
        &mut self,
        session: &Session,
        seat: usize,
        bytes: &mut [u8],
    ) {
        self.planes.write(AnyGame::of(session), seat, &mut self.danger, bytes);
    }

    /// Overwrites `values` with the features of the player in `seat`. Each is
    /// from -1 to 1.
    ///
    /// # Panics
    /// If `values` is not as long as the list of names, or the game has no such
    /// seat.
    pub fn write_features(
        &mut self,
        session: &Session,
        seat: usize,
        values: &mut [f32],
    ) {
        let game = AnyGame::of(session);
        self.features.write(game, seat, &mut self.danger, values);
    }
}
