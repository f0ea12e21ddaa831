//! Makes small copies of recorded frames, and paints as little as it can.

use std::collections::HashMap;
use std::ops::Range;

use foldhash::fast::FixedState;

use super::{Recording, Tiling};
use crate::picture::resize::spans;
use crate::picture::{Canvas, Colour, Rect};

/// The width of a tile, in pixels of the small picture.
const TILE_WIDTH: usize = 3;
/// The height of a tile, in pixels of the small picture.
const TILE_HEIGHT: usize = 4;
/// How many tiles a shrinker remembers before it starts again. They fill a
/// table of 2^18 entries, which takes 13 MB.
const MAX_TILES: usize = 229_000;

/// The red, green and blue of a tile's pixels, row after row.
type Tile = [[[u8; 3]; TILE_WIDTH]; TILE_HEIGHT];

/// The small picture of one game, which is kept from frame to frame.
#[derive(Clone, Debug, Default)]
pub struct Thumbnail {
    is_grey: bool,
    /// Row after row, with one or three bytes for each pixel.
    bytes: Vec<u8>,
    /// The digest of each tile that `bytes` shows.
    digests: Vec<u64>,
}

/// Shrinks frames of one size, exactly as [`Canvas::resized`] does. One
/// shrinker can serve many [`Thumbnail`]s.
#[derive(Debug)]
pub struct Shrinker {
    tiling: Tiling,
    /// What each column of the small picture covers.
    columns: Vec<Span>,
    /// What each row of the small picture covers.
    rows: Vec<Span>,
    /// Where tiles are painted at full size.
    scratch: Canvas,
    /// For each byte of a row of `scratch`, its weighted sum over a span.
    sums: Vec<u16>,
    /// The tiles that it has made, by their digests.
    tiles: HashMap<u64, Tile, FixedState>,
}

/// The pixels of a line that one smaller pixel covers.
#[derive(Debug)]
struct Span {
    first: usize,
    /// The share of each, from the first.
    weights: Vec<u16>,
}

impl Thumbnail {
    /// A picture with a byte for each pixel if it `is_grey`, and else three.
    pub fn new(is_grey: bool) -> Self {
        Self { is_grey, ..Self::default() }
    }

    /// Its pixels, row after row.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// How many bytes a pixel has.
    const fn channels(&self) -> usize {
        if self.is_grey { 1 } else { 3 }
    }

    /// Copies a `tile` to its place in the `tiling`.
    fn put(&mut self, tile: &Tile, tiling: Tiling, column: usize, row: usize) {
        for (y, pixels) in (row * TILE_HEIGHT..).zip(tile) {
            let start = (y * tiling.columns + column) * TILE_WIDTH;
            if self.is_grey {
                let greys = pixels.map(|[red, green, blue]| {
                    let colour = u32::from_be_bytes([0, red, green, blue]);
                    Colour(colour).grey().0 as u8
                });
                self.bytes[start..][..TILE_WIDTH].copy_from_slice(&greys);
            } else {
                self.bytes[3 * start..][..3 * TILE_WIDTH]
                    .copy_from_slice(pixels.as_flattened());
            }
        }
    }
}

impl Shrinker {
    /// Prepares to shrink frames with these `bounds` to `width` by `height`.
    ///
    /// # Panics
    /// Unless the width is a multiple of 3, and the height is a multiple of 4.
    /// The ratio of the two heights, in lowest terms, must be of numbers up to
    /// 257, so that the sums fit in 16 bits.
    pub fn new(bounds: Rect, width: usize, height: usize) -> Self {
        assert_eq!((width % TILE_WIDTH, height % TILE_HEIGHT), (0, 0));
        let (columns, rows) = (width / TILE_WIDTH, height / TILE_HEIGHT);
        let new = Self {
            tiling: Tiling { bounds, columns, rows },
            columns: Span::all(bounds.width, width as i32),
            rows: Span::all(bounds.height, height as i32),
            scratch: Canvas::new(bounds.width, bounds.height),
            sums: vec![0; 4 * bounds.width as usize],
            tiles: HashMap::default(),
        };
        assert!(new.rows[0].total() * 255 <= u16::MAX.into());
        new
    }

    /// Makes `canvas` an empty one that records a frame for this shrinker.
    pub fn begin(&self, canvas: &mut Canvas) {
        match canvas.recording.get_mut() {
            Some(old) if old.tiling == self.tiling => old.clear(),
            _ => *canvas = Canvas::recording(self.tiling),
        }
    }

    /// Makes `thumbnail` show the `frame` that was drawn after
    /// [`Shrinker::begin`].
    pub fn shrink(&mut self, frame: &Canvas, thumbnail: &mut Thumbnail) {
        let (count, tiling) = (self.tiling.count(), self.tiling);
        let pixels = count * TILE_WIDTH * TILE_HEIGHT;
        thumbnail.bytes.resize(pixels * thumbnail.channels(), 0);
        thumbnail.digests.resize(count, 0);
        if self.tiles.len() + count > MAX_TILES {
            self.tiles.clear();
        }
        if let Some(recording) = frame.recording.get() {
            for row in 0..tiling.rows {
                self.update_row(recording, row, thumbnail);
            }
            return thumbnail.digests.copy_from_slice(&recording.digests);
        }
        thumbnail.digests.clear();
        self.scratch.clone_from(frame);
        for row in 0..tiling.rows {
            let tiles = self.shrink_tiles(0..tiling.columns, row);
            for (column, tile) in tiles.iter().enumerate() {
                thumbnail.put(tile, tiling, column, row);
            }
        }
    }

