//! Gamepads, whatever library they come from.

use laberinto_rules::board::Direction;
use laberinto_views::Texts;
use laberinto_views::keys::{Action, Command, PadButton};

use super::action::ACTIONS;
use super::{Bindable, Control, TOUCH_PAD};

/// Something that one pad did.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum PadEvent {
    /// The pad was plugged in.
    Plugged,
    /// The pad was unplugged.
    Unplugged,
    /// A button went down.
    Pressed(PadButton),
    /// A button came up.
    Released(PadButton),
    /// The left stick's horizontal position, from -1 (left) to 1 (right).
    StickAcross(f32),
    /// The left stick's vertical position, from -1 (up) to 1 (down).
    StickDown(f32),
    /// The left stick's horizontal and vertical positions, from one reading.
    /// Prefer this to one event for each axis: the first of those may push the
    /// stick its weaker way, before the second is known.
    #[doc(hidden)]
    Stick(f32, f32),
}

/// Each button's name in the options file, and its label on the most common
/// pad.
const NAMES: [(PadButton, &str, &str); 14] = [
    (PadButton::Up, "up", "↑"),
    (PadButton::Down, "down", "↓"),
    (PadButton::Left, "left", "←"),
    (PadButton::Right, "right", "→"),
    (PadButton::South, "south", "A"),
    (PadButton::East, "east", "B"),
    (PadButton::West, "west", "X"),
    (PadButton::North, "north", "Y"),
    (PadButton::L1, "l1", "LB"),
    (PadButton::R1, "r1", "RB"),
    (PadButton::L2, "l2", "LT"),
    (PadButton::R2, "r2", "RT"),
    (PadButton::Start, "start", "Start"),
    (PadButton::Select, "select", "Select"),
];

/// What `button` does in a menu.
pub(super) fn command(button: PadButton) -> Option<Command> {
    Some(match button {
        PadButton::Up => Command::Go(Direction::Up),
        PadButton::Down => Command::Go(Direction::Down),
        PadButton::Left => Command::Go(Direction::Left),
        PadButton::Right => Command::Go(Direction::Right),
        PadButton::South | PadButton::Start => Command::Confirm,
        PadButton::East => Command::Back,
        _ => return None,
    })
}

impl Bindable for PadButton {
    fn defaults() -> Vec<(Action, Self)> {
        ACTIONS.iter().filter_map(|row| Some((row.0, row.3?))).collect()
    }

    fn of(control: Control) -> Option<Self> {
        match control {
            Control::Button(pad, button) if pad != TOUCH_PAD => Some(button),
            _ => None,
        }
    }

    fn name(self) -> String {
        NAMES[self as usize].1.into()
    }

    fn named(name: &str) -> Option<Self> {
        NAMES
            .iter()
            .find(|row| row.1.eq_ignore_ascii_case(name))
            .map(|row| row.0)
    }

    fn label(self, _texts: &Texts) -> String {
        NAMES[self as usize].2.into()
    }
}
