//! The light in the house: a gloom of the level's colour, and pools round the
//! lamps and the actors.
//!
//! Light multiplies what it falls on, so black stays black and every edge stays
//! sharp. The cheese and the actors are drawn after it, at full strength.

use std::ops::Range;

use laberinto_media::picture::{Canvas, Colour, Rect};

use crate::scene::{Camera, Point};

/// Each level's gloom: lamplight, embers, moonlight, and alarm.
const GLOOMS: [Colour; 4] = [
    Colour(0xa4_989c),
    Colour(0xcc_9480),
    Colour(0x60_80cc),
    Colour(0xcc_608c),
];
/// The light in the middle of the brightest pool.
const BRIGHTEST: Colour = Colour(0xff_f8e8);
/// In how many rings a pool fades.
const RINGS: i32 = 4;

/// A round patch of light.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pool {
    /// In points.
    radius: i32,
    /// How much of the gloom it lifts in its middle, out of 255.
    strength: i32,
}

impl Pool {
    /// The light that follows Jerry.
    pub(super) const JERRY: Self = Self { radius: 44, strength: 255 };
    /// The light that follows a Tom.
    pub(super) const TOM: Self = Self { radius: 26, strength: 220 };
    /// What a lamp or a fire gives.
    pub(super) const LAMP: Self = Self { radius: 34, strength: 130 };

    /// The columns that each ring covers, and its strength, on the row that is
    /// `rise` pixels from a middle in column `x`.
    fn spans(
        self,
        x: i32,
        rise: i32,
        zoom: i32,
    ) -> impl Iterator<Item = (Range<i32>, u8)> {
        (0..RINGS).filter_map(move |ring| {
            let radius = zoom * self.radius * (RINGS + 2 - ring) / (RINGS + 2);
            let half = (radius * (radius + 1) - rise * rise).checked_isqrt()?;
            let strength = self.strength * (ring + 1) / RINGS;
            Some((x - half..x + half, strength as u8))
        })
    }
}

/// Lights the board that `camera` shows, as on `level`. Where `pools` overlap,
/// the brighter counts.
pub(super) fn cast(
    canvas: &mut Canvas,
    camera: Camera,
    level: u32,
    pools: impl Iterator<Item = (Point, Pool)>,
) {
    let (window, zoom) = (camera.window(), camera.zoom());
    let pools: Vec<_> = pools
        .map(|(point, pool)| (camera.pixel(point), pool))
        .filter(|&((x, y), pool)| {
            window.inset(-pool.radius * zoom).contains(x, y)
        })
        .collect();
    for y in window.y..window.bottom() {
        let spans: Vec<_> = pools
            .iter()
            .flat_map(|&(at, pool)| pool.spans(at.0, y - at.1, zoom))
            .collect();
        let row = Rect { y, height: 1, ..window };
        light_row(canvas, row, GLOOMS[level as usize - 1], &spans);
    }
}

/// Cuts `row` wherever one of `spans` begins or ends, and lights each piece.
fn light_row(
    canvas: &mut Canvas,
    row: Rect,
    gloom: Colour,
    spans: &[(Range<i32>, u8)],
) {
    let ends = spans.iter().flat_map(|(span, _)| [span.start, span.end]);
    let mut cuts: Vec<i32> = ends.chain([row.x, row.right()]).collect();
    cuts.sort_unstable();
    for pair in cuts.windows(2) {
        let over = spans.iter().filter(|(span, _)| span.contains(&pair[0]));
        let strength = over.map(|span| span.1).max().unwrap_or(0);
        let light = gloom.mix(BRIGHTEST, strength);
        let piece = Rect { x: pair[0], width: pair[1] - pair[0], ..row };
        canvas.recolour(piece.intersection(row), |under| lit(under, light));
    }
}

/// How `surface` looks under `light`: each channel times the light's own.
fn lit(Colour(surface): Colour, Colour(light): Colour) -> Colour {
    let red = ((surface >> 16) * (light >> 16)) >> 8;
    let green = ((surface >> 8 & 0xff) * (light >> 8 & 0xff)) >> 8;
    let blue = ((surface & 0xff) * (light & 0xff)) >> 8;
    Colour(red << 16 | green << 8 | blue)
}
