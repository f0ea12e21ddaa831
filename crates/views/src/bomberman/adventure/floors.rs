//! Draws the floors whose look follows from the round: stumps, presses, lava
//! vents and beacons.

use laberinto_media::picture::{Style, palette};
use laberinto_rules::board::Cell;
use laberinto_rules::bomberman::adventure::{
    Goal, Pulse, Rhythm, Round, Stump,
};
use laberinto_rules::bomberman::{Bomb, FUSE, Floor};

use crate::bomberman::ART;
use crate::bomberman::ground::is_wall;
use crate::scene::{BoardCanvas, Role, cell_hash};

/// A stump sprouts for this many ticks before its hedge is back.
const SPROUTING_TICKS: u32 = 90;
/// A press is seen falling or rising for this many ticks.
const STROKE_TICKS: u32 = 10;
/// How far a press moves in each of those ticks, in points.
const STROKE_SPEED: i32 = 3;
/// How long the lava takes to fade, once it is harmless.
const COOLING_TICKS: u32 = 8;

/// Draws what lies flat on the floor.
pub(super) fn draw(board: &mut BoardCanvas, round: &Round, clock: u32) {
    let field = round.field();
    for cell in
        board.camera.cells().filter(|&cell| !is_wall(field.terrain(), cell))
    {
        let floor = field.floor(cell);
        match (floor, round.pulse(floor, 0)) {
            (Floor::Press(_), Some(pulse)) => draw_plate(board, cell, pulse),
            (Floor::Lava(_), Some(pulse)) => {
                draw_vent(board, cell, pulse, round.age())
            }
            (Floor::Beacon, _) => draw_beacon(board, cell),
            _ => {}
        }
    }
    draw_lava(board, round, clock);
    round.stumps().iter().for_each(|stump| draw_stump(board, stump));
}

/// Draws a beacon without its fire.
pub(in crate::bomberman) fn draw_beacon(board: &mut BoardCanvas, cell: Cell) {
    let point = board.camera.middle(cell);
    board.actor_as(Role::Prize, ART.still("beacon.unlit"), point, Style::PLAIN);
}

/// Draws a stump, which sprouts when its hedge is about to come back.
fn draw_stump(board: &mut BoardCanvas, stump: &Stump) {
    let sprite = match SPROUTING_TICKS.checked_sub(stump.regrowth.left()) {
        Some(age) => ART.once("hedge.sprouting", age, SPROUTING_TICKS),
        None => ART.still("hedge.stump"),
    };
    board.tile(sprite, stump.cell);
}

/// Draws the plate under a press, which flashes before the press comes down.
fn draw_plate(board: &mut BoardCanvas, cell: Cell, pulse: Pulse) {
    let sprite = match pulse {
        Pulse::Warning(age) => {
            ART.looped("press.warning", board.camera.blink(age).into())
        }
        Pulse::Quiet(_) | Pulse::Deadly(_) => ART.still("press.plate"),
    };
    board.tile(sprite, cell);
}

/// Draws a vent, in a round of this `round_age`. It starts to glow as soon as a
/// bomb that is laid on it would last until the lava rises.
fn draw_vent(
    board: &mut BoardCanvas,
    cell: Cell,
    pulse: Pulse,
    round_age: u32,
) {
    let Rhythm { period, warning, deadly, .. } = Rhythm::LAVA;
    let point = board.camera.middle(cell);
    board.tile(ART.still("lava.vent"), cell);
    match pulse {
        Pulse::Quiet(age) if age < COOLING_TICKS && age < round_age => {
            let opacity = 200 * (COOLING_TICKS - age) / COOLING_TICKS;
            board.actor(
                ART.still("lava.full"),
                point,
                Style::PLAIN.faded(opacity as u8),
            );
        }
        Pulse::Quiet(age) if age + FUSE.left() > period - deadly => {
            board.tile(ART.still("lava.warning"), cell)
        }
        Pulse::Warning(age) => {
            board.tile(
                ART.once("lava.warning", warning + 2 * age, 3 * warning),
                cell,
            );
        }
        Pulse::Quiet(_) | Pulse::Deadly(_) => {}
    }
}

/// Draws the lava that has risen. Pools that touch share one outline.
fn draw_lava(board: &mut BoardCanvas, round: &Round, clock: u32) {
    let field = round.field();
    let is_full = |&cell: &Cell| {
        matches!(field.floor(cell), Floor::Lava(_))
            && round.is_floor_deadly(cell)
            && !is_wall(field.terrain(), cell)
    };
    let cells: Vec<Cell> = board.camera.cells().filter(is_full).collect();
    for &cell in &cells {
        board.glow(board.camera.middle(cell), 22, palette::ORANGE);
    }
    board.outline_tiles(
        Role::Danger,
        ART.still("lava.full"),
        cells.iter().copied(),
    );
    for cell in cells {
        let step = board.camera.decoration_clock(clock) / 8 + cell_hash(cell);
        board.tile(ART.looped("lava.full", step), cell);
    }
}

/// Whether the lava will set `bomb` off, if the bomb stays where it is.
pub(super) fn will_lava_reach(round: &Round, bomb: &Bomb) -> bool {
    let floor = round.field().floor(bomb.cell);
    let rises =
        |ticks| matches!(round.pulse(floor, ticks), Some(Pulse::Deadly(_)));
    matches!(floor, Floor::Lava(_))
        && (bomb.charge.remote || (0..bomb.fuse.left()).any(rises))
}

/// Draws the presses that are down, or on their way down or up. A raised press
/// is out of sight, so that it hides nothing.
pub(super) fn draw_presses(board: &mut BoardCanvas, round: &Round) {
    let field = round.field();
    for cell in
        board.camera.cells().filter(|&cell| !is_wall(field.terrain(), cell))
    {
        let floor @ Floor::Press(_) = field.floor(cell) else { continue };
        let ticks_away = match round.pulse(floor, 0) {
            Some(Pulse::Deadly(_)) => 0,
            Some(Pulse::Warning(age)) => Rhythm::PRESS.warning - age,
            Some(Pulse::Quiet(age)) if age < round.age() => age + 1,
            _ => continue,
        };
        let ((x, y), head) =
            (board.camera.middle(cell), ART.still("press.head"));
        if ticks_away == 0 {
            board.standing_actor_as(Role::Danger, head, (x, y), Style::PLAIN);
        } else if ticks_away < STROKE_TICKS {
            let opacity = 255 - 255 * ticks_away / STROKE_TICKS;
            let top = y + 13 - head.height() - ticks_away as i32 * STROKE_SPEED;
            board.put(
                head,
                (x - head.width() / 2, top),
                Style::PLAIN.faded(opacity as u8),
            );
        }
    }
}

/// Whether the beacon on `cell` burns. They all stay lit once the goal is met.
pub(super) fn is_lit(round: &Round, cell: Cell) -> bool {
    !round.goals().contains(&Goal::Beacons) || round.field().is_burning(cell)
}

/// Draws the fires of the beacons that are lit.
pub(super) fn draw_lit_beacons(
    board: &mut BoardCanvas,
    round: &Round,
    clock: u32,
) {
    for &cell in round.beacons().iter().filter(|&&cell| is_lit(round, cell)) {
        let point = board.camera.middle(cell);
        let fire =
            ART.looped("beacon.lit", board.camera.decoration_clock(clock) / 5);
        board.glow(point, 30, palette::ICE);
        board.standing_actor(fire, (point.0, point.1 - 1), Style::PLAIN);
    }
}
