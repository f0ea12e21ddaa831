//! Draws the things on the field: tunnels, doors, tiles and flames.
//!
//! When a round ends, the rules stop updating its flames. The view adds
//! `extra_flame_age` ticks to their age, so that they still burn down on
//! screen.

use laberinto_media::picture::{Canvas, Colour, Rect, Style, palette};
use laberinto_rules::Timer;
use laberinto_rules::board::{Body, Cell, Direction};
use laberinto_rules::bomberman::{
    FLAME_TIME, Field, Flame, Pickup, Round, TILE_TIME, Terrain, Wall,
};

use super::world::World;
use super::{ART, panel, store};
use crate::paint::{Pen, Playfield};
use crate::scene::minimap::{self, CellKind};
use crate::scene::{self, BoardCanvas, Camera, Point, Role, facing};

/// The screen under the panel and left of the store.
pub(super) const VIEWPORT: Rect =
    Rect::new(0, panel::HEIGHT, store::AREA.x, store::AREA.height);
/// A cell's side, in points.
pub const SIDE: i32 = 24;
/// A tile fades in and out when it has this many ticks left.
const FADING_TICKS: u32 = 90;

/// Draws the doors and the tiles.
pub(super) fn draw_things(board: &mut BoardCanvas, round: &Round, clock: u32) {
    let field = round.field();
    for &cell in field.doors() {
        if round.enemies().is_empty() {
            let door = ART.looped("door.open", clock / 8);
            board.outline_tiles(Role::Prize, door, [cell]);
            board.tile(door, cell);
            board.glow(board.camera.middle(cell), 22, palette::YELLOW);
        } else {
            board.tile(ART.still("door.shut"), cell);
        }
    }
    for cell in round.glints() {
        let swell = (clock % 48).abs_diff(24) as u8;
        board.shade(board.camera.square(cell), palette::YELLOW, 20 + 4 * swell);
        board.tile(ART.looped("glint", clock / 6), cell);
    }
    for pickup in field.pickups() {
        draw_tile(board, pickup, board.camera.middle(pickup.cell), clock);
        draw_time_left(board, pickup.cell, pickup.life);
    }
}

/// Draws the mouths of the tunnels that are open.
pub(super) fn draw_tunnels(board: &mut BoardCanvas, field: &Field, clock: u32) {
    board.tunnels(&ART, clock / 8, |cell| is_open(field, cell));
}

/// Whether a tunnel can pass through `cell`.
fn is_open(field: &Field, cell: Cell) -> bool {
    matches!(field.terrain()[cell], Terrain::Floor | Terrain::Bomb)
}

/// The playfield of `hero`, whose dangers are the bombs and the `enemies`.
pub(super) fn playfield(
    camera: &Camera,
    field: &Field,
    hero: Option<&Body>,
    enemies: impl Iterator<Item = (Point, Colour)>,
) -> Playfield {
    let bombs = field.all_bombs();
    let bombs = bombs.map(|bomb| (camera.middle(bomb.cell), palette::YELLOW));
    let dangers = enemies.chain(bombs);
    scene::playfield(camera, hero, dangers, |cell| is_open(field, cell))
}

/// Draws a tile at `point`. It fades in and out when its time is nearly up.
pub(super) fn draw_tile(
    board: &mut BoardCanvas,
    pickup: &Pickup,
    point: Point,
    clock: u32,
) {
    let Pickup { tile, life, .. } = *pickup;
    let faint = life.left() < FADING_TICKS && board.camera.blink(life.left());
    let sprite = ART.looped(&format!("tile.{}", tile.name()), clock / 14);
    let style = Style::PLAIN.faded(if faint { 130 } else { 255 });
    board.actor_as(Role::Prize, sprite, point, style);
}

