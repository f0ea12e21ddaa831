//! What a player sees of Tom & Jerry.

use laberinto_learn::game::enemy_state;
use laberinto_rules::board::Cell;
use laberinto_rules::tomjerry::{SeenTom, Sight, Terrain};
use serde::Serialize;

use super::common::{self, Enemy, Position};

/// The fields of Tom & Jerry.
#[derive(Serialize)]
pub(super) struct Chase {
    board: Vec<String>,
    players: [Position; 1],
    enemies: Vec<Tom>,
    /// Where Toms come in.
    baskets: Vec<Cell>,
    /// Whether Jerry is invisible, and so cannot be hurt.
    invisible: bool,
}

/// One cat.
#[derive(Serialize)]
struct Tom {
    #[serde(flatten)]
    enemy: Enemy,
    /// What he looks to be doing.
    mood: &'static str,
}

/// Describes a `sight` of Tom & Jerry.
pub(super) fn describe(sight: &Sight) -> Chase {
    let house = &sight.house;
    let symbol = |cell| match house.terrain()[cell] {
        Terrain::Wall => '#',
        Terrain::Flap => '-',
        _ if sight.cheese[cell] => '.',
        _ => ' ',
    };
    Chase {
        board: common::rows(house.size(), symbol),
        players: [Position::of(&sight.jerry)],
        enemies: sight.toms.iter().map(tom).collect(),
        baskets: house.baskets().to_vec(),
        invisible: sight.tier().hides_jerry(),
    }
}

/// Describes one cat.
fn tom(tom: &SeenTom) -> Tom {
    let position = Position::of(&tom.body);
    Tom {
        enemy: Enemy { kind: "tom", position, state: "normal" },
        mood: enemy_state::of_tom(tom.mood),
    }
}
