//! The sea and the bare land of the map, which are computed once.
//!
//! Each world is a few ellipses, with noise added to their edges. A pixel's
//! colour follows from its distance to the nearest edge: inside is ground, just
//! below is cliff, and further out are the beach and ever deeper water.

use std::sync::LazyLock;

use laberinto_media::picture::{Canvas, Colour, Rect, palette};

use super::regions::{REGIONS, Region};
use super::{AREA, road};
use crate::bomberman::scenes::parts::{Place, scatter};
use crate::paint::SCREEN;

/// The width of a beach, in pixels.
const BEACH: i32 = 4;
/// How many pixels from a beach a wave begins.
const SURF: usize = 6;
/// How far the sea lies below the tops of the cliffs, in pixels.
const SEA_LEVEL: i32 = 10;
/// The colour of the open sea.
const OPEN_SEA: Colour = palette::NAVY;

/// The terrain, which is painted when the map is first shown.
pub(super) static TERRAIN: LazyLock<Terrain> = LazyLock::new(Terrain::new);

/// The parts of the map that never change.
pub(super) struct Terrain {
    /// The sea, the land and the road.
    pub(super) picture: Canvas,
    /// The rows of pixels that each world's land covers.
    pub(super) spans: [Vec<Rect>; REGIONS.len()],
    /// The pixels of the sea at each distance from a beach.
    pub(super) surf: [Vec<Place>; SURF],
    /// Places in the open sea, with room for a ripple.
    pub(super) ripples: Vec<Place>,
}

impl Terrain {
    /// Paints the terrain.
    fn new() -> Self {
        let mut terrain = Self {
            picture: Canvas::new(SCREEN.width, SCREEN.height),
            spans: Default::default(),
            surf: Default::default(),
            ripples: Vec::new(),
        };
        for x in 0..SCREEN.width {
            terrain.paint_column(x);
        }
        let bare = terrain.picture.clone();
        road::draw(&mut terrain.picture);
        // No wave runs over a bridge.
        for ring in &mut terrain.surf {
            ring.retain(|&(x, y)| {
                bare.pixel(x, y) == terrain.picture.pixel(x, y)
            });
        }
        terrain
    }

    /// Paints one column of pixels, from the top.
    fn paint_column(&mut self, x: i32) {
        let column: Vec<(usize, i32)> =
            (0..SCREEN.height).map(|y| nearest_land((x, y))).collect();
        let at = |y: i32| column[y.clamp(0, SCREEN.height - 1) as usize];
        let mut last_ground = None;
        for y in 0..SCREEN.height {
            let (world, distance) = at(y);
            if distance <= 0 {
                last_ground = Some((world, y));
                let colour = ground(&REGIONS[world], (x, y), distance);
                self.paint_land(world, (x, y), colour);
            } else if let Some((world, top)) = last_ground
                && y - top <= REGIONS[world].height
            {
                let colour = cliff(&REGIONS[world], x, y - top);
                self.paint_land(world, (x, y), colour);
            } else {
                let world = at(y - SEA_LEVEL).0;
                let (world, distance) = at(y - REGIONS[world].height);
                if distance <= BEACH {
                    self.paint_land(world, (x, y), REGIONS[world].shore);
                } else {
                    self.paint_sea((x, y), distance - BEACH);
                }
            }
        }
    }

    /// Paints a pixel of `world`, and adds it to that world's area.
    fn paint_land(&mut self, world: usize, (x, y): Place, colour: Colour) {
        self.picture.plot(x, y, colour);
        match self.spans[world].last_mut() {
            Some(span) if (span.x, span.bottom()) == (x, y) => span.height += 1,
            _ => self.spans[world].push(Rect::new(x, y, 1, 1)),
        }
    }

    /// Paints a pixel of the sea that is `distance` pixels from a beach.
    fn paint_sea(&mut self, (x, y): Place, distance: i32) {
        let dither = (x + y) % 2;
        let colour = match distance + 2 * dither {
            _ if distance == 1 => palette::ICE,
            ..=6 => palette::SKY.mix(palette::BLUE, 70),
            7..=15 => palette::BLUE,
            16..=26 => palette::BLUE.mix(OPEN_SEA, 140),
            _ => OPEN_SEA,
        };
        // The sea darkens in bands towards the heading and the panel.
        let margin = (34 - y).max(y - 298) + 3 * dither;
        let darkness = ((margin + 7) / 8 * 36).clamp(0, 144) as u8;
        self.picture.plot(x, y, colour.mix(palette::NIGHT, darkness));
        if let Some(ring) = self.surf.get_mut(distance as usize - 1)
            && AREA.contains(x, y)
            && noise((x, y), 7) > -0.2
        {
            ring.push((x, y));
        }
        if distance > 11 && margin < 0 && scatter(x, y, 420) == 0 {
            self.ripples.push((x, y));
        }
    }
}

/// The world that is nearest to `place`, and the distance to its edge in
/// pixels, which is negative inside it.
fn nearest_land(place: Place) -> (usize, i32) {
    let mut nearest = (0, f32::MAX);
    for (world, region) in REGIONS.iter().enumerate() {
        for &(centre, (across, down)) in region.ellipses {
            let x = (place.0 - centre.0) as f32 / across as f32;
            let y = (place.1 - centre.1) as f32 / down as f32;
            let distance = ((x * x + y * y).sqrt() - 1.0) * down as f32;
            if distance < nearest.1 {
                nearest = (world, distance);
            }
        }
    }
    (nearest.0, (nearest.1 + 3.5 * noise(place, 11)).floor() as i32)
}

/// Smooth noise between -1 and 1, whose bumps are about `size` pixels wide.
fn noise((x, y): Place, size: i32) -> f32 {
    let corner = |right, down| {
        scatter(x / size + right, y / size + down, 201) as f32 / 100.0 - 1.0
    };
    let blend = |from: f32, to: f32, offset: i32| {
        let part = (offset % size) as f32 / size as f32;
        from + (to - from) * part * part * (3.0 - 2.0 * part)
    };
    let row = |down| blend(corner(0, down), corner(1, down), x);
    blend(row(0), row(1), y)
}

/// The colour of the ground at a place that is `distance` from its edge.
fn ground(region: &Region, (x, y): Place, distance: i32) -> Colour {
    let [rim, plain, patch] = region.soil;
    let dither = ((x + y) % 2) as f32 * 0.12;
    if distance == 0 {
        plain.mix(rim, 190)
    } else if scatter(x / 2, y, 90) == 0 {
        plain.mix(patch, 170)
    } else if noise((x, 2 * y), 22) + dither > 0.25 {
        plain.mix(patch, 80)
    } else {
        plain
    }
}

/// The colour of a cliff in column `x`, at `depth` pixels below its top.
fn cliff(region: &Region, x: i32, depth: i32) -> Colour {
    let [light, dark] = region.rock;
    let lit_depth = scatter(x / 3, 0, region.height + 2);
    if depth == 1 || depth == region.height {
        dark.mix(palette::INK, 90)
    } else if depth <= lit_depth {
        light
    } else {
        dark
    }
}
