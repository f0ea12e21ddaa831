//! The arcade mode's part of a [`Report`](crate::Report).

use serde::Serialize;

use super::{Arcade, Ghost, Wave};
use crate::board::Cell;
use crate::game::Sighting;

/// What every game reports, and what this mode adds.
#[derive(Serialize)]
pub(super) struct Survey {
    /// The cell under Pac-Man's centre.
    players: [Cell; 1],
    enemies: Vec<GhostEntry>,
    /// Rows of level symbols, with no actors.
    board: Vec<String>,
    /// Scatter or chase. The blue time interrupts it, and does not change it.
    phase: Wave,
    /// Blinky's stage as Cruise Elroy.
    elroy: u32,
    /// The fruit, while it is out.
    fruit: Option<FruitEntry>,
}

/// A ghost in a [`Survey`].
#[derive(Serialize)]
struct GhostEntry {
    /// The fields that every enemy has.
    #[serde(flatten)]
    sighting: Sighting,
    /// The cell that it aims for, if any.
    target: Option<Cell>,
}

/// The fruit in a [`Survey`].
#[derive(Serialize)]
struct FruitEntry {
    /// The fruit's name.
    kind: &'static str,
    #[serde(flatten)]
    cell: Cell,
    points: u32,
}

impl Survey {
    /// The survey of `game` as it is now.
    pub(super) fn new(game: &Arcade) -> Self {
        let (round, fruit) = (game.round(), game.tier().fruit);
        let ghost_entry = |(number, ghost): (usize, &Ghost)| GhostEntry {
            sighting: ghost.kind.sighted(
                &ghost.body,
                ghost.phase,
                ghost.is_blue,
            ),
            target: round.target(number, game.course()),
        };
        let fruit_entry = |cell| FruitEntry {
            kind: fruit.name(),
            cell,
            points: fruit.points(),
        };
        Self {
            players: [round.hero().cell],
            enemies: round
                .ghosts()
                .iter()
                .enumerate()
                .map(ghost_entry)
                .collect(),
            board: game.course().maze().rows(game.food()),
            phase: round.schedule().wave(),
            elroy: round.elroy(),
            fruit: game.fruit_cell().map(fruit_entry),
        }
    }
}
