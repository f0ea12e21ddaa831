//! The controls that a screen tells the player of.

use laberinto_rules::Button;

use super::{Action, Device, Key, PadButton};

/// Controls that a screen tells the player of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// None: the words stand alone.
    Nothing,
    /// The one for an action.
    Action(Action),
    /// The four that steer.
    Steer,
    /// The four of the store.
    Capsules,
    /// The four that steer on one person's device.
    SteerWith(Device),
    /// The one for a button on one person's device.
    PressWith(Device, Button),
    /// The other way to fill the display, which the host sees to.
    AltEnter,
    /// One key, even if a pad was used last.
    Key(Key),
    /// One button, even if the keyboard was.
    Button(PadButton),
    /// Keys and buttons that no binding changes.
    Fixed(&'static [Key], &'static [PadButton]),
}

impl Prompt {
    /// Up and down, in a menu.
    pub const UP_DOWN: Self =
        Self::Fixed(&[Key::Up, Key::Down], &[PadButton::Up, PadButton::Down]);
    /// Left and right, in a menu.
    pub const LEFT_RIGHT: Self = Self::Fixed(
        &[Key::Left, Key::Right],
        &[PadButton::Left, PadButton::Right],
    );
    /// All four ways, in a menu.
    pub const ARROWS: Self = Self::Fixed(
        &[Key::Left, Key::Up, Key::Down, Key::Right],
        &[PadButton::Left, PadButton::Up, PadButton::Down, PadButton::Right],
    );
    /// What takes a choice.
    pub const CONFIRM: Self = Self::Fixed(&[Key::Enter], &[PadButton::South]);
    /// What closes a screen.
    pub const BACK: Self = Self::Fixed(&[Key::Escape], &[PadButton::East]);
    /// What resumes a game, wherever the cursor is.
    pub const RESUME: Self = Self::Fixed(&[Key::Space], &[PadButton::Start]);
}
