//! The transition from one screen to the next.

use laberinto_media::picture::{Canvas, Rect};
use laberinto_views::paint::SCREEN;

/// The side of the squares that the old screen breaks into.
const SQUARE: i32 = 20;
/// How many diagonals of squares start to shrink in each tick.
const SWEEP: i32 = 5;
/// The ticks in which the sweep crosses the screen and the last square goes.
const TICKS: i32 = ((SCREEN.width + SCREEN.height) / SQUARE + SQUARE) / SWEEP;

/// The old screen, shrinking away square by square from the top left. The new
/// one already runs under it, so the player does not have to wait.
pub(crate) struct Wipe {
    /// The old screen's last frame.
    old: Canvas,
    /// Ticks since the wipe began.
    age: i32,
}

impl From<Canvas> for Wipe {
    fn from(old: Canvas) -> Self {
        Self { old, age: 0 }
    }
}

impl Wipe {
    /// The wipe one tick later, or `None` if it has finished.
    pub(crate) fn advanced(self) -> Option<Self> {
        (self.age < TICKS).then_some(Self { age: self.age + 1, ..self })
    }

    /// Draws what is left of the old screen over the new.
    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        for row in 0..SCREEN.height / SQUARE {
            for column in 0..SCREEN.width / SQUARE {
                let shrunk = (self.age * SWEEP - row - column).max(0) / 2;
                let square =
                    Rect::new(column * SQUARE, row * SQUARE, SQUARE, SQUARE);
                canvas.set_clip(square.inset(shrunk));
                canvas.paste(&self.old, 0, 0, 1);
            }
        }
        canvas.set_clip(SCREEN);
    }
}
