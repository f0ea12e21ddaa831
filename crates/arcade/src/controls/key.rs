//! The keys of a keyboard, whatever window they come from.

use laberinto_rules::board::Direction;

use super::action::ACTIONS;
use super::{Action, Bindable, Command, Control};
use crate::Texts;

/// A key, by what is printed on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Key {
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// Either Enter key.
    Enter,
    /// Esc.
    Escape,
    /// The space bar.
    Space,
    /// The key that rubs out.
    Backspace,
    /// Tab.
    Tab,
    /// Either Shift key.
    Shift,
    /// Either Ctrl key.
    Control,
    /// F1 and up.
    Function(u8),
    /// A letter in either case, a digit or a sign.
    Character(char),
}

/// The keys that have a word for a name. Each has a text, `key-{name}`.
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

impl Key {
    /// The same key, with a letter in small case.
    pub(crate) fn lowered(self) -> Self {
        match self {
            Self::Character(letter) => {
                Self::Character(letter.to_lowercase().next().unwrap_or(letter))
            }
            other => other,
        }
    }

    /// What it does in a menu.
    pub(super) fn command(self) -> Option<Command> {
        Some(match self {
            Self::Up => Command::Go(Direction::Up),
            Self::Down => Command::Go(Direction::Down),
            Self::Left => Command::Go(Direction::Left),
            Self::Right => Command::Go(Direction::Right),
            Self::Enter | Self::Space => Command::Confirm,
            Self::Escape => Command::Back,
            _ => return None,
        })
    }
}

impl Bindable for Key {
    fn usual() -> Vec<(Action, Self)> {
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
            // Alone on a cap, these two are specks.
            Self::Character(',') => texts.get("key-comma"),
            Self::Character('.') => texts.get("key-full-stop"),
            Self::Function(_) | Self::Character(_) => {
                self.name().to_uppercase()
            }
            _ => texts.get(&format!("key-{}", self.name())),
        }
    }
}
