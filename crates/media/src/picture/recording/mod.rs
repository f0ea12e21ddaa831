//! A canvas that lists what is drawn on it, and paints nothing.
//!
//! A learning agent needs thousands of small pictures a second, and little
//! changes from one to the next. So its frames are recorded. The canvas is
//! divided into tiles, and each tile gets a *digest*: a 64-bit hash of the
//! steps that touch it. Tiles with the same digest have the same pixels, so a
//! [`Shrinker`] paints only the tiles that it has not seen before.
//!
//! The code that draws cannot tell the difference. If it does something that
//! has no [`Step`], the canvas paints its list and stops recording.

mod digest;
mod shrinker;
mod step;
mod tiling;

use std::collections::HashMap;
use std::hash::BuildHasher;
use std::sync::Arc;

use foldhash::fast;

pub(super) use digest::CachedDigest;
pub use shrinker::{Shrinker, Thumbnail};
pub(super) use step::Paint;

use super::{Canvas, Colour, Rect, Sprite, Style, palette};
use digest::{digest_of, digest_of_sprite};
use step::Step;
use tiling::Tiling;

/// How many recordings a canvas has room for. The web build needs none, so the
/// compiler leaves all this module out of it.
const ROOM: usize = if cfg!(target_family = "wasm") { 0 } else { 1 };

/// The recording of a canvas, if it has one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Slot([Option<Arc<Recording>>; ROOM]);

/// All that has been drawn on a canvas.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Recording {
    tiling: Tiling,
    /// In the order in which they were drawn.
    steps: Vec<Step>,
    /// For each row of tiles, the indices of the steps that touch it.
    rows: Vec<Vec<u32>>,
    /// The digest of each tile, row after row.
    digests: Vec<u64>,
    /// A copy of each sprite that has been drawn, by its digest.
    sprites: HashMap<u64, Sprite, fast::FixedState>,
    /// The recordings that have been pasted on it.
    pasted: Vec<Arc<Self>>,
}

impl Slot {
    /// The recording, if there is one.
    #[inline]
    pub(super) fn get(&self) -> Option<&Arc<Recording>> {
        self.0.first()?.as_ref()
    }

    /// The same, to add to.
    #[inline]
    pub(super) fn get_mut(&mut self) -> Option<&mut Recording> {
        self.0.first_mut()?.as_mut().map(Arc::make_mut)
    }

    /// Takes the recording out, if there is one.
    fn take(&mut self) -> Option<Arc<Recording>> {
        self.0.first_mut()?.take()
    }
}

impl Canvas {
    /// A new canvas of this size, which records if this one does.
    #[doc(hidden)]
    #[must_use]
    pub fn blank(&self) -> Self {
        match self.recording.get() {
            Some(recording) => Self::recording(recording.tiling),
            None => Self::new(self.bounds().width, self.bounds().height),
        }
    }

    /// A canvas that records. It has no pixels to read.
    fn recording(tiling: Tiling) -> Self {
        let new = || Some(Arc::new(Recording::new(tiling)));
        let slot = Slot(std::array::from_fn(|_| new()));
        Self::without_pixels(tiling.bounds, slot)
    }

    /// Paints what has been recorded, and stops recording.
    #[cold]
    pub(super) fn stop_recording(&mut self) {
        let Some(recording) = self.recording.take() else { return };
        let (bounds, clip) = (self.bounds(), self.clip());
        *self = Self::new(bounds.width, bounds.height);
        recording.paint(self, bounds);
        self.set_clip(clip);
    }

    /// Pastes a `source` that records.
    pub(super) fn paste_recorded(
        &mut self,
        source: &Self,
        (x, y): (i32, i32),
        scale: i32,
    ) {
        let clip = self.clip();
        if let Some(pasted) = source.recording.get()
            && let Some(recording) = self.recording.get_mut()
            && (x, y, scale, pasted.tiling) == (0, 0, 1, recording.tiling)
        {
            return recording.add_pasted(clip, pasted);
        }
        let mut painted = source.clone();
        painted.stop_recording();
        self.paste(&painted, x, y, scale);
    }
}

