//! The light in the house: a gloom of the level's colour, and pools round the
//! lamps and the actors.
//!
//! Light multiplies what it falls on, so black stays black and every edge stays
//! sharp. The cheese and the actors are drawn after it, at full strength.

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

    /// Its rings round the pixel `centre`.
    fn rings(
        self,
        centre: (i32, i32),
        zoom: i32,
    ) -> impl Iterator<Item = Ring> {
        (0..RINGS).map(move |ring| Ring {
            centre,
            radius: zoom * self.radius * (RINGS + 2 - ring) / (RINGS + 2),
            strength: (self.strength * (ring + 1) / RINGS) as u8,
        })
    }
}

/// A disc of even light.
struct Ring {
    /// A pixel of the screen.
    centre: (i32, i32),
    /// In pixels.
    radius: i32,
    /// How much of the gloom it lifts, out of 255.
    strength: u8,
}

impl Ring {
    /// The columns that it covers on row `y`, as an area in row 0.
    fn span(&self, y: i32) -> Option<Rect> {
        let Self { centre, radius, .. } = *self;
        let rise = y - centre.1;
        let half = (radius * (radius + 1) - rise * rise).checked_isqrt()?;
        Some(Rect::new(centre.0 - half, 0, 2 * half, 1))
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
    let mut rings: Vec<Ring> = pools
        .map(|(point, pool)| (camera.pixel(point), pool))
        .filter(|&((x, y), pool)| {
            window.inset(-pool.radius * zoom).contains(x, y)
        })
        .flat_map(|(centre, pool)| pool.rings(centre, zoom))
        .collect();
    rings.sort_unstable_by_key(|ring| ring.strength);
    let gloom = GLOOMS[level as usize - 1];
    let mut row = Canvas::new(window.width, 1);
    for y in window.y..window.bottom() {
        row.fill(row.bounds(), gloom);
        for ring in &rings {
            if let Some(span) = ring.span(y) {
                let light = gloom.mix(BRIGHTEST, ring.strength);
                row.fill(span.moved(-window.x, 0), light);
            }
        }
        canvas.multiply(&row, window.x, y);
    }
}
