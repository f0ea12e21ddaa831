//! The planes of Pac-Man and of Tom & Jerry.

use laberinto_rules::Game;
use laberinto_rules::pacman::arcade::Arcade;
use laberinto_rules::pacman::{Food, Terrain};
use laberinto_rules::tomjerry::{self, Chase, TIERS};

use super::plane::Plane;
use super::writer::{ON, Writer, code, flag, share};
use crate::observation::maze::{
    CHEESES_PER_LEVEL, MAX_ARCADE_LEVEL, MAX_BLUE_TICKS, MAX_LIVES, MazeGame,
    PacManGame, cheeses_to_next_level, is_harmless,
};

/// How many kinds of ghost there are.
const GHOST_KINDS: u32 = 4;
/// How many moods a Tom has.
const TOM_MOODS: u32 = 6;

/// Writes the planes that both modes of Pac-Man have.
pub(super) fn write_pacman(game: &(impl PacManGame + Game), grid: &mut Writer) {
    let (terrain, dots) = (game.terrain(), game.dots());
    grid.copy(Plane::Wall, terrain, |it| flag(it == Terrain::Wall));
    grid.copy(Plane::House, terrain, |it| {
        flag(matches!(it, Terrain::House | Terrain::Door))
    });
    grid.copy(Plane::Dot, dots, |it| flag(matches!(it, Some(Food::Dot))));
    grid.copy(Plane::BigDot, dots, |it| flag(matches!(it, Some(Food::BigDot))));
    write_player(game, grid);
    for ghost in game.ghosts() {
        let (plane, value) = match ghost.blue_ticks {
            _ if ghost.phase.is_eyes() => (Plane::Eyes, ON),
            0 => (Plane::Ghost, ON),
            ticks => (Plane::BlueGhost, share(ticks, MAX_BLUE_TICKS)),
        };
        grid.raise(plane, ghost.body.cell, value);
        if plane != Plane::Eyes {
            let kind = code(ghost.kind as usize, GHOST_KINDS);
            grid.raise(Plane::GhostKind, ghost.body.cell, kind);
            grid.facing(Plane::GhostFacing, &ghost.body, dots.size());
        }
    }
}

/// Writes the planes of Pac-Man's arcade mode.
pub(super) fn write_arcade(game: &Arcade, grid: &mut Writer) {
    write_pacman(game, grid);
    grid.fill(Plane::Level, share(game.status().stage, MAX_ARCADE_LEVEL));
    if let Some(cell) = game.fruit_cell() {
        grid.set(Plane::Fruit, cell, ON);
    }
}

/// Writes the planes of Tom & Jerry.
pub(super) fn write_chase(game: &Chase, grid: &mut Writer) {
    let (house, round) = (game.house(), game.round());
    let terrain = house.terrain();
    grid.copy(Plane::Wall, terrain, |it| flag(it == tomjerry::Terrain::Wall));
    grid.copy(Plane::Flap, terrain, |it| flag(it == tomjerry::Terrain::Flap));
    grid.copy(Plane::Cheese, round.cheese(), flag);
    for &cell in house.baskets() {
        grid.set(Plane::Basket, cell, ON);
    }
    write_player(game, grid);
    for tom in round.toms() {
        let is_harmless = is_harmless(tom.mood, round);
        let plane = if is_harmless { Plane::HarmlessTom } else { Plane::Tom };
        let mood = code(tom.mood as usize, TOM_MOODS);
        grid.set(plane, tom.body.cell, ON);
        grid.raise(Plane::TomMood, tom.body.cell, mood);
        grid.facing(Plane::TomFacing, &tom.body, house.size());
    }
    let to_next_level = cheeses_to_next_level(round);
    grid.fill(Plane::Level, share(round.level(), TIERS.len() as u32));
    grid.fill(Plane::NextLevel, share(to_next_level, CHEESES_PER_LEVEL));
}

/// Writes the player and his lives.
fn write_player(game: &(impl MazeGame + Game), grid: &mut Writer) {
    grid.set(Plane::Player, game.player().cell, ON);
    grid.facing(Plane::PlayerFacing, game.player(), game.size());
    grid.fill(Plane::Lives, share(game.status().lives, MAX_LIVES));
}
