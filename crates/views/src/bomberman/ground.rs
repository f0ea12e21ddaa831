//! The floor, its scorch marks and the walls, which rarely change.

use laberinto_media::picture::{Canvas, Rect, palette};
use laberinto_rules::board::{Cell, Direction, Grid};
use laberinto_rules::bomberman::{Field, Terrain, Wall};

use super::world::World;
use super::{ART, scenery};
use crate::scene::{BoardCanvas, Camera, Scenery, cell_hash};

/// How many of the latest blasts leave their mark on the floor.
const MAX_SCORCHES: usize = 24;
/// The opacity of the world's tint on the walls.
const WALL_TINT_OPACITY: u8 = 36;
/// How far to the right and down a wall's shadow falls, in points.
pub(super) const SHADOW: (i32, i32) = (3, 4);
/// The opacity of a wall's shadow.
pub(super) const SHADOW_OPACITY: u8 = 90;
/// How far a glowing wall lights the floor in front of it, in points. Each of
/// these bands of light lies over the longer ones.
const GLOW_REACHES: [i32; 3] = [8, 5, 2];
/// The opacity of each of those bands.
const GLOW_OPACITY: u8 = 26;
/// How long the light takes from one bulb of a bonus stage to the next.
const CHASE_TICKS: u32 = 6;

/// The picture of one round's ground, cached between frames.
#[derive(Default)]
pub(super) struct Ground {
    scenery: Scenery,
    damage: Damage,
    /// The terrain that [`Ground::watch_walls`] last saw.
    seen: Vec<Terrain>,
    /// The name of the world that was last drawn.
    world: &'static str,
}

/// What blasts have done to the ground.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Damage {
    /// Where bombs have exploded, oldest first.
    scorches: Vec<Cell>,
    /// How many have exploded. Walls may have fallen whenever it changes.
    blasts: u32,
}

impl Ground {
    /// Records that a bomb has exploded on `cell`, and may have broken walls.
    pub(super) fn scorch(&mut self, cell: Cell) {
        let Damage { scorches, blasts } = &mut self.damage;
        scorches.retain(|&scorch| scorch != cell);
        scorches.push(cell);
        scorches.drain(..scorches.len().saturating_sub(MAX_SCORCHES));
        *blasts += 1;
        self.scenery.invalidate();
    }

    /// What blasts have done so far.
    pub(super) fn damage(&self) -> &Damage {
        &self.damage
    }

    /// Changes to the ground of another moment, which had this `damage`.
    pub(super) fn set_damage(&mut self, damage: &Damage) {
        if self.damage != *damage {
            self.damage.clone_from(damage);
            self.scenery.invalidate();
        }
    }

    /// Fills the camera's viewport. It calls `terrain` only if the ground has
    /// to be repainted.
    pub(super) fn draw(
        &mut self,
        canvas: &mut Canvas,
        camera: Camera,
        world: &World,
        terrain: impl FnOnce() -> Grid<Terrain>,
    ) {
        self.draw_cached(canvas, camera, world, |board, scorches| {
            paint(board, &terrain(), world, scorches)
        });
    }

    /// Like [`Ground::draw`], for a `field` that may have hedges. It notices
    /// every change of a visible wall, with or without a blast.
    pub(super) fn draw_field(
        &mut self,
        canvas: &mut Canvas,
        camera: Camera,
        world: &World,
        field: &Field,
    ) {
        self.watch_walls(field.terrain(), || camera.cells());
        self.draw_cached(canvas, camera, world, |board, scorches| {
            paint_field(board, field, world, scorches)
        });
    }

    /// Drops the cached picture if a wall of `terrain` has come or gone on
    /// one of the `cells` since the last call.
    pub(super) fn watch_walls<I: Iterator<Item = Cell>>(
        &mut self,
        terrain: &Grid<Terrain>,
        cells: impl Fn() -> I,
    ) {
        // A bomb is no part of the ground.
        let wall = |cell| match terrain[cell] {
            wall @ Terrain::Wall(_) => wall,
            _ => Terrain::Floor,
        };
        if !cells().map(wall).eq(self.seen.iter().copied()) {
            self.seen = cells().map(wall).collect();
            self.scenery.invalidate();
        }
    }

    /// Draws the cached picture. If there is none, it first paints the margin,
    /// and lets `paint_board` paint the board with its scorches.
    fn draw_cached(
        &mut self,
        canvas: &mut Canvas,
        camera: Camera,
        world: &World,
        paint_board: impl FnOnce(&mut BoardCanvas, &[Cell]),
    ) {
        if self.world != world.name {
            self.world = world.name;
            self.scenery.invalidate();
        }
        let repaint = |board: &mut BoardCanvas| {
            scenery::paint_margin(board, world);
            paint_board(board, &self.damage.scorches);
        };
        if scenery::is_shown(world, &camera) {
            self.scenery.draw_with_margin(canvas, camera, repaint);
        } else {
            self.scenery.draw(canvas, camera, repaint);
        }
    }
}

