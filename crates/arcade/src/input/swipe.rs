//! Recognises swipes in the path of one finger.
//!
//! A swipe counts as soon as the finger has gone far enough, and not when it is
//! lifted. The next one is measured from there, so one touch can make many.

use laberinto_rules::board::Direction;

/// How far a finger must go to make a swipe, in CSS pixels.
const MIN_DISTANCE: f32 = 14.0;
/// How many times farther a finger must go along the other axis to turn. It
/// keeps a diagonal stroke from turning back and forth.
const TURN_RATIO: f32 = 1.5;

/// A finger that is on the screen.
pub(crate) struct Swipe {
    /// The point from which the next swipe is measured.
    anchor: (f32, f32),
    /// The direction of the last swipe.
    pub(crate) direction: Option<Direction>,
}

impl Swipe {
    /// A finger that has landed on `point`.
    pub(crate) const fn new(point: (f32, f32)) -> Self {
        Self { anchor: point, direction: None }
    }

    /// Follows the finger to `point`, which may change the direction.
    pub(crate) fn follow(&mut self, point: (f32, f32)) {
        let (right, down) = (point.0 - self.anchor.0, point.1 - self.anchor.1);
        let (width, height) = (right.abs(), down.abs());
        if width.max(height) < MIN_DISTANCE {
            return;
        }
        let is_vertical = match self.direction.map(Direction::is_vertical) {
            None => height > width,
            Some(true) => height * TURN_RATIO > width,
            Some(false) => height > width * TURN_RATIO,
        };
        self.anchor = point;
        self.direction = Some(match is_vertical {
            true if down > 0.0 => Direction::Down,
            true => Direction::Up,
            false if right > 0.0 => Direction::Right,
            false => Direction::Left,
        });
    }
}
