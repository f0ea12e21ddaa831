//! One player's input for one tick, in one byte.

use laberinto_rules::board::Direction;
use laberinto_rules::{Button, Input};
use serde::{Deserialize, Serialize};

/// The directions, in the order of their numbers.
const DIRECTIONS: [Direction; 4] =
    [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
/// The bits that say which directions are held.
const DIRECTION_BITS: u8 = 0x0f;
/// The bit of each button that the online modes use.
const BUTTONS: [(u8, Button); 2] =
    [(0x10, Button::Bomb), (0x20, Button::Detonate)];
/// The bit by which the server says that a pause is skipped.
const SKIP_BIT: u8 = 0x80;

/// An [`Input`] as it is sent. Every byte is a valid one.
///
/// The low four bits are 0 for no direction. Otherwise they are 1, plus three
/// times the number of the newer direction, plus 1 or 2 if an older direction
/// at its left or its right is held too.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize,
)]
pub struct PackedInput(pub(super) u8);

impl PackedInput {
    /// Packs `input`. Buttons that no online mode uses are left out.
    pub fn new(input: Input) -> Self {
        let held = input.directions();
        let mut numbers = held.filter_map(|direction| {
            DIRECTIONS.iter().position(|&own| own == direction)
        });
        let directions = match (numbers.next(), numbers.next()) {
            (None, _) => 0,
            (Some(newer), None) => 1 + 3 * newer,
            (Some(newer), Some(older)) => {
                2 + 3 * newer + usize::from(older != (newer + 1) % 4)
            }
        };
        let pressed = BUTTONS.iter().filter(|pair| input.presses(pair.1));
        Self(pressed.fold(directions as u8, |bits, pair| bits | pair.0))
    }

    /// The input that it holds.
    pub fn unpack(self) -> Input {
        let mut input = Input::NONE;
        if let bits @ 1..=12 = usize::from(self.0 & DIRECTION_BITS) {
            let (newer, side) = ((bits - 1) / 3, (bits - 1) % 3);
            let older = (newer + [0, 1, 3][side]) % 4;
            input = input.holding(DIRECTIONS[older]).holding(DIRECTIONS[newer]);
        }
        let pressed = BUTTONS.iter().filter(|pair| self.0 & pair.0 != 0);
        pressed.fold(input, |input, pair| input.pressing(pair.1))
    }

    /// Its directions with no button, which is the best guess of what follows.
    #[must_use]
    pub const fn held(self) -> Self {
        Self(self.0 & DIRECTION_BITS)
    }

    /// The directions of `later`, with the buttons of both.
    pub(crate) const fn followed_by(self, later: Self) -> Self {
        Self(self.0 & !DIRECTION_BITS | later.0)
    }

    /// The same input, marked to say that the current pause is skipped.
    pub(crate) const fn skipping(self) -> Self {
        Self(self.0 | SKIP_BIT)
    }

    /// Whether it has that mark.
    pub(crate) const fn skips(self) -> bool {
        self.0 & SKIP_BIT != 0
    }
}
