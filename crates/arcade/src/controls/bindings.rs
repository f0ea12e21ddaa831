//! Which key does what in a game.

use laberinto_rules::Button;
use laberinto_rules::board::Direction;

use super::{Action, Key};

/// The key for each action, as the arcade comes.
const USUAL: &[(Action, Key)] = &[
    (Action::Move(Direction::Up), Key::Up),
    (Action::Move(Direction::Down), Key::Down),
    (Action::Move(Direction::Left), Key::Left),
    (Action::Move(Direction::Right), Key::Right),
    (Action::Press(Button::Bomb), Key::Space),
    (Action::Press(Button::Detonate), Key::Character('d')),
    (Action::Press(Button::Freeze), Key::Character('1')),
    (Action::Press(Button::Shield), Key::Character('2')),
    (Action::Press(Button::Detonator), Key::Character('3')),
    (Action::Press(Button::Mega), Key::Character('4')),
    (Action::Pause, Key::Character('p')),
    (Action::Pause, Key::Escape),
    (Action::Manual, Key::Character('h')),
    (Action::Restart, Key::Character('r')),
    (Action::Quit, Key::Character('q')),
    (Action::Mute, Key::Character('m')),
    (Action::Fullscreen, Key::Function(11)),
    (Action::Debug, Key::Function(3)),
    (Action::Step, Key::Function(4)),
];

/// Pairs of an action and a key. No key is in two.
pub(super) struct Bindings(Vec<(Action, Key)>);

impl Default for Bindings {
    fn default() -> Self {
        Self(USUAL.to_vec())
    }
}

impl Bindings {
    /// What `key` does.
    pub(super) fn action(&self, key: Key) -> Option<Action> {
        self.0.iter().find(|pair| pair.1 == key).map(|pair| pair.0)
    }

    /// The first key that does `action`.
    pub(super) fn key(&self, action: Action) -> Option<Key> {
        self.0.iter().find(|pair| pair.0 == action).map(|pair| pair.1)
    }
}
