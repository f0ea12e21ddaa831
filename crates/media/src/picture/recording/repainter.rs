//! Paints only the parts of a frame that differ from the frame before.

use std::sync::{Arc, Weak};

use super::{Recording, Slot, Tiling};
use crate::picture::{Canvas, Rect};

/// The width of a tile, in pixels.
const TILE_WIDTH: usize = 32;
/// The height of a tile, in pixels.
const TILE_HEIGHT: usize = 8;
/// How many frames are painted directly after one that could not be recorded.
/// The next ones are likely to be the same, and to record them would be wasted.
const DIRECT_FRAMES: u8 = 30;

/// Keeps one canvas up to date, frame after frame.
///
/// Draw each frame whole, between [`Repainter::begin`] and
/// [`Repainter::finish`]. Do not read the canvas's pixels between the two, and
/// do not draw on it at any other time.
#[derive(Debug, Default)]
pub struct Repainter {
    /// An empty recording, which keeps its memory for the next frame.
    spare: Slot,
    /// The digest of each tile that the canvas shows, or none if unknown.
    digests: Vec<u64>,
    /// The shared pictures in the last frame. Its digests depend on their
    /// addresses, which no other picture can take while they are listed here.
    shared: Vec<Weak<Canvas>>,
    /// How many more frames are not recorded.
    direct_frames: u8,
    /// The areas that the last frame painted.
    painted: Vec<Rect>,
}

impl Repainter {
    /// Begins a frame on `canvas`.
    #[inline]
    pub fn begin(&mut self, canvas: &mut Canvas) {
        if !Slot::EXISTS || self.direct_frames > 0 || canvas.bounds().is_empty()
        {
            return;
        }
        let bounds = canvas.bounds();
        let columns = (bounds.width as usize).div_ceil(TILE_WIDTH);
        let rows = (bounds.height as usize).div_ceil(TILE_HEIGHT);
        let tiling = Tiling { bounds, columns, rows };
        if self.spare.get().is_none_or(|spare| spare.tiling != tiling) {
            self.spare = Slot::recording(tiling);
            self.digests.clear();
        }
        canvas.recording = std::mem::take(&mut self.spare);
    }

    /// Brings the pixels of `canvas` up to date with what has been drawn.
    #[inline]
    pub fn finish(&mut self, canvas: &mut Canvas) {
        if !Slot::EXISTS {
            return;
        }
        self.painted.clear();
        let mut slot = std::mem::take(&mut canvas.recording);
        if let Some(recording) = slot.get_mut() {
            self.paint_changes(recording, canvas);
            self.digests.clone_from(&recording.digests);
            self.shared = recording.shared.iter().map(Arc::downgrade).collect();
            recording.clear();
            self.spare = slot;
        } else {
            self.painted.push(canvas.bounds());
            self.direct_frames =
                self.direct_frames.checked_sub(1).unwrap_or(DIRECT_FRAMES);
        }
    }

    /// Areas that hold every pixel that the last frame changed.
    pub fn painted(&self) -> &[Rect] {
        &self.painted
    }

    /// Paints each run of tiles whose digests have changed.
    fn paint_changes(&mut self, recording: &Recording, canvas: &mut Canvas) {
        let (tiling, clip) = (recording.tiling, canvas.clip());
        for row in 0..tiling.rows {
            let has_changed = |&column: &usize| {
                let tile = row * tiling.columns + column;
                self.digests.get(tile) != Some(&recording.digests[tile])
            };
            let mut columns = 0..tiling.columns;
            while let Some(first) = columns.find(has_changed) {
                let end = columns.find(|column| !has_changed(column));
                let end = end.unwrap_or(tiling.columns);
                let area = tiling.area(first..end, row);
                recording.paint_in_row(canvas, row, area);
                self.painted.push(area);
            }
        }
        canvas.set_clip(clip);
    }
}
