//! The keys of a keyboard, whatever window they come from.

use laberinto_rules::board::Direction;
use laberinto_views::Texts;
use laberinto_views::keys::{Action, Command, Key};

use super::action::{ACTIONS, LEFT_HAND, WASD};
use super::{Bindable, Control};

/// The keys whose name is a word. Each has a text, `key-{name}`.
const NAMES: [(Key, &str); 11] = [
    (Key::Up, "up"),
    (Key::Down, "down"),
    (Key::Left, "left"),
    (Key::Right, "right"),
    (Key::Enter, "enter"),
    (Key::Escape, "escape"),
    (Key::Space, "space"),
    (Key::Backspace, "backspace"),
    (Key::Tab, "tab"),
    (Key::Shift, "shift"),
    (Key::Control, "control"),
];

/// Converts a letter key to lower case. Other keys are unchanged.
pub(super) fn lowercase(key: Key) -> Key {
    match key {
        Key::Character(letter) => {
            Key::Character(letter.to_lowercase().next().unwrap_or(letter))
        }
        other => other,
    }
}

/// What `key` does in a menu.
pub(super) fn command(key: Key) -> Option<Command> {
    Some(match key {
        Key::Up => Command::Go(Direction::Up),
        Key::Down => Command::Go(Direction::Down),
        Key::Left => Command::Go(Direction::Left),
        Key::Right => Command::Go(Direction::Right),
        Key::Enter | Key::Space => Command::Confirm,
        Key::Escape => Command::Back,
        _ => return None,
    })
}

impl Bindable for Key {
    const DEFAULT_ALTERNATES: &'static [(Action, Self)] = &WASD;
    const LEFT_HAND: &'static [(Action, Self)] = &LEFT_HAND;

    fn defaults() -> Vec<(Action, Self)> {
        ACTIONS.iter().map(|row| (row.0, row.2)).collect()
    }

    fn of(control: Control) -> Option<Self> {
        match control {
            Control::Key(key) if key != Self::Escape => Some(key),
            _ => None,
        }
    }

    fn name(self) -> String {
        match self {
            Self::Function(number) => format!("f{number}"),
            Self::Character(letter) => letter.into(),
            _ => NAMES
                .iter()
                .find(|row| row.0 == self)
                .map_or("", |row| row.1)
                .into(),
        }
    }

    fn named(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        let word = NAMES.iter().find(|row| row.1 == name).map(|row| row.0);
        let function =
            || name.strip_prefix('f')?.parse().ok().map(Self::Function);
        let key = word
            .or_else(function)
            .or_else(|| name.parse().ok().map(Self::Character))?;
        Self::of(Control::Key(key))
    }

    fn label(self, texts: &Texts) -> String {
        match self {
            // These two symbols would be lost in a sentence or a list.
            Self::Character(',') => texts.get("key-comma"),
            Self::Character('.') => texts.get("key-full-stop"),
            Self::Function(_) | Self::Character(_) => {
                self.name().to_uppercase()
            }
            _ => texts.get(&format!("key-{}", self.name())),
        }
    }
}
