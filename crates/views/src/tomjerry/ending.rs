//! How a life ends: Jerry is knocked away and the iris closes, or he wins and
//! confetti falls.

use laberinto_media::picture::{Canvas, Rect};
use laberinto_rules::board::Cell;
use laberinto_rules::tomjerry::{Chase, House, Round};
use laberinto_rules::{Game, Outcome, PauseKind};

use super::{panel, regions};
use crate::paint::{Painter, Pen};
use crate::scene::{self, Camera, IRIS_TICKS, Point};

/// How long Jerry's death takes.
pub(super) const DEATH_TICKS: u32 = 78;
/// How long Jerry is in the air.
pub(super) const FLIGHT_TICKS: u32 = 20;
/// The maximum number of cells that Jerry is knocked, on each axis.
const MAX_KNOCK_CELLS: i32 = 2;
/// How high Jerry flies, in points.
const FLIGHT_HEIGHT: i32 = 14;

/// Where Jerry is drawn `age` ticks after the touch that ended `round`.
pub(super) fn knocked(
    camera: &Camera,
    house: &House,
    round: &Round,
    age: u32,
) -> Point {
    let from = camera.point(round.jerry());
    let to = camera.middle(landing(house, round));
    let age = age.min(FLIGHT_TICKS);
    let (x, y) = scene::part_way(from, to, age, FLIGHT_TICKS);
    (x, y - scene::arc_height(FLIGHT_HEIGHT, age, FLIGHT_TICKS))
}

/// The cell where Jerry lands: the nearest one that is clear of the Toms. It is
/// on the floor if possible, otherwise on furniture, and never on an outer
/// wall.
fn landing(house: &House, round: &Round) -> Cell {
    let here = round.jerry().cell;
    let clearance = |cell: Cell| {
        let toms = round.toms().iter().map(|tom| tom.body.cell);
        toms.map(|tom| (tom.x - cell.x).abs().max((tom.y - cell.y).abs()))
            .fold(MAX_KNOCK_CELLS, i32::min)
    };
    let reach = Rect::new(here.x, here.y, 1, 1).inset(-MAX_KNOCK_CELLS);
    let is_indoors = |&cell: &Cell| {
        let around = Rect::new(cell.x, cell.y, 1, 1).inset(-1);
        regions::cells(around).all(|cell| house.size().contains(cell))
    };
    regions::cells(reach)
        .filter(is_indoors)
        .max_by_key(|&cell| {
            (clearance(cell), house.admits_jerry(cell), -cell.distance(here))
        })
        .unwrap_or(here)
}

/// Draws what covers the house `age` ticks into a pause of this `kind`.
pub(super) fn draw_pause(
    painter: &mut Painter,
    camera: &Camera,
    game: &Chase,
    jerry: Point,
    kind: PauseKind,
    age: u32,
) {
    let best = game.record().score;
    let closing = IRIS_TICKS.saturating_sub(age);
    match kind {
        PauseKind::Ready => {
            if game.ended_round().is_some() {
                draw_iris(painter.canvas, camera, jerry, age);
                panel::draw_restart_notice(painter, best, age);
            }
            scene::draw_ready(
                painter,
                camera,
                game.round().jerry(),
                "touch.steer-held",
            );
        }
        // After the last life the iris opens again, to show the cats.
        PauseKind::Dying if game.status().outcome == Outcome::Lost => {
            let opening = closing.max(age.saturating_sub(DEATH_TICKS));
            draw_iris(painter.canvas, camera, jerry, opening);
        }
        PauseKind::Dying => {
            draw_iris(painter.canvas, camera, jerry, closing);
            if closing == 0 {
                draw_restart_notice(painter, camera, jerry, best);
            }
        }
        PauseKind::Cleared => painter.confetti(age),
        _ => {}
    }
}

/// Draws the iris on the board only, so that the score stays visible.
fn draw_iris(canvas: &mut Canvas, camera: &Camera, jerry: Point, opening: u32) {
    let (x, y) = camera.pixel((jerry.0, jerry.1 - 2));
    let clip = canvas.set_clip(camera.viewport());
    scene::draw_iris(canvas, (x, y), camera.zoom(), opening);
    canvas.set_clip(clip);
}

/// Says that the game starts again, and shows the score of the `best` life, in
/// the half of the board that `jerry` is not in.
fn draw_restart_notice(
    painter: &mut Painter,
    camera: &Camera,
    jerry: Point,
    best: u32,
) {
    let (x, middle) = camera.viewport().centre();
    let is_above = camera.pixel(jerry).1 < middle;
    let clear = 14 + 26 * camera.zoom();
    let y = if is_above { middle + clear } else { middle - clear - 66 };
    let best = painter.texts().counted("tomjerry-again.best", best);
    scene::draw_news(painter, |painter| {
        painter.say(Pen::BANNER, "tomjerry-again", x, y);
        painter.write(Pen::LARGE.centred(), &best, x, y + 44);
    });
}

#[cfg(test)]
mod tests {
    use laberinto_rules::Setup;

    use super::*;

    #[test]
    fn he_lands_indoors_and_clear_of_every_tom() {
        for seed in 0..10 {
            let setup = Setup::default().at_stage(4).seeded(seed);
            let mut game = Chase::new(&setup).unwrap();
            while game.ended_round().is_none() {
                game.step(&[]);
            }
            let round = game.ended_round().unwrap();
            let cell = landing(game.house(), round);
            let size = game.house().size();
            assert!((1..size.width - 1).contains(&cell.x));
            assert!((1..size.height - 1).contains(&cell.y));
            let mut toms = round.toms().iter();
            assert!(toms.all(|tom| tom.body.cell.distance(cell) >= 2));
        }
    }
}
