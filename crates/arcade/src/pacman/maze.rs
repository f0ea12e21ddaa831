//! How the maze looks: walls, the house, the dots and the tunnels.

use laberinto_media::picture::palette;
use laberinto_rules::board::{Cell, Direction};
use laberinto_rules::pacman::{Food, Maze, Terrain};

use super::ART;
use crate::scene::Stage;

/// A cell's side, in points.
pub(super) const SIDE: i32 = 20;

/// Draws what never changes, with the sprites called `walls`.
pub(super) fn draw_walls(stage: &mut Stage, maze: &Maze, walls: &str) {
    let is_wall = |cell| maze.terrain().get(cell) == Some(&Terrain::Wall);
    for cell in stage.camera.cells() {
        stage.tile(ART.looped("floor", (cell.x + cell.y) as u32), cell);
        match maze.terrain()[cell] {
            Terrain::Wall => {
                trim_floor(stage, maze, cell);
                stage.autotile(&ART, walls, cell, is_wall);
            }
            Terrain::House => stage.tile(ART.still("house.floor"), cell),
            _ => {}
        }
    }
}

/// Blacks out the floor on the outer side of a wall at the board's edge. A wall
/// is thinner than its cell, and would leave a fringe of floor round the maze.
fn trim_floor(stage: &mut Stage, maze: &Maze, cell: Cell) {
    let square = stage.camera.square(cell);
    for way in maze.size().edges(cell) {
        let (right, down) = way.vector();
        let outside = square.moved(right * SIDE / 2, down * SIDE / 2);
        stage.shade(outside, palette::INK, 255);
    }
}

/// Draws the dots and the house's doors.
pub(super) fn draw_contents(
    stage: &mut Stage,
    maze: &Maze,
    food: impl Fn(Cell) -> Option<Food>,
    clock: u32,
) {
    let dot = ART.still("dot");
    for cell in stage.camera.cells() {
        match food(cell) {
            Some(Food::Dot) => stage.tile(dot, cell),
            Some(_) => {
                stage.glow(stage.camera.middle(cell), 16, palette::ORANGE);
                stage.tile(ART.looped("big-dot", clock / 9), cell);
            }
            None if maze.terrain()[cell] == Terrain::Door => {
                stage.tile(ART.looped(gate(maze, cell), clock / 7), cell);
            }
            None => {}
        }
    }
}

/// Draws a ring of light that has spread from `centre` along the corridors'
/// floor for `age` ticks.
pub(super) fn draw_wave(
    stage: &mut Stage,
    maze: &Maze,
    centre: Cell,
    age: u32,
) {
    for cell in stage.camera.cells().filter(|&cell| maze.is_floor(cell)) {
        let behind = age as i32 * 2 / 3 - cell.distance(centre);
        if (0..8).contains(&behind) {
            let light = stage.camera.square(cell).inset(2 + behind);
            stage.shade(light, palette::YELLOW, 200 - 20 * behind as u8);
        }
    }
}

/// The sprite of the door in `cell`, which lies along its wall.
fn gate(maze: &Maze, cell: Cell) -> &'static str {
    let beside = maze.terrain()[maze.size().step(cell, Direction::Left)];
    if matches!(beside, Terrain::Wall | Terrain::Door) {
        "gate.across"
    } else {
        "gate.down"
    }
}
