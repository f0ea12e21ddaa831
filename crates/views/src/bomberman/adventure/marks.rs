//! Draws the warnings on the floor, and the strikes that follow them.

use laberinto_media::picture::{Colour, Rect, Style, palette};
use laberinto_rules::board::{Cell, Direction};
use laberinto_rules::bomberman::ActivityKind;
use laberinto_rules::bomberman::adventure::{
    Boss, BossAction, Mark, MarkKind, Round,
};

use crate::bomberman::ART;
use crate::bomberman::field::SIDE;
use crate::scene::{BoardCanvas, Role, facing};

/// A mark fills up during the last this many ticks of its delay.
const FILLING_TICKS: u32 = 60;

/// Draws each mark whose danger is still ahead, and the place where each enemy
/// that hops will land.
pub(super) fn draw_warnings(
    board: &mut BoardCanvas,
    round: &Round,
    clock: u32,
) {
    let waiting = || round.marks().iter().filter(|mark| is_ahead(mark, round));
    let is_path = |mark: &&Mark| mark.kind == MarkKind::Path;
    let path: Vec<Cell> =
        waiting().filter(is_path).map(|mark| mark.cell).collect();
    let charge = round.boss().and_then(|boss| {
        let charges =
            matches!(boss.action, BossAction::Aiming | BossAction::Charging);
        boss.body.heading.filter(|_| charges)
    });
    let step = board.camera.decoration_clock(clock);
    for mark in waiting() {
        let point = board.camera.middle(mark.cell);
        if mark.kind == MarkKind::Spawn {
            draw_fill(board, mark, palette::ROSE);
            let swirl = ART.looped("mark.spawn", step / 6);
            board.actor_as(Role::Danger, swirl, point, Style::PLAIN);
            continue;
        }
        // The fill would hide a flame, or lava that has risen.
        if !round.field().is_burning(mark.cell)
            && !round.is_floor_deadly(mark.cell)
        {
            draw_fill(board, mark, palette::RED);
        }
        if mark.kind == MarkKind::Strike {
            board.tile(ART.looped("mark.warning", step / 12), mark.cell);
            continue;
        }
        draw_rim(board, mark.cell, &path, step);
        if let Some(way) = charge {
            let name = format!("chevrons.{}", facing(way));
            let style = Style::PLAIN.tinted(palette::WHITE, 255).faded(150);
            board.actor(ART.looped(&name, step), point, style);
        }
    }
    draw_hop_landings(board, round);
}

/// Whether what `mark` announces has yet to reach its cell. The delay of a mark
/// in a charge's path ends a little before the boss is on it.
fn is_ahead(mark: &Mark, round: &Round) -> bool {
    let comes_nearer = |boss: &Boss| {
        let (right, down) = boss.body.heading.map_or((0, 0), Direction::vector);
        let (cell, middle) = (mark.cell, boss.body.cell);
        boss.action == BossAction::Charging
            && (cell.x - middle.x) * right + (cell.y - middle.y) * down > 1
    };
    mark.delay.is_running()
        || mark.kind == MarkKind::Path && round.boss().is_some_and(comes_nearer)
}

/// Tints the cell of `mark`, and draws a square in it that grows. The square
/// fills the cell when the delay is over.
fn draw_fill(board: &mut BoardCanvas, mark: &Mark, colour: Colour) {
    let square = board.camera.square(mark.cell);
    let left = mark.delay.left().min(FILLING_TICKS);
    let margin = (left * SIDE as u32 / 2 / FILLING_TICKS) as i32;
    board.shade(square, palette::WINE, 110);
    board.shade(square, colour, 40);
    board.shade(square.inset(margin), colour, 200);
}

/// Draws the striped frame of a mark on `cell`, but only on those sides where
/// the boss's `path` ends. The whole path then looks like one shape.
fn draw_rim(board: &mut BoardCanvas, cell: Cell, path: &[Cell], step: u32) {
    let square = board.camera.square(cell);
    for way in Direction::ALL {
        let (right, down) = way.vector();
        if path.contains(&Cell::new(cell.x + right, cell.y + down)) {
            continue;
        }
        let strip = board.camera.edge(cell, way, 3);
        board.shade(board.camera.edge(cell, way, 4), palette::INK, 255);
        board.shade(strip, palette::RED, 255);
        for dash in 0..3 {
            let along = 8 * dash + (step / 12 % 2 * 4) as i32;
            let band = if way.is_vertical() {
                Rect { x: square.x + along, width: 4, ..square }
            } else {
                Rect { y: square.y + along, height: 4, ..square }
            };
            board.shade(strip.intersection(band), palette::WHITE, 255);
        }
    }
}

/// Marks the cell beyond the wall that each crouching enemy will hop over.
fn draw_hop_landings(board: &mut BoardCanvas, round: &Round) {
    let size = round.field().size();
    for enemy in round.enemies() {
        if let Some((activity, way)) = enemy.activity.zip(enemy.body.heading)
            && activity.kind == ActivityKind::Crouching
        {
            let landing = size.step(size.step(enemy.body.cell, way), way);
            board.shade(board.camera.square(landing), palette::RED, 130);
            let style = Style::PLAIN.tinted(palette::WHITE, 255);
            let point = board.camera.middle(landing);
            board.actor_as(Role::Danger, ART.still("target"), point, style);
        }
    }
}

/// Draws the strikes of the boss, each older by `extra_age` ticks.
pub(super) fn draw_strikes(
    board: &mut BoardCanvas,
    round: &Round,
    extra_age: u32,
) {
    let Some(boss) = round.boss() else { return };
    let frames = ART.frames(&format!("strike.{}", boss.kind.name()));
    let age_of = |mark: &Mark| Mark::TICKS - mark.life.left() + extra_age;
    let strikes = round
        .marks()
        .iter()
        .filter(|mark| mark.is_deadly() && age_of(mark) < Mark::TICKS);
    // A strike may have the colours of its world, so its cell stays red.
    for mark in strikes.clone() {
        board.shade(board.camera.square(mark.cell), palette::RED, 190);
    }
    for mark in strikes {
        // The last frame looks harmless, so only the last two ticks have it.
        let index = age_of(mark) as usize * (frames.len() - 1)
            / (Mark::TICKS as usize - 2);
        let point = board.camera.middle(mark.cell);
        let sprite = &frames[index.min(frames.len() - 1)];
        board.standing_actor_as(Role::Danger, sprite, point, Style::PLAIN);
    }
}