    /// Replaces the tiles of a `row` of `thumbnail` that have changed. Those
    /// that must be painted are painted together with their neighbours.
    fn update_row(
        &mut self,
        recording: &Recording,
        row: usize,
        thumbnail: &mut Thumbnail,
    ) {
        let (tiling, mut unknown) = (self.tiling, 0..0);
        for column in 0..tiling.columns {
            let index = row * tiling.columns + column;
            let digest = recording.digests[index];
            if digest == thumbnail.digests[index] {
                continue;
            }
            if let Some(tile) = self.tiles.get(&digest) {
                thumbnail.put(tile, tiling, column, row);
            } else if column == unknown.end {
                unknown.end += 1;
            } else {
                self.make_tiles(recording, unknown, row, thumbnail);
                unknown = column..column + 1;
            }
        }
        self.make_tiles(recording, unknown, row, thumbnail);
    }

    /// Paints and shrinks some `columns` of a `row` of tiles, puts them in
    /// `thumbnail` and remembers them.
    fn make_tiles(
        &mut self,
        recording: &Recording,
        columns: Range<usize>,
        row: usize,
        thumbnail: &mut Thumbnail,
    ) {
        if columns.is_empty() {
            return;
        }
        let area = self.tiling.area(columns.clone(), row);
        recording.paint_in_row(&mut self.scratch, row, area);
        for (column, tile) in
            columns.clone().zip(self.shrink_tiles(columns, row))
        {
            thumbnail.put(&tile, self.tiling, column, row);
            let digest = recording.digests[row * self.tiling.columns + column];
            self.tiles.insert(digest, tile);
        }
    }

    /// Shrinks some `columns` of a `row` of the tiles on the scratch canvas.
    fn shrink_tiles(&mut self, columns: Range<usize>, row: usize) -> Vec<Tile> {
        let area = self.tiling.area(columns.clone(), row);
        let total = self.columns[0].total() * self.rows[0].total();
        let mut tiles = vec![Tile::default(); columns.len()];
        for y in 0..TILE_HEIGHT {
            self.sum_rows(area, row * TILE_HEIGHT + y);
            let pixels = tiles.iter_mut().flat_map(|tile| &mut tile[y]);
            let spans = &self.columns[columns.start * TILE_WIDTH..];
            for (pixel, span) in pixels.zip(spans) {
                *pixel = span.mean(self.sums.as_chunks().0, total);
            }
        }
        tiles
    }

    /// Sums the rows that row `y` of the small picture covers, in the columns
    /// of `area`. Taken as plain bytes, many channels are added at a time.
    fn sum_rows(&mut self, area: Rect, y: usize) {
        let bytes: &[u8] = bytemuck::cast_slice(self.scratch.pixels());
        let (stride, left) = (self.sums.len(), 4 * area.x as usize);
        let sums = &mut self.sums[left..][..4 * area.width as usize];
        sums.fill(0);
        let Span { first, weights } = &self.rows[y];
        for (row, &weight) in (*first..).zip(weights) {
            let bytes = &bytes[row * stride + left..];
            for (sum, &byte) in sums.iter_mut().zip(bytes) {
                *sum = sum.wrapping_add(weight.wrapping_mul(byte.into()));
            }
        }
    }
}

impl Span {
    /// The span of each of `new` pixels in a line of `old` ones, with the
    /// smallest whole weights.
    fn all(old: i32, new: i32) -> Vec<Self> {
        let divides = |factor: &i32| old % factor == 0 && new % factor == 0;
        let common = (1..=new).rfind(divides).unwrap_or(1) as u64;
        let span = |shares: Vec<(usize, u64)>| Self {
            first: shares[0].0,
            weights: shares.iter().map(|it| (it.1 / common) as u16).collect(),
        };
        spans(old, new).map(span).collect()
    }

    /// The sum of its weights.
    fn total(&self) -> u32 {
        self.weights.iter().copied().map(u32::from).sum()
    }

    /// The red, green and blue of the pixel, given the `sums` of each column.
    /// The weights of rows and columns multiply to this `total`.
    #[inline]
    fn mean(&self, sums: &[[u16; 4]], total: u32) -> [u8; 3] {
        let mut channels = [total / 2; 4];
        for (sum, &weight) in sums[self.first..].iter().zip(&self.weights) {
            for (channel, &sum) in channels.iter_mut().zip(sum) {
                *channel =
                    channel.wrapping_add(u32::from(sum) * u32::from(weight));
            }
        }
        let bytes = channels.map(|channel| (channel / total) as u8);
        Colour(u32::from_ne_bytes(bytes)).channels()
    }
}
