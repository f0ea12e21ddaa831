//! What a player sees of Pac-Man, in both modes.

use laberinto_learn::game::enemy_state;
use laberinto_rules::Timer;
use laberinto_rules::board::{Body, Cell, Grid};
use laberinto_rules::pacman::{
    Food, Kind, Maze, Phase, SeenGhost, Sight, Terrain, arcade,
};
use serde::Serialize;

use super::common::{self, Enemy, Position};

/// The fields of the standard mode, which the arcade mode has too.
#[derive(Serialize)]
pub(super) struct Standard {
    board: Vec<String>,
    players: [Position; 1],
    enemies: Vec<Enemy>,
    /// For how much longer the ghosts are blue.
    blue_time: Timer,
}

/// The fields of the arcade mode.
#[derive(Serialize)]
pub(super) struct Arcade {
    #[serde(flatten)]
    standard: Standard,
    /// Blinky's stage as Cruise Elroy, from 0 to 2.
    elroy: u32,
    fruit: Option<Fruit>,
}

/// The fruit, while it is out.
#[derive(Serialize)]
struct Fruit {
    kind: &'static str,
    #[serde(flatten)]
    cell: Cell,
    points: u32,
}

/// Describes a `sight` of the standard mode.
pub(super) fn standard(sight: &Sight) -> Standard {
    let is_blue = sight.blue.is_running();
    let enemy = |it: &SeenGhost| ghost(it.kind, &it.body, it.phase, is_blue);
    Standard {
        board: board(&sight.maze, &sight.food),
        players: [Position::of(sight.hero())],
        enemies: sight.ghosts.iter().map(enemy).collect(),
        blue_time: sight.blue,
    }
}

/// Describes a `sight` of the arcade mode.
pub(super) fn arcade(sight: &arcade::Sight) -> Arcade {
    let enemy =
        |it: &arcade::SeenGhost| ghost(it.kind, &it.body, it.phase, it.is_blue);
    let fruit = sight.tier.fruit;
    Arcade {
        standard: Standard {
            board: board(&sight.maze, &sight.food),
            players: [Position::of(sight.hero())],
            enemies: sight.ghosts.iter().map(enemy).collect(),
            blue_time: sight.blue(),
        },
        elroy: sight.elroy,
        fruit: sight.fruit.map(|cell| Fruit {
            kind: fruit.name(),
            cell,
            points: fruit.points(),
        }),
    }
}

/// Describes one ghost.
fn ghost(kind: Kind, body: &Body, phase: Phase, is_blue: bool) -> Enemy {
    let state = enemy_state::of_ghost(phase, is_blue);
    Enemy { kind: kind.name(), position: Position::of(body), state }
}

/// The rows of `maze`, with the `food` that is left.
fn board(maze: &Maze, food: &Grid<Option<Food>>) -> Vec<String> {
    common::rows(maze.size(), |cell| match (maze.terrain()[cell], food[cell]) {
        (Terrain::Wall, _) => '#',
        (Terrain::Door, _) => '-',
        (_, Some(Food::BigDot)) => 'o',
        (_, Some(_)) => '.',
        (_, None) => ' ',
    })
}
