//! What one player asks for in one tick.

use crate::board::Direction;

/// A control that acts once for each press, however long it is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Button {
    /// Lays a bomb.
    Bomb,
    /// Sets off the oldest remote bomb.
    Detonate,
    /// Uses a freeze capsule.
    Freeze,
    /// Uses a shield capsule.
    Shield,
    /// Arms or disarms a detonator for the next bomb.
    Detonator,
    /// Arms or disarms a mega bomb.
    Mega,
    /// Asks to join a game that is in progress. It comes from the seat of a
    /// player who is not in the game yet, and has no key.
    Join,
}

/// The directions that a player holds and the buttons just pressed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    /// The direction pressed last, which wins.
    newer: Option<Direction>,
    /// The direction pressed before it, which is used if the newer is blocked.
    older: Option<Direction>,
    /// A bit for each [`Button`].
    buttons: u8,
}

impl Input {
    /// No direction and no button.
    pub const NONE: Self = Self { newer: None, older: None, buttons: 0 };

    /// Also holds `direction`, as the newer of at most two. It cancels its
    /// opposite, because falling back on that would only shake the player at a
    /// wall.
    #[must_use]
    pub fn holding(self, direction: Direction) -> Self {
        let across =
            |held: &Direction| held.is_vertical() != direction.is_vertical();
        Self {
            newer: Some(direction),
            older: self.directions().find(across),
            ..self
        }
    }

    /// Also presses `button`.
    #[must_use]
    pub const fn pressing(self, button: Button) -> Self {
        Self { buttons: self.buttons | 1 << button as u8, ..self }
    }

    /// The directions held, the newer first.
    pub fn directions(self) -> impl Iterator<Item = Direction> {
        self.newer.into_iter().chain(self.older)
    }

    /// The newer direction and the older, either of which may be missing.
    pub(crate) const fn held(self) -> [Option<Direction>; 2] {
        [self.newer, self.older]
    }

    /// The same buttons, with the opposite of each direction.
    pub(crate) fn reversed(self) -> Self {
        let [newer, older] =
            self.held().map(|way| way.map(Direction::opposite));
        Self { newer, older, ..self }
    }

    /// Whether `button` went down in this tick.
    pub const fn presses(self, button: Button) -> bool {
        self.buttons & 1 << button as u8 != 0
    }

    /// The input of player `number`, counted from 0, or [`Input::NONE`] if it
    /// is missing.
    #[doc(hidden)]
    pub fn of(inputs: &[Self], number: usize) -> Self {
        inputs.get(number).copied().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Direction::*;

    fn held(pressed: &[Direction]) -> Vec<Direction> {
        let hold = |input: Input, &direction| input.holding(direction);
        pressed.iter().fold(Input::NONE, hold).directions().collect()
    }

    #[test]
    fn the_newer_direction_comes_first_and_cancels_its_opposite() {
        assert_eq!(held(&[Left, Up]), [Up, Left]);
        assert_eq!(held(&[Left, Right]), [Right]);
        assert_eq!(held(&[Up, Left, Right]), [Right, Up]);
    }
}
