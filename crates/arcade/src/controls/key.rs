//! The keys of a keyboard, whatever window they come from.

use laberinto_rules::board::Direction;

use super::Command;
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
    /// F1 and up.
    Function(u8),
    /// A letter in either case, a digit or a sign.
    Character(char),
}

impl Key {
    /// The same key, with a letter in small case.
    pub(super) fn lowered(self) -> Self {
        match self {
            Self::Character(letter) => {
                Self::Character(letter.to_lowercase().next().unwrap_or(letter))
            }
            other => other,
        }
    }

    /// What it does in a menu. No binding changes this, so no binding can lock
    /// a player out of the menus.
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

    /// What to write on a picture of it.
    pub(super) fn label(self, texts: &Texts) -> String {
        match self {
            Self::Up => "↑".into(),
            Self::Down => "↓".into(),
            Self::Left => "←".into(),
            Self::Right => "→".into(),
            Self::Enter => texts.get("key-enter"),
            Self::Escape => texts.get("key-escape"),
            Self::Space => texts.get("key-space"),
            Self::Function(number) => format!("F{number}"),
            Self::Character(letter) => letter.to_uppercase().collect(),
        }
    }
}
