//! A player that presses keys at random.

use laberinto_rules::board::Direction;
use laberinto_rules::{Button, Input, Random};

/// The longest that it holds the same directions, in ticks.
const MAX_HOLD_TICKS: u32 = 40;
/// It presses a button in one tick of this many.
const TICKS_PER_PRESS: u32 = 12;
/// The buttons that it may press. A bomb is three times as likely as another.
const BUTTONS: [Button; 8] = [
    Button::Bomb,
    Button::Bomb,
    Button::Bomb,
    Button::Detonate,
    Button::Freeze,
    Button::Shield,
    Button::Detonator,
    Button::Mega,
];

/// An endless stream of random input, for soak tests and benchmarks.
#[derive(Clone, Debug)]
pub struct Masher {
    /// Its own generator, which is separate from the game's.
    random: Random,
    /// The directions that it is holding.
    held: Input,
    /// For how many more ticks it holds them.
    hold: u32,
}

impl Masher {
    /// A stream that follows from `seed`: equal seeds give equal input.
    pub fn new(seed: u64) -> Self {
        Self { random: Random::new(!seed), held: Input::NONE, hold: 0 }
    }
}

impl Iterator for Masher {
    type Item = Input;

    fn next(&mut self) -> Option<Input> {
        if self.hold == 0 {
            self.hold = 1 + self.random.below(MAX_HOLD_TICKS);
            self.held = Input::NONE;
            for _ in 0..self.random.below(5).div_ceil(2) {
                let direction = self.random.pick(Direction::ALL.into_iter())?;
                self.held = self.held.holding(direction);
            }
        }
        self.hold -= 1;
        if self.random.below(TICKS_PER_PRESS) > 0 {
            return Some(self.held);
        }
        Some(self.held.pressing(self.random.pick(BUTTONS.into_iter())?))
    }
}
