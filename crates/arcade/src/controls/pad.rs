//! Gamepads, whatever library they come from.

use laberinto_rules::board::Direction;

use super::action::ACTIONS;
use super::{Action, Bindable, Command, Control};
use crate::Texts;

/// How far a stick must lean to count as pushed: all inside is the dead zone.
const PUSH: f32 = 0.5;
/// How far back it must come to count as let go. The gap between the two keeps
/// a trembling thumb from pressing over and over.
const LET_GO: f32 = 0.35;

/// Something that one pad did.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum PadEvent {
    /// It was plugged in.
    Plugged,
    /// It was pulled out.
    Unplugged,
    /// A button went down.
    Pressed(PadButton),
    /// A button came up.
    Released(PadButton),
    /// The left stick is here, from -1 (left) to 1 (right).
    StickAcross(f32),
    /// The left stick is here, from -1 (up) to 1 (down).
    StickDown(f32),
}

/// A button, by where it lies on a pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PadButton {
    /// On the d-pad.
    Up,
    /// On the d-pad.
    Down,
    /// On the d-pad.
    Left,
    /// On the d-pad.
    Right,
    /// The lowest face button.
    South,
    /// The right face button.
    East,
    /// The left face button.
    West,
    /// The top face button.
    North,
    /// The left shoulder button.
    L1,
    /// The right shoulder button.
    R1,
    /// The left trigger.
    L2,
    /// The right trigger.
    R2,
    /// The right one of the two in the middle.
    Start,
    /// The left one of the two in the middle.
    Select,
}

/// Each button's name in the options file, and its label on the commonest pad.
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

impl PadButton {
    /// What it does in a menu.
    pub(super) fn command(self) -> Option<Command> {
        Some(match self {
            Self::Up => Command::Go(Direction::Up),
            Self::Down => Command::Go(Direction::Down),
            Self::Left => Command::Go(Direction::Left),
            Self::Right => Command::Go(Direction::Right),
            Self::South | Self::Start => Command::Confirm,
            Self::East => Command::Back,
            _ => return None,
        })
    }
}

impl Bindable for PadButton {
    fn usual() -> Vec<(Action, Self)> {
        ACTIONS.iter().filter_map(|row| Some((row.0, row.3?))).collect()
    }

    fn of(control: Control) -> Option<Self> {
        match control {
            Control::Button(_, button) => Some(button),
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

/// How far `stick` leans towards `way`.
pub(super) fn lean(stick: (f32, f32), way: Direction) -> f32 {
    let (right, down) = way.vector();
    stick.0 * right as f32 + stick.1 * down as f32
}

/// Whether `stick` counts as pushed towards `way`, given whether it `was`.
pub(super) fn is_pushed(stick: (f32, f32), way: Direction, was: bool) -> bool {
    lean(stick, way) > if was { LET_GO } else { PUSH }
}
