//! What a host or a test can learn about a frame without reading its pixels.

use laberinto_media::picture::Rect;

use super::{Document, Playfield, Writing};
use crate::keys::Tap;

/// How far outside an area a tap may be, in pixels, and still count.
pub(super) const TAP_TOLERANCE: i32 = 8;

/// What is recorded about a frame while it is drawn.
#[derive(Default)]
pub struct Notes {
    /// The text that nothing has covered since it was written.
    pub writings: Vec<Writing>,
    /// The areas that can be tapped, from back to front.
    pub(super) spots: Vec<(Rect, Tap)>,
    /// For how many more ticks the frame stays valid.
    pub fresh_for: u32,
    /// Whether it shows something on its way between two ticks, and so is out
    /// of date at once.
    pub is_moving: bool,
    /// Whether a swipe to the left or right turns a page.
    pub has_pages: bool,
    /// The frame as data, if the host has asked for that by putting one here.
    pub document: Option<Document>,
    /// Where the board is, if the frame shows one and is described.
    pub playfield: Option<Playfield>,
}

impl Notes {
    /// Forgets the last frame.
    pub fn clear(&mut self) {
        self.writings.clear();
        self.spots.clear();
        self.playfield = None;
        self.fresh_for = u32::MAX;
        self.is_moving = false;
        self.has_pages = false;
        if let Some(document) = &mut self.document {
            *document = Document::default();
        }
    }

    /// The areas that can be tapped, from back to front.
    pub fn targets(&self) -> impl Iterator<Item = (Rect, Tap)> {
        self.spots.iter().copied()
    }

    /// What a tap at (`x`, `y`) does. Fingers are imprecise, so a near miss
    /// counts.
    pub fn tap_at(&self, x: i32, y: i32) -> Option<Tap> {
        (0..=TAP_TOLERANCE).find_map(|margin| {
            let mut spots = self.spots.iter().rev();
            spots
                .find(|spot| spot.0.inset(-margin).contains(x, y))
                .map(|spot| spot.1)
        })
    }
}
