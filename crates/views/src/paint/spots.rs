//! The places on a frame that answer to a finger or the mouse.
//!
//! Whatever draws a choice also notes where it lies, so a place can never part
//! from its picture. A tap then stands for the presses that a keyboard or a pad
//! would have needed.

use laberinto_media::picture::Rect;

use super::{Painter, Writing};
use crate::keys::{Command, Tap};

/// How far outside a place a tap may fall, in pixels, and still count.
const SLACK: i32 = 8;

/// What is noted of a frame as it is drawn.
#[derive(Default)]
pub struct Notes {
    /// The text that nothing has covered since it was written.
    pub writings: Vec<Writing>,
    /// The places that may be tapped, the uppermost last.
    pub(super) spots: Vec<(Rect, Tap)>,
    /// For how many more ticks the frame holds good.
    pub fresh_for: u32,
}

impl Notes {
    /// Forgets the last frame.
    pub fn clear(&mut self) {
        self.writings.clear();
        self.spots.clear();
        self.fresh_for = u32::MAX;
    }

    /// What a tap at (`x`, `y`) does. A finger is blunt, so a near miss counts.
    pub fn tap_at(&self, x: i32, y: i32) -> Option<Tap> {
        (0..=SLACK).find_map(|slack| {
            let mut spots = self.spots.iter().rev();
            spots
                .find(|spot| spot.0.inset(-slack).contains(x, y))
                .map(|spot| spot.1)
        })
    }
}

impl Painter<'_> {
    /// Notes that a tap in `area` does this.
    pub fn spot(&mut self, area: Rect, tap: Tap) {
        self.notes.spots.push((area, tap));
    }

    /// Notes that a tap on the left half of `area` goes left, and one on the
    /// right half right.
    pub fn spot_sides(&mut self, area: Rect, tap: impl Fn(Command) -> Tap) {
        use laberinto_rules::board::Direction::{Left, Right};
        let half = Rect { width: area.width / 2, ..area };
        self.spot(half, tap(Command::Go(Left)));
        self.spot(half.moved(half.width, 0), tap(Command::Go(Right)));
    }

    /// Notes that nothing drawn so far may be tapped: another screen is over
    /// it.
    pub fn forget_spots(&mut self) {
        self.notes.spots.clear();
    }
}
