//! Where a canvas keeps its recording, and how it starts and stops one.

use std::sync::Arc;

use super::{Recording, Tiling};
use crate::picture::Canvas;

/// How many recordings a canvas has room for. The web build has none, so that
/// the compiler leaves all recording out of what a visitor downloads.
pub(super) const ROOM: usize = if cfg!(target_family = "wasm") { 0 } else { 1 };

/// The recording of a canvas, if it has one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::picture) struct Slot([Option<Arc<Recording>>; ROOM]);

impl Slot {
    /// Whether this build can record.
    pub(super) const EXISTS: bool = ROOM == 1;

    /// A slot with a recording of nothing.
    pub(super) fn recording(tiling: Tiling) -> Self {
        Self(std::array::from_fn(|_| Some(Arc::new(Recording::new(tiling)))))
    }

    /// The recording, if there is one.
    #[inline]
    pub(in crate::picture) fn get(&self) -> Option<&Arc<Recording>> {
        self.0.first()?.as_ref()
    }

    /// The same, to add to.
    #[inline]
    pub(in crate::picture) fn get_mut(&mut self) -> Option<&mut Recording> {
        self.0.first_mut()?.as_mut().map(Arc::make_mut)
    }
}

impl Canvas {
    /// A new canvas of this size. If this one has no pixels and only records,
    /// so does the new one.
    #[doc(hidden)]
    #[must_use]
    pub fn blank(&self) -> Self {
        match self.recording.get() {
            Some(recording) if self.pixels().is_empty() => {
                Self::recording(recording.tiling)
            }
            _ => Self::new(self.bounds().width, self.bounds().height),
        }
    }

    /// Copies all of `source` to (`x`, `y`). Unlike [`Canvas::paste`], it lets
    /// a [`Repainter`](super::Repainter) skip what is already there.
    #[doc(hidden)]
    pub fn paste_shared(&mut self, source: &Arc<Self>, x: i32, y: i32) {
        // A shrinker keeps its digests for longer than an address is valid.
        let (clip, is_repainted) = (self.clip(), !self.pixels().is_empty());
        match self.recording.get_mut().filter(|_| is_repainted) {
            Some(recording) => recording.add_shared(clip, source, (x, y)),
            None => self.paste(source, x, y, 1),
        }
    }

    /// A canvas that only records. It has no pixels to read.
    pub(super) fn recording(tiling: Tiling) -> Self {
        Self::without_pixels(tiling.bounds, Slot::recording(tiling))
    }

    /// Paints what has been recorded, and stops recording.
    #[cold]
    pub(in crate::picture) fn stop_recording(&mut self) {
        let slot = std::mem::take(&mut self.recording);
        let Some(recording) = slot.get() else { return };
        let (bounds, clip) = (self.bounds(), self.clip());
        if self.pixels().is_empty() {
            *self = Self::new(bounds.width, bounds.height);
        }
        recording.paint(self, bounds);
        self.set_clip(clip);
    }

    /// Pastes a `source` that records.
    pub(in crate::picture) fn paste_recorded(
        &mut self,
        source: &Self,
        (x, y): (i32, i32),
        scale: i32,
    ) {
        let clip = self.clip();
        if let Some(pasted) = source.recording.get()
            && let Some(recording) = self.recording.get_mut()
            && (x, y, scale, pasted.tiling) == (0, 0, 1, recording.tiling)
            && pasted.shared.is_empty()
        {
            return recording.add_pasted(clip, pasted);
        }
        let mut painted = source.clone();
        painted.stop_recording();
        self.paste(&painted, x, y, scale);
    }
}
