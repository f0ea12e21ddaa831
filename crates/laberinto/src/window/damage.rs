//! Finds the parts of a picture that have changed, which in play are few.
//!
//! The arcade says which areas it has painted, and much of them looks the same
//! as before. So the picture is cut into tiles, and a hash of each is kept. A
//! copy of the last frame would have to be read from memory for every frame.

use std::hash::Hasher;

use laberinto_media::picture::{Canvas, Rect};
use rustc_hash::FxHasher;

/// How many pixels wide a tile is.
const WIDTH: usize = 32;
/// How many pixels tall a tile is.
const HEIGHT: usize = 8;

/// Follows a picture from frame to frame.
#[derive(Default)]
pub(super) struct Damage {
    /// The hash of each tile of the last frame, row after row.
    tiles: Vec<Option<u64>>,
    /// Where that frame differed from the one before.
    latest: Vec<Rect>,
    /// The same, a frame earlier.
    earlier: Vec<Rect>,
}

impl Damage {
    /// Takes in the next frame, which is like the last outside the `painted`
    /// areas.
    pub(super) fn follow(&mut self, canvas: &Canvas, painted: &[Rect]) {
        std::mem::swap(&mut self.latest, &mut self.earlier);
        self.latest.clear();
        if self.tiles.is_empty() {
            self.compare(canvas, canvas.bounds());
        } else {
            painted.iter().for_each(|&area| self.compare(canvas, area));
        }
    }

    /// Hashes the tiles under `area`, and notes those that have changed.
    fn compare(&mut self, canvas: &Canvas, area: Rect) {
        let whole = canvas.bounds();
        let (width, height) = (whole.width as usize, whole.height as usize);
        let columns = width.div_ceil(WIDTH);
        self.tiles.resize(columns * height.div_ceil(HEIGHT), None);
        let (left, right) = (area.x as usize, area.right() as usize);
        let (top, bottom) = (area.y as usize, area.bottom() as usize);
        for row in top / HEIGHT..bottom.div_ceil(HEIGHT) {
            let y = row * HEIGHT;
            let band = y * width..height.min(y + HEIGHT) * width;
            let band = &canvas.pixels()[band];
            for column in left / WIDTH..right.div_ceil(WIDTH) {
                let x = column * WIDTH;
                let hash = Some(hash_tile(band, width, x));
                let tile = &mut self.tiles[row * columns + column];
                if *tile != hash {
                    *tile = hash;
                    let [x, y, across, down] =
                        [x, y, WIDTH, HEIGHT].map(|length| length as i32);
                    let area = Rect::new(x, y, across, down);
                    add(&mut self.latest, area.intersection(whole));
                }
            }
        }
    }

    /// Areas that hold all that has changed in the last one or two `frames`.
    pub(super) fn areas(&self, frames: usize) -> impl Iterator<Item = Rect> {
        let lists = [&self.latest, &self.earlier].into_iter().take(frames);
        lists.flatten().copied()
    }
}

/// The hash of the tile at column `x` of a `band` of rows, each `width` long.
fn hash_tile(band: &[u32], width: usize, x: usize) -> u64 {
    let mut hasher = FxHasher::default();
    for row in band.chunks_exact(width) {
        // With the length known, the compiler unrolls the hashing.
        match row[x..].first_chunk::<WIDTH>() {
            Some(run) => hasher.write(bytemuck::cast_slice(run)),
            None => hasher.write(bytemuck::cast_slice(&row[x..])),
        }
    }
    hasher.finish()
}

/// Adds a `tile` to `areas`, as part of the last if it carries that on.
fn add(areas: &mut Vec<Rect>, tile: Rect) {
    match areas.last_mut() {
        Some(last) if (last.right(), last.y) == (tile.x, tile.y) => {
            last.width += tile.width
        }
        _ => areas.push(tile),
    }
}

#[cfg(test)]
mod tests {
    use laberinto_media::picture::palette;

    use super::*;

    #[test]
    fn only_what_has_changed_is_reported() {
        let (mut damage, mut canvas) = (Damage::default(), Canvas::new(70, 10));
        let mut after = |dots: &[(i32, i32)], frames| {
            dots.iter().for_each(|&(x, y)| canvas.plot(x, y, palette::RED));
            damage.follow(&canvas, &[canvas.bounds()]);
            damage.areas(frames).collect::<Vec<_>>()
        };
        let all = [Rect::new(0, 0, 70, 8), Rect::new(0, 8, 70, 2)];
        assert_eq!(after(&[], 1), all);
        assert_eq!(after(&[], 1), []);
        let top = Rect::new(32, 0, 38, 8);
        assert_eq!(after(&[(69, 1), (40, 7)], 1), [top]);
        assert_eq!(after(&[(0, 9)], 2), [Rect::new(0, 8, 32, 2), top]);
        let apart = [Rect::new(0, 0, 32, 8), Rect::new(64, 0, 6, 8)];
        assert_eq!(after(&[(0, 0), (64, 0)], 1), apart);
    }

    #[test]
    fn after_the_first_frame_only_the_painted_areas_are_examined() {
        let (mut damage, mut canvas) = (Damage::default(), Canvas::new(96, 8));
        damage.follow(&canvas, &[]);
        assert_eq!(Vec::from_iter(damage.areas(1)), [canvas.bounds()]);
        canvas.fill(canvas.bounds(), palette::RED);
        damage.follow(&canvas, &[Rect::new(63, 7, 2, 1)]);
        assert_eq!(Vec::from_iter(damage.areas(1)), [Rect::new(32, 0, 64, 8)]);
    }

    #[test]
    fn a_dot_that_moves_anywhere_within_a_tile_is_noticed() {
        let mut hashes = std::collections::HashSet::new();
        for &(_, colour) in &palette::ALL[1..] {
            for place in 0..WIDTH * HEIGHT {
                let mut tile = [palette::INK.0; WIDTH * HEIGHT];
                tile[place] = colour.0;
                assert!(hashes.insert(hash_tile(&tile, WIDTH, 0)), "{place}");
            }
        }
    }
}
