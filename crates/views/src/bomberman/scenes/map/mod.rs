//! The map of the adventure's five worlds, with a stop for each stage.
//!
//! It fills the screen. Its top 28 rows and its bottom 64 are only dark sea, so
//! that a heading and a panel can be drawn there.

mod regions;
mod road;
mod terrain;

use laberinto_media::picture::{Canvas, Colour, Rect, Style, palette};
use laberinto_rules::board::Direction;

use regions::{REGIONS, Region, STOPS};
use terrain::TERRAIN;

use super::parts::{
    Place, draw_lamp, draw_lighthouse, draw_smoke, scatter, stand, sway,
};
use crate::bomberman::ART;
use crate::paint::Painter;
use crate::scene::{Character, facing, idle_step};

/// How many stops the map has.
pub const STAGES: u32 = (REGIONS.len() * STOPS) as u32;
/// The part of the screen that the worlds are in.
pub const AREA: Rect = Rect::new(0, 28, 640, 268);

/// How much darker a world is until it is reached, out of 255.
const DIMMING: u8 = 105;
/// The colour that dims a world.
const TWILIGHT: Colour = Colour(0x16_22_78);
/// The things that float in the sea, and where.
const AFLOAT: [(&str, Place); 6] = [
    ("map.boat", (30, 192)),
    ("map.boat", (596, 262)),
    ("map.whale", (312, 206)),
    ("map.floe", (216, 66)),
    ("map.floe", (428, 84)),
    ("map.floe", (416, 62)),
];
/// The sprites of a stage's three medals.
const MEDALS: [&str; 3] =
    ["medal.small.cleared", "medal.small.fast", "medal.small.unhurt"];

/// What the map shows of a game.
#[derive(Clone, Copy, Debug)]
pub struct MapState<'a> {
    /// The last stage that is open, from 1. Those before it are cleared, so it
    /// is one more than [`STAGES`] when all are.
    pub reached: u32,
    /// The medals of each stage from the first: cleared, fast and unhurt. A
    /// stage that the list does not reach shows none.
    pub medals: &'a [[bool; 3]],
    /// Where the players are.
    pub token: Token,
    /// The characters who stand or walk there. It may be empty.
    pub cast: &'a [&'a Character],
    /// The time in ticks, which moves the water, the smoke and the characters.
    pub clock: u32,
}

/// A place on the road, at a stop or on the way between two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    /// The stage whose stop the walk began at.
    pub from: u32,
    /// The stage whose stop it ends at, which may be any other.
    pub to: u32,
    /// How much of the walk is done. From 100 on, the characters stand at `to`.
    pub percent: u32,
}

impl Token {
    /// Stands at the stop of `stage`.
    pub const fn at(stage: u32) -> Self {
        Self { from: stage, to: stage, percent: 100 }
    }

    /// Its pixel on the screen.
    fn place(self) -> Place {
        let [from, to] = [self.from, self.to].map(|end| end.clamp(1, STAGES));
        let done = self.percent.min(100);
        let hundredths = from * (100 - done) + to * done;
        road::place(hundredths / 100, hundredths % 100)
    }

    /// The direction in which it walks, unless it stands still.
    fn heading(self) -> Option<Direction> {
        let moved = |percent| Self { percent, ..self }.place();
        let done = self.percent.min(100);
        let (from, to) = (moved(done.saturating_sub(8)), moved(done + 8));
        let (right, down) = (to.0 - from.0, to.1 - from.1);
        let direction = match (right.abs() >= down.abs(), right > 0, down > 0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        };
        (self.from != self.to && done < 100).then_some(direction)
    }
}

/// The middle of the stop of `stage` on the screen. A number that is out of
/// range counts as the first or the last stage.
pub fn stop(stage: u32) -> (i32, i32) {
    let index = stage.clamp(1, STAGES) as usize - 1;
    REGIONS[index / STOPS].stops[index % STOPS]
}

/// The area in which a pointer is on the stop of `stage`. No two overlap.
pub fn stop_area(stage: u32) -> Rect {
    let (x, y) = stop(stage);
    Rect::new(x - 15, y - 15, 30, 30)
}

/// Fills the screen with the map. It adds nothing to a document: for that, take
/// a [`Painter::snapshot`] of [`AREA`].
pub fn draw(painter: &mut Painter, state: &MapState) {
    let canvas = &mut *painter.canvas;
    canvas.paste(&TERRAIN.picture, 0, 0, 1);
    draw_sea(canvas, state.clock);
    for (world, region) in REGIONS.iter().enumerate() {
        let first = (world * STOPS) as u32 + 1;
        let dimming = if state.reached < first { DIMMING } else { 0 };
        if dimming > 0 {
            for &span in &TERRAIN.spans[world] {
                canvas.shade(span, TWILIGHT, dimming);
            }
        }
        draw_scenery(canvas, region, dimming, state.clock);
        let boss_stage = first + STOPS as u32 - 1;
        if state.reached > boss_stage {
            draw_lamp(canvas, region.lighthouse, state.clock);
        }
        for stage in first..=boss_stage {
            draw_stop(canvas, stage, state);
        }
        draw_boss(canvas, region, boss_stage, state);
    }
    draw_cast(canvas, state);
}

