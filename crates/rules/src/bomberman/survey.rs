//! Bomberman's state, in the fields that `laberinto sim` prints.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Capsule, Enemy, Field, Kit, Round, Tile};
use crate::Timer;
use crate::board::Cell;
use crate::game::{Sighting, Survey};

/// What every game reports, and what Bomberman adds.
#[derive(Serialize)]
pub(super) struct StorySurvey {
    /// The players, the enemies and the board.
    #[serde(flatten)]
    common: Survey,
    #[serde(flatten)]
    extras: Extras<Cell>,
}

/// What Bomberman adds to a report, in any mode. `B` describes a bomb.
#[derive(Serialize)]
pub(super) struct Extras<B> {
    /// The time left on the clock, in ticks.
    time_left: u32,
    /// Whether this is a bonus stage.
    bonus: bool,
    /// The bombs, oldest first.
    bombs: Vec<B>,
    /// Each burning cell once, in reading order.
    flames: Vec<Cell>,
    /// The tiles that lie uncovered.
    items: Vec<Item>,
    /// The door, once it is uncovered.
    door: Option<Cell>,
    /// How many of each capsule are held.
    store: BTreeMap<&'static str, u32>,
}

/// A tile that lies uncovered.
#[derive(Serialize)]
struct Item {
    /// The tile's name.
    kind: &'static str,
    #[serde(flatten)]
    cell: Cell,
}

impl StorySurvey {
    /// The survey of `round`.
    pub(super) fn new(round: &Round) -> Self {
        let (field, kit) = (round.field(), &round.bomber.kit);
        let bombs = field.bombs().iter().map(|bomb| bomb.cell).collect();
        Self {
            common: Survey {
                players: vec![round.bomber().cell],
                enemies: sightings(round.enemies(), round.freeze()),
                board: field.symbols().rows(),
            },
            extras: Extras::new(
                field,
                bombs,
                kit,
                round.clock(),
                round.is_bonus(),
            ),
        }
    }
}

impl<B> Extras<B> {
    /// The extras of `field` and its `bombs`, for the player who has `kit`.
    pub(super) fn new(
        field: &Field,
        bombs: Vec<B>,
        kit: &Kit,
        clock: Timer,
        bonus: bool,
    ) -> Self {
        let mut flames: Vec<Cell> =
            field.flames().iter().map(|flame| flame.cell).collect();
        flames.sort_by_key(|cell| (cell.y, cell.x));
        flames.dedup();
        Self {
            time_left: clock.left(),
            bonus,
            bombs,
            flames,
            items: field
                .pickups()
                .iter()
                .map(|pickup| Item {
                    kind: pickup.tile.name(),
                    cell: pickup.cell,
                })
                .collect(),
            door: field.doors().first().copied(),
            store: store(kit),
        }
    }
}

/// Describes `enemies`, which stand still while `freeze` runs.
pub(super) fn sightings(enemies: &[Enemy], freeze: Timer) -> Vec<Sighting> {
    let state = if freeze.is_running() { "frozen" } else { "normal" };
    let sighting = |enemy: &Enemy| Sighting {
        kind: enemy.kind.name(),
        cell: enemy.body.cell,
        state,
    };
    enemies.iter().map(sighting).collect()
}

/// How many of each capsule `kit` holds, by its name.
pub(super) fn store(kit: &Kit) -> BTreeMap<&'static str, u32> {
    let entry = |&capsule| (Tile::Capsule(capsule).name(), kit.held(capsule));
    Capsule::ALL.iter().map(entry).collect()
}