impl Recording {
    /// A recording of nothing.
    fn new(tiling: Tiling) -> Self {
        Self {
            tiling,
            steps: Vec::new(),
            rows: vec![Vec::new(); tiling.rows],
            digests: (0..tiling.count()).map(digest_of).collect(),
            sprites: HashMap::default(),
            pasted: Vec::new(),
        }
    }

    /// Forgets what has been drawn, but keeps its memory and its sprites.
    fn clear(&mut self) {
        self.steps.clear();
        self.rows.iter_mut().for_each(Vec::clear);
        self.pasted.clear();
        for (tile, digest) in self.digests.iter_mut().enumerate() {
            *digest = digest_of(tile);
        }
    }

    /// Adds a step that changes only `area`, which must be on the canvas.
    pub(super) fn add(&mut self, area: Rect, paint: Paint) {
        let digest =
            digest_of((area.x, area.y, area.width, area.height, paint));
        self.push(Step { area, paint }, |_| digest);
    }

    /// Adds a sprite whose top left corner is at `corner`.
    pub(super) fn add_sprite(
        &mut self,
        clip: Rect,
        sprite: &Sprite,
        corner: (i32, i32),
        style: Style,
    ) {
        let (width, height) =
            (sprite.width * style.scale, sprite.height * style.scale);
        let area = Rect::new(corner.0, corner.1, width, height);
        let key = digest_of_sprite(sprite);
        self.sprites.entry(key).or_insert_with(|| sprite.clone());
        self.add(area.intersection(clip), Paint::Sprite { key, corner, style });
    }

    /// Adds a step for each run of one colour in a `light`, which is at
    /// (`x`, `y`).
    pub(super) fn add_light(
        &mut self,
        clip: Rect,
        light: &Canvas,
        (x, y): (i32, i32),
    ) {
        let width = light.bounds().width.max(1) as usize;
        for (y, row) in (y..).zip(light.pixels().chunks(width)) {
            let mut span = Rect::new(x, y, 0, 1);
            for run in row.chunk_by(u32::eq) {
                (span.x, span.width) = (span.right(), run.len() as i32);
                self.add(span.intersection(clip), Paint::Light(Colour(run[0])));
            }
        }
    }

    /// Adds a copy of an `area` of another recording with the same tiling.
    fn add_pasted(&mut self, area: Rect, source: &Arc<Self>) {
        let step = Step { area, paint: Paint::Pasted(self.pasted.len()) };
        let place = digest_of((area.x, area.y, area.width, area.height));
        self.pasted.push(source.clone());
        self.push(step, |tile| source.digests[tile] ^ place);
    }

    /// Adds `step`, and mixes `digest_in` each tile that it touches into the
    /// digest of that tile.
    #[inline]
    fn push(&mut self, step: Step, digest_in: impl Fn(usize) -> u64) {
        if step.area.is_empty() {
            return;
        }
        let columns = self.tiling.columns_under(step.area);
        for row in self.tiling.rows_under(step.area) {
            self.rows[row].push(self.steps.len() as u32);
            for column in columns.clone() {
                let tile = row * self.tiling.columns + column;
                let both = (self.digests[tile], digest_in(tile));
                self.digests[tile] = fast::FixedState::default().hash_one(both);
            }
        }
        self.steps.push(step);
    }

    /// Paints an `area` of the picture on the same area of `canvas`, whose clip
    /// it changes.
    fn paint(&self, canvas: &mut Canvas, area: Rect) {
        for row in self.tiling.rows_under(area) {
            let strip = self.tiling.area(0..self.tiling.columns, row);
            self.paint_in_row(canvas, row, strip.intersection(area));
        }
    }

    /// Like [`Recording::paint`], for an `area` inside one `row` of tiles.
    fn paint_in_row(&self, canvas: &mut Canvas, row: usize, area: Rect) {
        canvas.set_clip(area);
        canvas.fill(area, palette::INK);
        for &index in &self.rows[row] {
            let step = &self.steps[index as usize];
            if step.area.x < area.right() && area.x < step.area.right() {
                step.paint(self, canvas, row, step.area.intersection(area));
            }
        }
    }
}