/// Draws the waves on the beaches, the ripples and what floats.
fn draw_sea(canvas: &mut Canvas, clock: u32) {
    let ring = (sway(clock, 220, 2) + 3) as usize;
    for &(x, y) in &TERRAIN.surf[ring] {
        canvas.plot(x, y, palette::ICE);
    }
    for &(x, y) in &TERRAIN.ripples {
        let step = (clock + scatter(y, x, 96) as u32) / 16;
        let ripple = ART.looped("map.wave", step);
        stand(canvas, ripple, (x, y), Style::PLAIN.faded(150));
    }
    for (floater, (x, y)) in AFLOAT {
        let clock = clock + x as u32;
        let foot = (x + sway(clock, 900, 4), y + sway(clock, 130, 1));
        stand(canvas, ART.still(floater), foot, Style::PLAIN);
    }
}

/// Draws what stands in `region`. The machines of a dim world stand still.
fn draw_scenery(canvas: &mut Canvas, region: &Region, dimming: u8, clock: u32) {
    let style = Style::PLAIN.tinted(TWILIGHT, dimming);
    let step = if dimming > 0 { 0 } else { clock / 14 };
    for &(prop, feet) in region.props {
        for &foot in feet {
            stand(canvas, ART.looped(prop, step), foot, style);
        }
    }
    draw_lighthouse(canvas, region.lighthouse, style);
    let colour = palette::MIST.mix(TWILIGHT, dimming);
    for &(source, drift) in region.smoke {
        draw_smoke(canvas, source, drift, colour, clock);
    }
}

/// Draws the stop of `stage`, with its padlock or its medals.
fn draw_stop(canvas: &mut Canvas, stage: u32, state: &MapState) {
    let (x, y) = stop(stage);
    let is_lair = stage.is_multiple_of(STOPS as u32);
    let size = if is_lair { "lair" } else { "stop" };
    let status = match stage.cmp(&state.reached) {
        std::cmp::Ordering::Less => "cleared",
        std::cmp::Ordering::Equal => "open",
        std::cmp::Ordering::Greater => "locked",
    };
    let plate = ART.still(&format!("map.{size}.{status}"));
    canvas.draw_centred(plate, (x, y), Style::PLAIN);
    if stage > state.reached && !is_lair {
        stand(canvas, ART.still("map.padlock"), (x, y + 2), Style::PLAIN);
    }
    if let Some(won) = state.medals.get(stage as usize - 1)
        && stage < state.reached
    {
        let tray = Rect::new(x - 12, y + plate.height() / 2, 25, 9);
        canvas.fill_rounded(tray, 3, palette::INK);
        for slot in 0..MEDALS.len() {
            let medal =
                if won[slot] { MEDALS[slot] } else { "medal.small.empty" };
            let left = tray.x + 1 + 8 * slot as i32;
            canvas.draw(ART.still(medal), left, tray.y + 1);
        }
    }
}

/// Draws the face of the boss of `region` on the stop of `stage`, or a flag if
/// it is beaten. A face rises over the heads of characters who come near.
fn draw_boss(
    canvas: &mut Canvas,
    region: &Region,
    stage: u32,
    state: &MapState,
) {
    let ((x, y), token) = (stop(stage), state.token.place());
    if stage < state.reached {
        let flag = ART.looped("map.flag", state.clock / 10);
        return stand(canvas, flag, (x, y + 1), Style::PLAIN);
    }
    let distance = (token.0 - x).abs() + (token.1 - y).abs();
    let lift = if state.cast.is_empty() { 0 } else { (30 - distance).max(0) };
    let is_waiting = stage == state.reached;
    let bob = if is_waiting { sway(state.clock, 70, 1) } else { 0 };
    let dimming = if stage > state.reached { DIMMING } else { 0 };
    let style = Style::PLAIN.tinted(TWILIGHT, dimming);
    stand(canvas, ART.still(region.boss_face), (x, y + 3 - lift + bob), style);
}

/// Draws the characters side by side at the token, the first in front.
fn draw_cast(canvas: &mut Canvas, state: &MapState) {
    let (x, y) = state.token.place();
    let left = x - 6 * (state.cast.len() as i32 - 1);
    for index in (0..state.cast.len()).rev() {
        let clock = state.clock + 17 * index as u32;
        let (pose, step) = match state.token.heading() {
            Some(direction) => (facing(direction), clock / 6),
            None => ("idle", idle_step(clock)),
        };
        let name = format!("{}.{pose}", state.cast[index].sprite);
        let foot = (left + 12 * index as i32, y + 4 - index as i32 % 2 * 3);
        stand(canvas, ART.looped(&name, step), foot, Style::PLAIN);
    }
}