/// Draws the floor, its `scorches` and the walls, with no cache.
pub(super) fn paint(
    board: &mut BoardCanvas,
    terrain: &Grid<Terrain>,
    world: &World,
    scorches: &[Cell],
) {
    paint_with_hedges(board, terrain, |_| false, world, scorches);
}

/// Like [`paint`], for a `field` that may have hedges.
pub(super) fn paint_field(
    board: &mut BoardCanvas,
    field: &Field,
    world: &World,
    scorches: &[Cell],
) {
    let is_hedge = |cell| field.is_hedge(cell);
    paint_with_hedges(board, field.terrain(), is_hedge, world, scorches);
}

/// Like [`paint`], but a soft wall is a hedge on each cell that `is_hedge`.
pub(super) fn paint_with_hedges(
    board: &mut BoardCanvas,
    terrain: &Grid<Terrain>,
    is_hedge: impl Fn(Cell) -> bool,
    world: &World,
    scorches: &[Cell],
) {
    board.ground(
        world.accent,
        |board| draw_floor(board, terrain, world, scorches),
        |board| draw_walls(board, terrain, is_hedge, world),
    );
    if !board.camera.is_high_contrast() {
        board.shade(board.camera.extent(), world.tint, WALL_TINT_OPACITY);
    }
}

/// Draws the bulbs whose light runs clockwise around a bonus stage's border.
pub(super) fn draw_bulbs(
    board: &mut BoardCanvas,
    terrain: &Grid<Terrain>,
    clock: u32,
) {
    let size = terrain.size();
    for cell in board.camera.cells() {
        if size.edges(cell).next().is_none() || terrain[cell] == Terrain::Floor
        {
            continue;
        }
        let from_corner = cell.x + cell.y;
        let lead = if cell.y == 0 || cell.x == size.width - 1 {
            2 * (size.width + size.height - 2) - from_corner
        } else {
            from_corner
        };
        let is_lit = board.camera.blink(clock + lead as u32 * CHASE_TICKS);
        board.tile(ART.looped("bonus.bulb", is_lit.into()), cell);
    }
}

/// Whether a wall stands on `cell`, which may be off the board.
pub(super) fn is_wall(terrain: &Grid<Terrain>, cell: Cell) -> bool {
    matches!(terrain.get(cell), Some(Terrain::Wall(_)))
}

/// Draws the floor, its `scorches`, and the shadows and light of the walls.
fn draw_floor(
    board: &mut BoardCanvas,
    terrain: &Grid<Terrain>,
    world: &World,
    scorches: &[Cell],
) {
    for cell in board.camera.cells() {
        let decorated = if cell_hash(cell).is_multiple_of(9) { 2 } else { 0 };
        board.tile(
            ART.looped(
                &world.part("floor"),
                decorated + (cell.x + cell.y) as u32 % 2,
            ),
            cell,
        );
    }
    board.shade(board.camera.extent(), world.tint, world.floor_tint_opacity);
    for &cell in scorches {
        board.tile(ART.still("scorch"), cell);
    }
    for cell in board.camera.cells().filter(|&cell| is_wall(terrain, cell)) {
        let shadow = board.camera.square(cell).moved(SHADOW.0, SHADOW.1);
        board.shade(shadow, palette::INK, SHADOW_OPACITY);
        if world.has_glowing_walls()
            && terrain[cell] == Terrain::Wall(Wall::Hard)
        {
            let front = board.camera.square(Cell::new(cell.x, cell.y + 1));
            for height in GLOW_REACHES {
                let band = Rect { height, ..front };
                board.shade(band, palette::ORANGE, GLOW_OPACITY);
            }
        }
    }
}

/// Draws the standing walls.
fn draw_walls(
    board: &mut BoardCanvas,
    terrain: &Grid<Terrain>,
    is_hedge: impl Fn(Cell) -> bool,
    world: &World,
) {
    let is_hard = |cell| terrain.get(cell) == Some(&Terrain::Wall(Wall::Hard));
    let is_border = |cell| terrain.size().edges(cell).next().is_some();
    for cell in board.camera.cells() {
        let Terrain::Wall(wall) = terrain[cell] else { continue };
        let variant = u32::from(cell_hash(cell).is_multiple_of(4));
        let beside = Direction::ALL
            .map(Direction::vector)
            .map(|(x, y)| Cell::new(cell.x + x, cell.y + y));
        match wall {
            Wall::Soft if is_hedge(cell) => {
                board.tile(ART.looped("hedge", cell_hash(cell)), cell)
            }
            Wall::Soft => board
                .tile(ART.looped(&world.part("soft"), cell_hash(cell)), cell),
            Wall::Steel(hits) => {
                board.tile(ART.looped("steel", hits.into()), cell)
            }
            _ if is_border(cell) || beside.into_iter().any(is_hard) => {
                board.autotile(&ART, &world.part("wall"), cell, is_hard)
            }
            _ => board.tile(ART.looped(&world.part("pillar"), variant), cell),
        }
        board.mark_wall(cell, wall != Wall::Hard);
    }
}
