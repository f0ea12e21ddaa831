//! The confetti that falls on a winner.

use laberinto_media::picture::{Rect, palette};

use super::{Painter, SCREEN};

/// How many pieces of confetti fall on a win.
const PIECES: i32 = 110;

impl Painter<'_> {
    /// Draws confetti that has been falling for `ticks`. Each piece's path is
    /// derived from its index.
    pub fn confetti(&mut self, ticks: u32) {
        let colours = [
            palette::YELLOW,
            palette::PINK,
            palette::SKY,
            palette::LIME,
            palette::RED,
        ];
        for (index, colour) in (0..PIECES).zip(colours.into_iter().cycle()) {
            let age = ticks as i32 + index * 7;
            let fallen =
                ticks as i32 * (3 + index % 4) / 3 - index * 53 % SCREEN.height;
            let sway = (age / 3 % 24 - 12).abs();
            let x = (index * index * 31 + index * 97) % SCREEN.width + sway - 6;
            let width = [4, 3, 1, 3][(age / 6 % 4) as usize];
            self.canvas.fill(
                Rect::new(x, fallen % SCREEN.height - 3, width, 3),
                colour,
            );
        }
    }
}
