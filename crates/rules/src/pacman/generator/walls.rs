//! Plans the walls of a maze: the house, the tunnels and the shapes.

use super::Recipe;
use super::lanes::{self, Lanes};
use crate::board::Direction::{self, Down, Left, Right, Up};
use crate::board::{Cell, Size};
use crate::generate::{Limits, Loops, PillarMaze, StableRandom, Symmetry};

/// A piece of wall, as arms that lead from one pillar to others.
type Shape = &'static [&'static [Direction]];

/// Two pillars in a line.
const SHORT_BAR: Shape = &[&[Right]];
/// Three pillars in a line.
const BAR: Shape = &[&[Left], &[Right]];
/// An L with equal arms.
const CORNER: Shape = &[&[Up], &[Right]];
/// An L with one long arm.
const LONG_CORNER: Shape = &[&[Up], &[Right, Right]];
/// A T.
const TEE: Shape = &[&[Left], &[Right], &[Down]];
/// A T with a long stem.
const LONG_TEE: Shape = &[&[Left], &[Right], &[Down, Down]];
/// A plus sign.
const CROSS: Shape = &[&[Left], &[Right], &[Up], &[Down]];
/// An S.
const STEP: Shape = &[&[Left], &[Down, Right]];
/// A U.
const CUP: Shape = &[&[Left, Up], &[Right, Up]];

/// The limits of a wall that grows from the outer wall.
const SPUR: Limits = Limits { joins_outer_wall: true, ..Limits::free(0) };

/// The plan of a maze that has these `lanes`.
pub(super) fn plan(
    recipe: &Recipe,
    lanes: &Lanes,
    random: &mut StableRandom,
) -> PillarMaze {
    let mut maze = PillarMaze::new(lanes.plan_size(), Symmetry::Mirror);
    let doorstep = lanes.in_plan(lanes.doorstep);
    let beside = |right, down| Cell::new(doorstep.x + right, doorstep.y + down);
    if recipe.has_house() {
        maze.fill(beside(-2, 1), beside(2, 3));
        maze.keep_open(doorstep);
    }
    if recipe.loops == Loops::None {
        maze.close_at_random(100, Limits::NONE, random);
        return maze;
    }
    for (right, down) in [(2, 0), (3, 1), (3, 3), (2, 4), (0, 4)] {
        maze.keep_open(beside(right, down));
    }
    maze.keep_open(lanes.in_plan(lanes.start()));
    add_tunnels(&mut maze, recipe, doorstep.y + 2, random);
    add_spurs(&mut maze, random);
    add_shapes(&mut maze, recipe.loops, random);
    maze
}

/// Opens the tunnels. A single one is often in the `house_row`.
fn add_tunnels(
    maze: &mut PillarMaze,
    recipe: &Recipe,
    house_row: i32,
    random: &mut StableRandom,
) {
    let Size { width, height } = maze.size();
    let count = recipe.tunnels.unwrap_or_else(|| {
        let usual = random.pick(&[1, 1, 2]) + recipe.size.height as u32 / 30;
        usual.min(lanes::room_for_tunnels(recipe.size))
    });
    let rows = match count {
        1 if random.chance(60) => vec![house_row],
        _ => spaced_lanes(count as i32, height, random),
    };
    for row in rows {
        add_tunnel(maze, Cell::new(0, row), Right, random);
    }
    // The lanes next to the sides and to the axis get none.
    let spare_columns = (width / 2 - 4) / 2;
    if recipe.tunnels.is_none() && spare_columns > 1 && random.chance(25) {
        let column = 1 + 2 * random.within(2..=spare_columns);
        add_tunnel(maze, Cell::new(column, 0), Down, random);
        add_tunnel(maze, Cell::new(column, height - 1), Up, random);
    }
}

/// Chooses `count` corridors across a side of `length`. None is the first or
/// the last, and no two are neighbours.
fn spaced_lanes(
    count: i32,
    length: i32,
    random: &mut StableRandom,
) -> Vec<i32> {
    let slack = (length / 2 - 2) - (2 * count - 1);
    let mut shifts =
        Vec::from_iter((0..count).map(|_| random.within(0..=slack)));
    shifts.sort();
    (0..).zip(shifts).map(|(index, shift)| 3 + 4 * index + 2 * shift).collect()
}

/// Opens the outer wall at `mouth`, and walls in the first stretch `inwards`.
fn add_tunnel(
    maze: &mut PillarMaze,
    mouth: Cell,
    inwards: Direction,
    random: &mut StableRandom,
) {
    let size = maze.size();
    maze.keep_open(mouth);
    let junctions = size.ray(size.step(mouth, inwards), inwards).step_by(2);
    for junction in junctions.take(random.pick(&[0, 1, 1, 1, 2])) {
        let sides =
            if inwards.is_vertical() { [Left, Right] } else { [Up, Down] };
        if !maze.close(&sides.map(|side| size.step(junction, side)), SPUR) {
            return;
        }
    }
}

/// Joins a few pillars to the outer wall, which breaks the corridor along it.
fn add_spurs(maze: &mut PillarMaze, random: &mut StableRandom) {
    let Size { width, height } = maze.size();
    let is_by_outer_wall =
        |gap: &Cell| gap.x == 1 || gap.y == 1 || gap.y == height - 2;
    for gap in random.shuffled(maze.gaps().filter(is_by_outer_wall)) {
        if random.chance(if gap.x == width / 2 { 40 } else { 20 }) {
            maze.close(&[gap], SPUR);
        }
    }
}

/// Joins the pillars into shapes. Larger shapes leave fewer loops.
fn add_shapes(maze: &mut PillarMaze, loops: Loops, random: &mut StableRandom) {
    let (shapes, max_pillars): (&[Shape], _) = match loops {
        Loops::Many => (&[SHORT_BAR], 2),
        Loops::Few => (&[LONG_CORNER, LONG_TEE, TEE, CROSS, STEP, CUP], 8),
        _ => (&[SHORT_BAR, BAR, BAR, CORNER, LONG_CORNER, TEE, TEE, CROSS], 5),
    };
    let size = maze.size();
    let pillars = size.cells().filter(|cell| {
        cell.x % 2 == 0 && cell.y % 2 == 0 && cell.x <= size.width / 2
    });
    let pillars = random.shuffled(pillars);
    // The second pass fills the spaces that no large shape fits in.
    for shapes in [shapes, &[SHORT_BAR]] {
        for &pillar in &pillars {
            let shape = random.pick(shapes);
            add_shape(maze, pillar, shape, Limits::free(max_pillars), random);
        }
    }
    if loops == Loops::Few {
        maze.close_at_random(100, Limits::free(max_pillars), random);
    }
}

/// Builds `shape` round `pillar`, turned in any way in which it meets only
/// pillars that stand alone.
fn add_shape(
    maze: &mut PillarMaze,
    pillar: Cell,
    shape: Shape,
    limits: Limits,
    random: &mut StableRandom,
) {
    let size = maze.size();
    if maze.piece_size(pillar) != Some(1) {
        return;
    }
    'turns: for turn in random.shuffled(Symmetry::FourMirrors.transforms()) {
        let mut gaps = Vec::new();
        for arm in shape {
            let mut end = pillar;
            for way in arm.iter().map(|&way| turn.direction(way)) {
                let gap = size.step(end, way);
                end = size.step(gap, way);
                if maze.piece_size(end) != Some(1) {
                    continue 'turns;
                }
                gaps.push(gap);
            }
        }
        if maze.close(&gaps, limits) {
            return;
        }
    }
}
