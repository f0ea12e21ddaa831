//! The line along which a slider is dragged.

/// Where a slider's lowest and highest values are on the frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Track {
    /// The number of the choice that the slider belongs to.
    pub choice: usize,
    /// The column of the lowest value.
    pub left: i32,
    /// The column of the highest value.
    pub right: i32,
}

impl Track {
    /// The value from 0 to `max` that is nearest to the column `x`, which may
    /// be beyond either end.
    pub fn value_at(self, x: i32, max: u32) -> u32 {
        let length = (self.right - self.left).max(1);
        let along = x.saturating_sub(self.left).clamp(0, length) as u64;
        let length = length as u64;
        ((along * u64::from(max) + length / 2) / length) as u32
    }
}