/// Draws a bar at the bottom of a tile, to show the `life` that it has left.
fn draw_time_left(board: &mut BoardCanvas, cell: Cell, life: Timer) {
    let square = board.camera.square(cell);
    let colour =
        if life.left() < FADING_TICKS { palette::RED } else { palette::LIME };
    let bar = Rect::new(square.x + 1, square.bottom() - 4, SIDE - 2, 4);
    let left =
        (life.left() * (bar.width as u32 - 2)).div_ceil(TILE_TIME.left());
    board.shade(bar, palette::INK, 255);
    board.shade(Rect { width: left as i32, ..bar.inset(1) }, colour, 255);
}

/// Writes, over everything else, the seconds that each tile has left, and the
/// order in which several remote bombs will go off.
pub(super) fn draw_numbers(board: &mut BoardCanvas, field: &Field) {
    for Pickup { cell, life, .. } in field.pickups() {
        let square = board.camera.square(*cell);
        board.label(
            Pen::LARGE,
            &scene::seconds(*life).to_string(),
            (square.right() - 2, square.y),
        );
    }
    let remote = || field.bombs().iter().filter(|bomb| bomb.charge.remote);
    if remote().count() > 1 {
        for (turn, bomb) in (1..).zip(remote()) {
            let (x, y) = board.camera.middle(bomb.cell);
            let pen = Pen::SMALL.coloured(palette::WHITE);
            board.label(pen, &turn.to_string(), (x, y + 3));
        }
    }
}

/// Draws the flames, and the walls that crumble in them.
pub(super) fn draw_fire(
    board: &mut BoardCanvas,
    field: &Field,
    world: &World,
    extra_flame_age: u32,
) {
    let flames = (field.flames().iter())
        .filter(|flame| flame.life.left() > extra_flame_age);
    let age_of =
        |flame: &Flame| FLAME_TIME.left() - flame.life.left() + extra_flame_age;
    let fire =
        |flame| ART.once(&piece(flame), age_of(flame), FLAME_TIME.left());
    if board.camera.is_high_contrast() {
        for flame in flames.clone() {
            board.outline_tiles(Role::Danger, fire(flame), [flame.cell]);
        }
    }
    for flame in flames {
        let name = match field.terrain()[flame.cell] {
            Terrain::Burning(Wall::Soft) => world.part("crumble"),
            Terrain::Burning(Wall::Steel(_)) => "steel.crumble".to_owned(),
            Terrain::Burning(_) => "rubble".to_owned(),
            _ => piece(flame),
        };
        let age = age_of(flame);
        if flame.mega
            && matches!(field.terrain()[flame.cell], Terrain::Burning(_))
        {
            board.tile(fire(flame), flame.cell);
        }
        board.tile(ART.once(&name, age, FLAME_TIME.left()), flame.cell);
    }
}

/// The sprite of the part of a blast that `flame` is: core, arm or tip.
fn piece(flame: &Flame) -> String {
    let fire = if flame.mega { "mega" } else { "flame" };
    let joins: Vec<Direction> =
        Direction::ALL.into_iter().filter(|&way| flame.joins(way)).collect();
    match joins[..] {
        [back] => format!("{fire}.tip.{}", facing(back.opposite())),
        [Direction::Left, Direction::Right] => format!("{fire}.across"),
        [Direction::Up, Direction::Down] => format!("{fire}.along"),
        _ => format!("{fire}.core"),
    }
}

/// Draws the map of a field that scrolls. It shows the exit once the player can
/// see where that is.
pub(super) fn draw_map(canvas: &mut Canvas, camera: Camera, round: &Round) {
    let field = round.field();
    // A level may have any number of doors, but the map needs only a few.
    let doors: Vec<Cell> =
        field.doors().iter().copied().chain(round.glints()).take(8).collect();
    let kind_of = |cell| match field.terrain()[cell] {
        _ if doors.contains(&cell) => CellKind::Prize,
        Terrain::Wall(_) => CellKind::Wall,
        _ => CellKind::Floor,
    };
    let enemies =
        round.enemies().iter().map(|enemy| (enemy.body.cell, palette::RED));
    minimap::draw(canvas, camera, kind_of, round.bomber().cell, enemies);
}
