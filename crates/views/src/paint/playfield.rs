//! Where the action is on a frame.
//!
//! A host that shows a game's panel as a document needs only the board from the
//! canvas. If it has little room, it may show just the part round the player.

use laberinto_media::picture::{Colour, Rect};

use super::Painter;

/// The board on a frame, and what matters on it. All is in pixels of the frame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playfield {
    /// The area that the board fills.
    pub area: Rect,
    /// The player's place, for a close view to follow. There is none if several
    /// people share the picture, or if the board is small and enlarged already.
    pub hero: Option<(i32, i32)>,
    /// Whether what happens far from the player matters, as in a battle.
    pub is_best_whole: bool,
    /// Where each thing that can hurt the player is, and its colour. One that
    /// is near a tunnel is also listed beyond the tunnel's other end.
    pub dangers: Vec<((i32, i32), Colour)>,
}

impl Painter<'_> {
    /// Records the frame's playfield. `playfield` is called only if the frame
    /// is described.
    pub fn note_playfield(&mut self, playfield: impl FnOnce() -> Playfield) {
        self.notes.playfield = self.is_described().then(playfield);
    }
}
