//! The road that joins the stops, and the bridges between the worlds.

use laberinto_media::picture::{Canvas, Rect, palette};

use super::regions::{REGIONS, STOPS};
use super::{STAGES, stop};
use crate::bomberman::scenes::parts::Place;

/// The part of the road between two worlds that is a bridge, in per cent.
const BRIDGE: std::ops::RangeInclusive<u32> = 22..=80;

/// The place that is `percent` of the way from the stop of `stage` to the next.
/// The road is a Catmull-Rom spline, so it passes through every stop.
pub(super) fn place(stage: u32, percent: u32) -> Place {
    let stops =
        [stage.saturating_sub(1), stage, stage + 1, stage + 2].map(stop);
    let part = percent as f32 / 100.0;
    let curve = |coordinates: [i32; 4]| {
        let [before, from, to, after] = coordinates.map(|value| value as f32);
        let cubic = 3.0 * (from - to) + after - before;
        let square = 2.0 * before - 5.0 * from + 4.0 * to - after;
        let offset = ((cubic * part + square) * part + to - before) * part;
        (from + offset / 2.0).round() as i32
    };
    (curve(stops.map(|stop| stop.0)), curve(stops.map(|stop| stop.1)))
}

/// Draws the whole road.
pub(super) fn draw(canvas: &mut Canvas) {
    for (radius, layer) in [(3, 1), (2, 0)] {
        for stage in 1..STAGES {
            for percent in 0..100 {
                let nearest = (stage - 1 + percent / 50) as usize;
                let colour = REGIONS[nearest / STOPS].paving[layer];
                canvas.disc(place(stage, percent), radius, colour, u8::MAX);
            }
        }
    }
    for stage in (1..STAGES).filter(|stage| stage.is_multiple_of(STOPS as u32))
    {
        draw_bridge(canvas, stage);
    }
}

/// Draws the planks and the rails of the bridge that follows `stage`.
fn draw_bridge(canvas: &mut Canvas, stage: u32) {
    for (x, y) in BRIDGE.map(|percent| place(stage, percent)) {
        let plank = if y % 3 == 0 { palette::BARK } else { palette::TAN };
        canvas.fill(Rect::new(x - 6, y, 13, 1), palette::COCOA);
        canvas.fill(Rect::new(x - 5, y, 11, 1), palette::BROWN);
        canvas.fill(Rect::new(x - 4, y, 9, 1), plank);
    }
}
