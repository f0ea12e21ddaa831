//! Finds the parts of a picture that have changed, which in play are few.
//!
//! The picture is cut into tiles, and only a hash of each is kept. A copy of
//! the last frame would have to be read from memory again for every frame.

use std::hash::Hasher;

use laberinto_media::picture::{Canvas, Rect};
use rustc_hash::FxHasher;

/// How many pixels wide a tile is.
const WIDTH: usize = 32;
/// And how many tall.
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
    /// Takes in the next frame.
    pub(super) fn follow(&mut self, canvas: &Canvas) {
        let whole = canvas.bounds();
        let (width, height) = (whole.width as usize, whole.height as usize);
        let columns = width.div_ceil(WIDTH);
        self.tiles.resize(columns * height.div_ceil(HEIGHT), None);
        std::mem::swap(&mut self.latest, &mut self.earlier);
        self.latest.clear();
        let bands = canvas.pixels().chunks(HEIGHT * width);
        let rows = self.tiles.chunks_mut(columns).zip(bands);
        for (y, (tiles, band)) in (0..).step_by(HEIGHT).zip(rows) {
            for (x, tile) in (0..).step_by(WIDTH).zip(tiles) {
                let hash = Some(hash_tile(band, width, x));
                if std::mem::replace(tile, hash) != hash {
                    let area =
                        Rect::new(x as i32, y, WIDTH as i32, HEIGHT as i32);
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
            damage.follow(&canvas);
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
