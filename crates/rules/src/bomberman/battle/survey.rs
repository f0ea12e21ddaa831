//! A battle's state, in the fields that `laberinto sim` prints.

use serde::Serialize;

use super::{Battle, Bomber, Standing};
use crate::board::Cell;
use crate::bomberman::survey::Extras;

/// The story's fields, with more about each player, and how the match stands.
#[derive(Serialize)]
pub(super) struct BattleSurvey {
    /// Every bomber, by his number.
    players: Vec<Player>,
    /// There are none.
    enemies: [(); 0],
    /// Rows of level symbols, with no actors.
    board: Vec<String>,
    /// The store in it is the first bomber's.
    #[serde(flatten)]
    extras: Extras,
    /// Counted from 1.
    round: u32,
    /// Who has taken the match.
    winner: Option<usize>,
}

/// One bomber.
#[derive(Serialize)]
struct Player {
    /// The cell under his centre.
    #[serde(flatten)]
    cell: Cell,
    /// Whether he is still in the round.
    alive: bool,
    /// His wins and kills.
    #[serde(flatten)]
    standing: Standing,
}

impl BattleSurvey {
    /// Of `battle` as it stands.
    pub(super) fn new(battle: &Battle) -> Self {
        let round = battle.round();
        let (field, bombers) = (round.field(), round.bombers());
        let player = |(bomber, &standing): (&Bomber, _)| Player {
            cell: bomber.body.cell,
            alive: bomber.is_alive,
            standing,
        };
        Self {
            players: bombers
                .iter()
                .zip(battle.standings())
                .map(player)
                .collect(),
            enemies: [],
            board: field.symbols().rows(),
            extras: Extras::new(field, &bombers[0].kit, round.clock(), false),
            round: round.number(),
            winner: battle.winner(),
        }
    }
}
