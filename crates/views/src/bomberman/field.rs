//! Draws the things on the field: tunnels, doors, tiles and flames.
//!
//! When a round ends, the rules stop updating its flames. The view adds
//! `extra_flame_age` ticks to their age, so that they still burn down on
//! screen.

use laberinto_media::picture::{Canvas, Colour, Rect, Style, palette};
use laberinto_rules::Timer;
use laberinto_rules::board::{Body, Cell, Direction};
use laberinto_rules::bomberman::{
    Bomb, FLAME_TIME, Field, Flame, Floor, Pickup, Round, TILE_TIME, Terrain,
    Wall,
};

use super::world::World;
use super::{ART, bombers, panel, store};
use crate::paint::{Pen, Playfield};
use crate::scene::minimap::{self, CellKind};
use crate::scene::{self, BoardCanvas, Bodies, Camera, Point, Role, facing};

/// The screen under the panel and left of the store.
pub(super) const VIEWPORT: Rect =
    Rect::new(0, panel::HEIGHT, store::AREA.x, store::AREA.height);
/// A cell's side, in points.
pub const SIDE: i32 = 24;
/// The largest number of columns and of rows that a preview shows. The whole
/// of the largest board would take hundreds of megabytes.
const MAX_PREVIEW_CELLS: (i32, i32) = (63, 39);
/// A tile fades in and out when it has this many ticks left.
const FADING_TICKS: u32 = 90;

/// The bodies of the bombs on `field`, and those of its `actors`.
pub(super) fn bodies(
    field: &Field,
    actors: impl Iterator<Item = Body>,
) -> Bodies {
    let bombs = field.bombs().iter().map(Bomb::body);
    Bodies::new(field.size(), bombs.chain(actors))
}

/// Draws the doors and the tiles.
pub(super) fn draw_things(board: &mut BoardCanvas, round: &Round, clock: u32) {
    let field = round.field();
    draw_doors(board, field, round.enemies().is_empty(), round.glints(), clock);
    for pickup in field.pickups() {
        draw_tile(board, pickup, board.camera.middle(pickup.cell), clock);
        draw_time_left(board, pickup.cell, pickup.life);
    }
}

/// Draws the doors, and the `glints` on the walls that hide one.
pub(super) fn draw_doors(
    board: &mut BoardCanvas,
    field: &Field,
    are_open: bool,
    glints: impl Iterator<Item = Cell>,
    clock: u32,
) {
    for &cell in field.doors() {
        if are_open {
            let door = ART.looped("door.open", clock / 8);
            board.outline_tiles(Role::Prize, door, [cell]);
            board.tile(door, cell);
            board.glow(board.camera.middle(cell), 22, palette::YELLOW);
        } else {
            board.tile(ART.still("door.shut"), cell);
        }
    }
    for cell in glints {
        let swell = (clock % 48).abs_diff(24) as u8;
        board.shade(board.camera.square(cell), palette::YELLOW, 20 + 4 * swell);
        board.tile(ART.looped("glint", clock / 6), cell);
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
    bombers::draw_time_bar(board, bar, (life.left(), TILE_TIME.left()), colour);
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
            Terrain::Burning(_) if field.floor(flame.cell) == Floor::Roots => {
                "hedge.crumble".to_owned()
            }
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
    let enemies =
        round.enemies().iter().map(|enemy| (enemy.body.cell, palette::RED));
    let hero = round.bomber().cell;
    draw_map_of(canvas, camera, (round.field(), round.glints()), hero, enemies);
}

/// Draws the map of `field`, with its doors and `glints`, the `hero`, and the
/// `others` in their colours.
pub(super) fn draw_map_of(
    canvas: &mut Canvas,
    camera: Camera,
    (field, glints): (&Field, impl Iterator<Item = Cell>),
    hero: Cell,
    others: impl Iterator<Item = (Cell, Colour)>,
) {
    // A level may have any number of doors, but the map needs only a few.
    let doors: Vec<Cell> =
        field.doors().iter().copied().chain(glints).take(8).collect();
    let kind_of = |cell| match field.terrain()[cell] {
        _ if doors.contains(&cell) => CellKind::Prize,
        Terrain::Wall(_) => CellKind::Wall,
        _ => CellKind::Floor,
    };
    minimap::draw(canvas, camera, kind_of, hero, others);
}

/// An empty canvas for a preview of `field`, and the camera that fills it. A
/// very large field is cropped round its `hero`.
pub(super) fn preview_canvas(
    field: &Field,
    hero: &Body,
    is_high_contrast: bool,
) -> (Canvas, Camera) {
    let size = field.size();
    let canvas = Canvas::new(
        size.width.min(MAX_PREVIEW_CELLS.0) * SIDE,
        size.height.min(MAX_PREVIEW_CELLS.1) * SIDE,
    );
    let mut camera = Camera::new(canvas.bounds(), size, SIDE)
        .with_contrast(is_high_contrast);
    camera.follow(hero);
    (canvas, camera)
}
