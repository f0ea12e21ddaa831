//! The light in the house: a dim ambient light in the level's colour, and pools
//! of light around the lamps and the actors.
//!
//! Light multiplies what it falls on, so black stays black and every edge stays
//! sharp. The cheese and the actors are drawn after it, at full strength.
//!
//! In high contrast nothing is dimmed. The level's light shows as a tint on the
//! walls and the furniture.

use laberinto_media::picture::{Canvas, Colour, Rect};

use crate::scene::{BoardCanvas, Camera, Point, Scenery};

/// Each level's ambient light: lamplight, embers, moonlight, and alarm.
const AMBIENT_LIGHTS: [Colour; 4] = [
    Colour(0xa4_989c),
    Colour(0xcc_9480),
    Colour(0x60_80cc),
    Colour(0xcc_608c),
];
/// The light in the middle of the brightest pool.
const BRIGHTEST: Colour = Colour(0xff_f8e8);
/// The number of rings over which a pool fades.
const RINGS: i32 = 4;

/// The ambient light of `level`, counted from 1.
pub(super) const fn ambient(level: u32) -> Colour {
    AMBIENT_LIGHTS[level as usize - 1]
}

/// A round patch of light.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pool {
    /// The radius, in points.
    radius: i32,
    /// The brightness at the centre, from 0 (ambient light) to 255.
    strength: i32,
}

impl Pool {
    /// The light that follows Jerry.
    pub(super) const JERRY: Self = Self { radius: 44, strength: 255 };
    /// The light that follows a Tom.
    pub(super) const TOM: Self = Self { radius: 26, strength: 220 };
    /// The light of a lamp or a fire.
    const LAMP: Self = Self { radius: 34, strength: 130 };

    /// The square of the screen that contains the pool, around a centre pixel.
    fn square(self, (x, y): (i32, i32), zoom: i32) -> Rect {
        Rect::new(x, y, 1, 1).inset(-self.radius * zoom)
    }

    /// The pool's rings around the pixel `centre`.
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

/// A disc of uniform light.
struct Ring {
    /// The centre, as a pixel of the screen.
    centre: (i32, i32),
    /// The radius, in pixels.
    radius: i32,
    /// The brightness, from 0 (ambient light) to 255.
    strength: u8,
}

impl Ring {
    /// The columns that the ring covers on row `y`, as an area in row 0.
    fn span(&self, y: i32) -> Option<Rect> {
        let Self { centre, radius, .. } = *self;
        let rise = y - centre.1;
        let half = (radius * (radius + 1) - rise * rise).checked_isqrt()?;
        Some(Rect::new(centre.0 - half, 0, 2 * half, 1))
    }
}

/// The house, cached both at full brightness and lit by its lamps, so that a
/// frame only has to light the ground around the actors.
#[derive(Default)]
pub(super) struct Lighting {
    /// The house at full brightness.
    bare: Scenery,
    /// The house in the ambient light of `level`, with the lamps' pools.
    lit: Scenery,
    /// The level that `lit` was drawn for, counted from 1.
    level: u32,
}

impl Lighting {
    /// Draws the house that `paint` paints, at full brightness.
    pub(super) fn draw_bare(
        &mut self,
        canvas: &mut Canvas,
        camera: Camera,
        paint: impl FnOnce(&mut BoardCanvas),
    ) {
        self.bare.draw(canvas, camera, paint);
        self.lit.invalidate();
    }

    /// Draws the house in the ambient light of `level`, lit by its `lamps` and
    /// by the pools of `actors`.
    pub(super) fn draw(
        &mut self,
        canvas: &mut Canvas,
        camera: Camera,
        level: u32,
        paint: impl FnOnce(&mut BoardCanvas),
        lamps: impl Iterator<Item = Point>,
        actors: &[(Point, Pool)],
    ) {
        if self.level != level {
            self.level = level;
            self.lit.invalidate();
        }
        if camera.is_high_contrast() {
            return self.lit.draw(canvas, camera, paint);
        }
        let ambient = ambient(level);
        let mut pools: Vec<_> = lamps.map(|lamp| (lamp, Pool::LAMP)).collect();
        self.lit.draw(canvas, camera, |board| {
            let steady = board.camera;
            self.bare.draw(board.canvas, steady, paint);
            apply_light(board.canvas, steady, steady.window(), ambient, &pools);
        });
        pools.extend(actors);
        for &(point, pool) in actors {
            let square = pool.square(camera.pixel(point), camera.zoom());
            let area = square.intersection(camera.window());
            self.bare.restore(canvas, camera, area);
            apply_light(canvas, camera, area, ambient, &pools);
        }
    }
}

/// Lights the house on `board` as it is when a game begins, by its `lamps`.
pub(super) fn light_lamps(
    board: &mut BoardCanvas,
    lamps: impl Iterator<Item = Point>,
) {
    let camera = board.camera;
    if !camera.is_high_contrast() {
        let pools: Vec<_> = lamps.map(|lamp| (lamp, Pool::LAMP)).collect();
        apply_light(board.canvas, camera, camera.window(), ambient(1), &pools);
    }
}

/// Lights an `area` of the screen. Where `pools` overlap, the brightest wins.
fn apply_light(
    canvas: &mut Canvas,
    camera: Camera,
    area: Rect,
    ambient: Colour,
    pools: &[(Point, Pool)],
) {
    let zoom = camera.zoom();
    let mut rings: Vec<Ring> = pools
        .iter()
        .map(|&(point, pool)| (camera.pixel(point), pool))
        .filter(|&((x, y), pool)| {
            area.inset(-pool.radius * zoom).contains(x, y)
        })
        .flat_map(|(centre, pool)| pool.rings(centre, zoom))
        .collect();
    rings.sort_unstable_by_key(|ring| ring.strength);
    let mut row = Canvas::new(area.width, 1);
    for y in area.y..area.bottom() {
        row.fill(row.bounds(), ambient);
        for ring in &rings {
            if let Some(span) = ring.span(y) {
                let light = ambient.mix(BRIGHTEST, ring.strength);
                row.fill(span.moved(-area.x, 0), light);
            }
        }
        canvas.multiply(&row, area.x, y);
    }
}
