//! A colour, and the mixing of two.

/// An opaque colour, as `0x00RRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub u32);

impl Colour {
    /// Goes `amount` of the way to `other`, where 255 is all of it.
    #[inline]
    #[must_use]
    pub fn mix(self, other: Self, amount: u8) -> Self {
        // Stretch 0..=255 to 0..=256, so that a shift can do the division.
        let share = u32::from(amount) + u32::from(amount >> 7);
        let blend = |mask: u32| {
            let sum =
                (self.0 & mask) * (256 - share) + (other.0 & mask) * share;
            (sum >> 8) & mask
        };
        Self(blend(0xff_00ff) | blend(0x00_ff00))
    }

    /// Red, green and blue, in that order.
    pub fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// The grey that looks as bright (ITU-R BT.601 weights).
    #[must_use]
    pub fn grey(self) -> Self {
        let [red, green, blue] = self.channels().map(u32::from);
        Self((red * 299 + green * 587 + blue * 114) / 1000 * 0x01_0101)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mixing_runs_from_one_colour_to_exactly_the_other() {
        let (from, to) = (Colour(0x10_ff00), Colour(0xf0_00ff));
        assert_eq!(from.mix(to, 0), from);
        assert_eq!(from.mix(to, 127), Colour(0x7f_807e));
        assert_eq!(from.mix(to, 255), to);
    }
}
