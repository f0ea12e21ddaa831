//! The adventure's state, in the fields that `laberinto sim` prints.

use serde::Serialize;

use super::{Chick, ChickState, Difficulty, Goal, Round};
use crate::board::Cell;
use crate::bomberman::survey::{Extras, sightings};
use crate::game::Sighting;

/// The story's fields, and what the adventure adds.
#[derive(Serialize)]
pub(super) struct AdventureSurvey {
    /// Every bomber, by his number.
    players: Vec<Player>,
    /// The living enemies, apart from the boss.
    enemies: Vec<Sighting>,
    /// Rows of level symbols, with no actors.
    board: Vec<String>,
    /// The store in it is the first bomber's.
    #[serde(flatten)]
    extras: Extras<Cell>,
    boss: Option<BossSurvey>,
    difficulty: Difficulty,
    /// The goals that are still to be met.
    goals: Vec<Goal>,
    chicks: Vec<ChickSurvey>,
}

/// One bomber.
#[derive(Serialize)]
struct Player {
    /// The cell under his centre.
    #[serde(flatten)]
    cell: Cell,
    /// Whether he stands. If not, he is in a bubble.
    alive: bool,
}

/// The boss.
#[derive(Serialize)]
struct BossSurvey {
    kind: &'static str,
    /// How many more hits beat it.
    health: u32,
}

/// One chick.
#[derive(Serialize)]
struct ChickSurvey {
    #[serde(flatten)]
    cell: Cell,
    state: ChickState,
}

impl AdventureSurvey {
    /// Describes `round` as it stands.
    pub(super) fn new(round: &Round) -> Self {
        let (field, bombers) = (round.field(), round.bombers());
        let bombs = field.bombs().iter().map(|bomb| bomb.cell).collect();
        let chick = |&Chick { body, state, .. }: &Chick| ChickSurvey {
            cell: body.cell,
            state,
        };
        Self {
            players: bombers
                .iter()
                .map(|it| Player { cell: it.body.cell, alive: it.is_alive })
                .collect(),
            enemies: sightings(round.enemies(), round.freeze()),
            board: field.symbols().rows(),
            extras: Extras::new(
                field,
                bombs,
                &bombers[0].kit,
                round.clock(),
                false,
            ),
            boss: round.boss().map(|boss| BossSurvey {
                kind: boss.kind.name(),
                health: boss.health,
            }),
            difficulty: round.difficulty(),
            goals: round.goals().to_vec(),
            chicks: round.chicks().iter().map(chick).collect(),
        }
    }
}
