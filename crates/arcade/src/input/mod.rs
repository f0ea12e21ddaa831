//! Translates keys and pads into game actions and menu commands.

mod action;
mod bindings;
mod controls;
mod device;
mod gestures;
mod key;
mod labels;
mod layout;
mod pad;
mod pointer;
mod stick;
mod swipe;
mod touch;

use laberinto_rules::board::Direction;
use laberinto_views::keys::{Action, Command, Device, Key, PadButton};

pub(crate) use action::action_name;
pub(crate) use bindings::{Bindable, Bindings};
pub(crate) use controls::Controls;
pub(crate) use gestures::PointerPress;
pub use gestures::WHEEL_STEP;
pub(crate) use layout::Layout;
pub use pad::PadEvent;
pub use pointer::MouseButton;
pub(crate) use pointer::{PointerEvent, Shortcut};
pub(crate) use swipe::Swipe;
pub use touch::TOUCH_PAD;
pub(crate) use touch::{cross_tilt, touch_button};

/// Something that can be held down. For a button or a stick, the number
/// identifies the pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    /// A key of the keyboard.
    Key(Key),
    /// A button of a pad.
    Button(usize, PadButton),
    /// A pad's left stick, pushed one way.
    Stick(usize, Direction),
    /// A finger that has swiped one way, and is still on the screen.
    Swipe(Direction),
    /// A finger or the mouse, with the index of the item that it is on, if any.
    /// It is never held.
    Pointer(Option<usize>),
}

impl Control {
    /// The control for `key`. A letter is the same control in either case.
    pub(crate) fn of_key(key: Key) -> Self {
        Self::Key(key::lowercase(key))
    }

    /// The pad that it is part of.
    pub(crate) const fn pad(self) -> Option<usize> {
        match self {
            Self::Key(_) | Self::Pointer(_) => None,
            Self::Button(pad, _) | Self::Stick(pad, _) => Some(pad),
            Self::Swipe(_) => Some(TOUCH_PAD),
        }
    }

    /// Its pad, or else the keyboard.
    pub(crate) fn device(self) -> Device {
        self.pad().map_or(Device::Keyboard, Device::Pad)
    }

    /// What it does in a game. Esc, the stick and the touch controls are never
    /// rebound.
    pub(crate) fn action(self, layout: &Layout) -> Option<Action> {
        match self {
            Self::Key(Key::Escape) => Some(Action::Pause),
            Self::Key(key) => layout.keyboard.action(key),
            Self::Button(pad, button) => layout.of_pad(pad).action(button),
            Self::Stick(_, direction) | Self::Swipe(direction) => {
                Some(Action::Move(direction))
            }
            Self::Pointer(_) => None,
        }
    }

    /// What it does in a menu.
    pub(crate) fn command(self) -> Option<Command> {
        match self {
            Self::Key(key) => key::command(key),
            Self::Button(_, button) => pad::command(button),
            Self::Stick(_, direction) => Some(Command::Go(direction)),
            Self::Swipe(_) | Self::Pointer(_) => None,
        }
    }
}

/// A press of a control, with its meanings in a game and in a menu.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Press {
    /// The control that was pressed.
    pub(crate) control: Control,
    /// Its meaning in a game.
    pub(crate) action: Option<Action>,
    /// Its meaning in a menu.
    pub(crate) command: Option<Command>,
    /// Whether the control has only stayed down since an earlier press.
    pub(crate) is_repeat: bool,
}

impl Press {
    /// A press by a finger or the mouse, whose meaning depends on what it is
    /// on.
    pub(crate) const fn pointing(
        choice: Option<usize>,
        command: Option<Command>,
    ) -> Self {
        Self {
            control: Control::Pointer(choice),
            action: None,
            command,
            is_repeat: false,
        }
    }

    /// Whether it comes from a finger or the mouse.
    pub(crate) const fn is_pointing(self) -> bool {
        matches!(self.control, Control::Pointer(_))
    }

    /// The press as a menu sees it: if it has a command, it has no action. Keys
    /// that are bound to steering also move the cursor.
    pub(crate) fn in_menu(self) -> Self {
        match (self.command, self.action) {
            (Some(_), _) => Self { action: None, ..self },
            (None, Some(Action::Move(direction))) => Self {
                action: None,
                command: Some(Command::Go(direction)),
                ..self
            },
            (None, _) => self,
        }
    }

    /// The press with this `command` and no other meaning. One that accepts
    /// counts as Enter, since Space would resume a game wherever the cursor is.
    pub(crate) fn as_command(self, command: Command) -> Self {
        let control = match command {
            Command::Confirm => Control::Key(Key::Enter),
            _ => self.control,
        };
        Self { control, action: None, command: Some(command), ..self }
    }

    /// The direction in which it moves a menu's cursor, if any.
    pub(crate) const fn direction(self) -> Option<Direction> {
        match self.command {
            Some(Command::Go(direction)) => Some(direction),
            _ => None,
        }
    }

    /// Whether it moves a menu's cursor up or down.
    pub(crate) fn is_vertical(self) -> bool {
        self.direction().is_some_and(Direction::is_vertical)
    }

    /// Whether it resumes a paused game, wherever the cursor is.
    pub(crate) fn resumes(self) -> bool {
        matches!(
            self.control,
            Control::Key(Key::Space) | Control::Button(_, PadButton::Start)
        ) || self.command == Some(Command::Back)
            || self.action == Some(Action::Pause)
    }
}
