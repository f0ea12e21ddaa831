//! A state in the form that `laberinto sim` prints.

use serde::{Serialize, Serializer};

use crate::board::Cell;
use crate::{Checksum, Game, Status};

/// Serialises a game for people and other programs. Its fields are a stable
/// interface, while the fields of the state itself may change.
pub struct Report<'a, G> {
    game: &'a G,
    /// The seed that the game was started with.
    seed: u64,
}

impl<'a, G: Game> Report<'a, G> {
    /// Reports on `game`, which was started with `seed`.
    pub fn new(game: &'a G, seed: u64) -> Self {
        Self { game, seed }
    }
}

impl<G: Game> Serialize for Report<'_, G> {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let fields = Fields {
            game: G::NAME,
            mode: G::MODE,
            seed: self.seed,
            status: self.game.status(),
            survey: self.game.survey(),
            checksum: self.game.checksum(),
        };
        fields.serialize(output)
    }
}

/// A report's fields, in the order they are printed.
#[derive(Serialize)]
struct Fields<S> {
    game: &'static str,
    mode: &'static str,
    seed: u64,
    /// The tick, the outcome, the score, the lives and the stage.
    #[serde(flatten)]
    status: Status,
    /// A [`Survey`], and whatever the game adds to it.
    #[serde(flatten)]
    survey: S,
    checksum: Checksum,
}

/// The part of [`Game::survey`] that all games have.
#[derive(Serialize)]
pub(crate) struct Survey {
    /// The cell under each player's centre.
    pub(crate) players: Vec<Cell>,
    /// The living enemies.
    pub(crate) enemies: Vec<Sighting>,
    /// Rows of level symbols, with no actors.
    pub(crate) board: Vec<String>,
}

/// One enemy in a [`Survey`].
#[derive(Serialize)]
pub(crate) struct Sighting {
    /// The name of its kind.
    pub(crate) kind: &'static str,
    /// The cell under its centre.
    #[serde(flatten)]
    pub(crate) cell: Cell,
    /// `normal`, `blue`, `eyes` or `frozen`.
    pub(crate) state: &'static str,
}
