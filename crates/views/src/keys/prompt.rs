//! The controls that a screen can show in its hints.

use laberinto_rules::Button;

use super::{Action, Device, Key, PadButton};

/// A control, or a group of controls, that a screen shows to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// No control: only the text is shown.
    Nothing,
    /// The control that is bound to an action.
    Action(Action),
    /// The four controls that steer.
    Steer,
    /// The four second controls that steer, if they all work in a game that
    /// uses these buttons.
    AlsoSteer(&'static [Button]),
    /// A swipe, which only a touch screen has.
    Swipe,
    /// The four controls that use the capsules in Bomberman's store.
    Capsules,
    /// The four controls that steer on one person's device.
    SteerWith(Device),
    /// The control for a game button on one person's device.
    PressWith(Device, Button),
    /// Alt+Enter, the other shortcut for full screen, which the host handles.
    AltEnter,
    /// One key, even if a pad was used last.
    Key(Key),
    /// One pad button, even if the keyboard was used last.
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
    /// All four directions, in a menu.
    pub const ARROWS: Self = Self::Fixed(
        &[Key::Left, Key::Up, Key::Down, Key::Right],
        &[PadButton::Left, PadButton::Up, PadButton::Down, PadButton::Right],
    );
    /// The control that confirms a choice.
    pub const CONFIRM: Self = Self::Fixed(&[Key::Enter], &[PadButton::South]);
    /// The control that closes a screen.
    pub const BACK: Self = Self::Fixed(&[Key::Escape], &[PadButton::East]);
    /// The control that resumes a game, wherever the cursor is.
    pub const RESUME: Self = Self::Fixed(&[Key::Space], &[PadButton::Start]);
}
