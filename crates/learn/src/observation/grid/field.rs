//! The planes of a Bomberman field: walls, floors, bombs, flames and tiles.

use laberinto_rules::board::{Cell, Direction};
use laberinto_rules::bomberman::{
    Bomb, Capsule, FLAME_TIME, FUSE, Field, Floor, TILE_TIME, Terrain, Tile,
    Wall,
};

use super::plane::Plane;
use super::writer::{ON, Writer, code, flag, share, urgency};
use crate::observation::danger::{Danger, HORIZON_TICKS, floor_cycle};
use crate::observation::scene::{MAX_POWER, Scene};

/// The kinds of tile, in the order of their values.
const TILES: [Tile; 13] = [
    Tile::Speed,
    Tile::Bomb,
    Tile::Range,
    Tile::Wallpass,
    Tile::Capsule(Capsule::Freeze),
    Tile::Capsule(Capsule::Shield),
    Tile::Capsule(Capsule::Detonator),
    Tile::Capsule(Capsule::Mega),
    Tile::Kick,
    Tile::Punch,
    Tile::Pierce,
    Tile::Line,
    Tile::Skull,
];
/// How many pairs of warp holes have values of their own.
const HOLE_PAIRS: u32 = 8;

/// Writes the field of `scene`, and the forecast of its `danger`.
pub(super) fn write(scene: &Scene, danger: &Danger, grid: &mut Writer) {
    let field = scene.field;
    let write_danger = |cell, grid: &mut Writer| {
        if let Some(ticks) = danger.ticks_until(scene, cell) {
            grid.set(Plane::Danger, cell, urgency(ticks, HORIZON_TICKS));
        }
    };
    write_walls(field, grid);
    if !field.has_plain_floors() {
        write_floors(scene, write_danger, grid);
    }
    for &cell in danger.cells() {
        write_danger(cell, grid);
    }
    for bomb in field.bombs() {
        grid.set(Plane::Bomb, bomb.cell, ON);
        grid.facing(Plane::BombFacing, &bomb.body(), field.size());
        write_bomb(bomb, scene, grid);
    }
    for flight in field.flights() {
        let value = urgency(flight.left.left(), flight.ticks);
        grid.raise(Plane::FlyingBomb, flight.bomb.cell, value);
        write_bomb(&flight.bomb, scene, grid);
    }
    for flame in field.flames() {
        let life = share(flame.life.left(), FLAME_TIME.left());
        grid.raise(Plane::Flame, flame.cell, life);
    }
    write_tiles(field, grid);
}

/// Writes the walls. One that burns still blocks the way, so it is there too.
fn write_walls(field: &Field, grid: &mut Writer) {
    let wall = |terrain| match terrain {
        Terrain::Wall(wall) | Terrain::Burning(wall) => Some(wall),
        _ => None,
    };
    let terrain = field.terrain();
    grid.copy(Plane::Wall, terrain, |it| flag(wall(it) == Some(Wall::Hard)));
    grid.copy(Plane::SoftWall, terrain, |it| {
        flag(wall(it) == Some(Wall::Soft))
    });
    grid.copy(Plane::SteelWall, terrain, |it| match wall(it) {
        Some(Wall::Steel(hits)) => {
            (Wall::STEEL_STRENGTH - hits) * (ON / Wall::STEEL_STRENGTH)
        }
        _ => 0,
    });
}

/// Writes the floors that act, and calls `write_danger` for those that kill.
fn write_floors(
    scene: &Scene,
    write_danger: impl Fn(Cell, &mut Writer),
    grid: &mut Writer,
) {
    let direction = |way| code(way as usize, Direction::ALL.len() as u32);
    let mut pairs = (0..HOLE_PAIRS as usize).cycle();
    for cell in scene.field.size().cells() {
        let mut write_cycle = |plane| {
            if let Some((rhythm, age)) = floor_cycle(scene, cell) {
                grid.set(plane, cell, share(age + 1, rhythm.period));
                write_danger(cell, grid);
            }
        };
        match scene.field.floor(cell) {
            Floor::Press(_) => write_cycle(Plane::Press),
            Floor::Lava(_) => write_cycle(Plane::Lava),
            Floor::Ice => grid.set(Plane::Ice, cell, ON),
            Floor::Roots => grid.set(Plane::Roots, cell, ON),
            Floor::Quicksand => grid.set(Plane::Quicksand, cell, ON),
            Floor::Beacon => grid.set(Plane::Beacon, cell, ON),
            Floor::Arrow(way) => grid.set(Plane::Arrow, cell, direction(way)),
            Floor::Conveyor(way) => {
                grid.set(Plane::Conveyor, cell, direction(way));
            }
            Floor::Hole(exit) if (cell.y, cell.x) < (exit.y, exit.x) => {
                let pair = code(pairs.next().unwrap_or(0), HOLE_PAIRS);
                grid.set(Plane::Hole, cell, pair);
                grid.set(Plane::Hole, exit, pair);
            }
            _ => {}
        }
    }
}

/// Writes what is known of `bomb`, on the cell where it lies or will land.
fn write_bomb(bomb: &Bomb, scene: &Scene, grid: &mut Writer) {
    for (plane, value) in [
        (Plane::Fuse, share(bomb.fuse.left(), FUSE.left())),
        (Plane::BombRange, share(bomb.range, MAX_POWER)),
        (Plane::RemoteBomb, flag(bomb.charge.remote)),
        (Plane::MegaBomb, flag(bomb.charge.mega)),
        (Plane::PierceBomb, flag(bomb.charge.pierce)),
        (Plane::OwnBomb, flag(bomb.owner == scene.seat)),
        (Plane::TeamBomb, flag(scene.is_team_mate(bomb.owner))),
    ] {
        grid.raise(plane, bomb.cell, value);
    }
}

/// Writes the tiles that lie uncovered.
fn write_tiles(field: &Field, grid: &mut Writer) {
    for pickup in field.pickups() {
        let is_skull = pickup.tile == Tile::Skull;
        let plane = if is_skull { Plane::Skull } else { Plane::Tile };
        let life = share(pickup.life.left(), TILE_TIME.left());
        grid.set(plane, pickup.cell, life);
        if let Some(index) = TILES.iter().position(|&it| it == pickup.tile) {
            let kind = code(index, TILES.len() as u32);
            grid.set(Plane::TileKind, pickup.cell, kind);
        }
    }
}
