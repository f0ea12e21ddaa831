//! A canvas that lists what is drawn on it, in place of painting it.
//!
//! Little changes from one frame to the next, so frames are recorded. The
//! canvas is divided into tiles, and each tile gets a *digest*: a 64-bit hash
//! of the steps that touch it. Tiles with the same digest have the same pixels.
//! So a [`Repainter`] paints only the tiles of a window that have changed, and
//! a [`Shrinker`], which makes small pictures for a learning agent, paints only
//! the tiles that it has not seen before.
//!
//! The code that draws cannot tell the difference. If it does something that
//! has no [`Step`], the canvas paints its list and stops recording.

mod digest;
mod repainter;
mod shrinker;
mod slot;
mod step;
mod tiling;

use std::collections::HashMap;
use std::hash::BuildHasher;
use std::sync::Arc;

use foldhash::fast;

pub(super) use digest::CachedDigest;
pub use repainter::Repainter;
pub use shrinker::{Shrinker, Thumbnail};
pub(super) use slot::Slot;
pub(super) use step::Paint;

use super::{Canvas, Rect, Sprite, Style, palette};
use digest::{digest_of, digest_of_sprite};
use step::Step;
use tiling::Tiling;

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
    /// The painted pictures that have been pasted on it.
    shared: Vec<Arc<Canvas>>,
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
            shared: Vec::new(),
        }
    }

    /// Forgets what has been drawn, but keeps its memory and its sprites.
    fn clear(&mut self) {
        self.steps.clear();
        self.rows.iter_mut().for_each(Vec::clear);
        self.pasted.clear();
        self.shared.clear();
        for (tile, digest) in self.digests.iter_mut().enumerate() {
            *digest = digest_of(tile);
        }
    }

    /// Adds a step that changes only `area`, which must be on the canvas.
    pub(super) fn add(&mut self, area: Rect, paint: Paint) {
        let digest = digest_of((area, paint));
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

    /// Adds a copy of an `area` of another recording with the same tiling.
    fn add_pasted(&mut self, area: Rect, source: &Arc<Self>) {
        let step = Step { area, paint: Paint::Pasted(self.pasted.len()) };
        let place = digest_of(area);
        self.pasted.push(source.clone());
        self.push(step, |tile| source.digests[tile] ^ place);
    }

    /// Adds a painted `picture` whose top left corner is at `corner`. Nothing
    /// can change it while it is shared, so its address stands for its pixels.
    fn add_shared(
        &mut self,
        clip: Rect,
        picture: &Arc<Canvas>,
        corner: (i32, i32),
    ) {
        let area = picture.bounds().moved(corner.0, corner.1);
        let area = area.intersection(clip);
        let digest = digest_of((area, corner, Arc::as_ptr(picture)));
        let paint = Paint::Shared { index: self.shared.len(), corner };
        self.shared.push(picture.clone());
        self.push(Step { area, paint }, |_| digest);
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
        // What was drawn before a step that hides the whole area is not seen.
        let indices = &self.rows[row];
        let hides = |&index: &u32| self.steps[index as usize].hides(area);
        let first = indices.iter().rposition(hides);
        if first.is_none() {
            canvas.set_clip(area);
            canvas.fill(area, palette::INK);
        }
        for &index in &indices[first.unwrap_or(0)..] {
            let step = &self.steps[index as usize];
            if step.area.x < area.right() && area.x < step.area.right() {
                step.paint(self, canvas, row, step.area.intersection(area));
            }
        }
    }
}
