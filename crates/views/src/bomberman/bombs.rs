//! How a bomb looks: at rest, sliding and in the air.

use laberinto_media::picture::{Style, palette};
use laberinto_rules::board::Body;
use laberinto_rules::bomberman::{Bomb, FUSE, Field, Flight};

use super::ART;
use super::field::SIDE;
use crate::scene::{BoardCanvas, Camera, Point, Role, arc_height, facing};

/// A bomb glows red when it has this many ticks left.
const GLOW_TICKS: u32 = 36;
/// How far behind a sliding bomb its streaks are, in points.
const TRAIL_DISTANCE: i32 = 15;

/// Whether `bomb` is so near the feet of `body` that the body would hide it.
pub(super) fn is_in_front(
    board: &BoardCanvas,
    bomb: &Bomb,
    body: &Body,
) -> bool {
    let (x, y) = board.camera.point(body);
    let (bomb_x, bomb_y) = board.camera.point(&bomb.body());
    (bomb_x - x).abs() < SIDE && (-SIDE / 3..SIDE).contains(&(bomb_y - y))
}

/// Draws a bomb that is on the ground, with streaks if it has been kicked.
pub(super) fn draw(board: &mut BoardCanvas, bomb: &Bomb, clock: u32) {
    draw_as(board, bomb, sprite_name(bomb), clock);
}

/// Like [`draw`], but with the sprite called `name`.
pub(super) fn draw_as(
    board: &mut BoardCanvas,
    bomb: &Bomb,
    name: &str,
    clock: u32,
) {
    let (x, y) = board.point(&bomb.body());
    if let Some(slide) = bomb.slide.filter(|slide| slide.is_kicked) {
        let (right, down) = slide.way.vector();
        let trail = format!("trail.{}", facing(slide.way));
        let streaks =
            ART.looped(&trail, board.camera.decoration_clock(clock) / 4);
        let behind =
            (x - right * TRAIL_DISTANCE, y + 3 - down * TRAIL_DISTANCE);
        board.actor(streaks, behind, Style::PLAIN.faded(210));
    }
    draw_at(board, bomb, name, (x, y), clock);
}

/// Marks the cell where each bomb in the air will come down, with a shadow that
/// grows. Draw these under the actors.
pub(super) fn draw_landings(board: &mut BoardCanvas, field: &Field) {
    for flight in field.flights() {
        let point = board.camera.middle(flight.bomb.cell);
        let shadow = ART.once("landing", age(flight), flight.ticks);
        board.actor(shadow, point, Style::PLAIN.faded(150));
        let style = Style::PLAIN.tinted(palette::RED, 255);
        board.actor_as(Role::Danger, ART.still("target"), point, style);
    }
}

/// Draws the bombs in the air. Draw these over the actors.
pub(super) fn draw_flights(board: &mut BoardCanvas, field: &Field, clock: u32) {
    for flight in field.flights() {
        let path = |age| in_the_air(&board.camera, flight, age);
        let (bomb, point) =
            (&flight.bomb, board.lag.after_steps(age(flight), path));
        draw_at(board, bomb, sprite_name(bomb), point, clock);
    }
}

/// How many ticks of its hop a `flight` has made.
fn age(flight: &Flight) -> u32 {
    flight.ticks.saturating_sub(flight.left.left())
}

/// Where a bomb is `age` ticks into its arc. Past an edge of the board, it
/// comes in at the opposite one.
fn in_the_air(camera: &Camera, flight: &Flight, age: u32) -> Point {
    let cells = flight.cells as i32;
    let flown = cells * SIDE * age as i32 / flight.ticks.max(1) as i32;
    let ((x, y), (right, down)) =
        (camera.middle(flight.from), flight.way.vector());
    let x = (x + right * flown).rem_euclid(camera.extent().width);
    let y = (y + down * flown).rem_euclid(camera.extent().height);
    // The arc is flattened under the top edge, where it would be cut off.
    let headroom = (y - SIDE / 2).max(0);
    (x, y - arc_height(6 + 6 * cells, age, flight.ticks).min(headroom))
}

/// The name of the sprite for the charge of `bomb`.
fn sprite_name(bomb: &Bomb) -> &'static str {
    match (bomb.charge.mega, bomb.charge.remote) {
        (false, false) => "bomb",
        (false, true) => "bomb.remote",
        (true, false) => "bomb.mega",
        (true, true) => "bomb.mega.remote",
    }
}

/// Draws a bomb at `point`, with the sprite called `name`. It pulses faster and
/// turns red as its fuse burns down, and it has spikes if it pierces.
fn draw_at(
    board: &mut BoardCanvas,
    bomb: &Bomb,
    name: &str,
    point: Point,
    clock: u32,
) {
    let age = FUSE.left().saturating_sub(bomb.fuse.left());
    let step = if bomb.charge.remote {
        clock / 12
    } else {
        age / 12 + age * age / 900
    };
    let heat = GLOW_TICKS.saturating_sub(bomb.fuse.left()) * 4;
    let style = Style::PLAIN.tinted(palette::RED, heat as u8);
    board.actor_as(Role::Danger, ART.looped(name, step), point, style);
    if bomb.charge.pierce {
        board.actor(ART.still("spikes"), point, Style::PLAIN);
    }
}
